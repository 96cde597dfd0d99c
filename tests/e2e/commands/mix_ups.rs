//! One kind of file given for another, and the way from a certificate back to its rules.

use super::ROW;
use sanzi_tests::Sandbox;

#[test]
fn a_certificate_given_as_rules_is_recognised_and_its_rules_can_be_had() {
    let sandbox = Sandbox::default();
    sandbox.sanzi(&["prove", "placing-three", "-o", "a.cert"]).success();
    let message = "sanzi: a.cert: this is a certificate, not a rules file; \
                   `sanzi explain a.cert --format rules` prints the rules in it\n";
    for command in ["solve", "prove", "graph", "fairness", "tables"] {
        sandbox.sanzi(&[command, "a.cert"]).is(2, "", message);
    }
    let printed = sandbox.sanzi(&["explain", "a.cert", "--format", "rules"]).success().stdout;
    sandbox.sanzi(&["explain", "a.cert", "-o", "mine.rules"]).success();
    assert_eq!(sandbox.read("mine.rules"), printed.as_bytes());
    sandbox.check(&["a.cert", "--rules", "mine.rules"]).success();
    sandbox.sanzi(&["solve", "mine.rules"]).success().prints("Placing three: X wins in 9 plies");
}

#[test]
fn a_game_given_as_a_certificate_is_recognised() {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", ROW);
    for command in ["explain", "expand"] {
        let run = sandbox.sanzi(&[command, "achi"]);
        run.failure(2, "this is a built-in game, not a certificate; `sanzi prove achi` writes achi.cert");
        let run = sandbox.sanzi(&[command, "row.rules"]);
        run.failure(1, "this is a rules file, not a certificate; `sanzi prove row.rules` writes row.cert");
    }
}
