//! The odds against a direct method, and each suggestion against a study of its own rules file.

use super::cycle::Cycle;
use super::{Odds, Study, Suggestion, suggest};
use crate::engine::{Resources, Scope, Solution};
use crate::progress::{Progress, Silent};
use crate::rules::{Game, Position, Rules, Source, random};
use crate::{Error, Stop};
use indexmap::IndexSet;
use sanzi_check::Claim;
use std::collections::BTreeSet;
use std::sync::Mutex;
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

/// For each position, the chance of going to each position, then of ending with each result, and then the plies.
fn transitions(rules: &Rules, positions: &IndexSet<Position>, slip: f64) -> Vec<Vec<f64>> {
    let game = Game::new(rules);
    let solution = Solution::new(&game, rules.start, Scope::AllReachable, RESOURCES).unwrap();
    let row = |position: &Position| {
        let (mut row, moves) = (vec![0.0; positions.len() + 4], solution.moves(position));
        let merits: Vec<i64> = moves.iter().map(|(_, _, outcome)| outcome.merit(position.turn)).collect();
        let best = merits.iter().max();
        let best_count = merits.iter().filter(|&merit| Some(merit) == best).count() as f64;
        for ((_, next, _), merit) in moves.iter().zip(&merits) {
            let by_choice = if Some(merit) == best { (1.0 - slip) / best_count } else { 0.0 };
            row[positions.get_index_of(next).unwrap()] += slip / moves.len() as f64 + by_choice;
        }
        if moves.is_empty() {
            row[positions.len() + solution.outcome(position).claim() as usize] = 1.0;
        } else {
            row[positions.len() + 3] = 1.0;
        }
        row
    };
    positions.iter().map(row).collect()
}

/// The odds and the length of the first position, by taking the others out one at a time. Nothing is iterated or subtracted.
fn odds_by_elimination(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    let count = rows.len();
    loop {
        let mut row = rows.pop().unwrap();
        let removed = rows.len();
        row[removed] = 0.0;
        if row[..count + 3].iter().all(|&chance| chance == 0.0) {
            (row[count + Claim::Draw as usize], row[count + 3]) = (1.0, f64::INFINITY);
        }
        let leaving: f64 = row[..count + 3].iter().sum();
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
        let is_close = odds.length().map_or(exact[3] > 1e17, |length| (length - exact[3]).abs() <= 1e-4 * length);
        assert!(is_close, "{odds:?}, not {} plies, at {slip} in\n{text}", exact[3]);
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

/// A sweep reports once. Positions on no cycle report in batches, of which these games have few.
#[derive(Default)]
struct Sweeps(AtomicU64);

impl Progress for Sweeps {
    fn begin(&self, _stage: &str, _steps: u64) {}
    fn advance(&self, _steps: u64) {
        self.0.fetch_add(1, Relaxed);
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
        let (suggestions, failures) = suggest(&source, slip, RESOURCES, &|_| {}).unwrap();
        assert!(failures.is_empty(), "{failures:?} in\n{}", source.text);
        assert!(suggestions.is_sorted_by_key(|suggestion| suggestion.prospect.unevenness()));
        let mut games = BTreeSet::new();
        for suggestion in suggestions {
            let (text, told) = (&suggestion.text, suggestion.prospect);
            let rules = Rules::parse(text).unwrap();
            let found = Study::new(&rules, slip, RESOURCES).unwrap().start();
            let is_close = |result| (told.odds.of(result) - found.odds.of(result)).abs() < 1.5e-6;
            assert!(told.outcome == found.outcome && RESULTS.into_iter().all(is_close), "{told:?} {found:?}\n{text}");
            let lengths = told.odds.length().zip(found.odds.length());
            let is_as_long =
                lengths.map_or(told.odds.length() == found.odds.length(), |(a, b)| (a - b).abs() <= 2e-4 * a);
            assert!(is_as_long, "{told:?} {found:?}\n{text}");
            assert!(games.insert(rules.canonical_text()), "shown twice:\n{text}");
            tried.extend(suggestion.same.iter().chain([&suggestion.recipe]).flatten().map(|(remedy, _)| *remedy));
        }
    }
    assert_eq!(tried, BTreeSet::from(super::Remedy::ALL));
}

/// It has just enough positions to count as large.
const LARGE: &str =
    "board ....\nboard ....\nboard ...-\nboard ..--\nhand 3\nslide rows columns\nline 3 rows columns\nblocked loses";

#[test]
fn a_large_games_variants_are_told_as_they_are_found_and_outlast_a_stop() {
    let (source, stop, told) = (Source::from_text("large", LARGE).unwrap(), Stop::new(), Mutex::new(Vec::new()));
    let game = |variant: &Suggestion| Rules::parse(&variant.text).unwrap().canonical_text();
    let found = |variant: &Suggestion| {
        told.lock().unwrap().push(game(variant));
        if !variant.recipe.is_empty() {
            stop.cancel();
        }
    };
    let (ranked, failures) = suggest(&source, 0.1, Resources { progress: &stop, ..RESOURCES }, &found).unwrap();
    let (told, ranked) = (told.into_inner().unwrap(), BTreeSet::from_iter(ranked.iter().map(game)));
    assert!(
        told[0] == source.rules.canonical_text() && told.len() > 1 && ranked == BTreeSet::from_iter(told),
        "{ranked:?}"
    );
    assert!(matches!(failures[..], [Error::Cancelled(_)]), "{failures:?}");
}

#[test]
fn the_other_side_sliding_first_takes_no_sweep_of_its_own() {
    let text = Source::built_in("placing-three-king").unwrap().text;
    let earlier = Study::for_variants(&Rules::parse(&text).unwrap(), 0.1, RESOURCES, None).unwrap();
    let (rules, counter) = (Rules::parse(&(text + "first-slide O")).unwrap(), Sweeps::default());
    let later =
        Study::for_variants(&rules, 0.1, Resources { progress: &counter, ..RESOURCES }, Some(&earlier)).unwrap();
    let (odds, alone) = (later.start().odds, Study::new(&rules, 0.1, RESOURCES).unwrap().start().odds);
    assert!(RESULTS.into_iter().all(|result| odds.agrees(result, alone, result)) && odds.length() == alone.length());
    assert_eq!(counter.0.into_inner(), 0);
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
        for (node, odds) in cycle.solve(1e-10, &counter).unwrap().into_iter().enumerate() {
            let exact = (at_each_end + node as f64) / (2.0 * at_each_end + LAST as f64);
            let errors = [exact - odds.chances[0], 1.0 - exact - odds.chances[1], odds.chances[2]];
            assert!(errors.iter().all(|error| error.abs() < 1e-9), "{errors:?} at {node}, leaving {leaving}");
        }
        // Plain sweeps would be about `LAST` squared.
        assert!(counter.0.into_inner() < 20 * LAST as u64);
    }
}
