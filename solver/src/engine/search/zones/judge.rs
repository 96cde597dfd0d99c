//! A board's value and best move by zones, each kept as soon as it is found.

use super::{Decided, ZoneSearch, has_exact_lines, position_of};
use crate::engine::search::Known;
use crate::engine::{Ask, Findings, Judge, Value};
use crate::error::{Error, Result};
use crate::messages::Limit;
use crate::rules::{Definition, Move, Outcome, Side};
use sanzi_check::internal::{Board, Symmetry, placing_moves};

impl ZoneSearch<'_> {
    fn keep(&self, board: &Board, decided: &Decided, found: &mut Findings) {
        // The winner makes the last move, so a faster win is faster by two plies.
        let is_fastest = decided.outcome.plies().is_none_or(|plies| plies <= 2);
        let chosen = if placing_moves(self.game, board).is_empty() { None } else { decided.next_move(board) };
        found.value = Some(Value { outcome: decided.outcome, is_fastest });
        found.best = Vec::from_iter(chosen.map(|to| Move::Play { from: None, to, captures: 0 }));
    }

    /// A move of the loser that delays the fastest win as long as any. The one that is known so far is the likeliest.
    fn most_stubborn(&mut self, board: &Board, fastest: &Decided, likeliest: &[Move]) -> Result<Option<Move>> {
        let sooner = fastest.outcome.plies().map(|plies| plies - 3);
        let mut moves = self.successors(board);
        moves.sort_by_key(|(played, _)| !likeliest.contains(played));
        for (played, next) in moves {
            if !self.prove_again(&next, &mut fastest.clone(), sooner, false)? {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }
}

impl Judge for ZoneSearch<'_> {
    type Position = Board;
    type Key = Option<Vec<Option<Side>>>;

    fn judge(&mut self, board: &Board, ask: Ask, wants_move: bool, found: &mut Findings) -> Result<()> {
        let is_answered = |found: &Findings| found.value.is_some_and(|value| value.answers(ask));
        let is_for_alpha_beta =
            self.alpha_beta.as_ref().is_some_and(|search| search.is_fast() || has_exact_lines(self.game));
        let is_begun = is_for_alpha_beta && found.value.is_some();
        if let Some(mut decided) = if is_begun { None } else { self.decide(board, None)? } {
            self.keep(board, &decided, found);
            found.bounds = Known::of(decided.outcome);
            while !is_for_alpha_beta && !is_answered(found) {
                if self.quicken(board, &mut decided)? {
                    self.keep(board, &decided, found);
                    continue;
                }
                if wants_move && matches!(decided.outcome, Outcome::Win { winner, .. } if winner != board.turn) {
                    found.best = Vec::from_iter(self.most_stubborn(board, &decided, &found.best)?);
                }
                found.value = Some(Value::exact(decided.outcome));
            }
        }
        match &mut self.alpha_beta {
            _ if is_answered(found) => Ok(()),
            Some(search) => search.judge(&position_of(search.game, board), ask, wants_move, found),
            None => Err(Error::Limit(Limit::NoZoneProof.into())),
        }
    }

    fn rules(&self) -> &Definition {
        self.game
    }

    fn successors(&self, board: &Board) -> Vec<(Move, Board)> {
        placing_moves(self.game, board)
            .into_iter()
            .filter_map(|one| Some((one, self.game.place(board, one)?)))
            .collect()
    }

    fn key(&self, board: &Board) -> Self::Key {
        self.group.iter().map(|one: &Symmetry| one.0.iter().map(|&point| board.owners[point]).collect()).min()
    }

    fn give_turn(&mut self, positions: u64) -> bool {
        self.clock.give_turn(positions);
        self.alpha_beta.as_mut().is_none_or(|search| search.give_turn(positions)) && !self.clock.is_over()
    }
}
