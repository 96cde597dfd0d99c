//! The odds of every position: play with slips is a Markov chain on the state graph.
//!
//! A node has one edge for each legal move, even where several lead to mirror images of one position, so merging
//! by symmetry changes no chance. All odds start at zero and stay lower bounds, so what they lack of a sum of 1
//! bounds their error.

use super::cycle::Cycle;
use super::odds::{Odds, move_chances};
use crate::components::Components;
use crate::engine::StateGraph;
use crate::error::{Error, Result};
use crate::messages::{Limit, Stage};
use crate::progress::Progress;
use std::cell::OnceCell;

/// The most by which any chance may be too low.
const TOLERANCE: f64 = 1e-7;
/// Below this slip, play stays so long in each cycle of drawn positions that each is better solved alone.
const RARE_SLIP: f64 = 0.02;
/// Rarer slips give the same figures, and their products would underflow.
const RAREST_SLIP: f64 = 1e-30;
const MOST_ROUNDS: usize = 10_000;

pub struct Chain<'a> {
    graph: &'a StateGraph,
    by_best_moves: OnceCell<Components>,
    by_all_moves: OnceCell<Components>,
}

impl<'a> Chain<'a> {
    pub fn new(graph: &'a StateGraph) -> Chain<'a> {
        Chain { graph, by_best_moves: OnceCell::new(), by_all_moves: OnceCell::new() }
    }

    /// The odds of each node.
    ///
    /// # Errors
    /// `Error::Limit` if they do not come within the tolerance.
    pub fn odds(&self, slip: f64, progress: &dyn Progress) -> Result<Vec<Odds>> {
        let slip = if slip > 0.0 { slip.max(RAREST_SLIP) } else { 0.0 };
        let components = match slip < RARE_SLIP {
            true => self.by_best_moves.get_or_init(|| self.components(true)),
            false => self.by_all_moves.get_or_init(|| self.components(false)),
        };
        let unsettled = || Error::Limit(Limit::OddsDoNotSettle { slip: slip.to_string() }.into());
        let mut odds = vec![Odds::default(); self.graph.nodes().len()];
        // One round is enough, unless a slip can lead to a later component.
        for _ in 0..MOST_ROUNDS {
            progress.enter(Stage::ComputingTheOdds, Some(odds.len() as u64));
            for component in components.iter() {
                if let [node] = component[..] {
                    odds[node as usize] = self.odds_from_children(node as usize, slip, &odds);
                    progress.advance(1);
                } else {
                    let solved = self.cycle(component, slip, &odds).solve(progress).ok_or_else(unsettled)?;
                    component.iter().zip(solved).for_each(|(&node, solved)| odds[node as usize] = solved);
                }
            }
            if odds.iter().all(|odds| odds.unknown() < TOLERANCE) {
                return Ok(odds);
            }
        }
        Err(unsettled())
    }

    fn is_best(&self, node: usize, child: usize) -> bool {
        self.graph.outcome(child).one_ply_earlier() == self.graph.outcome(node)
    }

    /// The node after each move, with the chance of that move.
    fn moves(&self, node: usize, slip: f64) -> impl Iterator<Item = (usize, f64)> {
        let children = self.graph.children(node);
        let best_moves = children.clone().filter(|&child| self.is_best(node, child)).count();
        let chances = move_chances(slip, children.len(), best_moves);
        children.map(move |child| (child, chances[usize::from(self.is_best(node, child))]))
    }

    /// No node is its own child, since every move changes the turn or a hand.
    fn odds_from_children(&self, node: usize, slip: f64, odds: &[Odds]) -> Odds {
        if self.graph.children(node).len() == 0 {
            return Odds::certain(self.graph.outcome(node).claim());
        }
        let mut sum = Odds::default();
        self.moves(node, slip).for_each(|(child, chance)| sum.add(chance, odds[child]));
        sum
    }

    fn cycle(&self, component: &[u32], slip: f64, odds: &[Odds]) -> Cycle {
        let mut cycle = Cycle::default();
        for &node in component {
            cycle.add_node();
            for (child, chance) in self.moves(node as usize, slip) {
                match component.binary_search_by(|&member| child.cmp(&(member as usize))) {
                    Ok(place) => cycle.add_move(chance, place),
                    Err(_) => cycle.add_exit(chance, odds[child]),
                }
            }
        }
        cycle
    }

    fn components(&self, only_best: bool) -> Components {
        let children = |node| self.graph.children(node).filter(move |&child| !only_best || self.is_best(node, child));
        Components::find(self.graph.nodes().len(), children)
    }
}
