//! The result of a position in a placing game, with the zone proofs that show it.

use crate::rules::{Outcome, Point, Side};
use sanzi_check::internal::v3::{Graph, Step, StepId};
use sanzi_check::internal::{Board, Symmetry};

#[derive(Clone)]
pub struct Decided {
    /// A win's plies are those of its proof, and may not be the fewest.
    pub outcome: Outcome,
    /// The winner's, or X's and then O's.
    pub graphs: Vec<Graph>,
    pub symmetries: Vec<Symmetry>,
}

impl Decided {
    pub(super) fn win(winner: Side, graph: Graph, symmetries: &[Symmetry]) -> Decided {
        let plies = plies_from(&graph, graph.root, &mut vec![None; graph.steps.len()]);
        Decided { outcome: Outcome::Win { winner, plies }, graphs: vec![graph], symmetries: symmetries.into() }
    }

    /// A move that keeps the result for the side to move, or else the loser's most stubborn case. `board` is the one
    /// that was decided, and is not over.
    pub fn next_move(&self, board: &Board) -> Option<Point> {
        let graph = self.graphs.get(board.turn as usize).unwrap_or(&self.graphs[0]);
        let (mut step, mut images): (_, Vec<Point>) = (graph.root, (0..board.owners.len()).collect());
        let chosen = loop {
            match &graph.steps[step as usize] {
                &Step::Image { symmetry, of } => {
                    images.iter_mut().for_each(|image| *image = self.symmetries[usize::from(symmetry)].0[*image]);
                    step = of;
                }
                &Step::Move { to, .. } => break Some(to),
                Step::Cases(cases) => {
                    let (mut known, replies) =
                        (vec![None; graph.steps.len()], cases.iter().filter(|case| case.reply.is_some()));
                    break replies
                        .max_by_key(|case| plies_from(graph, case.next, &mut known))
                        .and_then(|case| case.reply);
                }
                // An extra piece of its own never hurts the side that holds.
                Step::Paired(_) | Step::Won => break None,
            }
        };
        let found = chosen.and_then(|chosen| images.iter().position(|&image| image == usize::from(chosen)));
        found.or_else(|| board.owners.iter().position(Option::is_none))
    }
}

/// It recurses at most thrice for each point of the board.
fn plies_from(graph: &Graph, step: StepId, known: &mut [Option<u32>]) -> u32 {
    if let Some(plies) = known[step as usize] {
        return plies;
    }
    let plies = match &graph.steps[step as usize] {
        Step::Won | Step::Paired(_) => 0,
        &Step::Move { next, .. } => 1 + plies_from(graph, next, known),
        &Step::Image { of, .. } => plies_from(graph, of, known),
        Step::Cases(cases) => 1 + cases.iter().map(|case| plies_from(graph, case.next, known)).fold(0, u32::max),
    };
    *known[step as usize].insert(plies)
}
