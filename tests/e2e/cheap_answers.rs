//! Short wins in large games, and work that runs out of time and says all that it knows.

use sanzi_tests::{Sandbox, root};
use serde_json::json;

fn data(name: &str) -> String {
    root().join("tests/data/short-wins").join(name).display().to_string()
}

#[test]
fn a_short_win_is_solved_and_has_the_same_proof_whatever_the_memory_and_the_threads() {
    let morris = ["nine-mens-morris".into(), "--record".into(), data("short-win-morris.txt")];
    let hex = ["hex-5x5".into(), "--record".into(), data("short-win-hex.txt")];
    for (question, best) in [(&[data("win-in-one.rules")][..], "c5"), (&hex, "c5"), (&morris, "c4-c5x")] {
        let (sandbox, question) = (Sandbox::default(), Vec::from_iter(question.iter().map(String::as_str)));
        let run = |args: &[&str]| sandbox.sanzi(&[args, &question, &["--json"]].concat()).success().json();
        let solved = run(&["solve", "--ask=plies", "--memory=8GB"]);
        assert_eq!((&solved["result"], &solved["plies"]), (&json!("x-wins"), &json!(1)));
        assert!(solved["best"][0].as_str().unwrap().starts_with(best), "{solved}");
        run(&["prove", "-o", "much.cert", "--memory=8GB", "--threads=3"]);
        run(&["prove", "-o", "little.cert", "--memory=20MB", "--threads=1"]);
        assert_eq!(sandbox.read("much.cert"), sandbox.read("little.cert"));
    }
}

#[test]
fn all_that_is_known_is_told_when_the_time_runs_out() {
    // The win in one ply is seen at once, and so is the loss that most other moves bring. A block leaves the game open.
    let (sandbox, moves) = (Sandbox::default(), "a1 h8 a2 h7 a3 h6 a4 h5");
    let args = ["solve", "mnk-8-8-5", "--after", moves, "--time=500ms", "--threads=1"];
    let known = sandbox.sanzi(&[&args[..], &["--json"]].concat()).failure(3, "not every move has its value").json();
    let facts = ["result", "plies", "best", "status"].map(|field| known[field].clone());
    assert_eq!(facts, [json!("x-wins"), json!(1), json!(["a5"]), json!(3)]);
    assert_eq!(known["moves"]["a5"], json!({"result": "x-wins", "plies": 1}));
    let run = sandbox.sanzi(&args).failure(3, "raise --time, or give --ask plies");
    run.prints(": X wins in 1 ply\n").prints("X wins in 1 ply      a5\n").prints("  not known  ");
}

#[test]
fn a_time_that_is_given_binds_tables_and_leaves_no_file() {
    let sandbox = Sandbox::default();
    for command in [
        &["solve", "teeko"][..],
        &["solve", "teeko", "--census"],
        &["prove", "six-mens-morris"],
        &["graph", "teeko", "--depth=1"],
    ] {
        sandbox.sanzi(&[command, &["--time=1ms"]].concat()).failure(3, "has used its 1ms");
    }
    let certificate = root().join("certs/teeko.cert").display().to_string();
    sandbox.sanzi(&["explain", &certificate, "--time=1ms"]).failure(3, "has used its 1ms");
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
fn more_time_is_not_advised_where_it_cannot_show_a_draw() {
    let run = Sandbox::default().sanzi(&["solve", "teeko", "--memory=16MB", "--time=50ms"]);
    let run = run.failure(3, "can find a win but never a draw; see --");
    assert!(!run.stderr.contains("--time"), "{}", run.stderr);
}

#[test]
fn a_result_whose_proof_does_not_fit_is_still_told() {
    let known = Sandbox::default().sanzi(&["prove", "dao", "--memory=2MB", "--json"]).failure(3, "it is a draw").json();
    assert_eq!(known, json!({"result": "draw", "plies": null, "error": known["error"], "status": 3}));
}
