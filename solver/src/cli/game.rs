//! A game as the user names it.

use super::messages::Trouble;
use super::output::note;
use crate::error::{Error, Result};
use crate::messages::{Hint, Reason};
use crate::rules::{Source, built_in_text, is_certificate, with_name_hint};
use sanzi_check::internal::printable;
use std::path::Path;

/// A name that is both a built-in game's and a file's is refused, since either reading could be the wrong one.
pub fn load(game: &Path) -> Result<Source> {
    let typed = game.to_string_lossy();
    let with_extension = format!("{typed}.rules");
    if let Ok(source) = Source::built_in(&typed) {
        if game.is_file() {
            return Err(Trouble::GameAndFile { name: typed.into() }.into());
        }
        let is_other = |file: Source| file.rules.canonical_text() != source.rules.canonical_text();
        let file = Path::new(&with_extension);
        if file.is_file() && Source::from_file(file).is_ok_and(is_other) {
            note(&format!("warning: `{typed}` is the built-in game; write `{with_extension}` for your own rules"));
        }
        return Ok(source);
    }
    if game.try_exists().unwrap_or(true) {
        return load_file(game, true);
    }
    // A family has no game of that size.
    built_in_text(&typed).transpose()?;
    let cause = Trouble::NeitherGameNorFile { name: typed.to_string() }.into();
    Err(match Path::new(&with_extension).is_file() {
        true => Error::Input(Hint::DidYouMean { cause, word: with_extension }.into()),
        false => no_such_game(cause, &typed),
    })
}

/// With a hint, or else with where to look.
pub fn no_such_game(cause: Reason, typed: &str) -> Error {
    match with_name_hint(cause, typed) {
        hinted if hinted.find::<Hint>().is_some() => Error::Input(hinted),
        cause => Trouble::SeeGames { cause }.into(),
    }
}

pub fn load_file(path: &Path, warns: bool) -> Result<Source> {
    let name = printable(&path.display().to_string());
    let source = Source::from_file(path).map_err(|error| match is_certificate(path) {
        true => error.within(|cause| Trouble::SeeExplain { cause, file: name.clone() }),
        false => error,
    })?;
    if warns {
        source.warnings().iter().for_each(|warning| note(&format!("warning: {name}: {warning}")));
    }
    Ok(source)
}

/// Says what to do instead, if a game was named where a certificate belongs.
pub fn refuse_as_certificate(path: &Path) -> Option<Error> {
    let typed = printable(&path.display().to_string());
    let (what, stem) = match Source::built_in(&typed) {
        Ok(source) if !path.exists() => ("a built-in game", source.stem),
        _ => (
            "a rules file",
            Some(path).filter(|path| path.is_file()).and_then(|file| Source::from_file(file).ok())?.stem,
        ),
    };
    let cause = Trouble::GameForCertificate { what, name: typed, stem }.into();
    // The checker rejects a file that is no certificate.
    Some(if path.exists() { Error::Untrue(cause) } else { Error::Input(cause) })
}
