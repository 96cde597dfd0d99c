//! Fills in the findings for a position on at most 64 points, from whichever engine is cheapest.

use super::search::Search;
use super::solver::Timing;
use super::{Ask, Census, Findings, Judge, Learnt, Resources, Scope, Solution, Solver, Value};
use crate::error::Result;
use crate::messages::Stage;
use crate::progress::Progress;
use crate::rules::{Definition, Game, Move, Position};

impl Learnt {
    /// Finds what is asked, and remembers what serves later questions.
    pub fn find<'a>(
        &mut self,
        (game, root): (&'a Game, Position),
        (ask, scope): (Ask, Scope),
        resources: Resources<'_>,
        clock: Timing<'a>,
        found: &mut Findings,
    ) -> Result<()> {
        let mut by_search = |search: &mut Search<'a>| {
            clock.1.enter(Stage::Searching, None);
            found.complete(search, &root, ask, resources.progress)
        };
        let mut is_answered = false;
        let mut attempt = |search: &mut Search<'a>| {
            is_answered = by_search(search).is_ok();
            is_answered
        };
        match Solver::cheapest(game, root, scope, resources, clock, self, Some(&mut attempt))? {
            Solver::Search(_) if is_answered => Ok(()),
            Solver::Search(mut search) => by_search(&mut search),
            Solver::Tables(solution) => {
                let done = found.complete(&mut LookUp(&solution, resources.progress), &root, ask, resources.progress);
                self.tables.keep(solution);
                done
            }
        }
    }
}

/// Finds what is asked, and then counts the reachable positions, which only tables can.
pub fn find_with_census(
    (game, root): (&Game, Position),
    ask: Ask,
    resources: Resources<'_>,
    found: &mut Findings,
) -> Result<Census> {
    let solution = Solution::new(game, root, Scope::AllReachable, resources)?;
    found.complete(&mut LookUp(&solution, resources.progress), &root, ask, resources.progress)?;
    solution.census(resources)
}

struct LookUp<'a>(&'a Solution<'a>, &'a dyn Progress);

impl Judge for LookUp<'_> {
    type Position = Position;
    type Key = Position;

    fn judge(&mut self, position: &Position, _: Ask, wants_move: bool, found: &mut Findings) -> Result<()> {
        let LookUp(solution, progress) = *self;
        let is_searched = solution.is_searched(position);
        if is_searched && wants_move {
            progress.enter(Stage::Searching, None);
        }
        let outcome = solution.outcome_unless_stopped(position, progress)?;
        (found.value, found.best) = (Some(Value::exact(outcome)), Vec::new());
        if !wants_move {
            return Ok(());
        } else if let Some(played) = solution.found_move(position) {
            found.best.push(played);
            return Ok(());
        }
        for (played, next) in self.successors(position) {
            // Where each move takes a search, one that is best will do.
            if (found.best.is_empty() || !is_searched) && solution.keeps(position, outcome, &next, progress)? {
                found.best.push(played);
            }
        }
        Ok(())
    }

    fn rules(&self) -> &Definition {
        &self.0.game.rules
    }

    fn successors(&self, position: &Position) -> Vec<(Move, Position)> {
        self.0.game.successors(position)
    }

    fn key(&self, position: &Position) -> Position {
        self.0.game.symmetries.key(position)
    }

    /// A look-up takes no turns, so it fails only once the time is over.
    fn give_turn(&mut self, _positions: u64) -> bool {
        false
    }
}
