//! A quick hash. Its seed is unknown to a file's author, who could otherwise pile all positions on one slot.

use sanzi_kernel::Position;

#[derive(Debug, Clone, Copy)]
pub struct Mixer(pub u64);

impl Mixer {
    #[inline]
    pub fn of_word(self, word: u64) -> u64 {
        let product = u128::from(word ^ self.0) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    }

    #[inline]
    pub fn of_position(self, &Position { pieces: [x, o], hand, turn, ply }: &Position) -> u64 {
        let counters = u32::from_le_bytes([hand[0], hand[1], turn as u8, ply]);
        self.of_word(self.of_word(self.of_word(x) ^ o) ^ u64::from(counters))
    }
}

/// A hash of so many bits, for a cache, where a collision only costs a second look.
#[inline]
pub fn spread(word: u64, bits: u32) -> usize {
    (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
}
