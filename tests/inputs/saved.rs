//! Rules files and manifests as people save them mean the same as clean ones, or the message names the cause.

use crate::fixtures::{TEXT_LIMIT, padded, sandbox, sliding_rules};
use sanzi_check::Error;
use sanzi_check::internal::read_text;
use sanzi_tests::{Sandbox, saved_forms, utf16};

const MANIFEST: &str = "# 三子\nsliding.cert sliding.rules x-wins exact\nedge.cert placing.rules o-wins after b1 b2\n";

fn read(bytes: &[u8]) -> Result<String, Error> {
    let sandbox = Sandbox::default();
    sandbox.write("file", bytes);
    read_text(&sandbox.path("file"))
}

#[test]
fn a_rules_file_in_any_form_is_the_same_game() {
    let sandbox = sandbox();
    for (form, bytes) in saved_forms(&format!("# 三子 🎲\n{}", sliding_rules())) {
        sandbox.write("saved.rules", bytes);
        let run = sandbox.check(&["sliding.cert", "--rules", "saved.rules"]);
        assert_eq!(run.status, Some(0), "{form}: {}", run.stderr);
    }
}

#[test]
fn a_manifest_in_any_form_has_the_same_entries() {
    let sandbox = sandbox();
    sandbox.write("MANIFEST", MANIFEST);
    let clean = sandbox.check(&["--manifest", "MANIFEST"]).success().stdout;
    assert_eq!(clean.lines().count(), 2);
    for (form, bytes) in saved_forms(MANIFEST) {
        sandbox.write("MANIFEST", bytes);
        let run = sandbox.check(&["--manifest", "MANIFEST"]);
        assert_eq!((run.status, &run.stdout), (Some(0), &clean), "{form}: {}", run.stderr);
    }
}

#[test]
fn the_mark_is_dropped_and_each_line_ending_becomes_one_lf() {
    let text = "\u{feff}a\r\n三\n🎲\r\r\n";
    for bytes in [text.into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
        assert_eq!(read(&bytes).unwrap(), "a\n三\n🎲\n\n");
    }
    assert_eq!(read("a\r三\r🎲\n".as_bytes()).unwrap(), "a\n三\n🎲\n");
}

#[test]
fn whatever_could_hide_a_rule_on_the_screen_is_refused_even_in_a_comment() {
    let controls = ('\u{1}'..' ').chain('\u{7f}'..='\u{9f}').filter(|c| !"\t\n\r\x0b\x0c\u{85}".contains(*c));
    let directions = "\u{61c}\u{200e}\u{200f}".chars().chain('\u{202a}'..='\u{202e}').chain('\u{2066}'..='\u{2069}');
    for odd in controls.chain(directions) {
        let error = read(format!("hand 3\nonly 2 b1 a2 #{odd}[2K\n").as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 2: a control character, U+{:04X}", odd as u32)), "{error}");
    }
    let error = read(b"hand 3\nonly 2 b1\r# a comment\n").unwrap_err().to_string();
    assert!(error.starts_with("line 2: a carriage return within the line"), "{error}");
    assert!(read("name\t三子\u{a0}棋 # 👩\u{200d}💻\n".as_bytes()).is_ok());
}

#[test]
fn lines_are_counted_alike_under_every_line_ending() {
    let sandbox = sandbox();
    for ending in ["\n", "\r\n", "\r"] {
        sandbox.write("bad.rules", ["board .", "", "# note", "hand many"].join(ending));
        sandbox.check(&["sliding.cert", "--rules", "bad.rules"]).failure(2, "bad.rules: line 4: expected a number");
    }
}

#[test]
fn an_ambiguous_encoding_is_named_in_rules_and_manifests() {
    let legacy = "line 2: not UTF-8: is this a legacy encoding? Save the file as UTF-8";
    let unmarked = "line 1: a NUL byte: is this UTF-16 without a byte-order mark? Save it as UTF-8";
    let damaged = "the file is damaged UTF-16; save it as UTF-8";
    let sandbox = sandbox();
    for (bytes, cause) in [
        (&b"# Latin-1\n# M\xfchle\n# end\n"[..], legacy),
        (b"\xef\xbb\xbf# GBK\r\n# \xc8\xfd\xd7\xd3", legacy),
        (&utf16("# plain\n", u16::to_le_bytes), unmarked),
        (&utf16("# plain\n", u16::to_be_bytes), unmarked),
        (b"\xff\xfe#\0\n", damaged),
        (b"\xfe\xff\0#\xd8\x00", damaged),
    ] {
        sandbox.write("odd", bytes);
        sandbox.check(&["sliding.cert", "--rules", "odd"]).failure(2, &format!("odd: {cause}"));
        sandbox.check(&["--manifest", "odd"]).failure(2, &format!("odd: NOT CHECKED: {cause}"));
    }
}

#[test]
fn a_text_file_may_fill_the_limit_and_not_pass_it() {
    let sandbox = sandbox();
    for (text, args) in
        [(&sliding_rules()[..], &["sliding.cert", "--rules", "large"][..]), (MANIFEST, &["--manifest", "large"])]
    {
        sandbox.write("large", padded(text, TEXT_LIMIT));
        sandbox.check(args).success();
        sandbox.write("large", padded(text, TEXT_LIMIT + 1));
        sandbox.check(args).failure(3, "the file is over the limit of 262144 bytes");
    }
}
