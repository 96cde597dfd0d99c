//! Guesses for any lines, from their potential: each live line counts for less the more points it lacks.

use super::{exp2, log2};
use crate::win::path::Path;

/// Lines that lack so many more points than the nearest one are left out.
const SPAN: u8 = 4;

/// Gives the difficulty, and sets the promise of each move.
pub fn weigh<const W: usize>(path: &Path<W>, mover: usize, promises: &mut [f32]) -> f32 {
    promises.fill(1e-9);
    let [own, other] = [mover, 1 - mover].map(|role| {
        let (least, mut potential) = (path.least_lacking(role), 1e-9);
        for count in least..least.saturating_add(SPAN) {
            let weight = exp2(-f32::from(count.min(20)));
            for line in path.lacking(role, count) {
                potential += weight;
                (path.game.lines[role][line] - path.pieces[role]).points().for_each(|point| promises[point] += weight);
            }
        }
        potential
    });
    promises.iter_mut().for_each(|promise| *promise = 4.0 * log2(*promise));
    log2(1.0 + other) - 3.0 * log2(own) + 0.5 * path.pieces[mover].len() as f32
}
