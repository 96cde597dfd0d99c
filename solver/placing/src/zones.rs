//! Nested zones of points (Wu and Lin 2010), by which the search for a draw skips replies.
//!
//! They cost less than the kernel's margins, since their size does not grow with the number of lines. A case that is *wide*
//! answers every reply outside its first zone, and so each of its zones counts as the one before.

use crate::Point;
use crate::bits::Bits;
use crate::game::{Game, Pieces};

/// Entry `i` is the zone in which the opponent may have `i` extra pieces. Each holds the one before.
///
/// The last holds the points of all later zones too. So with fewer levels `L` than a threat has points, the zones may be
/// larger than need be, which is safe.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Zones<const W: usize, const L: usize>(pub [Bits<W>; L]);

impl<const W: usize, const L: usize> Zones<W, L> {
    pub const EMPTY: Self = Zones([Bits::EMPTY; L]);

    /// Of a position in which the prover has a line. There are none if the opponent has one too.
    pub fn won(game: &Game<W>, pieces: &Pieces<W>) -> Option<Self> {
        Self::against(game.open_threats(pieces))
    }

    /// Of a win, given the empty points of each open line of the loser.
    pub fn against(lines: impl Iterator<Item = Bits<W>>) -> Option<Self> {
        let mut zones = Self::EMPTY;
        for empty in lines {
            zones.0[empty.len().checked_sub(1)?.min(L - 1)] |= empty;
        }
        for level in 1..L {
            let lower = zones.0[level - 1];
            zones.0[level] |= lower;
        }
        Some(zones)
    }

    /// Of a pairing of these points.
    pub fn paired(points: Bits<W>) -> Self {
        Zones([points; L])
    }

    /// Of the position before the prover's move.
    #[inline]
    pub fn before_move(self, point: Point) -> Self {
        Zones(self.0.map(|zone| zone.with(point)))
    }

    /// Adds a case to the zones of a position with the opponent to move.
    #[inline]
    pub fn add_case(&mut self, case: &Self, is_wide: bool) {
        for level in 0..L {
            self.0[level] |= case.0[(level + usize::from(is_wide)).min(L - 1)];
        }
    }

    /// Whether the proof still stands with these extra pieces of the opponent.
    #[inline]
    pub fn allow(&self, extra: Bits<W>) -> bool {
        self.0.iter().enumerate().all(|(level, &zone)| (zone & extra).len() <= level)
    }
}
