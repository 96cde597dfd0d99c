//! Whom the search for wins asks about hard positions.

use crate::{Board, Point};

/// Suggests moves, which the search tries first and never believes.
pub trait Adviser: Send + Sync {
    /// A move for the side to move, after looking at about `effort` positions. A game can reach the board, and is not
    /// over there. With `None`, or a point that is not empty, the search takes its own advice from then on.
    fn advise(&self, board: &Board, effort: u64) -> Option<Point>;
}
