//! What is known of each position. A node speaks of the first image of its position that the search met.

use super::moves::Moves;
use super::proofs::{Proof, Verdict};
use super::replies::Replies;
use crate::game::Pieces;
use crate::images::Images;

pub enum Node<const W: usize> {
    Settled(Verdict<W>),
    Moves(Box<Moves<W>>),
    Replies(Box<Replies<W>>),
}

impl<const W: usize> Node<W> {
    pub fn held(proof: Proof<W>) -> Self {
        Node::Settled(Verdict::Held(proof))
    }

    fn heap_bytes(&self) -> usize {
        match self {
            Node::Settled(_) => 0,
            Node::Moves(moves) => moves.bytes(),
            Node::Replies(replies) => replies.bytes(),
        }
    }
}

/// Where a position's node is kept.
#[derive(Clone, Copy)]
pub struct Slot<const W: usize> {
    pub mover: usize,
    key: Pieces<W>,
    /// The symmetry from the node's position to the key.
    to_key: usize,
    /// The symmetry from the position that was asked for to the node's.
    pub to_node: usize,
}

#[derive(Default)]
pub struct Table<const W: usize> {
    /// For each role to move: the nodes, each with its symmetry to the key.
    nodes: [foldhash::HashMap<Pieces<W>, (usize, Node<W>)>; 2],
    heap_bytes: usize,
}

impl<const W: usize> Table<W> {
    pub fn find(&self, images: &Images, pieces: &Pieces<W>, mover: usize) -> (Slot<W>, Option<&Node<W>>) {
        let (key, asked) = images.key(pieces);
        let entry = self.nodes[mover].get(&key);
        let to_key = entry.map_or(asked, |entry| entry.0);
        let to_node = if to_key == asked { 0 } else { images.then(asked, images.inverse(to_key)) };
        (Slot { mover, key, to_key, to_node }, entry.map(|entry| &entry.1))
    }

    /// Lends a node out while the search is below it. Pieces are only added, so nothing there asks for it.
    pub fn take(&mut self, slot: &Slot<W>) -> Option<Node<W>> {
        let (_, node) = self.nodes[slot.mover].remove(&slot.key)?;
        self.heap_bytes -= node.heap_bytes();
        Some(node)
    }

    pub fn put(&mut self, slot: &Slot<W>, node: Node<W>) {
        self.heap_bytes += node.heap_bytes();
        let old = self.nodes[slot.mover].insert(slot.key, (slot.to_key, node));
        self.heap_bytes -= old.map_or(0, |(_, old)| old.heap_bytes());
    }

    /// At most, even while one of the maps doubles.
    pub fn bytes(&self) -> usize {
        let [first, second] = self.nodes.each_ref().map(|nodes| nodes.len());
        let entries = first + second + first.max(second) / 2;
        5 * entries / 2 * size_of::<(Pieces<W>, usize, Node<W>)>() + self.heap_bytes
    }
}
