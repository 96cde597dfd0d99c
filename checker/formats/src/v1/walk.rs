//! The walk that gives the choices their meaning: one strategy against every defence.
//!
//! It is breadth first, so it meets each position first at the earliest ply at which any play reaches it.

use super::choices::Choices;
use super::graph::{Graph, Node};
use crate::Setting;
use crate::Tally;
use crate::filled;
use crate::keys::Keys;
use crate::rejection::{Failure, Rejection};
use alloc::collections::VecDeque;
use alloc::{string::String, vec, vec::Vec};
use sanzi_kernel::{Ending, Goal, Move, points_of};
use sanzi_rules::{Error, give_up};

pub struct Walk<'a> {
    pub setting: &'a Setting,
    pub opening: &'a [String],
    /// How many moves the walk may play. A position counts each time that a move reaches it.
    pub max_positions: u64,
}

impl Walk<'_> {
    pub fn run(&self, choices: &mut Choices<'_>, mut tally: Tally<'_>) -> Result<Graph, Error> {
        let Setting { rules, symmetries, root, prover, goal, seed } = self.setting;
        let (mut graph, mut moves, mut keys) = (Graph::new(*seed), Vec::new(), Keys::new(self.setting));
        let new_node = |key, parent, depth| Node { key, depth, parent, answer: [None; 3], edges: 0..0 };
        graph.add(new_node(keys.of(root).0, 0, 0))?;
        // The nodes not yet taken: each position as it was first met, and how the game has ended there.
        let mut queue = VecDeque::from([(*root, rules.ending(root))]);
        for node in 0.. {
            let Some((position, ending)) = queue.pop_front() else { break };
            let depth = graph.nodes[node].depth;
            let fail = |cause: Failure| Err(self.blame_node(&graph, node, cause));
            // How long a win takes is judged afterwards.
            let here = if let Goal::Lasts(plies) = goal { Goal::Lasts(plies.saturating_sub(depth)) } else { *goal };
            match (here.verdict(*prover, ending), ending) {
                (Some(true), _) => continue,
                (Some(false), Some(Ending { winner: None })) => return fail(Failure::Draws),
                (Some(false), Some(_)) => return fail(Failure::Loses),
                _ => rules.list_moves(&position, &mut moves),
            }
            tally.add((position.turn == *prover).into(), moves.len() as u64)?;
            if position.turn == *prover {
                match choices.next(moves.len()) {
                    Ok(choice) if choice < moves.len() => {
                        let from_key = symmetries.all()[keys.of(&position).1].of_move(moves[choice]);
                        if let Move::Play { from, to, captures } = from_key {
                            let points = [from, Some(to), points_of(captures).next()];
                            graph.nodes[node].answer = points.map(|point| point.map(|point| point as u8));
                        }
                        moves.swap(0, choice);
                        moves.truncate(1);
                    }
                    Ok(choice) => return fail(Failure::ChoiceOutOfRange { choice }),
                    Err(cause) => return fail(cause),
                }
            }
            let edges = graph.edges.len()..graph.edges.len() + moves.len();
            if edges.end as u64 > self.max_positions {
                return give_up(Rejection::WalkTooLong { limit: self.max_positions });
            }
            graph.edges.try_reserve(moves.len())?;
            queue.try_reserve(moves.len())?;
            graph.nodes[node].edges = edges;
            for &legal_move in &moves {
                let next = rules.play(&position, legal_move);
                let (key, _) = keys.of(&next);
                let child = match graph.node_of(&key) {
                    Some(known) => known,
                    None => {
                        queue.push_back((next, rules.ending_after(position.turn, legal_move, &next)));
                        graph.add(new_node(key, node, depth + 1))?
                    }
                };
                graph.edges.push(child as u32);
            }
        }
        tally.flush().map(|()| graph)
    }

    /// A depth-first search over every edge. It gives the longest play from each node.
    pub fn longest_plays(&self, graph: &Graph, stated: u64) -> Result<Vec<Option<u64>>, Error> {
        // A node is on the stack exactly while it is entered and its plies are not yet known.
        let mut entered = filled(graph.nodes.len(), false)?;
        let mut plies_left: Vec<Option<u64>> = filled(graph.nodes.len(), None)?;
        let mut stack = vec![(0, graph.children(0))];
        while let Some((node, untried)) = stack.last_mut() {
            entered[*node] = true;
            match untried.next() {
                Some(child) if !entered[child] => {
                    stack.try_reserve(1)?;
                    stack.push((child, graph.children(child)));
                }
                Some(child) if plies_left[child].is_some() => {}
                Some(child) => {
                    let circle = stack.iter().map(|(node, _)| *node).chain([child]);
                    return Err(self.blame_path(graph, circle, Failure::Circle));
                }
                None => {
                    let most = graph.children(*node).filter_map(|child| plies_left[child]).max();
                    plies_left[*node] = Some(most.map_or(0, |most| most + 1));
                    stack.pop();
                }
            }
        }
        if plies_left[0] == Some(stated) {
            return Ok(plies_left);
        }
        let slowest = |&node: &usize| graph.children(node).max_by_key(|&child| plies_left[child]);
        let cause = Failure::OtherLength { plies: plies_left[0].unwrap_or(0), stated };
        Err(self.blame_path(graph, core::iter::successors(Some(0), slowest), cause))
    }
}
