//! The dense engine: a table for each tier, with an entry for every arrangement of its pieces up to symmetry,
//! reachable or not. It stores no positions and no moves, only a byte an entry.

mod bits;
mod census;
mod cost;
pub mod cpu;
mod evaluate;
mod frontier;
mod layout;
mod moves;
mod opening;
mod plan;
mod retrograde;
mod round;
mod score;
mod scores;
mod steps;
mod store;
mod subsets;
mod table;
#[cfg(test)]
mod tests;
mod tier;

pub use cpu::Cpu;
pub use plan::Plan;
pub use steps::{Built, StepInfo, Steps, TableInfo};
pub use subsets::{Subsets, binomial};
pub use table::Counts;

use super::{Census, Outcome, Resources, too_large};
use crate::error::{Error, Result};
use crate::messages::{Limit, Stage, Work};
use crate::rules::Position;
use evaluate::{Evaluated, evaluate};
use opening::Opening;
use score::Score;
use scores::Scores;
use table::Table;
use tier::{Tier, Tiers};

pub struct Tables<'a> {
    tiers: Tiers<'a>,
    cpu: Cpu,
    solved: foldhash::HashMap<Tier, Table>,
    /// Stands in for the tiers that the plan has left out.
    opening: Opening,
}

impl<'a> Tables<'a> {
    pub fn solve(plan: Plan<'a>, cpu: Cpu, resources: Resources<'_>) -> Result<Tables<'a>> {
        let check_memory = |need: f64| match need > resources.memory as f64 {
            true => Err(too_large(Work::ThisGame, need, resources.memory)),
            false => Ok(()),
        };
        if plan.steps.is_empty() && plan.memory.is_finite() {
            return Ok(Tables { tiers: plan.tiers, cpu, solved: plan.found, opening: Opening::new(resources.memory) });
        }
        check_memory(plan.memory)?;
        plan.folder.iter().try_for_each(|folder| folder.prepare(plan.disk()))?;
        let weight = |loops: bool| if loops { 1 + retrograde::RELATIVE_WORK } else { 1 } as f64;
        let work =
            plan.steps.iter().flat_map(|step| step.tiers.iter().map(|&t| plan.entries_of(t) * weight(step.loops)));
        resources.progress.enter(Stage::Solving, Some(work.sum::<f64>() as u64));

        let too_long = || Error::Limit(Limit::WinTooLong { plies: (Score::NEVER - 1) as u64 }.into());
        let Plan { tiers, mut layouts, steps, folder, found, mut memory, .. } = plan;
        let mut tables = Tables { tiers, cpu, solved: found, opening: Opening::new(resources.memory) };
        for step in &steps {
            check_memory(memory)?;
            let first_pass = |&tier: &Tier| evaluate(&tables, tier, &mut layouts, step.loops, resources.progress);
            let mut evaluated: Vec<Evaluated> = step.tiers.iter().map(first_pass).collect();
            if step.loops {
                retrograde::solve(&tables.tiers.moves, cpu, &mut evaluated, resources.progress).ok_or_else(too_long)?;
            }
            for Evaluated { tier, layout, scores } in evaluated {
                let (mut scores, longest) = Scores::pack(scores);
                if longest + 1 >= Score::NEVER {
                    return Err(too_long());
                }
                match &folder {
                    Some(folder) => scores = store::write(folder, tier, &scores, layout.entries())?,
                    // The plan allows a byte an entry.
                    None => memory += (scores.bytes() - layout.entries() as u64) as f64,
                }
                tables.solved.insert(tier, Table { layout, scores });
            }
            step.frees.iter().for_each(|tier| drop(tables.solved.remove(tier)));
        }
        Ok(tables)
    }

    /// The score of a position, unless its tier has been left to the search.
    #[inline(always)]
    fn look_up(&self, position: &Position) -> Option<Score> {
        let [mover, opponent] = [position.turn, position.turn.other()].map(|side| position.pieces[side as usize]);
        self.cpu.run(
            #[inline(always)]
            |cpu| {
                let tier = self.tiers.of(position);
                self.tiers.moves.settled(tier).or_else(|| Some(self.solved.get(&tier)?.score(cpu, mover, opponent)))
            },
        )
    }

    /// The outcome of a position within the plan's scope.
    pub fn outcome(&self, position: &Position) -> Outcome {
        self.look_up(position).unwrap_or_else(|| self.opening.score(self, position)).outcome(position.turn)
    }

    pub fn is_searched(&self, position: &Position) -> bool {
        self.look_up(position).is_none()
    }

    /// Whether a move keeps the position's outcome, which a search finds sooner than the move's own.
    pub fn keeps(&self, position: &Position, outcome: Outcome, next: &Position) -> bool {
        let (score, moves_again) = (Score::of(outcome, position.turn), next.turn == position.turn);
        self.opening.bound(self, next, score.one_ply_later(moves_again)).one_ply_earlier(moves_again) >= score
    }

    /// Whether it is known, with no further search, that a move keeps the position's outcome.
    pub fn is_known_to_keep(&self, position: &Position, outcome: Outcome, next: &Position) -> bool {
        opening::assured(self.opening.known(self, next), next.turn == position.turn)
            >= Score::of(outcome, position.turn)
    }

    pub fn census(&self, root: &Position, resources: Resources<'_>) -> Result<Census> {
        census::count(self, root, resources)
    }

    /// The memory that the tables hold, without those that are mapped from files.
    pub fn bytes(&self) -> u64 {
        self.solved.values().map(|table| table.scores.bytes()).sum()
    }
}
