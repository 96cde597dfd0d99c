//! Which format `prove` writes, and `within` in its manifests.

use super::ROW;
use sanzi_tests::{Sandbox, root, rules_path};

fn with_rules() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", ROW);
    sandbox
}

#[test]
fn format_2_is_written_whatever_the_rules_and_the_memory() {
    let sandbox = with_rules();
    sandbox.write("achi.rules", std::fs::read(rules_path("achi")).unwrap());
    for args in [&["achi.rules"][..], &["achi.rules", "--memory=5MB"], &["row.rules", "--format=2"]] {
        let report = sandbox.sanzi(&[&["prove", "--json", "-o", "a.cert"], args].concat()).success().json();
        let checked = sandbox.check(&["a.cert", "--json", "--rules", args[0]]).success().json();
        assert!(report["format"] == 2 && report["fastest"] == true, "{report}");
        ["format", "choices", "positions"].iter().for_each(|field| assert_eq!(report[field], checked[field]));
    }
}

#[test]
fn format_1_is_refused_with_what_to_do() {
    let sandbox = with_rules();
    let run = sandbox.sanzi(&["prove", "row.rules", "--format=1"]);
    run.failure(2, "format 1 is read, but no longer written; leave out --format, or give --format 2");
    sandbox.sanzi(&["prove", "row.rules", "--format=9"]).failure(2, "the formats that can be written are 2 and 3");
    assert_eq!(sandbox.files(), ["row.rules"]);
}

#[test]
fn two_spellings_of_one_game_differ_only_in_their_text() {
    let sandbox = Sandbox::default();
    let proof = |text: String| {
        sandbox.write("game.rules", &text);
        sandbox.sanzi(&["prove", "game.rules", "--exact", "--format=2"]).success();
        let bytes = sandbox.read("game.cert");
        let start = bytes.windows(text.len()).position(|run| run == text.as_bytes()).unwrap();
        bytes[start + text.len()..bytes.len() - 32].to_vec()
    };
    let sliding = "board ...\nboard ...\nboard ...\nhand 3\nline 3 rows columns diagonals\nblocked loses\n";
    let spelt = |slides: &str| proof(format!("{sliding}{slides}"));
    assert_eq!(spelt("slide rows columns"), spelt("slide up down left right"));
    // So many points are searched, and so few pieces would fit in tables.
    let placing = "board .....\n".repeat(4) + "hand 3\nline 3 rows columns diagonals\n";
    let spelt = |ending: &str| proof(format!("{placing}{ending}"));
    assert_eq!(spelt("blocked draws"), spelt("blocked X draws\nblocked O draws"));
}

#[test]
fn a_manifest_replaces_a_file_of_format_1_with_the_current_format() {
    let sandbox = Sandbox::with_files_of(&root().join("tests/frozen/v1"));
    sandbox.write("MANIFEST", "win.cert sliding-three.rules x-wins");
    let format = || sandbox.check(&["--manifest=MANIFEST", "--json"]).success().json()["format"].clone();
    assert_eq!(format(), 1);
    sandbox.sanzi(&["prove", "--manifest=MANIFEST"]).success();
    assert_eq!(format(), 2);
}

#[test]
fn a_win_that_takes_longer_than_the_manifest_allows_is_a_false_claim() {
    let sandbox = with_rules();
    let lines = [2, 3, 4].map(|plies| format!("{plies}.cert row.rules x-wins within {plies}\n"));
    sandbox.write("MANIFEST", lines.concat());
    let run = sandbox.sanzi(&["prove", "--manifest=MANIFEST", "--json"]);
    let run = run.failure(1, "2.cert: the claim x-wins within 2 is false (X wins in 3 plies), so nothing was written");
    assert_eq!(run.json_lines()[0]["within"], 2);
    assert_eq!(sandbox.files(), ["3.cert", "4.cert", "MANIFEST", "row.rules"]);
    sandbox.write("MANIFEST", lines[1..].concat());
    sandbox.check(&["--manifest=MANIFEST"]).success();
    sandbox.write("MANIFEST", "3.cert row.rules x-wins 3");
    sandbox.sanzi(&["prove", "--manifest=MANIFEST"]).failure(2, "line 1: `3` is not a move");
}
