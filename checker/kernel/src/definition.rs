//! What a rules file says, as plain data.

use crate::{Board, Move, Point, Points, Side};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

/// A game. Arrays are indexed by `Side`.
///
/// Whatever must deal with every rule takes this apart without `..`, so that a new field does not compile until it has.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Definition {
    /// Each point's column and row, from 0.
    pub points: Vec<(usize, usize)>,
    pub start: Board,
    pub hands: [u8; 2],
    /// For a point, those that `drop` wants occupied before a piece is placed on it.
    pub supports: BTreeMap<Point, Points>,
    /// Every way to move a piece, but for flying.
    pub patterns: [BTreeSet<Pattern>; 2],
    /// What a piece captures once it has been played to a pattern's `to`.
    pub captures: [BTreeSet<Pattern>; 2],
    pub lines: [BTreeSet<Line>; 2],
    pub placing: Placing,
    pub on_line: [OnLine; 2],
    pub blocked: [Blocked; 2],
    pub first_slide: Option<Side>,
    /// For a ply, counted from 1, the only moves allowed, without their captures.
    pub only: BTreeMap<u8, BTreeSet<Move>>,
    pub lose_below: [u8; 2],
    pub fly_at: [u8; 2],
}

/// A side has this line if it holds all of `points` and none of `beside`. Both lists rise.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    pub points: Vec<Point>,
    /// Empty but under `line exactly`.
    pub beside: Vec<Point>,
}

/// The one kind of move: where the board looks so, a piece goes from a point or from the hand, and takes `takes`.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    pub from: Option<Point>,
    pub to: Point,
    pub own: Points,
    pub enemy: Points,
    pub occupied: Points,
    pub empty: Points,
    pub takes: Points,
}

impl Pattern {
    /// A step or a placement that asks only for an empty point to go to.
    pub fn plain(from: Option<Point>, to: Point) -> Pattern {
        Pattern { from, to, own: from.map_or(0, |from| 1 << from), empty: 1 << to, ..Pattern::default() }
    }

    pub fn is_plain(&self) -> bool {
        *self == Pattern::plain(self.from, self.to)
    }

    #[inline]
    pub fn fits(&self, mine: Points, theirs: Points) -> bool {
        let all = mine | theirs;
        (self.own & !mine) | (self.enemy & !theirs) | (self.occupied & !all) | (self.empty & all) == 0
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Placing {
    #[default]
    First,
    Optional,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum OnLine {
    #[default]
    Wins,
    Loses,
    Captures,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Blocked {
    #[default]
    Loses,
    Draws,
    Passes,
    Wins,
}
