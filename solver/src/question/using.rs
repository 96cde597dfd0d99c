//! Answering a question from the proofs of `Options::using`.

use super::{Options, Question, Refutation};
use crate::error::{Error, Result};
use crate::messages::Warning;
use crate::prove::{Proof, Statement, from_proofs, line_of_proofs};
use crate::rules::Outcome;
use crate::using::Oracle;
use crate::views::State;

impl Question {
    pub(crate) fn state(&self) -> State {
        match &self.small {
            Some((_, position)) => State::of(&self.source.rules, position),
            // The hands of a placing game never run out.
            None => {
                State { owners: self.board.owners.clone(), turn: self.board.turn, ..State::start(&self.source.rules) }
            }
        }
    }

    /// Only for solving, since it has no moves that lead there.
    pub(crate) fn in_state(&self, state: &State) -> Question {
        let small = self.small.as_ref().map(|(game, _)| (game.clone(), state.position()));
        Question { source: self.source.clone(), opening: Vec::new(), board: state.board(), small }
    }

    #[doc(hidden)]
    pub fn oracle<'a>(&self, options: &Options<'a>) -> Result<Option<Oracle<'a>>> {
        options.using.map(|proofs| Oracle::new(proofs, &self.source.rules)).transpose()
    }

    /// A proof in format 2 with the moves of the given proofs; `None` unless those show all that it must.
    pub(super) fn prove_from_proofs(&self, options: &Options<'_>) -> Result<Option<Proof>> {
        let Some(oracle) = self.oracle(options)? else { return Ok(None) };
        let ((game, root), state) = (self.on_small_board()?, self.state());
        let bounds = oracle.judge(&state).bounds;
        let is_fastest = bounds.outcome().is_some();
        let is_too_slow =
            |outcome: Outcome| outcome.plies().zip(options.within).is_some_and(|(p, most)| u64::from(p) > most);
        match (bounds.at_worst(), options.claim) {
            (Some(outcome), Some(claim)) if claim != outcome.claim() => {
                let (line, end) = line_of_proofs(&oracle, state);
                let line = line.into_iter().map(|played| game.rules.move_name(played)).collect();
                let (within, is_best_play) = (options.within, false);
                Err(Error::Refuted(Box::new(Refutation {
                    claim,
                    within,
                    line,
                    outcome,
                    is_fastest,
                    is_best_play,
                    end,
                })))
            }
            (Some(outcome), _) if (is_fastest || !options.exact) && !is_too_slow(outcome) => {
                let statement = Statement {
                    game,
                    rules_text: &self.source.text,
                    opening: &self.opening,
                    claim: outcome.claim(),
                    exact: options.exact && outcome != Outcome::Draw,
                    plies: outcome.plies().unwrap_or(0).into(),
                };
                Ok(Some(Proof { fastest: is_fastest, ..from_proofs(&oracle, &statement, &root, options.resources())? }))
            }
            _ => {
                options.progress.warn(&Warning::ProofsFallShort.to_string());
                Ok(None)
            }
        }
    }
}
