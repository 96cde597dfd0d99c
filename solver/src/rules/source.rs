//! A rules text, where it comes from, and the rules that it states.

use super::{Rules, built_in_text, is_certificate, name_hint};
use crate::error::{Error, Result, did_you_mean};
use sanzi_check::Error as CheckError;
use sanzi_check::internal::{DIRECTIVES, Mistake, printable, read_text};
use std::path::{Path, PathBuf};

/// What players call a rule, and the directive that states it.
const PLAYERS_WORDS: [(&[&str], &str); 2] = [
    (&["gravity", "fall"], "for pieces that fall, write `drop down`"),
    (
        &["jump", "jumps", "hop"],
        "write `move AB. ..A rows columns` to jump and capture, or `move A*. .*A rows columns`",
    ),
];
const TRACK_WORDS: &str = "rows columns diagonals anywhere up down left right up-left up-right down-left down-right";

#[derive(Clone)]
pub struct Source {
    /// The built-in name, or the file's name without its extension.
    pub stem: String,
    /// `None` for a built-in game.
    pub path: Option<PathBuf>,
    /// As its author wrote it, but in UTF-8 with `\n` line endings, so that every checkout gives the same bytes.
    pub text: String,
    pub rules: Rules,
    /// The position that was put in place of the author's start, if any.
    pub start: Option<String>,
}

impl Source {
    /// In any letter case.
    pub fn built_in(typed: &str) -> Result<Source> {
        let Some(text) = built_in_text(typed) else {
            let hint = name_hint(typed).unwrap_or_default();
            return Err(Error::Input(printable(&format!("no built-in game is named `{typed}`{hint}"))));
        };
        Source::from_text(&typed.to_ascii_lowercase(), &text?)
    }

    pub fn from_file(path: &Path) -> Result<Source> {
        let text = read_text(path).map_err(|error| match is_certificate(path) {
            true => Error::Input(printable(&format!("{}: this is a certificate, not a rules file", path.display()))),
            false => error.in_file(path.display()).into(),
        })?;
        let rules = parse(&text, path)?;
        let stem = path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        Ok(Source { stem, path: Some(path.into()), text, rules, start: None })
    }

    pub fn from_text(stem: &str, text: &str) -> Result<Source> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Ok(Source { stem: stem.into(), path: None, rules: parse(&text, Path::new(stem))?, text, start: None })
    }

    /// What to call the game, safe to print.
    pub fn title(&self) -> String {
        printable(self.rules.name.as_ref().unwrap_or(&self.stem))
    }
}

fn parse(text: &str, path: &Path) -> Result<Rules> {
    Rules::parse(text).map_err(|error| {
        let hint = hint(&error).unwrap_or_default();
        Error::from(error.in_file(path.display())).reworded(|message| message + &hint)
    })
}

/// What to add to the checker's message about a mistyped word.
fn hint(error: &CheckError) -> Option<String> {
    match error.reason().find()? {
        Mistake::UnknownDirective { word } => {
            let names = DIRECTIVES.map(|(directive, _)| directive);
            let meant = PLAYERS_WORDS.iter().find(|(words, _)| words.iter().any(|one| word.eq_ignore_ascii_case(one)));
            let close = || did_you_mean(word, names);
            meant
                .map(|(_, pointer)| format!("; {pointer}"))
                .or_else(close)
                .or_else(|| Some(format!("; the directives are {}", names.join(", "))))
        }
        Mistake::UnknownPoint { name } => match name.as_str() {
            "anywhere" => Some("; `anywhere` stands alone after `slide`".into()),
            // A point that is not on the board is no mistyped word.
            word if word.contains(|c: char| c.is_ascii_digit()) => None,
            word => did_you_mean(word, TRACK_WORDS.split(' ')),
        },
        _ => None,
    }
}
