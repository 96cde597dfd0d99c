//! The best capture after a line, for every pair of sets.
//!
//! All captures from one position lie in one block of the next tier. Going through that tier in its own order reads
//! them from the cache, and leaves one look-up far away where there were as many as the enemy has pieces.

use super::exits::mark_lines;
use super::{Moves, Target};
use crate::engine::dense::cpu::{Cpu, zeroed};
use crate::engine::dense::evaluate::TASK_ENTRIES;
use crate::engine::dense::layout::Layout;
use crate::engine::dense::score::Score;
use crate::engine::dense::scores::Scores;
use crate::engine::dense::table::Table;
use crate::engine::dense::tier::Tier;
use crate::progress::Progress;
use crate::rules::{Points, points_of};
use rayon::prelude::*;

/// The layout's first set is the mover's, after its move. Blocks without a line are left out, and all
/// once the work is stopped.
pub fn best_captures(
    cpu: Cpu,
    moves: &Moves<'_>,
    tier: Tier,
    layout: Layout,
    target: Target<'_>,
    progress: &dyn Progress,
) -> Table {
    let (width, columns) = (layout.width(), layout.columns.iter().collect::<Vec<Points>>());
    let mut scores = zeroed::<i16>(layout.entries());
    let blocks = scores.par_chunks_mut(width).with_min_len(TASK_ENTRIES.div_ceil(width)).enumerate();
    blocks.for_each_init(<(Vec<Points>, Vec<Score>)>::default, |(lined, later), (block, scores)| {
        let (mine, free) = layout.block(block);
        if moves.mover(tier).lines.iter().all(|line| line & !mine != 0) || progress.has_stopped() {
            return;
        }
        cpu.run(
            #[inline(always)]
            |cpu| {
                mark_lines(cpu, &moves.opponent(tier).lines, free, &columns, lined);
                let positions = scores.iter_mut().zip(columns.iter().zip(&*lined));
                let prey = |theirs: Points, lined: Points| if theirs == lined { theirs } else { theirs ^ lined };
                let Target::Table(table, false) = target else {
                    // The mover moves again, so the next tier is laid out the other way round.
                    for (score, (&theirs, &lined)) in positions {
                        let left = points_of(prey(theirs, lined)).map(|taken| cpu.spread(theirs ^ 1 << taken, free));
                        *score = left.map(|left| target.score(cpu, mine, left).0).fold(Score::NONE.0, i16::max);
                    }
                    return;
                };
                let (ranks, start) = (&*table.layout.columns, block * table.layout.width());
                later.clear();
                later
                    .extend((start..start + ranks.count()).map(|index| table.scores.get(index).one_ply_earlier(false)));
                for (score, (&theirs, &lined)) in positions {
                    let (prey, mut left, mut best) = (prey(theirs, lined), theirs, Score::NONE);
                    // Over all pieces and not only the prey, so that the processor knows when the loop ends.
                    for _ in 0..tier.opponent {
                        let taken = left & left.wrapping_neg();
                        let found = later[ranks.rank(theirs ^ taken)];
                        best = best.max(std::hint::select_unpredictable(taken & prey != 0, found, Score::NONE));
                        left ^= taken;
                    }
                    *score = best.0;
                }
            },
        );
    });
    Table { layout, scores: Scores::Wide(scores) }
}
