//! Each limit falls where the manual says. tests/e2e/commands/limits.rs goes far past them, under caps.

use sanzi_check::{DEFAULT_MAX_POSITIONS, verify};
use sanzi_tests::model::games::{coded_win, true_win};
use sanzi_tests::model::large::{chess_name, deep_win, rules_with_many_lines, swaps, wide_draw};
use sanzi_tests::model::{Draft, Game, Strategy, X};

/// An error as its exit status and its message.
type Verdict = Result<(), (u8, String)>;

fn verdict(draft: &Draft, max_positions: u64) -> Verdict {
    verify(&draft.sealed(), max_positions).map(drop).map_err(|error| (error.exit_status(), error.to_string()))
}

fn limit(cause: &str) -> Verdict {
    Err((3, cause.into()))
}

#[track_caller]
fn rejection(draft: &Draft) -> String {
    match verdict(draft, DEFAULT_MAX_POSITIONS) {
        Err((1, cause)) => cause,
        other => panic!("not rejected: {other:?}"),
    }
}

#[test]
fn of_the_rules_in_a_certificate() {
    let proof = true_win();
    let padded = |bytes: usize| proof.clone().changed(|draft| draft.rules += &"#".repeat(bytes - draft.rules.len()));
    assert_eq!(verdict(&padded(262_144), 1000), Ok(()));
    assert_eq!(verdict(&padded(262_145), 1000), limit("the rules are over the limit of 262144 bytes"));
}

#[test]
fn of_the_opening() {
    let opening = |bytes: usize| true_win().after(&"z".repeat(bytes));
    assert!(rejection(&opening(65_536)).starts_with("the opening is illegal"));
    assert_eq!(verdict(&opening(65_537), 1000), limit("the opening is over the limit of 65536 bytes"));
}

#[test]
fn of_the_symmetries() {
    let listing = |count: usize| true_win().merging(vec![(0..9).collect(); count]);
    assert!(rejection(&listing(1024)).starts_with("symmetry 1 is the identity"));
    assert_eq!(verdict(&listing(1025), 1000), limit("it announces 1025 symmetries, over the limit of 1024"));
}

#[test]
fn of_the_choices_and_the_positions_of_a_deep_proof() {
    assert_eq!(verdict(&deep_win(101), 101), Ok(()));
    assert_eq!(verdict(&deep_win(101), 100), limit("the walk passes the limit of 100 positions"));
    assert_eq!(verdict(&deep_win(101), 51), limit("the walk passes the limit of 51 positions"));
    assert_eq!(verdict(&deep_win(101), 50), limit("it announces 51 choices, over the limit of 50"));
}

/// X passes at each of 8 arrangements, and O has 3 replies there. O's own strategy walks 4 more.
#[test]
fn a_position_counts_each_time_that_it_is_reached_and_each_strategy_counts_anew() {
    assert_eq!(verdict(&wide_draw(&[2, 2, 2]), 32), Ok(()));
    assert_eq!(verdict(&wide_draw(&[2, 2, 2]), 31), limit("the walk passes the limit of 31 positions"));
}

#[test]
fn of_the_positions_and_the_moves_of_format_2() {
    // A member on nine points counts as 5 bytes, and each position of the limit allows 24 bytes and 24 moves.
    let having = |positions: u64| coded_win().changed(|draft| draft.strategies[0].count = positions);
    assert!(matches!(verdict(&having(480), 100), Err((1, _))));
    assert_eq!(verdict(&having(481), 100), limit("it announces 481 positions, over the limit of 480"));
    let announcing = |moves: u64| coded_win().changed(|draft| draft.strategies[0].moves = moves);
    assert!(matches!(verdict(&announcing(2400), 100), Err((1, _))));
    assert_eq!(verdict(&announcing(2401), 100), limit("it announces 2401 moves, over the limit of 2400"));
}

#[test]
fn of_the_group_that_format_2_generates() {
    let about =
        Draft::about(&format!("board {}\nblocked wins\n", ".".repeat(20))).in_format_2().wins(X, 0).played_well();
    assert_eq!(verdict(&about.merging((0..10).map(|pair| swaps(20)[(1 << pair) - 1].clone()).collect()), 1), Ok(()));
}

/// The 256th question is not asked, so the next bits are those of another choice.
#[test]
fn of_how_often_a_member_is_strengthened() {
    let mut first = Some(255);
    let (draft, walks) = coded_win().wins(X, 300).coded_well(&mut |_| first.take().unwrap_or(0));
    assert_eq!(walks[0].members.values().max(), Some(&(299 - 255)));
    assert_eq!(verdict(&draft, 1000), Ok(()));
}

/// X goes to and fro, and O passes. The strategies are empty.
fn long_opening(plies: usize) -> Draft {
    let opening = ["a5-a4", "pass", "a4-a5", "pass"].repeat(plies / 4).join(" ");
    Draft { strategies: vec![Strategy::default(); 2], ..Draft::about(&rules_with_many_lines()).after(&opening).draws() }
}

#[test]
fn of_the_plies_of_the_opening() {
    assert_eq!(verdict(&long_opening(400), 1), limit("the opening passes the limit of 1 positions"));
    assert_eq!(verdict(&long_opening(400), 399), limit("the opening passes the limit of 399 positions"));
    assert!(matches!(verdict(&long_opening(400), 400), Err((1, _))));
}

