//! One side's lines, with counts that follow the pieces as they are placed and taken back.

use alloc::{vec, vec::Vec};
use sanzi_kernel::Point;

/// What a piece of the other side adds to a line's count.
const BLOCKED: u16 = 256;
/// What a line of each level adds to a profile.
const WEIGHTS: [u64; 9] = [1, 1 << 8, 1 << 16, 1 << 24, 1 << 32, 1 << 40, 1 << 48, 1 << 56, 0];

/// The points that an open line is short, up to 7, or 8 for a blocked line.
#[inline]
fn level(missing: u16) -> usize {
    if missing < BLOCKED { missing.min(7).into() } else { 8 }
}

pub struct Lines {
    pub points: Vec<Vec<Point>>,
    /// For each point, the indices of the lines through it.
    pub through: Vec<Vec<usize>>,
    /// For each line, its points without a piece of this side, plus [`BLOCKED`] for each piece of the other.
    missing: Vec<u16>,
    /// For each point, the sum of 256^min(k, 7) over the open lines through it that are k points short.
    pub profiles: Vec<u64>,
    /// How many lines are of each level.
    pub open: [u32; 9],
    /// The open lines that are one short.
    one_short: Vec<usize>,
}

impl Lines {
    /// On an empty board.
    pub fn new(points: Vec<Vec<Point>>, board_size: usize) -> Lines {
        let (mut through, mut profiles, mut open) = (vec![Vec::new(); board_size], vec![0u64; board_size], [0; 9]);
        let missing: Vec<u16> = points.iter().map(|line| line.len() as u16).collect();
        for (line, &missing) in missing.iter().enumerate() {
            open[level(missing)] += 1;
            for &point in &points[line] {
                through[point].push(line);
                profiles[point] = profiles[point].wrapping_add(WEIGHTS[level(missing)]);
            }
        }
        let one_short = (0..missing.len()).filter(|&line| missing[line] == 1).collect();
        Lines { points, through, missing, profiles, open, one_short }
    }

    /// How many points a line is short, unless the other side has a piece in it.
    #[inline]
    pub fn shortfall(&self, line: usize) -> Option<u8> {
        self.missing[line].try_into().ok()
    }

    pub fn is_open(&self, line: usize) -> bool {
        self.missing[line] < BLOCKED
    }

    /// Places a piece, or with a `sign` of -1 takes it back.
    #[inline]
    pub fn change(&mut self, point: Point, is_own: bool, sign: i16) {
        let Lines { points, through, missing, profiles, open, one_short } = self;
        for &line in &through[point] {
            let old = missing[line];
            let new = old.wrapping_add_signed(sign * if is_own { -1 } else { BLOCKED as i16 });
            missing[line] = new;
            if old.min(new) >= BLOCKED {
                continue;
            }
            open[level(old)] -= 1;
            open[level(new)] += 1;
            let difference = WEIGHTS[level(new)].wrapping_sub(WEIGHTS[level(old)]);
            points[line].iter().for_each(|&point| profiles[point] = profiles[point].wrapping_add(difference));
            if old == 1 {
                one_short.retain(|&other| other != line);
            } else if new == 1 {
                one_short.push(line);
            }
        }
    }

    /// Whether each open line has as many empty points as its margin.
    pub fn meet(&self, margins: &[u8]) -> bool {
        self.missing.iter().zip(margins).fold(true, |all, (&missing, &margin)| all & (missing >= margin.into()))
    }

    /// Visits the open lines that have just as many empty points as their margins.
    pub fn each_at(&self, margins: &[u8], mut visit: impl FnMut(&[Point])) {
        // Such lines are few, and a block of lines is compared at once.
        for (block, (missing, margins)) in self.missing.chunks(64).zip(margins.chunks(64)).enumerate() {
            let are_equal = || missing.iter().zip(margins).map(|(&missing, &margin)| missing == margin.into());
            if are_equal().fold(false, |any, one| any | one) {
                are_equal()
                    .zip(&self.points[64 * block..])
                    .filter(|(is_equal, _)| *is_equal)
                    .for_each(|(_, line)| visit(line));
            }
        }
    }

    /// The open lines through a point that are one short.
    pub fn nearly_full(&self, point: Point) -> impl Iterator<Item = usize> {
        self.through[point].iter().copied().filter(|&line| self.missing[line] == 1)
    }

    /// The points of all open lines that are one short, and so their empty points among them.
    pub fn in_nearly_full(&self) -> impl Iterator<Item = Point> {
        self.one_short.iter().flat_map(|&line| self.points[line].iter().copied())
    }

    /// The sum of 2^(7 - min(k, 7)) over the open lines that are k points short.
    pub fn potential(&self) -> u32 {
        (0..8).map(|level| self.open[level] << (7 - level)).sum()
    }
}
