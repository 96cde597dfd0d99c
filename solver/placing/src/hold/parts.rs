//! Shares out a long search. Once some replies in a position have taken a large proof, the next few become *parts*, each
//! with a searcher of its own on any thread.
//!
//! A part reads what the leader knew before, and writes beside it. The leader takes all that in afterwards, in the order
//! of the replies, so no race can change a proof.

use super::proofs::{Cost, Proofs, Verdict};
use super::search::{Allowance, Blocker, Stop};
use super::table::Node;
use super::tactics::after;
use crate::game::{OPPONENT, PROVER, Pieces};
use crate::{Limits, StepId};
use rayon::prelude::*;
use std::sync::{Arc, Mutex};

/// Parts do not share their proofs with each other, so more at once would make a larger proof.
const MOST_PARTS: usize = 8;
/// A part looks at the common limits after so much work.
const SLICE: u64 = 1 << 12;

/// The parts of one position, which are kept while the search is stopped.
pub struct Batch<const W: usize> {
    /// The position, the bound, and the number of the leader's next step.
    asked: (Pieces<W>, Cost, StepId),
    parts: Vec<Part<W>>,
}

struct Part<const W: usize> {
    pieces: Pieces<W>,
    searcher: Blocker<W>,
    verdict: Option<Verdict<W>>,
}

/// What the parts of a batch have in common.
struct Common<'a, 'b> {
    allowance: &'a mut Allowance<'b>,
    bytes: u64,
    /// The parts after a lost one are not needed.
    first_lost: usize,
}

impl<const W: usize> Blocker<W> {
    /// Searches the first few replies, each until it is settled or passes the bound.
    pub fn search_in_parts(
        &mut self,
        pieces: &Pieces<W>,
        replies: &[u16],
        bound: Cost,
        allowance: &mut Allowance<'_>,
    ) -> Result<(), Stop> {
        self.has_split = true;
        let asked = (*pieces, bound, self.proofs.next_step());
        let stopped = self.batch.take().filter(|batch| batch.asked == asked);
        let mut parts = stopped.map_or_else(|| self.parts(pieces, replies), |batch| batch.parts);
        let bytes = self.bytes() + parts.iter().map(|part| part.searcher.bytes()).sum::<u64>();
        let first_lost = parts.iter().position(Part::is_lost).unwrap_or(usize::MAX);
        let common = Mutex::new(Common { allowance, bytes, first_lost });
        let known = Arc::new(std::mem::take(&mut self.table));
        let ended = parts.iter_mut().enumerate().par_bridge().try_for_each(|(place, part)| {
            part.searcher.table.earlier = Some(known.clone());
            let ended = part.run(place, bound, &common);
            part.searcher.table.earlier = None;
            ended
        });
        self.table = Arc::into_inner(known).expect("the parts have given the table back");
        if ended.is_err() {
            self.batch = Some(Batch { asked, parts });
            return ended;
        }
        parts.truncate(parts.iter().position(Part::is_lost).map_or(usize::MAX, |lost| lost + 1));
        for Part { searcher, .. } in parts {
            let renumber = self.proofs.take_in(searcher.proofs);
            self.table.take_in(searcher.table, renumber);
        }
        Ok(())
    }

    /// For the replies that are not settled, and no images of each other.
    fn parts(&self, pieces: &Pieces<W>, replies: &[u16]) -> Vec<Part<W>> {
        let mut keys = foldhash::HashSet::default();
        let positions = replies.iter().map(|&reply| after(pieces, OPPONENT, reply.into()));
        let open = positions.filter(|next| !self.is_settled(next) && keys.insert(self.images.key(next).0));
        let searcher = || Blocker {
            proofs: Proofs::after(&self.proofs),
            splits_from: Cost::MAX,
            ..Blocker::of(self.game.clone(), self.images.clone())
        };
        open.take(MOST_PARTS).map(|pieces| Part { pieces, searcher: searcher(), verdict: None }).collect()
    }

    /// With the prover to move.
    pub fn is_settled(&self, pieces: &Pieces<W>) -> bool {
        matches!(self.table.find(&self.images, pieces, PROVER).1, Some(Node::Settled(_)))
    }
}

impl<const W: usize> Part<W> {
    fn is_lost(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Lost(_)))
    }

    fn run(&mut self, place: usize, bound: Cost, common: &Mutex<Common>) -> Result<(), Stop> {
        let common = || common.lock().expect("no thread panics with the lock");
        while self.verdict.is_none() && place < common().first_lost {
            let before = self.searcher.bytes();
            let slice = &mut Allowance::new(&Limits { work: SLICE, ..Limits::NONE });
            self.verdict = self.searcher.search(&self.pieces, PROVER, bound, slice).ok();
            let mut common = common();
            common.bytes = common.bytes - before + self.searcher.bytes();
            if self.is_lost() {
                common.first_lost = common.first_lost.min(place);
            }
            if !common.allowance.budget.spend(slice.budget.spent()) {
                return Err(Stop::Work);
            } else if common.bytes > common.allowance.memory {
                return Err(Stop::Memory);
            }
        }
        Ok(())
    }
}
