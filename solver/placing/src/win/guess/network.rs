//! A small network over the patterns of the points. `fit` makes its weights from the prover's own searches.

use super::exp2;
use super::levels::PATTERNS;
use super::patterns::{Marked, Patterns};
use crate::win::path::Path;
use wide::f32x4;

pub const WIDTH: usize = 16;
pub type Row = [f32; WIDTH];

// The rows of the weights. First come the mover's patterns, and then the other role's.
pub const HIDDEN: usize = 2 * PATTERNS;
pub const HIDDEN_BIAS: usize = HIDDEN + WIDTH;
pub const EASE: usize = HIDDEN_BIAS + 1;
/// What a point's features say for a move there.
pub const PROMISE: usize = EASE + 1;
/// What they say for a move elsewhere on a line of the mover, for each of `NEAR_COUNTS`.
pub const NEAR: usize = PROMISE + 1;
pub const NEAR_COUNTS: [u8; 3] = [2, 3, 4];
pub const ROWS: usize = NEAR + NEAR_COUNTS.len();

/// The difficulty at which the network's output is 0, and what one unit of that output is worth.
const EVEN_DIFFICULTY: f32 = 10.0;
const DIFFICULTY_SCALE: f32 = 4.0;

/// A difficulty as a number from 0 to 1, so that the hard positions are all alike.
pub fn ease(difficulty: f32) -> f32 {
    1.0 / (1.0 + exp2(std::f32::consts::LOG2_E * (difficulty - EVEN_DIFFICULTY) / DIFFICULTY_SCALE))
}

#[derive(Clone)]
pub struct Network(pub Box<[Row; ROWS]>);

/// The values within the network, for one position.
#[derive(Default)]
pub struct Pass {
    /// For each marked point.
    pub features: Vec<Row>,
    /// The root of one more than their sum.
    pub pooled: Row,
    pub hidden: Row,
    /// For each of `NEAR_COUNTS` and each point, what the point says for its neighbours on a line.
    near: Vec<f32>,
}

#[inline(always)]
fn lanes(row: &Row) -> [f32x4; WIDTH / 4] {
    std::array::from_fn(|part| f32x4::new(row.as_chunks().0[part]))
}

/// Summed lane by lane.
#[inline(always)]
fn products(left: [f32x4; WIDTH / 4], right: [f32x4; WIDTH / 4]) -> f32x4 {
    left.into_iter().zip(right).fold(f32x4::ZERO, |sums, (left, right)| sums + left * right)
}

#[inline(always)]
pub fn dot(left: &Row, right: &Row) -> f32 {
    let sums = products(lanes(left), lanes(right)).to_array();
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

#[inline]
pub fn add(sum: &mut Row, factor: f32, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}

#[inline]
fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

impl Network {
    /// Tells how hard a win is to prove.
    pub fn for_difficulties() -> Network {
        Network::of(include_bytes!("difficulties.bin"))
    }

    /// Its [`ease`] tells who wins between players of equal strength.
    pub fn for_values() -> Network {
        Network::of(include_bytes!("values.bin"))
    }

    /// Row by row, each weight in four bytes, lowest first.
    fn of(bytes: &[u8; 4 * WIDTH * ROWS]) -> Network {
        let (weights, _) = bytes.as_chunks();
        Network(Box::new(std::array::from_fn(|row| {
            std::array::from_fn(|column| f32::from_le_bytes(weights[row * WIDTH + column]))
        })))
    }

    /// The logarithm of the size of a proof, and much more if there seems to be none.
    pub fn difficulty(&self, points: &[Marked], pass: &mut Pass) -> f32 {
        let mut sum = [f32x4::ONE; WIDTH / 4];
        pass.features.resize(points.len(), [0.0; WIDTH]);
        for (features, &(_, [own, other])) in pass.features.iter_mut().zip(points) {
            let [own, other] = [usize::from(own), PATTERNS + usize::from(other)].map(|row| lanes(&self.0[row]));
            for (part, features) in features.as_chunks_mut().0.iter_mut().enumerate() {
                let values = (own[part] + other[part]).fast_max(f32x4::ZERO);
                (*features, sum[part]) = (values.to_array(), sum[part] + values);
            }
        }
        pass.pooled = std::array::from_fn(|column| sum[column / 4].as_array_ref()[column % 4].sqrt());
        let mut hidden = self.0[HIDDEN_BIAS];
        pass.pooled.iter().zip(&self.0[HIDDEN..]).for_each(|(pooled, row)| add(&mut hidden, pooled - 1.0, row));
        pass.hidden = hidden.map(positive);
        EVEN_DIFFICULTY - DIFFICULTY_SCALE * dot(&pass.hidden, &self.0[EASE])
    }

    /// Sets the promise of each move. It follows `difficulty` in the same position.
    pub fn promises<const W: usize>(&self, path: &Path<W>, patterns: &Patterns, pass: &mut Pass, promises: &mut [f32]) {
        let rows: [_; 4] = std::array::from_fn(|row| lanes(&self.0[PROMISE + row]));
        let points = promises.len();
        promises.fill(0.0);
        pass.near.clear();
        pass.near.resize(NEAR_COUNTS.len() * points, 0.0);
        for (&(point, _), features) in patterns.points.iter().zip(&pass.features) {
            let of = |row: usize| products(lanes(features), rows[row]);
            let [first, second, third, fourth] = f32x4::transpose([of(0), of(1), of(2), of(3)]);
            let ([own, near @ ..], point) = (((first + third) + (second + fourth)).to_array(), usize::from(point));
            promises[point] = own;
            near.into_iter().enumerate().for_each(|(row, said)| pass.near[row * points + point] = said);
        }
        for (near, count) in pass.near.chunks(points).zip(NEAR_COUNTS) {
            patterns.spread(path, count, near, promises);
        }
    }
}
