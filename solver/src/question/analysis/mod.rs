//! Solving questions one after another, with what the earlier ones have taught.

#[cfg(test)]
mod tests;

use super::{Answer, Options, Question};
use crate::engine::search::ZonesLearnt;
use crate::engine::{Census, Findings, Learnt, Scope, find_with_census};
use crate::error::{Error, Result};
use crate::rules::Definition;
use std::fmt;

/// Keeps what it has learnt between questions about one game: its tables, and what its searches have found.
///
/// The questions may come in any order. A game's later positions are mostly part of the work for its earlier ones,
/// so a whole game costs little more than its hardest position. A question about other rules, or about another start,
/// makes it forget all and begin again.
///
/// ```
/// use sanzi::{Analysis, Claim, Options, Question};
///
/// let (game, mut analysis) = (Question::built_in("placing-three")?, Analysis::new());
/// for (moves, result) in [("b2", Claim::XWins), ("b1", Claim::OWins), ("a1", Claim::Draw)] {
///     let answer = analysis.solve(&game.clone().after(moves)?, &Options::default())?;
///     assert_eq!(answer.result(), result);
/// }
/// # Ok::<(), sanzi::Error>(())
/// ```
///
/// It borrows nothing, and may be sent to another thread. What it keeps counts towards [`Options::memory`], so give
/// each question the same memory. The time starts again for each.
#[derive(Default)]
pub struct Analysis {
    game: Option<Definition>,
    learnt: Learnt,
    by_zones: Option<ZonesLearnt>,
}

/// Why [`Analysis::solve`] has not found all that was asked, and what it has found. `?` turns it into its [`Error`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Unfinished {
    /// The limit that was reached.
    pub error: Error,
    /// The answer so far, if the result is known. It may lack the plies, a best move, or the value of some moves.
    pub known: Option<Box<Answer>>,
}

impl Analysis {
    /// One that knows nothing yet.
    pub fn new() -> Analysis {
        Analysis::default()
    }

    /// As [`Question::solve`]. What is learnt is kept even if it fails, so asking again goes on from there.
    ///
    /// # Errors
    /// [`Unfinished`], with the errors of [`Question::solve`].
    pub fn solve(&mut self, question: &Question, options: &Options<'_>) -> std::result::Result<Answer, Unfinished> {
        self.turn_to(question);
        self.answer(question, options, Scope::AsManyAsFit)
    }

    /// As `solve`, for a caller that wants the moves themselves and not their names.
    pub(crate) fn add_to(&mut self, found: &mut Findings, question: &Question, options: &Options<'_>) -> Result<()> {
        self.turn_to(question);
        self.find(question, options, Scope::AsManyAsFit, found).map(drop)
    }

    fn turn_to(&mut self, question: &Question) {
        if self.game.as_ref() != Some(&question.source.rules) {
            *self = Analysis { game: Some(question.source.rules.definition.clone()), ..Analysis::new() };
        }
    }

    /// For a single question, whose tables are freed as soon as it can do without them.
    #[doc(hidden)]
    pub fn once(question: &Question, options: &Options<'_>) -> std::result::Result<Answer, Unfinished> {
        Analysis::new().answer(question, options, Scope::RootAndItsMoves)
    }

    fn answer(
        &mut self,
        question: &Question,
        options: &Options<'_>,
        scope: Scope,
    ) -> std::result::Result<Answer, Unfinished> {
        let mut found = Findings::default();
        let census = self.find(question, options, scope, &mut found).map_err(|error| found.explain(error));
        match (Answer::new(question, found, options.ask), census) {
            (answer, Ok(census)) => Ok(Answer { census, ..answer.expect("an engine that succeeds has a value") }),
            (known, Err(error)) => Err(Unfinished { error, known: known.map(Box::new) }),
        }
    }

    /// Asks the proofs first, and the engines for what those leave open.
    fn find(
        &mut self,
        question: &Question,
        options: &Options<'_>,
        scope: Scope,
        found: &mut Findings,
    ) -> Result<Option<Census>> {
        let shown = question.oracle(options)?.map(|oracle| oracle.judge(&question.state()));
        if shown.as_ref().is_some_and(|shown| found.take_in(shown, options.ask)) && !options.census {
            return Ok(None);
        }
        let census = self.find_by_engines(question, options, scope, found);
        // An engine that failed may have put a weaker bound in place of theirs.
        shown.inspect(|shown| _ = found.take_in(shown, options.ask));
        census
    }

    fn find_by_engines(
        &mut self,
        question: &Question,
        options: &Options<'_>,
        scope: Scope,
        found: &mut Findings,
    ) -> Result<Option<Census>> {
        let (ask, resources) = (options.ask, options.resources());
        // A folder for tables asks for tables.
        let wants_tables = options.census || options.tables.is_some() && question.on_small_board().is_ok();
        if question.needs_zones() && !wants_tables {
            self.learnt = Learnt::default();
            return self.find_by_zones(question, options, found).map(|()| None);
        }
        let position = question.on_small_board()?;
        self.by_zones = None;
        if options.census {
            self.learnt = Learnt::default();
            return find_with_census(position, ask, resources, found).map(Some);
        }
        self.learnt.find(position, (ask, scope), resources, (options.time, options.progress), found).map(|()| None)
    }

    fn find_by_zones(&mut self, question: &Question, options: &Options<'_>, found: &mut Findings) -> Result<()> {
        let has_recalled = self.by_zones.is_some();
        let mut search = question.zone_search(options, self.by_zones.take());
        match found.complete(&mut search, &question.board, options.ask, options.progress) {
            // Earlier questions may be what fills the memory.
            Err(Error::Memory(_)) if has_recalled => {
                drop(search);
                self.find_by_zones(question, options, found)
            }
            done => {
                self.by_zones = Some(search.into_learnt());
                done
            }
        }
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analysis").finish_non_exhaustive()
    }
}

impl From<Unfinished> for Error {
    fn from(unfinished: Unfinished) -> Error {
        unfinished.error
    }
}

impl fmt::Display for Unfinished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl std::error::Error for Unfinished {}
