//! An outcome as a number of two bytes.

use crate::engine::Outcome;
use crate::rules::Side;

/// An outcome for the side to move. Higher is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i16);

impl Score {
    pub const DRAW: Score = Score(0);
    /// Worse than any outcome: the best of no moves.
    pub const NONE: Score = Score(i16::MIN);
    /// What `plies` gives for a draw. Real games take fewer.
    pub const NEVER: u16 = i16::MAX as u16;

    pub const fn win(plies: u16) -> Score {
        Score((Score::NEVER - plies) as i16)
    }

    pub const fn loss(plies: u16) -> Score {
        Score(-Score::win(plies).0)
    }

    #[inline(always)]
    pub fn plies(self) -> u16 {
        Score::NEVER.wrapping_sub(self.0.unsigned_abs())
    }

    /// The score of a move that leads to a position with this one.
    #[inline(always)]
    pub fn one_ply_earlier(self, is_same_mover: bool) -> Score {
        let later = self.0 - self.0.signum();
        Score(if is_same_mover { later } else { -later })
    }

    /// The bar for the position after a move: the move reaches this one just if that position reaches its own,
    /// or, if the other side moves there, just if it does not.
    pub fn one_ply_later(self, is_same_mover: bool) -> Score {
        let later = self.0.saturating_add(self.0.signum());
        Score(if is_same_mover { later } else { 1_i16.saturating_sub(later) })
    }

    pub fn of(outcome: Outcome, turn: Side) -> Score {
        match outcome {
            Outcome::Win { winner, plies } if winner == turn => Score::win(plies as u16),
            Outcome::Win { plies, .. } => Score::loss(plies as u16),
            Outcome::Draw => Score::DRAW,
        }
    }

    #[inline(always)]
    pub fn outcome(self, turn: Side) -> Outcome {
        match self.0 {
            0 => Outcome::Draw,
            sign => Outcome::Win { winner: if sign > 0 { turn } else { turn.other() }, plies: self.plies().into() },
        }
    }
}
