//! From a board to its proof: by one pairing if the board is large and has one, or else by the search.

use super::graph::reachable;
use super::local_search::LocalSearch;
use super::pairing::Pairing;
use super::proofs::{Verdict, Zones};
use super::search::{Allowance, Blocker, Stop, UNBOUNDED};
use super::table::Node;
use crate::game::{OPPONENT, PROVER, Pieces};
use crate::{Board, Graph, Limits, Search, Step};

/// With up to so many pairs, regrouping misses few pairings, and the search makes up for those.
const FEW_PAIRS: usize = 32;
/// In units of work.
const LOCAL_STEP_COST: u64 = 30;

/// Hides the number of words.
pub trait Prove {
    fn split_from(&mut self, size: u64);
    fn has_split(&self) -> bool;
    fn prove(&mut self, board: &Board, limits: &Limits<'_>) -> Search<Graph>;
}

impl<const W: usize> Prove for Blocker<W> {
    fn split_from(&mut self, size: u64) {
        self.splits_from = size;
    }

    fn has_split(&self) -> bool {
        self.has_split
    }

    fn prove(&mut self, board: &Board, limits: &Limits<'_>) -> Search<Graph> {
        let (pieces, mover) = (self.game.pieces(board), if board.turn == self.game.prover { PROVER } else { OPPONENT });
        self.has_split &= std::mem::replace(&mut self.root, pieces) == pieces;
        if Zones::won(&self.game, &pieces).is_none() {
            return Search::NoProof;
        } else if self.game.is_won(&pieces) {
            return Search::Proved(Graph { steps: vec![Step::Won], root: 0 });
        }
        let allowance = &mut Allowance::new(limits);
        match self.pair(&pieces, mover, allowance).and_then(|()| self.search(&pieces, mover, UNBOUNDED, allowance)) {
            Ok(Verdict::Held(proof)) => Search::Proved(reachable(&self.proofs.steps, proof.step)),
            Ok(Verdict::Lost(_)) => Search::NoProof,
            Ok(Verdict::Open(_)) => unreachable!("no estimate is over the bound"),
            Err(Stop::Work) => Search::Stopped,
            Err(Stop::Memory) => Search::OutOfMemory,
        }
    }
}

impl<const W: usize> Blocker<W> {
    /// Settles a new position in the table, if local search finds a pairing.
    fn pair(&mut self, pieces: &Pieces<W>, mover: usize, allowance: &mut Allowance<'_>) -> Result<(), Stop> {
        let (slot, known) = self.table.find(&self.images, pieces, mover);
        if known.is_some() || !self.may_have_large_pairing(pieces) {
            return Ok(());
        }
        self.local_search.take_if(|search| search.pieces != *pieces);
        let search = self.local_search.get_or_insert_with(|| LocalSearch::new(&self.game, pieces));
        while !search.is_over() {
            search.step();
            if !allowance.budget.spend(LOCAL_STEP_COST) {
                return Err(Stop::Work);
            }
        }
        let proof = match search.pairs().as_deref() {
            None => return Ok(()),
            // A piece on one point of a pair does that pair's job.
            Some(&[[point, _], ref others @ ..]) if mover == PROVER => {
                let next = self.proofs.paired(others.into());
                self.proofs.by_move(point.into(), next)
            }
            Some(pairs) => self.proofs.paired(pairs.into()),
        };
        self.table.put(&slot, Node::held(proof));
        Ok(())
    }

    /// Whether regrouping finds none, though there are points enough.
    fn may_have_large_pairing(&mut self, pieces: &Pieces<W>) -> bool {
        // This is asked again at each call, so its work is not counted: a small budget would never get past it.
        let mut pairing = Pairing::default();
        self.game.open_threats(pieces).all(|empty| empty.has_two())
            && !pairing.find(self.game.open_threats(pieces))
            && (FEW_PAIRS + 1..=self.game.empty(pieces).len() / 2).contains(&pairing.matching.groups.len())
    }
}
