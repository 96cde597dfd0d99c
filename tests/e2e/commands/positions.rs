//! `--position` in every command, and `--after` for `fairness`.

use super::ROW;
use sanzi_tests::{Sandbox, root, rules_path};
use serde_json::Value;

const POSITION: &str = "--position=.O./.X./... X 2 2";

#[test]
fn a_position_is_the_same_as_editing_the_rules() {
    let sandbox = Sandbox::default();
    let text = std::fs::read_to_string(rules_path("placing-three")).unwrap();
    let kept: Vec<&str> = text.lines().filter(|line| !line.starts_with("board") && !line.starts_with("hand")).collect();
    sandbox.write("edited.rules", format!("board .O.\nboard .X.\nboard ...\nhand 2\n{}", kept.join("\n")));
    let solved = |args: &[&str]| sandbox.sanzi(&[&["solve", "--json", "--census"], args].concat()).success().json();
    assert_eq!(solved(&["placing-three", POSITION]), solved(&["edited.rules"]));
    assert_eq!(solved(&["placing-three", "--position", " . o . / . x . / . . .  x 2 2"]), solved(&["edited.rules"]));
    assert_eq!(solved(&["placing-three", POSITION, "--after=a1"]), solved(&["placing-three", "--after=b2 b3 a1"]));
    sandbox
        .sanzi(&["prove", "placing-three", POSITION, "-o", "placing-three.cert"])
        .success()
        .prints("Placing three, from .O./.X./... X 2 2: X wins in 7");
    sandbox.check(&["placing-three.cert", "--rules=edited.rules", "--expect=x-wins"]).success();
    for command in ["graph", "play"] {
        sandbox.sanzi(&[command, "tic-tac-toe", "--position=XO./XO./... O 3 2"]).success().prints("XO./XO./... O 3 2");
    }
}

#[test]
fn a_position_may_begin_where_the_board_has_no_point() {
    let sandbox = Sandbox::default();
    sandbox.write("bent.rules", format!("board - . -\n{ROW}"));
    sandbox.sanzi(&["solve", "bent.rules", "--position", "-O-/X.. X 1 1"]).success().prints("X wins in 1 ply");
}

#[test]
fn a_faulty_position_is_refused_with_its_cause() {
    let sandbox = Sandbox::default();
    for (position, cause) in [
        ("X 2 2", "expected the rows, the side to move and both hands, as in the start, `.../.../... X 3 3`"),
        (".O./.X./... X 2 256", "a hand is from 0 to 255"),
        (".0./.X./... X 2 2", "write the letter O"),
        (".O./.X./..# X 2 2", "unknown mark `#`"),
        (".O./.X. X 2 2", "the board has other points"),
        (".O./.X./..- X 2 2", "the board has other points"),
        ("XXX/OOO/... X 0 0", "each side has ended the game"),
    ] {
        let run = sandbox.sanzi(&["solve", "placing-three", "--position", position]);
        run.failure(2, &format!("the position `{position}`: ")).failure(2, cause);
    }
    sandbox.write("only.rules", format!("{ROW}only 1 a1"));
    sandbox.sanzi(&["solve", "only.rules", "--position=X.. O 1 2"]).failure(2, "the rules have `only`");
}

fn fairness(sandbox: &Sandbox, args: &[&str]) -> Vec<Value> {
    sandbox.sanzi(&[&["fairness", "--json"], args].concat()).success().json_lines()
}

#[test]
fn the_odds_after_a_move_are_those_that_the_move_was_given() {
    let sandbox = Sandbox::default();
    let after = fairness(&sandbox, &["placing-three", "--after=b1"]).remove(0);
    assert_eq!(after["odds"], fairness(&sandbox, &["placing-three"])[0]["moves"]["b1"]["odds"]);
    assert_eq!(after, fairness(&sandbox, &["placing-three", "--position=.../.../.X. O 2 3"])[0]);
    sandbox.sanzi(&["fairness", "placing-three", "--after=b1"]).success().prints("win  b2");
    sandbox.sanzi(&["fairness", "achi", "pong-hau-ki", "--after=b2"]).failure(2, "pong-hau-ki: illegal move `b2`");
}

