//! What the checker prints, to the letter, and what it does when nobody can read it.

use crate::fixtures::{SLIDING_CERT, sandbox};
use sanzi_check::internal::printable;
use sanzi_check::{Claim, DEFAULT_MAX_POSITIONS, verify};
use sanzi_tests::{Run, closed_pipe};
use serde_json::json;

// Both are as `sha256sum` gives them.
const EVERY_FINGERPRINT: &str = "b75cfeb6f7cd712efbf58d0b706f1de5f5e3e7de9031a0e3673ebe81dfab2ed5";
const EVERY_SHA256: &str = "e48cea78990f1756efdc5725ad879d857bfe0566b8a3a21ee5a42a0f0e7df017";

#[test]
fn the_plain_output_is_the_theorem_with_its_rules_and_without_name_or_comment() {
    let theorem = format!(
        "\
every.cert: verified: from the start, X wins in at most 1 ply

The rules, under which endless play is a draw:

  board . - . O  # 2
  board X . . .  # 1
  #     a b c d
  hand X 1          # pieces to place
  hand O 0          # pieces to place
  turn X            # moves first
  slide a1-b1 b1-c1 c1-d1 c2-d2
  slide O a1-a2 c1-c2 d1-d2
  line 2 b1-c1 c1-d1 c2-d2
  line X 2 a1-b1
  on-line captures  # a side that completes a line takes a piece; those in a line are safe, unless all are
  blocked passes    # a side that has no legal move
  first-slide O     # moves once the last piece is placed
  only 1 b1 c1
  lose-below 1      # a side with fewer pieces, board and hand together, has lost
  fly-at 1          # a side with an empty hand and no more pieces than this moves to any empty point

Choices:            1
Rules fingerprint:  {EVERY_FINGERPRINT}
SHA-256 of file:    {EVERY_SHA256}
"
    );
    sandbox().check(&["every.cert"]).is(0, &theorem, "");
}

#[test]
fn the_printed_rules_are_a_rules_file_of_the_same_game() {
    let sandbox = sandbox();
    for file in ["every.cert", "sliding.cert"] {
        let printed = sandbox.check(&[file]).success().stdout;
        sandbox.write("printed.rules", printed.split("\n\n").nth(2).unwrap());
        sandbox.check(&[file, "--rules", "printed.rules"]).success();
    }
}

#[test]
fn the_json_of_a_theorem_is_one_line() {
    let rules = "board . - . O\\nboard X . . .\\nhand X 1\\nhand O 0\\nturn X\\nslide a1-b1 b1-c1 c1-d1 c2-d2\\n\
        slide O a1-a2 c1-c2 d1-d2\\nline 2 b1-c1 c1-d1 c2-d2\\nline X 2 a1-b1\\non-line captures\\nblocked passes\\n\
        first-slide O\\nonly 1 b1 c1\\nlose-below 1\\nfly-at 1\\n";
    let line = format!(
        "{{\"file\": \"every.cert\", \"verified\": true, \"result\": \"x-wins\", \"plies\": 1, \"exact\": false, \
        \"after\": [], \"choices\": 1, \"format\": 1, \"positions\": 0, \"rules\": \"{rules}\", \
        \"rules_sha256\": \"{EVERY_FINGERPRINT}\", \
        \"sha256\": \"{EVERY_SHA256}\"}}\n"
    );
    sandbox().check(&["every.cert", "--json"]).is(0, &line, "");
}

#[test]
fn the_json_states_each_kind_of_claim() {
    let lines = sandbox().check(&["--json", "sliding.cert", "edge.cert", "corner.cert"]).success().json_lines();
    let stated: Vec<_> =
        lines.iter().map(|l| json!([l["result"], l["plies"], l["exact"], l["after"], l["choices"]])).collect();
    assert_eq!(stated[0], json!(["x-wins", 9, true, [], 35]));
    assert_eq!(stated[1], json!(["o-wins", 6, false, ["b1", "b2"], 24]));
    assert_eq!(stated[2], json!(["draw", null, false, ["a1"], 136]));
    assert_eq!(lines[1]["rules_sha256"], lines[2]["rules_sha256"]);
}

#[test]
fn the_json_of_a_failure_goes_to_standard_output() {
    let line = r#"{"file": "sliding.cert", "verified": false, "reason": "it proves x-wins, not draw", "status": 1}"#;
    sandbox().check(&["sliding.cert", "--expect", "draw", "--json"]).is(1, &format!("{line}\n"), "");
}

