//! `certs/` against its manifest, the rules files and the solver.

use super::{MANIFESTS, Published, published};
use sanzi_check::DEFAULT_MAX_POSITIONS;
use sanzi_check::internal::{RulesFile, decode, read_text};
use sanzi_tests::{Sandbox, root, rules_path};

#[test]
fn the_manifest_lists_each_file_of_the_folder_once() {
    let mut listed: Vec<String> = published().into_iter().map(|proof| proof.file).collect();
    listed.extend(MANIFESTS.into_iter().chain(["large", "rules"]).map(String::from));
    listed.sort();
    let names = |folder: &'static str| {
        let entries = std::fs::read_dir(root().join("certs").join(folder)).unwrap();
        entries.map(move |entry| format!("{folder}{}", entry.unwrap().file_name().display()))
    };
    let mut present: Vec<String> = names("").chain(names("large/")).collect();
    present.sort();
    assert_eq!(present, listed);
}

#[test]
fn every_built_in_game_has_a_certificate_from_the_start() {
    let (games, proofs) = (Sandbox::default().sanzi(&["games", "--json"]).success().json_lines(), published());
    let mut missing: Vec<&str> = games.iter().map(|game| game["name"].as_str().unwrap()).collect();
    missing.retain(|game| !proofs.iter().any(|proof| proof.game == *game && proof.entry.opening.is_empty()));
    assert_eq!(missing, [""; 0]);
}

#[test]
fn no_rules_file_has_changed_under_its_certificate() {
    for proof in published() {
        let Published { file, game, entry, bytes } = &proof;
        let text = read_text(&entry.rules).unwrap();
        assert_eq!(text, read_text(rules_path(game).as_ref()).unwrap(), "{file} is not about the built-in game");
        let (rules, proved) = (RulesFile::parse(&text).unwrap(), proof.statement().rules);
        assert_eq!(rules.canonical_text(), proved.canonical_text(), "{file} is about another game than {game}.rules");
        let field = [&(text.len() as u64).to_le_bytes(), text.as_bytes()].concat();
        assert!(bytes.windows(field.len()).any(|run| run == field), "{game}.rules was reworded: write {file} again");
    }
}

#[test]
fn each_certificate_states_what_its_manifest_line_does() {
    for proof in published() {
        let (stated, entry) = (proof.statement(), &proof.entry);
        let listed = (entry.claim, entry.exact, &entry.opening);
        assert_eq!((stated.claim, stated.exact, &stated.opening), listed, "{}", proof.file);
    }
}

#[test]
fn each_certificate_is_within_the_checkers_default_limits() {
    for Published { file, bytes, .. } in published() {
        assert!(bytes.len() as u64 <= 2 * DEFAULT_MAX_POSITIONS, "{file}");
        assert_eq!(decode(&bytes, DEFAULT_MAX_POSITIONS).err(), None, "{file}");
    }
}

#[test]
fn the_small_certificates_verify_and_are_written_again_byte_for_byte_on_one_thread_and_on_two() {
    let small: Vec<Published> = published().into_iter().filter(Published::is_small).collect();
    let manifest: String = small.iter().map(Published::manifest_line).collect();
    for threads in ["1", "2"] {
        let sandbox = Sandbox::default();
        sandbox.write("MANIFEST", &manifest);
        small.iter().for_each(|proof| sandbox.write(&proof.game, std::fs::read(&proof.entry.rules).unwrap()));
        sandbox.sanzi(&["prove", "--manifest", "MANIFEST", "--threads", threads]).success();
        let differing = small.iter().filter(|proof| sandbox.read(&proof.file) != proof.bytes);
        let differing: Vec<&String> = differing.map(|proof| &proof.file).collect();
        assert!(differing.is_empty(), "with --threads {threads}, {differing:?} differ: see docs/results.md");
        sandbox.check(&["--manifest", "MANIFEST"]).success();
    }
}
