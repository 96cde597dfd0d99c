//! Fills one table from those that its moves lead to. Work that is stopped leaves a table that must not be used.

use super::bitmap::merge;
use super::classes::Classes;
use super::step::Step;
use super::tier::{Terms, Tier};
use crate::engine::Cpu;
use crate::progress::Progress;
use crate::rules::Points;
use rayon::prelude::*;

/// Formations that are updated side by side. The next batch already sees their changes, which saves many rounds.
const BATCH: usize = 128;

pub struct Filler<'a> {
    pub terms: Terms<'a>,
    pub classes: &'a Classes,
    pub cpu: Cpu,
    pub progress: &'a dyn Progress,
}

impl Filler<'_> {
    /// `next` is the table after a quiet move, and `captured` that after a capture, unless that loses. Without `next`,
    /// every quiet move counts as safe.
    pub fn one_pass(&self, tier: Tier, next: Option<&[u64]>, captured: Option<&[u64]>) -> Vec<u64> {
        let (step, formations) = (Step::new(self.terms, self.classes, tier), self.classes.of_size(tier.pieces));
        let mut table = vec![0; formations.len() * step.words()];
        let bitmap = |formation: Points| {
            self.cpu.run(
                #[inline(always)]
                |cpu| {
                    let mut quiet = vec![!0; step.words()];
                    match next {
                        Some(next) if tier.prover_moves => return step.with_a_safe_move(cpu, formation, next),
                        Some(next) => step.view(next, formation, self.terms.game.board ^ formation, &mut quiet),
                        None => {}
                    }
                    let capturing = match captured {
                        Some(captured) => step.with_safe_captures(formation, captured),
                        None if formation == 0 => quiet.clone(),
                        None => vec![0; step.words()],
                    };
                    step.with_only_safe_moves(cpu, formation, &quiet, &capturing)
                },
            )
        };
        table.par_chunks_mut(step.words()).zip(formations).for_each(|(words, &formation)| {
            if !self.progress.has_stopped() {
                words.copy_from_slice(&bitmap(formation));
                self.progress.advance(1);
            }
        });
        table
    }

    /// For the opponent to move with both hands empty: strikes out positions until from each that is left, every quiet
    /// move has an answer that leads to another. Only these classes change. What is left does not depend on the order.
    pub fn settle(&self, tier: Tier, table: &mut [u64], classes: &[usize]) {
        let (step, formations) = (Step::new(self.terms, self.classes, tier), self.classes.of_size(tier.pieces));
        let (words, anything) = (step.words(), vec![!0; step.words()]);
        // When each formation was last updated and last changed, counted in batches.
        let (mut updated, mut changed, mut now) = (vec![0u64; formations.len()], vec![0; formations.len()], 0);
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for batch in classes.chunks(BATCH).take_while(|_| !self.progress.has_stopped()) {
                self.progress.advance(0);
                now += 1;
                let is_stale = |&class: &usize| {
                    let mut neighbours = step.moves(formations[class]).map(|(moved, _)| self.classes.find(moved).0);
                    updated[class] == 0 || neighbours.any(|other| changed[other] >= updated[class])
                };
                let stale: Vec<usize> = batch.iter().copied().filter(is_stale).collect();
                let update = |&class: &usize| {
                    self.cpu.run(
                        #[inline(always)]
                        |cpu| {
                            let answered = step.with_a_safe_move(cpu, formations[class], table);
                            let mut safe = step.with_only_safe_moves(cpu, formations[class], &answered, &anything);
                            merge(&mut safe, &table[class * words..], |safe, before| safe & before);
                            safe
                        },
                    )
                };
                for (&class, safe) in stale.iter().zip(stale.par_iter().map(update).collect::<Vec<_>>()) {
                    let before = &mut table[class * words..][..words];
                    updated[class] = now;
                    if *before != safe {
                        before.copy_from_slice(&safe);
                        (changed[class], has_changed) = (now, true);
                    }
                }
            }
        }
    }
}
