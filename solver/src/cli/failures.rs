//! Reports errors: in words on standard error and, with `--json`, as objects beside the results.

use super::messages::Trouble;
use super::output::{joined, note, print_json, reports_on_stderr, value_json};
use crate::engine;
use crate::error::Error;
use crate::messages::{Finding, InAFolder, Limit};
use sanzi_check::internal::{Field, Message, printable};
use serde_json::{Value, json};
use std::any::Any;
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
        self.add_beside(json!({}), None, error);
    }

    /// The failure of one of several, whose name goes into this field of the object.
    pub fn add_for(&mut self, field: &str, name: &str, error: &Error) {
        self.add_beside(json!({field: name}), Some(name), error);
    }

    /// A failure whose object begins with these fields. The name says which of several has failed.
    pub fn add_beside(&mut self, object: Value, name: Option<&str>, error: &Error) {
        let is_named = |name: &&str| {
            matches!(error.reason().find(), Some(Trouble::CannotWrite { path, .. }) if path == name)
                || error.reason().starts_with(&format!("{name}: "))
        };
        let place = name.filter(|name| !is_named(name)).map_or(String::new(), |name| printable(name) + ": ");
        self.report(error, format!("{place}{error}"), object);
    }

    pub fn count(&self) -> usize {
        self.statuses.len()
    }

    /// The lowest status of any failure.
    pub fn exit_code(&self) -> ExitCode {
        self.statuses.iter().copied().min().unwrap_or(0).into()
    }

    fn report(&mut self, error: &Error, message: String, mut object: Value) {
        // Only `solve` brings what it knows, and only it can be asked for less.
        let is_answered = object.get("result").is_some();
        let message = message + advice(error, is_answered && object.get("within").is_some());
        self.statuses.push(error.exit_status());
        if let Some((outcome, is_fastest)) = error.reason().find().and_then(Finding::value)
            && error.exit_status() == 3
            && !is_answered
        {
            object = joined(object, value_json(engine::Value { outcome, is_fastest }));
        }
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
fn advice(error: &Error, lacks_only_plies: bool) -> &'static str {
    let reason = error.reason();
    let fits_a_folder = reason.find::<InAFolder>().is_some();
    let lacks_only_moves = matches!(reason.find(), Some(Limit::NotEachMove { .. }));
    let may_be_endless = has(reason.message(), |limit| matches!(limit, Limit::OnlyWins { .. } | Limit::MayLoop { .. }));
    match error {
        Error::Refuted(_) => ", so nothing was written",
        _ if may_be_endless && lacks_only_moves => "; give --ask plies",
        _ if may_be_endless && fits_a_folder => "; see --tables",
        _ if may_be_endless => "; see --memory",
        Error::Memory(_) if lacks_only_moves => "; see --memory, or give --ask plies",
        Error::Time(_) if lacks_only_plies => "; raise --time, or give --ask result",
        Error::Limit(_) if lacks_only_plies => "; give --ask result",
        Error::Memory(_) if fits_a_folder => "; see --tables, --memory and --after",
        Error::Memory(_) => "; see --memory and --after",
        Error::Time(_) if lacks_only_moves => "; raise --time, or give --ask plies",
        Error::Limit(_) if lacks_only_moves => "; give --ask plies",
        Error::Time(_) if fits_a_folder => "; see --tables, or raise --time",
        Error::Time(_) => "; raise --time",
        _ => "",
    }
}

/// Whether the message, or any within it, is such a limit.
fn has(message: &dyn Message, is_such: fn(&Limit) -> bool) -> bool {
    let is_within = |(_, field)| matches!(field, Field::Message(inner) if has(inner, is_such));
    (message as &dyn Any).downcast_ref().is_some_and(is_such) || message.fields().into_iter().any(is_within)
}
