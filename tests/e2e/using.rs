//! `--using`: answers that come from certificates.

use sanzi_tests::{Run, Sandbox, root};
use serde_json::{Value, json};
use std::io::Write;

fn published(name: &str) -> String {
    root().join(format!("certs/{name}.cert")).display().to_string()
}

fn using(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| format!("--using={}", published(name))).collect()
}

fn with<'a>(args: &[&'a str], more: &'a [String]) -> Vec<&'a str> {
    args.iter().copied().chain(more.iter().map(String::as_str)).collect()
}

#[test]
fn a_proof_in_parts_is_joined_and_a_part_is_cut_out() {
    // In so little memory neither tables nor a search could prove these.
    let (sandbox, parts) = (Sandbox::default(), using(&["teeko-advanced-after-c3"]));
    sandbox.sanzi(&["prove", "teeko-advanced", "--memory=8MB"]).failure(3, "memory");
    sandbox.sanzi(&with(&["prove", "teeko-advanced", "--memory=8MB"], &parts)).success();
    sandbox.check(&["teeko-advanced.cert", "--expect", "x-wins", "--within", "13"]).success();
    let whole = using(&["teeko-advanced-exact"]);
    sandbox
        .sanzi(&with(&["prove", "teeko-advanced", "--memory=8MB", "--after=c3 e4", "-o", "part.cert"], &whole))
        .success();
    sandbox.check(&["part.cert", "--expect", "x-wins", "--after", "c3 e4"]).success();
    let refuted = sandbox.sanzi(&with(&["prove", "teeko-advanced", "--memory=8MB", "--claim=draw"], &parts));
    refuted.failure(1, "the claim draw is false (X wins in at most 13 plies)");
}

#[test]
fn what_the_certificates_do_not_show_is_proved_without_them() {
    let (sandbox, part) = (Sandbox::default(), using(&["placing-three-after-b2"]));
    let run = sandbox.sanzi(&with(&["prove", "placing-three", "--after=a1", "-o", "a1.cert"], &part)).success();
    assert!(run.stderr.contains("proved without them"), "{}", run.stderr);
    sandbox.check(&["a1.cert", "--expect", "draw", "--after", "a1"]).success();
}

#[test]
fn only_a_true_proof_of_the_same_game_is_used_and_it_is_never_replaced() {
    let (sandbox, mut bytes) = (Sandbox::default(), std::fs::read(published("placing-three")).unwrap());
    sandbox.write("placing-three.cert", &bytes);
    sandbox.sanzi(&["prove", "placing-three", "--using", "placing-three.cert"]).failure(2, "the command reads");
    *bytes.last_mut().unwrap() ^= 1;
    sandbox.write("damaged.cert", bytes);
    for command in ["prove", "solve", "review", "play"] {
        let run = |file: &str| sandbox.sanzi(&[command, "placing-three-swap", "--after=b2", "--using", file]);
        run("placing-three.cert").failure(2, "cannot use placing-three.cert: it is about another game");
        run("damaged.cert").failure(1, "damaged.cert: REJECTED");
        run("missing.cert").failure(2, "missing.cert");
    }
}

/// In so little memory there are no large tables, and no search.
fn solve(args: &[&str], certificates: &[&str]) -> Run {
    Sandbox::default().sanzi(&with(&[&["solve", "--json", "--memory=1MB"], args].concat(), &using(certificates)))
}

fn result(game: &str, after: &str, certificate: &str) -> Value {
    solve(&[game, "--after", after, "--ask=result"], &[certificate]).json()
}

#[test]
fn a_proof_answers_for_its_images_and_gives_only_a_bound_unless_it_is_exact() {
    let [one, image] = ["c3 a1", "c3 e5"].map(|after| result("teeko-advanced", after, "teeko-advanced"));
    assert_eq!((&one["result"], &one["within"], one.get("plies")), (&json!("x-wins"), &image["within"], None));
    assert_eq!(result("teeko-advanced", "a1", "teeko-advanced")["status"], 3);
    let bound = solve(&["teeko-advanced", "--ask=plies"], &["teeko-advanced"]).failure(3, "at most 13 plies").json();
    assert_eq!((&bound["within"], bound.get("plies")), (&json!(13), None));
    let exact = solve(&["teeko-advanced", "--ask=plies"], &["teeko-advanced-exact"]).success().json();
    assert_eq!(exact, json!({"result": "x-wins", "plies": 13, "best": ["c3"]}));
    let placed = ["teeko-advanced", "--ask=result", "--position=...../...../..X../...../O.... X 3 3"];
    assert_eq!(solve(&placed, &["teeko-advanced"]).success().json(), one);
}

