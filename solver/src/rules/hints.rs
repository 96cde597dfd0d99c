//! What the author of faulty rules may have meant. The checker only says what is wrong.

use crate::messages::{Hint, Reason, closest, did_you_mean, outermost};
use sanzi_check::internal::{DIRECTIVES, Mistake, Place};

const TRACK_WORDS: &str = "rows columns diagonals anywhere up down left right up-left up-right down-left down-right";

pub fn with_hint(cause: Reason) -> Reason {
    if let Some(Place::OnLine { number, cause }) = outermost(&cause) {
        return Place::OnLine { number: *number, cause: with_hint(cause.clone()) }.into();
    }
    match outermost(&cause).cloned() {
        Some(Mistake::UnknownDirective { word }) => for_directive(cause, &word).into(),
        Some(Mistake::UnknownPoint { name }) if name == "anywhere" => Hint::AnywhereStandsAlone { cause }.into(),
        // A point that is not on the board is no mistyped word.
        Some(Mistake::UnknownPoint { name }) if !name.contains(|c: char| c.is_ascii_digit()) => {
            did_you_mean(cause, &name, TRACK_WORDS.split(' '))
        }
        _ => cause,
    }
}

/// Players have words of their own for some rules.
fn for_directive(cause: Reason, typed: &str) -> Hint {
    let names = DIRECTIVES.map(|(directive, _)| directive);
    match (typed.to_ascii_lowercase().as_str(), closest(typed, names)) {
        ("gravity" | "fall", _) => Hint::WriteDrop { cause },
        ("jump" | "jumps" | "hop", _) => Hint::WriteJump { cause },
        (_, Some(word)) => Hint::DidYouMean { cause, word: word.into() },
        (_, None) => Hint::TheDirectives { cause, names: names.join(", ") },
    }
}
