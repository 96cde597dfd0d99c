//! How near each safe position is to a *core*: a few formations within which the prover can hold for ever.
//!
//! A prover that merely stays safe drifts through most formations, and the opponent's pieces spread over the board in
//! each. One that heads for a core soon stops meeting new positions. The attractor is a chain of ever larger layers: a
//! small core, the positions that can force their way into it in one move, in two, then a larger core, and so on.

use super::Safety;
use super::bitmap::{IN_A_WORD, merge, of_sizes};
use super::fill::Filler;
use super::tier::Tier;
use crate::engine::dense::cpu::zeroed;
use crate::error::Result;
use crate::progress::Progress;
use crate::rules::{Points, Position};

/// Each layer, from the innermost: a core of so many per cent of the formations, or one move more.
const LAYERS: [Option<usize>; 13] =
    [Some(1), None, None, None, Some(3), None, None, None, Some(10), None, None, Some(30), None];
const DIGITS: usize = 4;

pub struct Attractor<'a> {
    safety: &'a Safety<'a>,
    /// The tiers with empty hands and the opponent to move, the fewest pieces first.
    tiers: Vec<Tier>,
    /// For each word of their tables: the binary digits of 64 nearnesses.
    counters: Vec<Vec<[u64; DIGITS]>>,
}

impl<'a> Attractor<'a> {
    /// The cores are the formations with the most `usage`, above all those that are safe against most sets of pieces.
    pub fn new(
        safety: &'a Safety<'a>,
        usage: impl Iterator<Item = (Points, u32)>,
        progress: &dyn Progress,
    ) -> Result<Attractor<'a>> {
        let mut tiers: Vec<Tier> = safety.tables.keys().copied().filter(|tier| tier.in_hand() == 0).collect();
        tiers.sort_unstable();
        let ones_where_safe = |tier: &Tier| {
            let safe = safety.tables[tier].words();
            let mut counters = zeroed::<[u64; DIGITS]>(safe.len());
            counters.iter_mut().zip(safe).for_each(|(counter, &word)| counter[0] = word);
            counters
        };
        let counters = tiers.iter().map(ones_where_safe).collect();
        let mut layer: Vec<Vec<u64>> = tiers.iter().map(|&tier| won(safety, tier)).collect();
        let mut attractor = Attractor { safety, tiers, counters };
        let ranking = attractor.ranking(usage);
        for per_cent in LAYERS {
            attractor.widen(&mut layer, per_cent.map(|per_cent| &ranking[..ranking.len() * per_cent / 100]), progress);
            progress.go_on()?;
            for (counter, &word) in attractor.counters.iter_mut().flatten().zip(layer.iter().flatten()) {
                counter.iter_mut().fold(word, |carry, digit| carry & std::mem::replace(digit, *digit ^ carry));
            }
        }
        Ok(attractor)
    }

    /// The memory that making it takes.
    pub fn peak_bytes(safety: &Safety<'_>) -> u64 {
        let sizes = || safety.tables.keys().filter(|tier| tier.in_hand() == 0).map(|&tier| safety.bytes_of(tier));
        (DIGITS as u64 + 1) * sizes().sum::<u64>() + 3 * sizes().max().unwrap_or(0)
    }

    pub fn bytes(&self) -> u64 {
        self.counters.iter().map(|counters| size_of_val(&counters[..]) as u64).sum()
    }

    /// 0 if the position is not safe, and else 1 more than the layers that it is in. `None` unless it is of the tiers.
    #[inline]
    pub fn nearness(&self, position: &Position) -> Option<u32> {
        let tier = Tier::of(position, self.safety.terms.prover);
        let counters = &self.counters[self.tiers.iter().position(|&known| known == tier)?];
        let bit = self.safety.bit_of(position, tier);
        let digits = counters[(bit >> IN_A_WORD) as usize].iter().rev();
        Some(digits.fold(0, |number, digit| 2 * number + (digit >> (bit % 64) & 1) as u32))
    }

    /// Each formation as its tier's index and its class, the best for a core first.
    fn ranking(&self, usage: impl Iterator<Item = (Points, u32)>) -> Vec<(usize, usize)> {
        let Safety { classes, tables, .. } = self.safety;
        let mut members: Vec<Vec<u32>> =
            self.tiers.iter().map(|tier| vec![0; classes.of_size(tier.pieces).len()]).collect();
        for (formation, count) in usage {
            if let Some(index) = self.tiers.iter().position(|tier| tier.pieces == formation.count_ones()) {
                members[index][classes.find(formation).0] += count;
            }
        }
        let mut ranking = Vec::new();
        for (index, (tier, members)) in self.tiers.iter().zip(members).enumerate() {
            let words = tables[tier].words();
            for (class, bitmap) in words.chunks(words.len() / members.len()).enumerate() {
                let share = bitmap.iter().map(|word| word.count_ones()).sum::<u32>() as f32 / bitmap.len() as f32;
                ranking.push(((members[class] as f32 + 0.01) * share * share * share, index, class));
            }
        }
        ranking.sort_by(|one, other| other.0.total_cmp(&one.0));
        ranking.into_iter().map(|(_, index, class)| (index, class)).collect()
    }

    /// Adds the positions from which the prover can stay in this core or get into the layer; without a core, those from
    /// which its next move gets there.
    fn widen(&self, layer: &mut [Vec<u64>], core: Option<&[(usize, usize)]>, progress: &dyn Progress) {
        let Safety { terms, classes, cpu, tables } = self.safety;
        let filler = Filler { terms: *terms, classes, cpu: *cpu, progress };
        let mut after_a_capture: Option<Vec<u64>> = None;
        for (index, (&tier, table)) in self.tiers.iter().zip(layer).enumerate() {
            let answered = |table: &[u64]| filler.one_pass(terms.next(tier), Some(table), None);
            let Some(core) = core else {
                let quiet = answered(table);
                merge(table, &filler.one_pass(tier, Some(&quiet), after_a_capture.as_deref()), |old, new| old | new);
                after_a_capture = Some(quiet);
                continue;
            };
            let mut own: Vec<usize> = core.iter().filter(|entry| entry.0 == index).map(|entry| entry.1).collect();
            own.sort_unstable();
            let mut at_most = filler.one_pass(tier, None, after_a_capture.take().as_deref());
            merge(&mut at_most, tables[&tier].words(), |allowed, safe| allowed & safe);
            let words = 1 << (terms.coordinates(tier) - IN_A_WORD);
            for range in own.iter().map(|class| class * words..(class + 1) * words) {
                merge(&mut table[range.clone()], &at_most[range], |old, new| old | new);
            }
            filler.settle(tier, table, &own);
            after_a_capture = (index + 1 < self.tiers.len()).then(|| answered(table));
        }
    }
}

/// The positions of a tier in which the opponent has too few pieces.
fn won(safety: &Safety<'_>, tier: Tier) -> Vec<u64> {
    let least = safety.terms.game.rules.lose_below[safety.terms.prover.other() as usize];
    of_sizes(safety.terms.coordinates(tier), 0..least.into()).repeat(safety.classes.of_size(tier.pieces).len())
}
