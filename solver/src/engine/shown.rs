//! Adds what proofs show to the findings, so that an engine has only the rest to find.

use super::search::Known;
use super::{Ask, Findings, Value};
use crate::rules::Move;
use crate::using::Shown;

impl Findings {
    /// Keeps whichever value is the nearer to exact. Returns whether all that is asked is now known.
    pub fn take_in(&mut self, shown: &Shown, ask: Ask) -> bool {
        let is_better = |new: &Value, old: Option<Value>| {
            old.is_none_or(|old| !old.is_fastest && (new.is_fastest || new.outcome.plies() < old.outcome.plies()))
        };
        if self.value.is_none() {
            self.bounds = self.bounds.and(Known::within(shown.bounds));
        }
        if let Some(value) = shown.bounds.value().filter(|value| is_better(value, self.value)) {
            (self.value, self.best) = (Some(value), shown.best());
        }
        if ask == Ask::Moves && self.value.is_some() {
            self.moves.extend(shown.moves[self.moves.len()..].iter().map(|&(played, _)| (played, None)));
            for ((_, old), (_, bounds)) in self.moves.iter_mut().zip(&shown.moves) {
                *old = bounds.value().filter(|new| is_better(new, *old)).or(*old);
            }
            let is_best = |&&(played, value): &&(Move, _)| value == self.value || self.best.contains(&played);
            self.best = self.moves.iter().filter(is_best).map(|&(played, _)| played).collect();
        }
        let is_known = |value: &Option<Value>| value.is_some_and(|value| value.answers(ask));
        is_known(&self.value) && self.moves.iter().all(|(_, value)| is_known(value))
    }
}
