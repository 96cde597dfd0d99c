//! Verifies a Sanzi certificate from the rules alone.
//!
//! Only the package `sanzi-kernel` decides what is true. `sanzi-formats` turns bytes into a statement and evidence for
//! it to test, and `sanzi-rules` reads your own rules files and manifests.
//!
//! ```
//! let error = sanzi_check::verify(b"<html>", sanzi_check::DEFAULT_MAX_POSITIONS).unwrap_err();
//! assert_eq!(error.exit_status(), 1);
//! ```
#![forbid(unsafe_code)]

mod files;
mod theorem;

pub use sanzi_kernel::Claim;
pub use sanzi_rules::{Error, Reason};
pub use theorem::{DEFAULT_MAX_POSITIONS, Theorem, verify};

/// Shared with the `sanzi` and `sanzi-check` programs of the same version. Not a stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::files::{Entry, printable, read_certificate, read_manifest, read_text, sha256_hex};
    pub use crate::theorem::{check, limits};
    pub use {sanzi_formats::*, sanzi_kernel::*, sanzi_rules::*};
}
