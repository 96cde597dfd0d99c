//! Every position that a strategy allows, with the moves between them.

use crate::filled;
use crate::mixer::Mixer;
use crate::rejection::Rejection;
use alloc::vec::Vec;
use core::ops::Range;
use sanzi_kernel::Position;
use sanzi_rules::{Error, give_up};

/// A position, standing for all its images.
#[derive(Debug)]
pub struct Node {
    pub key: Position,
    /// The fewest plies in which a play reaches it.
    pub depth: u64,
    pub parent: usize,
    /// The start, the end and the capture of the prover's move from the key.
    pub answer: [Option<u8>; 3],
    pub edges: Range<usize>,
}

/// Node 0 is the position after the opening.
#[derive(Debug)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<u32>,
    /// A hash table of the nodes: 0 in an empty slot, and else 32 bits of the key's hash and the node's number plus 1.
    slots: Vec<u64>,
    mixer: Mixer,
}

impl Graph {
    pub fn new(seed: u64) -> Graph {
        Graph { nodes: Vec::new(), edges: Vec::new(), slots: Vec::new(), mixer: Mixer(seed) }
    }

    /// The node after the prover's choice, or after each of the opponent's legal moves in their order.
    pub fn children(&self, node: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.edges[self.nodes[node].edges.clone()].iter().map(|&child| child as usize)
    }

    #[inline]
    pub fn node_of(&self, key: &Position) -> Option<usize> {
        let tag = self.mixer.of_position(key) >> 32;
        let filled = self.probes(tag).map(|slot| self.slots[slot]).take_while(|&entry| entry != 0);
        let mut alike = filled.filter(|entry| entry >> 32 == tag).map(|entry| entry as u32 as usize - 1);
        alike.find(|&node| self.nodes[node].key == *key)
    }

    #[inline]
    fn probes(&self, tag: u64) -> impl Iterator<Item = usize> + use<> {
        let first = (tag as usize) & self.slots.len().saturating_sub(1);
        (first..self.slots.len()).chain(0..first)
    }

    /// The node's key must be new.
    pub fn add(&mut self, node: Node) -> Result<usize, Error> {
        if self.nodes.len() >= 1 << 30 {
            return give_up(Rejection::WalkTooLong { limit: 1 << 30 });
        } else if 2 * self.nodes.len() >= self.slots.len() {
            let larger = filled((2 * self.slots.len()).max(16), 0)?;
            let old = core::mem::replace(&mut self.slots, larger);
            old.into_iter().filter(|&entry| entry != 0).for_each(|entry| self.enter(entry));
        }
        self.enter(self.mixer.of_position(&node.key) >> 32 << 32 | (self.nodes.len() as u64 + 1));
        self.nodes.try_reserve(1)?;
        self.nodes.push(node);
        Ok(self.nodes.len() - 1)
    }

    fn enter(&mut self, entry: u64) {
        if let Some(slot) = self.probes(entry >> 32).find(|&slot| self.slots[slot] == 0) {
            self.slots[slot] = entry;
        }
    }
}
