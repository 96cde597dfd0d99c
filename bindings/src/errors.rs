//! The library's errors as the package's exceptions, one for each exit status.

use pyo3::prelude::*;
use sanzi::Error;

pyo3::import_exception!(sanzi._errors, Rejected);
pyo3::import_exception!(sanzi._errors, InputError);
pyo3::import_exception!(sanzi._errors, LimitError);

pub fn raised(error: impl Into<Error>) -> PyErr {
    raised_knowing(error.into(), None)
}

/// A limit carries the answer so far, as JSON.
pub fn raised_knowing(error: Error, known: Option<String>) -> PyErr {
    let message = error.to_string();
    match (&error, error.exit_status()) {
        (Error::Refuted(found), _) => Rejected::new_err((message, found.result().name(), found.line.clone())),
        (Error::Time(_), _) => LimitError::new_err((message + "; see `time`", known)),
        (Error::Memory(_), _) => LimitError::new_err((message + "; see `memory`", known)),
        (_, 1) => Rejected::new_err(message),
        (_, 2) => InputError::new_err(message),
        _ => LimitError::new_err((message, known)),
    }
}

/// Python's integers have a sign.
pub fn count(argument: &str, number: Option<i64>) -> PyResult<Option<u64>> {
    number.map(u64::try_from).transpose().map_err(|_| wrong(argument, "zero or more"))
}

/// For an argument of the right type that has a wrong value.
pub fn wrong(argument: &str, expected: &str) -> PyErr {
    InputError::new_err(format!("`{argument}` must be {expected}"))
}
