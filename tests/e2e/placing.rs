//! Placing games through the program: zone proofs, large boards and `line exactly`.

use sanzi_check::internal::RulesFile;
use sanzi_tests::Sandbox;
use sanzi_tests::model::zones::Truth;
use serde_json::{Value, json};

const OPEN_THREE: &str = "h8 a1 h9 a3 h10 o1";

fn proved(sandbox: &Sandbox, args: &[&str]) -> Value {
    let report = sandbox.sanzi(&[&["prove", "--json", "--time=10m", "-o", "a.cert"], args].concat()).success().json();
    let checked = sandbox.check(&["a.cert", "--json"]).success().json();
    ["result", "plies", "format", "choices"].iter().for_each(|field| assert_eq!(report[field], checked[field]));
    report
}

#[test]
fn a_placing_game_gets_format_3_unless_every_reply_is_to_be_played_out() {
    let sandbox = Sandbox::default();
    for (flags, format) in [(&[][..], 3), (&["--format=3"], 3), (&["--format=2"], 2), (&["--exact"], 2)] {
        let report = proved(&sandbox, &[&["mnk-4-3-3"], flags].concat());
        assert_eq!(
            (&report["format"], &report["plies"], &report["fastest"]),
            (&json!(format), &json!(7), &json!(true))
        );
    }
    sandbox.sanzi(&["prove", "mnk-4-3-3", "--format=3", "--exact"]).failure(2, "format 3 has no exact claim");
    sandbox.sanzi(&["prove", "connect-four-4x4", "--format=3"]).failure(2, "`drop` makes this none");
    sandbox.sanzi(&["prove", "gomoku", "--format=2"]).failure(3, "a board of at most 64 points");
}

/// The values are those of Uiterwijk and van den Herik 2000, and of Hsu and others 2020.
#[test]
fn published_values_have_small_proofs_that_are_the_same_on_any_number_of_threads() {
    let sandbox = Sandbox::default();
    for (game, result, most_bytes) in [
        ("mnk-5-5-5", "draw", 540),
        ("mnk-6-6-5", "draw", 430),
        ("mnk-5-5-4", "draw", 690),
        ("mnk-6-4-4", "draw", 720),
        ("mnk-7-7-5", "draw", 1900),
        ("mnk-6-5-4", "x-wins", 440),
        ("mnk-20-20-4", "x-wins", 1360),
    ] {
        let [one, three] = ["--threads=1", "--threads=3"].map(|threads| {
            assert_eq!(proved(&sandbox, &[game, threads])["result"], result, "{game}");
            sandbox.read("a.cert")
        });
        assert!(one == three && one.len() <= most_bytes, "{game}: {} and {} bytes", one.len(), three.len());
    }
}

#[test]
fn a_large_board_is_solved_for_its_result_unless_more_is_asked() {
    let sandbox = Sandbox::default();
    let solve = |more: &[&str]| sandbox.sanzi(&[&["solve", "gomoku", "--after", OPEN_THREE], more].concat()).success();
    assert_eq!(solve(&["--json"]).json(), json!({"result": "x-wins", "within": 3, "best": ["h7"]}));
    assert_eq!(solve(&["--json", "--ask=plies"]).json(), json!({"result": "x-wins", "plies": 3, "best": ["h7"]}));
    solve(&[])
        .prints(" 10  . . . . . . . X . . . . . . .")
        .prints("X to move. Best move: h7 (X wins in at most 3 plies)");
    let won = format!("{OPEN_THREE} h11 h12 h7");
    sandbox.sanzi(&["solve", "gomoku", "--after", &won]).success().prints("X wins with the line h7-h8-h9-h10-h11");
    assert_eq!(proved(&sandbox, &["gomoku", "--after", &won])["plies"], 0);
    for command in [&["fairness", "gomoku"][..], &["graph", "gomoku"], &["solve", "gomoku", "--census"]] {
        sandbox.sanzi(command).failure(3, "a board of at most 64 points");
    }
}

#[test]
fn six_in_a_row_win_at_gomoku_but_not_at_standard_gomoku() {
    let (sandbox, moves) = (Sandbox::default(), "a8 d1 b8 e1 c8 f1 e8 o15 f8 g1");
    for (game, result) in [("gomoku", "x-wins"), ("gomoku-standard", "o-wins")] {
        assert_eq!(proved(&sandbox, &[game, "--after", moves])["result"], result);
    }
}

