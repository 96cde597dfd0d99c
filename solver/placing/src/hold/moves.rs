//! The prover is to move: one move must hold, and the cheapest is wanted.

use super::proofs::{Cost, Verdict, Zones};
use super::search::{Allowance, Blocker, Stop, UNBOUNDED};
use super::tactics::after;
use crate::game::{OPPONENT, PROVER, Pieces};

/// A move is followed until its estimate is so many eighths of the next best.
const PATIENCE: Cost = 12;

pub struct Moves<const W: usize> {
    /// The moves that are not refuted, with their estimates, the lowest first.
    open: Vec<(Cost, u16)>,
    /// Of the opponent's wins against the other moves.
    refuted: Zones<W>,
}

impl<const W: usize> Moves<W> {
    /// `loss` refutes the moves that are left out.
    pub fn new(mut open: Vec<(Cost, u16)>, loss: Option<Zones<W>>) -> Self {
        open.sort_unstable();
        let mut refuted = Zones::EMPTY;
        loss.inspect(|zones| refuted.add_case(zones, true));
        Moves { open, refuted }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.open.capacity() * size_of::<(Cost, u16)>()
    }

    /// The zone rule, turned round: the opponent's win also refutes every move outside its zone 0.
    fn refute(&mut self, zones: &Zones<W>) {
        let count = self.open.len();
        self.open.retain(|&(_, point)| zones.0[0].contains(point.into()));
        self.refuted.add_case(zones, self.open.len() < count);
    }
}

impl<const W: usize> Blocker<W> {
    pub fn search_moves(
        &mut self,
        pieces: &Pieces<W>,
        moves: &mut Moves<W>,
        bound: Cost,
        allowance: &mut Allowance<'_>,
    ) -> Result<Verdict<W>, Stop> {
        while let Some(&(estimate, point)) = moves.open.first() {
            if estimate > bound {
                return Ok(Verdict::Open(estimate));
            }
            let rival = moves.open.get(1).map_or(UNBOUNDED, |&(rival, _)| rival * PATIENCE / 8);
            match self.search(&after(pieces, PROVER, point.into()), OPPONENT, bound.min(rival), &[], allowance)? {
                Verdict::Held(proof) => return Ok(Verdict::Held(self.proofs.by_move(point.into(), proof))),
                Verdict::Lost(zones) => {
                    moves.open.remove(0);
                    moves.refute(&zones);
                }
                Verdict::Open(estimate) => {
                    moves.open[0].0 = estimate;
                    moves.open.sort_unstable();
                }
            }
        }
        Ok(Verdict::Lost(moves.refuted))
    }
}
