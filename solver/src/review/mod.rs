//! Goes through a game, and finds where each side threw away a win or a draw.
//!
//! `ledger` keeps what is known of each position, and `work` shares the time between them.

mod ledger;
mod work;

use crate::engine::Value;
use crate::error::Result;
use crate::question::{Options, Question};
use crate::rules::{Move, Side};
use crate::using::Bounds;
use sanzi_check::Claim;

/// A game, ply by ply. It is the solver's word, as an [`Answer`](crate::Answer) is.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Review {
    /// In the order of play.
    pub plies: Vec<Ply>,
    /// Of the position after the last ply.
    #[doc(hidden)]
    pub last: Standing,
}

/// One move of a game. Its result, plies and best moves are those of the position *before* it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Ply {
    /// Counted from 1.
    pub number: usize,
    /// The move that was played.
    pub name: String,
    #[doc(hidden)]
    pub played: Move,
    #[doc(hidden)]
    pub before: Standing,
    /// Of the position after the move.
    #[doc(hidden)]
    pub after: Bounds,
}

/// What is known of a position.
#[derive(Debug, Clone)]
pub struct Standing {
    pub mover: Side,
    pub bounds: Bounds,
    /// The moves that are known to get the mover all that the bounds promise it.
    pub best: Vec<Move>,
    pub best_names: Vec<String>,
}

impl Ply {
    /// Who wins under best play. `None` if that is not known.
    pub fn result(&self) -> Option<Claim> {
        self.value().map(|value| value.outcome.claim())
    }

    /// How many plies the win takes, if the winner hurries and the loser delays. `None` for a draw, or if not known.
    pub fn plies(&self) -> Option<u32> {
        self.before.bounds.outcome()?.plies()
    }

    /// For a win without [`Ply::plies`]: it takes at most so many.
    pub fn within(&self) -> Option<u32> {
        self.value().filter(|value| !value.is_fastest)?.outcome.plies()
    }

    /// Moves that are known to reach the result. If that is not known, any that are known not to lose.
    pub fn best(&self) -> &[String] {
        &self.before.best_names
    }

    /// Whether the move worsened the mover's result. A slower win is no mistake. `None` if that is not known.
    pub fn mistake(&self) -> Option<bool> {
        let mover = self.before.mover;
        let range = |bounds: Bounds| [mover, mover.other()].map(|side| bounds.least(side).merit(mover).signum());
        let ([had_least, had_most], [has_least, has_most]) = (range(self.before.bounds), range(self.after));
        if has_most < had_least { Some(true) } else { (has_least >= had_most).then_some(false) }
    }

    fn value(&self) -> Option<Value> {
        self.before.bounds.value()
    }
}

impl Question {
    /// Judges each of the moves that lead to the position.
    ///
    /// It works from the last ply back, and keeps what it has learnt. [`Options::time`] is for all its searches
    /// together, and what a limit leaves unknown is marked so. With [`Ask::Result`](crate::Ask::Result), no time is
    /// spent on how fast a win is.
    ///
    /// ```
    /// use sanzi::{Claim, Options, Question};
    ///
    /// let review = Question::built_in("placing-three")?.after("a1 b2")?.review(&Options::default())?;
    /// let first = &review.plies[0];
    /// assert_eq!((first.result(), first.mistake()), (Some(Claim::XWins), Some(true)));
    /// assert_eq!(first.best(), ["b2"]);
    /// # Ok::<(), sanzi::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Cancelled`](crate::Error::Cancelled); [`Error::Input`](crate::Error::Input) for proofs of another game, or
    /// a folder of tables that cannot be used.
    pub fn review(&self, options: &Options<'_>) -> Result<Review> {
        let mut ledger = ledger::Ledger::new(self)?;
        work::fill(&mut ledger, self, options)?;
        Ok(ledger.into_review(&self.source.rules))
    }
}
