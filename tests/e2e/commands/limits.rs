//! Both programs, under caps on memory, stack and processor time, on input that is meant to exhaust them.
//! A program that passes a cap is killed and has no exit status.

use super::ROW;
use sanzi_tests::model::games::true_win;
use sanzi_tests::model::large::{deep_win, few_choices_many_replies, swaps};
use sanzi_tests::model::{Draft, Strategy, X};
use sanzi_tests::{Run, Sandbox};

/// The stack is a sixteenth of the usual one.
fn capped(sandbox: &Sandbox, megabytes: u32, name: &str, args: &[&str]) -> Run {
    let limits = format!("ulimit -c 0 && ulimit -s 512 && ulimit -t 30 && ulimit -v {}", megabytes * 1000);
    let threads = if name == "sanzi" { &["--threads=1"][..] } else { &[] };
    sandbox.limited(&limits, name, &[threads, args].concat())
}

fn holding(draft: &Draft) -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("large.cert", draft.sealed());
    sandbox
}

/// `sanzi-check` and `sanzi explain`, with the same arguments.
fn both(sandbox: &Sandbox, megabytes: u32, args: &[&str]) -> [Run; 2] {
    let explain = [&["explain"], args].concat();
    [capped(sandbox, megabytes, "sanzi-check", args), capped(sandbox, megabytes, "sanzi", &explain)]
}

#[track_caller]
fn both_give_up(draft: &Draft, flags: &[&str], cause: &str) {
    for run in both(&holding(draft), 200, &[&["large.cert"], flags].concat()) {
        assert_eq!(run.failure(3, "large.cert: NOT CHECKED: ").failure(3, cause).stdout, "");
    }
}

#[test]
fn an_endless_rules_file_or_manifest() {
    let sandbox = Sandbox::default();
    sandbox.write("row.cert", "earlier");
    sandbox.write("MANIFEST", "row.cert /dev/zero x-wins");
    for (name, args) in [
        ("sanzi", &["solve", "/dev/zero"][..]),
        ("sanzi", &["prove", "/dev/zero"]),
        ("sanzi", &["prove", "--manifest", "/dev/zero"]),
        ("sanzi", &["prove", "--manifest", "MANIFEST"]),
        ("sanzi-check", &["row.cert", "--rules", "/dev/zero"]),
        ("sanzi-check", &["--manifest", "/dev/zero"]),
        ("sanzi-check", &["--manifest", "MANIFEST"]),
    ] {
        let run = capped(&sandbox, 200, name, args);
        run.failure(3, "/dev/zero: ").failure(3, "the file is over the limit of 262144 bytes");
    }
    assert_eq!(sandbox.read("row.cert"), b"earlier");
}

#[test]
fn an_endless_certificate() {
    for (megabytes, cause) in [(400, "the file is over the limit of 100000000 bytes"), (100, "out of memory")] {
        for run in both(&Sandbox::default(), megabytes, &["/dev/zero"]) {
            run.failure(3, cause);
        }
    }
}

