//! Everything that can go wrong.

use crate::messages::{Finding, Limit, Reason};
use crate::question::Refutation;
use sanzi_check::internal::printable;
use std::fmt;

/// A result with this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Why there is no answer. It displays the place and the cause, with what it quotes made safe for a terminal.
///
/// A [`Reason`] derefs to the same words as a `str`, but quotes its input as it is.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Error {
    /// The claim that was to be proved is false.
    Refuted(Box<Refutation>),
    /// A statement is not true, or its certificate is rejected.
    Untrue(Reason),
    /// Faulty rules, an illegal move, or a file that cannot be read or written.
    Input(Reason),
    /// The work needs more memory than is allowed.
    Memory(Reason),
    /// The time has run out. The message says what is known.
    Time(Reason),
    /// The work was ended by [`Stop::cancel`](crate::Stop::cancel).
    Cancelled(Reason),
    /// Another limit was reached.
    Limit(Reason),
}

impl Error {
    /// The status with which the `sanzi` program exits: 1, 2 or 3.
    pub fn exit_status(&self) -> u8 {
        match self {
            Error::Refuted(_) | Error::Untrue(_) => 1,
            Error::Input(_) => 2,
            Error::Memory(_) | Error::Time(_) | Error::Cancelled(_) | Error::Limit(_) => 3,
        }
    }

    #[doc(hidden)]
    pub fn reason(&self) -> Reason {
        match self {
            Error::Refuted(found) => {
                let (claim, truth) = (found.claim.name(), found.outcome.worded(found.is_fastest).into());
                match found.within {
                    Some(plies) => Finding::FalseBound { claim, plies, truth }.into(),
                    None => Finding::FalseClaim { claim, truth }.into(),
                }
            }
            Error::Untrue(reason)
            | Error::Input(reason)
            | Error::Memory(reason)
            | Error::Time(reason)
            | Error::Cancelled(reason)
            | Error::Limit(reason) => reason.clone(),
        }
    }

    /// The same kind of error, with its reason inside another.
    #[doc(hidden)]
    pub fn within<R: Into<Reason>>(self, outer: impl FnOnce(Reason) -> R) -> Error {
        let reason = outer(self.reason()).into();
        match self {
            Error::Refuted(_) | Error::Untrue(_) => Error::Untrue(reason),
            Error::Input(_) => Error::Input(reason),
            Error::Memory(_) => Error::Memory(reason),
            Error::Time(_) => Error::Time(reason),
            Error::Cancelled(_) => Error::Cancelled(reason),
            Error::Limit(_) => Error::Limit(reason),
        }
    }

    /// A limit with what is known in spite of it, unless it tells of that already.
    pub(crate) fn knowing(self, known: Finding) -> Error {
        if self.exit_status() != 3 || self.reason().find::<Finding>().is_some() {
            return self;
        }
        let known = if matches!(known, Finding::Drawn) { Finding::KnownDrawn } else { known };
        self.within(|cause| Limit::KnownSoFar { cause, known: known.into() })
    }
}

impl From<sanzi_check::Error> for Error {
    fn from(error: sanzi_check::Error) -> Error {
        let reason = error.reason().clone();
        match error.exit_status() {
            1 => Error::Untrue(reason),
            3 => Error::Limit(reason),
            _ => Error::Input(reason),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.reason()))
    }
}

impl std::error::Error for Error {}
