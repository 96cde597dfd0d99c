//! The pattern of a point: how near to completion a role's lines through it are, direction by direction.
//!
//! A position is mostly read after one that is much like it, so only the lines that have changed are looked at.

use super::levels::{GROWN, LEVEL_BY_TALLY, OF_FOUR, TALLY_BY_COUNT};
use crate::Point;
use crate::bits::Bits;
use crate::game::{Game, OPPONENT, PROVER};
use crate::win::path::{Path, matches};

const MOST_BUNDLES: usize = 8;
const MOST_LINES_A_BUNDLE: usize = 6;
/// Lines that lack this many points or more count for nothing.
const FAR: u8 = TALLY_BY_COUNT.len() as u8 - 1;

/// An empty point, and the numbers of the mover's pattern there and of the other role's.
pub type Marked = (u16, [u8; 2]);

pub struct Patterns {
    roles: [Bundles; 2],
    /// The points of the last position read that have a pattern.
    pub points: Vec<Marked>,
    /// The role to move there.
    pub mover: usize,
}

/// One role's lines in the last position read.
struct Bundles {
    /// For each line, the places in `tallies` of its points.
    places: Vec<Box<[u16]>>,
    /// Whether a point has more bundles than the four of a grid.
    has_many: bool,
    /// For each line, the points that it lacks, up to [`FAR`].
    counts: Vec<[u8; 64]>,
    /// For each point and bundle.
    tallies: Vec<u16>,
    /// For each point, with padding for whole words.
    patterns: Vec<u8>,
}

impl Patterns {
    /// None if a point has too many lines, or bundles.
    pub fn new<const W: usize>(game: &Game<W>) -> Option<Patterns> {
        let roles = [Bundles::new(&game.lines[PROVER])?, Bundles::new(&game.lines[OPPONENT])?];
        Some(Patterns { roles, points: Vec::new(), mover: PROVER })
    }

    pub fn read<const W: usize>(&mut self, path: &Path<W>, mover: usize) -> &[Marked] {
        let reached = self.roles[PROVER].read(path, PROVER) | self.roles[OPPONENT].read(path, OPPONENT);
        let (own, other) = (&self.roles[mover].patterns[..64 * W], &self.roles[1 - mover].patterns[..64 * W]);
        self.points.clear();
        for point in (reached & path.empty()).points() {
            self.points.push((point as u16, [own[point], other[point]]));
        }
        self.mover = mover;
        &self.points
    }

    /// Adds to each empty point the values of the others on the mover's lines through it that lack so many points. The
    /// mover's own points must have 0 in both lists.
    pub fn spread<const W: usize>(&self, path: &Path<W>, count: u8, values: &[f32], sums: &mut [f32]) {
        for line in path.lacking(self.mover, count) {
            let points = || self.roles[self.mover].places[line].iter().map(|&place| usize::from(place) / MOST_BUNDLES);
            let sum: f32 = points().map(|point| values[point]).sum();
            points().for_each(|point| sums[point] += 0.25 * (sum - values[point]));
        }
        path.pieces[self.mover].points().for_each(|point| sums[point] = 0.0);
    }
}

impl Bundles {
    fn new<const W: usize>(lines: &[Bits<W>]) -> Option<Bundles> {
        let mut bundles = vec![Vec::<(Bits<W>, usize)>::new(); 64 * W];
        let mut place = |line: Bits<W>, point: Point| {
            let (rest, bundles) = (line - Bits::single(point), &mut bundles[point]);
            let number = bundles.iter().position(|(points, _)| points.meets(rest)).unwrap_or(bundles.len());
            bundles.resize(bundles.len().max(number + 1), (Bits::EMPTY, 0));
            bundles[number] = (bundles[number].0 | rest, bundles[number].1 + 1);
            let fits = number < MOST_BUNDLES && bundles[number].1 <= MOST_LINES_A_BUNDLE;
            fits.then_some((point * MOST_BUNDLES + number) as u16)
        };
        let places = lines.iter().map(|&line| line.points().map(|point| place(line, point)).collect());
        Some(Bundles {
            places: places.collect::<Option<_>>()?,
            has_many: bundles.iter().any(|bundles| bundles.len() > 4),
            counts: vec![[FAR; 64]; lines.len().div_ceil(64)],
            tallies: vec![0; 64 * W * MOST_BUNDLES],
            patterns: vec![0; 64 * W],
        })
    }

