//! What a search has found out about a position so far.

use super::NEVER;
use crate::messages::Finding;
use crate::rules::{Outcome, Side};

/// For each side, the least and the most plies that its fastest win takes.
#[derive(Debug, Clone, Copy)]
pub struct Known {
    pub(super) least: [u32; 2],
    pub(super) most: [u32; 2],
}

impl Default for Known {
    fn default() -> Known {
        Known::NOTHING
    }
}

impl Known {
    pub const NOTHING: Known = Known { least: [0; 2], most: [NEVER; 2] };

    /// What follows from a proof of this outcome, in which a win may not be the fastest.
    pub(super) fn of(outcome: Outcome) -> Known {
        let Outcome::Win { winner, plies } = outcome else { return Known { least: [NEVER; 2], ..Known::NOTHING } };
        let mut known = Known::NOTHING;
        known.learn(winner, plies, plies);
        known
    }

    /// Takes in the answer to whether a side wins within these plies.
    pub(super) fn learn(&mut self, side: Side, plies: u32, distance: u32) {
        let (least, most) = (&mut self.least[side as usize], &mut self.most[side as usize]);
        if distance <= plies { *most = distance.min(*most) } else { *least = distance.max(*least) }
    }

    /// The side that wins, and in how many plies at most.
    pub fn win(&self) -> Option<(Side, u32)> {
        Side::BOTH.into_iter().zip(self.most).find(|&(_, most)| most < NEVER)
    }

    /// The outcome, with plies that may be too many.
    pub fn at_worst(&self) -> Option<Outcome> {
        match self.win() {
            Some((winner, plies)) => Some(Outcome::Win { winner, plies }),
            None => (self.least == [NEVER; 2]).then_some(Outcome::Draw),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.at_worst().filter(|_| self.win().is_none_or(|(winner, plies)| self.least[winner as usize] == plies))
    }

    pub fn in_words(&self) -> Finding {
        let no_win = |side: Side| match self.least[side as usize] {
            0 | 1 => None,
            2 => Some(Finding::NoWinInOne { side }),
            NEVER => Some(Finding::CannotWin { side }),
            least => Some(Finding::NoWinWithin { side, plies: least - 1 }),
        };
        let both =
            |first: Finding, second: Finding| Finding::BothFindings { first: first.into(), second: second.into() };
        match (self.outcome(), self.win()) {
            (Some(Outcome::Draw), _) => Finding::KnownDrawn,
            (Some(outcome), _) => outcome.worded(true),
            (None, Some((side, most))) => {
                Finding::WinsInBetween { side, least: self.least[side as usize].max(1), most }
            }
            (None, None) => Side::BOTH.into_iter().filter_map(no_win).reduce(both).unwrap_or(Finding::NothingKnown),
        }
    }
}
