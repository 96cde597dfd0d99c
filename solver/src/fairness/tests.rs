//! The odds against a direct method, and each suggestion against a study of its own rules file.

use super::cycle::Cycle;
use super::{Odds, Study, suggest};
use crate::engine::{Resources, Scope, Solution};
use crate::progress::{Progress, Silent};
use crate::rules::{Game, Position, Rules, Source, random};
use indexmap::IndexSet;
use sanzi_check::Claim;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const RESULTS: [Claim; 3] = [Claim::XWins, Claim::OWins, Claim::Draw];
const RESOURCES: Resources<'static> = Resources { memory: 1 << 30, progress: &Silent, tables: None };
const SLIPS: [f64; 7] = [0.0, 1e-13, 1e-4, 0.019, 0.02, 0.3, 1.0];

/// The reachable positions by the checker's moves, symmetry not merged; `None` if there are more than `most`.
fn positions(rules: &Rules, most: usize) -> Option<IndexSet<Position>> {
    let (mut positions, mut expanded) = (IndexSet::from([rules.start]), 0);
    while let Some(&position) = positions.get_index(expanded).filter(|_| expanded <= most) {
        positions.extend(rules.moves(&position).into_iter().map(|played| rules.play(&position, played)));
        expanded += 1;
    }
    (positions.len() <= most).then_some(positions)
}

/// For each position, the chance of going to each position, and then of ending with each result.
fn transitions(rules: &Rules, positions: &IndexSet<Position>, slip: f64) -> Vec<Vec<f64>> {
    let game = Game::new(rules);
    let solution = Solution::new(&game, rules.start, Scope::AllReachable, RESOURCES).unwrap();
    let row = |position: &Position| {
        let (mut row, moves) = (vec![0.0; positions.len() + 3], solution.moves(position));
        let merits: Vec<i64> = moves.iter().map(|(_, _, outcome)| outcome.merit(position.turn)).collect();
        let best = merits.iter().max();
        let best_count = merits.iter().filter(|&merit| Some(merit) == best).count() as f64;
        for ((_, next, _), merit) in moves.iter().zip(&merits) {
            let by_choice = if Some(merit) == best { (1.0 - slip) / best_count } else { 0.0 };
            row[positions.get_index_of(next).unwrap()] += slip / moves.len() as f64 + by_choice;
        }
        if moves.is_empty() {
            row[positions.len() + solution.outcome(position).claim() as usize] = 1.0;
        }
        row
    };
    positions.iter().map(row).collect()
}

/// The odds of the first position, by taking the others out one at a time. Nothing is iterated or subtracted.
fn odds_by_elimination(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    let count = rows.len();
    loop {
        let mut row = rows.pop().unwrap();
        let removed = rows.len();
        row[removed] = 0.0;
        if row.iter().all(|&chance| chance == 0.0) {
            row[count + Claim::Draw as usize] = 1.0;
        }
        let leaving: f64 = row.iter().sum();
        row.iter_mut().for_each(|chance| *chance /= leaving);
        if removed == 0 {
            return row.split_off(count);
        }
        for other in rows.iter_mut().filter(|other| other[removed] > 0.0) {
            let through = std::mem::take(&mut other[removed]);
            other.iter_mut().zip(&row).for_each(|(chance, onward)| *chance += through * onward);
        }
    }
}

