//! Why a request has no answer: `Failure` in `web/site/engine.js`.

use sanzi::Reason;
use sanzi::internal::messages::outermost;
use sanzi_check::internal::{Field, Message, Place, messages, printable};
use serde::Serialize;
use serde_json::{Value, json};

messages! {
    /// What the site's own pages never ask.
    pub enum BadRequest {
        Unreadable { cause: String } => "the request cannot be read: {cause}",
        NothingVerified => "no certificate is verified",
        NothingSolved => "no game is solved",
        NoSolver => "this module has no solver",
        NoSide => "no side is given",
        SlipOutOfRange => "a slip rate lies between 0 and 1",
    }
}

#[derive(Debug, Serialize)]
pub struct Failure {
    kind: &'static str,
    message: Value,
    /// In a rules text, counted from 1.
    line: Option<usize>,
}

/// As `Message` in `web/site/types.js`.
pub fn of_message(message: &dyn Message) -> Value {
    let field = |(slot, field): (&str, Field<'_>)| match field {
        Field::Text(text) => (slot.to_string(), Value::from(printable(&text))),
        Field::Message(inner) => (slot.to_string(), of_message(inner)),
    };
    let fields: Value = message.fields().into_iter().map(field).collect();
    json!({"key": message.key(), "fields": fields, "english": printable(&message.to_string())})
}

/// The page shows a fault at its line, and its rules text has no file, so the place is taken out of the message.
fn unplaced(reason: &Reason) -> (Option<usize>, &Reason) {
    match outermost(reason) {
        Some(Place::InFile { cause, .. }) => unplaced(cause),
        Some(Place::OnLine { number, cause }) => (Some(*number), cause),
        None => (None, reason),
    }
}

impl From<sanzi::Error> for Failure {
    fn from(error: sanzi::Error) -> Failure {
        let kind = match error.exit_status() {
            1 => "rejected",
            3 => "limit",
            _ => "input",
        };
        let reason = error.reason();
        let (line, cause) = unplaced(&reason);
        Failure { kind, message: of_message(cause.message()), line }
    }
}

impl From<sanzi_check::Error> for Failure {
    fn from(error: sanzi_check::Error) -> Failure {
        sanzi::Error::from(error).into()
    }
}

impl From<BadRequest> for Failure {
    fn from(fault: BadRequest) -> Failure {
        sanzi::Error::Input(fault.into()).into()
    }
}
