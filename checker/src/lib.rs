//! Verifies a Sanzi certificate from the rules alone.
//!
//! Only `kernel` decides what is true. `text` reads and writes rules, and `format` turns bytes into a statement and
//! strategies for the kernel to test.
//!
//! ```
//! let error = sanzi_check::verify(b"<html>", sanzi_check::DEFAULT_MAX_POSITIONS).unwrap_err();
//! assert_eq!(error.exit_status(), 1);
//! ```
#![forbid(unsafe_code)]

mod check;
mod error;
mod format;
mod kernel;
mod text;
mod theorem;

pub use check::{DEFAULT_MAX_POSITIONS, verify};
pub use error::Error;
pub use kernel::Claim;
pub use theorem::Theorem;

/// Shared with the `sanzi` and `sanzi-check` programs of the same version. Not a stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::check::{Checked, Limits, Strategy, check};
    pub use crate::format::v1::choice_width;
    pub use crate::format::{Certificate, MAGIC, MAX_SYMMETRIES, Stated, Symmetries, decode, limit_for, v2};
    pub use crate::kernel::{
        Blocked, Cause, Definition, Ending, Evidence, Fault, Goal, Guide, Hint, Members, Move, OnLine, Pattern,
        Placing, Point, Points, Position, Side, Statement, Symmetry, Task, goals, points_of,
    };
    pub use crate::text::{
        DIRECTIVES, Entry, MAX_TEXT_BYTES, Rules, checked_move_words, move_words, printable, read_certificate,
        read_manifest, read_text, sha256_hex,
    };
}
