//! The first pass over a tier: endings, and the best of the moves that lead to tiers already solved.

use super::Tables;
use super::cpu::zeroed;
use super::layout::{Layout, Layouts};
use super::moves::{Exit, Exits, Scratch, Target};
use super::tier::Tier;
use crate::error::Result;
use crate::progress::Progress;
use rayon::prelude::*;

/// Entries for one task of a thread: enough to outweigh handing it over.
pub const TASK_ENTRIES: usize = 4096;

/// A tier after the first pass.
pub struct Evaluated {
    pub tier: Tier,
    /// Its first set is the opponent's, so that all moves from a position stay in one block until the turn changes.
    pub layout: Layout,
    /// The ending, or the best move that leaves the tier and its partner, or `NONE` if there is neither.
    pub scores: Vec<i16>,
}

pub fn evaluate(
    tables: &Tables<'_>,
    tier: Tier,
    layouts: &mut Layouts,
    loops: bool,
    progress: &dyn Progress,
) -> Result<Evaluated> {
    let (tiers, layout) = (&tables.tiers, layouts.get(tier.opponent.into(), tier.mover.into()));
    let target = |exit: Exit| {
        let (next, moves_again) = tiers.after(tier, exit);
        match tiers.moves.settled(next) {
            Some(score) => (exit, Target::Settled(score.one_ply_earlier(moves_again))),
            None => (exit, Target::Table(&tables.solved[&next], moves_again)),
        }
    };
    let targets = tiers.moves.exits(tier).filter(|&exit| !loops || exit != Exit::STAY).map(target).collect();
    let exits = Exits::new(tables.cpu, &tiers.moves, tier, targets, layouts, progress);
    progress.go_on()?;

    let (width, blocks_a_task) = (layout.width(), TASK_ENTRIES.div_ceil(layout.width()));
    let mut scores = zeroed(layout.entries());
    let tasks = scores.par_chunks_mut(blocks_a_task * width).enumerate();
    tasks.try_for_each_init(Scratch::default, |scratch, (task, scores)| {
        for (block, scores) in (task * blocks_a_task..).zip(scores.chunks_mut(width)) {
            tables.cpu.run(
                #[inline(always)]
                |cpu| exits.score(cpu, layout.block(block).0, loops, scores, scratch),
            );
        }
        progress.advance(scores.len() as u64);
        progress.go_on()
    })?;
    Ok(Evaluated { tier, layout, scores })
}
