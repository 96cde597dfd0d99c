//! The test by members: play from the root leads to a member, and from a member every move leads back to one.
//!
//! The members are tested one by one, in any order. If all pass, the prover can answer so for ever, or until the
//! game ends well; and since ranks fall, a win does end.

use crate::{Ending, Game, Goal, Members, Move, Position, Side, Symmetry};
use alloc::boxed::Box;

/// A strategy as a decoder offers it. Nothing in it is believed.
pub trait Evidence: Sync {
    /// In any number of lists.
    fn members(&self) -> &[Members];
    /// One for each thread.
    fn guide(&self) -> Box<dyn Guide + '_>;
}

/// Saves the test a search. A wrong or missing hint can only cause a rejection.
pub trait Guide {
    /// A move with which the prover meets the goal.
    fn answer(&mut self, position: &Position, goal: Goal) -> Option<Move>;
    fn find(&mut self, position: &Position) -> Option<Hint>;
}

/// Where a member is, and the number of a symmetry that takes some position to it.
#[derive(Debug, Clone, Copy)]
pub struct Hint {
    pub list: usize,
    pub slot: usize,
    pub symmetry: usize,
}

pub(crate) struct MemberTest<'a> {
    pub game: &'a Game,
    /// All verified.
    pub symmetries: &'a [Symmetry],
    pub prover: Side,
    pub members: &'a [Members],
    pub guide: Box<dyn Guide + 'a>,
}

impl MemberTest<'_> {
    /// Whether a position meets a goal, provided that every member meets its own. It recurses only while the prover
    /// moves, which is at most twice running.
    pub fn meets(&mut self, position: &Position, ending: Option<Ending>, goal: Goal) -> bool {
        if let Some(verdict) = goal.verdict(self.prover, ending) {
            verdict
        } else if position.turn == self.prover {
            // Only the prover's moves are narrowed, and only to a legal one.
            let answer = self.guide.answer(position, goal).filter(|&answer| self.game.is_legal(position, answer));
            answer.is_some_and(|answer| self.move_meets(position, answer, goal))
        } else {
            self.is_member(position, goal).unwrap_or(false)
        }
    }

    fn move_meets(&mut self, position: &Position, played: Move, goal: Goal) -> bool {
        let next = self.game.play(position, played);
        self.meets(&next, self.game.ending_after(position.turn, played, &next), goal.later())
    }

    /// Compares whole positions, never hashes of them.
    fn is_member(&mut self, position: &Position, goal: Goal) -> Option<bool> {
        let Hint { list, slot, symmetry } = self.guide.find(position)?;
        let (member, rank) = self.members.get(list)?.get(slot)?;
        Some(self.symmetries.get(symmetry)?.of_position(position) == member && goal.follows_from(rank))
    }

    /// Whether a member meets its goal. Every move of the opponent is tried, so no defence can be left out.
    /// A member that is over may pass, but `meets` judges an ending before it looks for a member.
    pub fn passes(&mut self, member: &Position, goal: Goal) -> bool {
        match goal.verdict(self.prover, None) {
            Some(verdict) => verdict,
            None => !self.game.any_move(member, |reply| !self.move_meets(member, reply, goal)),
        }
    }
}
