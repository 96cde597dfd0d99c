//! What a search for a win is given besides the rules: an adviser, finished proofs, and a folder for its parts.

use crate::engine::TableFolder;
use crate::error::Result;
use crate::rules::Side;
use sanzi_check::internal::{Board, Symmetry};
use sanzi_placing::{Adviser, Graph, Problem, Step, Winner};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Aids<'a> {
    pub adviser: Option<Arc<dyn Adviser>>,
    pub wins: Vec<GivenWin<'a>>,
    pub tables: Option<&'a Path>,
}

/// A verified proof of a win.
#[derive(Clone)]
pub struct GivenWin<'a> {
    pub prover: Side,
    /// From the start of the game to the proof's root.
    pub boards: Vec<Board>,
    pub graph: &'a Graph,
    /// Those that the graph's images name.
    pub symmetries: &'a [Symmetry],
}

impl Aids<'_> {
    pub(super) fn winner(&self, problem: &Problem) -> Winner {
        let mut winner = Winner::new(problem);
        self.adviser.iter().for_each(|adviser| winner.ask(adviser.clone()));
        for GivenWin { boards, graph, symmetries, .. } in self.wins.iter().filter(|win| win.prover == problem.prover) {
            let mut graph = Graph::clone(graph);
            for step in &mut graph.steps {
                if let Step::Image { symmetry, .. } = step {
                    let number = problem.symmetries.binary_search(&symmetries[usize::from(*symmetry)]);
                    *symmetry = number.map_or(u16::MAX, |number| number as u16);
                }
            }
            winner.build_on(boards, graph);
        }
        winner
    }

    /// Refuses, before long work, a folder that cannot be written.
    pub fn prepare(&self) -> Result<()> {
        self.tables.map_or(Ok(()), |path| TableFolder::of(path, "").prepare(0.0))
    }
}
