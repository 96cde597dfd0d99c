//! Points, sides, moves and positions.

use alloc::vec::Vec;

/// Points are numbered from 0: the bottom row first, each row from the left.
pub type Point = usize;
/// A set of points on a board of at most 64: bit `p` stands for point `p`.
pub type Points = u64;

/// The members of a set, lowest first.
#[inline]
pub fn points_of(mut set: Points) -> impl Iterator<Item = Point> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as Point)?;
        set &= set - 1;
        Some(lowest)
    })
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    #[default]
    X,
    O,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::X, Side::O];

    pub fn other(self) -> Side {
        if self == Side::X { Side::O } else { Side::X }
    }
}

impl core::fmt::Display for Side {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{self:?}")
    }
}

/// The pieces on a board of any size, and the side to move. In a placing game that is the whole position.
#[derive(Debug, Default, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// For each point, whose piece stands there.
    pub owners: Vec<Option<Side>>,
    pub turn: Side,
}

/// A `Play` is a placement if `from` is `None`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Pass,
    Play { from: Option<Point>, to: Point, captures: Points },
}

/// On a board of at most 64 points, everything on which the rest of the game depends. Arrays are indexed by `Side`.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub pieces: [Points; 2],
    pub hand: [u8; 2],
    pub turn: Side,
    /// Plies played. It stops rising at the last ply that `only` names.
    pub ply: u8,
}
