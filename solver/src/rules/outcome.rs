//! The value of a position.

use crate::messages::Finding;
use crate::rules::Side;
use sanzi_check::Claim;
use std::fmt;

/// How a game ends under best play: the winner hurries and the loser delays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win { winner: Side, plies: u32 },
    Draw,
}

impl Outcome {
    pub fn claim(self) -> Claim {
        match self {
            Outcome::Win { winner: Side::X, .. } => Claim::XWins,
            Outcome::Win { winner: Side::O, .. } => Claim::OWins,
            Outcome::Draw => Claim::Draw,
        }
    }

    pub fn plies(self) -> Option<u32> {
        match self {
            Outcome::Win { plies, .. } => Some(plies),
            Outcome::Draw => None,
        }
    }

    /// The outcome of a move that leads to a position with this one.
    pub fn one_ply_earlier(self) -> Outcome {
        match self {
            Outcome::Win { winner, plies } => Outcome::Win { winner, plies: plies + 1 },
            Outcome::Draw => Outcome::Draw,
        }
    }

    /// In words, where a faster win may exist unless `is_fastest`.
    pub fn worded(self, is_fastest: bool) -> Finding {
        match self {
            Outcome::Win { winner: side, plies } if !is_fastest => Finding::WinsInAtMost { side, plies },
            Outcome::Win { winner: side, plies: 0 } => Finding::HasWon { side },
            Outcome::Win { winner: side, plies: 1 } => Finding::WinsInOne { side },
            Outcome::Win { winner: side, plies } => Finding::WinsIn { side, plies },
            Outcome::Draw => Finding::Drawn,
        }
    }

    /// Higher is better for this side.
    pub fn merit(self, side: Side) -> i64 {
        match self {
            Outcome::Win { winner, plies } if winner == side => i64::MAX - i64::from(plies),
            Outcome::Win { plies, .. } => i64::MIN + i64::from(plies),
            Outcome::Draw => 0,
        }
    }
}

impl Finding {
    /// The outcome that it states, if any, and whether no win is faster.
    pub fn value(&self) -> Option<(Outcome, bool)> {
        let (winner, plies, is_fastest) = match *self {
            Finding::Drawn | Finding::KnownDrawn => return Some((Outcome::Draw, true)),
            Finding::HasWon { side } => (side, 0, true),
            Finding::WinsInOne { side } => (side, 1, true),
            Finding::WinsIn { side, plies } => (side, plies, true),
            Finding::WinsInAtMost { side, plies } | Finding::WinsInBetween { side, most: plies, .. } => {
                (side, plies, false)
            }
            _ => return None,
        };
        Some((Outcome::Win { winner, plies }, is_fastest))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.worded(true).fmt(f)
    }
}

/// How many positions have each result.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Census([u64; 3]);

impl Census {
    pub fn add(&mut self, outcome: Outcome, positions: u64) {
        self.0[outcome.claim() as usize] += positions;
    }

    pub fn of(&self, result: Claim) -> u64 {
        self.0[result as usize]
    }

    pub fn positions(&self) -> u64 {
        self.0.iter().sum()
    }
}

impl std::ops::Add for Census {
    type Output = Census;

    fn add(self, other: Census) -> Census {
        Census(std::array::from_fn(|result| self.0[result] + other.0[result]))
    }
}
