//! Looks for a pairing of a large board by local search, in which a threat weighs more the longer it has no pair.
//!
//! Tight pairings, such as that of Hales and Jewett for nine in a row, repeat along every line. So the search first
//! treats the two ends of each line as one point, and lays each pair wherever it repeats. Then it lays pairs singly.

use crate::bits::Bits;
use crate::game::{Game, OPPONENT, Pieces};
use crate::{Point, noise};

/// For each open threat, up to [`MOST_THREATS`].
const REPEATING_STEPS: u64 = 64;
const SINGLE_STEPS: u64 = 16;
const MOST_THREATS: usize = 1024;

pub struct LocalSearch<const W: usize> {
    pub pieces: Pieces<W>,
    /// The empty points of each open threat.
    threats: Vec<Bits<W>>,
    /// For each point, the threats through it.
    through: Vec<Vec<usize>>,
    /// For each empty point, those where it repeats.
    repeats: Vec<Bits<W>>,
    weights: Vec<i64>,
    /// For each threat, the number of pairs within it.
    served: Vec<u32>,
    unserved: Vec<usize>,
    mates: Vec<Option<Point>>,
    /// For each point, the step that last paired it.
    paired_at: Vec<u64>,
    steps: u64,
}

impl<const W: usize> LocalSearch<W> {
    /// Each open threat must have two empty points.
    pub fn new(game: &Game<W>, pieces: &Pieces<W>) -> Self {
        let threats: Vec<_> = game.open_threats(pieces).collect();
        let (count, points) = (threats.len(), game.points);
        let through = |point| (0..count).filter(|&threat| threats[threat].contains(point)).collect();
        let mut repeats: Vec<_> = (0..points).map(Bits::single).collect();
        for line in &game.lines[OPPONENT] {
            let ends = line.first().into_iter().chain(line.points().last());
            let joined = ends.fold(Bits::EMPTY, |joined, end| joined | repeats[end]);
            joined.points().for_each(|point| repeats[point] = joined);
        }
        LocalSearch {
            pieces: *pieces,
            through: (0..points).map(through).collect(),
            repeats: repeats.into_iter().map(|repeats| repeats & game.empty(pieces)).collect(),
            weights: vec![1; count],
            served: vec![0; count],
            unserved: (0..count).collect(),
            mates: vec![None; points],
            paired_at: vec![0; points],
            steps: 0,
            threats,
        }
    }

    pub fn is_over(&self) -> bool {
        self.unserved.is_empty()
            || self.steps >= (REPEATING_STEPS + SINGLE_STEPS) * self.threats.len().min(MOST_THREATS) as u64
    }

    pub fn pairs(&self) -> Option<Box<[[u16; 2]]>> {
        let pairs = self.mates.iter().enumerate().filter_map(|(point, &mate)| Some([point as u16, mate? as u16]));
        self.unserved.is_empty().then(|| pairs.filter(|[first, second]| first < second).collect())
    }

    /// Gives a threat without a pair its best one, and breaks up the pairs that stand in the way.
    pub fn step(&mut self) {
        self.steps += 1;
        if self.steps == REPEATING_STEPS * self.threats.len().min(MOST_THREATS) as u64 {
            self.repeats = (0..self.mates.len()).map(Bits::single).collect();
        }
        let choice = (noise(self.steps) % self.unserved.len() as u64) as usize;
        let (first, second) = self.best_pair(self.threats[self.unserved[choice]]);
        for point in (self.repeats[first] | self.repeats[second]).points() {
            self.paired_at[point] = self.steps;
            self.mates[point].into_iter().for_each(|mate| self.set(point, mate, false));
        }
        for (point, mate) in self.copies(first, second).collect::<Vec<_>>() {
            if self.mates[point].or(self.mates[mate]).is_none() {
                self.set(point, mate, true);
            }
        }
        self.unserved.retain(|&threat| self.served[threat] == 0);
        self.unserved.iter().for_each(|&threat| self.weights[threat] += 1);
    }

    /// A pair, with the lower point first, wherever it repeats.
    fn copies(&self, first: Point, second: Point) -> impl Iterator<Item = (Point, Point)> {
        let pairs = self.repeats[first].points().map(move |point| (point, point + second - first));
        pairs.filter(move |&(_, mate)| mate < self.mates.len() && self.repeats[second].contains(mate))
    }

    /// The pair of these points that gains most weight, the lower point first. Of equals, the longest left alone.
    fn best_pair(&self, points: Bits<W>) -> (Point, Point) {
        let loss = |point: Point| self.mates[point].map_or(0, |mate| self.weight(point, mate, 1));
        let points: Vec<(Point, i64)> =
            points.points().map(|point| (point, self.repeats[point].points().map(loss).sum())).collect();
        let pairs = points.iter().enumerate().flat_map(|(index, &(second, second_loss))| {
            points[..index].iter().map(move |&(first, first_loss)| {
                let gain: i64 = self.copies(first, second).map(|(point, mate)| self.weight(point, mate, 0)).sum();
                ((first_loss + second_loss - gain, self.paired_at[first] + self.paired_at[second]), (first, second))
            })
        });
        pairs.min().expect("a threat has two empty points").1
    }

    /// Of the threats that hold both points, and so many pairs.
    fn weight(&self, first: Point, second: Point, pairs: u32) -> i64 {
        let counts = |&&threat: &&usize| self.served[threat] == pairs && self.threats[threat].contains(second);
        self.through[first].iter().filter(counts).map(|&threat| self.weights[threat]).sum()
    }

    fn set(&mut self, first: Point, second: Point, is_pair: bool) {
        (self.mates[first], self.mates[second]) = (is_pair.then_some(second), is_pair.then_some(first));
        for &threat in self.through[first].iter().filter(|&&threat| self.threats[threat].contains(second)) {
            self.served[threat] = if is_pair { self.served[threat] + 1 } else { self.served[threat] - 1 };
            if self.served[threat] == 0 {
                self.unserved.push(threat);
            }
        }
    }
}
