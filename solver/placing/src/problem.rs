//! What is to be proved: the lines, the root, and the side that proves.

use crate::{Board, Line, Side, Symmetry};
use std::collections::BTreeSet;

#[derive(Debug, Clone)]
pub struct Problem {
    /// The lines of X and of O.
    pub lines: [BTreeSet<Line>; 2],
    /// At most 448 points.
    pub root: Board,
    pub prover: Side,
    /// The whole group that keeps the rules and the threats, in rising order, so with the identity first.
    pub symmetries: Vec<Symmetry>,
}

impl Problem {
    /// The opponent's lines that count in a zone proof: those that no piece of his spoils at the root.
    pub fn threats(&self) -> impl Iterator<Item = &Line> {
        let opponent = self.prover.other();
        let is_unspoilt =
            move |line: &&Line| line.beside.iter().all(|&point| self.root.owners[point] != Some(opponent));
        self.lines[opponent as usize].iter().filter(is_unspoilt)
    }
}
