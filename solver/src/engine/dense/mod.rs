//! The dense engine: a table for each tier, with an entry for every arrangement of its pieces up to symmetry,
//! reachable or not. It stores no positions and no moves, only a byte an entry.

mod bits;
mod census;
mod cost;
pub mod cpu;
mod cpuid;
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

use super::{Census, Outcome, Resources, TableFolder, too_large};
use crate::error::{Error, Result};
use crate::messages::{Limit, Stage, Work};
use crate::progress::{Progress, Silent};
use crate::rules::{Game, Position};
use evaluate::{Evaluated, evaluate};
use layout::Layouts;
use opening::Opening;
use plan::Step;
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

/// What is left of `Tables` between questions.
#[derive(Default)]
pub struct Solved {
    tables: foldhash::HashMap<Tier, Table>,
    opening: Option<Opening>,
}

impl Solved {
    pub fn bytes(&self) -> u64 {
        self.tables.values().map(|table| table.scores.bytes()).sum()
    }
}

impl<'a> Tables<'a> {
    pub fn solve(plan: Plan<'a>, cpu: Cpu, resources: Resources<'_>) -> Result<Tables<'a>> {
        Tables::extend(plan, &mut Solved::default(), cpu, resources)
    }

    /// Takes the earlier tables, if they have the root and its moves.
    pub fn covering(game: &'a Game, root: &Position, earlier: &mut Solved, memory: u64) -> Option<Tables<'a>> {
        let tiers = (!earlier.tables.is_empty()).then(|| Tiers::new(game, true))?;
        let is_there = |tier: Tier| tiers.moves.settled(tier).is_some() || earlier.tables.contains_key(&tier);
        let covers = is_there(tiers.of(root)) && tiers.children(tiers.of(root)).all(is_there);
        covers.then(|| Tables::from_solved(tiers, Cpu::detect(), std::mem::take(earlier), memory))
    }

    /// Takes the earlier tables, and adds those of the plan. After a failure, all that are finished are given back.
    pub fn extend(plan: Plan<'a>, earlier: &mut Solved, cpu: Cpu, resources: Resources<'_>) -> Result<Tables<'a>> {
        if !plan.steps.is_empty() || plan.memory.is_infinite() {
            check_memory(plan.memory, resources)?;
            plan.folder.iter().try_for_each(|folder| folder.prepare(plan.disk()))?;
            let weight = |loops: bool| if loops { 1 + retrograde::RELATIVE_WORK } else { 1 } as f64;
            let work =
                plan.steps.iter().flat_map(|step| step.tiers.iter().map(|&t| plan.entries_of(t) * weight(step.loops)));
            resources.progress.enter(Stage::Solving, Some(work.sum::<f64>() as u64));
        }
        let Plan { tiers, mut layouts, steps, folder, found, held, mut memory, .. } = plan;
        earlier.tables.retain(|tier, _| held.contains_key(tier));
        earlier.tables.extend(found);
        let mut tables = Tables::from_solved(tiers, cpu, std::mem::take(earlier), resources.memory);
        match steps.iter().try_for_each(|step| tables.add(step, &mut layouts, folder.as_ref(), &mut memory, resources))
        {
            Ok(()) => Ok(tables),
            Err(error) => {
                *earlier = tables.into_solved();
                Err(error)
            }
        }
    }

    /// `memory` is the peak that the plan expects.
    fn add(
        &mut self,
        step: &Step,
        layouts: &mut Layouts,
        folder: Option<&TableFolder>,
        memory: &mut f64,
        resources: Resources<'_>,
    ) -> Result<()> {
        check_memory(*memory, resources)?;
        let too_long = || Error::Limit(Limit::WinTooLong { plies: (Score::NEVER - 1) as u64 }.into());
        let first_pass = |&tier: &Tier| evaluate(self, tier, layouts, step.loops, resources.progress);
        let mut evaluated: Vec<Evaluated> = step.tiers.iter().map(first_pass).collect::<Result<_>>()?;
        if step.loops && !retrograde::solve(&self.tiers.moves, self.cpu, &mut evaluated, resources.progress)? {
            return Err(too_long());
        }
        for Evaluated { tier, layout, scores } in evaluated {
            let (mut scores, longest) = Scores::pack(scores);
            if longest + 1 >= Score::NEVER {
                return Err(too_long());
            }
            match folder {
                Some(folder) => scores = store::write(folder, tier, &scores, layout.entries())?,
                // The plan allows a byte an entry.
                None => *memory += (scores.bytes() - layout.entries() as u64) as f64,
            }
            self.solved.insert(tier, Table { layout, scores });
        }
        step.frees.iter().for_each(|tier| drop(self.solved.remove(tier)));
        Ok(())
    }

    fn from_solved(tiers: Tiers<'a>, cpu: Cpu, Solved { tables, opening }: Solved, memory: u64) -> Tables<'a> {
        Tables { tiers, cpu, solved: tables, opening: opening.unwrap_or_else(|| Opening::new(memory)) }
    }

    pub fn into_solved(self) -> Solved {
        Solved { tables: self.solved, opening: Some(self.opening) }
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
        let search = || self.opening.score(self, position, &Silent).expect("nothing stops it");
        self.look_up(position).unwrap_or_else(search).outcome(position.turn)
    }

    pub fn outcome_unless_stopped(&self, position: &Position, progress: &dyn Progress) -> Result<Outcome> {
        let score = self.look_up(position).map_or_else(|| self.opening.score(self, position, progress), Ok)?;
        Ok(score.outcome(position.turn))
    }

    pub fn is_searched(&self, position: &Position) -> bool {
        self.look_up(position).is_none()
    }

    /// Whether a move keeps the position's outcome, which a search finds sooner than the move's own.
    pub fn keeps(
        &self,
        position: &Position,
        outcome: Outcome,
        next: &Position,
        progress: &dyn Progress,
    ) -> Result<bool> {
        let (score, moves_again) = (Score::of(outcome, position.turn), next.turn == position.turn);
        Ok(self.opening.bound(self, next, score.one_ply_later(moves_again), progress)?.one_ply_earlier(moves_again)
            >= score)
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

fn check_memory(need: f64, resources: Resources<'_>) -> Result<()> {
    if need > resources.memory as f64 { Err(too_large(Work::ThisGame, need, resources.memory)) } else { Ok(()) }
}
