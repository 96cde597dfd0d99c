//! Guesses from the lines alone: how hard a position is to win, and which moves promise most.
//!
//! Guesses are binary logarithms, so one more is twice as hard or twice as likely. They use only arithmetic that is the
//! same on every machine.

pub mod levels;
pub mod network;
pub mod patterns;
mod potential;

use super::path::Path;
use crate::Point;
use crate::bits::Bits;
use crate::game::{Game, PROVER};
use network::{Network, Pass};
use patterns::Patterns;

/// Within 0.09 of the true value.
#[inline]
pub fn log2(value: f32) -> f32 {
    value.to_bits() as f32 / (1 << 23) as f32 - 127.0
}

/// Undoes `log2`.
#[inline]
pub fn exp2(value: f32) -> f32 {
    f32::from_bits(((value.clamp(-100.0, 100.0) + 127.0) * (1 << 23) as f32) as u32)
}

pub struct Guesser {
    /// None where the lines overlap in too many ways for patterns. Their potential serves then.
    pub patterns: Option<Patterns>,
    pub network: Network,
    pass: Pass,
    /// For each point, from 0 to 1: how well the prover's lines join it to the rest of the board.
    centrality: Vec<f32>,
    /// For each point, the promise of a move there.
    promises: Vec<f32>,
}

impl Guesser {
    pub fn new<const W: usize>(game: &Game<W>, network: Network) -> Guesser {
        let mut centrality = vec![1.0; game.points];
        for _ in 0..4 {
            let weigh = |line: &Bits<W>| line.points().map(|point| centrality[point]).sum();
            let weights: Vec<f32> = game.lines[PROVER].iter().map(weigh).collect();
            let sum = |lines: &Vec<u32>| lines.iter().map(|&line| weights[line as usize]).sum();
            centrality = game.through[PROVER].iter().map(sum).collect();
            let most = centrality.iter().copied().fold(1.0, f32::max);
            centrality.iter_mut().for_each(|value| *value /= most);
        }
        let (patterns, promises) = (Patterns::new(game), vec![0.0; game.points]);
        Guesser { patterns, network, pass: Pass::default(), centrality, promises }
    }

    /// About the cost of the last guess.
    fn ticks(&self) -> u64 {
        self.patterns.as_ref().map_or(40, |patterns| 4 + patterns.points.len() as u64 / 3)
    }

    /// For the role to move.
    pub fn difficulty<const W: usize>(&mut self, path: &mut Path<W>, mover: usize) -> f32 {
        let difficulty = match &mut self.patterns {
            Some(patterns) => self.network.difficulty(patterns.read(path, mover), &mut self.pass),
            None => potential::weigh(path, mover, &mut self.promises),
        };
        path.ticks += self.ticks();
        difficulty
    }

    /// Where the opponent's own lines are strongest. It follows `moves` in the same position.
    pub fn counter_attack(&self) -> Option<Point> {
        let points = self.patterns.as_ref()?.points.iter().filter(|&&(_, [_, other])| other > 0);
        let worths = points.map(|&(point, [_, other])| {
            (Point::from(point), f32::from(other) + 0.01 * self.promises[Point::from(point)])
        });
        worths.max_by(|left, right| left.1.total_cmp(&right.1)).map(|(point, _)| point)
    }

    /// The mover's best moves with their promise, the first at 0. It follows `difficulty` in the same position.
    pub fn moves<const W: usize>(&mut self, path: &mut Path<W>, among: Bits<W>, most: usize) -> Vec<(Point, f32)> {
        path.ticks += self.ticks();
        if let Some(patterns) = &self.patterns {
            self.network.promises(path, patterns, &mut self.pass, &mut self.promises);
        }
        let promise = |point: Point| self.promises[point] + self.centrality[point];
        // Whole numbers sort faster: the highest promise first, and of equals the lowest point.
        let mut keys = Vec::with_capacity(path.game.points);
        among.points().for_each(|point| keys.push((-rank(promise(point)) << 16) + point as i64));
        if most < keys.len() {
            keys.select_nth_unstable(most);
            keys.truncate(most);
        }
        keys.sort_unstable();
        let points = || keys.iter().map(|&key| Point::from(key as u16));
        let best = points().next().map_or(0.0, promise);
        points().map(|point| (point, promise(point) - best)).collect()
    }
}

/// A number that rises with the value.
fn rank(value: f32) -> i64 {
    let size = i64::from(value.abs().to_bits());
    if value < 0.0 { -size } else { size }
}
