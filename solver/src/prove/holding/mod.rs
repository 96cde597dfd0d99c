//! Strategies that hold a draw, for format 2. They may have hundreds of millions of positions, so each is a bit.

mod appeal;
mod planner;
mod stands;

use super::{Coded, Proof, Statement, code, seal, settings};
use crate::engine::{Funnel, Outcome, Resources, Safety, Solution};
use crate::error::Result;
use crate::rules::{Game, Position, Side};
use appeal::power;
use planner::{Merit, Planner};
use rayon::prelude::*;
use sanzi_check::internal::v2::Setting;
use stands::Stands;

/// Further passes gain a few per cent. A small strategy gets them, as long as its members add up to no more than this.
const EFFORT: u64 = 300_000;
const MOST_PASSES: u64 = 8;
/// Passes that stop at the first slides. They settle the opening, and show which formations it leads to.
const SCOUTING_PASSES: u64 = 2;
/// How much better a position is than one that is a layer of the funnel further out.
const A_LAYER: f32 = 30.0;

pub fn suits(game: &Game, root: &Position) -> bool {
    Stands::fit(game, root)
}

/// A strategy from tables that have every exact outcome.
pub fn from_solution(solution: &Solution<'_>, setting: &Setting, resources: Resources<'_>) -> Result<Coded> {
    // A win that takes longer than this is taken to cost as much as a draw.
    const LONG_WIN: u32 = 40;
    let merit = |position: &Position| match solution.outcome(position) {
        Outcome::Draw => 1.0,
        Outcome::Win { winner, .. } if winner != setting.prover => 0.0,
        Outcome::Win { plies: 0, .. } => f32::INFINITY,
        Outcome::Win { plies, .. } => (8 + LONG_WIN) as f32 / (8 + plies.min(LONG_WIN)) as f32,
    };
    let mut planner = Planner::new(solution.game, setting.prover);
    plan(&mut planner, &setting.root, &merit, resources)?;
    coded(planner, setting, resources)
}

/// The draw of a mill game, without its exact outcomes. `None` unless each side holds with a floor that is tried.
pub fn from_floors(statement: &Statement<'_>, root: &Position, resources: Resources<'_>) -> Result<Option<Proof>> {
    let (mut safeties, mut memory) = (Vec::new(), resources.memory);
    for prover in Side::BOTH {
        let found = Safety::highest(statement.game, root, prover, Resources { memory, ..resources })?;
        let Some(safety) = found else { return Ok(None) };
        memory = memory.saturating_sub(safety.bytes());
        safeties.push(safety);
    }
    resources.progress.begin_open_ended("Choosing moves");
    let share = Resources { memory: memory / 2, ..resources };
    let strategy = |(safety, setting): (Safety<'_>, Setting)| {
        let planner = funnelled(statement.game, &safety, &setting, share)?;
        drop(safety);
        coded(planner, &setting, share)
    };
    let strategies: Vec<Coded> =
        safeties.into_par_iter().zip(settings(statement, root)).map(strategy).collect::<Result<_>>()?;
    seal(statement, &strategies, resources.progress).map(Some)
}

/// Makes a funnel towards the formations that the opening leads to, and follows it.
fn funnelled<'a>(
    game: &'a Game,
    safety: &Safety<'_>,
    setting: &Setting,
    resources: Resources<'_>,
) -> Result<Planner<'a>> {
    let (mut planner, root) = (Planner::new(game, setting.prover), &setting.root);
    let has_won = |position: &Position| safety.has_won(position).then_some(f32::INFINITY);
    let plainly = |position: &Position| has_won(position).unwrap_or_else(|| f32::from(safety.holds(position)));
    (0..SCOUTING_PASSES).try_for_each(|_| planner.pass(root, &plainly, 1, resources))?;
    let funnel = Funnel::new(safety, planner.usage(), resources.memory.saturating_sub(planner.bytes()))?;
    let merit = |position: &Position| match funnel.nearness(position) {
        Some(nearness @ 1..) if !safety.has_won(position) => power(A_LAYER, nearness),
        Some(0) => 0.0,
        _ => plainly(position),
    };
    let beside = Resources { memory: resources.memory.saturating_sub(funnel.bytes()), ..resources };
    planner.pass(root, &merit, 1, beside)?;
    plan(&mut planner, root, &merit, beside)?;
    Ok(planner)
}

fn plan(planner: &mut Planner<'_>, root: &Position, merit: Merit<'_>, resources: Resources<'_>) -> Result<()> {
    planner.pass(root, merit, u64::MAX, resources)?;
    let passes = (EFFORT / planner.members().max(1)).min(MOST_PASSES);
    (0..passes).try_for_each(|_| planner.pass(root, merit, u64::MAX, resources))
}

fn coded(mut planner: Planner<'_>, setting: &Setting, resources: Resources<'_>) -> Result<Coded> {
    planner.finish();
    let beside = Resources { memory: resources.memory.saturating_sub(planner.bytes()), ..resources };
    code(setting, &mut planner, beside)
}
