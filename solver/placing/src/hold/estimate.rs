//! Guesses how large a proof will be, from the potential of Erdős and Selfridge and the deficit of a pairing.
//!
//! All is in integers, so that every machine finds the same proof.

use super::pairing::Pairing;
use super::proofs::Cost;
use super::tactics::{forks, own_lines};
use crate::bits::Bits;
use crate::game::{Game, Pieces};

/// The potential of a full line. Each empty point halves it.
const FULL: i64 = 1 << 16;

// What each feature adds to the logarithm of the estimate, in 256ths. They were tuned on m,n,k games.
const BASE: i64 = 1160;
const POTENTIAL: i64 = 543;
const LARGEST_SHARE: i64 = 300;
const OWN_POTENTIAL: i64 = -500;
const DEFICIT: i64 = 78;
const LIVE_POINT: i64 = 31;
const SHARED_POINT: i64 = -23;
const OWN_THREAT: i64 = -450;
const OWN_FORK: i64 = -765;

fn potential<const W: usize>(empty: Bits<W>) -> i64 {
    FULL >> empty.len().min(FULL.ilog2() as usize)
}

/// Adds each line's potential, times `weight`, to the shares of its points.
fn share_out<const W: usize>(shares: &mut [i64], lines: impl Iterator<Item = Bits<W>>, weight: i64) {
    for empty in lines {
        let share = weight * potential(empty);
        empty.points().for_each(|point| shares[point] += share);
    }
}

/// The points by their falling share in the potential. The prover's own lines count for `own_weight` sixteenths.
pub fn ranked<const W: usize>(game: &Game<W>, pieces: &Pieces<W>, points: Bits<W>, own_weight: i64) -> Vec<u16> {
    let mut shares = [[0; 64]; W];
    let shares = shares.as_flattened_mut();
    share_out(shares, game.open_threats(pieces), 16);
    share_out(shares, own_lines(game, pieces), own_weight);
    let mut keys: Vec<i64> = points.points().map(|point| (-shares[point] << 16) + point as i64).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u16).collect()
}

/// For a position with the opponent to move, for which `pairing` has just failed.
pub fn estimate<const W: usize>(game: &Game<W>, pieces: &Pieces<W>, pairing: &Pairing<W>) -> Cost {
    let threats = || pairing.threats.iter().map(|&(empty, _)| empty);
    let mut shares = [[0; 64]; W];
    share_out(shares.as_flattened_mut(), threats(), 1);
    let (mut live, mut shared) = (Bits::EMPTY, Bits::EMPTY);
    threats().for_each(|empty| (live, shared) = (live | empty, shared | live & empty));
    let potentials = POTENTIAL * threats().map(potential).sum::<i64>()
        + LARGEST_SHARE * shares.as_flattened().iter().fold(0, |largest, &share| share.max(largest))
        + OWN_POTENTIAL * own_lines(game, pieces).map(potential).sum::<i64>();
    let counts = [
        (DEFICIT, pairing.matching.deficit),
        (LIVE_POINT, live.len()),
        (SHARED_POINT, shared.len()),
        (OWN_THREAT, own_lines(game, pieces).any(|empty| !empty.has_two()).into()),
        (OWN_FORK, (!forks(own_lines(game, pieces)).is_empty()).into()),
    ];
    let log = BASE + potentials / FULL + counts.iter().map(|&(weight, count)| weight * count as i64).sum::<i64>();
    let log = log.clamp(4 * 256, 40 * 256) as Cost;
    (256 + log % 256) << (log / 256) >> 8
}
