//! Boards and lemmas as sets of facts, a bit for each. A board fits a lemma that rules out none of its facts.
//!
//! The facts are that a point is the opponent's, is the prover's, or is empty; and then, for each number from 0, that a
//! threat is open with just so many empty points.

use crate::rules::Point;
use sanzi_check::internal::{EMPTY, OPPONENT, PROVER};
use std::sync::Arc;

/// The opponent's pieces rule out the most, so they are looked at first.
const CONTENTS: [u8; 3] = [OPPONENT, PROVER, EMPTY];

#[derive(Clone)]
pub struct Facts(Arc<[u64]>);

/// The threats of one strategy.
pub struct Threats {
    sets: Vec<Vec<Point>>,
    /// No threat has so many points.
    beyond: u8,
}

impl Threats {
    pub fn new(sets: &[Vec<Point>]) -> Threats {
        let longest = sets.iter().map(Vec::len).max().unwrap_or(0);
        Threats { sets: sets.into(), beyond: longest as u8 + 1 }
    }

    /// Of a board with these contents.
    pub fn facts(&self, contents: &[u8]) -> Facts {
        let room = |set: &Vec<Point>| {
            let count = |content: u8| set.iter().filter(|&&point| contents[point] == content).count();
            if count(PROVER) > 0 { u8::MAX } else { count(EMPTY) as u8 }
        };
        let (rooms, mut words) = (Vec::from_iter(self.sets.iter().map(room)), Vec::new());
        CONTENTS.into_iter().for_each(|content| add_bits(&mut words, contents, |held| held == content));
        (0..self.beyond).for_each(|empty| add_bits(&mut words, &rooms, |room| room == empty));
        Facts(words.into())
    }

    /// For each point, those that cannot hold once the prover has played there.
    pub fn ended_by_moves(&self, points: usize) -> Vec<Facts> {
        let ended = |played: Point| {
            let allowed = (0..points).map(|point| if point == played { PROVER } else { EMPTY | PROVER | OPPONENT });
            let margins = self.sets.iter().map(|set| if set.contains(&played) { self.beyond } else { 0 });
            self.ruled_out(&Vec::from_iter(allowed), &Vec::from_iter(margins))
        };
        (0..points).map(ended).collect()
    }

    /// By a lemma with these contents and margins.
    pub fn ruled_out(&self, allowed: &[u8], margins: &[u8]) -> Facts {
        let (highest, mut words) = (margins.iter().copied().fold(0, u8::max), Vec::new());
        CONTENTS.into_iter().for_each(|content| add_bits(&mut words, allowed, |allowed| allowed & content == 0));
        (0..highest.min(self.beyond)).for_each(|empty| add_bits(&mut words, margins, |margin| margin > empty));
        Facts(words.into())
    }
}

impl Facts {
    pub fn avoid(&self, ruled_out: &Facts) -> bool {
        self.0.iter().zip(ruled_out.0.iter()).all(|(true_here, barred)| true_here & barred == 0)
    }

    /// The same, but for those that have ended.
    pub fn avoid_after(&self, ended: &Facts, ruled_out: &Facts) -> bool {
        let left = self.0.iter().zip(ended.0.iter().chain(std::iter::repeat(&0))).map(|(all, ended)| all & !ended);
        left.zip(ruled_out.0.iter()).all(|(true_then, barred)| true_then & barred == 0)
    }
}

/// A bit for each byte, in an order that only needs to be the same each time.
fn add_bits(words: &mut Vec<u64>, bytes: &[u8], is_set: impl Fn(u8) -> bool) {
    words.extend(bytes.chunks(64).map(|bytes| {
        let mut flags = [0; 64];
        flags.iter_mut().zip(bytes).for_each(|(flag, &byte)| *flag = is_set(byte).into());
        flags.as_chunks().0.iter().fold(0, |word, &eight| word << 1 | u64::from_le_bytes(eight))
    }));
}
