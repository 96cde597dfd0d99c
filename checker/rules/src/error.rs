//! The three ways in which a check can fail, and the exit status for each.

use crate::message::{Place, Reason};
use alloc::string::ToString;
use core::fmt;

/// Why nothing was verified. Messages quote their input as it is: escape them before display.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The certificate does not prove what it states, or states something else than was asked.
    Rejected(Reason),
    /// Wrong usage, an unreadable file, or a faulty rules file or manifest.
    Input(Reason),
    /// A limit was reached, so nothing is known.
    Limit(Reason),
}

impl Error {
    /// The status with which `sanzi-check` exits: 1, 2 or 3.
    pub fn exit_status(&self) -> u8 {
        match self {
            Error::Rejected(_) => 1,
            Error::Input(_) => 2,
            Error::Limit(_) => 3,
        }
    }

    #[doc(hidden)]
    pub fn reason(&self) -> &Reason {
        let (Error::Rejected(reason) | Error::Input(reason) | Error::Limit(reason)) = self;
        reason
    }

    /// The same kind of error, with its reason inside another.
    #[doc(hidden)]
    pub fn within<R: Into<Reason>>(self, outer: impl FnOnce(Reason) -> R) -> Error {
        match self {
            Error::Rejected(cause) => Error::Rejected(outer(cause).into()),
            Error::Input(cause) => Error::Input(outer(cause).into()),
            Error::Limit(cause) => Error::Limit(outer(cause).into()),
        }
    }

    #[doc(hidden)]
    pub fn on_line(self, number: usize) -> Error {
        self.within(|cause| Place::OnLine { number, cause })
    }

    #[doc(hidden)]
    pub fn in_file(self, file: impl fmt::Display) -> Error {
        self.within(|cause| Place::InFile { file: file.to_string(), cause })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reason().fmt(f)
    }
}

impl core::error::Error for Error {}

pub fn reject<T>(cause: impl Into<Reason>) -> Result<T, Error> {
    Err(Error::Rejected(cause.into()))
}

pub fn refuse<T>(cause: impl Into<Reason>) -> Result<T, Error> {
    Err(Error::Input(cause.into()))
}

pub fn give_up<T>(cause: impl Into<Reason>) -> Result<T, Error> {
    Err(Error::Limit(cause.into()))
}
