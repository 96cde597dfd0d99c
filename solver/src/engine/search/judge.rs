//! A position's value and best move by alpha-beta, each kept as soon as it is found.

use super::{OutOfTime, Search};
use crate::engine::{Ask, Findings, Judge, Value};
use crate::error::Result;
use crate::rules::{Definition, Move, Position};

impl Judge for Search<'_> {
    type Position = Position;
    type Key = Position;

    fn judge(&mut self, position: &Position, ask: Ask, wants_move: bool, found: &mut Findings) -> Result<()> {
        let Findings { value, best, bounds, .. } = found;
        let mut threats = None;
        if bounds.at_worst().is_none() {
            threats = self.decide(position, bounds).map_err(|OutOfTime| self.out_of_time(bounds))?;
        }
        loop {
            let outcome = bounds.at_worst().ok_or_else(|| self.endless())?;
            let newest = Value { outcome, is_fastest: bounds.outcome().is_some() };
            // The result is worth keeping without a move, but a move must not stand beside a value that it may miss.
            let is_new = *value.get_or_insert(newest) != newest;
            if wants_move && (is_new || best.is_empty()) {
                let chosen = self.best_move(position, bounds, threats.take());
                *best = Vec::from_iter(chosen.map_err(|OutOfTime| self.out_of_time(bounds))?);
            }
            *value = Some(newest);
            if newest.answers(ask) {
                return Ok(());
            }
            self.narrow(position, bounds)?;
        }
    }

    fn rules(&self) -> &Definition {
        &self.game.rules
    }

    fn successors(&self, position: &Position) -> Vec<(Move, Position)> {
        self.game.successors(position)
    }

    fn key(&self, position: &Position) -> Position {
        self.game.symmetries.key(position)
    }

    fn give_turn(&mut self, positions: u64) -> bool {
        self.shared.clock.give_turn(positions);
        !self.shared.clock.is_over()
    }
}
