//! The pattern of a point: how near to completion a role's lines through it are, direction by direction.
//!
//! Lines through a point that share another point are one *bundle*, as are those of one direction on a grid. A bundle's
//! *level* says how few points its best lines lack, and how many such lines it has. A pattern is the three best levels.

use crate::Point;
use crate::bits::Bits;
use crate::game::{Game, OPPONENT, PROVER};
use crate::win::path::Path;
use std::sync::LazyLock;

/// For the lines that lack one to four points, the level of a bundle with one such line, and the highest.
const LEVELS_BY_COUNT: [(u8, u8); 4] = [(9, 9), (7, 8), (4, 6), (1, 3)];
pub const LEVELS: usize = 10;
pub const PATTERNS: usize = LEVELS * (LEVELS + 1) * (LEVELS + 2) / 6;
const MOST_BUNDLES: usize = 8;
const MOST_LINES_A_BUNDLE: usize = 6;

/// The levels of each pattern, highest first.
pub fn levels() -> impl Iterator<Item = [usize; 3]> {
    (0..LEVELS).flat_map(|high| (0..=high).flat_map(move |middle| (0..=middle).map(move |low| [high, middle, low])))
}

fn number([high, middle, low]: [usize; 3]) -> u8 {
    (high * (high + 1) * (high + 2) / 6 + middle * (middle + 1) / 2 + low) as u8
}

/// For each pattern and level, the pattern with one more bundle, of that level.
static GROWN: LazyLock<[[u8; 16]; 256]> = LazyLock::new(|| {
    let mut grown = [[0; 16]; 256];
    for (grown, [high, middle, low]) in grown.iter_mut().zip(levels()) {
        for (level, grown) in grown.iter_mut().enumerate().take(LEVELS) {
            *grown = number([high.max(level), level.clamp(middle, high), level.clamp(low, middle)]);
        }
    }
    grown
});

/// The pattern of four bundles, by their levels in four bits each.
static OF_FOUR: LazyLock<Box<[u8; 1 << 16]>> = LazyLock::new(|| {
    let mut patterns = Box::new([0; 1 << 16]);
    (1..1 << 16).for_each(|levels| patterns[levels] = GROWN[usize::from(patterns[levels / 16])][levels % 16]);
    patterns
});

/// An empty point, and the numbers of the mover's pattern there and of the other role's.
pub type Marked = (u16, [u8; 2]);

pub struct Patterns {
    /// For each role and line, the places in `levels` of its points.
    places: [Vec<Box<[u16]>>; 2],
    bundles: usize,
    /// For each role, point and bundle.
    levels: [Vec<u8>; 2],
    /// The points of the last position read that have a pattern.
    pub points: Vec<Marked>,
    /// The role to move there.
    pub mover: usize,
}

impl Patterns {
    /// None if a point has too many lines, or bundles.
    pub fn new<const W: usize>(game: &Game<W>) -> Option<Patterns> {
        let (mut places, mut most) = ([Vec::new(), Vec::new()], 0);
        for (places, lines) in places.iter_mut().zip(&game.lines) {
            let mut bundles = vec![Vec::<(Bits<W>, usize)>::new(); game.points];
            let mut place = |line: Bits<W>, point: Point| {
                let (rest, bundles) = (line - Bits::single(point), &mut bundles[point]);
                let number = bundles.iter().position(|(points, _)| points.meets(rest)).unwrap_or(bundles.len());
                bundles.resize(bundles.len().max(number + 1), (Bits::EMPTY, 0));
                bundles[number] = (bundles[number].0 | rest, bundles[number].1 + 1);
                most = most.max(bundles.len());
                let fits = number < MOST_BUNDLES && bundles[number].1 <= MOST_LINES_A_BUNDLE;
                fits.then_some((point * MOST_BUNDLES + number) as u16)
            };
            *places = lines
                .iter()
                .map(|&line| line.points().map(|point| place(line, point)).collect())
                .collect::<Option<_>>()?;
        }
        let levels = [(); 2].map(|()| vec![0; game.points * MOST_BUNDLES]);
        Some(Patterns { places, bundles: most, levels, points: Vec::new(), mover: PROVER })
    }

    pub fn read<const W: usize>(&mut self, path: &Path<W>, mover: usize) -> &[Marked] {
        let mut reached = Bits::EMPTY;
        for role in [PROVER, OPPONENT] {
            let levels = &mut self.levels[role];
            levels.fill(0);
            for (count, (lowest, highest)) in (1..).zip(LEVELS_BY_COUNT) {
                let raised: [u8; 16] =
                    std::array::from_fn(|level| (level as u8 + 1).clamp(lowest, highest).max(level as u8));
                for line in path.lacking(role, count) {
                    reached |= path.game.lines[role][line];
                    for &place in &self.places[role][line] {
                        let level = &mut levels[usize::from(place)];
                        *level = raised[usize::from(*level % 16)];
                    }
                }
            }
        }
        let (grown, of_four) = (&*GROWN, &**OF_FOUR);
        let pattern = |levels: &[u8], point: Point| {
            let levels = &levels.as_chunks::<MOST_BUNDLES>().0[point];
            let four = u64::from_le_bytes(*levels) as u32;
            let grow = |pattern: u8, &level: &u8| grown[usize::from(pattern)][usize::from(level % 16)];
            levels[4..self.bundles.max(4)].iter().fold(of_four[usize::from((four | four >> 12) as u16)], grow)
        };
        self.points.clear();
        self.mover = mover;
        let (own, other) = (&self.levels[mover], &self.levels[1 - mover]);
        let marked = |point| (point as u16, [pattern(own, point), pattern(other, point)]);
        self.points.extend((reached & path.empty()).points().map(marked));
        &self.points
    }
}