#[cfg(target_os = "linux")]
fn capped(limits: &str, draft: &Draft) -> sanzi_tests::Run {
    let sandbox = sanzi_tests::Sandbox::default();
    sandbox.write("big.cert", draft.sealed());
    sandbox.limited(limits, "sanzi-check", &["big.cert"])
}

/// To try each legal move against each line would take 10^11 steps, and the cap would end it.
#[cfg(target_os = "linux")]
#[test]
fn a_move_of_the_opening_is_tried_only_against_the_lines_through_its_point() {
    capped("ulimit -t 20", &long_opening(11_000)).failure(1, "it needs more choices than it announces");
}

#[cfg(target_os = "linux")]
#[test]
fn rules_that_expand_past_their_limit_are_not_expanded() {
    let moves =
        (0..64 * 64).filter(|n| n / 64 != n % 64).map(|n| format!("{}-{}", chess_name(n / 64), chess_name(n % 64)));
    let plies = (1..=255).map(|ply| ply.to_string());
    let only = format!("only {} {}\n", Vec::from_iter(plies).join(","), Vec::from_iter(moves).join(" "));
    let marks =
        (0..4096).map(|n: usize| String::from_iter((0..6).map(|place| ['A', 'B', '.', '*'][n >> (2 * place) & 3])));
    let patterns = |directive: &str, before: &str, after: &str| -> String {
        marks.clone().map(|marks| format!("{directive} {before}{marks} {after}{marks} rows columns\n")).collect()
    };
    for expanding in [only, patterns("move", "A.", ".A"), patterns("capture", "AB", "A.")] {
        let draft = Draft::about(&("board ........\n".repeat(8) + "blocked draws\n" + &expanding)).in_format_2();
        capped("ulimit -v 50000", &draft).failure(3, "the rules, spelled out, are over the limit");
    }
}

#[test]
fn a_rejection_shows_the_first_ten_thousand_plies_of_its_line() {
    let false_bound = |plies: u64| deep_win(plies).wins(X, 1);
    let broken_off = |choices: u64| deep_win(20_001).changed(|draft| draft.strategies[0].count = choices);
    for (draft, shown, goes_on) in [
        (false_bound(9_999), 9_999, false),
        (false_bound(10_001), 10_000, true),
        (broken_off(5_000), 10_000, false),
        (broken_off(5_001), 10_000, true),
        (broken_off(9_000), 10_000, true),
    ] {
        let message = rejection(&draft);
        let line = message.split_once(", after ").unwrap().1;
        let played = Game::of(&draft.rules).replay(line.trim_end_matches(" and so on"));
        assert_eq!((played.len() - 1, line.ends_with(" and so on")), (shown, goes_on));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_does_not_fit_in_memory_is_a_limit_and_no_fault() {
    let run = sanzi_tests::Sandbox::default().limited("ulimit -v 50000", "sanzi-check", &["/dev/zero"]);
    run.is(3, "", "/dev/zero: NOT CHECKED: out of memory\n");
}

/// Eight pieces that go anywhere give hundreds of options at every choice, and the bytes here choose at random.
fn costly(positions: u64, moves: u64) -> Draft {
    let rows = ["XXXXXXXX", &["........"; 6].join("\nboard "), "OOOOOOOO"].join("\nboard ");
    let mut rng = fastrand::Rng::with_seed(1);
    let strategy = Strategy { count: positions, moves, bits: (0..80_000).map(|bit| bit > 8 && rng.bool()).collect() };
    let about = Draft::about(&format!("board {rows}\nslide anywhere\nblocked draws\n")).in_format_2().draws();
    Draft { strategies: vec![strategy, Strategy::default()], ..about }
}

#[test]
fn of_the_work_that_is_really_done() {
    let cause = "checking it takes more work than the limit of 1000 positions allows";
    assert_eq!(verdict(&costly(1400, 24_000), 1000), limit(cause));
}

#[test]
fn of_the_work_of_verifying_symmetries() {
    let lines =
        "line 2 ".to_string() + &Vec::from_iter((20..63).map(|point| format!("h8-{}", chess_name(point)))).join(" ");
    let about = Draft::about(&format!("{}{lines}\nblocked wins\n", "board ........\n".repeat(8))).in_format_2();
    let swap =
        |pair: usize| (0..64).map(|point| if usize::from(point / 2) == pair { point ^ 1 } else { point }).collect();
    let draft = about.wins(X, 0).played_well().merging((0..10).rev().map(swap).collect());
    assert_eq!(verdict(&draft, 1000), Ok(()));
    assert_eq!(verdict(&draft, 100), limit("checking it takes more work than the limit of 100 positions allows"));
}

#[test]
fn both_strategies_share_one_limit() {
    let mut draft = costly(1000, 20_000);
    draft.strategies[1].moves = 4001;
    assert_eq!(verdict(&draft, 1000), limit("it announces 4001 moves, over the limit of 4000"));
}

/// Nothing is read after the counts, so the rejection comes at once.
#[test]
fn a_check_that_may_take_over_a_minute_says_so_before_it_starts() {
    let sandbox = sanzi_tests::Sandbox::default();
    let first_line = |moves: u64| {
        sandbox.write("a.cert", costly(1, moves).changed(|draft| draft.strategies[0].bits.clear()).sealed());
        sandbox.check(&["a.cert"]).failure(1, "run out").stderr.lines().next().unwrap().to_string()
    };
    assert_eq!(first_line(1_000_000_000), "a.cert: a large proof; checking it may take 27 minutes");
    assert!(first_line(30_000_000).contains("REJECTED"));
}
