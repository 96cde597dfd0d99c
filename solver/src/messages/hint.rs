//! What the user may have meant, after the cause of an error.

use sanzi_check::internal::{Reason, messages};

messages! {
    pub enum Hint {
        DidYouMean { cause: Reason, word: String } => "{cause}; did you mean `{word}`?",
        SpelledAs { cause: Reason, word: String } => "{cause}; the record has `{word}`",
        TheDirectives { cause: Reason, names: String } => "{cause}; the directives are {names}",
        WriteDrop { cause: Reason } => "{cause}; for pieces that fall, write `drop down`",
        WriteJump { cause: Reason } =>
            "{cause}; write `move AB. ..A rows columns` to jump and capture, or `move A*. .*A rows columns`",
        WriteMnk { cause: Reason } => "{cause}; write the width, the height and the line's length, as in `mnk-7-6-5`",
        WriteConnectFour { cause: Reason } => "{cause}; write the width and the height, as in `connect-four-8x7`",
        AnywhereStandsAlone { cause: Reason } => "{cause}; `anywhere` stands alone after `slide`",
    }
}

/// The known word that is closest to the typed one, if any is close.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(100).collect();
    let scored = known.into_iter().map(|word| (strsim::damerau_levenshtein(&typed, word), word));
    let close = scored.filter(|(distance, word)| *distance <= word.len().div_ceil(3) || word.starts_with(&typed));
    close.min_by_key(|(distance, _)| *distance).map(|(_, word)| word)
}

/// The cause, with the closest word if there is one.
pub fn did_you_mean<'a>(cause: impl Into<Reason>, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Reason {
    match closest(typed, known) {
        Some(word) => Hint::DidYouMean { cause: cause.into(), word: word.into() }.into(),
        None => cause.into(),
    }
}
