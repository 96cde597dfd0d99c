//! Writes the choices that the decoder and the model of format 2 read.

use std::collections::HashMap;

pub type Feature = Vec<u64>;

pub struct Coder {
    /// One long number, highest byte first: the sum of all that the decoder subtracts from its `code`.
    pub bytes: Vec<u8>,
    range: u64,
    weights: HashMap<u64, i64>,
}

impl Coder {
    pub fn new() -> Coder {
        Coder { bytes: Vec::new(), range: 1, weights: HashMap::new() }
    }

    /// Each option is a list of features.
    pub fn write(&mut self, options: &[Vec<Feature>], choice: usize) {
        let weight = |feature: &Feature| self.weights.get(&index(feature)).copied().unwrap_or(0);
        let scores: Vec<i64> = options.iter().map(|features| features.iter().map(weight).sum()).collect();
        let behind = scores.iter().map(|score| scores.iter().max().unwrap() - score);
        let odds: Vec<i64> = behind.map(|b| 1.max((65_536 - 8 * (b % 4096)) >> 16.min(b / 4096))).collect();
        let total: i64 = odds.iter().sum();
        self.narrow(odds[..choice].iter().sum::<i64>() as u64, odds[choice] as u64, total as u64);
        for (option, features) in options.iter().enumerate() {
            let share = (768 * odds[option] + total / 2) / total;
            for feature in features {
                let weight = self.weights.entry(index(feature)).or_insert(0);
                *weight = (*weight + if option == choice { 768 - share } else { -share }).clamp(-1 << 20, 1 << 20);
            }
        }
    }

    fn narrow(&mut self, skipped: u64, odds: u64, total: u64) {
        while self.range < 1 << 40 {
            self.range *= 256;
            self.bytes.push(0);
        }
        let unit = self.range / total;
        let mut carry = unit * skipped;
        for byte in self.bytes.iter_mut().rev() {
            carry += u64::from(*byte);
            (*byte, carry) = (carry as u8, carry / 256);
        }
        self.range = unit * odds;
    }
}

fn index(feature: &Feature) -> u64 {
    feature.iter().fold(0, |h: u64, n| (h ^ h >> 32 ^ n).wrapping_mul(0x9e37_79b9_7f4a_7c15)) >> 44
}
