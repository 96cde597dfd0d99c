//! `sanzi explain` as text: its length, its flags and its limits.

use super::{assert_says, corners, frozen, play, proved};
use sanzi_tests::Sandbox;

#[test]
fn each_folk_proof_fits_on_two_pages_of_eighty_columns() {
    for game in ["sliding-three", "placing-three"] {
        let run = proved(&[game]).sanzi(&["explain", "game.cert"]).success().prints("so X wins. QED");
        assert!(run.stdout.lines().count() <= 120 && run.stdout.lines().all(|line| line.len() <= 80), "{}", run.stdout);
    }
}

#[test]
fn the_text_stands_under_a_board_that_is_too_wide_to_have_it_beside() {
    let sandbox = Sandbox::default();
    sandbox.write("long.rules", format!("board X{}\nhand X 1\nline 2 rows\nblocked draws", ".".repeat(18)));
    sandbox.sanzi(&["prove", "long.rules"]).success();
    let run = sandbox.sanzi(&["explain", "long.cert"]).success().prints("q r s\n    Rules. X starts on a1.");
    assert!(run.stdout.lines().all(|line| line.len() <= 80), "{}", run.stdout);
}

#[test]
fn the_theorem_is_the_checkers() {
    let theorems = [
        (&["placing-three"][..], "From the start, X wins in at most 9 plies."),
        (
            &["placing-three", "--after", "b1", "--exact"],
            "After b1, O wins in exactly 7 plies against the best defence.",
        ),
        (&["placing-three", "--after", "a1"], "After a1, the game is a draw: neither side can force a win."),
        (&["placing-three", "--after", "b2 a1 b1 a2 b3"], "After b2 a1 b1 a2 b3, X has won."),
    ];
    for (args, theorem) in theorems {
        let sandbox = proved(args);
        let hash = sandbox.check(&["game.cert", "--json"]).success().json()["sha256"].clone();
        let run = sandbox.sanzi(&["explain", "game.cert"]).success().prints(hash.as_str().unwrap());
        assert_says(&run, &format!("Theorem. {theorem}"));
    }
}

#[test]
fn the_rules_come_first_with_the_tracks_drawn_or_else_listed() {
    let drawn = frozen().sanzi(&["explain", "pong-hau-ki.cert"]).success().prints("  3  X       X    Rules. X starts");
    assert!(drawn.stdout.contains("  1  O-------O") && !drawn.stdout.contains("tracks are"));
    let sandbox = Sandbox::default();
    for (slides, listed) in [
        ("slide a1-c1", "The tracks are a1-c1."),
        ("slide X rows\nslide O a1-c1", "X's tracks are a1-b1 and b1-c1. O's tracks are a1-c1."),
    ] {
        sandbox.write("leap.rules", format!("board XO.\n{slides}\nblocked draws"));
        sandbox.sanzi(&["prove", "leap.rules"]).success();
        assert_says(&sandbox.sanzi(&["explain", "leap.cert"]), listed);
        assert_says(&play(&sandbox, &["leap.rules"], ""), listed);
    }
}

#[test]
fn a_draw_shows_both_strategies_and_side_picks_one() {
    let sandbox = frozen();
    let both = sandbox.sanzi(&["explain", "pong-hau-ki.cert"]).success();
    both.prints("so X never loses. QED").prints("so O never loses. QED").prints("play loops back to position 2.");
    let one = sandbox.sanzi(&["explain", "pong-hau-ki.cert", "--side", "o"]).success().prints("Proof that O never");
    assert!(!one.stdout.contains("Proof that X"));
}

#[test]
fn moves_that_leave_one_strategy_of_a_draw_show_the_other() {
    let run = frozen().sanzi(&["explain", "pong-hau-ki.cert", "--after", "a3-b2 a1-a3 b2-a1 c1-b2"]).success();
    assert_says(&run, "The other strategy does not come here: at ply 4 O's strategy plays a3-b2, not c1-b2.");
    assert!(run.stdout.contains("Proof that X") && !run.stdout.contains("Proof that O"));
}

#[test]
fn an_exact_win_says_how_to_see_the_losers_strategy() {
    let run = corners().sanzi(&["explain", "longest-delay.cert"]).success();
    assert_says(&run, "a strategy by which O lasts 5 plies against every attack. To see it, add --side O.");
}

#[test]
fn a_part_that_the_proof_lacks_is_refused_with_the_reason() {
    let explain = |flags: &[&str]| frozen().sanzi(&[&["explain", "placing-three.cert"], flags].concat());
    explain(&["--after", "a1"]).failure(2, "at ply 1 X's strategy plays b2, not a1");
    explain(&["--after", "b2 b2"]).failure(2, "a1 b1 c1 a2 c2 a3 b3 c3");
    explain(&["--side", "O"]).failure(2, "the certificate holds only X's strategy");
    explain(&["--depth", "0"]).failure(2, "--depth");
    let after_edge = proved(&["placing-three", "--after", "b1"]);
    after_edge.sanzi(&["explain", "game.cert", "--after", "b2"]).failure(2, "--after must begin with that");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn a_depth_past_the_limit_names_one_that_fits() {
    // Nothing ever ends this game, so a strategy must answer wherever the opponent wanders.
    let sandbox = Sandbox::default();
    sandbox.write(
        "wide.rules",
        "board XXXXX...\nboard ........\nboard ........\nslide X rows columns\nslide X a1-c2\nblocked passes",
    );
    sandbox.sanzi(&["prove", "wide.rules"]).success();
    let explain = |depth: &str| sandbox.sanzi(&["explain", "wide.cert", "--side", "O", "--depth", depth]);
    let refusal = explain("99").failure(3, "the text would pass the limit of 20,000 positions; use --depth ");
    assert_eq!(refusal.stdout, "");
    explain(refusal.stderr.split("--depth ").nth(1).unwrap().split(',').next().unwrap()).success();
}

#[test]
fn an_output_file_gets_the_format_of_its_extension() {
    let sandbox = frozen();
    for (file, format) in [("proof.txt", "text"), ("proof.dot", "dot"), ("proof.GV", "dot")] {
        sandbox.sanzi(&["explain", "placing-three.cert", "-o", file]).is(0, "", "");
        let printed = sandbox.sanzi(&["explain", "placing-three.cert", "--format", format]).success().stdout;
        assert_eq!(String::from_utf8(sandbox.read(file)).unwrap(), printed);
    }
    let before = sandbox.read("placing-three.cert");
    sandbox.sanzi(&["explain", "placing-three.cert", "-o", "placing-three.cert"]).failure(2, "the command reads");
    assert_eq!(sandbox.read("placing-three.cert"), before);
}
