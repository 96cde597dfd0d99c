//! Solving a question.

use super::{Ask, Options, Question};
use crate::engine::{Census, Outcome, Scope, Solution, Solver};
use crate::error::{Error, Result};
use crate::messages::Limit;
use crate::rules::Move;
use sanzi_check::Claim;

/// What best play makes of a position. It is the solver's word: only a [`Proof`](crate::Proof) is checked.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Answer {
    #[doc(hidden)]
    pub outcome: Outcome,
    #[doc(hidden)]
    pub moves: Vec<(String, Outcome)>,
    #[doc(hidden)]
    pub census: Option<Census>,
    #[doc(hidden)]
    pub ask: Ask,
}

impl Answer {
    pub(super) fn new(
        question: &Question,
        outcome: Outcome,
        moves: Result<Vec<(Move, Outcome)>>,
        options: &Options<'_>,
    ) -> Result<Answer> {
        let with_outcome =
            |error: Error| error.within(|cause| Limit::NotEachMove { outcome: outcome.worded(true).into(), cause });
        let named = |(played, outcome)| (question.source.rules.move_name(played), outcome);
        let moves = moves.map_err(with_outcome)?.into_iter().map(named).collect();
        Ok(Answer { outcome, moves, census: None, ask: options.ask })
    }

    /// Who wins.
    pub fn result(&self) -> Claim {
        self.outcome.claim()
    }

    /// How many plies a win takes, if the winner hurries and the loser delays. `None` for a draw, or if not asked for.
    pub fn plies(&self) -> Option<u32> {
        self.outcome.plies().filter(|_| self.ask >= Ask::Plies)
    }

    /// Each legal move's name, with the result and the plies of the game if it is played, that move counted.
    /// None unless [`Options::ask`] asked for them.
    pub fn moves(&self) -> impl Iterator<Item = (&str, Claim, Option<u32>)> {
        self.moves.iter().map(|(name, outcome)| (name.as_str(), outcome.claim(), outcome.plies()))
    }

    /// How many reachable positions have this result, if [`Options::census`] asked for it.
    pub fn positions(&self, result: Claim) -> Option<u64> {
        self.census.map(|census| census.of(result))
    }
}

impl Question {
    /// Finds the result of the position, and of each legal move.
    ///
    /// ```
    /// use sanzi::{Claim, Options, Question};
    ///
    /// let answer = Question::built_in("placing-three")?.solve(&Options::default())?;
    /// let mut winning = answer.moves().filter(|&(_, result, _)| result == Claim::XWins);
    /// assert_eq!(winning.next(), Some(("b2", Claim::XWins, Some(9))));
    /// assert_eq!(winning.next(), None);
    /// # Ok::<(), sanzi::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Memory`], [`Error::Time`] or [`Error::Limit`] if the game is too large.
    pub fn solve(&self, options: &Options<'_>) -> Result<Answer> {
        // Only tables can count positions, and a folder for them asks for tables.
        let wants_tables = options.census || options.tables.is_some() && self.on_small_board().is_ok();
        if self.needs_zones() && !wants_tables {
            return self.solve_by_zones(options);
        }
        let ((game, ref root), resources) = (self.on_small_board()?, options.resources());
        let scope = if options.census { Scope::AllReachable } else { Scope::RootAndItsMoves };
        let (solver, census) = if options.census {
            let solution = Solution::new(game, *root, scope, resources)?;
            let census = solution.census(resources)?;
            (Solver::Tables(solution), Some(census))
        } else {
            (Solver::new(game, *root, scope, resources, (options.time, options.progress))?, None)
        };
        let outcome = match &solver {
            Solver::Search(search) if options.ask == Ask::Result => search.result(root)?.0,
            _ => solver.outcome(root)?,
        };
        let moves = if options.ask == Ask::Moves { solver.moves(root) } else { Ok(Vec::new()) };
        let moves = moves.map(|moves| moves.into_iter().map(|(played, _, outcome)| (played, outcome)).collect());
        Ok(Answer { census, ..Answer::new(self, outcome, moves, options)? })
    }
}
