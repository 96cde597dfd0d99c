//! A range coder. Its decoder accepts one sequence of bytes for each sequence of choices.

use crate::rejection::Rejection;
use alloc::vec::Vec;
use sanzi_rules::{Error, reject};

/// Bytes are taken in until the range is this large. The odds of one choice add up to less than 2^33.
pub const LEAST_RANGE: u64 = 1 << 40;

pub struct Decoder<'a> {
    bytes: &'a [u8],
    range: u64,
    /// Always less than `range`.
    code: u64,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Decoder<'a> {
        Decoder { bytes, range: 1, code: 0 }
    }

    /// The index of the next choice, among options with these odds. Missing bytes are never read as zeros.
    pub fn next(&mut self, odds: &[u32]) -> Result<usize, Error> {
        while self.range < LEAST_RANGE {
            let Some(&byte) = self.bytes.split_off_first() else { return reject(Rejection::BytesRunOut) };
            (self.range, self.code) = (self.range << 8, self.code << 8 | u64::from(byte));
        }
        let unit = self.range / odds.iter().map(|&one| u64::from(one)).sum::<u64>();
        for (index, &one) in odds.iter().enumerate() {
            self.range = unit * u64::from(one);
            if self.code < self.range {
                return Ok(index);
            }
            self.code -= self.range;
        }
        reject(Rejection::CodeOutOfRange)
    }

    /// Stops anything hidden after the last choice.
    pub fn finish(&self) -> Result<(), Error> {
        match (self.bytes, self.code) {
            ([], 0) => Ok(()),
            ([], _) => reject(Rejection::Remainder),
            _ => reject(Rejection::BytesAfterChoices),
        }
    }
}

pub struct Encoder {
    /// The low end of the range, as one big-endian number.
    pub bytes: Vec<u8>,
    range: u64,
}

impl Default for Encoder {
    fn default() -> Encoder {
        Encoder { bytes: Vec::new(), range: 1 }
    }
}

impl Encoder {
    /// Adds the choice with this index, and returns the index.
    pub fn write(&mut self, odds: &[u32], index: usize) -> usize {
        while self.range < LEAST_RANGE {
            self.range <<= 8;
            self.bytes.push(0);
        }
        let sum = |odds: &[u32]| odds.iter().map(|&one| u64::from(one)).sum::<u64>();
        let unit = self.range / sum(odds);
        self.range = unit * u64::from(odds[index]);
        let mut carry = unit * sum(&odds[..index]);
        for digit in self.bytes.iter_mut().rev() {
            carry += u64::from(*digit);
            (*digit, carry) = (carry as u8, carry >> 8);
            if carry == 0 {
                break;
            }
        }
        index
    }
}
