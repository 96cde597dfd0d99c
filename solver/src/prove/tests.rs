use super::*;
use crate::engine::{Resources, Scope, Solution, StateGraph};
use crate::progress::Silent;
use crate::rules::{Game, Rules, Side, Source, random};
use sanzi_check::Claim;
use sanzi_check::internal::DIRECTIVES;
use std::collections::HashSet;

const RESOURCES: Resources<'static> = Resources { memory: 1 << 30, progress: &Silent, tables: None };

#[test]
fn random_rules_use_every_directive() {
    for (directive, _) in DIRECTIVES {
        let uses = |seed| random::wide_rules_text(seed).lines().any(|line| line.starts_with(directive));
        assert!((0..200).filter(|&seed| uses(seed)).count() >= 20, "{directive}");
    }
}

#[test]
fn solver_and_checker_agree_on_moves_and_endings() {
    for text in (0..300).flat_map(|seed| [random::rules_text(seed), random::wide_rules_text(seed)]) {
        let rules = Rules::parse(&text).unwrap();
        let game = Game::new(&rules);
        let graph = StateGraph::solve(&game, &game.symmetries, &rules.start, 1 << 30, &Silent).unwrap();
        for position in graph.nodes().map(|node| graph.position(node)) {
            let checkers: Vec<_> = rules.moves(position).into_iter().map(|m| (m, rules.play(position, m))).collect();
            assert_eq!(game.successors(position), checkers, "{text}\n{position:?}");
            let ending = game.expand(position, |_, _| {}).map(|outcome| outcome.claim());
            let claim = |winner: Option<Side>| winner.map_or(Claim::Draw, |w| [Claim::XWins, Claim::OWins][w as usize]);
            assert_eq!(ending, rules.ending(position).map(|ending| claim(ending.winner)), "{text}");
        }
    }
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn the_true_result_of_random_rules_is_proved_from_random_openings() {
    let mut claims = HashSet::new();
    for seed in 0..600 {
        let text = if seed < 400 { random::rules_text(seed) } else { random::wide_rules_text(seed) };
        let game = Game::new(&Rules::parse(&text).unwrap());
        let (mut rng, mut root, mut opening) = (fastrand::Rng::with_seed(seed), game.rules.start, Vec::new());
        for _ in 0..seed % 3 {
            if let Some((played, next)) = rng.choice(game.successors(&root)) {
                opening.push(game.rules.move_name(played));
                root = next;
            }
        }
        let solution = Solution::new(&game, root, Scope::AllReachable, RESOURCES).unwrap();
        let proof =
            prove(&solution, &text, &opening, seed % 2 == 0, RESOURCES).unwrap_or_else(|e| panic!("{text}\n{e}"));
        let theorem = sanzi_check::verify(&proof.bytes, 1 << 20).unwrap();
        let outcome = solution.outcome(&root);
        assert_eq!((theorem.claim(), theorem.plies()), (outcome.claim(), outcome.plies().map(u64::from)), "{text}");
        assert_eq!(theorem.opening(), opening);
        assert_eq!(theorem.format(), 2);
        claims.insert(theorem.claim());
    }
    assert_eq!(claims.len(), 3);
}

/// The positions, symmetry merged, at which the local search's strategies for a game choose a move.
fn choices(name: &str) -> u64 {
    let game = Game::new(&Rules::parse(&Source::built_in(name).unwrap().text).unwrap());
    let solution = Solution::new(&game, game.rules.start, Scope::AllReachable, RESOURCES).unwrap();
    let outcome = solution.outcome(&solution.root);
    let (claim, plies) = (outcome.claim(), outcome.plies().unwrap_or(0).into());
    let statement = Statement { game: &game, rules_text: "", opening: &[], claim, exact: false, plies };
    let found = strategy::find(&solution, &settings(&statement, &solution.root), u64::MAX, RESOURCES);
    found.ok().flatten().unwrap().iter().map(strategy::Strategy::choices).sum()
}

#[test]
fn the_small_wins_have_the_fewest_choices_possible() {
    assert_eq!(["sliding-three", "placing-three", "placing-three-star"].map(choices), [6, 25, 25]);
}

#[test]
fn the_small_draws_are_within_a_quarter_of_the_fewest() {
    for (game, fewest) in [("tic-tac-toe", 93), ("placing-three-swap", 99), ("sliding-three-king", 126)] {
        let choices = choices(game);
        assert!((fewest..=fewest * 5 / 4).contains(&choices), "{game}: {choices}");
    }
}
