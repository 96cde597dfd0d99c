//! The certificates that a command is given, and their check.

use super::game::refuse_as_certificate;
use super::machine::Machine;
use super::messages::Trouble;
use crate::error::{Error, Result};
use crate::progress::checking;
use clap::Args;
use sanzi::Proofs;
use sanzi_check::DEFAULT_MAX_POSITIONS;
use sanzi_check::internal::{Limits, read_certificate};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Using {
    /// Verify this certificate of the same game, and take moves and results from it; may be repeated
    #[arg(long, value_name = "CERT")]
    using: Vec<PathBuf>,
    /// Give up once the check of a certificate has reached this many positions
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_POSITIONS)]
    pub max_positions: u64,
}

impl Using {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.using.iter().map(PathBuf::as_path)
    }

    /// The same machine, whose options now have the proofs.
    pub fn verify(&self, machine: &Machine) -> Result<Machine> {
        let (mut proofs, mut equipped) = (Proofs::default(), machine.clone());
        for path in self.files() {
            let name = path.display().to_string();
            check_file(path, self.max_positions, machine, |bytes, limits| {
                proofs.add_within(&name, bytes, limits).map(|_| ())
            })?;
        }
        equipped.proofs = (!self.using.is_empty()).then(|| proofs.into());
        Ok(equipped)
    }
}

/// Reads a certificate and checks it under a progress bar. An error names the file and the verdict.
pub fn check_file<T>(
    path: &Path,
    max_positions: u64,
    machine: &Machine,
    check: impl FnOnce(&[u8], Limits<'_>) -> Result<T>,
) -> Result<T> {
    let refusal = |error: Error| {
        let error = refuse_as_certificate(path).unwrap_or(error);
        let verdict = if matches!(error, Error::Untrue(_)) { "REJECTED" } else { "NOT CHECKED" };
        error.within(|cause| Trouble::Verdict { file: path.display().to_string(), verdict, cause })
    };
    let bytes = read_certificate(path, max_positions).map_err(|error| refusal(error.into()))?;
    machine.work(|resources| {
        let checked = checking(max_positions, resources.progress, |limits| check(&bytes, limits));
        checked.or_else(|error| resources.progress.go_on().and(Err(refusal(error))))
    })
}
