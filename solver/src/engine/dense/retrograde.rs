//! Solves tiers in which play can loop. Round `k` decides the positions that take `k` plies, by taking back
//! moves from those that took one less. What is never decided is a draw.
//!
//! A decided position is posted to the block of the positions that lead to it. There all un-moves stay within
//! the block: one thread owns it, it fits the cache, and no symmetry is applied.

use super::bits::{full_row, row_words};
use super::cpu::{Cpu, zeroed};
use super::evaluate::{Evaluated, TASK_ENTRIES};
use super::frontier::Frontier;
use super::moves::{Moves, Slides};
use super::round::{Block, Rows, Shared};
use super::score::Score;
use crate::error::Result;
use crate::progress::Progress;
use rayon::prelude::*;

/// How much longer this takes than the first pass, roughly, for the progress bar.
pub const RELATIVE_WORK: u64 = 2;

/// Makes the scores final, for a tier that is its own partner or for two. Returns whether every win is short enough to store.
pub fn solve(moves: &Moves<'_>, cpu: Cpu, loop_tiers: &mut [Evaluated], progress: &dyn Progress) -> Result<bool> {
    let mut undecided: usize = loop_tiers.iter().map(|evaluated| evaluated.scores.len()).sum();
    let room = |Evaluated { layout, .. }: &Evaluated| {
        let words = layout.blocks() * row_words(layout.width());
        (zeroed::<u64>(Block::ROWS * words), zeroed::<u16>(words))
    };
    let mut rooms: Vec<_> = loop_tiers.iter().map(room).collect();
    let (mut shared, mut blocks) = (Vec::new(), Vec::new());
    for (Evaluated { tier, layout, scores }, (rows, dues)) in loop_tiers.iter_mut().zip(&mut rooms) {
        let (width, words) = (layout.width(), row_words(layout.width()));
        shared.push(Shared {
            layout,
            slides: Slides::new(cpu, moves, *tier, layout),
            blocked: moves.blocked(*tier),
            all: full_row(width),
            frontiers: [Frontier::new(layout), Frontier::new(layout)],
        });
        let parts = scores.chunks_mut(width).zip(rows.chunks_mut(Block::ROWS * words).zip(dues.chunks_mut(words)));
        let block = |(number, (scores, (rows, dues)))| Block::new(number, scores, rows, dues);
        blocks.push(parts.enumerate().map(block).collect::<Vec<_>>());
    }
    for round in 0..Score::NEVER {
        let mut decided = 0;
        for ((own, partner), blocks) in shared.iter().zip(shared.iter().rev()).zip(&mut blocks) {
            let tasks = blocks.par_chunks_mut(TASK_ENTRIES.div_ceil(own.layout.width()));
            let run = |rows: &mut Rows, task: &mut [Block<'_>]| {
                let count: usize = task.iter_mut().map(|block| block.play(cpu, own, partner, round, rows)).sum();
                if count > 0 {
                    progress.advance(count as u64 * RELATIVE_WORK);
                }
                // Most tasks of a late round have nothing to do, and take less time than a look at the clock.
                if count > 0 || round == 0 { progress.go_on().map(|()| count) } else { Ok(0) }
            };
            decided += tasks.map_init(|| Rows::new(own.all.len()), run).sum::<Result<usize>>()?;
        }
        undecided -= decided;
        if decided == 0 && blocks.iter().flatten().all(|block| block.due == Score::NEVER) {
            blocks.par_iter_mut().for_each(|blocks| blocks.par_iter_mut().for_each(Block::draw_the_rest));
            progress.advance(undecided as u64 * RELATIVE_WORK);
            return Ok(true);
        }
    }
    Ok(false)
}
