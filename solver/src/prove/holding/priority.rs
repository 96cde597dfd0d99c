//! What the passes have learnt of each slice: how much it and its formation are used, and how often it is safe.
//!
//! A strategy that keeps to a few formations meets the same positions again and again, and stays small. So the more a
//! slice is used, the higher its priority. The arithmetic is the same on every machine.

use super::slices::{Marks, Slices};
use crate::rules::{Position, Side};

const SAFETY_POWER: u32 = 6;

#[derive(Default, Clone, Copy)]
struct Record {
    formation: u32,
    offered: u32,
    safe: u32,
}

#[derive(Default)]
pub struct Priorities {
    records: Vec<Record>,
    formations: foldhash::HashMap<Position, u32>,
    /// By formation: the members of this pass, and of the one before.
    members: Vec<[u32; 2]>,
}

impl Priorities {
    pub fn learn_new(&mut self, slices: &Slices<'_>, prover: Side) {
        for slice in &slices.list[self.records.len()..] {
            let mut formation = slice.outline;
            formation.pieces[prover.other() as usize] = 0;
            let formation = *self.formations.entry(formation).or_insert_with(|| {
                self.members.push([0; 2]);
                self.members.len() as u32 - 1
            });
            self.records.push(Record { formation, ..Record::default() });
        }
    }

    pub fn offer(&mut self, slice: usize, is_safe: bool) {
        self.records[slice].offered += 1;
        self.records[slice].safe += u32::from(is_safe);
    }

    pub fn count_member(&mut self, slice: usize) {
        self.members[self.records[slice].formation as usize][0] += 1;
    }

    pub fn next_pass(&mut self) {
        self.members.iter_mut().for_each(|counts| *counts = [0, counts[0]]);
    }

    pub fn of(&self, slice: usize, passes: [&Marks; 2]) -> f32 {
        let Record { formation, offered, safe } = self.records[slice];
        let members = passes.map(|marks| marks.count(slice)).into_iter().chain(self.members[formation as usize]);
        (1 + members.sum::<u32>()) as f32 * power((safe + 1) as f32 / (offered + 2) as f32, SAFETY_POWER)
    }
}

/// The library's powers may round differently from one machine to the next.
pub fn power(base: f32, exponent: u32) -> f32 {
    (0..exponent).fold(1.0, |product, _| product * base)
}
