//! How the four provers of a placing game share the work and the memory of a round. No share changes a proof.

use crate::rules::Side;
use sanzi_check::Claim;
use sanzi_check::internal::Board;

/// The work of the first round, for each share. Each round has twice that of the one before.
const FIRST_WORK: u64 = 1 << 10;
/// With more empty points than this, a side holds at once by a pairing, or hardly ever in time.
const HOLDABLE_POINTS: usize = 64;
/// For a side that seems to win.
const LIKELY_SHARE: u64 = 64;
/// A short look often misses a win of the side to move.
const MOVERS_SHARE: u64 = 24;
/// From this work on, the last look stands, and the side that seems to win gets nearly all of the work and the memory.
const LONG_WORK: u64 = 1 << 18;
/// Also for the holds of a game that seems drawn, since their unit of work takes a fifth of the time of a win's.
const LONG_SHARE: u64 = 256;
/// The prover of a result that the user expects gets so many times its share.
const FAVOUR: u64 = 16;

pub struct Round {
    pub work: u64,
    /// The side that a look ahead expects to win.
    pub likely: Option<Side>,
    /// Whether a side seems to hold. A draw then needs the other's hold too.
    seems_drawn: bool,
    expected: Option<Claim>,
    mover: Side,
    is_holdable: bool,
    memory: u64,
}

#[derive(Clone, Copy)]
pub struct Share {
    pub work: u64,
    pub memory: u64,
}

impl Round {
    pub fn first(board: &Board, expected: Option<Claim>, memory: u64) -> Round {
        let is_holdable = super::empty_points(board) as usize <= HOLDABLE_POINTS;
        Round { work: FIRST_WORK, likely: None, seems_drawn: false, expected, mover: board.turn, is_holdable, memory }
    }

    pub fn advance(&mut self, seems_drawn: bool) {
        (self.work, self.seems_drawn) = (self.work.saturating_mul(2), seems_drawn);
    }

    pub fn wants_look_ahead(&self) -> bool {
        !self.is_holdable && (2 * FIRST_WORK..=LONG_WORK).contains(&self.work)
    }

    pub fn of_win(&self, side: Side) -> Share {
        let favour = self.favour(if side == Side::X { Claim::XWins } else { Claim::OWins });
        let (of_mover, of_other) = if self.is_holdable { (8, 3) } else { (MOVERS_SHARE, 2) };
        match (self.is_long(), self.likely == Some(side)) {
            (true, true) => self.share(LONG_SHARE, 8),
            (true, false) => self.share(favour, 2),
            (false, true) => self.share(LIKELY_SHARE, 4),
            (false, false) => self.share(favour * if side == self.mover { of_mover } else { of_other }, 4),
        }
    }

    /// `has_wins_memory` says that the side's win is given up, and its memory free.
    pub fn of_hold(&self, side: Side, has_wins_memory: bool) -> Share {
        let shares = match self.is_holdable {
            false => 1,
            true if self.seems_drawn => LONG_SHARE,
            true if side == self.mover => 2,
            true => 8,
        };
        let memory = if self.is_long() { 1 } else { 2 + 4 * u64::from(has_wins_memory) };
        self.share(self.favour(Claim::Draw) * shares, memory)
    }

    fn is_long(&self) -> bool {
        self.likely.is_some() && self.work >= LONG_WORK
    }

    fn favour(&self, claim: Claim) -> u64 {
        if self.expected == Some(claim) { FAVOUR } else { 1 }
    }

    fn share(&self, shares: u64, twelfths_of_memory: u64) -> Share {
        Share { work: self.work.saturating_mul(shares), memory: self.memory / 12 * twelfths_of_memory }
    }
}