fn assert_odds_are_exact(text: &str, positions: &IndexSet<Position>) {
    let rules = Rules::parse(text).unwrap();
    for slip in SLIPS {
        let odds = Study::new(&rules, slip, RESOURCES).unwrap().start().odds;
        let exact = odds_by_elimination(transitions(&rules, positions, slip));
        for (result, exact) in RESULTS.into_iter().zip(exact) {
            assert!((odds.of(result) - exact).abs() < 7e-7, "{odds:?}, not {exact} {result:?}, at {slip} in\n{text}");
        }
    }
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn odds_agree_with_elimination_on_random_rules() {
    let mut compared = 0;
    for text in (0..600).map(random::rules_text).chain((0..250).map(random::wide_rules_text)) {
        if let Some(positions) = positions(&Rules::parse(&text).unwrap(), 400) {
            assert_odds_are_exact(&text, &positions);
            compared += 1;
        }
    }
    assert!(compared > 400, "{compared}");
}

#[test]
fn odds_agree_with_elimination_where_drawn_play_goes_round() {
    for name in ["pong-hau-ki", "sliding-three"] {
        let mut text = Source::built_in(name).unwrap().text;
        if name == "sliding-three" {
            // After these moves the game is drawn.
            text += "only 1 a1-a2\nonly 2 c3-c2\nonly 3 a2-b2\n";
        }
        assert_odds_are_exact(&text, &positions(&Rules::parse(&text).unwrap(), 2000).unwrap());
    }
}

/// Two armies in a corridor, where play takes long to forget where it began.
fn corridor(pieces: usize, gap: usize) -> String {
    format!("board {}{}{}\nslide rows\nblocked loses", "X".repeat(pieces), ".".repeat(gap), "O".repeat(pieces))
}

/// A sweep reports once, and so does a position on no cycle, but with one step.
#[derive(Default)]
struct Sweeps(AtomicU64);

impl Progress for Sweeps {
    fn begin(&self, _stage: &str, _steps: u64) {}
    fn advance(&self, steps: u64) {
        self.0.fetch_add(u64::from(steps != 1), Relaxed);
    }
}

#[test]
fn the_sweeps_grow_with_the_length_of_a_corridor_and_not_with_its_square() {
    let sweeps = |gap: usize| {
        let (rules, counter) = (Rules::parse(&corridor(2, gap)).unwrap(), Sweeps::default());
        Study::new(&rules, 0.1, Resources { progress: &counter, ..RESOURCES }).unwrap();
        counter.0.into_inner()
    };
    let (short, long) = (sweeps(9), sweeps(22));
    assert!(long < 5 * short / 2, "{short} sweeps on 13 points, and {long} on 26");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn each_suggestion_has_the_figures_of_its_own_rules_file() {
    let mut tried = BTreeSet::new();
    for seed in 0..450 {
        let text = if seed < 300 { random::rules_text(seed) } else { random::wide_rules_text(seed) };
        let source = Source::from_text("random", &text).unwrap();
        let slip = SLIPS[seed as usize % SLIPS.len()];
        let (suggestions, failures) = suggest(&source, slip, RESOURCES).unwrap();
        assert!(failures.is_empty(), "{failures:?} in\n{}", source.text);
        assert!(suggestions.is_sorted_by_key(|suggestion| suggestion.prospect.unevenness()));
        let mut games = BTreeSet::new();
        for suggestion in suggestions {
            let (text, told) = (&suggestion.text, suggestion.prospect);
            let rules = Rules::parse(text).unwrap();
            let found = Study::new(&rules, slip, RESOURCES).unwrap().start();
            let is_close = |result| (told.odds.of(result) - found.odds.of(result)).abs() < 1.5e-6;
            assert!(told.outcome == found.outcome && RESULTS.into_iter().all(is_close), "{told:?} {found:?}\n{text}");
            assert!(games.insert(rules.canonical_text()), "shown twice:\n{text}");
            tried.extend(suggestion.same.iter().chain([&suggestion.recipe]).flatten().map(|(remedy, _)| *remedy));
        }
    }
    assert_eq!(tried, BTreeSet::from(super::Remedy::ALL));
}

/// A random walk on a path, which may leave at either end. Its odds rise evenly along the path.
#[test]
fn a_levelled_cycle_has_the_exact_odds_however_rarely_play_leaves() {
    const LAST: usize = 200;
    for leaving in [0.5, 1e-4, 1e-13] {
        let (mut cycle, counter) = (Cycle::default(), Sweeps::default());
        for node in 0..=LAST {
            cycle.add_node();
            if node % LAST == 0 {
                cycle.add_move(1.0 - leaving, node.abs_diff(1));
                cycle.add_exit(leaving, Odds::certain(if node == 0 { Claim::OWins } else { Claim::XWins }));
            } else {
                [node - 1, node + 1].into_iter().for_each(|next| cycle.add_move(0.5, next));
            }
        }
        let at_each_end = (1.0 - leaving) / leaving;
        for (node, odds) in cycle.solve(&counter).unwrap().into_iter().enumerate() {
            let exact = (at_each_end + node as f64) / (2.0 * at_each_end + LAST as f64);
            let errors = [exact - odds.0[0], 1.0 - exact - odds.0[1], odds.0[2]];
            assert!(errors.iter().all(|error| error.abs() < 1e-9), "{errors:?} at {node}, leaving {leaving}");
        }
        // Plain sweeps would be about `LAST` squared.
        assert!(counter.0.into_inner() < 20 * LAST as u64);
    }
}
