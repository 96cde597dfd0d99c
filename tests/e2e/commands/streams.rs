//! Outputs that go to standard output or another descriptor, and errors as JSON.

use super::ROW;
use sanzi_tests::{Run, Sandbox, closed_pipe};
use serde_json::{Value, json};

fn proved() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", ROW);
    sandbox.sanzi(&["prove", "row.rules"]).success();
    sandbox
}

#[test]
fn a_dash_is_standard_output_and_the_report_goes_to_standard_error() {
    for (command, report) in [
        (&["prove", "row.rules", "-o"][..], "wrote to standard output"),
        (&["prove", "row.rules", "--json", "-o"], "\"file\":\"-\""),
        (&["explain", "row.cert", "-o"], ""),
        (&["graph", "row.rules", "-o"], ""),
        (&["fairness", "row.rules", "--plot"], "Odds at slip"),
    ] {
        let sandbox = proved();
        let output = sandbox.command("sanzi", &[command, &["-"]].concat()).output().unwrap();
        assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains(report), "{output:?}");
        assert_eq!(sandbox.files(), ["row.cert", "row.rules"]);
        sandbox.sanzi(&[command, &["file"]].concat()).success();
        assert_eq!(output.stdout, sandbox.read("file"), "{command:?}");
    }
}

#[test]
fn a_failure_leaves_standard_output_empty_for_the_file() {
    let sandbox = proved();
    assert_eq!(sandbox.sanzi(&["prove", "row.rules", "--claim=draw", "-o", "-"]).failure(1, "Best play").stdout, "");
    let run = sandbox.sanzi(&["prove", "gone", "--json", "-o", "-"]).failure(2, "gone");
    assert_eq!((run.stdout.as_str(), &serde_json::from_str::<Value>(&run.stderr).unwrap()["status"]), ("", &json!(2)));
    sandbox.sanzi(&["fairness", "achi", "--suggest", "-o", "-"]).failure(2, "-o takes a folder");
    Run::of(sandbox.command("sanzi", &["prove", "row.rules", "-o", "-"]).stdout(closed_pipe()))
        .failure(2, "cannot write");
    assert_eq!(sandbox.files(), ["row.cert", "row.rules"]);
}

#[test]
#[cfg(unix)]
fn an_output_that_is_closed_is_no_success_but_dev_null_is() {
    let sandbox = proved();
    for args in [&["prove", "row.rules", "-o", "-"][..], &["solve", "row.rules"], &["expand", "row.cert"]] {
        for closed in ["exec >&-", "exec 1</dev/null"] {
            sandbox.limited(closed, "sanzi", args).failure(2, "it is not open for writing");
        }
        sandbox.limited("exec 1<>/dev/null", "sanzi", args).success();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_log_that_was_opened_to_append_keeps_its_lines_and_gets_the_output_alone() {
    let sandbox = proved();
    for (descriptor, path) in
        [(1, "/dev/stdout"), (1, "/dev/fd/1"), (1, "/proc/self/fd/1"), (2, "/dev/stderr"), (3, "/dev/fd/3")]
    {
        sandbox.write("log", "earlier\n");
        sandbox.limited(&format!("exec {descriptor}>>log"), "sanzi", &["prove", "row.rules", "-o", path]).success();
        assert_eq!(sandbox.read("log"), [b"earlier\n".into(), sandbox.read("row.cert")].concat(), "{path}");
    }
}

#[test]
fn with_json_an_error_is_an_object_too() {
    let sandbox = proved();
    sandbox.write("typo.rules", "baord ...");
    for (args, status, cause) in [
        (&["solve", "typo.rules"][..], 2, "typo.rules: line 1: unknown directive"),
        (&["solve", "achi", "--after=z9"], 2, "illegal move `z9`"),
        (&["solve", "achi", "--afer=b2"], 2, "unexpected argument '--afer'"),
        (&["solve"], 2, "required arguments were not provided: <GAME>"),
        (&["prove", "achi", "-o", "row.rules"], 2, "it is a rules file"),
        (&["prove", "achi", "--claim=draw"], 1, "the claim draw is false"),
        (&["prove", "--manifest=gone"], 2, "gone: cannot read"),
        (&["games", "chess"], 2, "no built-in game"),
        (&["fairness", "mnk-4-3-3", "--memory=1MB"], 3, "too large for the odds"),
    ] {
        let object = sandbox.sanzi(&[args, &["--json"]].concat()).failure(status, "").json();
        assert!(object["status"] == status && object["error"].as_str().unwrap().contains(cause), "{object}");
    }
}

#[test]
fn with_json_each_line_of_a_manifest_gets_one_object() {
    let sandbox = proved();
    sandbox.write("MANIFEST", "nonsense\na.cert row.rules draw\nb.cert gone.rules draw\nc.cert row.rules x-wins\n");
    let objects = sandbox.sanzi(&["prove", "--manifest=MANIFEST", "--json"]).failure(1, "3 of 4").json_lines();
    let fields = objects.iter().map(|object| json!([object["status"], object["certificate"], object["file"]]));
    let expected = json!([[2, null, null], [1, "a.cert", null], [2, "b.cert", null], [null, null, "c.cert"]]);
    assert_eq!(fields.collect::<Value>(), expected);
}

#[test]
fn an_escape_sequence_in_an_argument_stays_text() {
    const HOSTILE: &str = "\x1b[2J\n\u{202e}";
    let flag = format!("--{HOSTILE}");
    for args in [
        &[HOSTILE][..],
        &["solve", &flag],
        &["solve", "achi", HOSTILE],
        &["solve", "achi", "--threads", HOSTILE],
        &["prove", "achi", "--claim", HOSTILE],
        &["games", HOSTILE],
        &["solve", "achi", "--position", HOSTILE],
    ] {
        // As on a terminal, where clap strips nothing.
        let run = Run::of(Sandbox::default().command("sanzi", args).env("CLICOLOR_FORCE", "1"));
        let stderr = run.failure(2, "\\u{1b}[2J\\u{a}\\u{202e}").stderr;
        assert!(!stderr.contains("\x1b[2J") && !stderr.contains('\u{202e}'), "{stderr:?}");
    }
}
