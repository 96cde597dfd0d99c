//! `sanzi prove`

use super::{EARLIER, ROW};
use sanzi_tests::{Sandbox, rules_path};
use serde_json::{Value, json};

#[test]
fn the_main_job_proves_and_checks_both_folk_games() {
    let sandbox = Sandbox::default();
    for (game, title) in [("placing-three", "Placing three"), ("sliding-three", "Sliding three")] {
        let (run, file) = (sandbox.sanzi(&["prove", game]), format!("{game}.cert"));
        let checked = sandbox.check(&[&file, "--expect", "x-wins", "--json"]).success().json();
        let size = format!("{} choices, {} bytes", checked["choices"], sandbox.read(&file).len());
        run.is(0, &format!("{title}: X wins in 9 plies\nChecked, and wrote {file} ({size})\n"), "");
        sandbox.check(&[&file]).success().prints("from the start, X wins in at most 9 plies");
        sandbox.sanzi(&["prove", game, "--exact"]).success();
        sandbox.check(&[&file]).success().prints("from the start, X wins in exactly 9 plies");
    }
    assert_eq!(sandbox.files(), ["placing-three.cert", "sliding-three.cert"]);
}

#[test]
fn the_json_agrees_with_the_checker_for_each_kind_of_claim() {
    let sandbox = Sandbox::default();
    for (opening, claim, plies) in [("B2", "x-wins", json!(8)), ("b1", "o-wins", json!(7)), ("a1", "draw", Value::Null)]
    {
        let args = ["prove", "placing-three", "--after", opening, "--claim", claim, "--exact", "-o", "out", "--json"];
        let proved = sandbox.sanzi(&args).success().json();
        let rules = rules_path("placing-three");
        let checked = sandbox
            .check(&["out", "--rules", &rules, "--expect", claim, "--after", opening, "--json"])
            .success()
            .json();
        let (choices, bytes) = (&checked["choices"], sandbox.read("out").len());
        let exact = claim != "draw";
        let report = json!({
            "result": claim, "plies": plies, "exact": exact, "choices": choices, "bytes": bytes, "file": "out",
            "format": 2, "positions": checked["positions"], "fastest": true,
        });
        assert_eq!((proved, &checked["plies"]), (report, &plies));
        sandbox.check(&["out", "--expect", claim]).failure(1, "not from the start");
    }
}

#[test]
fn the_default_file_is_named_after_the_rules_file_and_lands_in_the_current_folder() {
    let sandbox = Sandbox::default();
    sandbox.write("games/my 三.v2.rules", format!("name ../other\n{ROW}"));
    sandbox.sanzi(&["prove", "games/my 三.v2.rules"]).success();
    assert_eq!(sandbox.files(), ["games", "my 三.v2.cert"]);
}

#[test]
fn the_certificate_embeds_the_rules_as_written() {
    let (sandbox, text) = (Sandbox::default(), format!("# 三子\nNAME   Row\n\n{ROW}"));
    sandbox.write("row.rules", &text);
    sandbox.sanzi(&["prove", "row.rules"]).success();
    assert!(String::from_utf8_lossy(&sandbox.read("row.cert")).contains(&text));
}

#[test]
fn a_game_that_is_over_after_the_opening_has_a_certificate() {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", ROW);
    for (opening, verdict) in [("b1 a1 c1", "X wins in exactly 0 plies"), ("a1 b1 c1", "the game is a draw")] {
        sandbox.sanzi(&["prove", "row.rules", "--exact", "--after", opening, "-o", "row.cert"]).success();
        sandbox.check(&["row.cert", "--after", opening]).success().prints(verdict);
    }
}

#[test]
fn a_false_claim_writes_nothing_and_shows_the_true_result() {
    let sandbox = Sandbox::default();
    sandbox.write("earlier.cert", EARLIER);
    for output in [&[][..], &["-o", "earlier.cert"]] {
        let run = sandbox.sanzi(&[&["prove", "placing-three", "--claim", "DRAW"], output].concat());
        let run = run.failure(1, "the claim draw is false (X wins in 9 plies), so nothing was written");
        run.prints("Placing three: X wins in 9 plies\nBest play: b2 ").prints(", and X has won\n");
    }
    assert_eq!((sandbox.files(), sandbox.read("earlier.cert")), (vec!["earlier.cert".into()], EARLIER.into()));
}

#[test]
fn the_line_that_refutes_a_claim_can_be_replayed_and_keeps_the_true_result() {
    let sandbox = Sandbox::default();
    for (game, opening, result, plies) in [
        ("sliding-three", "", "x-wins", Some(9)),
        ("placing-three", "b2", "x-wins", Some(8)),
        ("placing-three", "a1", "draw", None),
        ("tic-tac-toe", "", "draw", None),
    ] {
        let run = sandbox.sanzi(&["prove", game, "--after", opening, "--claim", "o-wins", "--json"]);
        let refuted = run.failure(1, "is false").json();
        assert_eq!(json!([refuted["claim"], refuted["result"], refuted["plies"]]), json!(["o-wins", result, plies]));
        let line: Vec<String> = serde_json::from_value(refuted["line"].clone()).unwrap();
        assert!(plies.map_or(line.len() > 4, |plies| line.len() == plies), "{line:?}");
        for played in 1..=line.len() {
            let moves = format!("{opening} {}", line[..played].join(" "));
            let solved = sandbox.sanzi(&["solve", game, "--after", &moves, "--json"]).success().json();
            assert_eq!(json!([solved["result"], solved["plies"]]), json!([result, plies.map(|all| all - played)]));
        }
    }
}

#[test]
fn a_drawn_line_says_how_it_ends() {
    let refute = |game: &str| Sandbox::default().sanzi(&["prove", game, "--claim", "x-wins"]).failure(1, "(draw)");
    refute("tic-tac-toe").prints("and the game ends in a draw\n");
    refute("pong-hau-ki").prints("and a position repeats\n");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn any_number_of_threads_gives_the_same_bytes() {
    let sandbox = Sandbox::default();
    for game in ["sliding-three", "placing-three-king", "mnk-4-3-3", "four-mens-morris"] {
        let [one, two, seven] = ["1", "2", "7"].map(|threads| {
            sandbox.sanzi(&["prove", game, "--exact", "--threads", threads, "-o", "out"]).success();
            sandbox.read("out")
        });
        assert!(one == two && one == seven, "{game}");
    }
}

#[test]
fn a_path_that_cannot_be_written_is_named_with_the_cause() {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", ROW);
    sandbox.write("folder/kept.cert", EARLIER);
    let mut read_only = std::fs::metadata(sandbox.path("row.rules")).unwrap().permissions();
    read_only.set_readonly(true);
    std::fs::set_permissions(sandbox.path("folder/kept.cert"), read_only).unwrap();
    for (path, cause) in [
        ("missing/row.cert", "its folder does not exist"),
        ("row.rules/row.cert", "its folder does not exist"),
        ("folder", "it is a folder"),
        ("folder/kept.cert", "it is read-only"),
        ("./row.rules", "it is the file that the command reads"),
    ] {
        sandbox.sanzi(&["prove", "row.rules", "-o", path]).is(2, "", &format!("sanzi: cannot write {path}: {cause}\n"));
    }
    assert_eq!((sandbox.read("row.rules"), sandbox.read("folder/kept.cert")), (ROW.into(), EARLIER.into()));
    assert_eq!(sandbox.files(), ["folder", "row.rules"]);
}
