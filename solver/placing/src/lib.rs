//! Proves wins and draws in placing games with any lines, by the rule of zones and pairings.
//!
//! Nothing here is trusted: the checker computes the zones of a [`Graph`] again. The package has no clock, and the
//! same problem and budget give the same graph on any number of threads.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr, clippy::exit))]

pub mod bits;
pub mod counts;
pub mod game;
pub mod images;
pub mod limits;
mod local;
pub mod problem;
pub mod win;
pub mod zones;

pub use limits::{Limits, Search};
pub use local::{Board, Case, Graph, Line, Point, Side, Step, StepId, Symmetry};
pub use problem::Problem;
pub use win::{Winner, win};
