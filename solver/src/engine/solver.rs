//! Shares the work between tables and a search, by what each is expected to cost.

use super::search::{Search, SearchTable};
use super::tables::{Kept, table_work};
use super::{Outcome, Resources, Scope, Solution};
use crate::error::{Error, Result};
use crate::progress::{Progress, Silent};
use crate::rules::{Game, Move, Position};
use crate::stop::Stop;
use std::time::Duration;

/// With no more points than this, a game's positions are quickly listed.
const FEW_POINTS: u32 = 16;
/// With less memory than this, a search is not worth trying.
const LEAST_MEMORY: u64 = 16_000_000;
/// Before each stage of making tables, a search gets this share of the stage's expected cost.
const SEARCH_SHARE: f64 = 1.0 / 25.0;
/// A share of fewer positions is not worth a search: the tables are there in a moment too.
const FEWEST_POSITIONS: u64 = 16;
/// No thread fills more entries in a second.
const MOST_ENTRIES_A_SECOND: f64 = 200e6;
/// A proof comes from a search if that finds a win of at most so many plies, within at most so many positions.
const SHORT_WIN: (u32, u64) = (7, 1 << 13);
/// Tables of fewer entries give a proof in a moment, and mostly a smaller one.
const FEW_ENTRIES: f64 = 5e6;

pub enum Solver<'a> {
    Tables(Solution<'a>),
    Search(Box<Search<'a>>),
}

/// What the engines have learnt about one game.
#[derive(Default)]
pub struct Learnt {
    pub(super) tables: Kept,
    searched: Option<SearchTable>,
    /// What searches have cost in place of tables, in entries. Once that is what the tables cost, they are made.
    spent: f64,
}

impl Learnt {
    fn search<'a>(&mut self, game: &'a Game, root: Position, memory: u64, clock: Timing<'a>) -> Box<Search<'a>> {
        let memory = memory.saturating_sub(self.tables.bytes()).max(memory.min(LEAST_MEMORY));
        let table = self.searched.get_or_insert_with(|| Search::table_for(memory)).clone();
        Box::new(Search::with_table(game, root, table, memory, clock))
    }
}

/// How long a search may take for its answers, and whom it tells of them.
pub type Timing<'a> = (Duration, &'a dyn Progress);

impl<'a> Solver<'a> {
    /// For many questions: a search if it is far quicker than tables, or if they do not fit in the memory or the time.
    ///
    /// # Errors
    /// Those of [`Solution::new`], but for a limit that a search can do without.
    pub fn new(
        game: &'a Game,
        root: Position,
        scope: Scope,
        resources: Resources<'_>,
        clock: Timing<'a>,
    ) -> Result<Self> {
        match Solver::cheapest(game, root, scope, resources, clock, &mut Learnt::default(), None) {
            Err(Error::Time(_)) if clock.1.go_on().is_ok() && resources.memory >= LEAST_MEMORY => {
                Ok(Solver::Search(Learnt::default().search(game, root, resources.memory, clock)))
            }
            solver => solver,
        }
    }

