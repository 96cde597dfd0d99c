//! Proves wins and draws in placing games with any lines, by the rule of zones and pairings.
//!
//! Nothing here is trusted: the checker computes the zones of a [`Graph`] again. The package has no clock, and the
//! same problem and budget give the same graph on any number of threads.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr, clippy::exit))]

mod adviser;
pub mod bits;
pub mod game;
pub mod hold;
pub mod images;
pub mod limits;
pub mod problem;
pub mod win;
pub mod zones;

pub use adviser::Adviser;
pub use hold::{Holder, hold};
pub use limits::{Keeper, Limits, Search};
pub use problem::Problem;
pub use sanzi_formats::v3::{Case, Graph, Step, StepId};
pub use sanzi_kernel::{Board, Line, Point, Side, Symmetry};
pub use win::{Winner, win};

/// A number that looks random, and is the same on every machine.
pub fn noise(index: u64) -> u64 {
    twox_hash::XxHash3_128::oneshot(&index.to_le_bytes()) as u64
}

/// Such numbers one after the other, from an index on.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 += 1;
        (noise(self.0) % count as u64) as usize
    }
}
