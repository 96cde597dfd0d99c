//! The lines of a rules file: which directives there are, and how their words are spelled.

use crate::error::{Error, refuse};
use crate::mistake::{Mistake, code_of};

/// Each directive and how it is written.
pub const DIRECTIVES: [(&str, &str); 17] = [
    ("name", "TEXT"),
    ("board", "ROW"),
    ("hand", "[SIDE] N"),
    ("turn", "X|O"),
    ("slide", "[SIDE] TRACK..."),
    ("drop", "TRACK..."),
    ("move", "[SIDE] BEFORE AFTER TRACK..."),
    ("capture", "[SIDE] BEFORE AFTER TRACK..."),
    ("placing", "first|optional"),
    ("line", "[SIDE] [exactly] N TRACK..."),
    ("except", "[SIDE] TRACK..."),
    ("on-line", "[SIDE] wins|loses|captures"),
    ("blocked", "[SIDE] wins|loses|draws|passes"),
    ("first-slide", "X|O"),
    ("only", "PLY,PLY... MOVE..."),
    ("lose-below", "[SIDE] N"),
    ("fly-at", "[SIDE] N"),
];

/// A line of the file: its number, its directive and the rest.
pub type Directive<'a> = (usize, &'static str, &'a str);

pub fn split_line(number: usize, line: &str) -> Result<Option<Directive<'_>>, Error> {
    let line = line.split('#').next().unwrap_or("").trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let must_be_ascii = if word.eq_ignore_ascii_case("name") { word } else { line };
    if let Some(odd) = must_be_ascii.chars().find(|c| !c.is_ascii_graphic() && !c.is_whitespace()) {
        return refuse(match odd {
            '\u{ff01}'..='\u{ff5e}' => Mistake::FullWidth { character: odd, code: code_of(odd) },
            _ => Mistake::NotAscii { character: odd, code: code_of(odd) },
        });
    }
    match DIRECTIVES.iter().find(|(directive, _)| word.eq_ignore_ascii_case(directive)) {
        Some(&(directive, _)) if rest.is_empty() => malformed(directive),
        Some(&(directive, _)) => Ok(Some((number, directive, rest.trim()))),
        None if line.is_empty() => Ok(None),
        None => refuse(Mistake::UnknownDirective { word: word.into() }),
    }
}

pub fn number(word: &str, least: u8, most: u8) -> Result<u8, Error> {
    match word.parse() {
        Ok(number) if (least..=most).contains(&number) && !word.starts_with('+') => Ok(number),
        _ => refuse(Mistake::BadNumber { least, most, word: word.into() }),
    }
}

pub fn malformed<T>(directive: &str) -> Result<T, Error> {
    let form = DIRECTIVES.iter().find(|known| known.0 == directive).map_or("", |known| known.1);
    refuse(Mistake::Malformed { directive: directive.into(), form })
}
