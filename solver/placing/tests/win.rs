//! The prover of wins: its values against brute force, its proofs against the kernel, their sizes, and its limits.

mod common;

use common::games::{Sample, five_in_a_row, grid, grid_rules, nearly_full, random_lines};
use common::{brute_force, kernel};
use fastrand::Rng;
use sanzi_kernel::Claim;
use sanzi_placing::{Board, Graph, Limits, Line, Problem, Search, Side, Step, Winner, win};
use std::collections::BTreeSet;

/// The plies of a proof that the kernel accepts.
fn plies(sample: &Sample, problem: &Problem, graph: &Graph) -> u32 {
    let claim = if problem.prover == Side::X { Claim::XWins } else { Claim::OWins };
    kernel::test(&sample.game, problem, claim, graph).unwrap() as u32
}

fn proved(found: Search<Graph>) -> Graph {
    match found {
        Search::Proved(graph) => graph,
        other => panic!("{other:?}"),
    }
}

/// Returns how many sides won, and how many did not.
fn agree_with_brute_force(seeds: std::ops::Range<u64>, sample: fn(&mut Rng) -> Sample) -> [usize; 2] {
    brute_force::compare(seeds, sample, |seed, sample, problem, winner| {
        let wins = winner == Some(problem.prover);
        match win(problem, None, &Limits::NONE) {
            Search::Proved(graph) if wins => assert!(plies(sample, problem, &graph) > 0, "seed {seed}"),
            Search::NoProof if !wins => {}
            found => panic!("seed {seed}, {:?}: {found:?}", problem.prover),
        }
        wins
    })
}

#[test]
fn random_lines_agree_with_brute_force() {
    let [won, other] = agree_with_brute_force(0..400, random_lines);
    assert!(won > 100 && other > 200, "{won} won, {other} not");
}

