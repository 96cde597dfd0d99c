//! One side's lines, with counts that follow the pieces as they are placed and taken back.

use alloc::{vec, vec::Vec};
use sanzi_kernel::Point;

pub struct Lines {
    pub points: Vec<Vec<Point>>,
    /// For each point, the indices of the lines through it.
    pub through: Vec<Vec<usize>>,
    /// For each line, its points without a piece of this side, plus 256 for each piece of the other.
    missing: Vec<u16>,
    /// For each point, the sum of 256^min(k, 7) over the open lines through it that are k points short.
    pub profiles: Vec<u64>,
    /// How many open lines are k points short, for k up to 7 and more.
    pub open: [u32; 8],
}

impl Lines {
    /// On an empty board.
    pub fn new(points: Vec<Vec<Point>>, board_size: usize) -> Lines {
        let (through, profiles) = (vec![Vec::new(); board_size], vec![0; board_size]);
        let mut lines = Lines { missing: vec![256; points.len()], points, through, profiles, open: [0; 8] };
        for line in 0..lines.points.len() {
            lines.points[line].iter().for_each(|&point| lines.through[point].push(line));
            lines.set(line, lines.points[line].len() as u16);
        }
        lines
    }

    /// How many points a line is short, unless the other side has a piece in it.
    #[inline]
    pub fn shortfall(&self, line: usize) -> Option<u8> {
        self.missing[line].try_into().ok()
    }

    /// Places a piece, or with a `sign` of -1 takes it back.
    #[inline]
    pub fn change(&mut self, point: Point, is_own: bool, sign: i16) {
        for index in 0..self.through[point].len() {
            let line = self.through[point][index];
            self.set(line, self.missing[line].wrapping_add_signed(sign * if is_own { -1 } else { 256 }));
        }
    }

    #[inline]
    fn set(&mut self, line: usize, missing: u16) {
        let mut difference = 0u64;
        for (count, sign) in [(self.missing[line], -1), (missing, 1)] {
            if count < 256 {
                let level = usize::from(count.min(7));
                self.open[level] = self.open[level].wrapping_add_signed(sign);
                difference = difference.wrapping_add_signed(i64::from(sign) << (8 * level));
            }
        }
        self.missing[line] = missing;
        if difference != 0 {
            self.points[line]
                .iter()
                .for_each(|&point| self.profiles[point] = self.profiles[point].wrapping_add(difference));
        }
    }

    /// The open lines through a point that are one short.
    pub fn nearly_full(&self, point: Point) -> impl Iterator<Item = usize> {
        self.through[point].iter().copied().filter(|&line| self.missing[line] == 1)
    }

    /// The points of all open lines that are one short, rising, and so their empty points among them.
    pub fn in_nearly_full(&self) -> Vec<Point> {
        let lines = (0..self.missing.len()).filter(|&line| self.missing[line] == 1).take(self.open[1] as usize);
        let mut points: Vec<Point> = lines.flat_map(|line| self.points[line].iter().copied()).collect();
        points.sort_unstable();
        points.dedup();
        points
    }

    /// The sum of 2^(7 - min(k, 7)) over the open lines that are k points short.
    pub fn potential(&self) -> u32 {
        (0..8).map(|level| self.open[level] << (7 - level)).sum()
    }
}
