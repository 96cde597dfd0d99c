//! What the search has learnt of each formation of the prover's pieces.
//!
//! The opponent's moves leave the prover's pieces where they are. So a strategy that keeps to a few safe
//! formations meets the same positions again and again, and stays small.

use crate::rules::{Group, Points};

#[derive(Clone, Copy, Default)]
struct Record {
    chosen: u64,
    offered: u64,
    /// Over the times offered: 2 for each win and 1 for each draw.
    half_points: u64,
}

#[derive(Clone, Default)]
pub struct Formations {
    /// Images of each other share a number.
    numbers: foldhash::HashMap<Points, usize>,
    records: Vec<Record>,
}

impl Formations {
    /// Notes that a move with this merit leads to the formation, and returns the formation's number.
    pub fn offer(&mut self, symmetries: &Group, pieces: Points, merit: i64) -> usize {
        let number = self.numbers.get(&pieces).copied().unwrap_or_else(|| self.add(symmetries, pieces));
        self.records[number].offered += 1;
        self.records[number].half_points += (1 + merit.signum()) as u64;
        number
    }

    fn add(&mut self, symmetries: &Group, pieces: Points) -> usize {
        let least = (0..symmetries.order()).map(|member| symmetries.apply(member, pieces)).fold(pieces, Points::min);
        let number = *self.numbers.entry(least).or_insert_with(|| {
            self.records.push(Record::default());
            self.records.len() - 1
        });
        self.numbers.insert(pieces, number);
        number
    }

    pub fn choose(&mut self, number: usize) {
        self.records[number].chosen += 1;
    }

    /// Positive, and the higher the more often the formation has been chosen and has turned out well.
    pub fn priority(&self, number: usize) -> f64 {
        let Record { chosen, offered, half_points } = self.records[number];
        let safety = 1.0 + (half_points + 4) as f64 / (offered + 4) as f64;
        let squared = safety * safety;
        (1 + chosen) as f64 * squared * squared * safety
    }

    pub fn bytes(&self) -> u64 {
        (48 * (self.numbers.len() + self.records.len())) as u64
    }
}
