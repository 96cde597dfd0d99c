//! Standard output and standard error, and the wording that commands share.

use super::messages::Trouble;
use super::streams::check_open;
use crate::engine::{self, Census, Outcome};
use crate::error::Result;
use crate::rules::RulesFile;
use crate::views::{Language, Referee, Told};
use sanzi_check::Claim;
use sanzi_check::internal::printable;
use serde_json::{Value, json};
use std::io::{ErrorKind, Write, stderr, stdout};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_UNREAD: AtomicBool = AtomicBool::new(false);
static REPORTS_ON_STDERR: AtomicBool = AtomicBool::new(false);

/// Standard output carries a file, so from now on `print` goes to standard error.
pub fn keep_stdout_free() {
    REPORTS_ON_STDERR.store(true, Relaxed);
}

pub fn reports_on_stderr() -> bool {
    REPORTS_ON_STDERR.load(Relaxed)
}

/// Prints the text and a line ending. The caller has made any user's text in it `printable`.
///
/// A reader that wants no more is no error: files are still written, and the exit status still tells.
pub fn print(text: &str) -> Result<()> {
    if reports_on_stderr() {
        // There is nowhere left to report a failure.
        let _ = writeln!(stderr(), "{text}");
        return Ok(());
    }
    match check_open(1).and_then(|()| writeln!(stdout(), "{text}")) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => IS_UNREAD.store(true, Relaxed),
        Err(error) => return Err(Trouble::CannotPrint { cause: error.to_string() }.into()),
        Ok(()) => {}
    }
    Ok(())
}

/// Whether the reader of standard output has gone.
pub fn is_unread() -> bool {
    IS_UNREAD.load(Relaxed)
}

/// Prints one object on one line. Characters that are unsafe on a terminal become JSON escapes.
pub fn print_json(object: &Value) -> Result<()> {
    let escaped = |c: char| match c.to_string() {
        plain if printable(&plain) == plain => plain,
        _ => format!("\\u{:04x}", c as u32),
    };
    let line = object.to_string();
    print(&if printable(&line) == line { line } else { line.chars().map(escaped).collect() })
}

/// Says something on standard error.
pub fn note(message: &str) {
    let lines: Vec<String> = message.lines().map(printable).collect();
    // If standard error is gone too, the exit status still tells.
    let _ = writeln!(stderr(), "sanzi: {}", lines.join("\n"));
}

/// How and why the game has ended after these moves, as a sentence; `None` if play goes on.
pub fn ending(rules: &RulesFile, moves: &[String]) -> Option<String> {
    let referee = Referee::new(rules);
    let clause = Told::at(&referee, &referee.replay(moves).ok()?.1, Language::English)?.clause(Language::English);
    Some(format!("{}{}.", clause[..1].to_uppercase(), &clause[1..]))
}

/// The fields of one object, and then those of another.
pub fn joined(first: Value, second: Value) -> Value {
    let fields = |object| if let Value::Object(fields) = object { fields } else { Default::default() };
    Value::Object(fields(first).into_iter().chain(fields(second)).collect())
}

pub fn outcome_json(outcome: Outcome) -> Value {
    json!({"result": outcome.claim().name(), "plies": outcome.plies()})
}

/// With `within` in place of `plies`, for a win that may not be the fastest.
pub fn value_json(engine::Value { outcome, is_fastest }: engine::Value) -> Value {
    if is_fastest {
        outcome_json(outcome)
    } else {
        json!({"result": outcome.claim().name(), "within": outcome.plies()})
    }
}

pub fn census_json(census: Census) -> Value {
    let mut object = json!({"positions": census.positions()});
    for result in [Claim::XWins, Claim::OWins, Claim::Draw] {
        object[result.name()] = census.of(result).into();
    }
    object
}
