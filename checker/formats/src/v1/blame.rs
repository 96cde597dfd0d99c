//! Words a rejection by the walk, with the moves that lead to it.

use super::graph::Graph;
use super::walk::Walk;
use crate::keys::Keys;
use crate::rejection::{Failure, Rejection};
use alloc::{format, vec::Vec};
use sanzi_rules::Error;

/// Nobody replays a longer line, and its text could take more memory than the walk has left.
const MAX_PLIES_SHOWN: usize = 10_000;

impl Walk<'_> {
    /// Gives the moves by which the walk first came to a node.
    pub(super) fn blame_node(&self, graph: &Graph, node: usize, cause: Failure) -> Error {
        let parent = |&node: &usize| (node != 0).then(|| graph.nodes[node].parent);
        // One node more than is shown tells that the line goes on.
        let too_deep = (graph.nodes[node].depth as usize).saturating_sub(MAX_PLIES_SHOWN + 1);
        let path: Vec<usize> = core::iter::successors(Some(node), parent).skip(too_deep).collect();
        self.blame_path(graph, path.into_iter().rev(), cause)
    }

    /// Gives the moves that follow a path of nodes from the root: on the real board, from the start of the game.
    pub(super) fn blame_path(&self, graph: &Graph, path: impl Iterator<Item = usize>, cause: Failure) -> Error {
        let mut keys = Keys::new(self.setting);
        let (rules, mut position, mut played) = (&self.setting.rules, self.setting.root, self.opening.join(" "));
        for (ply, node) in path.enumerate().skip(1) {
            if ply > MAX_PLIES_SHOWN {
                played += " and so on";
                break;
            }
            let mut plays = rules.moves(&position).into_iter().map(move |one| (one, rules.play(&position, one)));
            if let Some((legal_move, next)) = plays.find(|(_, next)| keys.of(next).0 == graph.nodes[node].key) {
                played += &format!(" {}", rules.move_name(legal_move));
                position = next;
            }
        }
        Error::Rejected(match played.trim_start() {
            "" => Rejection::AtTheStart { cause }.into(),
            moves => Rejection::After { cause, moves: moves.into() }.into(),
        })
    }
}
