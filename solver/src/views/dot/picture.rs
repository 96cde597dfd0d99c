//! The boards and arrows of a graph. A board is drawn as it was first met, and stands for all its images.

use crate::error::Error;
use crate::messages::Limit;
use crate::rules::{Definition, Move, Point};
use crate::units;
use crate::views::State;
use crate::views::tour::{Branch, Node, Overflow, Place, Plays, Tour};
use indexmap::IndexMap;

/// Enough for every built-in game on nine points. Nobody reads more, and Graphviz takes too long.
const MOST_BOARDS: usize = 2000;

pub struct Board {
    pub position: State,
    /// The fewest plies from the first board.
    pub depth: u64,
    /// For each board that a move leads to, those moves.
    pub arrows: IndexMap<usize, Vec<Label>>,
    /// If the proof ends here in a pairing.
    pub pairs: Option<Vec<[Point; 2]>>,
    /// Whether the depth asked for hides its moves.
    pub is_cut: bool,
}

/// The moves of one branch.
pub struct Label {
    pub moves: Vec<Move>,
    /// Whether it is for every move that no other label names. Then `moves` is empty.
    pub is_rest: bool,
    /// Whether they give only an image of that board.
    pub is_image: bool,
}

/// Each point is a cell of a table, so fewer large boards fit.
fn most_boards(game: &Definition) -> usize {
    MOST_BOARDS * 64 / game.points.len().max(64)
}

/// The boards within `depth` plies of `root`, and the tour that has a node for each.
pub fn boards(plays: &dyn Plays, root: Place, depth: Option<u64>) -> Result<(Vec<Board>, Tour<'_>), Overflow> {
    let mut tour = Tour::new(plays, root);
    tour.open_within(depth, most_boards(plays.referee()))?;
    let board = |(index, Node { place, depth, .. }): (usize, &Node)| {
        let mut arrows: IndexMap<usize, Vec<_>> = IndexMap::new();
        for (Branch { covered, is_rest, next, .. }, to) in tour.branches(index) {
            let moves = if is_rest { Vec::new() } else { covered };
            arrows.entry(to).or_default().push(Label { moves, is_rest, is_image: next != tour[to].place });
        }
        let (position, pairs) = (place.state.clone(), plays.pairs(place));
        Board { position, depth: *depth, arrows, pairs, is_cut: tour.is_cut(index) }
    };
    Ok((tour.nodes().enumerate().map(board).collect(), tour))
}

/// `narrowing` names the flags, but for `--depth`, that give fewer boards.
pub fn too_many(game: &Definition, Overflow(fits): Overflow, narrowing: &str) -> Error {
    let limit = units::count(most_boards(game) as u64);
    let shallower = if fits == 0 { String::new() } else { format!("--depth {fits}, ") };
    Error::Limit(Limit::GraphTooLarge { limit, flags: shallower + narrowing }.into())
}
