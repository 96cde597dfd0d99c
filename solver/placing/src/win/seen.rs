//! What the lookahead remembers of positions, from one question to the next.

use super::lookahead::Deepening;
use super::path::Path;
use crate::Point;
use foldhash::HashMap;
use std::hash::BuildHasher;

/// Values are to the role that is to move. A guess is at most this either way.
pub const MOST_GUESS: i16 = 1000;
/// A win is worth this, less the pieces on the board at its end.
pub const WIN: i16 = 2000;
pub const LEAST_WIN: i16 = 1500;
/// With its share of the table and of the moves.
const BYTES_A_NODE: usize = 100;

#[derive(Clone, Copy)]
pub struct Branch {
    pub point: u16,
    /// The depth that it takes beyond a best move's.
    pub reduction: u8,
}

pub struct Node {
    pub guess: i16,
    /// The bounds on the value, and the depth of the search that found them.
    bounds: (i16, i16),
    depth: i16,
    /// The best first. None until the position is searched.
    pub branches: Box<[Branch]>,
}

impl Node {
    pub fn settled(value: i16) -> Node {
        Node { guess: value, bounds: (value, value), depth: i16::MIN, branches: Box::default() }
    }

    /// From the chance of a win.
    pub fn guessed(chance: f32) -> Node {
        Node { bounds: (-WIN, WIN), ..Node::settled(((2.0 * chance - 1.0) * f32::from(MOST_GUESS)) as i16) }
    }

    /// What a search of this depth between these values may return at once. A win stands at any depth.
    pub fn value_within(&self, depth: i16, low: i16, high: i16) -> Option<i16> {
        let ((least, most), is_deep) = (self.bounds, self.depth >= depth);
        if least >= LEAST_WIN || is_deep && least >= high || least == most && (is_deep || self.branches.is_empty()) {
            return Some(least);
        }
        (most <= -LEAST_WIN || is_deep && most <= low).then_some(most)
    }

    pub fn learn(&mut self, depth: i16, low: i16, high: i16, value: i16) {
        let bounds = (if value > low { value } else { -WIN }, if value < high { value } else { WIN });
        (self.depth, self.bounds) = (depth, bounds);
    }
}

/// Positions go by a hash of the pieces and the role to move. Two with one hash would only get poor advice.
#[derive(Default)]
pub struct Seen {
    pub nodes: HashMap<u64, Node>,
    pub deepenings: HashMap<u64, Deepening>,
}

pub fn key_after(key: u64, role: usize, point: Point) -> u64 {
    key ^ (foldhash::quality::FixedState::default().hash_one(2 * point + role) | 1)
}

pub fn key_of<const W: usize>(path: &Path<W>, role: usize) -> u64 {
    let with_pieces =
        |key, owner: usize| path.pieces[owner].points().fold(key, |key, point| key_after(key, owner, point));
    (0..2).fold(0, with_pieces) & !1 | role as u64
}

impl Seen {
    pub fn bytes(&self) -> usize {
        self.nodes.len() * BYTES_A_NODE
    }

    /// In the path's last position. There is none if a forcing sequence decides that.
    pub fn best_move<const W: usize>(&self, path: &Path<W>, role: usize) -> Option<Point> {
        Some(self.nodes.get(&key_of(path, role))?.branches.first()?.point.into())
    }

    /// The best move, if it seems to win.
    pub fn winning_move<const W: usize>(&self, path: &Path<W>, role: usize) -> Option<Point> {
        let node = self.nodes.get(&key_of(path, role)).filter(|node| node.bounds.0 >= LEAST_WIN)?;
        Some(node.branches.first()?.point.into())
    }

    /// Keeps at most the quarter of the positions that were searched most deeply.
    pub fn forget(&mut self) {
        let mut depths: Vec<i16> = self.nodes.values().map(|node| node.depth).collect();
        if !depths.is_empty() {
            let forgotten = depths.len() * 3 / 4;
            let least = *depths.select_nth_unstable(forgotten).1;
            self.nodes.retain(|_, node| node.depth > least);
        }
        self.deepenings.retain(|key, _| self.nodes.contains_key(key));
    }
}
