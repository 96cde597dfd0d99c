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

/// So many moves are looked at closely. Each of the others is taken to cost half as much again as the one before.
const CANDIDATES: usize = 10;
/// In ranking the prover's moves, his own lines count for so many sixteenths of the opponent's.
const OWN_WEIGHT: i64 = 8;
/// A paired point that leaves a reply uncovered is as bad as so many others.
const UNCOVERED_WEIGHT: usize = 8;
/// So many moves that lead to a pairing are compared.
const LEAVES: usize = 2;

/// A move that leads to a pairing.
struct Leaf {
    point: Point,
    pairs: Box<[[u16; 2]]>,
    size: usize,
}

impl<const W: usize> Blocker<W> {
    /// A pairing does without the points of `uncovered` where it can, since it then answers those replies too.
    pub fn open_moves(&mut self, pieces: &Pieces<W>, uncovered: &[u16]) -> Node<W> {
        let empty = self.game.empty(pieces);
        if empty.is_empty() {
            return Node::held(self.proofs.paired(Box::default()));
        } else if let Some(proof) = self.quick_win(pieces) {
            return Node::held(proof);
        }
        let loss = loss_in_one(&self.game, pieces);
        let points = ranked(&self.game, pieces, loss.map_or(empty, |zones| empty & zones.0[0]), OWN_WEIGHT);
        let (candidates, others) = points.split_at(CANDIDATES.min(points.len()));
        if let Some(proof) = candidates.iter().find_map(|&point| self.transposition(pieces, point.into())) {
            return Node::held(proof);
        }
        let (mut open, mut leaves) = (Vec::new(), Vec::new());
        for &point in candidates {
            let next = after(pieces, PROVER, point.into());
            self.count_passes(5);
            if !self.game.open_threats(&next).all(|empty| empty.has_two()) {
                // The search refutes it at once.
                open.push((0, point));
            } else if self.pairing.find(self.game.open_threats(&next)) {
                leaves.push(self.leaf(point.into(), uncovered));
            } else if leaves.is_empty() {
                open.push((estimate(&self.game, &next, &self.pairing), point));
            }
            if leaves.len() == LEAVES {
                break;
            }
        }
        if let Some(leaf) = leaves.into_iter().min_by_key(|leaf| leaf.size) {
            return Node::held(self.by_leaf(pieces, leaf));
        }
        let worst = open.iter().fold(0, |worst, &(estimate, _)| estimate.max(worst));
        open.extend(others.iter().scan(worst, |last, &point| {
            *last = UNBOUNDED.min(*last + *last / 2 + 1);
            Some((*last, point))
        }));
        Node::Moves(Box::new(Moves::new(open, loss)))
    }

    fn by_leaf(&mut self, pieces: &Pieces<W>, Leaf { point, pairs, .. }: Leaf) -> Proof<W> {
        let proof = self.proofs.paired(pairs);
        if let (slot, None) = self.table.find(&self.images, &after(pieces, PROVER, point), OPPONENT) {
            self.table.put(&slot, Node::held(proof));
        }
        self.proofs.by_move(point, proof)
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
