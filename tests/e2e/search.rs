//! Games that are too large for tables: solving, proving and playing them by search.

use sanzi_tests::{Run, Sandbox};
use serde_json::{Value, json};
use std::io::Write;

/// X wins in 29 plies from here, and the search takes a few milliseconds.
const MIDDLE_GAME: &str = "d1 d2 d3 d4 d5 c1 c2 c3 c4 e1";
const QUBIC_OPENING: &str = "a1 g2 d4 m3";

fn in_a_row(length: usize, width: usize, height: usize) -> Sandbox {
    let (sandbox, board) = (Sandbox::default(), format!("board {}\n", ".".repeat(width)).repeat(height));
    sandbox.write("game.rules", format!("{board}hand 32\nline {length} rows columns diagonals\nblocked draws\n"));
    sandbox
}

fn play(args: &[&str], typed: &str) -> Run {
    let (sandbox, (input, mut typing)) = (Sandbox::default(), std::io::pipe().unwrap());
    typing.write_all(typed.as_bytes()).unwrap();
    drop(typing);
    Run::of(sandbox.command("sanzi", &[&["play"], args].concat()).stdin(input)).success()
}

#[test]
fn three_in_a_row_on_a_large_board_is_proved_with_its_fastest_win() {
    for (width, height, plies) in [(5, 5, 5), (8, 8, 5), (21, 3, 7), (4, 16, 5)] {
        let sandbox = in_a_row(3, width, height);
        let proved = sandbox.sanzi(&["prove", "game.rules", "--json", "--memory", "2GB"]).success().json();
        let facts = ["result", "plies", "fastest", "format"].map(|field| proved[field].clone());
        assert_eq!(facts, [json!("x-wins"), json!(plies), json!(true), json!(3)], "{width} by {height}");
        sandbox.check(&["game.cert", "--rules", "game.rules", "--expect", "x-wins"]).success();
    }
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn a_searched_game_whose_tables_would_fit_is_proved_exactly() {
    for (length, result, plies) in [(3, "x-wins", json!(5)), (5, "draw", json!(null))] {
        let sandbox = in_a_row(length, 5, 4);
        sandbox.sanzi(&["prove", "game.rules", "--exact", "--memory", "2GB"]).success();
        let checked = sandbox.check(&["game.cert", "--rules", "game.rules", "--json"]).success().json();
        let facts = ["result", "plies", "format"].map(|field| checked[field].clone());
        assert_eq!(facts, [json!(result), plies, json!(2)]);
    }
}

#[test]
fn only_what_is_asked_for_is_reported_by_a_search_and_by_tables() {
    for (question, plies, moves) in [(&["connect-four", "--after", MIDDLE_GAME][..], 29, 7), (&["achi"], 11, 9)] {
        let solve = |flags: &[&str]| Sandbox::default().sanzi(&[&["solve"], question, flags].concat()).success();
        let [result, fastest, all] = ["result", "plies", "moves"].map(|ask| solve(&["--json", "--ask", ask]).json());
        assert_eq!(result, json!({"result": "x-wins", "within": result["within"], "best": result["best"]}));
        assert_eq!(fastest, json!({"result": "x-wins", "plies": plies, "best": fastest["best"]}));
        assert_eq!(all["moves"].as_object().unwrap().len(), moves);
        let of_best = |answer: &Value| all["moves"][answer["best"][0].as_str().unwrap()].clone();
        assert_eq!(of_best(&fastest), json!({"result": "x-wins", "plies": plies}));
        assert!(
            of_best(&result)["result"] == "x-wins" && of_best(&result)["plies"].as_u64() <= result["within"].as_u64()
        );
        solve(&["--ask=result"]).prints(": X wins\n").prints("X to move. Best move");
    }
}

#[test]
fn running_out_of_time_tells_what_is_known_and_writes_nothing() {
    let sandbox = in_a_row(5, 8, 8);
    for command in ["solve", "prove"] {
        let run = sandbox.sanzi(&[command, "game.rules", "--time", "200ms"]);
        run.failure(3, "has used its 200ms; known so far: X has no win within ").failure(3, "; raise --time");
    }
    assert_eq!(sandbox.files(), ["game.rules"]);
    for senseless in ["soon", "0", "-1s", "1e99"] {
        sandbox.sanzi(&["solve", "achi", &format!("--time={senseless}")]).failure(2, "such as 90s");
    }
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn a_win_by_threats_says_that_it_may_not_be_the_fastest() {
    let (sandbox, prove) =
        (Sandbox::default(), ["prove", "qubic", "--after", QUBIC_OPENING, "--time=10m", "-oqubic.cert"]);
    assert_eq!(sandbox.sanzi(&[&prove[..], &["--json"]].concat()).success().json()["fastest"], false);
    sandbox.check(&["qubic.cert", "--after", QUBIC_OPENING, "--expect", "x-wins"]).success();
    let refuted = sandbox.sanzi(&[&prove[..], &["--claim=draw"]].concat()).failure(1, "X wins in at most ");
    refuted.prints("One game: ").prints("X has won");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn neither_the_threads_nor_the_memory_change_the_bytes_of_a_search() {
    for question in [&["connect-four-6x4", "--exact"][..], &["qubic", "--format=2", "--after", QUBIC_OPENING]] {
        let bytes = |flags: &[&str]| {
            let sandbox = Sandbox::default();
            sandbox.sanzi(&[&["prove", "-o", "game.cert", "--time=10m"], question, flags].concat()).success();
            sandbox.read("game.cert")
        };
        assert!(bytes(&["--threads=1"]) == bytes(&["--threads=5", "--memory=40MB"]), "{question:?}");
    }
}

#[test]
fn a_win_with_slides_is_found_where_tables_do_not_fit() {
    let sandbox = Sandbox::default();
    let rules = "hand 4\nslide rows columns\nline 3 rows columns\nblocked loses\n";
    sandbox.write("game.rules", "board ........\n".repeat(8) + rules);
    sandbox.sanzi(&["prove", "game.rules", "--memory=100MB", "--time=10m"]).success().prints("X wins in 5 plies");
}

#[test]
fn a_searched_game_is_played_perfectly_while_the_time_allows() {
    let run = play(&["connect-four", "--after", MIDDLE_GAME, "--time=10m"], "hint\ng\nquit\n");
    let run = run.prints("With best play you win in 29 plies").prints("  you win in 29 plies");
    assert!(!run.prints("That throws away the win").prints("Sanzi plays ").stdout.contains("may not be best"));
    let hurried = play(&["connect-four", "--time=1ms"], "hint\nd\nquit\n").prints("has not found who wins");
    hurried.prints("cannot judge every move in time").prints("which may not be best");
}
