//! Keeps the search within its memory, by forgetting the positions that took least work.

use super::search::{Entry, Key, Node, Searcher};

/// What the edges of a position take on average, with the allocator's share.
const EDGE_BYTES: usize = 256;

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
        (table
            + self.lemmas.bytes(&self.path.game)
            + self.lookahead.seen.bytes()
            + 2 * self.first_images.len() * size_of::<(Key<W>, usize)>()
            + 32 * self.hints.len()) as u64
    }

    /// Of the finished proofs, which all searchers share and none can forget.
    pub fn given_bytes(&self) -> u64 {
        self.aids.given.counted.bytes(&self.path.game) as u64
    }

    /// Frees most of its memory for a long pause.
    pub fn pack(&mut self) {
        if self.bytes() > USUAL_BYTES / 8 {
            self.forget();
        }
        self.table.shrink_to_fit();
        self.lookahead.seen.nodes.shrink_to_fit();
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.lemmas.forget();
        self.recent = self.aids.given.recent.clone();
        self.first_images.clear();
        self.hints.clear();
    }

    /// Forgets three quarters of the positions, and the lemmas that only those need.
    pub fn forget(&mut self) {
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
        self.lemmas.forget();
        self.lookahead.seen.forget();
    }
}
