//! `sanzi prove --manifest`

use super::ROW;
use sanzi_tests::{Run, Sandbox, closed_pipe};

const BOTH: &str = "win.cert row.rules x-wins exact\nend.cert row.rules draw after a1\n";

fn with_manifest(manifest: &str) -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", ROW);
    sandbox.write("MANIFEST", manifest);
    sandbox
}

#[test]
fn each_entry_is_written_as_its_flags_would_write_it_and_relative_to_the_manifest() {
    let sandbox = with_manifest("");
    sandbox.write("proofs/MANIFEST", BOTH.replace("row.rules", "../row.rules"));
    let reports = sandbox.sanzi(&["prove", "--manifest", "proofs/MANIFEST", "--json"]).success().json_lines();
    assert_eq!(reports.iter().map(|report| &report["result"]).collect::<Vec<_>>(), ["x-wins", "draw"]);
    sandbox.check(&["--manifest", "proofs/MANIFEST"]).success();
    for (file, flag) in [("proofs/win.cert", "--exact"), ("proofs/end.cert", "--after=a1")] {
        sandbox.sanzi(&["prove", "row.rules", flag, "-o", "row.cert"]).success();
        assert_eq!(sandbox.read(file), sandbox.read("row.cert"), "{file}");
    }
}

#[test]
fn one_bad_entry_hides_no_other_and_a_false_one_keeps_its_file() {
    let bad = "nonsense\nfalse.cert row.rules o-wins\ngone.cert gone.rules draw\nodd.cert row.rules draw after z9\n";
    let sandbox = with_manifest(&format!("{bad}{BOTH}"));
    sandbox.write("false.cert", "earlier");
    let run = sandbox.sanzi(&["prove", "--manifest", "MANIFEST"]).failure(1, "MANIFEST: line 1: expected");
    let run = run.failure(1, "false.cert: the claim o-wins is false").failure(1, "gone.rules: cannot read the file");
    run.failure(1, "odd.cert: illegal move `z9`").failure(1, "4 of 6 not written");
    assert_eq!(sandbox.files(), ["MANIFEST", "end.cert", "false.cert", "row.rules", "win.cert"]);
    assert_eq!(sandbox.read("false.cert"), b"earlier");
}

#[test]
fn a_rules_file_in_a_manifest_is_never_a_built_in_game() {
    with_manifest("a.cert achi x-wins").sanzi(&["prove", "--manifest", "MANIFEST"]).failure(2, "achi: cannot read");
}

#[test]
fn an_empty_or_missing_manifest_is_no_success() {
    let sandbox = with_manifest("# nothing yet\n");
    sandbox.sanzi(&["prove", "--manifest", "MANIFEST"]).failure(2, "MANIFEST: the manifest lists no certificate");
    sandbox.sanzi(&["prove", "--manifest", "gone"]).failure(2, "gone: cannot read the file");
}

#[test]
fn a_manifest_takes_no_game_claim_or_file() {
    let sandbox = with_manifest(BOTH);
    for other in ["achi", "--after=a1", "--claim=draw", "--exact", "--output=x.cert"] {
        sandbox.sanzi(&["prove", "--manifest", "MANIFEST", other]).failure(2, "cannot be used with");
    }
    assert_eq!(sandbox.files(), ["MANIFEST", "row.rules"]);
}

#[test]
fn every_file_is_written_though_nobody_reads_the_report() {
    let sandbox = with_manifest(BOTH);
    Run::of(sandbox.command("sanzi", &["prove", "--manifest", "MANIFEST"]).stdout(closed_pipe())).is(0, "", "");
    sandbox.check(&["--manifest", "MANIFEST"]).success();
}

#[test]
fn neither_the_manifest_nor_any_rules_file_is_replaced() {
    let manifest = "other.rules row.rules x-wins\nMANIFEST row.rules x-wins\n";
    let sandbox = with_manifest(manifest);
    sandbox.write("other.rules", ROW);
    let run = sandbox.sanzi(&["prove", "--manifest", "MANIFEST"]);
    run.failure(2, "other.rules: it is a rules file").failure(2, "MANIFEST: it is the file that the command reads");
    sandbox.sanzi(&["prove", "achi", "-o", "other.rules"]).failure(2, "it is a rules file");
    assert_eq!((sandbox.read("MANIFEST"), sandbox.read("other.rules")), (manifest.into(), ROW.into()));
}