#[test]
fn nearly_full_large_boards_agree_with_brute_force() {
    let [won, other] = agree_with_brute_force(0..100, nearly_full);
    assert!(won > 25 && other > 50, "{won} won, {other} not");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn many_more_games_agree_with_brute_force() {
    agree_with_brute_force(400..20_000, random_lines);
    agree_with_brute_force(100..2_000, nearly_full);
}

/// By trying every move. No side has a line yet.
fn wins_within(problem: &Problem, board: &Board, plies: u32) -> bool {
    let mut results =
        (0..board.owners.len()).filter(|&point| plies > 0 && board.owners[point].is_none()).map(|point| {
            let mut next = Board { owners: board.owners.clone(), turn: board.turn.other() };
            next.owners[point] = Some(board.turn);
            match problem.lines[board.turn as usize].iter().any(|line| line.is_held(&next, board.turn)) {
                true => board.turn == problem.prover,
                false => wins_within(problem, &next, plies - 1),
            }
        });
    match board.turn == problem.prover {
        true => results.any(|wins| wins),
        false => results.next() == Some(true) && results.all(|wins| wins),
    }
}

#[test]
fn a_bound_on_the_plies_is_met_just_when_it_can_be() {
    let mut counts = [0, 0];
    for seed in 0..120 {
        let sample = random_lines(&mut Rng::with_seed(seed));
        let problem = sample.problem(Side::BOTH[seed as usize % 2]);
        if problem.lines.iter().flatten().any(|line| !line.beside.is_empty()) {
            continue;
        }
        let mut winner = Winner::new(&problem);
        for most in (0..=6).rev() {
            let wins = wins_within(&problem, &problem.root, most);
            match winner.prove_small(&problem.root, Some(most), &Limits::NONE) {
                Search::Proved(graph) if wins => assert!(plies(&sample, &problem, &graph) <= most, "seed {seed}"),
                Search::NoProof if !wins => {}
                found => panic!("seed {seed}, within {most}: {found:?}"),
            }
            counts[usize::from(wins)] += 1;
        }
    }
    assert!(counts[0] > 100 && counts[1] > 50, "{counts:?}");
}

#[test]
fn six_by_five_is_won_in_eleven_plies_and_not_in_nine() {
    let sample = grid(6, 5, "4");
    let problem = sample.problem(Side::X);
    assert_eq!(plies(&sample, &problem, &proved(win(&problem, Some(11), &Limits::NONE))), 11);
    assert_eq!(win(&problem, Some(9), &Limits::NONE), Search::NoProof);
}

/// The size of the certificate, once it is verified.
fn certify_win(width: usize, height: usize) -> usize {
    let sample = grid(width, height, "4");
    let graph = proved(win(&sample.problem(Side::X), None, &Limits::NONE));
    let rules = grid_rules(width, height, "4");
    let written = sanzi_formats::v3::write(&rules, &[], Claim::XWins, &sample.symmetries, &[&graph]).unwrap();
    let checked = sanzi_formats::check(&written.bytes, sanzi_formats::Limits::plain(u64::MAX)).unwrap();
    assert_eq!(checked.theorem.statement().claim, Claim::XWins);
    written.bytes.len()
}

#[test]
fn four_in_a_row_has_a_small_certificate() {
    for (width, height) in [(6, 5), (8, 8), (20, 5), (13, 12), (20, 20)] {
        assert!(certify_win(width, height) <= 5000, "{width}x{height}");
    }
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn four_in_a_row_has_a_small_certificate_on_every_board() {
    for (width, height) in (6..=20).flat_map(|width| (5..=width).map(move |height| (width, height))) {
        assert!(certify_win(width, height) <= 5000, "{width}x{height}");
    }
}

#[test]
fn quiet_moves_win_five_in_a_row() {
    for line in ["5", "exactly 5"] {
        let sample = five_in_a_row(line);
        let problem = sample.problem(Side::X);
        let found = Winner::new(&problem).prove(&problem.root, None, &Limits { work: 1_000_000, ..Limits::NONE });
        assert!(plies(&sample, &problem, &proved(found)) > 9);
    }
}

#[test]
fn advice_finds_a_far_win() {
    let mut sample = grid(15, 15, "5");
    // After h8 h9 g9 f10.
    for (point, side) in [(112, Side::X), (127, Side::O), (126, Side::X), (140, Side::O)] {
        sample.game.start.owners[point] = Some(side);
    }
    let problem = sample.problem(Side::X);
    let advice = Winner::new(&problem).advise(&problem.root, &Limits { work: 500_000, ..Limits::NONE });
    assert_eq!((advice.best, advice.seems_to_win), (Some(96), Some(true)), "g7 wins");
}

#[test]
fn a_line_may_be_longer_than_a_byte_counts() {
    let mut sample = grid(20, 20, "5");
    let line = Line { points: (0..300).collect(), beside: Vec::new() };
    (sample.game.lines, sample.symmetries) = ([[line].into(), [].into()], sample.symmetries[..1].to_vec());
    let mut problem = sample.problem(Side::X);
    problem.root.owners[..299].fill(Some(Side::X));
    assert!(matches!(win(&problem, Some(1), &Limits::NONE), Search::Proved(_)));
    problem.root.owners[..299].fill(None);
    assert_eq!(win(&problem, None, &Limits::NONE), Search::NoProof, "any reply blocks the only line");
}

#[test]
fn small_budgets_lead_to_the_same_proof() {
    let problem = five_in_a_row("5").problem(Side::X);
    let (mut winner, limits) = (Winner::new(&problem), Limits { work: 1, ..Limits::NONE });
    assert_eq!(winner.prove(&problem.root, None, &limits), Search::Stopped);
    let found =
        std::iter::repeat_with(|| winner.prove(&problem.root, None, &limits)).find(|found| *found != Search::Stopped);
    assert_eq!(found, Some(Winner::new(&problem).prove(&problem.root, None, &Limits::NONE)));
}

/// The prover's moves, where replies that share a step count once. That is what shrinking lowers.
fn moves_as_a_tree(graph: &Graph) -> u64 {
    let mut moves: Vec<u64> = Vec::new();
    for step in &graph.steps {
        let below: u64 = BTreeSet::from_iter(step.successors()).into_iter().map(|next| moves[next as usize]).sum();
        moves.push(below + u64::from(matches!(step, Step::Move { .. })));
    }
    moves[graph.root as usize]
}

#[test]
fn a_proof_is_made_smaller() {
    let sample = five_in_a_row("5");
    let problem = sample.problem(Side::X);
    let mut winner = Winner::new(&problem);
    let first = proved(winner.prove(&problem.root, None, &Limits::NONE));
    let small = proved(winner.prove_small(&problem.root, None, &Limits::NONE));
    assert!(plies(&sample, &problem, &small) > 9 && moves_as_a_tree(&small) < moves_as_a_tree(&first));
}

#[test]
fn progress_stops_the_search() {
    let problem = grid(15, 15, "5").problem(Side::X);
    assert_eq!(win(&problem, None, &Limits { progress: &|_| false, ..Limits::NONE }), Search::Stopped);
}

#[test]
fn a_search_goes_on_in_little_memory_and_gives_up_in_none() {
    let sample = five_in_a_row("5");
    let problem = sample.problem(Side::X);
    let found =
        |memory| Winner::new(&problem).prove(&problem.root, None, &Limits { memory, work: 2_000_000, ..Limits::NONE });
    let mut results = std::iter::successors(Some(20_000), |memory| Some(memory / 4 * 5)).map(found);
    let in_little = proved(results.find(|result| *result != Search::OutOfMemory).unwrap());
    assert!(plies(&sample, &problem, &in_little) > 9);
    assert_ne!(in_little, proved(found(u64::MAX)), "nothing was forgotten");
    assert_eq!(found(100), Search::OutOfMemory);
}
