//! Best-first search for a small proof: it follows a move until another's estimate is clearly lower.

use super::local_search::LocalSearch;
use super::pairing::Pairing;
use super::parts::Batch;
use super::proofs::{Cost, MOST_BYTES, Proofs, Verdict};
use super::table::{Node, Slot, Table};
use super::tactics::after;
use crate::game::{Game, OPPONENT, PROVER, Pieces};
use crate::images::Images;
use crate::limits::Budget;
use crate::{Limits, Point, Problem};
use std::sync::Arc;

/// No estimate is higher, so as a bound it lets the search go on to a verdict.
pub const UNBOUNDED: Cost = 1 << 52;

const OPERATIONS_A_UNIT: usize = 200;
/// Smaller cases are found too soon to be worth sharing out.
const LARGE: Cost = 1 << 16;

pub struct Blocker<const W: usize> {
    pub game: Arc<Game<W>>,
    pub images: Arc<Images>,
    pub table: Table<W>,
    pub proofs: Proofs,
    pub pairing: Pairing<W>,
    /// For the last board that was asked about.
    pub local_search: Option<LocalSearch<W>>,
    /// Once the cases of a position cost this much, its other replies are searched in parts.
    pub splits_from: Cost,
    pub batch: Option<Batch<W>>,
    /// The last board that was asked about, and whether its search has come to that.
    pub root: Pieces<W>,
    pub has_split: bool,
}

/// What a node needs next.
pub enum Next<const W: usize> {
    /// The verdict after its side plays the point, or an estimate over the bound.
    Search {
        point: Point,
        bound: Cost,
    },
    Return(Verdict<W>),
}

/// A node on the path from the root, which is searched until it is settled or its estimate passes the bound.
struct Visit<const W: usize> {
    slot: Slot<W>,
    node: Node<W>,
    pieces: Pieces<W>,
    bound: Cost,
}

/// A limit was reached. Every node is left so that the same search goes on from where it stopped.
pub enum Stop {
    Work,
    Memory,
}

pub struct Allowance<'a> {
    pub budget: Budget<'a>,
    pub memory: u64,
}

impl<'a> Allowance<'a> {
    pub fn new(limits: &Limits<'a>) -> Self {
        Allowance { budget: Budget::new(limits), memory: limits.memory.min(MOST_BYTES) }
    }
}

impl<const W: usize> Blocker<W> {
    pub fn new(problem: &Problem) -> Self {
        Blocker::of(Game::new(problem).into(), Images::new(&problem.symmetries).into())
    }

    pub fn of(game: Arc<Game<W>>, images: Arc<Images>) -> Self {
        Blocker {
            game,
            images,
            table: Table::default(),
            proofs: Proofs::default(),
            pairing: Pairing::default(),
            local_search: None,
            splits_from: LARGE,
            batch: None,
            root: Pieces::default(),
            has_split: false,
        }
    }

    pub fn bytes(&self) -> u64 {
        (self.table.bytes() + self.proofs.bytes()) as u64
    }

    /// Searches until the position is settled, or its estimate passes the bound. Neither side has a line.
    pub fn search(
        &mut self,
        pieces: &Pieces<W>,
        mover: usize,
        bound: Cost,
        allowance: &mut Allowance<'_>,
    ) -> Result<Verdict<W>, Stop> {
        // A path of 400 plies would not fit on the stack of WebAssembly.
        let mut path = Vec::new();
        let mut entered = self.enter(&mut path, pieces, mover, bound, allowance);
        while let (&Ok(learnt), Some(Visit { slot, node, pieces, bound })) = (&entered, path.last_mut()) {
            let next = match node {
                Node::Settled(verdict) => Next::Return(*verdict),
                Node::Moves(moves) => moves.advance(learnt, *bound, &mut self.proofs),
                Node::Replies(replies) => replies.advance(learnt, *bound, &mut self.proofs),
            };
            entered = match next {
                Next::Search { point, bound } => {
                    let (next, mover) = (after(pieces, slot.mover, point), 1 - slot.mover);
                    let shared = match node {
                        Node::Replies(replies) if replies.cost >= self.splits_from && !self.is_settled(&next) => {
                            self.search_in_parts(pieces, &replies.uncovered, bound, allowance)
                        }
                        _ => Ok(()),
                    };
                    shared.and_then(|()| self.enter(&mut path, &next, mover, bound, allowance))
                }
                Next::Return(verdict) => Ok(path.pop().map(|visit| self.leave(visit, verdict))),
            };
        }
        path.into_iter().for_each(|visit| self.table.put(&visit.slot, visit.node));
        entered.map(|verdict| verdict.expect("the path ends with a verdict"))
    }

    /// Gives the verdict on a position that is settled already, and puts any other on the path.
    fn enter(
        &mut self,
        path: &mut Vec<Visit<W>>,
        pieces: &Pieces<W>,
        mover: usize,
        bound: Cost,
        allowance: &mut Allowance<'_>,
    ) -> Result<Option<Verdict<W>>, Stop> {
        let (slot, known) = self.table.find(&self.images, pieces, mover);
        if let Some(&Node::Settled(verdict)) = known {
            return Ok(Some(self.proofs.preimage(&self.images, slot.to_node, verdict.met_again())));
        } else if known.is_none() {
            self.pay(allowance)?;
        }
        let node = self.table.take(&slot).unwrap_or_else(|| match path.last() {
            _ if mover == OPPONENT => self.open_replies(pieces),
            Some(Visit { node: Node::Replies(replies), .. }) => self.open_moves(pieces, &replies.uncovered[1..]),
            _ => self.open_moves(pieces, &[]),
        });
        path.push(Visit { slot, node, pieces: pieces.map(|set| self.images.set(slot.to_node, set)), bound });
        Ok(None)
    }

    fn leave(&mut self, Visit { slot, node, .. }: Visit<W>, verdict: Verdict<W>) -> Verdict<W> {
        self.table.put(&slot, if matches!(verdict, Verdict::Open(_)) { node } else { Node::Settled(verdict) });
        self.proofs.preimage(&self.images, slot.to_node, verdict)
    }

    /// Charges the work since the last position was opened. After a stop none is owed, so every call gets further.
    fn pay(&mut self, allowance: &mut Allowance<'_>) -> Result<(), Stop> {
        let owed = (W * std::mem::take(&mut self.pairing.operations)).div_ceil(OPERATIONS_A_UNIT);
        if owed > 0 && !allowance.budget.spend(owed as u64) {
            return Err(Stop::Work);
        }
        if self.bytes() > allowance.memory {
            return Err(Stop::Memory);
        }
        self.count_passes(4);
        Ok(())
    }

    /// Counts so many passes over all lines.
    pub fn count_passes(&mut self, passes: usize) {
        self.pairing.operations += passes * (self.game.lines[PROVER].len() + self.game.lines[OPPONENT].len() + 1);
    }
}