    /// For one question, which `attempt` puts to a search before each stage of making tables. If it says that it has its
    /// answer, the solver is that search.
    pub(super) fn cheapest(
        game: &'a Game,
        root: Position,
        scope: Scope,
        resources: Resources<'_>,
        clock: Timing<'a>,
        learnt: &mut Learnt,
        mut attempt: Option<&mut dyn FnMut(&mut Search<'a>) -> bool>,
    ) -> Result<Self> {
        let may_search = resources.memory >= LEAST_MEMORY;
        if may_search && resources.tables.is_none() && is_searched(game, &root) {
            return Ok(Solver::Search(learnt.search(game, root, resources.memory, clock)));
        }
        let (mut tables, mut enough) = (std::mem::take(&mut learnt.tables), None);
        let memory = resources.less(tables.bytes()).memory;
        let mut is_needless = |entries: f64| {
            let Some(attempt) = &mut attempt else { return false };
            let entries_a_position = entries_a_position(game, &root);
            let positions = match is_too_late(entries, resources) {
                true => u64::MAX,
                false if (FEW_ENTRIES..learnt.spent).contains(&entries) => 0,
                false => (entries * SEARCH_SHARE / entries_a_position) as u64,
            };
            if positions >= FEWEST_POSITIONS {
                let mut search = learnt.search(game, root, memory, (Duration::MAX, clock.1));
                search.allow(positions);
                let is_enough = attempt(&mut search);
                learnt.spent += search.positions() as f64 * entries_a_position;
                enough = is_enough.then_some(search);
            }
            // The tables may need its memory.
            learnt.searched.take_if(|_| enough.is_none() && entries > FEW_ENTRIES);
            enough.is_some()
        };
        let solution = Solution::unless(game, root, scope, resources, &mut tables, &mut is_needless);
        learnt.tables = tables;
        match solution {
            Ok(Some(solution)) => Ok(Solver::Tables(solution)),
            Ok(None) => Ok(Solver::Search(enough.expect("only a search makes tables needless"))),
            Err(Error::Memory(refusal)) if may_search => {
                let mut search = learnt.search(game, root, resources.memory, clock);
                search.why_no_tables = Some(refusal);
                Ok(Solver::Search(search))
            }
            Err(error) => Err(error),
        }
    }

    /// A search, if the game needs large tables and the root is a short win. A certificate's bytes follow the engine, so
    /// this counts positions, on one thread and with a table of fixed size.
    pub fn for_a_short_win(game: &'a Game, root: Position, memory: u64, (time, progress): Timing<'a>) -> Option<Self> {
        let entries = Some(table_work(game, &root)).filter(|&entries| entries > FEW_ENTRIES)?;
        let (plies, most_positions) = SHORT_WIN;
        let mut search = Search::new(game, root, LEAST_MEMORY, Duration::MAX, &Silent);
        search.allow(most_positions.min((entries * SEARCH_SHARE / entries_a_position(game, &root)) as u64));
        search.has_win_within(plies).then(|| Solver::Search(Search::new(game, root, memory, time, progress).into()))
    }

    pub fn game(&self) -> &'a Game {
        match self {
            Solver::Tables(solution) => solution.game,
            Solver::Search(search) => search.game,
        }
    }

    pub fn root(&self) -> Position {
        match self {
            Solver::Tables(solution) => solution.root,
            Solver::Search(search) => search.root,
        }
    }

    /// Gives a search its whole time again.
    pub fn restart_clock(&self) {
        if let Solver::Search(search) = self {
            search.restart_clock();
        }
    }

    /// # Errors
    /// Only from a search: [`Error::Time`], or [`Error::Limit`] for what may be a draw by endless play.
    pub fn outcome(&self, position: &Position) -> Result<Outcome> {
        match self {
            Solver::Tables(solution) => Ok(solution.outcome(position)),
            Solver::Search(search) => search.outcome(position),
        }
    }

    /// Each legal move, the position after it, and the outcome with that move counted.
    ///
    /// # Errors
    /// As `outcome`.
    pub fn moves(&self, position: &Position) -> Result<Vec<(Move, Position, Outcome)>> {
        match self {
            Solver::Tables(solution) => Ok(solution.moves(position)),
            Solver::Search(search) => search.moves(position),
        }
    }
}

/// Whether a search is far quicker than tables. Only where pieces are placed until a line wins is that sure.
pub fn is_searched(game: &Game, root: &Position) -> bool {
    !has_few_points(game) && Search::is_fast_for(game, root)
}

pub fn has_few_points(game: &Game) -> bool {
    game.board.count_ones() <= FEW_POINTS
}

/// About how many entries the tables fill while a search expands one position, where the tables are at their quickest.
fn entries_a_position(game: &Game, root: &Position) -> f64 {
    // The root may have only a forced move.
    let moves = game.successors(root);
    let replies = moves.iter().take(4).map(|(_, next)| game.successors(next).len());
    let lines: usize = game.rules.lines.iter().map(|lines| lines.len()).sum();
    (32 + 2 * replies.fold(moves.len(), usize::max) + lines / 4 + game.symmetries.order()) as f64
}

/// Whether so many entries cannot be filled in the time that is left. In a folder, every finished table is a gain.
fn is_too_late(entries: f64, resources: Resources<'_>) -> bool {
    let seconds = entries / MOST_ENTRIES_A_SECOND / rayon::current_num_threads() as f64;
    let left = resources.progress.stop().and_then(Stop::time_left);
    resources.tables.is_none() && left.is_some_and(|left| left.as_secs_f64() < seconds)
}
