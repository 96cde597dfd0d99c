//! Who is favoured when players err, and which rule changes even it out.
//!
//! `chain` computes the odds of every position, `study` keeps those near the start, and `suggest` ranks the
//! variants that the remedies make.

mod amend;
mod chain;
mod cycle;
mod diagonals;
mod flow;
mod level;
mod odds;
mod opening;
#[cfg(feature = "cli")]
mod plot;
mod remedy;
mod study;
mod suggest;
#[cfg(test)]
mod tests;
mod trial;

pub use amend::starting_at;
pub use odds::{Odds, Prospect};
#[cfg(feature = "cli")]
pub use plot::{Curve, plot};
pub use remedy::Remedy;
pub use study::Study;
pub use suggest::{Suggestion, suggest};
pub use trial::Recipe;
