//! From rules to the outcome of every position.

mod dense;
mod estimate;
mod folder;
mod graph;
mod need;
mod safety;
pub mod search;
mod solver;

pub use crate::rules::{Census, Outcome};
pub use dense::{Built, Counts, StepInfo, Steps, TableInfo};
pub use estimate::reachable as estimate_reachable;
pub use folder::{TableFile, TableFolder};
pub use graph::StateGraph;
pub use need::Need;
pub use safety::{Attractor, Safety};
pub use search::{Decided, ZoneSearch};
pub use solver::{Solver, has_few_points, is_searched};

use crate::error::{Error, Result};
use crate::messages::{InAFolder, Limit, Stage, Work};
use crate::progress::Progress;
use crate::rules::{Game, Move, Position};
pub(crate) use dense::{Cpu, Subsets, binomial};
use dense::{Plan, Tables};

/// What a piece of work may use, and whom it tells how far it is.
#[derive(Clone, Copy)]
pub struct Resources<'a> {
    /// In bytes.
    pub memory: u64,
    pub progress: &'a dyn Progress,
    /// Where tables are kept between runs.
    pub tables: Option<&'a std::path::Path>,
}

impl Resources<'_> {
    /// What is left beside so many bytes of memory.
    pub fn less(self, bytes: u64) -> Self {
        Resources { memory: self.memory.saturating_sub(bytes), ..self }
    }
}

/// Which outcomes the caller will ask for. The fewer, the sooner tables can be freed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    RootAndItsMoves,
    /// Any that are reachable, but few enough to search for.
    SomeReachable,
    AllReachable,
}

/// Tables with fewer entries are filled in less time than it takes to consider the alternative.
const QUICK_ENTRIES: f64 = 50e6;
/// About how many entries the dense engine fills while the graph engine handles one position.
const ENTRIES_A_POSITION: f64 = 50.0;
/// A graph of this size is listed in less time than it takes to estimate it.
const QUICK_GRAPH_BYTES: u64 = 8 << 20;
/// What the graph engine takes for a position with a usual number of moves.
const GRAPH_BYTES_A_POSITION: f64 = (graph::POSITION_BYTES + 8 * graph::MOVE_BYTES) as f64;

enum Engine<'a> {
    Dense(Box<Tables<'a>>),
    Graph(Box<StateGraph>),
}

pub struct Solution<'a> {
    pub game: &'a Game,
    pub root: Position,
    engine: Engine<'a>,
}

impl<'a> Solution<'a> {
    /// # Errors
    /// `Error::Memory` if the game does not fit in the memory allowed.
    pub fn new(game: &'a Game, root: Position, scope: Scope, resources: Resources<'_>) -> Result<Solution<'a>> {
        // The dense engine knows no points beside a line.
        if game.rules.has_exact_lines() {
            let graph = StateGraph::solve(game, &game.symmetries, &root, resources.memory, resources.progress);
            let graph = graph.ok_or_else(|| too_large(Work::ThisGame, f64::INFINITY, resources.memory))?;
            return Ok(Solution { game, root, engine: Engine::Graph(graph.into()) });
        }
        let mut plan = Plan::within(game, &root, scope, resources.memory);
        if let Some(path) = resources.tables {
            plan.use_folder(TableFolder::new(path, game), scope, resources.progress)?;
        }
        let engine = match graph_if_better(game, &root, &plan, resources) {
            Some(graph) => Engine::Graph(graph.into()),
            None if plan.folder.is_none() && plan.memory > resources.memory as f64 => {
                return Err(too_large_without_a_folder(plan, scope, resources.memory));
            }
            // Within the pool, so that handing out each round's tasks wakes no sleeping thread.
            None => Engine::Dense(rayon::scope(|_| Tables::solve(plan, Cpu::detect(), resources))?.into()),
        };
        Ok(Solution { game, root, engine })
    }

    /// The outcome of a position within the scope.
    pub fn outcome(&self, position: &Position) -> Outcome {
        match &self.engine {
            Engine::Dense(tables) => tables.outcome(position),
            Engine::Graph(graph) => graph.outcome(graph.node_of(position).expect("the position is reachable")),
        }
    }

    /// Each legal move, the position after it, and the outcome with that move counted.
    pub fn moves(&self, position: &Position) -> Vec<(Move, Position, Outcome)> {
        let judged = |(played, next): (Move, Position)| (played, next, self.outcome(&next).one_ply_earlier());
        self.game.successors(position).into_iter().map(judged).collect()
    }

    /// Whether the position's outcome takes a search, and so perhaps seconds.
    pub fn is_searched(&self, position: &Position) -> bool {
        matches!(&self.engine, Engine::Dense(tables) if tables.is_searched(position))
    }

    /// The moves that keep the outcome, with the position after each. They are found only as they are asked for.
    pub fn best_moves(&self, position: Position) -> impl Iterator<Item = (Move, Position)> {
        let best = self.outcome(&position);
        self.game.successors(&position).into_iter().filter(move |(_, next)| match &self.engine {
            Engine::Dense(tables) => tables.keeps(&position, best, next),
            _ => self.outcome(next).one_ply_earlier() == best,
        })
    }

    /// A best move into the searched opening that was found along with the position's outcome, and so costs no more.
    pub fn found_move(&self, position: &Position) -> Option<Move> {
        let Engine::Dense(tables) = &self.engine else { return None };
        let best = self.outcome(position);
        let is_found = |next: &Position| tables.is_searched(next) && tables.is_known_to_keep(position, best, next);
        self.game.successors(position).into_iter().find(|(_, next)| is_found(next)).map(|(played, _)| played)
    }

    /// The positions reachable from the root, endings included, symmetry not merged.
    pub fn census(&self, resources: Resources<'_>) -> Result<Census> {
        let group = self.game.symmetries.fixing(&self.root);
        match &self.engine {
            Engine::Dense(tables) => rayon::scope(|_| tables.census(&self.root, resources)),
            Engine::Graph(graph) if group.order() == self.game.symmetries.order() => Ok(graph.census()),
            Engine::Graph(graph) => {
                let left = resources.memory.saturating_sub(self.bytes());
                let need = self.bytes() as f64 * (1 + self.game.symmetries.order() / group.order()) as f64;
                resources.progress.enter(Stage::CountingPositions, Some(graph.nodes().len() as u64));
                let graph = StateGraph::solve(self.game, &group, &self.root, left, resources.progress);
                Ok(graph.ok_or_else(|| too_large(Work::TheCensus, need, resources.memory))?.census())
            }
        }
    }

    /// The memory that the solution holds.
    pub fn bytes(&self) -> u64 {
        match &self.engine {
            Engine::Dense(tables) => tables.bytes(),
            Engine::Graph(graph) => graph.bytes(),
        }
    }
}

