//! Proves wins: proof numbers over quiet moves and threats, forcing sequences at the leaves, and zones to skip replies.

mod attack;
mod defence;
mod forcing;
mod graph;
mod guess;
mod lemma;
mod memory;
mod path;
mod search;

use crate::game::{OPPONENT, PROVER};
use crate::limits::Budget;
use crate::{Board, Graph, Limits, Problem, Search, Step, with_words};
use search::{Outcome, Searcher, plan_of};

/// The positions made in forcing sequences that count as one unit of work.
const TICKS_A_UNIT: u64 = 4;
/// The limits are looked at after so many ticks.
const TICKS_A_ROUND: u64 = 1 << 15;

/// Proves that the prover wins from the problem's root, in at most `within` plies if that is given.
pub fn win(problem: &Problem, within: Option<u32>, limits: &Limits) -> Search<Graph> {
    Winner::new(problem).prove(&problem.root, within, limits)
}

/// A search for wins that keeps what it has learnt from one call to the next.
pub struct Winner(Box<dyn Prove + Send + Sync>);

impl Winner {
    pub fn new(problem: &Problem) -> Winner {
        with_words!(problem.root.owners.len(), W => Winner(Box::new(Searcher::<W>::new(problem))))
    }

    /// Searches on, for a win in at most `within` plies if that is given. A proof starts with a move if the prover is
    /// to move, and has no line yet. How the work is cut into calls does not change it.
    ///
    /// Under `exactly`, the proof holds for a board that has the same threats as the problem's root.
    pub fn prove(&mut self, board: &Board, within: Option<u32>, limits: &Limits) -> Search<Graph> {
        self.0.prove(board, within, limits)
    }
}

/// Hides the number of words.
trait Prove {
    fn prove(&mut self, board: &Board, within: Option<u32>, limits: &Limits) -> Search<Graph>;
}

impl<const W: usize> Prove for Searcher<W> {
    fn prove(&mut self, board: &Board, within: Option<u32>, limits: &Limits) -> Search<Graph> {
        let game = &self.path.game;
        let (pieces, role) = (game.pieces(board), if board.turn == game.prover { PROVER } else { OPPONENT });
        if game.open_threats(&pieces).any(|empty| empty.is_empty()) {
            return Search::NoProof;
        } else if game.is_won(&pieces) {
            return Search::Proved(Graph { steps: vec![Step::Won], root: 0 });
        }
        let moves = within.map_or(game.points, |plies| (plies as usize + usize::from(role == PROVER)) / 2);
        let most_pieces = (pieces[PROVER].len() + moves).min(game.points);
        if std::mem::replace(&mut self.most_pieces, most_pieces) != most_pieces {
            self.table.clear();
            self.lemmas.0.clear();
        }
        self.path.push_pieces(pieces);
        let found = self.run(role, limits);
        self.path.pop();
        found.map(|lemma| graph::graph(&self.lemmas, lemma))
    }
}

impl<const W: usize> Searcher<W> {
    fn run(&mut self, role: usize, limits: &Limits) -> Search<lemma::LemmaId> {
        let (mut budget, plan) = (Budget::new(limits), plan_of(self.path.pieces[PROVER]));
        loop {
            let start = self.path.ticks;
            let outcome = self.search(role, plan, start + TICKS_A_ROUND);
            let goes_on = budget.spend((self.path.ticks - start) / TICKS_A_UNIT);
            match outcome {
                Outcome::Proved(lemma) => return Search::Proved(lemma),
                Outcome::Lost => return Search::NoProof,
                Outcome::Open(_) => {}
            }
            if self.bytes() > limits.memory {
                self.forget();
                if self.bytes() > limits.memory / 4 * 3 {
                    return Search::OutOfMemory;
                }
            }
            if !goes_on {
                return Search::Stopped;
            }
        }
    }
}
