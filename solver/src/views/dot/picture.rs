//! The boards and arrows of a graph. A board is drawn as it was first met, and stands for all its images.

use crate::error::Error;
use crate::messages::Limit;
use crate::rules::{Move, Position};
use crate::units;
use crate::views::tour::{Node, Overflow, Plays, Tour};
use indexmap::IndexMap;

/// Enough for every built-in game on nine points. Nobody reads more, and Graphviz takes too long.
const MOST_BOARDS: usize = 2000;

pub struct Board {
    pub position: Position,
    /// The fewest plies from the first board.
    pub depth: u64,
    /// For each board that a move leads to, those moves with the real positions after them.
    pub arrows: IndexMap<usize, Vec<(Move, Position)>>,
    /// Whether the depth asked for hides its moves.
    pub is_cut: bool,
}

/// The boards within `depth` plies of `root`, and the tour that has a node for each.
pub fn boards(plays: &dyn Plays, root: Position, depth: Option<u64>) -> Result<(Vec<Board>, Tour<'_>), Overflow> {
    let mut tour = Tour::new(plays, root);
    tour.open_within(depth, MOST_BOARDS)?;
    let board = |(index, &Node { position, depth, ref edges }): (usize, &Node)| {
        let mut arrows: IndexMap<usize, Vec<_>> = IndexMap::new();
        for &(played, to) in edges {
            arrows.entry(to).or_default().push((played, plays.rules().play(&position, played)));
        }
        Board { position, depth, arrows, is_cut: tour.is_cut(index) }
    };
    Ok((tour.nodes().enumerate().map(board).collect(), tour))
}

/// `narrowing` names the flags, but for `--depth`, that give fewer boards.
pub fn too_many(Overflow(fits): Overflow, narrowing: &str) -> Error {
    let limit = units::count(MOST_BOARDS as u64);
    let shallower = if fits == 0 { String::new() } else { format!("--depth {fits}, ") };
    Error::Limit(Limit::GraphTooLarge { limit, flags: shallower + narrowing }.into())
}
