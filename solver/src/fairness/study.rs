//! A game's figures at one slip rate: what is kept once its graph is gone.

use super::chain::Chain;
use super::odds::{Odds, Prospect};
use crate::engine::{Census, Resources, StateGraph, reachable_unless_stopped, show_bytes};
use crate::error::{Error, Result};
use crate::messages::{Limit, Stage};
use crate::rules::{Definition, Game, Group, Move, Position, Rules};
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
/// A graph is kept for the variants if the memory is so many times its size.
const MEMORY_OVER_KEPT: u64 = 8;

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
    /// Every position's odds. They are kept only for the study of a variant.
    whole: Option<(StateGraph, Vec<Odds>)>,
}

impl Study {
    /// # Errors
    /// `Error::Memory` or `Error::Limit` if the game is too large for the odds.
    pub fn new(rules: &Rules, slip: f64, resources: Resources<'_>) -> Result<Study> {
        Study::at(rules, rules.start, slip, resources)
    }

    /// The game from another position than its start.
    pub fn at(rules: &Rules, root: Position, slip: f64, resources: Resources<'_>) -> Result<Study> {
        Study::with_chain(rules, root, slip, resources, None, |_| Ok(())).map(|(study, ())| study.without_graph())
    }

    /// The study of a game whose variants will be studied, or of a variant of an `earlier` one.
    pub(super) fn for_variants(
        rules: &Rules,
        slip: f64,
        resources: Resources<'_>,
        earlier: Option<&Study>,
    ) -> Result<Study> {
        let (study, ()) = Study::with_chain(rules, rules.start, slip, resources, earlier, |_| Ok(()))?;
        Ok(if study.bytes() <= resources.memory / MEMORY_OVER_KEPT { study } else { study.without_graph() })
    }

    pub(super) fn without_graph(self) -> Study {
        Study { whole: None, ..self }
    }

    /// The memory that it holds.
    pub(super) fn bytes(&self) -> u64 {
        self.whole.as_ref().map_or(0, |(graph, _)| graph.bytes())
    }

    /// Also lends the chain, so that the odds at other slip rates need no second graph.
    pub(super) fn with_chain<T>(
        rules: &Rules,
        root: Position,
        slip: f64,
        resources: Resources<'_>,
        earlier: Option<&Study>,
        more: impl FnOnce(&Chain<'_>) -> Result<T>,
    ) -> Result<(Study, T)> {
        let game = Game::new(rules);
        // The census needs a group that leaves the start as it is.
        let group = game.symmetries.fixing(&root);
        // A variant is seldom far larger, so it is listed without an estimate.
        let likely_bytes = QUICK_GRAPH_BYTES.max(2 * earlier.map_or(0, Study::bytes));
        let graph = whole_graph(&game, &group, &root, likely_bytes, resources)?;
        let alike = earlier.filter(|earlier| differs_only_in_order(&earlier.game.rules, rules));
        let known = |node: usize| {
            let (position, (other, odds)) = (graph.position(node), alike?.whole.as_ref()?);
            other.node_of(position).filter(|_| position.hand == [0, 0]).map(|node| odds[node])
        };
        let chain = Chain::new(&graph);
        let odds = chain.odds(slip, &known, resources.progress)?;
        // Nodes are numbered breadth first, so each ply's new nodes follow the last ply's.
        let deeper = |last: usize, _| (0..=last).flat_map(|node| graph.children(node)).fold(last, usize::max);
        let prospect =
            |node: usize| (*graph.position(node), Prospect { outcome: graph.outcome(node), odds: odds[node] });
        let openings = (0..=(0..OPENING_PLIES).fold(0, deeper)).map(prospect).collect();
        let moves_at = |node: usize| group.orbit_size(graph.position(node)) * graph.children(node).len() as u64;
        let move_count = graph.nodes().map(moves_at).sum();
        let (census, more) = (graph.census(), more(&chain)?);
        Ok((Study { game, root, slip, census, move_count, group, openings, whole: Some((graph, odds)) }, more))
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
        let (own, theirs) = (self.start(), other.start());
        let agrees = |(result, its): (Claim, Claim)| {
            (own.outcome.claim() == result) == (theirs.outcome.claim() == its)
                && self.census.of(result) == other.census.of(its)
                && own.odds.agrees(result, theirs.odds, its)
        };
        let orders = [[Claim::XWins, Claim::OWins, Claim::Draw], [Claim::OWins, Claim::XWins, Claim::Draw]];
        (self.move_count, own.outcome.plies()) == (other.move_count, theirs.outcome.plies())
            && orders.into_iter().any(|order| orders[0].into_iter().zip(order).all(agrees))
    }
}

/// Whether the games are the same once the hands are empty.
fn differs_only_in_order(one: &Definition, other: &Definition) -> bool {
    *one == Definition { first_slide: one.first_slide, start: one.start.clone(), ..other.clone() }
}

/// Refuses a game that is far too large without listing more than `likely_bytes` of it.
fn whole_graph(
    game: &Game,
    group: &Group,
    start: &Position,
    likely_bytes: u64,
    resources: Resources<'_>,
) -> Result<StateGraph> {
    let budget = MOST_GRAPH_BYTES.min(resources.memory / PEAK_OVER_GRAPH);
    let most_positions = budget / GRAPH_BYTES_A_POSITION;
    let within = |bytes: u64| StateGraph::solve(game, group, start, bytes, resources.progress);
    resources.progress.enter(Stage::ListingPositions, Some(most_positions));
    let graph = within(budget.min(likely_bytes)).or_else(|| {
        let may_fit = reachable_unless_stopped(game, start, most_positions as f64, resources.progress).ok()?
            <= most_positions as f64;
        may_fit.then(|| within(budget))?
    });
    resources.progress.go_on()?;
    graph.ok_or_else(|| match budget < MOST_GRAPH_BYTES {
        true => Error::Memory(Limit::OddsNeedMemory { memory: show_bytes(resources.memory as f64) }.into()),
        false => Error::Limit(Limit::OddsNeedFewer { millions: most_positions / 1_000_000 }.into()),
    })
}
