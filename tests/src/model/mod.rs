//! A second account of games and certificates, written from the manual, by which the checker is judged.
//! It uses none of the checker's moves, symmetries or walk.

mod coded;
mod coder;
mod draft;
mod features;
mod game;
pub mod games;
mod judge;
pub mod large;
mod pattern;
mod read;
mod replay;
mod values;
pub mod zones;

pub use coded::{Chooser, Coded, Goal};
pub use draft::{Draft, Strategy, seal};
pub use game::{Game, O, Play, Position, Side, Symmetry, X};
pub use judge::{assert_coded_alike, assert_judged_alike, assert_plays_alike, assert_true};
use pattern::Pattern;
pub use replay::assert_replays;
pub use values::Values;

/// The symmetries of a square board but the identity, in rising order.
pub fn square_symmetries(size: u8) -> Vec<Symmetry> {
    let symmetry = |kind: u8| {
        let flip = |bit: u8, place: u8| if kind & bit == 0 { place } else { size - 1 - place };
        let places = (0..size * size).map(|point| (flip(1, point % size), flip(2, point / size)));
        places.map(|(x, y)| if kind & 4 == 0 { y * size + x } else { x * size + y }).collect()
    };
    let mut all: Vec<Symmetry> = (1..8).map(symmetry).collect();
    all.sort();
    all
}

/// The one symmetry that swaps left and right on a board without gaps.
pub fn mirror(width: u8, height: u8) -> Vec<Symmetry> {
    vec![(0..height).flat_map(|row| (0..width).rev().map(move |column| row * width + column)).collect()]
}