#[test]
fn a_tiny_certificate_that_announces_two_to_the_sixty() {
    let choices = true_win().changed(|draft| draft.strategies[0].count = 1 << 60);
    both_give_up(&choices, &[], "it announces 1152921504606846976 choices, over the limit of 50000000");
    // Nothing is set aside for what is announced, even where the limit would allow it.
    for run in both(&holding(&choices), 200, &["large.cert", "--max-positions", &u64::MAX.to_string()]) {
        run.failure(1, "of the choices that it announces are left over");
    }
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn a_tiny_certificate_that_announces_few_and_walks_many() {
    let flags = ["--max-positions=100000"];
    both_give_up(&few_choices_many_replies(1025), &flags, "the walk passes the limit of 100000 positions");
    both_give_up(&few_choices_many_replies(250_000), &[], "out of memory");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn a_proof_a_million_plies_deep() {
    let proof = deep_win(1_000_001);
    both_give_up(&proof, &["--max-positions=600000"], "the walk passes the limit of 600000 positions");
    let sandbox = holding(&proof);
    capped(&sandbox, 400, "sanzi-check", &["large.cert"]).success().prints("X wins in at most 1000001 plies");
    for format in ["text", "dot", "html"] {
        let explain = ["explain", "large.cert", "--depth=1000001", "--format", format];
        capped(&sandbox, 1000, "sanzi", &explain).failure(3, "--depth");
    }
    let forged = capped(&holding(&proof.wins(X, 999_999)), 400, "sanzi-check", &["large.cert"]);
    forged.failure(1, "its longest play takes 1000001 plies, not the 999999 stated");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn wherever_memory_runs_out_it_is_a_limit_and_no_crash() {
    let sandbox = holding(&deep_win(100_001).wins(X, 1));
    let status = |megabytes: u32| capped(&sandbox, megabytes, "sanzi-check", &["large.cert"]).status;
    let mut statuses: Vec<Option<i32>> = (10..40).map(status).collect();
    statuses.dedup();
    assert_eq!(statuses, [Some(3), Some(1)]);
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn the_largest_group_of_symmetries() {
    let passing = Draft::about(&("board ........\n".repeat(8) + "slide anywhere\nblocked passes\n")).draws();
    let proof =
        Draft { strategies: vec![Strategy { count: 1, ..Strategy::default() }; 2], ..passing.merging(swaps(64)) };
    capped(&holding(&proof), 200, "sanzi-check", &["large.cert"]).success();
    both_give_up(&proof.changed(|draft| draft.symmetries.extend_from_within(..)), &[], "2046 symmetries");
}

#[test]
fn rules_that_spell_out_to_many_times_their_size() {
    let points: Vec<String> = ('a'..='h').flat_map(|x| (1..=8).map(move |y| format!("{x}{y}"))).collect();
    let slides = points.iter().flat_map(|from| points.iter().filter(move |&to| to != from).map(move |to| [from, to]));
    let slides: Vec<String> = slides.map(|[from, to]| format!("{from}-{to}")).collect();
    let plies: Vec<String> = (1..=255).map(|ply| ply.to_string()).collect();
    let board = "board ........\n".repeat(8);
    let rules = format!("{board}blocked draws\nonly {} {}\n", plies.join(","), slides.join(" "));
    let (sandbox, cause) = (holding(&Draft::about(&rules)), "the rules, spelled out, are over the limit");
    sandbox.write("large.rules", rules);
    for run in both(&sandbox, 50, &["large.cert"]) {
        run.failure(3, cause);
    }
    capped(&sandbox, 50, "sanzi", &["solve", "large.rules"]).failure(3, cause);
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn rules_at_the_ends_of_every_range_are_proved_or_are_a_limit() {
    let full = "board ........\n".repeat(8);
    let tall = format!("board X{0}\n{1}board {0}O\n", "-".repeat(25), format!("board {}\n", "-".repeat(26)).repeat(24));
    for (rules, status) in [
        ("board .\nblocked passes".into(), 0),
        ("board .\nhand 255\nline 1 a1\non-line captures\nblocked passes".into(), 0),
        ("board ..\nhand 255\nline 1 rows\non-line captures\nlose-below 1\nblocked loses".into(), 0),
        (format!("{ROW}fly-at 255\nonly 255 pass"), 0),
        (format!("{tall}slide anywhere\nline 64 diagonals\nblocked loses"), 0),
        (format!("{}blocked loses", "board XOXOXOXO\n".repeat(8)), 0),
        (format!("{full}hand 1\nslide anywhere\nblocked loses"), 0),
        (format!("{full}hand 255\nline 5 rows columns diagonals\nblocked draws"), 3),
        (format!("{full}hand 255\nline 3 rows\non-line captures\nfly-at 255\nonly 255 a1\nblocked passes"), 3),
    ] {
        let sandbox = Sandbox::default();
        sandbox.write("ends.rules", &rules);
        let time = if status == 0 { "--time=1h" } else { "--time=1s" };
        let run = capped(&sandbox, 500, "sanzi", &["prove", "ends.rules", "--exact", time]);
        assert_eq!(run.status, Some(status), "{rules}\n{}", run.stderr);
        if status == 0 {
            capped(&sandbox, 200, "sanzi-check", &["ends.cert", "--rules", "ends.rules"]).success();
        }
    }
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn planning_a_game_of_a_million_tiers_is_within_the_limit_too() {
    let sandbox = Sandbox::default();
    for blocked in ["loses", "passes"] {
        let rules = format!("hand 255\nline 3 rows\non-line captures\nonly 255 a1\nblocked {blocked}");
        sandbox.write("many.rules", "board ........\n".repeat(8) + &rules);
        capped(&sandbox, 150, "sanzi", &["solve", "many.rules", "--time=1s"])
            .failure(3, "this game needs more than the ");
        // Each thread's stack and heap take address space too.
        let run = sandbox.limited(
            "ulimit -t 30 && ulimit -v 150000",
            "sanzi",
            &["solve", "many.rules", "--threads=2", "--time=1s"],
        );
        run.failure(3, "this game needs more than the ");
    }
}

#[test]
fn wherever_the_solvers_memory_runs_out_it_never_exits_with_0() {
    // Rules as long as a file may be. They are read, and copied, before anything is counted.
    let sandbox = Sandbox::default();
    sandbox.write("long.rules", format!("{ROW}{}", "slide a1-b1\n".repeat(20_000)));
    let solve = ["solve", "long.rules", "--json", "--threads=1"];
    let answer = sandbox.sanzi(&solve).success().stdout;
    let run = |kilobytes: u32| sandbox.limited(&format!("ulimit -c 0 && ulimit -d {kilobytes}"), "sanzi", &solve);
    let runs: Vec<Run> = (2000..8000).step_by(200).map(run).collect();
    for run in &runs {
        // Rust aborts when an allocation fails, which leaves no status.
        assert!(matches!(run.status, None | Some(3)) || (run.status, &run.stdout) == (Some(0), &answer), "{run:?}");
    }
    assert!(runs.iter().any(|run| run.stderr.contains("memory allocation of")), "{runs:?}");
}
