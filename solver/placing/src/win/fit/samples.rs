//! What a search teaches: for each position that it worked on, the difficulty that it found and the best move.

use crate::Dice;
use crate::Point;
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER, Pieces};
use crate::win::guess::network::ease;
use crate::win::guess::{Guesser, log2};
use crate::win::lemma::Proof;
use crate::win::path::Path;
use crate::win::plan::Plan;
use crate::win::search::{Node, Outcome, Searcher, Until};

/// The difficulty of a position that cannot be won.
const HOPELESS: f32 = 30.0;
/// A move that is not proved is an example only after this much work.
const TICKS_FOR_A_BEST_MOVE: f32 = 2000.0;
/// About the least work for each move of a proof, so a search that fails shows that the proof is large.
const TICKS_A_MOVE: f32 = 150.0;

/// The prover is to move.
pub struct Sample<const W: usize> {
    pub pieces: Pieces<W>,
    pub ease: f32,
    pub best: Option<Point>,
}

/// A few pieces at random, most of them near each other.
pub fn opening<const W: usize>(path: &mut Path<W>, guesser: &mut Guesser, random: &mut Dice) -> Pieces<W> {
    path.push_pieces([Bits::EMPTY; 2]);
    for role in [OPPONENT, PROVER].into_iter().cycle().take(1 + random.below(8)) {
        let (width, empty) = (2 << random.below(8), path.empty());
        guesser.difficulty(path, PROVER);
        let moves = guesser.moves(path, empty, width);
        path.place(role, moves[random.below(moves.len())].0);
    }
    let pieces = path.pieces;
    path.pop();
    pieces
}

impl<const W: usize> Searcher<W> {
    /// Searches afresh. Gives the samples, and the outcome with the move that wins or seems best.
    pub(super) fn explore(&mut self, pieces: Pieces<W>, ticks: u64) -> (Vec<Sample<W>>, Outcome<W>, Option<Point>) {
        self.clear();
        self.path.push_pieces(pieces);
        let outcome = self.search(PROVER, Plan::of(pieces[PROVER], None), Until::ticks(self.path.ticks + ticks));
        self.path.pop();
        let entries = self.table.iter().filter(|((_, role), entry)| *role == PROVER && entry.work > 0.0);
        let samples: Vec<_> = entries
            .filter_map(|(&(pieces, _), entry)| {
                let (difficulty, best) = match (&entry.outcome, &entry.node) {
                    (Outcome::Proved(lemma), _) => match lemma.proof {
                        Proof::Move(point, _) => (log2(lemma.size), Some(point)),
                        _ => return None,
                    },
                    (Outcome::Open(difficulty), Node::Attack(attack)) => {
                        let best = attack.most_searched().filter(|_| entry.work >= TICKS_FOR_A_BEST_MOVE);
                        (difficulty.max(log2(entry.work / TICKS_A_MOVE)), best)
                    }
                    (Outcome::Lost, _) => (HOPELESS, None),
                    _ => return None,
                };
                Some(Sample { pieces, ease: ease(difficulty), best: best.map(Point::from) })
            })
            .collect();
        let best = match &outcome {
            Outcome::Proved(lemma) => lemma.first_move().map(Point::from),
            _ => samples.first().and_then(|root| root.best),
        };
        (samples, outcome, best)
    }
}