#[test]
fn zones_answer_for_other_idle_replies_and_not_for_one_that_matters() {
    let won = |after: &str| result("mnk-20-20-4", after, "mnk-20-20-4");
    let first = won("")["best"][0].as_str().unwrap().to_string();
    let answer = won(&format!("{first} t1"));
    assert_eq!(answer["result"], "x-wins");
    let sandbox = Sandbox::default();
    sandbox.sanzi(&["prove", "gomoku", "--after=h8 a1 i8 a15 h9 o1", "-o", "part.cert"]).success();
    let ask =
        |after| sandbox.sanzi(&["solve", "gomoku", "--json", "--memory=1KB", "--using=part.cert", "--after", after]);
    assert_eq!(ask("g8 b1 h8 c15 h7 o3").success().json()["result"], "x-wins");
    ask("h8 j8 i8 h10 h9 g8").failure(3, "memory");
}

#[test]
fn a_certificate_of_format_1_serves_too() {
    let (sandbox, old) = (Sandbox::default(), root().join("tests/frozen/v1/exact-win.cert"));
    let args = ["solve", "placing-three", "--json", "--ask=result", "--memory=1KB", "--after=b2 a1"];
    sandbox.sanzi(&args).failure(3, "memory");
    let answer = sandbox.sanzi(&[&args[..], &["--using", old.to_str().unwrap()]].concat()).success().json();
    assert_eq!(answer["result"], "x-wins");
}

#[test]
fn play_knows_who_wins_and_keeps_to_the_proof() {
    let (sandbox, (input, mut typing)) = (Sandbox::default(), std::io::pipe().unwrap());
    typing.write_all(b"a1\n").unwrap();
    drop(typing);
    let proof = using(&["teeko-advanced"]);
    let args = with(&["play", "teeko-advanced", "--as=O", "--memory=1MB"], &proof);
    let run = Run::of(sandbox.command("sanzi", &args).stdin(input)).success();
    let reply = result("teeko-advanced", "c3 a1", "teeko-advanced")["best"][0].as_str().unwrap().to_string();
    assert_eq!(run.prints("you lose in at most 13 plies").prints(&format!("Moves: c3 a1 {reply}")).stderr, "");
}

#[test]
fn wins_by_zones_are_joined_and_cut_out_under_any_symmetry() {
    let sandbox = Sandbox::default();
    let plies = |file: &str, after: &str| {
        sandbox.check(&[file, "--json", "--expect=x-wins", "--after", after]).success().json()["plies"].clone()
    };
    // No search would begin so near the corner.
    sandbox.sanzi(&["prove", "mnk-9-9-4", "--after=b2", "-o=part.cert"]).success();
    sandbox.sanzi(&["prove", "mnk-9-9-4", "--using=part.cert", "-o=whole.cert"]).success();
    assert_eq!(plies("whole.cert", ""), plies("part.cert", "b2").as_u64().unwrap() + 1);
    sandbox.sanzi(&["explain", "whole.cert", "--after=b2"]).success();
    // Nor would it play so slow a move.
    sandbox.sanzi(&["prove", "mnk-9-9-4", "--after=c3 d4 e4", "-o=slow.cert"]).success();
    sandbox.sanzi(&["prove", "mnk-9-9-4", "--after=g3 f4", "--using=slow.cert", "-o=turned.cert"]).success();
    assert_eq!(plies("turned.cert", "g3 f4"), plies("slow.cert", "c3 d4 e4").as_u64().unwrap() + 1);
    sandbox.sanzi(&["explain", "turned.cert", "--after=g3 f4 e4"]).success();
    sandbox.sanzi(&["prove", "mnk-9-9-4", "--after=h8", "--using=whole.cert", "-o=cut.cert"]).success();
    assert_eq!(plies("cut.cert", "h8"), plies("part.cert", "b2"));

    let draw = using(&["mnk-5-5-4"]);
    let run = sandbox.sanzi(&with(&["prove", "mnk-5-5-4"], &draw)).success();
    assert!(run.stderr.contains("mnk-5-5-4.cert proves no win by zones"), "{}", run.stderr);
}
