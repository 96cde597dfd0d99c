//! From rules to the outcome of every position.

mod dense;
mod estimate;
mod findings;
mod folder;
mod graph;
mod judge;
mod need;
mod safety;
pub mod search;
mod shown;
mod solver;
mod tables;

pub use crate::rules::{Census, Outcome};
pub use dense::{Built, Counts, StepInfo, Steps, TableInfo};
pub use estimate::{reachable as estimate_reachable, reachable_unless_stopped};
pub use findings::{Ask, Findings, Judge, Value};
pub use folder::{TableFile, TableFolder};
pub use graph::StateGraph;
pub use judge::find_with_census;
pub use need::Need;
pub use safety::{Attractor, Safety};
pub use search::{Aids, Decided, GivenWin, ZoneSearch};
pub use solver::{Learnt, Solver, has_few_points, is_searched};
pub use tables::table_bytes;

use crate::error::{Error, Result};
use crate::messages::{Limit, Stage, Work};
use crate::progress::{Progress, Silent};
use crate::rules::{Game, Move, Position};
use dense::Tables;
pub(crate) use dense::{Cpu, Subsets, binomial};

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
    /// Those, and for later questions all that are reachable if they fit.
    AsManyAsFit,
    /// Any that are reachable, but few enough to search for.
    SomeReachable,
    AllReachable,
}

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
    /// The outcome of a position within the scope.
    pub fn outcome(&self, position: &Position) -> Outcome {
        match &self.engine {
            Engine::Dense(tables) => tables.outcome(position),
            Engine::Graph(graph) => graph.outcome(graph.node_of(position).expect("the position is reachable")),
        }
    }

    /// The same, for a position that may take a search.
    pub fn outcome_unless_stopped(&self, position: &Position, progress: &dyn Progress) -> Result<Outcome> {
        match &self.engine {
            Engine::Dense(tables) => tables.outcome_unless_stopped(position, progress),
            Engine::Graph(_) => Ok(self.outcome(position)),
        }
    }

    /// Whether the move between two positions keeps the first one's outcome.
    fn keeps(&self, position: &Position, outcome: Outcome, next: &Position, progress: &dyn Progress) -> Result<bool> {
        match &self.engine {
            Engine::Dense(tables) => tables.keeps(position, outcome, next, progress),
            Engine::Graph(_) => Ok(self.outcome(next).one_ply_earlier() == outcome),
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
        let keeps = move |next: &Position| self.keeps(&position, best, next, &Silent).expect("nothing stops it");
        self.game.successors(&position).into_iter().filter(move |(_, next)| keeps(next))
    }

    /// All of them, for a position that may take a search.
    pub fn best_moves_unless_stopped(&self, position: &Position, progress: &dyn Progress) -> Result<Vec<Move>> {
        let (best, mut moves) = (self.outcome_unless_stopped(position, progress)?, Vec::new());
        for (played, next) in self.game.successors(position) {
            moves.extend(self.keeps(position, best, &next, progress)?.then_some(played));
        }
        Ok(moves)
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
                resources.progress.go_on()?;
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
