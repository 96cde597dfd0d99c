//! An opponent that asks the proofs first, and another opponent only where they leave the result open.

use super::opponent::Opponent;
use crate::engine::{Outcome, Value};
use crate::rules::Move;
use crate::using::Oracle;
use crate::views::tour::Place;

pub struct Assisted<'a> {
    oracle: Oracle<'a>,
    other: Box<dyn Opponent + 'a>,
}

/// The other opponent alone, if there are no proofs.
pub fn assisted<'a>(oracle: Option<Oracle<'a>>, other: impl Opponent + 'a) -> Box<dyn Opponent + 'a> {
    match oracle {
        Some(oracle) => Box::new(Assisted { oracle, other: Box::new(other) }),
        None => Box::new(other),
    }
}

impl Opponent for Assisted<'_> {
    fn outcome(&mut self, place: &Place) -> Option<(Outcome, bool)> {
        let value = self.oracle.judge(&place.state).bounds.value();
        value.map(|Value { outcome, is_fastest }| (outcome, is_fastest)).or_else(|| self.other.outcome(place))
    }

    fn choice(&mut self, place: &Place) -> Option<Move> {
        self.sure_moves(place).map_or_else(|| self.other.choice(place), |moves| moves.first().copied())
    }

    fn best_moves(&mut self, place: &Place, most: usize) -> Vec<Move> {
        self.sure_moves(place).unwrap_or_else(|| self.other.best_moves(place, most)).into_iter().take(most).collect()
    }

    fn outcomes(&mut self, place: &Place) -> Option<Vec<(Move, Outcome)>> {
        let moves = self.oracle.judge(&place.state).moves.into_iter();
        let exact: Option<Vec<_>> = moves.map(|(played, bounds)| Some((played, bounds.outcome()?))).collect();
        exact.or_else(|| self.other.outcomes(place))
    }
}

impl Assisted<'_> {
    /// The proofs' moves, unless the other opponent knows more. A move that holds is better than a guess.
    fn sure_moves(&mut self, place: &Place) -> Option<Vec<Move>> {
        let (shown, mover) = (self.oracle.judge(&place.state), place.state.turn);
        let holds = shown.bounds.least(mover) == Outcome::Draw;
        (shown.bounds.at_worst().is_some() || holds && self.other.outcome(place).is_none()).then(|| shown.best())
    }
}
