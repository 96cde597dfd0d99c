//! Makes and fills the lists of members that the kernel reads.

use alloc::collections::TryReserveError;
use alloc::vec::Vec;
use sanzi_kernel::{Members, Position, Side};

pub trait Fill {
    /// No slots yet. Without `counters`, the hands and the ply take no room and read as 0.
    fn new(points: usize, turn: Side, counters: bool, highest_rank: u64) -> Self;
    /// Adds empty slots until there are this many.
    fn grow(&mut self, slots: usize) -> Result<(), TryReserveError>;
    fn set(&mut self, slot: usize, position: &Position, rank: u64);
}

impl Fill for Members {
    fn new(points: usize, turn: Side, counters: bool, highest_rank: u64) -> Members {
        let (set, rank) = (points.div_ceil(8), 8 - highest_rank.leading_zeros() as usize / 8);
        let widths = [set, set, if counters { 3 } else { 0 }, rank];
        Members { turn, widths, slot_bytes: widths.iter().sum(), slots: 0, bytes: Vec::new() }
    }

    fn grow(&mut self, slots: usize) -> Result<(), TryReserveError> {
        let length = slots.max(self.slots).saturating_mul(self.slot_bytes).saturating_add(8);
        self.bytes.try_reserve(length - self.bytes.len())?;
        self.bytes.resize(length, 0xff);
        self.slots = slots.max(self.slots);
        Ok(())
    }

    fn set(&mut self, slot: usize, &Position { pieces: [x, o], hand, ply, .. }: &Position, rank: u64) {
        let counters = u32::from_le_bytes([hand[0], hand[1], ply, 0]).into();
        let mut start = slot * self.slot_bytes;
        for (field, width) in [x, o, counters, rank].into_iter().zip(self.widths) {
            self.bytes[start..start + width].copy_from_slice(&field.to_le_bytes()[..width]);
            start += width;
        }
    }
}
