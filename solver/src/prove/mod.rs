//! From an engine's answers to a certificate that the checker has accepted.

mod coded;
mod encode;
mod holding;
mod joined;
mod refutation;
pub mod searched;
mod strategy;
mod tabled;
#[cfg(test)]
mod tests;

pub use coded::{Chooser, Coded, code, settings};
pub use encode::Statement;
pub use holding::{floors, from_floors};
pub use joined::{from_proofs, line_of_proofs};
pub use refutation::{LineEnd, best_line};
pub use tabled::prove;

use crate::engine::Decided;
use crate::error::{Error, Result};
use crate::messages::{Limit, Refusal, Stage};
use crate::progress::{Progress, checking};
use sanzi_check::Theorem;
use sanzi_check::internal::{check, v3};

/// A version of the certificate format that can be written. The checker also reads version 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Every reply is played out, and the choices that lead to new positions are entropy-coded.
    V2,
    /// For placing games: one strategy answers all the replies that do not matter.
    V3,
}

impl Format {
    /// The version as a file states it.
    pub fn number(self) -> u64 {
        match self {
            Format::V2 => 2,
            Format::V3 => 3,
        }
    }
}

/// A certificate that the checker has accepted.
#[non_exhaustive]
pub struct Proof {
    #[doc(hidden)]
    pub bytes: Vec<u8>,
    #[doc(hidden)]
    pub theorem: Theorem,
    #[doc(hidden)]
    pub max_positions: u64,
    #[doc(hidden)]
    pub fastest: bool,
}

/// Makes a format 2 certificate of strategies in the order of `settings`, and has it checked.
pub fn seal(statement: &Statement<'_>, strategies: &[Coded], progress: &dyn Progress) -> Result<Proof> {
    checked(encode::certificate(statement, strategies), progress)
}

/// Makes a format 3 certificate of a placing game's result, and has it checked.
pub fn from_zones(rules_text: &str, opening: &[String], decided: &Decided, progress: &dyn Progress) -> Result<Proof> {
    progress.enter(Stage::RecordingChoices, None);
    let (claim, graphs): (_, Vec<_>) = (decided.outcome.claim(), decided.graphs.iter().collect());
    let goes_on = || {
        progress.advance(1);
        !progress.has_stopped()
    };
    let written = v3::write_while(rules_text, opening, claim, &decided.symmetries, &graphs, &goes_on);
    progress.go_on()?;
    checked(written.map_err(checker_refused)?.bytes, progress)
}

fn checked(bytes: Vec<u8>, progress: &dyn Progress) -> Result<Proof> {
    let verdict = checking(u64::MAX, progress, |limits| check(&bytes, limits));
    let (theorem, _) = verdict.or_else(|error| progress.go_on().and(Err(checker_refused(error))))?;
    Ok(Proof { max_positions: theorem.size.limit, theorem, bytes, fastest: true })
}

fn checker_refused(error: sanzi_check::Error) -> Error {
    match Error::from(error) {
        Error::Limit(cause) => Error::Limit(Limit::PastTheChecker { cause }.into()),
        other => Error::Untrue(Refusal::SolverBug { cause: other.reason() }.into()),
    }
}
