//! The words for moves.

use crate::board::{place_named, point_named};
use crate::error::{Error, refuse};
use crate::mistake::Mistake;
use alloc::{string::String, vec::Vec};
use sanzi_kernel::{Definition, Move, Points};

/// The move that has exactly this name, legal or not.
pub fn read_move(game: &Definition, word: &str) -> Option<Move> {
    if word == "pass" {
        return Some(Move::Pass);
    }
    let (from, names) = split_move(word)?;
    let from = match from {
        Some(name) => Some(point_named(game, name)?),
        None => None,
    };
    let bit = |name: &str| Points::checked_shl(1, point_named(game, name)? as u32);
    let captures = names[1..].iter().try_fold(0, |set, name| Some(set | bit(name)?))?;
    let named = Move::Play { from, to: point_named(game, names[0])?, captures };
    (game.move_name(named) == word).then_some(named)
}

/// The name of a move's start, and those of its end and its captures. A column may itself be named `x`.
fn split_move(word: &str) -> Option<(Option<&str>, Vec<&str>)> {
    let (from, mut rest) = word.split_once('-').map_or((None, word), |(from, rest)| (Some(from), rest));
    let mut names = Vec::new();
    while let Some(length) = rest.get(1..)?.find('x') {
        names.push(&rest[..=length]);
        rest = &rest[length + 2..];
    }
    names.push(rest);
    from.iter().chain(&names).all(|name| place_named(name).is_some()).then_some((from, names))
}

/// Moves as people type them and as programs save them: in any letter case, parted by spaces or commas, perhaps
/// numbered as in `1. d6 f4` or `1.d6`, and perhaps with a capture as a word of its own, as in `b2 xf6`.
pub fn move_words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.to_ascii_lowercase().replace([',', '，', '、'], " ").split_whitespace() {
        let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = after_digits.starts_with('.') && after_digits.len() < word.len();
        let word = if is_numbered { after_digits.trim_start_matches('.') } else { word };
        match (word.as_bytes(), words.last_mut()) {
            ([], _) => {}
            ([b'x', b'a'..=b'z', ..], Some(capturing)) => *capturing += word,
            _ => words.push(word.into()),
        }
    }
    words
}

/// As `move_words`, where there is no board to judge them by: each must at least have the form of a move.
pub fn checked_move_words(text: &str) -> Result<Vec<String>, Error> {
    let words = move_words(text);
    match words.iter().find(|&word| word != "pass" && split_move(word).is_none()) {
        Some(word) => refuse(Mistake::NotAMove { word: word.clone() }),
        None => Ok(words),
    }
}