/// The graph engine's answer, if so few positions are reachable that it is quicker or that only it fits.
fn graph_if_better(game: &Game, root: &Position, plan: &Plan<'_>, resources: Resources<'_>) -> Option<StateGraph> {
    let mut budget = resources.memory as f64;
    if plan.memory <= budget {
        if plan.work <= QUICK_ENTRIES {
            return None;
        }
        budget = budget.min(plan.work / ENTRIES_A_POSITION * GRAPH_BYTES_A_POSITION);
    }
    let within = |bytes: u64| StateGraph::solve(game, &game.symmetries, root, bytes, resources.progress);
    within(QUICK_GRAPH_BYTES.min(budget as u64)).or_else(|| {
        let most_positions = budget / GRAPH_BYTES_A_POSITION;
        (estimate::reachable(game, root, most_positions) <= most_positions).then(|| {
            resources.progress.enter(Stage::ListingPositions, Some(most_positions as u64));
            within(budget as u64)
        })?
    })
}

/// The most memory that the dense engine's tables take in a proof of the whole game.
pub fn table_bytes(game: &Game) -> f64 {
    Plan::new(game, &game.rules.start, Scope::AllReachable).memory
}

/// A number of bytes for people, which may be more than 64 bits can count.
pub fn show_bytes(bytes: f64) -> String {
    match bytes < 1e18 {
        true => bytesize::ByteSize(bytes as u64).display().si().to_string(),
        false => format!("{bytes:.1e} bytes"),
    }
}

pub fn too_large(work: Work, need: f64, memory: u64) -> Error {
    let memory = show_bytes(memory as f64);
    Error::Memory(match need.is_infinite() {
        true => Limit::NeedsMore { work, memory }.into(),
        false => Limit::NeedsAbout { work, need: show_bytes(need), memory }.into(),
    })
}

fn too_large_without_a_folder(mut plan: Plan<'_>, scope: Scope, memory: u64) -> Error {
    /// No disk holds more.
    const MOST_DISK: f64 = 1e15;
    let (refusal, without) = (too_large(Work::ThisGame, plan.memory, memory), plan.memory);
    if scope != Scope::AllReachable {
        plan.leave_out_opening();
    }
    let (disk, with) = (plan.disk(), plan.peak(true));
    if without.is_infinite() || disk > MOST_DISK || with > (0.75 * without).max(memory as f64) {
        return refusal;
    }
    refusal.within(|cause| InAFolder::WithAFolder { cause, disk: show_bytes(disk), memory: show_bytes(with) })
}
