//! A list of members: positions with the prover's opponent to move, each with a rank, in a few bytes each.
//!
//! Anyone may fill the slots, in any way. The test takes a member to be whatever `get` reads.

use crate::{Position, Side};
use alloc::collections::TryReserveError;
use alloc::vec::Vec;

#[derive(Debug)]
pub struct Members {
    turn: Side,
    /// The bytes of X's pieces, of O's, of the hands and the ply, and of the rank.
    widths: [usize; 4],
    slot_bytes: usize,
    slots: usize,
    /// With 8 to spare, so that any field can be read as 64 bits.
    bytes: Vec<u8>,
}

impl Members {
    /// No slots yet. Without `counters`, the hands and the ply take no room and read as 0.
    pub fn new(points: usize, turn: Side, counters: bool, highest_rank: u64) -> Members {
        let (set, rank) = (points.div_ceil(8), 8 - highest_rank.leading_zeros() as usize / 8);
        let widths = [set, set, if counters { 3 } else { 0 }, rank];
        Members { turn, widths, slot_bytes: widths.iter().sum(), slots: 0, bytes: Vec::new() }
    }

    #[inline]
    pub fn slots(&self) -> usize {
        self.slots
    }

    /// Adds empty slots until there are this many.
    pub fn grow(&mut self, slots: usize) -> Result<(), TryReserveError> {
        let length = slots.max(self.slots).saturating_mul(self.slot_bytes).saturating_add(8);
        self.bytes.try_reserve(length - self.bytes.len())?;
        self.bytes.resize(length, 0xff);
        self.slots = slots.max(self.slots);
        Ok(())
    }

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

    pub fn set(&mut self, slot: usize, &Position { pieces: [x, o], hand, ply, .. }: &Position, rank: u64) {
        let counters = u32::from_le_bytes([hand[0], hand[1], ply, 0]).into();
        let mut start = slot * self.slot_bytes;
        for (field, width) in [x, o, counters, rank].into_iter().zip(self.widths) {
            self.bytes[start..start + width].copy_from_slice(&field.to_le_bytes()[..width]);
            start += width;
        }
    }
}
