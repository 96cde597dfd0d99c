//! The bits of a strategy's choices.

use crate::rejection::{Counted, Failure, Rejection};
use sanzi_rules::{Error, reject};

/// The bits that a choice among this many moves takes: none for a forced move.
pub fn choice_width(moves: usize) -> u32 {
    moves.next_power_of_two().trailing_zeros()
}

/// One side's choices, read lowest bit first.
pub struct Choices<'a> {
    /// How many of the announced choices are not yet read.
    left: u64,
    bytes: &'a [u8],
    bits_read: usize,
}

impl<'a> Choices<'a> {
    pub fn new(count: u64, bytes: &'a [u8]) -> Choices<'a> {
        Choices { left: count, bytes, bits_read: 0 }
    }

    /// Stops a strategy that breaks off: missing bits are never read as zeros.
    pub fn next(&mut self, moves: usize) -> Result<usize, Failure> {
        self.left = self.left.checked_sub(1).ok_or(Failure::MoreChoices)?;
        let mut choice = 0;
        for place in 0..choice_width(moves) {
            let byte = self.bytes.get(self.bits_read / 8).ok_or(Failure::BitsRunOut)?;
            choice += usize::from(byte >> (self.bits_read % 8) & 1) << place;
            self.bits_read += 1;
        }
        Ok(choice)
    }

    /// Stops a false count, and anything hidden after the last choice.
    pub fn finish(&self) -> Result<(), Error> {
        if self.left > 0 {
            reject(Rejection::LeftOver { left: self.left, what: Counted::Choices })
        } else if self.bytes.len() != self.bits_read.div_ceil(8) {
            reject(Rejection::BytesAfterChoices)
        } else if self.bytes.get(self.bits_read / 8).is_some_and(|byte| byte >> (self.bits_read % 8) != 0) {
            reject(Rejection::Padding)
        } else {
            Ok(())
        }
    }
}
