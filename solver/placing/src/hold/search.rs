//! Recursive best-first search for a small proof: it follows a move until another's estimate is clearly lower.

use super::local_search::LocalSearch;
use super::pairing::Pairing;
use super::proofs::{Cost, Proofs, Verdict};
use super::table::{Node, Table};
use crate::game::{Game, OPPONENT, PROVER, Pieces};
use crate::images::Images;
use crate::limits::Budget;
use crate::{Problem, StepId};

/// No estimate is higher, so as a bound it lets the search go on to a verdict.
pub const UNBOUNDED: Cost = 1 << 52;

const OPERATIONS_A_UNIT: usize = 200;

pub struct Blocker<const W: usize> {
    pub game: Game<W>,
    pub images: Images,
    pub table: Table<W>,
    pub proofs: Proofs,
    pub pairing: Pairing<W>,
    /// For the last board that was asked about.
    pub local_search: Option<LocalSearch<W>>,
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

impl<const W: usize> Blocker<W> {
    pub fn new(problem: &Problem) -> Self {
        Blocker {
            game: Game::new(problem),
            images: Images::new(&problem.symmetries),
            table: Table::default(),
            proofs: Proofs::default(),
            pairing: Pairing::default(),
            local_search: None,
        }
    }

    /// Searches until the position is settled or its estimate passes `bound`. Neither side has a line. A pairing does
    /// without the points of `uncovered` where it can, since it then answers those replies too.
    pub fn search(
        &mut self,
        pieces: &Pieces<W>,
        mover: usize,
        bound: Cost,
        uncovered: &[u16],
        allowance: &mut Allowance<'_>,
    ) -> Result<Verdict<W>, Stop> {
        let (slot, known) = self.table.find(&self.images, pieces, mover);
        if let Some(&Node::Settled(verdict)) = known {
            return Ok(self.proofs.preimage(&self.images, slot.to_node, verdict.met_again()));
        }
        let mut node = match self.table.take(&slot) {
            Some(node) => node,
            None => {
                self.pay(allowance)?;
                if mover == PROVER { self.open_moves(pieces, uncovered) } else { self.open_replies(pieces) }
            }
        };
        let image = pieces.map(|set| self.images.set(slot.to_node, set));
        let verdict = match &mut node {
            Node::Settled(verdict) => Ok(*verdict),
            Node::Moves(moves) => self.search_moves(&image, moves, bound, allowance),
            Node::Replies(replies) => self.search_replies(&image, replies, bound, allowance),
        };
        if let Ok(settled @ (Verdict::Held(_) | Verdict::Lost(_))) = verdict {
            node = Node::Settled(settled);
        }
        self.table.put(&slot, node);
        Ok(self.proofs.preimage(&self.images, slot.to_node, verdict?))
    }

    /// Charges the work since the last position was opened. After a stop none is owed, so every call gets further.
    fn pay(&mut self, allowance: &mut Allowance<'_>) -> Result<(), Stop> {
        let owed = (W * std::mem::take(&mut self.pairing.operations)).div_ceil(OPERATIONS_A_UNIT);
        if owed > 0 && !allowance.budget.spend(owed as u64) {
            return Err(Stop::Work);
        }
        let has_numbers = self.proofs.steps.len() < StepId::MAX as usize / 2;
        if !has_numbers || (self.table.bytes() + self.proofs.bytes()) as u64 > allowance.memory {
            return Err(Stop::Memory);
        }
        self.count_pass(4);
        Ok(())
    }

    /// Counts so many passes over all lines.
    pub fn count_pass(&mut self, passes: usize) {
        self.pairing.operations += passes * (self.game.lines[PROVER].len() + self.game.lines[OPPONENT].len() + 1);
    }
}
