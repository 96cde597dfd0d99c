//! A game's figures at one slip rate: what is kept once its graph is gone.

use super::chain::Chain;
use super::odds::Prospect;
use crate::engine::{Census, Resources, StateGraph, estimate_reachable, show_bytes};
use crate::error::{Error, Result};
use crate::messages::{Limit, Stage};
use crate::rules::{Game, Group, Move, Position, Rules};
use sanzi_check::Claim;
use std::collections::HashMap;

/// A study knows the positions that this many plies reach.
pub const OPENING_PLIES: usize = 3;

/// The odds of a larger graph take too long, whatever the memory.
const MOST_GRAPH_BYTES: u64 = 1_000_000_000;
/// A graph of this size is listed in less time than it takes to estimate it.
const QUICK_GRAPH_BYTES: u64 = 16 << 20;
/// What a graph takes for a position with a usual number of moves.
const GRAPH_BYTES_A_POSITION: u64 = 250;
/// The graph and the chain on it take at most this many times the graph's bytes.
const PEAK_OVER_GRAPH: u64 = 3;

pub struct Study {
    pub game: Game,
    /// The position studied.
    pub root: Position,
    pub slip: f64,
    pub census: Census,
    /// The legal moves of all reachable positions, symmetry not merged.
    move_count: u64,
    group: Group,
    openings: HashMap<Position, Prospect>,
}

impl Study {
    /// # Errors
    /// `Error::Memory` or `Error::Limit` if the game is too large for the odds.
    pub fn new(rules: &Rules, slip: f64, resources: Resources<'_>) -> Result<Study> {
        Study::at(rules, rules.start, slip, resources)
    }

    /// The game from another position than its start.
    pub fn at(rules: &Rules, root: Position, slip: f64, resources: Resources<'_>) -> Result<Study> {
        Study::with_chain(rules, root, slip, resources, |_| Ok(())).map(|(study, ())| study)
    }

    /// Also lends the chain, so that the odds at other slip rates need no second graph.
    pub(super) fn with_chain<T>(
        rules: &Rules,
        root: Position,
        slip: f64,
        resources: Resources<'_>,
        more: impl FnOnce(&Chain<'_>) -> Result<T>,
    ) -> Result<(Study, T)> {
        let game = Game::new(rules);
        // The census needs a group that leaves the start as it is.
        let group = game.symmetries.fixing(&root);
        let graph = whole_graph(&game, &group, &root, resources)?;
        let chain = Chain::new(&graph);
        let odds = chain.odds(slip, resources.progress)?;
        // Nodes are numbered breadth first, so each ply's new nodes follow the last ply's.
        let deeper = |last: usize, _| (0..=last).flat_map(|node| graph.children(node)).fold(last, usize::max);
        let prospect =
            |node: usize| (*graph.position(node), Prospect { outcome: graph.outcome(node), odds: odds[node] });
        let openings = (0..=(0..OPENING_PLIES).fold(0, deeper)).map(prospect).collect();
        drop(odds);
        let moves_at = |node: usize| group.orbit_size(graph.position(node)) * graph.children(node).len() as u64;
        let move_count = graph.nodes().map(moves_at).sum();
        Ok((Study { game, root, slip, census: graph.census(), move_count, group, openings }, more(&chain)?))
    }

    pub fn start(&self) -> Prospect {
        self.prospect(&self.root)
    }

    /// Each first move, with its prospect, that move counted.
    pub fn first_moves(&self) -> Vec<(Move, Prospect)> {
        let moves = self.game.successors(&self.root).into_iter();
        moves.map(|(played, next)| (played, self.prospect(&next).one_ply_earlier())).collect()
    }

    /// The position must be within `OPENING_PLIES` of the start.
    pub(super) fn prospect(&self, position: &Position) -> Prospect {
        self.openings[&self.group.key(position)]
    }

    /// Whether the two games agree in every figure, as they are or with the sides exchanged.
    pub(super) fn is_like(&self, other: &Study) -> bool {
        let figures = |study: &Study, results: [Claim; 3]| {
            let Prospect { outcome, odds } = study.start();
            let of_result = |result: Claim| (outcome.claim() == result, study.census.of(result), odds.of(result));
            (study.move_count, outcome.plies(), results.map(of_result))
        };
        let orders = [[Claim::XWins, Claim::OWins, Claim::Draw], [Claim::OWins, Claim::XWins, Claim::Draw]];
        orders.into_iter().any(|order| figures(self, orders[0]) == figures(other, order))
    }
}

/// Refuses a game that is far too large without listing it.
fn whole_graph(game: &Game, group: &Group, start: &Position, resources: Resources<'_>) -> Result<StateGraph> {
    let budget = MOST_GRAPH_BYTES.min(resources.memory / PEAK_OVER_GRAPH);
    let most_positions = budget / GRAPH_BYTES_A_POSITION;
    let within = |bytes: u64| StateGraph::solve(game, group, start, bytes, resources.progress);
    resources.progress.enter(Stage::ListingPositions, Some(most_positions));
    let graph = within(budget.min(QUICK_GRAPH_BYTES)).or_else(|| {
        let may_fit = estimate_reachable(game, start, most_positions as f64) <= most_positions as f64;
        may_fit.then(|| within(budget))?
    });
    resources.progress.go_on()?;
    graph.ok_or_else(|| match budget < MOST_GRAPH_BYTES {
        true => Error::Memory(Limit::OddsNeedMemory { memory: show_bytes(resources.memory as f64) }.into()),
        false => Error::Limit(Limit::OddsNeedFewer { millions: most_positions / 1_000_000 }.into()),
    })
}
