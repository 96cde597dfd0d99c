//! A list of members: positions with the prover's opponent to move, each with a rank, in a few bytes each.
//!
//! Anyone may fill it, in any way. The test takes a member to be whatever `get` reads.

use crate::{Position, Side};
use alloc::vec::Vec;

#[derive(Debug)]
pub struct Members {
    pub turn: Side,
    /// The bytes of X's pieces, of O's, of the hands and the ply, and of the rank.
    pub widths: [usize; 4],
    pub slot_bytes: usize,
    pub slots: usize,
    /// With 8 to spare, so that any field can be read as 64 bits.
    pub bytes: Vec<u8>,
}

impl Members {
    /// `None` past the last slot, and for an empty one, in which the sides seem to share points.
    #[inline]
    pub fn get(&self, slot: usize) -> Option<(Position, u64)> {
        let mut start = (slot < self.slots).then(|| slot * self.slot_bytes)?;
        let mut field = |index: usize| {
            let word = self.bytes[start..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes));
            start += self.widths[index];
            word & ((1u128 << (8 * self.widths[index])) - 1) as u64
        };
        let (x, o, counters, rank) = (field(0), field(1), field(2), field(3));
        let [x_hand, o_hand, ply, ..] = counters.to_le_bytes();
        (x & o == 0).then_some((Position { pieces: [x, o], hand: [x_hand, o_hand], turn: self.turn, ply }, rank))
    }
}
