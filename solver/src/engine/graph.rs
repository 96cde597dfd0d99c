//! The graph engine: lists the reachable positions and their moves, then works back from the endings.
//! Its cost follows what is reachable, however large the board.

use super::{Census, Outcome};
use crate::progress::{Progress, step_by_step};
use crate::rules::{Game, Group, Position};
use indexmap::IndexSet;
use std::collections::VecDeque;

/// Peak bytes for a position and for a move, with room for vectors that double.
pub const POSITION_BYTES: u64 = 128;
pub const MOVE_BYTES: u64 = 12;

/// So many nodes go by between two looks at the stop.
const NODES_A_LOOK: usize = 4096;

fn bytes_for(positions: usize, moves: usize) -> u64 {
    positions as u64 * POSITION_BYTES + moves as u64 * MOVE_BYTES
}

/// Every position reachable from a root, merged by a group, with its outcome. Node 0 is the root.
pub struct StateGraph {
    group: Group,
    positions: IndexSet<Position, foldhash::fast::FixedState>,
    /// Node `n` has the children `children[first_child[n]..first_child[n + 1]]`.
    first_child: Vec<usize>,
    children: Vec<u32>,
    outcomes: Vec<Outcome>,
}

impl StateGraph {
    /// `None` if the graph needs more than `memory` bytes, or if the work is stopped.
    pub fn solve(
        game: &Game,
        group: &Group,
        root: &Position,
        memory: u64,
        progress: &dyn Progress,
    ) -> Option<StateGraph> {
        let (mut keys, mut step) = (group.keys(), step_by_step(progress));
        let mut positions = IndexSet::default();
        positions.insert(keys.of(root));
        let (mut first_child, mut children, mut outcomes) = (vec![0], Vec::new(), Vec::new());
        while let Some(&position) = positions.get_index(outcomes.len()) {
            let ending =
                game.expand(&position, |_, next| children.push(positions.insert_full(keys.of(&next)).0 as u32));
            first_child.push(children.len());
            outcomes.push(ending.unwrap_or(Outcome::Draw));
            if bytes_for(positions.len(), children.len()) > memory || positions.len() > u32::MAX as usize || !step() {
                return None;
            }
        }
        let mut graph = StateGraph { group: group.clone(), positions, first_child, children, outcomes };
        graph.work_back(&|node: usize| !node.is_multiple_of(NODES_A_LOOK) || !progress.has_stopped())?;
        Some(graph)
    }

    /// Decides positions in order of their plies. What is never decided can be played for ever: a draw.
    fn work_back(&mut self, goes_on: &impl Fn(usize) -> bool) -> Option<()> {
        let (first_parent, parents) = self.parents(goes_on)?;
        let mut untried: Vec<u32> = self.nodes().map(|node| self.children(node).len() as u32).collect();
        let mut decided: VecDeque<usize> = self.nodes().filter(|&node| self.outcomes[node] != Outcome::Draw).collect();
        while let Some(child) = decided.pop_front() {
            goes_on(child).then_some(())?;
            let outcome = self.outcomes[child].one_ply_earlier();
            for parent in parents[first_parent[child]..first_parent[child + 1]].iter().map(|&node| node as usize) {
                untried[parent] -= 1;
                let is_wanted = outcome.merit(self.positions[parent].turn) > 0;
                if self.outcomes[parent] == Outcome::Draw && (is_wanted || untried[parent] == 0) {
                    self.outcomes[parent] = outcome;
                    decided.push_back(parent);
                }
            }
        }
        Some(())
    }

    /// The edges turned round, laid out as `first_child` and `children` are.
    fn parents(&self, goes_on: &impl Fn(usize) -> bool) -> Option<(Vec<usize>, Vec<u32>)> {
        let mut first = vec![0; self.first_child.len()];
        self.children.iter().for_each(|&child| first[child as usize] += 1);
        (1..first.len()).for_each(|node| first[node] += first[node - 1]);
        let mut parents = vec![0; self.children.len()];
        for node in self.nodes() {
            goes_on(node).then_some(())?;
            for child in self.children(node) {
                first[child] -= 1;
                parents[first[child]] = node as u32;
            }
        }
        Some((first, parents))
    }

    pub fn bytes(&self) -> u64 {
        bytes_for(self.positions.len(), self.children.len())
    }

    pub fn nodes(&self) -> std::ops::Range<usize> {
        0..self.positions.len()
    }

    /// The key that stands for the node's positions.
    pub fn position(&self, node: usize) -> &Position {
        &self.positions[node]
    }

    /// The node after each legal move from `position(node)`, in the order of the moves.
    pub fn children(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.children[self.first_child[node]..self.first_child[node + 1]].iter().map(|&child| child as usize)
    }

    pub fn outcome(&self, node: usize) -> Outcome {
        self.outcomes[node]
    }

    pub fn node_of(&self, position: &Position) -> Option<usize> {
        self.positions.get_index_of(&self.group.key(position))
    }

    /// The reachable positions, symmetry not merged. The graph's group must leave the root as it is.
    pub fn census(&self) -> Census {
        let mut census = Census::default();
        self.nodes().for_each(|node| census.add(self.outcome(node), self.group.orbit_size(self.position(node))));
        census
    }
}
