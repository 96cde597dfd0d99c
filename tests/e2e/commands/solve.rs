//! `sanzi solve`

use super::ROW;
use sanzi_tests::Sandbox;
use serde_json::json;

#[test]
fn the_answer_shows_the_board_and_the_moves_best_first() {
    let answer = "\
Placing three: X wins in 9 plies

  3  . . .
  2  . . .
  1  . . .
     a b c

X to move:
  X wins in 9 plies    b2
  draw                 a1 c1 a3 c3
  O wins in 8 plies    b1 a2 c2 b3
";
    let sandbox = Sandbox::default();
    sandbox.sanzi(&["solve", "placing-three"]).is(0, answer, "");
    let census = "\n5,390 reachable positions: 1,950 won by X, 2,128 won by O, 1,312 drawn\n";
    sandbox.sanzi(&["solve", "placing-three", "--census"]).is(0, &[answer, census].concat(), "");
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
fn best_first_is_for_the_side_to_move() {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", ROW);
    let moves = "O to move:\n  draw                 b1\n  X wins in 2 plies    c1\n";
    sandbox.sanzi(&["solve", "row.rules", "--after", "a1"]).success().prints("row, after a1: draw\n").prints(moves);
}

#[test]
fn plies_and_census_count_from_the_position_asked_about() {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", ROW);
    let moves = json!({"b1": {"result": "draw", "plies": null}, "c1": {"result": "x-wins", "plies": 2}});
    let mut answer = json!({"result": "draw", "plies": null, "best": ["b1"], "moves": moves});
    assert_eq!(sandbox.sanzi(&["solve", "row.rules", "--after", "a1", "--json"]).success().json(), answer);
    answer["census"] = json!({"positions": 5, "x-wins": 2, "o-wins": 0, "draw": 3});
    assert_eq!(sandbox.sanzi(&["solve", "row.rules", "--after=a1", "--json", "--census"]).success().json(), answer);
}

#[test]
fn an_opening_may_be_typed_with_commas_and_capitals() {
    let solve = |opening: &str| Sandbox::default().sanzi(&["solve", "placing-three", "--after", opening]).success();
    let clean = solve("b2 b3").prints("Placing three, after b2 b3: X wins in 7 plies").stdout;
    for opening in ["b2,b3", " B2 ,\tB3, "] {
        assert_eq!(solve(opening).stdout, clean);
    }
    solve("").prints("Placing three: X wins in 9 plies");
}

#[test]
fn a_finished_game_has_a_result_and_no_moves() {
    let (sandbox, args) = (Sandbox::default(), ["solve", "tic-tac-toe", "--after", "a1 a2 b1 b2 c1"]);
    sandbox.sanzi(&args).success().prints(": X has won\n").prints("  1  X X X\n").prints("The game is over.");
    let answer = sandbox.sanzi(&[&args[..], &["--json"]].concat()).success().json();
    assert_eq!(answer, json!({"result": "x-wins", "plies": 0, "best": [], "moves": {}}));
}

#[test]
fn an_illegal_move_lists_the_legal_ones() {
    let sandbox = Sandbox::default();
    for command in ["solve", "prove"] {
        for (game, opening, cause) in [
            ("placing-three", "b2 b2", "`b2` at ply 2; legal moves: a1 b1 c1 a2 c2 a3 b3 c3"),
            ("sliding-three", "b2", "`b2` at ply 1; legal moves: a1-a2 b1-b2 c1-c2"),
            ("sliding-three", "pass", "`pass` at ply 1; legal moves: a1-a2 b1-b2 c1-c2"),
            ("tic-tac-toe", "a1 a2 b1 b2 c1 c2", "`c2` at ply 6; legal moves: none, the game is over"),
        ] {
            sandbox.sanzi(&[command, game, "--after", opening]).is(2, "", &format!("sanzi: illegal move {cause}\n"));
        }
    }
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
fn a_capture_is_part_of_its_move() {
    let sandbox = Sandbox::default();
    sandbox.write("mill.rules", "board X.-O-O\nhand X 1\nline 2 rows\non-line captures\nblocked loses");
    sandbox.sanzi(&["solve", "mill.rules", "--after", "b1"]).failure(2, "legal moves: b1xd1 b1xf1");
    sandbox.sanzi(&["solve", "mill.rules", "--after", "B1XD1"]).success().prints("  1  X X   .   O\n");
}
