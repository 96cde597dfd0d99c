//! A set of points on a board of any size.

use sanzi_kernel::{MAX_POINTS, Point};

#[derive(Clone, Copy, Default)]
pub struct Set([u64; MAX_POINTS.div_ceil(64)]);

impl Set {
    /// The points whose bytes pass the test.
    #[inline]
    pub fn of(bytes: &[u8], passes: impl Fn(u8) -> bool) -> Set {
        let mut set = Set::default();
        for (word, bytes) in set.0.iter_mut().zip(bytes.chunks(64)) {
            let mut flags = [0; 64];
            flags.iter_mut().zip(bytes).for_each(|(flag, &byte)| *flag = passes(byte).into());
            // The product gathers the lowest bits of eight bytes in its highest byte.
            let gathered = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            *word = flags.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | gathered(eight));
        }
        set
    }

    pub fn toggle(&mut self, point: Point) {
        self.0[point / 64] ^= 1 << (point % 64);
    }

    pub fn insert(&mut self, point: Point) {
        self.0[point / 64] |= 1 << (point % 64);
    }

    pub fn is_within(&self, other: &Set) -> bool {
        self.0.iter().zip(other.0).fold(0, |outside, (own, other)| outside | own & !other) == 0
    }

    pub fn meets(&self, other: &Set) -> bool {
        self.0.iter().zip(other.0).fold(0, |both, (own, other)| both | own & other) != 0
    }

    /// The digest of a subset has no further bit.
    pub fn digest(&self) -> u64 {
        self.0.iter().fold(0, |digest, word| digest | word)
    }

    /// Rising.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let bits = |word: u64| core::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)));
        let of_word = move |(index, word)| {
            bits(word).take_while(|&word| word != 0).map(move |word| 64 * index + word.trailing_zeros() as Point)
        };
        self.0.into_iter().enumerate().flat_map(of_word)
    }
}
