//! Gradient descent on the network's weights, by Kingma and Ba's method Adam.

use super::samples::Sample;
use crate::game::{OPPONENT, PROVER};
use crate::win::guess::levels::{LEVELS, PATTERNS, levels};
use crate::win::guess::network::*;
use crate::win::guess::patterns::Patterns;
use crate::win::guess::{exp2, log2};
use crate::win::path::Path;

/// Patterns that have a level at the same rank share a row, so that a rare one learns from those like it.
const SHARED_ROWS: usize = 2 * 3 * LEVELS;
/// The weight of an error in the move, against one in the difficulty.
const MOVE_WEIGHT: f32 = 0.15;

pub struct Learner {
    pub network: Network,
    gradient: Vec<Row>,
    /// For each weight, the running means of the gradient and of its square.
    means: Vec<[(f32, f32); WIDTH]>,
    pass: Pass,
    /// For the difficulty and the move: the sum of the errors, and their number.
    pub errors: [(f32, f32); 2],
}

fn shared_rows() -> impl Iterator<Item = [usize; 3]> {
    (0..2).flat_map(|role| {
        levels().map(move |levels| [0, 1, 2].map(|rank| ROWS + (3 * role + rank) * LEVELS + levels[rank]))
    })
}

impl Learner {
    pub fn new(network: Network) -> Learner {
        let (gradient, means) = (vec![[0.0; WIDTH]; ROWS + SHARED_ROWS], vec![[(0.0, 1.0); WIDTH]; ROWS + SHARED_ROWS]);
        Learner { network, gradient, means, pass: Pass::default(), errors: [(0.0, 0.0); 2] }
    }

    /// Adds a sample's gradient. The path ends in its position.
    pub fn study<const W: usize>(&mut self, path: &Path<W>, patterns: &mut Patterns, sample: &Sample<W>) {
        patterns.read(path, PROVER);
        let (points, pass, gradient) = (&patterns.points, &mut self.pass, &mut self.gradient);
        let (weights, error) = (&self.network.0, ease(self.network.difficulty(points, pass)) - sample.ease);
        self.errors[0] = (self.errors[0].0 + error.abs(), self.errors[0].1 + 1.0);
        add(&mut gradient[EASE], error, &pass.hidden);
        let hidden: Row =
            std::array::from_fn(|unit| if pass.hidden[unit] > 0.0 { error * weights[EASE][unit] } else { 0.0 });
        add(&mut gradient[HIDDEN_BIAS], 1.0, &hidden);
        let pooled: Row = std::array::from_fn(|unit| {
            add(&mut gradient[HIDDEN + unit], pass.pooled[unit] - 1.0, &hidden);
            dot(&weights[HIDDEN + unit], &hidden) / (2.0 * pass.pooled[unit])
        });
        let mut features = vec![pooled; points.len()];

        if let Some(best) = sample.best.filter(|_| path.gaps(OPPONENT, 1).is_empty()) {
            let mut errors = vec![0.0; path.game.points];
            self.network.promises(path, patterns, pass, &mut errors);
            let highest = path.empty().points().map(|point| errors[point]).fold(f32::MIN, f32::max);
            path.empty().points().for_each(|point| errors[point] = exp2(errors[point] - highest));
            let sum: f32 = path.empty().points().map(|point| errors[point]).sum();
            self.errors[1] = (self.errors[1].0 + log2(sum / errors[best]), self.errors[1].1 + 1.0);
            errors[best] -= sum;
            errors.iter_mut().for_each(|error| *error *= MOVE_WEIGHT / sum);
            let mut blame = |row: usize, errors: &[f32]| {
                for (index, &(point, _)) in points.iter().enumerate() {
                    add(&mut gradient[row], errors[usize::from(point)], &pass.features[index]);
                    add(&mut features[index], errors[usize::from(point)], &weights[row]);
                }
            };
            blame(PROMISE, &errors);
            for (row, count) in (NEAR..).zip(NEAR_COUNTS) {
                let mut near = vec![0.0; errors.len()];
                patterns.spread(path, count, &errors, &mut near);
                blame(row, &near);
            }
        }
        for ((&(_, [own, other]), errors), values) in points.iter().zip(features).zip(&pass.features) {
            let errors = std::array::from_fn(|unit| if values[unit] > 0.0 { errors[unit] } else { 0.0 });
            add(&mut gradient[usize::from(own)], 1.0, &errors);
            add(&mut gradient[PATTERNS + usize::from(other)], 1.0, &errors);
        }
    }

    /// Moves the weights against the gradients added so far.
    pub fn step(&mut self, rate: f32) {
        for (row, shared) in shared_rows().enumerate() {
            let own = self.gradient[row];
            shared.into_iter().for_each(|shared| add(&mut self.gradient[shared], 1.0, &own));
        }
        for (gradient, (mean, square)) in self.gradient.as_flattened_mut().iter_mut().zip(self.means.as_flattened_mut())
        {
            // The small terms keep the means of an idle weight from becoming denormal, which is slow.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
            *square = 0.998 * *square + 0.002 * *gradient * *gradient + 1e-6;
            *gradient = *mean / square.sqrt();
        }
        for (row, shared) in shared_rows().enumerate() {
            shared.into_iter().for_each(|shared| add(&mut self.network.0[row], -rate, &self.gradient[shared]));
        }
        self.network.0.iter_mut().zip(&self.gradient).for_each(|(row, change)| add(row, -rate, change));
        self.gradient.fill([0.0; WIDTH]);
    }
}
