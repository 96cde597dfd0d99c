//! Any bytes as a rules file and as a manifest: the checker does not panic, and rules that it accepts have a
//! canonical text that parses back and that describes the game it plays.
#![no_main]

use sanzi_check::internal::{Rules, RulesFile, read_manifest, read_text};
use sanzi_tests::Sandbox;
use sanzi_tests::model::assert_plays_alike;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let sandbox = Sandbox::default();
    sandbox.write("file", file);
    assert!(read_manifest(&sandbox.path("file")).map_or(true, |entries| !entries.is_empty()));
    if let Ok(read) = read_text(&sandbox.path("file")).and_then(|text| RulesFile::parse(&text)) {
        assert_eq!(RulesFile::parse(&read.canonical_text()).map(|again| again.definition).as_ref(), Ok(&*read));
        // The model knows neither large boards nor `exactly`.
        if let Some(rules) = Rules::new(&read).filter(|rules| !rules.has_exact_lines()) {
            assert_plays_alike(&rules, file.iter().rev().take(20).map(|&byte| byte.into()));
        }
    }
});
