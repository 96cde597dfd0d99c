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
use crate::progress::{Progress, step_by_step};
use std::cell::{Cell, OnceCell};

/// The most by which any chance may be too low.
const TOLERANCE: f64 = 1e-7;
/// Below this slip, play stays so long in each cycle of drawn positions that each is better solved alone.
const RARE_SLIP: f64 = 0.02;
/// Rarer slips give the same figures, and their products would underflow.
const RAREST_SLIP: f64 = 1e-30;
/// What one cycle may add to the error. Play can pass through many cycles, and through one many times.
const CYCLE_TOLERANCE: f64 = 1e-10;
/// Fewer nodes than this are quickly solved, so they get less of the tolerance than they could.
const MANY_NODES: usize = 300_000;
/// So many nodes go by between two looks at the stop.
const NODES_A_LOOK: usize = 4096;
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

    /// The odds of each node. `known` may give those of a node, and then of all that it leads to, from an earlier study.
    ///
    /// # Errors
    /// `Error::Limit` if they do not come within the tolerance, and those of the stop.
    pub fn odds(&self, slip: f64, known: &dyn Fn(usize) -> Option<Odds>, progress: &dyn Progress) -> Result<Vec<Odds>> {
        let slip = if slip > 0.0 { slip.max(RAREST_SLIP) } else { 0.0 };
        let components = match slip < RARE_SLIP {
            true => self.by_best_moves.get_or_init(|| self.components(true, progress)),
            false => self.by_all_moves.get_or_init(|| self.components(false, progress)),
        };
        let unsettled = || Error::Limit(Limit::OddsDoNotSettle { slip: slip.to_string() }.into());
        let mut odds = vec![Odds::default(); self.graph.nodes().len()];
        // One round is enough, unless a slip can lead to a later component.
        let may_return = slip > 0.0 && slip < RARE_SLIP;
        // If play passes through each cycle but once, they share a third of the tolerance, as did the earlier study's.
        let a_node = if may_return { 0.0 } else { TOLERANCE / 3.0 / odds.len().max(MANY_NODES) as f64 };
        for _ in 0..MOST_ROUNDS {
            progress.go_on()?;
            progress.enter(Stage::ComputingTheOdds, Some(odds.len() as u64));
            let (mut step, mut has_grown) = (step_by_step(progress), false);
            let mut set = |odds: &mut Odds, new: Odds| {
                has_grown |= new.length > odds.length * (1.0 + TOLERANCE);
                *odds = new;
            };
            for component in components.iter() {
                if let [node] = component[..] {
                    let new = self.odds_from_children(node as usize, slip, &odds);
                    set(&mut odds[node as usize], new);
                    if !step() {
                        progress.go_on()?;
                    }
                    continue;
                }
                let tolerance = CYCLE_TOLERANCE.max(a_node * component.len() as f64);
                let earlier = component.iter().map(|&node| known(node as usize).filter(|_| !may_return));
                let solved = earlier.collect::<Option<Vec<Odds>>>();
                let solved =
                    solved.or_else(|| self.cycle(component, slip, &odds, progress)?.solve(tolerance, progress));
                let solved = solved.ok_or_else(|| progress.go_on().err().unwrap_or_else(unsettled))?;
                component.iter().zip(solved).for_each(|(&node, solved)| set(&mut odds[node as usize], solved));
            }
            // The rarest slip may lead to so long a game that it counts, so the lengths must have stopped growing too.
            if !(may_return && has_grown) && odds.iter().all(|odds| odds.unknown() < TOLERANCE) {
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
        sum.one_ply_earlier()
    }

    /// `None` if the work is stopped.
    fn cycle(&self, component: &[u32], slip: f64, odds: &[Odds], progress: &dyn Progress) -> Option<Cycle> {
        let mut cycle = Cycle::default();
        for (count, &node) in component.iter().enumerate() {
            if count.is_multiple_of(NODES_A_LOOK) && progress.has_stopped() {
                return None;
            }
            cycle.add_node();
            for (child, chance) in self.moves(node as usize, slip) {
                match component.binary_search_by(|&member| child.cmp(&(member as usize))) {
                    Ok(place) => cycle.add_move(chance, place),
                    Err(_) => cycle.add_exit(chance, odds[child]),
                }
            }
        }
        Some(cycle)
    }

    /// Once the work is stopped, the nodes that are left seem to have no moves.
    fn components(&self, only_best: bool, progress: &dyn Progress) -> Components {
        let most_moves = Cell::new(usize::MAX);
        let children = |node: usize| {
            if node.is_multiple_of(NODES_A_LOOK) && progress.has_stopped() {
                most_moves.set(0);
            }
            self.graph
                .children(node)
                .take(most_moves.get())
                .filter(move |&child| !only_best || self.is_best(node, child))
        };
        Components::find(self.graph.nodes().len(), children)
    }
}
