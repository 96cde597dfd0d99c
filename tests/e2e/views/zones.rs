//! The views of zone proofs, and of boards of over 64 points.

use super::reader::follow;
use super::replay::assert_all_occur;
use super::{assert_says, flowed, play, proved};
use sanzi_check::internal::{Move, Rules, RulesFile, Side, move_words, placing_moves, replay_placing};
use sanzi_tests::Sandbox;

/// Four in a row do not count.
const EXACTLY: &str = "board .....\nboard .....\nboard .....\nhand 8\nline exactly 3 rows columns\nblocked draws";

fn of_rules(rules: &str) -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("game.rules", rules);
    sandbox.sanzi(&["prove", "game.rules"]).success();
    sandbox
}

fn explain(sandbox: &Sandbox, flags: &[&str]) -> String {
    sandbox.sanzi(&[&["explain", "game.cert"], flags].concat()).success().stdout
}

/// The rules of `game.cert`, which must be a zone proof, and the plies of a win.
fn stated(sandbox: &Sandbox) -> (RulesFile, Option<u64>) {
    let verdict = sandbox.check(&["game.cert", "--json"]).success().json();
    assert_eq!(verdict["format"], 3);
    (RulesFile::parse(verdict["rules"].as_str().unwrap()).unwrap(), verdict["plies"].as_u64())
}

fn follow_whole(sandbox: &Sandbox, after: &str, breadth: usize) -> String {
    let ((rules, plies), text) = (stated(sandbox), explain(sandbox, &["--depth", "1000", "--after", after]));
    // Shown only if the test fails.
    println!("{text}");
    let provers = follow(&Rules::new(&rules).unwrap(), &text, &move_words(after), breadth);
    assert_eq!(provers, Side::BOTH[..if plies.is_some() { 1 } else { 2 }]);
    text
}

#[test]
fn whoever_plays_by_the_text_meets_the_goal_against_every_defence() {
    let games = ["tic-tac-toe", "mnk-4-3-3", "mnk-4-4-3", "mnk-4-4-4", "hex-4x4"];
    let mut texts: String = games.iter().map(|game| follow_whole(&proved(&[game]), "", usize::MAX)).collect();
    texts += &follow_whole(&of_rules(EXACTLY), "", usize::MAX);
    texts += &follow_whole(&proved(&["mnk-5-5-4"]), "", 6);
    texts += &follow_whole(&proved(&["mnk-7-7-4"]), "", 12);
    assert_all_occur(&texts, &["anything else", "holds by the pairs", "Likewise", " again", "(forced)"]);
}

#[test]
fn the_reader_catches_a_false_zone_text() {
    let sandbox = proved(&["mnk-4-4-4"]);
    let (rules, text) = (Rules::new(&stated(&sandbox).0).unwrap(), explain(&sandbox, &[]));
    let pair = text.split_whitespace().find(|word| word.contains('+')).unwrap().trim_end_matches(',');
    for (right, wrong) in [(pair, "a1+a1"), ("X never loses", "X wins")] {
        let false_text = text.replacen(right, wrong, 1);
        assert!(std::panic::catch_unwind(|| follow(&rules, &false_text, &[], usize::MAX)).is_err(), "{wrong}");
    }
}

#[test]
fn the_part_after_any_defence_starts_on_the_real_board() {
    let sandbox = proved(&["mnk-4-4-3"]);
    let first = flowed(&explain(&sandbox, &[])).split("X plays ").nth(1).unwrap()[..2].to_string();
    let rules = stated(&sandbox).0;
    for defence in (0..16).map(|point| rules.point_name(point)).filter(|name| *name != first) {
        follow_whole(&sandbox, &format!("{first} {defence}"), usize::MAX);
    }
}

#[test]
fn on_a_large_board_the_advice_of_a_cut_text_opens_the_next_part() {
    let (sandbox, mut after) = (proved(&["mnk-9-9-4"]), String::new());
    while let Some((_, advice)) = explain(&sandbox, &["--depth", "2", "--after", &after]).split_once("--after \"") {
        let next = advice.split('"').next().unwrap();
        assert!(next.starts_with(&after) && next.len() > after.len(), "{next}");
        after = next.into();
    }
    let (rules, moves) = (stated(&sandbox).0, move_words(&after));
    let board = replay_placing(&rules, &moves).unwrap().1;
    let [x, o] = [41 - moves.len().div_ceil(2), 41 - moves.len() / 2];
    let position = format!("{} {} {x} {o}", rules.rows(&board.owners).join("/").replace(' ', ""), board.turn);
    assert!(moves.len() >= 3);
    assert_all_occur(&explain(&sandbox, &["--position", &position]), &["so X wins if play begins"]);
    assert_all_occur(
        &explain(&sandbox, &[]),
        &["A line is any", "4 neighbouring points of a row, column or diagonal."],
    );
    assert_all_occur(&explain(&sandbox, &["--lang", "zh"]), &["其他着法"]);
}

