//! Sets of points, in as many words as the board needs.

use crate::Point;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits<const W: usize>(pub [u64; W]);

/// Evaluates an expression with the constant `$words` set to the number of words for so many points.
#[macro_export]
macro_rules! with_words {
    ($points:expr, $words:ident => $body:expr) => {
        $crate::with_words!($points, $words => $body; 0..=64 => 1, 65..=128 => 2, 129..=256 => 4, _ => 7)
    };
    ($points:expr, $words:ident => $body:expr; $($range:pat => $count:literal),+) => {
        match $points {
            $($range => {
                const $words: usize = $count;
                $body
            })+
        }
    };
}

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Bits([0; W]);

    #[inline]
    pub fn single(point: Point) -> Self {
        Self::EMPTY.with(point)
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point / 64] >> (point % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, point: Point) {
        self.0[point / 64] |= 1 << (point % 64);
    }

    #[inline]
    pub fn remove(&mut self, point: Point) {
        self.0[point / 64] &= !(1 << (point % 64));
    }

    #[inline]
    pub fn with(mut self, point: Point) -> Self {
        self.insert(point);
        self
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// Whether the two have a point in common.
    #[inline]
    pub fn meets(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are two points or more. This is quicker than counting them.
    #[inline]
    pub fn has_two(&self) -> bool {
        let later = self.0.iter().fold(0, |all, word| all | word & word.wrapping_sub(1));
        later != 0 || W > 1 && self.0.iter().filter(|&&word| word != 0).count() > 1
    }

    #[inline]
    pub fn first(&self) -> Option<Point> {
        self.0.iter().position(|&word| word != 0).map(|index| 64 * index + self.0[index].trailing_zeros() as Point)
    }

    /// Lowest first.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let lowest = word.trailing_zeros() as Point;
            word &= word - 1;
            Some(64 * index + lowest)
        })
    }
}

impl<const W: usize> Default for Bits<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> FromIterator<Point> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! operator {
    ($name:ident $method:ident, $assigning:ident $assign:ident, $word:expr) => {
        impl<const W: usize> $name for Bits<W> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Bits(std::array::from_fn(|index| $word(self.0[index], other.0[index])))
            }
        }
        impl<const W: usize> $assigning for Bits<W> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(Sub sub, SubAssign sub_assign, |left: u64, right: u64| left & !right);
