//! Reports errors: in words on standard error and, with `--json`, as objects beside the results.

use super::messages::Trouble;
use super::output::{note, print_json, reports_on_stderr};
use crate::error::Error;
use crate::messages::{InAFolder, Limit};
use sanzi_check::internal::printable;
use serde_json::{Value, json};
use std::process::ExitCode;

/// What has failed so far. A command that takes several games or certificates goes on after one fails.
pub struct Failures {
    json: bool,
    statuses: Vec<u8>,
}

impl Failures {
    pub fn new(json: bool) -> Failures {
        Failures { json, statuses: Vec::new() }
    }

    pub fn add(&mut self, error: &Error) {
        self.report(error, error.to_string(), json!({}));
    }

    /// The failure of one of several, whose name goes into this field of the object.
    pub fn add_for(&mut self, field: &str, name: &str, error: &Error) {
        let (shown, cause) = (printable(name), error.to_string());
        let is_named = matches!(error.reason().find(), Some(Trouble::CannotWrite { path, .. }) if path == name);
        self.report(error, if is_named { cause } else { format!("{shown}: {cause}") }, json!({field: name}));
    }

    pub fn count(&self) -> usize {
        self.statuses.len()
    }

    /// The lowest status of any failure.
    pub fn exit_code(&self) -> ExitCode {
        self.statuses.iter().copied().min().unwrap_or(0).into()
    }

    fn report(&mut self, error: &Error, message: String, mut object: Value) {
        let message = message + advice(error);
        self.statuses.push(error.exit_status());
        if let Error::Refuted(refutation) = error {
            object["result"] = refutation.result().name().into();
            object["plies"] = refutation.outcome.plies().into();
            object["claim"] = refutation.claim.name().into();
            refutation.within.iter().for_each(|&plies| object["within"] = plies.into());
            object["line"] = refutation.line.clone().into();
        }
        if self.json {
            print_error_json(object, &message, error.exit_status());
        }
        if !(self.json && reports_on_stderr()) {
            note(&message);
        }
    }
}

pub fn print_error_json(mut object: Value, message: &str, status: u8) {
    object["error"] = message.into();
    object["status"] = status.into();
    // If the output is gone, the exit status still tells.
    let _ = print_json(&object);
}

/// The library knows no flags and no files to write, so what the user needs to know of them is added here.
fn advice(error: &Error) -> &'static str {
    let reason = error.reason();
    let fits_a_folder = reason.find::<InAFolder>().is_some();
    let lacks_only_moves = matches!(reason.find(), Some(Limit::NotEachMove { .. }));
    match error {
        Error::Refuted(_) => ", so nothing was written",
        Error::Memory(_) if fits_a_folder => "; see --tables, --memory and --after",
        Error::Memory(_) => "; see --memory and --after",
        Error::Time(_) if lacks_only_moves => "; raise --time, or give --ask plies",
        Error::Limit(_) if lacks_only_moves => "; give --ask plies",
        Error::Time(_) if fits_a_folder => "; see --tables, or raise --time",
        Error::Limit(_) if fits_a_folder => "; see --tables",
        Error::Time(_) => "; raise --time",
        _ => "",
    }
}
