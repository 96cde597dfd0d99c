//! The prover is to move: one move must hold, and the cheapest is wanted.

use super::proofs::{Cost, Proofs, Verdict, Zones};
use super::search::{Next, UNBOUNDED};
use crate::bits::Bits;

/// A move is followed until its estimate is so many eighths of the next best.
const PATIENCE: Cost = 10;

#[derive(Clone)]
pub struct Moves<const W: usize> {
    /// The moves that are not refuted, with their estimates, the lowest first.
    open: Vec<(Cost, u16)>,
    /// Those whose estimates come from a search.
    tried: Bits<W>,
    /// Of the opponent's wins against the other moves.
    refuted: Zones<W>,
}

impl<const W: usize> Moves<W> {
    /// `loss` refutes the moves that are left out.
    pub fn new(mut open: Vec<(Cost, u16)>, loss: Option<Zones<W>>) -> Self {
        open.sort_unstable();
        let mut refuted = Zones::EMPTY;
        loss.inspect(|zones| refuted.add_case(zones, true));
        Moves { open, tried: Bits::EMPTY, refuted }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.open.capacity() * size_of::<(Cost, u16)>()
    }

    /// Takes in the verdict on the move that it last asked about.
    pub fn advance(&mut self, learnt: Option<Verdict<W>>, bound: Cost, proofs: &mut Proofs) -> Next<W> {
        match learnt {
            None => {}
            Some(Verdict::Held(next)) => {
                return Next::Return(Verdict::Held(proofs.by_move(self.open[0].1.into(), next)));
            }
            Some(Verdict::Lost(zones)) => self.refute(&zones),
            Some(Verdict::Open(higher)) => self.raise(higher),
        }
        match self.open.first() {
            None => Next::Return(Verdict::Lost(self.refuted)),
            Some(&(estimate, _)) if estimate > bound => Next::Return(Verdict::Open(estimate)),
            Some(&(_, point)) => {
                let rival = self.open.get(1).map_or(UNBOUNDED, |&(rival, _)| rival * PATIENCE / 8);
                Next::Search { point: point.into(), bound: bound.min(rival) }
            }
        }
    }

    /// Raises the first move's estimate. What made it too low holds in part for the moves that are not yet tried.
    fn raise(&mut self, higher: Cost) {
        let (lower, point) = self.open[0];
        self.tried.insert(point.into());
        // In 256ths: the square root of the rise, up to 16.
        let factor = (256 * (256 * higher / lower.max(1)).min(1 << 16)).isqrt();
        for (estimate, _) in self.open.iter_mut().filter(|(_, point)| !self.tried.contains((*point).into())) {
            *estimate = UNBOUNDED.min(estimate.saturating_mul(factor) / 256);
        }
        self.open[0].0 = higher;
        self.open.sort_unstable();
    }

    /// The zone rule, turned round: the win against the first move also refutes every move outside its zone 0.
    fn refute(&mut self, zones: &Zones<W>) {
        self.open.remove(0);
        let count = self.open.len();
        self.open.retain(|&(_, point)| zones.0[0].contains(point.into()));
        self.refuted.add_case(zones, self.open.len() < count);
    }
}
