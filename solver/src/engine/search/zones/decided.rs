//! The result of a position in a placing game, with the zone proofs that show it.

use crate::rules::{Outcome, Point, Side};
use sanzi_check::internal::v3::{Graph, Step};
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
        let plies = graph.plies()[graph.root as usize];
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
                Step::Cases { cases, .. } => {
                    let plies = graph.plies();
                    break cases.iter().max_by_key(|case| plies[case.next as usize]).map(|case| case.reply);
                }
                // An extra piece of its own never hurts the side that holds.
                Step::Paired(_) | Step::Won => break None,
            }
        };
        let found = chosen.and_then(|chosen| images.iter().position(|&image| image == usize::from(chosen)));
        found.or_else(|| board.owners.iter().position(Option::is_none))
    }
}
