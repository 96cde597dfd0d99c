//! A solved tier.

use super::cpu::Cpu;
use super::layout::Layout;
use super::score::Score;
use super::scores::Scores;
use crate::rules::Points;
use rayon::prelude::*;

pub struct Table {
    pub layout: Layout,
    pub scores: Scores,
}

/// A table's positions by their result for the side to move, each counted once with all its images.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Counts {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// In plies, or 0 if there is none.
    pub longest_win: u16,
    pub longest_loss: u16,
}

impl Table {
    #[inline(always)]
    pub fn score(&self, cpu: Cpu, mover: Points, opponent: Points) -> Score {
        self.scores.get(self.layout.locate(cpu, opponent, mover))
    }

    /// Where the score of a pair of sets is, which the processor is told to fetch.
    #[inline(always)]
    pub fn fetch(&self, cpu: Cpu, first: Points, second: Points) -> usize {
        let index = self.layout.locate(cpu, first, second);
        self.scores.prefetch(index);
        index
    }

    pub fn counts(&self, cpu: Cpu) -> Counts {
        let (layout, columns) = (&self.layout, self.layout.columns.iter().collect::<Vec<Points>>());
        let of_block = |block: usize| {
            let (mut counts, (first, free)) = (Counts::default(), layout.block(block));
            let (class, is_symmetric) = (layout.class_of(first), layout.is_symmetric(block));
            for (column, &second) in columns.iter().enumerate() {
                let mut is_first = true;
                if is_symmetric {
                    layout.locate_all(cpu, class, cpu.spread(second, free), |_, image| is_first &= column <= image);
                }
                let score = self.scores.get(block * columns.len() + column);
                let (is_win, is_loss) = (score > Score::DRAW, score < Score::DRAW);
                counts = counts.and(Counts {
                    wins: (is_first & is_win).into(),
                    losses: (is_first & is_loss).into(),
                    draws: (is_first & !is_win & !is_loss).into(),
                    longest_win: score.plies() * u16::from(is_win),
                    longest_loss: score.plies() * u16::from(is_loss),
                });
            }
            counts
        };
        (0..layout.blocks()).into_par_iter().map(of_block).reduce(Counts::default, Counts::and)
    }
}

impl Counts {
    #[inline(always)]
    fn and(self, other: Counts) -> Counts {
        Counts {
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            draws: self.draws + other.draws,
            longest_win: self.longest_win.max(other.longest_win),
            longest_loss: self.longest_loss.max(other.longest_loss),
        }
    }
}
