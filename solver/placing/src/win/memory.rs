//! Keeps the search within its memory, by forgetting the positions that took least work.

use super::lemma::{Lemma, LemmaId, Proof};
use super::search::{Entry, Key, Node, Outcome, Searcher};

/// What the edges of a position and the proof of a lemma take on average, with the allocator's share.
const EDGE_BYTES: usize = 256;
const PROOF_BYTES: usize = 48;

/// A search forgets when it has this much, or twice what it kept the last time. More would gain little, and so the proof
/// is the same for any memory that is ample.
pub const USUAL_BYTES: u64 = 1 << 30;

impl<const W: usize> Searcher<W> {
    /// Returns whether the search fits in so much memory, if need be by forgetting.
    pub fn fits(&mut self, memory: u64) -> bool {
        if self.bytes() <= memory.min(self.forgets_at) {
            return true;
        }
        self.forget();
        self.forgets_at = USUAL_BYTES.max(2 * self.bytes());
        self.bytes() <= memory / 4 * 3
    }

    /// Lists and tables may be twice as large as their contents.
    pub fn bytes(&self) -> u64 {
        let table = self.table.len() * (2 * (size_of::<(Key<W>, Entry<W>)>() + 16) + EDGE_BYTES);
        let lemmas = self.lemmas.0.len() * (2 * size_of::<Lemma<W>>() + PROOF_BYTES);
        (table
            + lemmas
            + self.lookahead.seen.bytes()
            + 2 * self.first_images.len() * size_of::<(Key<W>, usize)>()
            + 32 * self.hints.len()) as u64
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.lemmas.0.clear();
        self.first_images.clear();
        self.hints.clear();
    }

    /// Forgets three quarters of the positions, and no lemma.
    pub fn forget_positions(&mut self) {
        let mut works: Vec<f32> = self.table.values().map(|entry| entry.work).collect();
        if !works.is_empty() {
            let forgotten = works.len() * 3 / 4;
            let least = *works.select_nth_unstable_by(forgotten, f32::total_cmp).1;
            self.table.retain(|_, entry| entry.work > least && !matches!(entry.node, Node::Image(_)));
        }
        self.first_images.retain(|&(key, role), symmetry| {
            self.table.contains_key(&(key.map(|pieces| self.images.set(*symmetry, pieces)), role))
        });
        self.hints.clear();
        self.lookahead.seen.forget();
    }

    /// Also forgets the lemmas that the other positions do not need.
    fn forget(&mut self) {
        self.forget_positions();
        let mut is_needed = vec![false; self.lemmas.0.len()];
        self.table.values_mut().for_each(|entry| entry.each_lemma(|id| is_needed[*id as usize] = true));
        for (id, lemma) in self.lemmas.0.iter_mut().enumerate().rev() {
            if is_needed[id] {
                lemma.each_lemma(|id| is_needed[*id as usize] = true);
            }
        }
        let count_before =
            |count: &mut LemmaId, &is_needed| Some(std::mem::replace(count, *count + LemmaId::from(is_needed)));
        let new_ids: Vec<LemmaId> = is_needed.iter().scan(0, count_before).collect();
        let mut is_needed = is_needed.into_iter();
        self.lemmas.0.retain(|_| is_needed.next() == Some(true));
        self.lemmas.0.iter_mut().for_each(|lemma| lemma.each_lemma(|id| *id = new_ids[*id as usize]));
        self.table.values_mut().for_each(|entry| entry.each_lemma(|id| *id = new_ids[*id as usize]));
    }
}

impl<const W: usize> Entry<W> {
    fn each_lemma(&mut self, mut visit: impl FnMut(&mut LemmaId)) {
        match (&mut self.outcome, &mut self.node) {
            (Outcome::Proved(id), _) => visit(id),
            (_, Node::Defence(defence)) => defence.cases.iter_mut().for_each(|case| visit(&mut case.next)),
            _ => {}
        }
    }
}

impl<const W: usize> Lemma<W> {
    fn each_lemma(&mut self, mut visit: impl FnMut(&mut LemmaId)) {
        match &mut self.proof {
            Proof::Forcing(_) | Proof::Given(_) => {}
            Proof::Move(_, id) | Proof::Image(_, id) => visit(id),
            Proof::Cases(cases) => cases.iter_mut().for_each(|case| visit(&mut case.next)),
        }
    }
}
