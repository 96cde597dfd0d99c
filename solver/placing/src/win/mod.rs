//! Proves wins: proof numbers over quiet moves and threats, forcing sequences at the leaves, and zones to skip replies.

mod attack;
mod defence;
#[cfg(feature = "fit")]
pub mod fit;
mod forcing;
mod graph;
mod guess;
mod lemma;
mod memory;
mod path;
mod search;
mod shrink;

use crate::game::{OPPONENT, PROVER};
use crate::limits::Budget;
use crate::{Board, Graph, Limits, Problem, Search, Step, with_words};
use lemma::LemmaId;
use search::{Outcome, Plan, Searcher, TICKS_A_LEMMA, Until, plan_of};

/// The positions made in forcing sequences that count as one unit of work.
const TICKS_A_UNIT: u64 = 4;
/// The limits are looked at after so many ticks.
const TICKS_A_ROUND: u64 = 1 << 15;
const BROAD_DEPTHS: usize = 4;

/// A small proof that the prover wins from the problem's root, in at most `within` plies if that is given.
pub fn win(problem: &Problem, within: Option<u32>, limits: &Limits) -> Search<Graph> {
    Winner::new(problem).prove_small(&problem.root, within, limits)
}

/// A search for wins that keeps what it has learnt from one call to the next.
pub struct Winner(Box<dyn Prove + Send + Sync>);

impl Winner {
    pub fn new(problem: &Problem) -> Winner {
        with_words!(problem.root.owners.len(), W => Winner(Box::new(Searcher::<W>::new(problem))))
    }

    /// Searches on, for a win in at most `within` plies if that is given. If the prover is to move and has no line yet,
    /// the proof starts with a move or an image of one. How the work is cut into calls does not change the proof.
    ///
    /// Under `exactly`, the proof holds for a board that has the same threats as the problem's root.
    pub fn prove(&mut self, board: &Board, within: Option<u32>, limits: &Limits) -> Search<Graph> {
        self.0.prove(board, within, limits, false)
    }

    /// As `prove`, and then spends some more work on making the proof smaller: little on a small proof, and some
    /// seconds on a large one. That work is not counted against `limits.work`, but `limits.progress` can stop it.
    pub fn prove_small(&mut self, board: &Board, within: Option<u32>, limits: &Limits) -> Search<Graph> {
        self.0.prove(board, within, limits, true)
    }
}

/// Hides the number of words.
trait Prove {
    fn prove(&mut self, board: &Board, within: Option<u32>, limits: &Limits, shrinks: bool) -> Search<Graph>;
}

impl<const W: usize> Prove for Searcher<W> {
    fn prove(&mut self, board: &Board, within: Option<u32>, limits: &Limits, shrinks: bool) -> Search<Graph> {
        let game = &self.path.game;
        let (pieces, role) = (game.pieces(board), if board.turn == game.prover { PROVER } else { OPPONENT });
        if game.open_threats(&pieces).any(|empty| empty.is_empty()) {
            return Search::NoProof;
        } else if game.is_won(&pieces) {
            return Search::Proved(Graph { steps: vec![Step::Won], root: 0 });
        }
        let moves =
            within.map_or(game.points, |plies| (plies as usize).saturating_add(usize::from(role == PROVER)) / 2);
        let most_pieces = (pieces[PROVER].len() + moves).min(game.points);
        if std::mem::replace(&mut self.most_pieces, most_pieces) != most_pieces {
            self.clear();
        }
        self.path.push_pieces(pieces);
        let found = match self.run(role, limits) {
            Search::Proved(lemma) if shrinks => self.shrink(role, lemma, limits),
            found => found,
        };
        self.path.pop();
        found.map(|lemma| graph::graph(&self.lemmas, &self.images, lemma, pieces))
    }
}

impl<const W: usize> Searcher<W> {
    /// Keeping to the easiest moves finishes large proofs, but a wrong guess can hold it for long. So a round that
    /// proves little is followed by a broad one, from one of the prover's first few moves on.
    fn round(&mut self, role: usize, plan: Plan) -> Outcome {
        let (is_broad, lemmas) = (self.rounds % 2 == 1, self.lemmas.0.len());
        if is_broad {
            self.broad_from = self.path.pieces[PROVER].len() + self.rounds.div_ceil(2) % BROAD_DEPTHS;
        }
        let outcome = self.search(role, plan, Until::ticks(self.path.ticks + TICKS_A_ROUND));
        let goes_well = (self.lemmas.0.len() - lemmas) as f32 * 2.0 * TICKS_A_LEMMA > TICKS_A_ROUND as f32;
        self.broad_from = usize::MAX;
        self.rounds += usize::from(is_broad || !goes_well);
        outcome
    }

    fn run(&mut self, role: usize, limits: &Limits) -> Search<LemmaId> {
        let (mut budget, plan) = (Budget::new(limits), plan_of(self.path.pieces[PROVER]));
        loop {
            let start = self.path.ticks;
            let outcome = self.round(role, plan);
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
