//! The time, memory and disk that a plan takes. Sizes are floats, since a refused game may pass 2^64.

use super::plan::{Plan, Step};
use super::subsets::binomial;
use super::tier::Tier;
use foldhash::HashMap;

/// What a table takes besides its entries.
const TABLE_BYTES: f64 = 1024.0;
/// What a block takes in a loop besides its entries: the ends of its rows, and their addresses.
const BLOCK_BYTES: f64 = 192.0;
/// How much longer an entry takes where patterns capture, roughly.
const WORK_BY_PATTERN: f64 = 8.0;

impl Plan<'_> {
    pub fn entries_of(&self, tier: Tier) -> f64 {
        let (blocks, width) = self.layouts.shape(tier.opponent.into(), tier.mover.into());
        blocks * width
    }

    /// What a table takes when it is solved, unless it has more than 256 different scores.
    pub fn bytes_of(&self, tier: Tier) -> f64 {
        self.entries_of(tier) + TABLE_BYTES
    }

    pub fn disk(&self) -> f64 {
        self.all_tiers().map(|tier| self.bytes_of(tier)).sum()
    }

    pub(super) fn measure(&mut self) {
        let weight = |tier: Tier| if self.tiers.moves.captures_by_pattern(tier) { WORK_BY_PATTERN } else { 1.0 };
        self.work = self.all_tiers().map(|tier| weight(tier) * self.entries_of(tier)).sum();
        self.entries = self.all_tiers().map(|tier| self.entries_of(tier)).sum();
        self.memory = self.peak(self.folder.is_some());
    }

    /// Tables in a folder do not count: they are mapped, and the system keeps as much of them as it has room for.
    pub fn peak(&self, has_folder: bool) -> f64 {
        let (mut peak, mut kept, mut sizes) = (0.0_f64, self.held.values().sum::<u64>() as f64, HashMap::default());
        for step in &self.steps {
            peak = peak.max(kept + self.working_bytes(step));
            for &tier in step.tiers.iter().filter(|_| !has_folder) {
                kept += *sizes.entry(tier).or_insert(self.bytes_of(tier));
            }
            kept -= step.frees.iter().filter_map(|tier| sizes.get(tier)).sum::<f64>();
        }
        peak + self.class_bytes(self.all_tiers().chain(self.found.keys().copied()))
    }

    pub fn class_bytes(&self, tiers: impl Iterator<Item = Tier>) -> f64 {
        self.layouts.class_bytes(tiers.map(|tier| tier.opponent.into()))
    }

    /// What a step takes at its peak: two bytes a score, and the most that any one stage adds.
    pub fn working_bytes(&self, step: &Step) -> f64 {
        let (moves, threads) = (&self.tiers.moves, rayon::current_num_threads() as f64);
        let (mut scores, mut first_pass, mut rounds, mut packing) = (0.0, 0.0_f64, 0.0, 0.0_f64);
        for &tier in &step.tiers {
            let (mover, opponent) = (usize::from(tier.mover), usize::from(tier.opponent));
            let (free, (blocks, width)) =
                (moves.game.rules.points.len() - opponent, self.layouts.shape(opponent, mover));
            let lists = |blocks: f64, width: f64| 8.0 * width * (1.0 + blocks.min(threads));
            let mut for_exits = 8.0 * width;
            for exit in moves.exits(tier).filter(|exit| exit.takes < 2 && !moves.captures_by_pattern(tier)) {
                let moved = mover + usize::from(exit.places);
                let (their_blocks, their_width) = self.layouts.shape(moved, opponent);
                for_exits += lists(blocks, binomial(free, moved) as f64);
                if exit.takes == 1 && moves.settled(self.tiers.after(tier, exit).0).is_none() {
                    for_exits += 2.0 * their_blocks * their_width + lists(their_blocks, their_width);
                }
            }
            scores += 2.0 * blocks * width;
            first_pass = first_pass.max(for_exits);
            // Seven rows of bits and the rounds that are due; and a cube, with a copy for each point.
            if step.loops {
                rounds += blocks * (width * 58.0 / 64.0 + BLOCK_BYTES) + lists(blocks, width);
                rounds += 2.0 * width * (free as f64 + 2.0 * threads);
            }
            packing = packing.max(blocks * width);
        }
        scores + first_pass.max(rounds).max(packing)
    }
}
