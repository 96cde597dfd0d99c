//! Proves that a side holds: by blocking until the threats can be paired, and by threats of its own.

mod candidates;
mod estimate;
mod graph;
mod local_search;
mod matching;
mod moves;
mod pairing;
mod parts;
mod proofs;
mod replies;
mod root;
mod search;
mod table;
mod tactics;

use crate::{Board, Graph, Limits, Problem, Search, with_words};
use root::Prove;
use search::Blocker;

/// Proves that the prover does not lose from the problem's root.
pub fn hold(problem: &Problem, limits: &Limits<'_>) -> Search<Graph> {
    Holder::new(problem).prove(&problem.root, limits)
}

/// A search for strategies that hold, which keeps what it has learnt from one call to the next.
pub struct Holder(Box<dyn Prove + Send + Sync>);

impl Holder {
    pub fn new(problem: &Problem) -> Holder {
        with_words!(problem.root.owners.len(), W => Holder(Box::new(Blocker::<W>::new(problem))))
    }

    /// Sets the size of a position's cases, roughly in bits, from which its other replies are searched in parts.
    pub fn split_from(&mut self, size: u64) {
        self.0.split_from(size);
    }

    /// Whether it has made large proofs for the last board, which a search in a lost game seldom does.
    pub fn seems_to_hold(&self) -> bool {
        self.0.has_split()
    }

    /// Searches on. If the prover is to move and the game is not over, a proof starts with a move, or with an image of
    /// one. How the work is cut into calls does not change it.
    ///
    /// Under `exactly`, the proof holds for a board that has the same threats as the problem's root.
    pub fn prove(&mut self, board: &Board, limits: &Limits<'_>) -> Search<Graph> {
        self.0.prove(board, limits)
    }
}
