//! From bytes to a statement and the evidence for it, one module a format version.
//!
//! None of this is trusted. Only the kernel makes a theorem, and without `std` or `unsafe` this code can neither print
//! nor exit with 0. `examples/without_std.rs` stops compiling if `std` comes in. A fault here can reject a true proof, or have another true statement verified and printed.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod certificate;
mod check;
mod coder;
mod cost;
mod fill;
mod frame;
mod group;
mod keys;
mod mixer;
mod model;
mod progress;
mod rejection;
mod setting;
mod strategy;
pub mod v1;
pub mod v2;
pub mod v3;

pub use certificate::{Certificate, Stated, decode, statement_fields};
pub use check::{ByMembers, ByZones, Checked, Size, Strategies, check};
pub use cost::{Limits, Meter, Quota, Tally};
pub use fill::Fill;
pub use frame::{seal, string_field};
pub use group::{MAX_SYMMETRIES, Symmetries, composed, generated_group, generators_of};
pub use progress::ProgressLine;
pub use rejection::{Asymmetry, Counted, Failure, Mismatch, Part, Rejection, mismatch};
pub use setting::Setting;
pub use strategy::Strategy;

use alloc::vec::Vec;
use sanzi_rules::Error;

/// As `vec![value; length]`, but a lack of memory is a limit and not a crash.
fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    list.try_reserve_exact(length)?;
    list.resize(length, value);
    Ok(list)
}
