//! Several questions in one run: `solve --batch`, and several games for `solve` and `prove`.

use super::ROW;
use sanzi_tests::{Run, Sandbox, utf16};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

fn batch(input: &[u8], args: &[&str]) -> Run {
    let sandbox = Sandbox::default();
    sandbox.write("input", input);
    let input = std::fs::File::open(sandbox.path("input")).unwrap();
    Run::of(sandbox.command("sanzi", &[&["solve", "--batch"], args].concat()).stdin(input))
}

fn fields(run: &Run, names: [&str; 2]) -> Value {
    run.json_lines().iter().map(|object| json!(names.map(|name| &object[name]))).collect()
}

#[test]
fn each_line_gets_what_it_would_get_alone_however_the_file_is_saved() {
    let lines = ["b2 a1", "", "B2, b3", "a1 b2 b1 c1 a3", "b1"];
    let alone = |moves| Sandbox::default().sanzi(&["solve", "placing-three", "--json", "--after", moves]).stdout;
    let (text, answers) = (lines.join("\n") + "\n", lines.map(alone).concat());
    for saved in [text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{feff}{}", text.trim_end())] {
        batch(saved.as_bytes(), &["placing-three"]).is(0, &answers, "");
    }
    batch(&utf16(&format!("\u{feff}{text}"), u16::to_le_bytes), &["placing-three"]).is(0, &answers, "");
}

#[test]
fn a_faulty_line_gets_its_error_and_the_rest_their_answers() {
    let run = batch(b"4\n9\n1\n\xe9\n", &["connect-four", "--after=22334", "--ask=plies"]).failure(2, "line 2: ");
    assert_eq!(fields(&run, ["plies", "status"]), json!([[1, null], [null, 2], [1, null], [null, 2]]));
    batch(b"", &["achi", "dao"]).failure(2, "one game");
    batch(&[b'1'; 300_000], &["connect-four"]).failure(2, "over the limit");
}

#[test]
fn a_line_is_answered_before_the_next_is_written() {
    let sandbox = Sandbox::default();
    let mut command = sandbox.command("sanzi", &["solve", "connect-four-4x4", "--batch", "--first-column=0"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (columns, best) in [("010101", "a4"), ("121212", "b4")] {
        writeln!(input, "{columns}").unwrap();
        let answer: Value = serde_json::from_str(&output.next().unwrap().unwrap()).unwrap();
        assert_eq!((&answer["plies"], &answer["best"]), (&json!(1), &json!([best])));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn several_games_are_named_and_go_on_after_a_failure() {
    let sandbox = Sandbox::default();
    for command in ["solve", "prove"] {
        let run = sandbox
            .sanzi(&[command, "mnk-3-3-3", "mnk-3-3-4", "mnk-4-3-3", "--json"])
            .failure(2, "sanzi: mnk-3-3-4: there is no line of 4");
        let table = json!([["mnk-3-3-3", "draw"], ["mnk-3-3-4", null], ["mnk-4-3-3", "x-wins"]]);
        assert_eq!(fields(&run, ["game", "result"]), table);
        assert_eq!(sandbox.sanzi(&[command, "mnk-3-3-3", "--json"]).success().json().get("game"), None);
    }
    sandbox.check(&["mnk-4-3-3.cert", "--expect=x-wins"]).success();
    let run = sandbox.sanzi(&["prove", "mnk-3-3-3", "mnk-4-3-3", "--claim=x-wins", "--json"]);
    assert_eq!(
        fields(&run.failure(1, "mnk-3-3-3: the claim"), ["result", "status"]),
        json!([["draw", 1], ["x-wins", null]])
    );
    sandbox.sanzi(&["solve", "achi", "hexapawn"]).success().prints("Achi: X wins").prints("\n\nHexapawn: O wins");
}

#[test]
fn no_game_of_several_replaces_the_certificate_of_another() {
    let sandbox = Sandbox::default();
    sandbox.write("a/row.rules", ROW);
    sandbox.write("b/row.rules", ROW.replace("line X 2", "line X 3"));
    sandbox.sanzi(&["prove", "a/row.rules", "b/row.rules", "-o", "both.cert"]).failure(2, "-o names one file");
    sandbox.sanzi(&["prove", "a/row.rules", "b/row.rules"]).failure(2, "b/row.rules: its certificate would replace");
    sandbox.check(&["row.cert", "--rules", "a/row.rules"]).success();
}
