//! The members, each under its least image, in many small hash tables.
//!
//! Members that differ only in where the opponent's pieces are share a bucket. One bucket has one table, so the look-ups for a
//! member's replies meet in a few tables, and those stay in the cache.

use crate::Fill;
use crate::mixer::Mixer;
use crate::{Setting, filled};
use alloc::{vec, vec::Vec};
use sanzi_kernel::{Members, Points, Position};
use sanzi_rules::Error;

const MEMBERS_A_LIST: u64 = 2048;
const MOST_LISTS: u64 = 1 << 16;
/// The size to expect if none is announced.
const USUAL_MEMBERS: u64 = 1 << 22;

#[derive(Debug)]
pub struct Table {
    pub(super) setting: Setting,
    /// The odd ones are for members with a piece in hand or a ply.
    pub lists: Vec<Members>,
    indices: Vec<Index>,
    /// A bit for each hash of a member's bucket. It fits the cache, and spares most look-ups that would fail.
    buckets: Vec<u64>,
    mixer: Mixer,
}

#[derive(Debug, Clone)]
struct Index {
    /// For each slot of a list: 0 if it is empty, and else a byte of its member's hash. Most probes read nothing else.
    tags: Vec<u8>,
    count: usize,
}

/// The hash of a bucket, and its list.
#[derive(Clone, Copy)]
pub(super) struct Bucket {
    hash: u64,
    pub list: usize,
}

impl Table {
    /// Each list grows only as it is filled, so a size that is falsely announced costs little.
    pub(super) fn new(setting: &Setting, announced: Option<u64>) -> Table {
        let expected = announced.unwrap_or(USUAL_MEMBERS);
        let count = 2 * (expected / MEMBERS_A_LIST).clamp(1, MOST_LISTS) as usize;
        Table {
            setting: setting.clone(),
            lists: (0..count).map(|list| setting.no_members(list % 2 == 1)).collect(),
            indices: vec![Index { tags: vec![0], count: 0 }; count],
            buckets: vec![0; (expected / 4).clamp(1, 1 << 16) as usize],
            mixer: Mixer(setting.seed),
        }
    }

    pub fn count(&self) -> u64 {
        self.indices.iter().map(|index| index.count as u64).sum()
    }

    /// `formation` is the least image of the prover's pieces.
    #[inline]
    pub(super) fn bucket(&self, &Position { pieces, hand, ply, .. }: &Position, formation: Points) -> Bucket {
        let opposing = pieces[self.setting.prover.other() as usize].count_ones();
        let counters = u32::from_le_bytes([0, hand[0], hand[1], ply]);
        let hash = self.mixer.of_word(self.mixer.of_word(formation) ^ u64::from(counters | opposing));
        Bucket { hash, list: 2 * scaled(hash << 32, self.lists.len() / 2) + usize::from(counters != 0) }
    }

    #[inline]
    pub(super) fn may_have(&self, bucket: Bucket) -> bool {
        self.buckets[scaled(bucket.hash, self.buckets.len())] >> (bucket.hash % 64) & 1 == 1
    }

    /// The slot that holds a key, with its rank; or else the empty slot where it belongs. Then the key's tag.
    #[inline]
    pub(super) fn probe(&self, bucket: Bucket, key: &Position) -> (usize, Option<u64>, u8) {
        let (tags, opposing) = (&self.indices[bucket.list].tags, key.pieces[self.setting.prover.other() as usize]);
        let hash = self.mixer.of_word(bucket.hash ^ self.mixer.of_word(opposing));
        let (mut slot, tag) = (scaled(hash, tags.len()), (hash as u8).max(1));
        while tags[slot] != 0 {
            if tags[slot] == tag
                && let Some((_, rank)) = self.lists[bucket.list].get(slot).filter(|(member, _)| member == key)
            {
                return (slot, Some(rank), tag);
            }
            slot = if slot + 1 == tags.len() { 0 } else { slot + 1 };
        }
        (slot, None, tag)
    }

    /// Adds a member, or gives it another rank. A list that is five sixths full first grows by a quarter.
    pub(super) fn put(&mut self, key: &Position, rank: u64) -> Result<(), Error> {
        let bucket = self.bucket(key, key.pieces[self.setting.prover as usize]);
        let Index { tags, count } = &self.indices[bucket.list];
        if count + 1 > tags.len() / 6 * 5 {
            self.grow(bucket.list, tags.len() + tags.len() / 4 + 32)?;
        }
        let (slot, former, tag) = self.probe(bucket, key);
        self.lists[bucket.list].set(slot, key, rank);
        self.indices[bucket.list].tags[slot] = tag;
        self.indices[bucket.list].count += usize::from(former.is_none());
        let word = scaled(bucket.hash, self.buckets.len());
        self.buckets[word] |= 1 << (bucket.hash % 64);
        Ok(())
    }

    fn grow(&mut self, list: usize, slots: usize) -> Result<(), Error> {
        let old = core::mem::replace(&mut self.lists[list], self.setting.no_members(list % 2 == 1));
        self.lists[list].grow(slots)?;
        self.indices[list] = Index { tags: filled(slots, 0)?, count: 0 };
        (0..old.slots).filter_map(|slot| old.get(slot)).try_for_each(|(key, rank)| self.put(&key, rank))
    }
}

/// A number below `range`, from the high bits of a hash.
#[inline]
fn scaled(hash: u64, range: usize) -> usize {
    ((u128::from(hash) * range as u128) >> 64) as usize
}