#[test]
fn the_library_states_the_same_theorem() {
    let theorem = verify(SLIDING_CERT, DEFAULT_MAX_POSITIONS).unwrap();
    assert_eq!((theorem.claim(), theorem.plies(), theorem.is_exact()), (Claim::XWins, Some(9), true));
    assert_eq!((theorem.opening().len(), theorem.choices()), (0, 35));
    assert!(theorem.rules_text().starts_with("board O O O\n"));
}

#[test]
fn what_could_move_the_cursor_or_turn_the_writing_is_escaped() {
    for code in [0, 7, 9, 10, 13, 0x1b, 0x7f, 0x9b, 0x61c, 0x200b, 0x200f, 0x2028, 0x202e, 0x2060, 0x206f, 0xfeff] {
        assert_eq!(printable(&format!("a{}b", char::from_u32(code).unwrap())), format!("a\\u{{{code:x}}}b"));
    }
    let harmless = "Mühle 三子 ~\\\"\u{a0}\u{200a}\u{2010}\u{2027}\u{202f}\u{205f}\u{2070}";
    assert_eq!(printable(harmless), harmless);
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let (sandbox, name) = (sandbox(), "a\x1b[2J\n\"\\ ~\x7f三🎲\u{202e}");
    let shown = "a\\u{1b}[2J\\u{a}\"\\ ~\\u{7f}三🎲\\u{202e}";
    sandbox.check(&[name]).failure(2, &format!("{shown}: NOT CHECKED"));
    sandbox.write(name, SLIDING_CERT);
    sandbox.check(&[name]).success().prints(&format!("{shown}: verified"));
    let run = sandbox.check(&[name, "--json"]).success();
    assert_eq!(run.json()["file"], name);
    run.prints(r#""a\u001b[2J\n\u0022\u005c ~\u007f\u4e09\ud83c\udfb2\u202e""#);
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_unicode_is_no_panic() {
    use std::os::unix::ffi::OsStrExt;
    let (sandbox, odd) = (sandbox(), std::ffi::OsStr::from_bytes(b"\xff"));
    Run::of(sandbox.command("sanzi-check", &[]).arg(odd)).failure(2, "\u{fffd}: NOT CHECKED");
    Run::of(sandbox.command("sanzi-check", &["sliding.cert", "--after"]).arg(odd)).failure(2, "invalid unicode");
}

#[test]
fn a_closed_pipe_changes_no_verdict() {
    let sandbox = sandbox();
    let into_closed_pipe = |args: &[&str]| Run::of(sandbox.command("sanzi-check", args).stdout(closed_pipe()));
    into_closed_pipe(&["sliding.cert"]).is(0, "", "");
    into_closed_pipe(&["--help"]).is(0, "", "");
    into_closed_pipe(&["sliding.cert", "sliding.rules", "--json"]).is(1, "", "1 of 2 not verified\n");
    Run::of(sandbox.command("sanzi-check", &["sliding.rules"]).stderr(closed_pipe())).is(1, "", "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_result_that_cannot_be_written_is_no_success() {
    let sandbox = sandbox();
    let onto_full_disk = |args: &[&str]| Run::of(sandbox.command("sanzi-check", args).stdout(sanzi_tests::full_disk()));
    for args in [&["sliding.cert"][..], &["sliding.cert", "--json"], &["--version"]] {
        onto_full_disk(args).failure(2, "sanzi-check: cannot write the result: No space left on device");
    }
    onto_full_disk(&["sliding.rules", "--json"]).failure(1, "cannot write the result");
}

/// Rust puts `/dev/null`, open both ways, in the place of a closed output. Python's `DEVNULL` is just the same.
#[cfg(unix)]
#[test]
fn a_closed_output_is_no_success_but_dev_null_is() {
    let after = |redirection: &str| sandbox().limited(redirection, "sanzi-check", &["sliding.cert"]);
    after("exec >&-").failure(2, "sanzi-check: cannot write the result: Bad file descriptor");
    after("exec 1<>/dev/null").is(0, "", "");
}

#[test]
fn progress_shows_after_half_a_second_then_as_seldom_and_is_cleared() {
    let shown = std::cell::RefCell::new(Vec::new());
    let new_line = || sanzi_check::internal::ProgressLine::new(|text| shown.borrow_mut().push(text.to_string()));
    let at = std::time::Duration::from_millis;
    new_line().update(1, 100, at(400));
    let line = new_line();
    line.update(25, 100, at(2000));
    line.update(26, 100, at(2100));
    drop(line);
    assert_eq!(*shown.borrow(), ["Checking: 25%, about 6 s left", ""]);
}
