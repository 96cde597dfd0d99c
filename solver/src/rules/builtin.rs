//! The built-in games: those of a file each, and the families.

use super::InARow;
use crate::error::Result;
use crate::messages::{Hint, Reason, did_you_mean};

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../games/", $name, ".rules")))),*]
    };
}

/// Each game's name and rules text, in the order in which `sanzi games` lists them.
const FILES: &[(&str, &str)] = embed![
    "sliding-three",
    "sliding-three-charge",
    "sliding-three-star",
    "sliding-three-king",
    "placing-three",
    "placing-three-swap",
    "placing-three-star",
    "placing-three-star-swap",
    "placing-three-king",
    "placing-three-king-swap",
    "tic-tac-toe",
    "misere-tic-tac-toe",
    "pong-hau-ki",
    "achi",
    "shisima",
    "nine-holes",
    "three-mens-morris",
    "hexapawn",
    "breakthrough-3x5",
    "mu-torere",
    "hare-and-hounds",
    "hex-4x4",
    "hex-5x5",
    "dao",
    "tant-fant",
    "picaria",
    "picaria-centre-ban",
    "tsoro-yematatu",
    "liu-zi-chong",
    "zou-ding-zi",
    "four-mens-morris",
    "five-mens-morris",
    "six-mens-morris",
    "nine-mens-morris",
    "teeko",
    "teeko-advanced",
    "connect-four",
    "qubic",
    "gomoku",
    "gomoku-standard"
];

/// The members of the families that are listed after them: those with a published result.
const LISTED_SIZES: &[&str] = &[
    "mnk-4-3-3",
    "mnk-4-4-4",
    "mnk-5-5-4",
    "mnk-6-4-4",
    "mnk-6-5-4",
    "mnk-20-20-4",
    "mnk-5-5-5",
    "mnk-6-6-5",
    "mnk-7-7-5",
    "mnk-8-7-5",
    "mnk-8-8-5",
    "mnk-19-19-5",
    "mnk-20-20-9",
    "connect-four-4x4",
    "connect-four-6x4",
    "connect-four-6x5",
    "connect-four-6x6",
];

pub fn listed_names() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|(name, _)| *name).chain(LISTED_SIZES.iter().copied())
}

/// The rules of a game, named in any letter case; an error if the name is a family's, with a size that does not fit.
pub fn built_in_text(typed: &str) -> Option<Result<String>> {
    let file = FILES.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed));
    file.map(|(_, text)| Ok(text.to_string())).or_else(|| InARow::named(typed).map(InARow::rules_text))
}

/// Why a name is no built-in game's, with a hint if there is one.
pub fn with_name_hint(cause: Reason, typed: &str) -> Reason {
    let begins = |start: &str| typed.to_ascii_lowercase().starts_with(start);
    match typed.contains(|c: char| c.is_ascii_digit()) && !typed.contains(['.', '/']) {
        true if begins("mnk") => Hint::WriteMnk { cause }.into(),
        true if begins("connect-four") => Hint::WriteConnectFour { cause }.into(),
        _ => did_you_mean(cause, typed, listed_names()),
    }
}