#[test]
fn a_graph_has_one_arrow_for_anything_else_and_names_the_pairs() {
    let dot = explain(&proved(&["mnk-9-9-4"]), &["--format", "dot", "--depth", "2"]).replace("\\n", " ");
    assert!(flowed(&dot).contains("anything else") && dot.matches(" -> ").count() < 40, "{dot}");
    let dot = explain(&proved(&["mnk-4-4-4"]), &["--format", "dot"]);
    assert!(dot.contains(">pairs<br/>") && dot.contains("answers one point of a pair with the other"), "{dot}");
}

#[test]
fn exact_lines_are_worded() {
    let words = "A line is exactly 3 neighbouring points of a row or column (a longer run does not count).";
    assert_all_occur(&explain(&of_rules(EXACTLY), &[]), &[words, "If the board fills up without a line"]);
    let listed = of_rules("board ....\nhand 2\nline exactly 2 a1-b1-(c1)\nblocked draws");
    assert_all_occur(&explain(&listed, &[]), &["A line is a1-b1 (with no own piece on c1)."]);
}

#[test]
fn a_proof_in_the_terminal_meets_its_goal_and_takes_each_win_at_once() {
    let games = [("tic-tac-toe", "X"), ("tic-tac-toe", "O"), ("mnk-5-5-4", "X"), ("mnk-9-9-4", "O")];
    for (game, side) in games {
        let sandbox = proved(&[game]);
        let (rules, plies) = stated(&sandbox);
        for seed in 0..6 {
            let mut names: Vec<String> = (0..rules.points.len()).map(|point| rules.point_name(point)).collect();
            fastrand::Rng::with_seed(seed).shuffle(&mut names);
            let run = play(&sandbox, &["game.cert", "--as", side], names.join("\n")).success().prints("Game over: ");
            let moves = move_words(run.stdout.rsplit_once("Moves: ").unwrap().1);
            assert!(!run.stdout.contains(&format!("Game over: {side} wins")), "{moves:?}");
            assert!(plies.is_none_or(|most| moves.len() as u64 <= most), "{moves:?}");
            let board = (0..moves.len() - 1).map(|ply| replay_placing(&rules, &moves[..ply]).unwrap().1);
            for board in board.filter(|board| board.turn.to_string() != side) {
                let wins = |&one: &Move| rules.has_line(&rules.place(&board, one).unwrap(), board.turn);
                assert!(!placing_moves(&rules, &board).iter().any(wins), "a win is missed in {moves:?}");
            }
        }
    }
}

#[test]
fn the_terminal_shows_the_replies_that_matter_and_refuses_the_winners_side() {
    let sandbox = proved(&["mnk-9-9-4"]);
    let run = play(&sandbox, &["game.cert"], "a1\na1\nhint\nreplies\n").success();
    assert_says(&run, "You are O. Against the proof you lose in at most");
    assert_says(&run, "There is already a piece on a1. You can play on any empty point.");
    let (board, words) = run.stdout.split_once("> replies").unwrap().1.split_once("have a star: ").unwrap();
    let named = words.split('.').next().unwrap().split_whitespace().filter(|&word| word != "and");
    assert_eq!(board.matches('*').count(), named.count());
    play(&sandbox, &["game.cert", "--as", "X"], "").failure(2, "you can play only O against it");
    play(&sandbox, &["missing.cert"], "").failure(2, "missing.cert");
}

#[test]
fn a_proof_that_plays_out_every_reply_can_be_played_too() {
    let sandbox = proved(&["placing-three"]);
    let run = play(&sandbox, &["game.cert", "--after", "b2"], "hint\nreplies\na1\n").success().prints("Sanzi plays ");
    run.prints("you lose in at most 8 plies").prints("Every reply has an answer of its own here.");
    let draw = proved(&["tic-tac-toe", "--format", "2"]);
    play(&draw, &["game.cert"], "hint\n").success().prints("You are X. The proof shows that O never loses.");
}

#[test]
fn the_solver_plays_a_large_board_and_blocks_where_it_has_no_time_to_search() {
    let sandbox = Sandbox::default();
    let won = play(&sandbox, &["mnk-9-9-4", "--as", "O"], "a1\ni9\na9\ni1\nc1\ng9\na7\ni3\n").success();
    won.prints("With best play you lose in at most ").prints("Game over: X wins with the line ");
    let four = ["gomoku", "--time", "1ms", "--after", "h8 g8 i8 a1 j8 a15"];
    play(&sandbox, &four, "k8\n").success().prints("Sanzi plays l8");
    let open = play(&sandbox, &["gomoku", "--time", "1ms"], "h8\n").success().stdout;
    let answer = open.rsplit_once("Moves: h8 ").unwrap().1.trim();
    assert!(["g7", "g8", "g9", "h7", "h9", "i7", "i8", "i9"].contains(&answer), "{open}");
}
