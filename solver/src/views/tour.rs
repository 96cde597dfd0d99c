//! The one traversal behind every view: breadth first, with symmetric positions merged, and only as far as is asked.
//! Its cost follows what is shown, and not the size of the proof.

use super::zones::Cursor;
use super::{Referee, State};
use crate::rules::{Move, Point};
use indexmap::IndexMap;

/// A position, and where it is in a proof.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Place {
    pub state: State,
    pub cursor: Cursor,
}

/// A move, or all the moves that one step of a zone proof answers.
pub struct Branch {
    /// The move that `next` shows. A pass if several are covered.
    pub played: Move,
    pub covered: Vec<Move>,
    /// Whether it is "anything else", which comes last.
    pub is_rest: bool,
    pub next: Place,
}

/// A place as first met, which stands for all its images.
pub struct Node {
    pub place: Place,
    /// The fewest plies from the root.
    pub depth: u64,
    /// The move of each branch, and the node that it leads to. Empty until the node is opened.
    pub edges: Vec<(Move, usize)>,
}

/// What a tour goes through: a strategy, or a game.
pub trait Plays {
    fn referee(&self) -> &Referee;
    /// The same for two places just if they are images of each other.
    fn key(&self, place: &Place) -> Place;
    /// What to follow from a place that is so many plies from the root.
    fn branches(&self, place: &Place, depth: u64) -> Vec<Branch>;
    /// The pairs, if a proof ends here in a pairing.
    fn pairs(&self, _: &Place) -> Option<Vec<[Point; 2]>> {
        None
    }
}

impl From<State> for Place {
    fn from(state: State) -> Place {
        Place { state, cursor: Cursor::default() }
    }
}

impl Branch {
    pub fn single(played: Move, next: Place) -> Branch {
        Branch { played, covered: vec![played], is_rest: false, next }
    }
}

/// A view would have too many positions. It fits at this depth.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Overflow(pub u64);

pub struct Tour<'a> {
    plays: &'a dyn Plays,
    nodes: IndexMap<Place, Node, foldhash::fast::RandomState>,
    /// The nodes before this one have their edges.
    opened: usize,
}

impl<'a> Tour<'a> {
    /// The root is node 0.
    pub fn new(plays: &'a dyn Plays, root: Place) -> Tour<'a> {
        let first = (plays.key(&root), Node { place: root, depth: 0, edges: Vec::new() });
        Tour { plays, nodes: [first].into_iter().collect(), opened: 0 }
    }

    /// All that have been met, in that order.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = &Node> + DoubleEndedIterator {
        self.nodes.values()
    }

    /// The depth of the next node to open, if there is one and it is less than `limit` plies from the root.
    pub fn frontier(&self, limit: Option<u64>) -> Option<u64> {
        let (_, next) = self.nodes.get_index(self.opened)?;
        Some(next.depth).filter(|&depth| limit.is_none_or(|limit| depth < limit))
    }

    /// Finds the edges of the next node, and returns how many there are.
    pub fn open(&mut self) -> usize {
        let (plays, Node { place, depth, .. }) = (self.plays, &self.nodes[self.opened]);
        let (branches, depth) = (plays.branches(place, *depth), *depth);
        let mut edges = Vec::new();
        for Branch { played, next, .. } in branches {
            let entry = self.nodes.entry(plays.key(&next));
            edges.push((played, entry.index()));
            entry.or_insert(Node { place: next, depth: depth + 1, edges: Vec::new() });
        }
        self.nodes[self.opened].edges = edges;
        self.opened += 1;
        self.nodes[self.opened - 1].edges.len()
    }

    /// Opens the nodes that are less than `limit` plies from the root, unless that meets more than `most` nodes.
    pub fn open_within(&mut self, limit: Option<u64>, most: usize) -> Result<(), Overflow> {
        while let Some(depth) = self.frontier(limit) {
            self.open();
            if self.nodes.len() > most {
                return Err(Overflow(depth));
            }
        }
        Ok(())
    }

    /// The node of a place that one of the moves followed gives from an image of the node `from`.
    pub fn reach(&mut self, from: usize, next: &Place) -> usize {
        while self.opened <= from {
            self.open();
        }
        self.nodes.get_index_of(&self.plays.key(next)).expect("images have the same moves")
    }

    /// The branches of a node that has been opened, each with the node that it leads to.
    pub fn branches(&self, node: usize) -> impl Iterator<Item = (Branch, usize)> {
        let Node { place, depth, edges } = &self[node];
        let branches = if edges.is_empty() { Vec::new() } else { self.plays.branches(place, *depth) };
        branches.into_iter().zip(edges.iter().map(|&(_, child)| child))
    }

    /// Whether play goes on from a node that has not been opened.
    pub fn is_cut(&self, node: usize) -> bool {
        node >= self.opened && !self.plays.branches(&self[node].place, self[node].depth).is_empty()
    }
}

impl std::ops::Index<usize> for Tour<'_> {
    type Output = Node;

    fn index(&self, node: usize) -> &Node {
        &self.nodes[node]
    }
}
