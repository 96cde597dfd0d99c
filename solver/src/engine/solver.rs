//! Chooses between tables and a search, and asks either the same questions.

use super::search::Search;
use super::{Outcome, Resources, Scope, Solution};
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::rules::{Game, Move, Position};
use std::time::Duration;

/// With no more points than this, a game's positions are quickly listed.
const FEW_POINTS: u32 = 16;
/// With less memory than this, a search is not worth trying.
const LEAST_MEMORY: u64 = 16_000_000;

pub enum Solver<'a> {
    Tables(Solution<'a>),
    Search(Box<Search<'a>>),
}

impl<'a> Solver<'a> {
    /// A search if it is far quicker than tables, or if they do not fit. It may take `time` for its answers,
    /// and tells `progress` of them.
    ///
    /// # Errors
    /// Those of [`Solution::new`], but for a lack of memory that a search can do without.
    pub fn new(
        game: &'a Game,
        root: Position,
        scope: Scope,
        resources: Resources<'_>,
        (time, progress): (Duration, &'a dyn Progress),
    ) -> Result<Self> {
        let may_search = resources.memory >= LEAST_MEMORY;
        let search = || Box::new(Search::new(game, root, resources.memory, time, progress));
        if may_search && resources.tables.is_none() && is_searched(game, &root) {
            return Ok(Solver::Search(search()));
        }
        match Solution::new(game, root, scope, resources) {
            Err(Error::Memory(refusal)) if may_search => {
                let mut search = search();
                search.why_no_tables = Some(refusal);
                Ok(Solver::Search(search))
            }
            solution => solution.map(Solver::Tables),
        }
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
