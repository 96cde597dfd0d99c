//! Guesses from the lines alone: how hard a position is to win, and which moves promise most.
//!
//! Guesses are binary logarithms, so one more is twice as hard or twice as likely.

use super::path::{DEAD, Path};
use crate::Point;
use crate::bits::Bits;
use crate::game::{Game, OPPONENT, PROVER};

/// Lines through a point that share another point go in one bundle, as do those of one direction on a grid.
const BUNDLES: usize = 4;

/// Within 0.09 of the true value, and the same on every machine.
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
    /// For each role and line, the places in `sums` of its points.
    places: [Vec<Box<[u16]>>; 2],
    /// For each role, point and bundle, the weight of the live lines.
    sums: [Vec<f32>; 2],
    weights: [[f32; 256]; 2],
}

impl Guesser {
    pub fn new<const W: usize>(game: &Game<W>) -> Guesser {
        let places = game.lines.each_ref().map(|lines| {
            let mut bundles = vec![Vec::<Bits<W>>::new(); game.points];
            let mut place = |mut line: Bits<W>, point: Point| {
                line.remove(point);
                let bundles = &mut bundles[point];
                let number = bundles.iter().position(|bundle| bundle.meets(line)).unwrap_or_else(|| {
                    bundles.push(line);
                    bundles.len() - 1
                });
                bundles[number] |= line;
                (point * BUNDLES + number % BUNDLES) as u16
            };
            lines.iter().map(|&line| line.points().map(|point| place(line, point)).collect()).collect()
        });
        let weights = [0, 1].map(|role| {
            let mut weights = [0.0_f32; 256];
            weights[1] = [1.3, 2.0][role];
            weights[2] = [1.3, 2.0][role];
            weights[3] = 1.0;
            weights[4] = 0.25;
            (5..DEAD as usize).for_each(|count| weights[count] = (weights[count - 1] * 0.4).max(1e-9));
            weights
        });
        Guesser { places, sums: [(); 2].map(|()| vec![0.0; game.points * BUNDLES]), weights }
    }

    /// Weighs the lines of the position, for the questions below. Gives the points that any of them reach.
    fn weigh<const W: usize>(&mut self, path: &mut Path<W>) -> [Bits<W>; 2] {
        path.ticks += 16;
        [PROVER, OPPONENT].map(|role| {
            let (sums, least) = (&mut self.sums[role], path.least_lacking(role));
            sums.fill(0.0);
            // On a wide board the lines that lack much are many, and alike everywhere.
            let most = if W == 1 { least.saturating_add(3) } else { least.max(4) };
            let mut reached = Bits::EMPTY;
            for count in least..=most.min(DEAD - 1) {
                let weight = self.weights[role][usize::from(count)];
                for line in path.lacking(role, count) {
                    reached |= path.game.lines[role][line];
                    self.places[role][line].iter().for_each(|&place| sums[usize::from(place)] += weight);
                }
            }
            reached - path.pieces[role]
        })
    }

    /// What a point is worth to a role. Lines that cross there are worth more than their sum.
    #[inline]
    fn worth(&self, role: usize, point: Point) -> f32 {
        let bundles = &self.sums[role][point * BUNDLES..][..BUNDLES];
        let (sum, squares) = bundles.iter().fold((0.0, 0.0), |(sum, squares), one| (sum + one, squares + one * one));
        sum + 0.5 * (sum * sum - squares)
    }

    /// With the prover to move.
    pub fn difficulty<const W: usize>(&mut self, path: &mut Path<W>) -> f32 {
        let reached = self.weigh(path);
        let [own, other] = [PROVER, OPPONENT].map(|role| {
            reached[role].points().map(|point| self.worth(role, point)).map(|worth| worth * worth).sum::<f32>()
        });
        0.7 * log2(10.0 + other) - 2.0 * log2(0.01 + own) + 0.5 * path.pieces[PROVER].len() as f32
    }

    /// The prover's moves with their promise, the best first and at 0.
    pub fn moves<const W: usize>(&mut self, path: &mut Path<W>, among: Bits<W>, most: usize) -> Vec<(Point, f32)> {
        self.weigh(path);
        let middle = (path.game.points / 2) as f32;
        let worth = |point: Point| {
            let tie = 1e-6 * (1.0 - (point as f32 - middle).abs() / 1024.0);
            self.worth(PROVER, point)
                + 0.4 * self.worth(OPPONENT, point)
                + 0.0001 * path.game.through[PROVER][point].len() as f32
                + tie
        };
        let mut moves: Vec<_> = among.points().map(|point| (point, worth(point))).collect();
        let order = |left: &(Point, f32), right: &(Point, f32)| right.1.total_cmp(&left.1).then(left.0.cmp(&right.0));
        if most < moves.len() {
            moves.select_nth_unstable_by(most, order);
            moves.truncate(most);
        }
        moves.sort_unstable_by(order);
        let best = moves.first().map_or(0.0, |best| log2(best.1));
        moves.iter_mut().for_each(|(_, worth)| *worth = 3.0 * (log2(*worth) - best));
        moves
    }
}
