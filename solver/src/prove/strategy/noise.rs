//! The random bits of the local search: the hashes of a seed and a counter.
//!
//! A certificate's bytes follow from them. The specification of XXH3 fixes its values, whereas a generator's may change
//! with the platform or with the version of its crate.

use twox_hash::XxHash3_128;

#[derive(Clone)]
pub struct Noise {
    seed: u64,
    count: u64,
}

impl Noise {
    pub fn new(seed: u64) -> Noise {
        Noise { seed, count: 0 }
    }

    pub fn bits(&mut self) -> u32 {
        self.count += 1;
        XxHash3_128::oneshot([self.seed, self.count].map(u64::to_le_bytes).as_flattened()) as u32
    }

    /// From 0 to 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.bits()) / f64::from(u32::MAX)
    }
}
