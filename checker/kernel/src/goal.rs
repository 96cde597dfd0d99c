//! What each side must show for a claim.

use crate::{Claim, Ending, Side};
use alloc::{vec, vec::Vec};

/// What one side, the prover, can force from a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Every play ends in the prover's win, within this many plies.
    Wins(u64),
    /// No play is lost.
    Holds,
    /// No play is lost in fewer than this many plies.
    Lasts(u64),
}

/// Who must show what. It follows from the claim, so a file cannot offer half a draw, or one side's strategy
/// for the other's.
pub fn goals(claim: Claim, plies: u64, exact: bool) -> Vec<(Side, Goal)> {
    let winner = match claim {
        Claim::XWins => Side::X,
        Claim::OWins => Side::O,
        Claim::Draw => return vec![(Side::X, Goal::Holds), (Side::O, Goal::Holds)],
    };
    let no_faster = exact.then_some((winner.other(), Goal::Lasts(plies)));
    [(winner, Goal::Wins(plies))].into_iter().chain(no_faster).collect()
}

impl Goal {
    /// The plies that the goal counts.
    pub fn rank(self) -> u64 {
        if let Goal::Wins(plies) | Goal::Lasts(plies) = self { plies } else { 0 }
    }

    pub fn with_rank(self, plies: u64) -> Goal {
        match self {
            Goal::Wins(_) => Goal::Wins(plies),
            Goal::Holds => Goal::Holds,
            Goal::Lasts(_) => Goal::Lasts(plies),
        }
    }

    /// What the position after a move must meet. A win that goes round in a circle runs out of plies.
    #[inline]
    pub fn later(self) -> Goal {
        self.with_rank(self.rank().saturating_sub(1))
    }

    /// Whether a goal of this kind and that rank is at least as strong.
    #[inline]
    pub fn follows_from(self, rank: u64) -> bool {
        if let Goal::Wins(plies) = self { rank <= plies } else { rank >= self.rank() }
    }

    /// Whether a position with this ending, or with none, meets the goal; `None` if that depends on its moves.
    /// Stops a loss, or a draw, passed off as something better.
    #[inline]
    pub fn verdict(self, prover: Side, ending: Option<Ending>) -> Option<bool> {
        match (self, ending) {
            (Goal::Lasts(0), _) | (Goal::Lasts(1), None) => Some(true),
            (Goal::Wins(_), Some(ending)) => Some(ending.winner == Some(prover)),
            (_, Some(ending)) => Some(ending.winner != Some(prover.other())),
            (Goal::Wins(0), None) => Some(false),
            (_, None) => None,
        }
    }
}