#[test]
fn remedies_after_an_opening_start_there_and_keep_later_limits() {
    let sandbox = Sandbox::default();
    let text = std::fs::read_to_string(rules_path("placing-three")).unwrap();
    sandbox.write("game.rules", text + "only 1 b2\nonly 4 a2 c2 c3\n");
    let rows = fairness(&sandbox, &["game.rules", "--after=b2 b3", "--suggest"]);
    let unchanged = rows.iter().find(|row| row["remedies"].as_array().unwrap().is_empty()).unwrap();
    assert_eq!(unchanged["odds"], fairness(&sandbox, &["game.rules", "--after=b2 b3"])[0]["odds"]);
    assert!(unchanged["rules"].as_str().unwrap().contains("only    2 a2 c2 c3"), "{unchanged}");
}

#[test]
fn explain_finds_the_moves_by_which_its_proof_comes_to_a_position() {
    let sandbox = Sandbox::default();
    for file in ["tests/frozen/v1/exact-win.cert", "certs/placing-three.cert"] {
        sandbox.write("a.cert", std::fs::read(root().join(file)).unwrap());
        let explained = |args: &[&str]| sandbox.sanzi(&[&["explain", "a.cert"], args].concat()).success().stdout;
        for (position, moves) in [(".O./.X./...", "b2 b3"), (".../.XO/...", "b2 c2"), (".../.X./O..", "b2 a1")] {
            assert_eq!(explained(&["--position", &format!("{position} X 2 2")]), explained(&["--after", moves]));
        }
        assert_eq!(explained(&["--position=.../.X./... O 2 3", "--after=b3"]), explained(&["--after=b2 b3"]));
        assert_eq!(explained(&["--position=.../.../... X 3 3"]), explained(&[]));
        let run = sandbox.sanzi(&["explain", "a.cert", "--position=X../.../... O 2 3"]);
        run.failure(2, "no play of the proof comes to the position `X../.../... O 2 3`");
        sandbox.sanzi(&["explain", "a.cert", "--position=..."]).failure(2, "the board has other points");
    }
}

#[test]
fn in_a_draw_explain_looks_for_a_position_in_each_strategy() {
    let sandbox = Sandbox::default();
    sandbox.sanzi(&["prove", "tic-tac-toe", "--after=b2", "-o", "a.cert"]).success();
    // O loses from an edge, so only X's strategy comes here.
    let args = ["explain", "a.cert", "--position=.O./.X./... X 4 3"];
    sandbox.sanzi(&args).success().prints("b2 b3");
    sandbox.sanzi(&[&args[..], &["--side=O"]].concat()).failure(2, "no play of the proof comes");
}

#[test]
fn the_label_of_a_proof_names_its_position_in_every_view_and_language() {
    let (sandbox, position) = (Sandbox::default(), ".O./.X./... X 4 3");
    sandbox.sanzi(&["prove", "tic-tac-toe", "--position", position, "-o", "a.cert"]).success();
    for format in ["text", "dot", "html"] {
        let shown = |language: &str| sandbox.sanzi(&["explain", "a.cert", "--format", format, "--lang", language]);
        shown("en").success().prints(&format!("Tic-tac-toe, from {position}"));
        shown("zh").success().prints(&format!("井字棋，从局面 {position} 起"));
    }
    sandbox.sanzi(&["explain", "a.cert", "-o", "puzzle.rules"]).success();
    let solved = sandbox.sanzi(&["solve", "puzzle.rules", "--position=XO./.X./... O 3 3"]).success();
    assert!(solved.stdout.starts_with("Tic-tac-toe, from XO./.X./... O 3 3: X wins"), "{solved:?}");
}

#[test]
fn rules_without_a_name_and_the_legend_of_a_plot_name_the_position_too() {
    let sandbox = Sandbox::default();
    sandbox.write("#1.rules", ROW);
    sandbox.sanzi(&["prove", "#1.rules", "--position=X.. O 1 2", "-o", "a.cert"]).success();
    sandbox.sanzi(&["explain", "a.cert"]).success().prints("_1, from X.. O 1 2");
    let plot = sandbox.sanzi(&["fairness", "achi", "--position=.../.X./... O 3 4", "--after=a1", "--plot=-"]);
    plot.success().prints("achi, from .../.X./... O 3 4, after a1");
}
