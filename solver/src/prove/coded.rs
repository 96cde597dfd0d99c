//! A strategy in format 2. The checker's own walk asks a chooser for each move, and the answers are range-coded.

use super::Statement;
use super::encode::group;
use crate::engine::{Resources, too_large};
use crate::error::{Error, Result};
use crate::messages::Work;
use crate::progress::step_by_step;
use crate::rules::{Position, Side};
use sanzi_check::internal::v2::{Ask, Encoder, Setting, Source, walk};
use sanzi_check::internal::{Goal, Mistake, goals};
use std::sync::Arc;

/// Picks the prover's moves. To keep the bytes reproducible, it must not depend on the order of the table's slots.
pub trait Chooser {
    /// The index of a move that meets `ask.goal`. None of the moves is covered yet.
    fn answer(&mut self, ask: Ask<'_>) -> Result<usize>;

    /// Whether a new member is to have this goal, one ply stronger than so far. It then covers more transpositions.
    fn strengthens(&mut self, _member: &Position, _stronger: Goal) -> Result<bool> {
        Ok(false)
    }

    /// How many members there can be at most, if that is known. The checker's table is then laid out for as many.
    fn most_members(&self) -> Option<u64> {
        None
    }
}

/// The fields of a strategy, in the file's order.
#[derive(Debug, Default)]
pub struct Coded {
    pub positions: u64,
    pub moves: u64,
    pub bytes: Vec<u8>,
}

/// What each of a statement's strategies is about, in the file's order.
pub fn settings(statement: &Statement<'_>, root: &Position) -> Vec<Setting> {
    let game = statement.game;
    let (rules, symmetries) = (Arc::new(game.rules.clone()), group(game));
    let setting = |(prover, goal): (Side, Goal)| Setting {
        rules: rules.clone(),
        symmetries: symmetries.clone(),
        root: *root,
        prover,
        goal,
        seed: 0,
    };
    goals(statement.claim, statement.plies, statement.exact).into_iter().map(setting).collect()
}

/// Walks the chooser's strategy, and reports a step for each member.
///
/// # Errors
/// The chooser's; [`Error::Memory`] if the members outgrow the memory; [`Error::Untrue`] if the strategy fails.
pub fn code(setting: &Setting, chooser: &mut impl Chooser, resources: Resources<'_>) -> Result<Coded> {
    // A third of the slots may be spare, and there is the stack.
    let member_bytes = 2 * (2 * setting.rules.points.len().div_ceil(8) as u64 + 4);
    let announced = chooser.most_members();
    let mut writer = Writer {
        chooser,
        coded: Coded::default(),
        encoder: Encoder::default(),
        most_positions: resources.memory / member_bytes,
        step: step_by_step(resources.progress),
        failure: None,
        memory: resources.memory,
    };
    match walk(setting, announced, &mut writer) {
        Ok(_) => Ok(Coded { bytes: writer.encoder.bytes, ..writer.coded }),
        Err(error) => {
            resources.progress.go_on().and(Err(writer.failure.unwrap_or_else(|| super::checker_refused(error))))
        }
    }
}

struct Writer<'a, C, F> {
    chooser: &'a mut C,
    coded: Coded,
    encoder: Encoder,
    most_positions: u64,
    memory: u64,
    step: F,
    /// Why the walk was stopped. The walk itself can only pass on the checker's errors.
    failure: Option<Error>,
}

type Walking<T> = std::result::Result<T, sanzi_check::Error>;

impl<C, F> Writer<'_, C, F> {
    fn stop(&mut self, failure: Error) -> sanzi_check::Error {
        self.failure = Some(failure);
        sanzi_check::Error::Limit(Mistake::OutOfMemory.into())
    }
}

impl<C: Chooser, F: FnMut() -> bool> Source for Writer<'_, C, F> {
    fn answer(&mut self, ask: Ask<'_>) -> Walking<usize> {
        let odds = ask.odds;
        let index = self.chooser.answer(ask).map_err(|failure| self.stop(failure))?;
        Ok(self.encoder.write(odds, index))
    }

    fn strengthens(&mut self, member: &Position, stronger: Goal, odds: &[u32]) -> Walking<bool> {
        let is_stronger = self.chooser.strengthens(member, stronger).map_err(|failure| self.stop(failure))?;
        Ok(self.encoder.write(odds, is_stronger.into()) == 1)
    }

    fn count_member(&mut self) -> Walking<()> {
        self.coded.positions += 1;
        match (self.step)() && self.coded.positions <= self.most_positions {
            true => Ok(()),
            false => Err(self.stop(too_large(Work::TheProof, f64::INFINITY, self.memory))),
        }
    }

    fn count_move(&mut self) -> Walking<()> {
        self.coded.moves += 1;
        Ok(())
    }
}
