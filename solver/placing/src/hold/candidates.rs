//! The first look at a position with the prover to move: a move that ends the proof, or an estimate for each.

use super::estimate::{estimate, ranked};
use super::moves::Moves;
use super::proofs::{Proof, Verdict};
use super::search::{Blocker, UNBOUNDED};
use super::table::Node;
use super::tactics::{after, loss_in_one};
use crate::Point;
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER, Pieces};

/// So many moves are looked at closely. The others come after them, by their rank.
const CANDIDATES: usize = 6;
/// In ranking the prover's moves, his own lines count for so many sixteenths of the opponent's.
const OWN_WEIGHT: i64 = 2;
/// A paired point that leaves a reply uncovered is as bad as so many others.
const UNCOVERED_WEIGHT: usize = 8;
const LATER: u64 = 8;

/// A move that leads to a pairing.
struct Leaf {
    point: Point,
    pairs: Box<[[u16; 2]]>,
    size: usize,
}

impl<const W: usize> Blocker<W> {
    pub fn open_moves(&mut self, pieces: &Pieces<W>, uncovered: &[u16]) -> Node<W> {
        let held = |proof| Node::Settled(Verdict::Held(proof));
        let empty = self.game.empty(pieces);
        if empty.is_empty() {
            return held(self.proofs.paired(Box::default()));
        } else if let Some(proof) = self.quick_win(pieces) {
            return held(proof);
        }
        let loss = loss_in_one(&self.game, pieces);
        let points = ranked(&self.game, pieces, loss.map_or(empty, |zones| empty & zones.0[0]), OWN_WEIGHT);
        let (candidates, others) = points.split_at(CANDIDATES.min(points.len()));
        if let Some(proof) = candidates.iter().find_map(|&point| self.transposition(pieces, point.into())) {
            return held(proof);
        }
        let (mut open, mut best) = (Vec::with_capacity(points.len()), None::<Leaf>);
        for &point in candidates {
            let next = after(pieces, PROVER, point.into());
            self.count_pass(5);
            if !self.game.open_threats(&next).all(|empty| empty.has_two()) {
                // The search refutes it at once.
                open.push((0, point));
            } else if self.pairing.find(self.game.open_threats(&next)) {
                let leaf = self.leaf(point.into(), uncovered);
                best = best.filter(|best| best.size <= leaf.size).or(Some(leaf));
            } else if best.is_none() {
                open.push((estimate(&self.game, &next, &self.pairing), point));
            }
        }
        if let Some(Leaf { point, pairs, .. }) = best {
            let proof = self.proofs.paired(pairs);
            let (slot, known) = self.table.find(&self.images, &after(pieces, PROVER, point), OPPONENT);
            if known.is_none() {
                self.table.put(&slot, held(proof));
            }
            return held(self.proofs.by_move(point, proof));
        }
        let mut worst = open.iter().fold(0, |worst, &(estimate, _)| estimate.max(worst));
        for &point in others {
            worst = UNBOUNDED.min(worst + worst / LATER + 1);
            open.push((worst, point));
        }
        Node::Moves(Box::new(Moves::new(open, loss)))
    }

    /// The proof by this move, if the position after it is proved already.
    fn transposition(&mut self, pieces: &Pieces<W>, point: Point) -> Option<Proof<W>> {
        let (slot, known) = self.table.find(&self.images, &after(pieces, PROVER, point), OPPONENT);
        let &Node::Settled(verdict) = known? else { return None };
        let Verdict::Held(next) = self.proofs.preimage(&self.images, slot.to_node, verdict.met_again()) else {
            return None;
        };
        Some(self.proofs.by_move(point, next))
    }

    /// From the pairing that was just found.
    fn leaf(&mut self, point: Point, uncovered: &[u16]) -> Leaf {
        self.pairing.spare(uncovered);
        let zone: Bits<W> = self.pairing.matching.taken.with(point);
        let left = uncovered.iter().filter(|&&reply| zone.contains(reply.into())).count();
        Leaf { point, pairs: self.pairing.pairs(), size: UNCOVERED_WEIGHT * left + zone.len() }
    }
}
