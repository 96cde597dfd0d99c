//! The opponent is to move: cases must cover every reply. The strongest comes first, as it is the likeliest to refute.

use super::estimate::ranked;
use super::proofs::{CASE_COST, Cost, Proof, Proofs, Verdict, Zones};
use super::search::{Blocker, Next, UNBOUNDED};
use super::table::Node;
use super::tactics::loss_in_one;
use crate::game::Pieces;
use crate::{Case, StepId};

/// In ranking the replies, the prover's lines count for so many sixteenths of the opponent's.
const BLOCK_WEIGHT: i64 = 2;
/// The strongest reply is taken to cost as much as so many of the others, which are weaker and share cases.
const STRONGEST: Cost = 2;

#[derive(Clone)]
pub struct Replies<const W: usize> {
    /// The replies that no case covers yet, the strongest first.
    pub uncovered: Vec<u16>,
    cases: Vec<Case>,
    /// The last wide case. It is that of the weakest replies, so its zone is the smallest.
    otherwise: Option<StepId>,
    /// Of the different proofs.
    count: Cost,
    zones: Zones<W>,
    pub cost: Cost,
}

impl<const W: usize> Replies<W> {
    pub fn new(uncovered: Vec<u16>) -> Self {
        Replies { uncovered, cases: Vec::new(), otherwise: None, count: 0, zones: Zones::EMPTY, cost: 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.uncovered.capacity() * size_of::<u16>() + self.cases.capacity() * size_of::<Case>()
    }

    pub fn renumber(&mut self, number: impl Fn(StepId) -> StepId) {
        let steps = self.cases.iter_mut().map(|case| &mut case.next).chain(&mut self.otherwise);
        steps.for_each(|step| *step = number(*step));
    }

    /// Adds a case, which is wide if that covers more. A pass that covers nothing is left out.
    pub fn add(&mut self, reply: Option<u16>, proof: Proof<W>) {
        self.uncovered.retain(|&point| Some(point) != reply);
        let others: Vec<u16> =
            self.uncovered.extract_if(.., |point| !proof.zones.0[0].contains((*point).into())).collect();
        let is_wide = !others.is_empty();
        self.otherwise = is_wide.then_some(proof.step).or(self.otherwise);
        self.cases.extend(reply.into_iter().chain(others).map(|reply| Case { reply, next: proof.step }));
        if is_wide || reply.is_some() {
            self.zones.add_case(&proof.zones, is_wide);
            (self.cost, self.count) = (self.cost + proof.cost, self.count + 1);
        }
    }

    /// Takes in the verdict on the reply that it last asked about.
    pub fn advance(&mut self, learnt: Option<Verdict<W>>, bound: Cost, proofs: &mut Proofs) -> Next<W> {
        match learnt {
            None => {}
            Some(Verdict::Held(proof)) => self.add(Some(self.uncovered[0]), proof),
            Some(Verdict::Lost(zones)) => {
                return Next::Return(Verdict::Lost(zones.before_move(self.uncovered[0].into())));
            }
            // The estimate is over its share, so the sum is over `bound`.
            Some(Verdict::Open(estimate)) => {
                let sum = self.cost + (estimate * self.shares()).div_ceil(STRONGEST);
                return Next::Return(Verdict::Open(sum.min(UNBOUNDED)));
            }
        }
        let Some(&reply) = self.uncovered.first() else { return Next::Return(Verdict::Held(self.proof(proofs))) };
        let share = bound.saturating_sub(self.cost) * STRONGEST / self.shares();
        Next::Search { point: reply.into(), bound: if bound < UNBOUNDED { share } else { bound } }
    }

    fn shares(&self) -> Cost {
        STRONGEST + self.uncovered.len() as Cost - 1
    }

    /// Once every reply is covered.
    pub fn proof(&self, proofs: &mut Proofs) -> Proof<W> {
        // Where every reply has its own case, any of them answers a pass.
        let otherwise = self.otherwise.unwrap_or_else(|| self.cases[0].next);
        let cases = Vec::from_iter(self.cases.iter().copied().filter(|case| case.next != otherwise));
        proofs.by_cases(&cases, otherwise, self.zones, self.cost + CASE_COST * self.count)
    }
}

impl<const W: usize> Blocker<W> {
    pub fn open_replies(&mut self, pieces: &Pieces<W>) -> Node<W> {
        if let Some(zones) = loss_in_one(&self.game, pieces) {
            return Node::Settled(Verdict::Lost(zones));
        } else if self.pairing.find(self.game.open_threats(pieces)) {
            return Node::held(self.proofs.paired(self.pairing.pairs()));
        }
        let mut replies = Replies::new(ranked(&self.game, pieces, self.game.empty(pieces), BLOCK_WEIGHT));
        if let Some(proof) = self.quick_win(pieces) {
            replies.add(None, proof);
        }
        Node::Replies(Box::new(replies))
    }
}
