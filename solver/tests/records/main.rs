//! Records and positions as people have them are the same question as the clean form, or are refused with the cause.

mod formats;
mod moves;
mod positions;

use sanzi::{Error, Question, Result};

const BREAKTHROUGH: &str = "breakthrough-3x5";
const CONNECT_FOUR: &str = "connect-four";
const MORRIS: &str = "nine-mens-morris";

/// A built-in game, or rules.
fn game(name: &str) -> Question {
    if name.contains('\n') { Question::from_rules(name) } else { Question::built_in(name) }.unwrap()
}

/// The position that a question starts from, if it is not the game's own, and its moves.
fn asked(question: Result<Question>) -> String {
    let question = question.unwrap();
    let start =
        question.rules_text().lines().find_map(|line| Some(line.strip_prefix("name")?.split_once(", from ")?.1));
    start.into_iter().chain(question.moves().iter().map(String::as_str)).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn reads(name: &str, records: &[&str], clean: &str) {
    for record in records {
        assert_eq!(asked(game(name).after(record)), clean, "{record}");
    }
}

#[track_caller]
fn is_refused(question: Result<Question>, cause: &str) {
    assert!(
        matches!(&question, Err(error @ Error::Input(_)) if error.to_string().contains(cause)),
        "{question:?}: {cause}"
    );
}

#[track_caller]
fn refuses(name: &str, records: &[(&str, &str)]) {
    for (record, cause) in records {
        is_refused(game(name).after(record), cause);
    }
}
