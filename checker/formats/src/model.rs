//! The odds of each option, from weights that learn as the walk goes. All of it is integer arithmetic.
//!
//! An option has a few features. Each names a weight, and the odds double with every 4,096 of their sum.

use alloc::{vec, vec::Vec};

const WEIGHT_BITS: u32 = 20;
const ONE_BIT: i64 = 4096;
const RATE: i64 = 768;
const LARGEST_WEIGHT: i64 = 1 << 20;

/// The hash of a feature.
#[inline]
pub fn hash(numbers: &[u64]) -> u64 {
    numbers.iter().fold(0, |hash, &number| (hash ^ hash >> 32 ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

pub struct Model {
    weights: Vec<i32>,
    /// The weights that the options name, option by option.
    named: Vec<u32>,
    odds: Vec<u32>,
}

impl Model {
    pub fn new() -> Model {
        Model { weights: vec![0; 1 << WEIGHT_BITS], named: Vec::new(), odds: Vec::new() }
    }

    /// Each option of a choice names the same number of features, at most eight.
    #[inline]
    pub fn name(&mut self, feature: &[u64]) {
        self.named.push((hash(feature) >> (64 - WEIGHT_BITS)) as u32);
    }

    pub fn weigh(&mut self, options: usize) -> &[u32] {
        // Eight weights add up to at most 2^23, so a sum with this offset is never negative.
        let sum = |named: &[u32]| named.iter().fold(1 << 23, |sum, &index| sum + self.weights[index as usize]) as u32;
        self.odds.clear();
        self.odds.extend(self.named.chunks(self.named.len() / options).map(sum));
        let best = self.odds.iter().copied().max().unwrap_or(0);
        for one in &mut self.odds {
            let behind = i64::from(best - *one);
            *one = ((65_536 - 8 * (behind % ONE_BIT)) >> (behind / ONE_BIT).min(16)).max(1) as u32;
        }
        &self.odds
    }

    /// Moves each option's weights by how far its odds were from the truth.
    pub fn learn(&mut self, chosen: usize) {
        let total: i64 = self.odds.iter().map(|&one| i64::from(one)).sum();
        for (index, named) in self.named.chunks(self.named.len() / self.odds.len()).enumerate() {
            let share = (RATE * i64::from(self.odds[index]) + total / 2) / total;
            let change = if index == chosen { RATE - share } else { -share };
            for &index in named {
                let weight = &mut self.weights[index as usize];
                *weight = (i64::from(*weight) + change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT) as i32;
            }
        }
        self.named.clear();
    }
}