    /// Gives the points that have a pattern.
    fn read<const W: usize>(&mut self, path: &Path<W>, role: usize) -> Bits<W> {
        let mut changed = Bits::EMPTY;
        let (lines, tallies) = (&path.game.lines[role][..], &mut self.tallies[..]);
        for (block, (old, new)) in self.counts.iter_mut().zip(path.counts(role).as_chunks::<64>().0).enumerate() {
            let (mut near, mut differences) = ([0; 64], [0; 64]);
            for lane in 0..64 {
                near[lane] = new[lane].min(FAR);
                differences[lane] = near[lane] ^ old[lane];
            }
            for lane in Bits([!matches(&differences, 0)]).points() {
                let step = TALLY_BY_COUNT[usize::from(near[lane])].wrapping_sub(TALLY_BY_COUNT[usize::from(old[lane])]);
                changed |= lines[64 * block + lane];
                for &place in &self.places[64 * block + lane] {
                    tallies[usize::from(place)] = tallies[usize::from(place)].wrapping_add(step);
                }
            }
            *old = near;
        }
        let (by_tally, grown, of_four) = (&*LEVEL_BY_TALLY, &*GROWN, &**OF_FOUR);
        let level = |&tally: &u16| usize::from(by_tally[usize::from(tally) % by_tally.len()] % 16);
        let (tallies, patterns) = (&tallies.as_chunks::<MOST_BUNDLES>().0[..64 * W], &mut self.patterns[..64 * W]);
        for point in changed.points() {
            let tallies = &tallies[point];
            let four = of_four[tallies[..4].iter().fold(0, |levels, tally| levels << 4 | level(tally))];
            let grow = |pattern: u8, tally| grown[usize::from(pattern)][level(tally)];
            patterns[point] = if self.has_many { tallies[4..].iter().fold(four, grow) } else { four };
        }
        let words = &self.patterns.as_chunks::<64>().0[..W];
        Bits(std::array::from_fn(|word| !matches(&words[word], 0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Dice, Line, Problem, Side};

    #[test]
    fn a_position_reads_the_same_after_any_other() {
        // Runs of four with six strides, so that a point has more bundles than on a grid.
        let runs =
            [1, 7, 9, 11, 13, 17].map(|stride| (0..100).map(move |first| [0, 1, 2, 3].map(|at| first + at * stride)));
        let lines = runs.into_iter().flatten().filter(|run| run[3] < 100);
        let lines =
            std::collections::BTreeSet::from_iter(lines.map(|run| Line { points: run.into(), beside: Vec::new() }));
        let root = Board { owners: vec![None; 100], turn: Side::X };
        let problem = Problem { lines: [lines.clone(), lines], root, prover: Side::X, symmetries: Vec::new() };
        let (mut path, mut dice) = (Path::new(Game::<2>::new(&problem)), Dice(0));
        let mut patterns = Patterns::new(&path.game).unwrap();
        for mover in [PROVER, OPPONENT].repeat(50) {
            let [own, other] = [(); 2].map(|()| (0..dice.below(20)).map(|_| dice.below(100)).collect::<Bits<2>>());
            path.push_pieces([own, other - own]);
            let mut fresh = Patterns::new(&path.game).unwrap();
            assert!(!fresh.read(&path, mover).is_empty());
            assert_eq!(patterns.read(&path, mover), fresh.points);
        }
    }
}
