//! Estimates how many positions are reachable, without listing them.
//!
//! Random games that have run for equally many plies meet at a position the more rarely, the more positions there
//! are. Uneven chances make meetings more frequent, so the estimate errs on the low side, and a game that it finds
//! too large is too large.

use crate::error::Result;
use crate::progress::{Progress, Silent};
use crate::rules::{Game, Position};
use rayon::prelude::*;

/// So many games can tell up to about a billion positions.
const GAMES: u64 = 50_000;
const PLIES: u64 = 48;

/// Roughly the most positions, symmetry merged, that any one number of plies reaches; or the first such count
/// that passes `enough`.
pub fn reachable(game: &Game, root: &Position, enough: f64) -> f64 {
    reachable_unless_stopped(game, root, enough, &Silent).expect("nothing stops it")
}

pub fn reachable_unless_stopped(game: &Game, root: &Position, enough: f64, progress: &dyn Progress) -> Result<f64> {
    // Among just `enough` positions, so many games meet about 200 times.
    let games = (20.0 * enough.sqrt()).clamp(1000.0, GAMES as f64);
    let (mut positions, mut most) = (vec![*root; games as usize], 1.0_f64);
    for ply in 0..PLIES {
        progress.go_on()?;
        let play_one = |(number, position): (usize, &Position)| {
            let mut rng = fastrand::Rng::with_seed(ply * GAMES + number as u64);
            rng.choice(game.successors(position)).map(|(_, next)| game.symmetries.key(&next))
        };
        positions = positions.par_iter().enumerate().filter_map(play_one).collect();
        positions.par_sort_unstable();
        let pairs = |count: usize| count as f64 * (count as f64 - 1.0) / 2.0;
        let meetings: f64 = positions.chunk_by(|one, other| one == other).map(|met| pairs(met.len())).sum();
        // A few meetings are added, since seeing none may be luck.
        most = most.max(pairs(positions.len()) / (meetings + 3.0));
        if most > enough {
            break;
        }
    }
    Ok(most)
}
