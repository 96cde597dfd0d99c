//! Solving a question.

use super::{Analysis, Ask, Options, Question};
use crate::engine::{Census, Findings, Outcome, Value};
use crate::error::Result;
use sanzi_check::Claim;

/// What best play makes of a position. It is the solver's word: only a [`Proof`](crate::Proof) is checked.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Answer {
    #[doc(hidden)]
    pub outcome: Outcome,
    #[doc(hidden)]
    pub is_fastest: bool,
    #[doc(hidden)]
    pub best: Vec<String>,
    /// Each legal move, if they are asked for, with its value if that is known.
    #[doc(hidden)]
    pub moves: Vec<(String, Option<Value>)>,
    #[doc(hidden)]
    pub census: Option<Census>,
    #[doc(hidden)]
    pub ask: Ask,
}

impl Answer {
    /// `None` if the result is not known.
    pub(super) fn new(question: &Question, found: Findings, ask: Ask) -> Option<Answer> {
        let (Value { outcome, is_fastest }, rules) = (found.value?, &question.source.rules);
        let best = found.best.into_iter().map(|played| rules.move_name(played)).collect();
        let moves = found.moves.into_iter().map(|(played, value)| (rules.move_name(played), value)).collect();
        Some(Answer { outcome, is_fastest, best, moves, census: None, ask })
    }

    /// Who wins.
    pub fn result(&self) -> Claim {
        self.outcome.claim()
    }

    /// How many plies a win takes, if the winner hurries and the loser delays. `None` for a draw, or if not asked for
    /// or not known.
    pub fn plies(&self) -> Option<u32> {
        self.outcome.plies().filter(|_| self.is_fastest && self.ask >= Ask::Plies)
    }

    /// For a win without [`Answer::plies`]: it takes at most so many.
    pub fn within(&self) -> Option<u32> {
        self.outcome.plies().filter(|_| self.plies().is_none())
    }

    /// Moves that are known to reach the result, in its plies or within its bound. There is at least one, unless the
    /// game is over or the answer is [`Unfinished`](crate::Unfinished). Under [`Ask::Moves`] these are all.
    pub fn best(&self) -> &[String] {
        &self.best
    }

    /// Each legal move's name, with the result and the plies of the game if it is played, that move counted.
    /// None unless [`Options::ask`] asked for them. An unfinished answer leaves out what is not known.
    pub fn moves(&self) -> impl Iterator<Item = (&str, Claim, Option<u32>)> {
        self.moves.iter().filter_map(|(name, value)| {
            let Value { outcome, is_fastest } = (*value)?;
            Some((name.as_str(), outcome.claim(), outcome.plies().filter(|_| is_fastest)))
        })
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
    /// [`Memory`](crate::Error::Memory), [`Time`](crate::Error::Time) or [`Limit`](crate::Error::Limit) if the game is too
    /// large, or [`Cancelled`](crate::Error::Cancelled). [`Analysis::solve`] also gives what is known by then.
    pub fn solve(&self, options: &Options<'_>) -> Result<Answer> {
        Ok(Analysis::once(self, options)?)
    }
}
