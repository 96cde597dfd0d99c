//! Proofs with their zones and sizes, and the store of their steps.

use crate::bits::Bits;
use crate::images::Images;
use crate::{Case, Point, Step, StepId};

/// Four zones are told apart. A prover who holds seldom makes a line after more wide cases than that.
pub type Zones<const W: usize> = crate::zones::Zones<W, 4>;

/// The size of a proof, roughly in bits of a certificate.
pub type Cost = u64;

const MOVE_COST: Cost = 3;
pub const CASE_COST: Cost = 2;
const PAIR_COST: Cost = 2;
/// A proof that is met again is free, unless its first use drops out of the strategy. It counts for so many sixteenths.
const MET_AGAIN: Cost = 5;

/// In so many bytes, the steps cannot run out of numbers.
pub const MOST_BYTES: u64 = StepId::MAX as u64 * 2 * size_of::<Step>() as u64;

#[derive(Clone, Copy)]
pub struct Proof<const W: usize> {
    pub step: StepId,
    pub zones: Zones<W>,
    pub cost: Cost,
}

#[derive(Clone, Copy)]
pub enum Verdict<const W: usize> {
    Held(Proof<W>),
    /// With the zones of the opponent's win, which bound the extra pieces of the prover.
    Lost(Zones<W>),
    /// With an estimate.
    Open(Cost),
}

impl<const W: usize> Verdict<W> {
    pub fn met_again(self) -> Self {
        match self {
            Verdict::Held(proof) => Verdict::Held(Proof { cost: proof.cost * MET_AGAIN / 16, ..proof }),
            _ => self,
        }
    }
}

/// The steps of every proof that was found, used or not. Each comes after those that it leads to.
#[derive(Default)]
pub struct Proofs {
    pub steps: Vec<Step>,
    /// The number of the first. A part goes on from the steps that the leader has.
    first: StepId,
    heap_bytes: usize,
}

impl Proofs {
    pub fn after(earlier: &Proofs) -> Proofs {
        Proofs { first: earlier.next_step(), ..Proofs::default() }
    }

    pub fn next_step(&self) -> StepId {
        self.first + self.steps.len() as StepId
    }

    /// Adds the steps of a part, and gives their new numbers.
    pub fn take_in(&mut self, Proofs { steps, first, heap_bytes }: Proofs) -> impl Fn(StepId) -> StepId + use<> {
        let shift = self.next_step() - first;
        let number = move |step| if step < first { step } else { step + shift };
        self.steps.extend(steps.iter().map(|step| step.renumbered(number)));
        self.heap_bytes += heap_bytes;
        number
    }

    pub fn won<const W: usize>(&mut self, zones: Zones<W>) -> Proof<W> {
        Proof { step: self.add(Step::Won, 0), zones, cost: 0 }
    }

    pub fn paired<const W: usize>(&mut self, pairs: Box<[[u16; 2]]>) -> Proof<W> {
        let points: Bits<W> = pairs.iter().flatten().map(|&point| point.into()).collect();
        let (cost, bytes) = (PAIR_COST * pairs.len() as Cost, size_of_val(&*pairs));
        Proof { step: self.add(Step::Paired(pairs), bytes), zones: Zones::paired(points), cost }
    }

    pub fn by_move<const W: usize>(&mut self, point: Point, next: Proof<W>) -> Proof<W> {
        let step = self.add(Step::Move { to: point as u16, next: next.step }, 0);
        Proof { step, zones: next.zones.before_move(point), cost: next.cost + MOVE_COST }
    }

    /// `zones` and `cost` are those of all the cases together.
    pub fn by_cases<const W: usize>(
        &mut self,
        cases: &[Case],
        otherwise: StepId,
        zones: Zones<W>,
        cost: Cost,
    ) -> Proof<W> {
        let mut cases: Box<[Case]> = cases.into();
        cases.sort_unstable();
        let bytes = size_of_val(&*cases);
        Proof { step: self.add(Step::Cases { cases, otherwise }, bytes), zones, cost }
    }

    /// The verdict on a position, from that on its image under the symmetry.
    pub fn preimage<const W: usize>(&mut self, images: &Images, symmetry: usize, verdict: Verdict<W>) -> Verdict<W> {
        let back =
            |zones: Zones<W>| crate::zones::Zones(zones.0.map(|zone| images.set(images.inverse(symmetry), zone)));
        match verdict {
            Verdict::Held(Proof { step, zones, cost }) if symmetry != 0 => {
                let step = self.add(Step::Image { symmetry: symmetry as u16, of: step }, 0);
                Verdict::Held(Proof { step, zones: back(zones), cost })
            }
            Verdict::Lost(zones) => Verdict::Lost(back(zones)),
            _ => verdict,
        }
    }

    /// With room for the list to double, or for a proof to be copied out of it.
    pub fn bytes(&self) -> usize {
        3 * size_of_val(&*self.steps) + 2 * self.heap_bytes
    }

    fn add(&mut self, step: Step, heap_bytes: usize) -> StepId {
        self.heap_bytes += heap_bytes;
        self.steps.push(step);
        self.next_step() - 1
    }
}
