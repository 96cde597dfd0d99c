//! Makes a solution with whichever engine for tables is quicker, in stages whose cost is told beforehand.

use super::dense::{Plan, Solved, Tables};
use super::{Cpu, Engine, Resources, Scope, Solution, StateGraph, TableFolder, estimate, graph, show_bytes, too_large};
use crate::error::{Error, Result};
use crate::messages::{InAFolder, Stage, Work};
use crate::rules::{Game, Position};

/// Tables with fewer entries are filled in less time than it takes to consider the alternative.
const QUICK_ENTRIES: f64 = 50e6;
/// About how many entries the dense engine fills while the graph engine handles one position.
const ENTRIES_A_POSITION: f64 = 50.0;
/// About how many entries are read from a folder while one is filled.
const READ_AN_ENTRY: f64 = 100.0;
/// A graph of this size is listed in less time than it takes to estimate it.
const QUICK_GRAPH_BYTES: f64 = (8 << 20) as f64;
/// What the graph engine takes for a position with a usual number of moves.
const GRAPH_BYTES_A_POSITION: f64 = (graph::POSITION_BYTES + 8 * graph::MOVE_BYTES) as f64;

/// Tables of one game that were made for earlier questions.
#[derive(Default)]
pub struct Kept {
    dense: Solved,
    graph: Option<Box<StateGraph>>,
}

impl Kept {
    pub fn bytes(&self) -> u64 {
        self.dense.bytes() + self.graph.as_ref().map_or(0, |graph| graph.bytes())
    }

    /// Takes back the tables of a solution that is no longer needed.
    pub fn keep(&mut self, solution: Solution<'_>) {
        match solution.engine {
            Engine::Dense(tables) => self.dense = tables.into_solved(),
            Engine::Graph(graph) => self.graph = Some(graph),
        }
    }
}

impl<'a> Solution<'a> {
    /// # Errors
    /// `Error::Memory` if the game does not fit in the memory allowed, and those of the stop.
    pub fn new(game: &'a Game, root: Position, scope: Scope, resources: Resources<'_>) -> Result<Solution<'a>> {
        let solution = Solution::unless(game, root, scope, resources, &mut Kept::default(), &mut |_| false)?;
        Ok(solution.expect("nothing has made it needless"))
    }

    /// The same, with the tables that are kept. Before each stage, `is_needless` is told how many entries take as long.
    /// If it says yes, the answer is `None`.
    pub(super) fn unless(
        game: &'a Game,
        root: Position,
        scope: Scope,
        resources: Resources<'_>,
        kept: &mut Kept,
        is_needless: &mut dyn FnMut(f64) -> bool,
    ) -> Result<Option<Solution<'a>>> {
        let solution = |engine| Ok(Some(Solution { game, root, engine }));
        if let Some(graph) = kept.graph.take_if(|graph| graph.node_of(&root).is_some()) {
            return solution(Engine::Graph(graph));
        } else if let Some(tables) = Tables::covering(game, &root, &mut kept.dense, resources.memory) {
            return solution(Engine::Dense(tables.into()));
        }
        let mut plan = Plan::within(game, &root, scope, resources.memory);
        if let Some(path) = resources.tables.filter(|_| plan.memory.is_finite()) {
            if is_needless(plan.entries.min(QUICK_ENTRIES * READ_AN_ENTRY) / READ_AN_ENTRY) {
                return Ok(None);
            }
            plan.use_folder(TableFolder::new(path, game), scope, &kept.dense, resources.progress)?;
        } else {
            plan.fit(&root, scope, &kept.dense, resources.memory);
        }
        let fits = plan.memory <= resources.memory as f64;
        let mut budget = resources.less(kept.dense.bytes()).memory as f64;
        if fits {
            budget = budget.min(plan.work / ENTRIES_A_POSITION * GRAPH_BYTES_A_POSITION);
        }
        if !fits || plan.work > QUICK_ENTRIES {
            match graph_within(game, &root, budget, resources, kept, is_needless) {
                Ok(Listed::Graph(graph)) => return solution(Engine::Graph(graph)),
                Ok(Listed::Needless) => return Ok(None),
                Ok(Listed::TooLarge) => {}
                // That the tables do not fit is then the greater obstacle.
                Err(Error::Time(_)) if !fits => {}
                Err(error) => return Err(error),
            }
        }
        if plan.folder.is_none() && !fits {
            return Err(too_large_without_a_folder(plan, scope, resources.memory));
        } else if fits && is_needless(plan.work) {
            return Ok(None);
        }
        kept.graph = None;
        // Within the pool, so that handing out each round's tasks wakes no sleeping thread.
        let tables = rayon::scope(|_| Tables::extend(plan, &mut kept.dense, Cpu::detect(), resources))?;
        solution(Engine::Dense(tables.into()))
    }
}

enum Listed {
    Graph(Box<StateGraph>),
    TooLarge,
    Needless,
}

/// The graph engine's answer, if so few positions are reachable that it takes at most `budget` bytes.
fn graph_within(
    game: &Game,
    root: &Position,
    budget: f64,
    Resources { progress, .. }: Resources<'_>,
    kept: &mut Kept,
    is_needless: &mut dyn FnMut(f64) -> bool,
) -> Result<Listed> {
    let within = |bytes: f64| {
        let graph = StateGraph::solve(game, &game.symmetries, root, bytes as u64, progress);
        progress.go_on().map(|()| graph.map_or(Listed::TooLarge, |graph| Listed::Graph(graph.into())))
    };
    let (quick, most_positions) = (QUICK_GRAPH_BYTES.min(budget), budget / GRAPH_BYTES_A_POSITION);
    if is_needless(quick / GRAPH_BYTES_A_POSITION * ENTRIES_A_POSITION) {
        return Ok(Listed::Needless);
    } else if let listed @ Listed::Graph(_) = within(quick)? {
        return Ok(listed);
    }
    let positions = estimate::reachable_unless_stopped(game, root, most_positions, progress)?;
    if positions > most_positions {
        return Ok(Listed::TooLarge);
    } else if is_needless(positions * ENTRIES_A_POSITION) {
        return Ok(Listed::Needless);
    }
    kept.graph = None;
    progress.enter(Stage::ListingPositions, Some(most_positions as u64));
    within(budget)
}

/// How many entries take as long as the tables of a proof. It hangs on neither the memory nor the threads.
pub fn table_work(game: &Game, root: &Position) -> f64 {
    Plan::within(game, root, Scope::AllReachable, 0).work
}

/// The most memory that the dense engine's tables take in a proof of the whole game.
pub fn table_bytes(game: &Game) -> f64 {
    Plan::new(game, &game.rules.start, Scope::AllReachable).memory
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
