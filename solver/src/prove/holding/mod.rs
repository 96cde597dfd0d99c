//! Strategies that hold a draw. They may have hundreds of millions of positions, so each is a bit.

mod planner;
mod priority;
mod slices;

use super::{Coded, Proof, Statement, code, seal, settings};
use crate::engine::{Attractor, Outcome, Resources, Safety, Solution, too_large};
use crate::error::{Error, Result};
use crate::messages::{Stage, Work};
use crate::rules::{Game, Position, Side};
use planner::{Merit, Planner};
use priority::power;
use rayon::prelude::*;
use sanzi_check::internal::v2::Setting;
use slices::Slices;

/// Further passes gain a few per cent. A small strategy gets them, as long as its members add up to no more than this.
const EFFORT: u64 = 300_000;
const MOST_PASSES: u64 = 8;
/// Passes that stop at the first slides. They settle the opening, and show which formations it leads to.
const SCOUTING_PASSES: u64 = 2;
/// How much better a position is than one that is a layer of the attractor further out.
const A_LAYER: f32 = 30.0;

pub fn suits(game: &Game, root: &Position) -> bool {
    Slices::fit(game, root)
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

/// The tables with which X and O hold in a mill game. `None` unless each does with a floor that is tried.
pub fn floors<'a>(game: &'a Game, root: &Position, resources: Resources<'_>) -> Result<Option<[Safety<'a>; 2]>> {
    let Some(x) = Safety::highest(game, root, Side::X, resources)? else { return Ok(None) };
    let o = Safety::highest(game, root, Side::O, resources.less(x.bytes()))?;
    Ok(o.map(|o| [x, o]))
}

/// The draw, without exact outcomes. The sides go at once, and one that outgrows its share of memory goes again alone.
pub fn from_floors(
    statement: &Statement<'_>,
    root: &Position,
    safeties: [Safety<'_>; 2],
    resources: Resources<'_>,
) -> Result<Proof> {
    let (game, settings) = (statement.game, settings(statement, root));
    let strategy = |safety: Safety<'_>, setting: &Setting, share: Resources<'_>| {
        let planner = attracted(game, &safety, setting, share)?;
        drop(safety);
        coded(planner, setting, share)
    };
    let memory = resources.less(safeties.iter().map(Safety::bytes).sum()).memory;
    let shares = shares(memory, safeties.each_ref().map(Attractor::peak_bytes));
    resources.progress.enter(Stage::ChoosingMoves, None);
    let at_once: Vec<Result<Coded>> = (safeties, &settings, shares)
        .into_par_iter()
        .map(|(safety, setting, memory)| strategy(safety, setting, Resources { memory, ..resources }))
        .collect();
    let or_alone = |(tried, setting): (Result<Coded>, &Setting)| match tried {
        Err(Error::Memory(_)) => {
            let safety = Safety::highest(game, root, setting.prover, resources)?.expect("it held before");
            let beside = resources.less(safety.bytes());
            resources.progress.enter(Stage::ChoosingMoves, None);
            strategy(safety, setting, beside)
        }
        tried => tried,
    };
    let strategies: Vec<Coded> = at_once.into_iter().zip(&settings).map(or_alone).collect::<Result<_>>()?;
    seal(statement, &strategies, resources.progress)
}

/// Leaves each side as much to spare beside its known need as the other.
fn shares(memory: u64, [x_needs, o_needs]: [u64; 2]) -> [u64; 2] {
    let for_x = (memory.saturating_add(x_needs).saturating_sub(o_needs) / 2).min(memory);
    [for_x, memory - for_x]
}

/// Makes the attractor of the formations that the opening leads to, and follows it.
fn attracted<'a>(
    game: &'a Game,
    safety: &Safety<'_>,
    setting: &Setting,
    resources: Resources<'_>,
) -> Result<Planner<'a>> {
    let (mut planner, root) = (Planner::new(game, setting.prover), &setting.root);
    let has_won = |position: &Position| safety.has_won(position).then_some(f32::INFINITY);
    let plainly = |position: &Position| has_won(position).unwrap_or_else(|| f32::from(safety.holds(position)));
    (0..SCOUTING_PASSES).try_for_each(|_| planner.pass(root, &plainly, 1, resources))?;
    let need = planner.bytes() + Attractor::peak_bytes(safety);
    if need > resources.memory {
        return Err(too_large(Work::TheProof, need as f64, resources.memory));
    }
    let attractor = Attractor::new(safety, planner.usage(), resources.progress)?;
    let merit = |position: &Position| match attractor.nearness(position) {
        Some(nearness @ 1..) if !safety.has_won(position) => power(A_LAYER, nearness),
        Some(0) => 0.0,
        _ => plainly(position),
    };
    let beside = resources.less(attractor.bytes());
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
    let beside = resources.less(planner.bytes());
    code(setting, &mut planner, beside)
}

#[cfg(test)]
mod tests {
    use super::shares;

    #[test]
    fn the_side_that_needs_more_gets_more_and_the_shares_add_up() {
        assert_eq!(shares(140, [66, 48]), [79, 61]);
        assert_eq!(shares(10, [66, 48]), [10, 0]);
        assert_eq!(shares(10, [48, 66]), [0, 10]);
    }
}
