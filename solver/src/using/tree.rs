//! Lemmas by the points that must be the prover's, so that a look-up passes over nearly all of them.

use super::facts::Facts;
use crate::rules::Point;
use sanzi_check::internal::PROVER;
use std::collections::VecDeque;

pub struct Entry {
    pub plies: u32,
    /// The step's move, if `ruled_out` is that of the step after it. To share those halves the memory.
    pub first: Option<u16>,
    pub ruled_out: Facts,
}

#[derive(Default)]
pub struct Tree {
    /// Those that need no further point.
    entries: Vec<Entry>,
    /// By the next point, rising.
    further: Vec<(Point, Tree)>,
}

impl Tree {
    /// For a lemma that allows these contents.
    pub fn add(&mut self, allowed: &[u8], entry: Entry) {
        let own = (0..allowed.len()).filter(|&point| allowed[point] == PROVER);
        own.fold(self, Tree::branch).entries.push(entry);
    }

    fn branch(&mut self, point: Point) -> &mut Tree {
        let place = self.further.binary_search_by_key(&point, |branch| branch.0).unwrap_or_else(|place| {
            self.further.reserve_exact(1);
            self.further.insert(place, (point, Tree::default()));
            place
        });
        &mut self.further[place].1
    }

    /// Makes it ready for look-ups.
    pub fn sort(&mut self) {
        self.entries.sort_by_key(|entry| entry.plies);
        self.further.iter_mut().for_each(|(_, tree)| tree.sort());
    }

    /// The fewest plies of any entry that fits a board with these contents, unless those found so far are fewer.
    pub fn fewest_plies(&self, contents: &[u8], mut found: Option<u32>, fits: impl Fn(&Entry) -> bool) -> Option<u32> {
        let mut trees = VecDeque::from([self]);
        while let Some(Tree { entries, further }) = trees.pop_front() {
            let mut faster = entries.iter().take_while(|entry| found.is_none_or(|found| entry.plies < found));
            found = faster.find(|entry| fits(entry)).map(|entry| entry.plies).or(found);
            trees.extend(further.iter().filter(|&&(point, _)| contents[point] == PROVER).map(|(_, tree)| tree));
        }
        found
    }
}
