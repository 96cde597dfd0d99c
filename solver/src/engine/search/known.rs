//! What a search has found out about a position so far.

use super::{MOST_PLIES, NEVER};
use crate::messages::Finding;
use crate::rules::{Outcome, Side};
use crate::using::Bounds;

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

    /// As much of the bounds as a search could have found.
    pub fn within(bounds: Bounds) -> Known {
        let mut known = Known::NOTHING;
        for side in Side::BOTH {
            match bounds.least(side) {
                Outcome::Win { winner, plies } if winner != side => {
                    known.least[winner as usize] = plies.min(MOST_PLIES)
                }
                Outcome::Win { plies, .. } if plies <= MOST_PLIES => known.most[side as usize] = plies,
                Outcome::Win { .. } | Outcome::Draw => known.least[side.other() as usize] = NEVER,
            }
        }
        known
    }

    /// All that either knows.
    pub fn and(self, other: Known) -> Known {
        let least = [0, 1].map(|side| self.least[side].max(other.least[side]));
        Known { least, most: [0, 1].map(|side| self.most[side].min(other.most[side])) }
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
