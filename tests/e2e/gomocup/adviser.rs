//! `prove --adviser`, with small advisers in the shell's language.

use sanzi_tests::{Run, Sandbox};

/// X's win is hard enough at first sight to be asked about, and is soon proved.
const OPENING: &str = "h8 h9 g9 i7 f8 e8";

/// The adviser writes down all that it is told, and does this for each board.
fn prove_with(sandbox: &Sandbox, for_a_board: &str, more: &[&str]) -> Run {
    let script = format!(
        "while read -r line; do\n echo \"$line\" >>told\n case $line in\n START*) echo OK ;;\n DONE) {for_a_board} ;;\n esac\ndone\n"
    );
    sandbox.write("my adviser", script);
    let flags =
        ["prove", "gomoku-standard", "--after", OPENING, "--claim=x-wins", "-o=a.cert", "--adviser", "sh 'my adviser'"];
    sandbox.sanzi(&[&flags, more].concat())
}

#[test]
fn an_adviser_is_told_the_game_and_is_not_believed() {
    let sandbox = Sandbox::default();
    let in_a_corner = "if [ -e asked ]; then exit; else touch asked; printf 'MESSAGE 7,7\\r\\n14, 14\\r\\n'; fi";
    let run = prove_with(&sandbox, in_a_corner, &["--time=10m", "--threads=1"]).success();
    let told = String::from_utf8(sandbox.read("told")).unwrap();
    assert!(told.starts_with("START 15\nINFO rule 1\n") && !run.stderr.contains("names"), "{told}{}", run.stderr);
    assert!(told.contains("\nBOARD\n6,6,1\n7,6,2\n7,7,1\n4,7,2\n5,7,1\n8,8,2\nDONE\n"), "{told}");
    sandbox.check(&["a.cert", "--expect=x-wins", "--after", OPENING]).success();
}

#[test]
fn a_failing_adviser_is_named_and_the_proof_goes_on() {
    for (for_a_board, fault) in [
        ("exit 3", "has ended without an answer"),
        ("yes MESSAGE", "writes on and on without an answer"),
        ("cat /dev/zero", "writes on and on without an answer"),
        ("echo 7,7", "names 7,7, but h8 is taken"),
        ("echo 15,-1", "names 15,-1, which is off the board"),
        ("printf 'ERROR \\033[2J\\n'", "says `ERROR \\u{1b}[2J`"),
    ] {
        let run = prove_with(&Sandbox::default(), for_a_board, &["--time=10m"]).success();
        assert!(
            run.stderr.contains(&format!("the adviser {fault}, so the search goes on without it")),
            "{}",
            run.stderr
        );
    }
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn a_silent_adviser_is_given_up() {
    let run = prove_with(&Sandbox::default(), "true", &["--time=10m"]).success();
    assert!(run.stderr.contains("the adviser has not answered in"), "{}", run.stderr);
}

#[test]
fn the_time_limit_holds_while_an_adviser_is_silent() {
    let run = prove_with(&Sandbox::default(), "true", &["--time=300ms"]).failure(3, "300ms");
    assert!(!run.stderr.contains("adviser"), "{}", run.stderr);
}

#[test]
fn a_wrong_adviser_is_refused_before_any_work() {
    let sandbox = Sandbox::default();
    for (game, command, cause) in [
        ("gomoku", "./absent", "the adviser `./absent` does not start"),
        ("gomoku", "true; touch ran", "does not start"),
        ("gomoku", "true", "has ended without an answer"),
        ("gomoku", "sh 'open", "with any quotes closed"),
        ("gomoku", "", "takes a program"),
        ("connect-four", "cat", "only placing games on a rectangular board"),
    ] {
        sandbox.sanzi(&["prove", game, "--adviser", command]).failure(2, cause);
    }
    assert_eq!(sandbox.files(), [""; 0]);
}