#[test]
fn a_manifests_within_is_met_or_refuted_on_a_large_board() {
    let sandbox = Sandbox::default();
    sandbox.write("gomoku.rules", sandbox.sanzi(&["games", "gomoku"]).success().stdout);
    sandbox.write("MANIFEST", format!("a.cert gomoku.rules x-wins within 3 after {OPEN_THREE}"));
    sandbox.sanzi(&["prove", "--manifest=MANIFEST"]).success();
    sandbox.check(&["--manifest=MANIFEST"]).success();
    sandbox.write("MANIFEST", format!("b.cert gomoku.rules x-wins within 2 after {OPEN_THREE}"));
    sandbox.sanzi(&["prove", "--manifest=MANIFEST"]).failure(1, "x-wins within 2 is false (X wins in 3 plies)");
}

#[test]
fn a_false_claim_about_a_wide_board_is_answered_by_a_game() {
    let sandbox = Sandbox::default();
    let run = sandbox.sanzi(&["prove", "gomoku", "--after", OPEN_THREE, "--claim=draw"]);
    run.failure(1, "the claim draw is false").prints("One game: ").prints("and X has won");
    let run = sandbox.sanzi(&["prove", "mnk-6-6-5", "--claim=x-wins"]);
    run.failure(1, "the claim x-wins is false (draw)").prints("the game ends in a draw");
}

#[test]
fn every_engine_agrees_with_brute_force_under_exactly() {
    let (sandbox, mut formats) = (Sandbox::default(), Vec::new());
    for seed in 0..24 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut marks = ['.'; 9];
        marks[rng.usize(..9)] = 'O';
        // Rows without lines make the same game one of 9, of 27 and of 72 points.
        let filler = "board XOXOXOXOX\n".repeat([0, 2, 7][seed as usize % 3]);
        let (row, track) = (String::from_iter(marks), "a1-b1-c1-d1-e1-f1-g1-h1-i1");
        let lines = format!("line X exactly {} {track}\nline O exactly {} {track}", rng.u8(2..=3), rng.u8(2..=3));
        let text = format!("{filler}board {row}\nhand 5\n{lines}\nblocked draws\n");
        let game = RulesFile::parse(&text).unwrap();
        let truth = Truth::of(&game).claim(&game.start).name();
        sandbox.write("a.rules", &text);
        let solved = sandbox.sanzi(&["solve", "a.rules", "--json"]);
        if solved.status == Some(3) && game.points.len() > 64 {
            sandbox.sanzi(&["prove", "a.rules"]).failure(3, "zones have no proof here");
            formats.push(json!(null));
            continue;
        }
        let report = proved(&sandbox, &["a.rules"]);
        assert_eq!((&solved.success().json()["result"], &report["result"]), (&json!(truth), &json!(truth)), "{text}");
        formats.push(report["format"].clone());
    }
    assert!(formats.contains(&json!(3)), "{formats:?}");
}

/// O must block on a1. That spoils all his lines, but the zone rule still counts them, and X cannot stop both forks.
#[test]
fn where_zones_lose_a_proof_a_small_game_gets_format_2_and_a_large_one_status_3() {
    let sandbox = Sandbox::default();
    let rules = |rows: usize| {
        let lines = "line X 1 a1\nline O exactly 2 (a1)-b1-c1 (a1)-b1-d1\nline O exactly 2 (a1)-e1-f1 (a1)-e1-g1";
        format!("{}board .......X\nhand 4\nturn O\n{lines}\nblocked draws\n", "board XOXOXOXO\n".repeat(rows))
    };
    sandbox.write("a.rules", rules(0));
    let report = proved(&sandbox, &["a.rules"]);
    assert_eq!((&report["result"], &report["format"]), (&json!("draw"), &json!(2)));
    sandbox.sanzi(&["prove", "a.rules", "--format=3"]).failure(3, "zones have no proof here");
    sandbox.write("a.rules", rules(8));
    sandbox.sanzi(&["prove", "a.rules"]).failure(3, "zones have no proof here");
}
