//! The part of a proof that the reader asks for.

use super::live::Departure;
use super::strategy::Strategy;
use super::tour::Overflow;
use super::words::Language;
use super::{State, Verified};
use crate::error::Error;
use crate::messages::{Reason, Refusal};
use crate::rules::{Move, Side};
use sanzi_check::internal::Goal;

/// What to show of a proof, and in which language.
#[derive(Default, Clone, Copy)]
pub struct Part<'a> {
    /// Moves from the start of the game. Without them, the theorem's opening.
    pub after: Option<&'a [String]>,
    pub depth: Option<u64>,
    /// Only this side's strategy.
    pub side: Option<Side>,
    pub language: Language,
}

pub struct Excerpt<'a> {
    pub(super) verified: &'a Verified,
    /// The moves from the start of the game that lead to `root`, and their names.
    pub(super) moves: Vec<Move>,
    pub(super) after: &'a [String],
    pub(super) root: State,
    pub(super) depth: Option<u64>,
    pub(super) language: Language,
    /// At least one. Each allows the moves.
    pub(super) strategies: Vec<Strategy<'a>>,
    /// For each strategy of a draw that the moves leave, where they do.
    pub(super) departures: Vec<Departure>,
}

impl<'a> Excerpt<'a> {
    /// The loser's strategy in an exact proof is far longer than the win, so it is shown only if `side` asks.
    ///
    /// # Errors
    /// `Error::Input` if the moves are illegal or leave the proof, or if the side has no strategy.
    pub fn new(verified: &'a Verified, Part { after, depth, side, language }: Part<'a>) -> Result<Self, Error> {
        let opening = verified.theorem().opening();
        let after = after.unwrap_or(opening);
        let (moves, root) = verified.referee().replay(after)?;
        let leaving = |cause: Reason| Error::Input(Refusal::LeavesTheProof { cause }.into());
        if !after.starts_with(opening) {
            return Err(leaving(Refusal::BeforeTheOpening { moves: opening.join(" ") }.into()));
        }
        let is_wanted = |strategy: &Strategy<'_>| match side {
            Some(side) => strategy.prover == side,
            None => !matches!(strategy.goal, Goal::Lasts(_)),
        };
        let (mut strategies, mut departures) = (Vec::new(), Vec::new());
        for strategy in verified.strategies().filter(is_wanted) {
            match strategy.after(&moves) {
                Ok(strategy) => strategies.push(strategy),
                Err(departure) => departures.push(departure),
            }
        }
        if !strategies.is_empty() {
            return Ok(Excerpt { verified, moves, after, root, depth, language, strategies, departures });
        }
        let places = departures.into_iter().map(Departure::reason);
        Err(match places.reduce(|first, second| Refusal::BothDepart { first, second }.into()) {
            Some(places) => leaving(places),
            None => {
                let side = side.expect("some strategy is wanted unless a side is asked for").other();
                Error::Input(Refusal::OneStrategy { side }.into())
            }
        })
    }

    /// A view of each strategy, or else a depth at which all fit.
    pub(super) fn views<'b, T>(
        &'b self,
        view: impl Fn(&'b Strategy<'a>) -> Result<T, Overflow>,
    ) -> Result<Vec<T>, Overflow> {
        let (mut views, mut overflows) = (Vec::new(), Vec::new());
        for strategy in &self.strategies {
            match view(strategy) {
                Ok(fitting) => views.push(fitting),
                Err(overflow) => overflows.push(overflow),
            }
        }
        overflows.into_iter().min().map_or(Ok(views), Err)
    }

    /// The moves, if they go further than the theorem's opening.
    pub(super) fn later_start(&self) -> Option<String> {
        (self.after != self.verified.theorem().opening()).then(|| self.after.join(" "))
    }
}
