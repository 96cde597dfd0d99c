//! A rules text, where it comes from, and the rules that it states.

use super::hints::with_hint;
use super::{Rules, RulesFile, built_in_text, is_certificate, with_name_hint};
use crate::error::{Error, Result};
use crate::messages::{Refusal, Warning};
use sanzi_check::internal::{Mistake, plain_lines, printable, read_text};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Source {
    /// The built-in name, or the file's name without its extension.
    pub stem: String,
    /// `None` for a built-in game.
    pub path: Option<PathBuf>,
    /// As its author wrote it, but in UTF-8 with `\n` line endings, so that every checkout gives the same bytes.
    pub text: String,
    pub rules: RulesFile,
    /// The position that was put in place of the author's start, if any.
    pub start: Option<String>,
    /// If that position's hands run out, though the author's would not.
    pub short_hands: Option<Warning>,
}

impl Source {
    /// In any letter case.
    pub fn built_in(typed: &str) -> Result<Source> {
        let Some(text) = built_in_text(typed) else {
            return Err(Error::Input(with_name_hint(Refusal::NoSuchGame { name: typed.into() }.into(), typed)));
        };
        Source::from_text(&typed.to_ascii_lowercase(), &text?)
    }

    pub fn from_file(path: &Path) -> Result<Source> {
        let read = read_text(path).map_err(|error| match is_certificate(path) {
            true => sanzi_check::Error::Input(Refusal::CertificateForRules.into()),
            false => error,
        });
        let (rules, text) = read.and_then(parse).map_err(|error| error.in_file(path.display()))?;
        let stem = path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        Ok(Source { stem, path: Some(path.into()), text, rules, start: None, short_hands: None })
    }

    pub fn from_text(stem: &str, text: &str) -> Result<Source> {
        let lines = plain_lines(text.trim_start_matches('\u{feff}'));
        let (rules, text) = lines.and_then(parse).map_err(|error| error.in_file(stem))?;
        Ok(Source { stem: stem.into(), path: None, text, rules, start: None, short_hands: None })
    }

    /// For work that needs a board of at most 64 points.
    pub fn small_rules(&self) -> Result<Rules> {
        Rules::new(&self.rules).ok_or(Error::Limit(Mistake::NeedsSmallBoard.into()))
    }

    /// What to call the game, safe to print.
    pub fn title(&self) -> String {
        printable(self.rules.name.as_ref().unwrap_or(&self.stem))
    }
}

fn parse(text: String) -> std::result::Result<(RulesFile, String), sanzi_check::Error> {
    Ok((RulesFile::parse(&text).map_err(|error| error.within(with_hint))?, text))
}
