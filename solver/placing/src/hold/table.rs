//! What is known of each position. A node speaks of the first image of its position that the search met.

use super::moves::Moves;
use super::proofs::{Proof, Verdict};
use super::replies::Replies;
use crate::StepId;
use crate::game::Pieces;
use crate::images::Images;
use std::sync::Arc;

#[derive(Clone)]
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
    /// For a part, the leader's table. A node is copied from there when it is searched on.
    pub earlier: Option<Arc<Table<W>>>,
}

impl<const W: usize> Table<W> {
    pub fn find(&self, images: &Images, pieces: &Pieces<W>, mover: usize) -> (Slot<W>, Option<&Node<W>>) {
        let (key, asked) = images.key(pieces);
        let entry = self.nodes[mover].get(&key).or_else(|| self.earlier.as_ref()?.nodes[mover].get(&key));
        let to_key = entry.map_or(asked, |entry| entry.0);
        let to_node = if to_key == asked { 0 } else { images.then(asked, images.inverse(to_key)) };
        (Slot { mover, key, to_key, to_node }, entry.map(|entry| &entry.1))
    }

    /// Lends a node out while the search is below it. Pieces are only added, so nothing there asks for it.
    pub fn take(&mut self, slot: &Slot<W>) -> Option<Node<W>> {
        let Some((_, node)) = self.nodes[slot.mover].remove(&slot.key) else {
            return Some(self.earlier.as_ref()?.nodes[slot.mover].get(&slot.key)?.1.clone());
        };
        self.heap_bytes -= node.heap_bytes();
        Some(node)
    }

    pub fn put(&mut self, slot: &Slot<W>, node: Node<W>) {
        self.heap_bytes += node.heap_bytes();
        let old = self.nodes[slot.mover].insert(slot.key, (slot.to_key, node));
        self.heap_bytes -= old.map_or(0, |(_, old)| old.heap_bytes());
    }

    /// Adds the nodes of a part, with new numbers for their steps. What is settled here stays.
    pub fn take_in(&mut self, part: Table<W>, number: impl Fn(StepId) -> StepId) {
        for (mover, nodes) in part.nodes.into_iter().enumerate() {
            for (key, (to_key, mut node)) in nodes {
                match &mut node {
                    _ if matches!(self.nodes[mover].get(&key), Some((_, Node::Settled(_)))) => continue,
                    Node::Settled(Verdict::Held(proof)) => proof.step = number(proof.step),
                    Node::Replies(replies) => replies.renumber(&number),
                    Node::Settled(_) | Node::Moves(_) => {}
                }
                self.put(&Slot { mover, key, to_key, to_node: 0 }, node);
            }
        }
    }

    /// At most, even while one of the maps doubles.
    pub fn bytes(&self) -> usize {
        let [first, second] = self.nodes.each_ref().map(|nodes| nodes.len());
        let entries = first + second + first.max(second) / 2;
        5 * entries / 2 * size_of::<(Pieces<W>, usize, Node<W>)>() + self.heap_bytes
    }
}
