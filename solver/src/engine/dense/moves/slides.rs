//! The moves that stay in a loop of tiers, on rows of bits: one position at a time if there are few, else by the cube.

use super::cube::{Cube, Room};
use super::{BlockMoves, Moves};
use crate::engine::dense::bits::{count, has, list};
use crate::engine::dense::cpu::Cpu;
use crate::engine::dense::layout::Layout;
use crate::engine::dense::subsets::Subsets;
use crate::engine::dense::tier::Tier;
use crate::rules::Points;

/// A cube with more words than this share of the columns is mostly gaps, and is never made.
const COLUMNS_A_WORD: u64 = 4;

/// What the threads share of a tier's slides.
pub struct Slides<'a> {
    moves: &'a Moves<'a>,
    tier: Tier,
    ranks: &'a Subsets,
    /// The mover's squeezed pieces in each column.
    pub columns: Vec<Points>,
    /// The cube, and from how many positions on it is the quicker way.
    cube: Option<(Cube, usize)>,
}

/// One thread's means to slide in one block.
#[derive(Default)]
pub struct Slider {
    block: BlockMoves,
    room: Room,
    row: Vec<u64>,
    listed: Vec<usize>,
    sets: Vec<Points>,
    capturers: Vec<Points>,
}

impl<'a> Slides<'a> {
    pub fn new(cpu: Cpu, moves: &'a Moves<'a>, tier: Tier, layout: &'a Layout) -> Slides<'a> {
        let free = moves.game.rules.points.len() - usize::from(tier.opponent);
        let words = Cube::words(free);
        // Without the processor's help, filling a cube takes several times as long as using it.
        let least = if cpu.squeezes_fast() { words / 4 } else { words * 2 } as usize;
        let is_dense = words <= layout.width() as u64 / COLUMNS_A_WORD;
        let cube = is_dense.then(|| (Cube::new(free, tier.mover.into()), least));
        Slides { moves, tier, ranks: &layout.columns, columns: layout.columns.iter().collect(), cube }
    }

    #[inline(always)]
    pub fn enter(&self, cpu: Cpu, theirs: Points, slider: &mut Slider) {
        slider.block.enter(cpu, self.moves, self.tier, theirs);
    }

    /// The cube, if it is quicker than `cost` single steps for each position of the row.
    #[inline(always)]
    fn cube_for(&self, row: &[u64], cost: usize) -> Option<&Cube> {
        let (cube, least) = self.cube.as_ref()?;
        (count(row) * cost >= *least).then_some(cube)
    }

    /// Sets `before` to the positions that have a slide into `after`.
    #[inline(always)]
    pub fn take_back(&self, cpu: Cpu, after: &[u64], before: &mut [u64], slider: &mut Slider) {
        if let Some(cube) = self.cube_for(after, 1) {
            return cube.take_back(cpu, &slider.block, after, before, &mut slider.room);
        }
        before.fill(0);
        let Slider { block, listed, sets, capturers, .. } = slider;
        list(after, listed);
        sets.clear();
        sets.extend(listed.iter().map(|&column| self.columns[column]));
        block.mark_capturers(sets, capturers);
        for (&mine, capturers) in sets.iter().zip(capturers) {
            block.unslide(
                mine,
                mine & !*capturers,
                #[inline(always)]
                |earlier| {
                    let column = self.ranks.rank(earlier);
                    before[column / 64] |= 1 << (column % 64);
                },
            );
        }
    }

    /// As `take_back`, or else all positions, if `keep_stuck` is quicker to sort those out.
    #[inline(always)]
    pub fn take_back_at_least(&self, cpu: Cpu, after: &[u64], before: &mut [u64], slider: &mut Slider) {
        match self.cube_for(after, 2) {
            Some(_) => before.fill(!0),
            None => self.take_back(cpu, after, before, slider),
        }
    }

    /// Keeps those of the positions that have no slide into `after`.
    #[inline(always)]
    pub fn keep_stuck(&self, cpu: Cpu, positions: &mut [u64], after: &[u64], slider: &mut Slider) {
        let Slider { block, room, row, listed, sets, .. } = slider;
        if let Some(cube) = self.cube_for(positions, 1) {
            row.resize(positions.len(), 0);
            cube.take_back(cpu, block, after, row, room);
            return positions.iter_mut().zip(row).for_each(|(word, movable)| *word &= !*movable);
        }
        list(positions, listed);
        sets.clear();
        sets.extend(listed.iter().map(|&column| self.columns[column]));
        for (&column, &mine) in listed.iter().zip(&*sets) {
            let can_move = block.any_slide(
                mine,
                #[inline(always)]
                |later| has(after, self.ranks.rank(later)),
            );
            positions[column / 64] ^= u64::from(can_move) << (column % 64);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::dense::bits::row_words;
    use crate::engine::dense::layout::Layouts;
    use crate::rules::{Game, Rules, Side};

    #[test]
    fn the_cube_takes_back_what_single_steps_do() {
        let mut rng = fastrand::Rng::with_seed(1);
        for rules in [
            "slide rows columns\nline 3 rows columns diagonals\non-line captures\nfly-at 2",
            "slide up right\nmove A*. .*A rows columns\nmove A..| ..A| diagonals",
            "slide rows diagonals\ncapture AB A. rows columns diagonals\ncapture .AAB .AA. rows columns",
        ] {
            let game =
                Game::new(&Rules::parse(&format!("{}{rules}\nblocked loses", "board ....\n".repeat(4))).unwrap());
            let (moves, mut layouts) = (Moves::new(&game), Layouts::new(&game.symmetries));
            for (opponent, mover) in
                (0..16).flat_map(|opponent| (0..=16 - opponent).map(move |mover| (opponent, mover)))
            {
                let cpu = Cpu::kinds()[rng.usize(..3)];
                let tier = Tier { mover, opponent, hands: [0, 0], turn: Side::X, ply: 0 };
                let (layout, mut slider) = (layouts.get(opponent.into(), mover.into()), Slider::default());
                let mut slides = Slides::new(cpu, &moves, tier, &layout);
                slides.enter(cpu, layout.block(rng.usize(..layout.blocks())).0, &mut slider);
                let mut after = vec![0; row_words(layout.width())];
                (0..layout.width()).filter(|_| rng.u8(..8) == 0).for_each(|at| after[at / 64] |= 1 << (at % 64));
                let [stepped, cubed] =
                    [None, Some((Cube::new(usize::from(16 - opponent), mover.into()), 0))].map(|cube| {
                        slides.cube = cube;
                        let mut before = vec![!0; after.len()];
                        slides.take_back(cpu, &after, &mut before, &mut slider);
                        let mut stuck = after.clone();
                        slides.keep_stuck(cpu, &mut stuck, &after, &mut slider);
                        (before, stuck)
                    });
                assert!(stepped == cubed, "{mover} against {opponent}: {rules}");
            }
        }
    }
}
