//! Proves a result from tables that have every exact outcome.

use super::strategy::{self, Follower, GaveUp, Strategy};
use super::{Coded, Proof, Statement, code, holding, seal, settings};
use crate::engine::{Resources, Solution, too_large};
use crate::error::Result;
use crate::messages::{Stage, Work};
use rayon::prelude::*;
use sanzi_check::Claim;

/// A draw whose greedy strategy has more choices goes to `holding`, which takes a bit for a position where the local
/// search takes 160 bytes. Below this, the local search finds smaller proofs.
const MOST_CHOICES_IN_A_DRAW: u64 = 10_000;

/// Proves the outcome of the solution's root, which `opening` reaches in the game of `rules_text`.
pub fn prove(
    solution: &Solution<'_>,
    rules_text: &str,
    opening: &[String],
    exact: bool,
    resources: Resources<'_>,
) -> Result<Proof> {
    let (game, outcome) = (solution.game, solution.outcome(&solution.root));
    let (claim, plies) = (outcome.claim(), outcome.plies().unwrap_or(0).into());
    let statement = Statement { game, rules_text, opening, claim, exact: exact && claim != Claim::Draw, plies };
    let settings = settings(&statement, &solution.root);
    let share = Resources { memory: resources.less(solution.bytes()).memory / settings.len() as u64, ..resources };
    let can_hold = claim == Claim::Draw && holding::suits(game, &solution.root);
    let most_choices = if can_hold { MOST_CHOICES_IN_A_DRAW } else { u64::MAX };
    resources.progress.enter(Stage::ChoosingMoves, None);
    let found = strategy::find(solution, &settings, most_choices, share).or_else(|GaveUp| {
        resources.progress.go_on().and(Err(too_large(Work::TheProof, f64::INFINITY, resources.memory)))
    })?;
    let strategies: Result<Vec<Coded>> = match found {
        Some(found) => {
            resources.progress.enter(Stage::RecordingChoices, Some(found.iter().map(Strategy::choices).sum()));
            let code_one = |(found, setting)| code(setting, &mut Follower::new(game, found), share);
            found.par_iter().zip(&settings).map(code_one).collect()
        }
        None => settings.par_iter().map(|setting| holding::from_solution(solution, setting, share)).collect(),
    };
    seal(&statement, &strategies?, resources.progress)
}
