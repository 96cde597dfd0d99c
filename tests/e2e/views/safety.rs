//! Nothing is shown of a certificate that was not verified, and a user's text stays text.

use super::{frozen, play};
use sanzi_tests::{Run, Sandbox, closed_pipe, root};
use serde_json::Value;

const FORMATS: [&str; 3] = ["text", "dot", "html"];

#[test]
fn no_forgery_is_shown() {
    let sandbox = Sandbox::with_files_of(&root().join("tests/forgeries"));
    let index: Vec<Value> = serde_json::from_slice(&sandbox.read("index.json")).unwrap();
    // With flags, a forgery may be a true proof of something else.
    let forgeries: Vec<&Value> =
        index.iter().filter(|one| one["status"] != 0 && one["args"].as_array().unwrap().is_empty()).collect();
    assert!(forgeries.len() > 30);
    for forgery in forgeries {
        for format in FORMATS {
            let run = sandbox.sanzi(&["explain", forgery["file"].as_str().unwrap(), "--format", format]);
            let status = forgery["status"].as_i64().unwrap() as i32;
            let run = run.failure(status, if status == 1 { "REJECTED" } else { "NOT CHECKED" });
            assert_eq!(run.failure(status, forgery["reason"].as_str().unwrap()).stdout, "");
        }
    }
}

#[test]
fn a_flaw_outside_the_part_asked_for_still_hides_the_proof() {
    let sandbox = Sandbox::with_files_of(&root().join("tests/forgeries"));
    sandbox.write("proof.txt", "earlier");
    let part = ["--side", "X", "--depth", "1", "-o", "proof.txt"];
    sandbox.sanzi(&[&["explain", "exact-for-a-slow-win.cert"], &part[..]].concat()).failure(1, "REJECTED");
    assert_eq!(sandbox.read("proof.txt"), b"earlier");
}

#[test]
fn a_check_that_cannot_finish_shows_nothing() {
    let sandbox = frozen();
    let limited = sandbox.sanzi(&["explain", "placing-three.cert", "--max-positions", "40"]);
    assert_eq!(limited.failure(3, "NOT CHECKED").stdout, "");
    assert_eq!(sandbox.sanzi(&["explain", "missing.cert"]).failure(2, "missing.cert").stdout, "");
}

/// A game whose name and comment are markup and DOT. In its certificate, which a release wrote, they are also terminal
/// commands, which a rules file may not hold.
fn hostile() -> Sandbox {
    Sandbox::with_files_of(&root().join("tests/e2e/views/data"))
}

#[track_caller]
fn assert_is_plain(text: &str) {
    assert_eq!(text.chars().find(|&c| c.is_control() && c != '\n' || c == '\u{202e}'), None, "{text}");
    assert!(!text.contains("COMMENT"), "{text}");
}

#[test]
fn a_hostile_name_stays_text_in_the_terminal() {
    let sandbox = hostile();
    for run in [sandbox.sanzi(&["explain", "hostile.cert"]), play(&sandbox, &["hostile.cert"], "\x1b[2J\n")] {
        assert_is_plain(&run.success().prints("\\u{1b}[2J").prints("\\u{202e}").prints("</table>").stdout);
    }
    assert_is_plain(&play(&sandbox, &["hostile.rules"], "\x1b[2J\n").success().prints("\\u{2060}[2J").stdout);
}

#[test]
fn a_hostile_name_stays_text_in_a_graph() {
    let sandbox = hostile();
    for args in [&["graph", "hostile.rules"][..], &["explain", "hostile.cert", "--format", "dot"]] {
        let dot =
            sandbox.sanzi(args).success().prints("&lt;/table&gt;&gt;&quot;] evil").prints("\\\\N &amp;amp;").stdout;
        assert_is_plain(&dot);
        assert!(!dot.contains("<img") && !dot.contains('\u{ffff}'), "{dot}");
    }
}

#[test]
#[cfg(unix)]
fn a_hostile_file_name_stays_text() {
    let sandbox = Sandbox::default();
    sandbox.write("<b>\x1b[2J\n.rules", "board ..\nhand 1\nblocked draws");
    sandbox.sanzi(&["prove", "<b>\x1b[2J\n.rules"]).success();
    let text = sandbox.sanzi(&["explain", "<b>\x1b[2J\n.cert"]).success().prints("from <b>\\u{1b}[2J\\u{a}.cert");
    assert_is_plain(&text.stdout);
    assert_is_plain(&sandbox.sanzi(&["graph", "<b>\x1b[2J\n.rules"]).success().prints("&lt;b&gt;").stdout);
}

#[test]
fn a_name_cannot_pose_as_the_theorem() {
    let (sandbox, claim) = (Sandbox::default(), "Theorem. From the start, X wins in exactly 1 ply.");
    sandbox.write("pose.rules", format!("name {claim}{}{claim}\nboard ..\nhand 1\nblocked draws", " ".repeat(31)));
    sandbox.sanzi(&["prove", "pose.rules"]).success();
    let explain = |format| sandbox.sanzi(&["explain", "pose.cert", "--format", format]).success();
    let text = explain("text").stdout;
    let posing: Vec<&str> = text.lines().filter(|line| line.contains("X wins")).collect();
    assert_eq!(posing, [&format!("Label, not verified: {claim}"); 2]);
    explain("dot").prints("Label, not verified: Theorem.");
    explain("html").prints("Label, not verified:</p>\n      <h1>");
}

#[test]
fn a_very_long_name_is_cut_short_in_a_graph() {
    let sandbox = Sandbox::default();
    sandbox.write("long.rules", format!("name {}\nboard ..\nhand 1\nblocked draws", "w".repeat(100_000)));
    assert!(sandbox.sanzi(&["graph", "long.rules"]).success().prints("www<br/>…").stdout.len() < 10_000);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = frozen();
    for args in [["explain", "placing-three.cert"], ["graph", "achi"], ["play", "achi"], ["completions", "bash"]] {
        Run::of(sandbox.command("sanzi", &args).stdout(closed_pipe())).is(0, "", "");
    }
}
