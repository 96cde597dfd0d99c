//! Proves a result from tables that have every exact outcome.

use super::strategy::{self, Follower, OutOfMemory, Strategy};
use super::{Coded, Proof, Statement, code, holding, seal, settings};
use crate::engine::{Resources, Solution, show_bytes};
use crate::error::{Error, Result};
use rayon::prelude::*;
use sanzi_check::Claim;
use sanzi_check::internal::goals;

/// Up to this many members, the local search may beat the planner, and is tried as well.
const SMALL_STRATEGY: u64 = 3_000;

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
    let beside_tables = resources.less(solution.bytes());
    let goals = goals(claim, plies, statement.exact);
    let searched = || -> Result<Vec<Strategy>> {
        let found = strategy::find(solution, &solution.root, &goals, beside_tables).map_err(|OutOfMemory| {
            let allowed = show_bytes(resources.memory as f64);
            Error::Memory(format!("the proof needs more than the {allowed} of memory allowed"))
        })?;
        resources.progress.begin("Recording choices", found.iter().map(Strategy::choices).sum());
        Ok(found)
    };
    let settings = settings(&statement, &solution.root);
    let share = Resources { memory: beside_tables.memory / settings.len() as u64, ..resources };
    let mut tries: Vec<Vec<Coded>> = Vec::new();
    if claim == Claim::Draw && holding::suits(game, &solution.root) {
        resources.progress.begin_open_ended("Choosing moves");
        let planned = settings.par_iter().map(|setting| holding::from_solution(solution, setting, share));
        tries.push(planned.collect::<Result<_>>()?);
    }
    if tries.iter().flatten().all(|planned| planned.positions <= SMALL_STRATEGY) {
        let code_one = |(found, setting)| code(setting, &mut Follower::new(game, found), share);
        tries.push(searched()?.par_iter().zip(&settings).map(code_one).collect::<Result<_>>()?);
    }
    let smallest = |index: usize| tries.iter().map(|one| &one[index]).min_by_key(|coded| coded.bytes.len()).cloned();
    seal(&statement, &Vec::from_iter((0..settings.len()).filter_map(smallest)), resources.progress)
}
