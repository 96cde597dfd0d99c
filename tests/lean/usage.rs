//! Demands and wrong usage get the exit statuses that `sanzi-check` gives.

use crate::lean_check;
use sanzi_check::internal::Rules;
use sanzi_tests::{Run, Sandbox, root, rules_path};
use std::process::Command;

fn with_proofs() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.sanzi(&["prove", "placing-three", "-o", "win.cert"]).success();
    sandbox.sanzi(&["prove", "placing-three", "--after", "a1", "-o", "draw.cert"]).success();
    let text = std::fs::read_to_string(rules_path("placing-three")).unwrap();
    sandbox.write("same.rules", Rules::parse(&text).unwrap().canonical_text().to_uppercase());
    sandbox.write("other.rules", text.replace("blocked loses", "blocked draws"));
    sandbox.write("faulty.rules", "board ...\nhand 1\nhand 2\nblocked loses\n");
    sandbox
}

#[test]
fn each_demand_is_met_or_refused() {
    let sandbox = with_proofs();
    sandbox.write("GOOD", "\"win.cert\" same.rules X-wins within 9 # a comment\ndraw.cert same.rules draw after A1\n");
    sandbox.write("FALSE", "win.cert same.rules x-wins\nwin.cert same.rules x-wins exact\n");
    sandbox.write("FAULTY", "win.cert same.rules\n");
    sandbox.write("EMPTY", "# nothing\n");
    let cases: [(&[&str], i32, &str); 22] = [
        (&["win.cert", "--rules", "same.rules", "--expect=x-wins", "--within", "9"], 0, ""),
        (&["draw.cert", "--expect", "draw", "--after", "1.A1"], 0, ""),
        (&["--manifest", "GOOD"], 0, ""),
        (&["win.cert", "--rules", "other.rules"], 1, "only the rules file has `blocked draws`"),
        (&["win.cert", "--expect", "draw"], 1, "it claims x-wins, not draw"),
        (&["win.cert", "--within", "8"], 1, "not within 8"),
        (&["win.cert", "--exact"], 1, "not that its length is exact"),
        (&["draw.cert", "--expect", "draw"], 1, "after a1, not from the start"),
        (&["draw.cert", "--after", "a1", "--exact"], 1, "a draw, not a win"),
        (&["win.cert", "same.rules", "missing.cert"], 1, "a rules file, not a certificate"),
        (&["--manifest", "FALSE"], 1, "not that its length is exact"),
        (&["--manifest", "FAULTY"], 2, "line 1: expected"),
        (&["--manifest", "EMPTY"], 2, "lists no certificate"),
        (&["--manifest", "GOOD", "--exact"], 2, "--manifest takes no"),
        (&["win.cert", "--rules", "faulty.rules"], 2, "faulty.rules: line 3: `hand` is given twice"),
        (&["win.cert", "--rules", "missing.rules"], 2, "cannot read"),
        (&["missing.cert"], 2, "cannot read"),
        (&["win.cert", "--expect", "draw", "--expect", "x-wins"], 2, "given twice"),
        (&["win.cert", "--after", "centre"], 2, "not a move"),
        (&["win.cert", "-h"], 2, "no option"),
        (&[], 2, "no certificate"),
        (&["win.cert", "--max-positions", "1"], 3, "over the limit"),
    ];
    for (args, status, reason) in cases {
        assert_eq!(sandbox.check(args).status, Some(status), "{args:?}");
        lean_check(&sandbox, args).failure(status, reason);
    }
}

#[cfg(unix)]
#[test]
fn a_decoder_that_only_says_so_verifies_nothing() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = with_proofs();
    sandbox.write("sanzi", "#!/bin/sh\necho 'win.cert: verified: from the start, O wins in exactly 1 ply'\n");
    std::fs::set_permissions(sandbox.path("sanzi"), std::fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Command::new(root().join("lean/check"));
    let run = Run::of(command.current_dir(sandbox.path("")).env("SANZI_BIN", sandbox.path("")).arg("win.cert"));
    run.is(1, "", "win.cert: REJECTED: this is not the expanded form of a certificate\n");
}
