//! The words for moves in a main line, without move numbers, marks of praise and the result.

use super::Notation;
use super::text::{abridged, folded, number, on_line};
use crate::error::{Error, Result};
use crate::messages::{Reason, RecordFault};
use sanzi_check::internal::Mistake;

const RESULTS: [&str; 10] = ["1-0", "0-1", "1/2-1/2", "½-½", "2-0", "0-2", "1-1", "*", "resign", "resigns"];

/// A word and its line.
type Word = (usize, String);

/// A move number, and how many moves stand before it.
struct Number {
    value: usize,
    line: usize,
    moves_before: usize,
}

/// The number that a word begins with, as in `1.`, `1.d6` or `1...`, and the rest.
pub fn split_number(word: &str) -> Option<(usize, &str)> {
    let (digits, rest) = word.split_once('.')?;
    Some((number(digits)?, rest.trim_start_matches('.')))
}

pub fn is_prose(word: &str) -> bool {
    word.chars().count() > 1 && word.chars().all(char::is_alphabetic) && !word.eq_ignore_ascii_case("pass")
}

/// In lower case. On an empty board, numbers that could be moves too must begin with 1.
pub fn move_words(main_line: &str, notation: &Notation<'_>, is_board_empty: bool) -> Result<Vec<Word>> {
    let (mut words, mut numbers, mut games, mut has_ended) = (Vec::<Word>::new(), Vec::<Number>::new(), 1, false);
    let fault = |cause: Reason, line: usize| on_line(Error::Input(cause), line, main_line);
    for (line, text) in (1..).zip(folded(main_line).lines()) {
        if has_a_gap(text) {
            return Err(fault(RecordFault::MissingMove.into(), line));
        }
        for mut word in text.split([' ', ',', ';', '"', '\'']) {
            while let Some((value, rest)) = split_number(word) {
                has_ended |= value == 1 && numbers.last().is_some_and(|last| last.value > 1);
                numbers.push(Number { value, line, moves_before: words.len() });
                word = rest;
            }
            // As in `1. ... a3`.
            if numbers.last().is_some_and(|last| last.moves_before == words.len()) {
                word = word.trim_start_matches('.');
            }
            let is_glyph = word.strip_prefix('$').and_then(number).is_some();
            let without_full_stop = word.strip_suffix('.').filter(|rest| !rest.is_empty()).unwrap_or(word);
            match without_full_stop.trim_end_matches(['!', '?', '+', '#']) {
                word if word.is_empty() || is_glyph => {}
                word if RESULTS.contains(&word) => has_ended = true,
                word if has_ended && is_prose(word) => {
                    return Err(fault(Mistake::NotAMove { word: abridged(word) }.into(), line));
                }
                word => {
                    games += usize::from(std::mem::take(&mut has_ended));
                    match words.last_mut().filter(|(_, last)| continues(last, word)) {
                        Some((_, last)) => *last += word,
                        None => words.push((line, word.into())),
                    }
                }
            }
        }
    }
    if let Some(Number { value, line, .. }) = doubtful_number(&numbers, &words, is_board_empty) {
        return Err(fault(RecordFault::MoveOrNumber { number: *value }.into(), *line));
    } else if games > 1 {
        return Err(RecordFault::SeveralGames { count: games }.into());
    }
    match doubtful_pair(&words).filter(|_| notation.has_one_digit_columns()) {
        Some((line, word)) => Err(fault(RecordFault::OneColumnOrTwo { word: word.clone() }.into(), *line)),
        None => Ok(words),
    }
}

/// Whether a list of numbers has an empty place, as in `4,,5`. Each later column would go to the wrong side.
fn has_a_gap(line: &str) -> bool {
    let mut from_the_gap = line.split(',').map(str::trim).skip_while(|item| !item.is_empty());
    from_the_gap.any(|item| number(item).is_some())
}

/// Whether a word is more of the last move, as in `b2 xf6`, `10 x18` and `a1 - a2`. A board may have a column `x`.
fn continues(last: &str, word: &str) -> bool {
    let is_numbered = last.starts_with(|mark: char| mark.is_ascii_digit());
    match (last.as_bytes(), word.as_bytes()) {
        ([.., b'0'..=b'9', b'-' | b'x'], _) | (_, [b'x', b'a'..=b'z', ..]) | ([.., b'0'..=b'9'], b"-" | b"x") => true,
        (_, [b'x', b'0'..=b'9', ..]) => is_numbered,
        _ => false,
    }
}

/// A move number that may be meant as a move: one that no move follows, or that is out of turn among such moves.
fn doubtful_number<'a>(numbers: &'a [Number], words: &[Word], is_board_empty: bool) -> Option<&'a Number> {
    let are_moves_numbers = words.iter().all(|(_, word)| word.starts_with(|mark: char| mark.is_ascii_digit()));
    let is_doubtful = |&(index, this): &(usize, &Number)| {
        let has_move = numbers.get(index + 1).map_or(words.len(), |next| next.moves_before) > this.moves_before;
        let is_in_turn = match numbers[..index].last() {
            Some(before) if has_move => this.value == 1 || matches!(this.value.checked_sub(before.value), Some(0 | 1)),
            // A record may break off after the number that follows both sides' moves.
            Some(before) => this.value.checked_sub(1) == Some(before.value) && before.moves_before + 2 == words.len(),
            None => has_move && (this.value == 1 || !is_board_empty),
        };
        are_moves_numbers && !is_in_turn
    };
    numbers.iter().enumerate().find(is_doubtful).map(|(_, doubtful)| doubtful)
}

/// Among columns that stand apart, `12` is more likely a column that the board lacks than two columns.
fn doubtful_pair(words: &[Word]) -> Option<&Word> {
    let has_digits = |(_, word): &Word, count: usize| word.len() == count && number(word).is_some();
    let are_apart = words.iter().rev().skip(1).any(|word| has_digits(word, 1));
    words.iter().find(|word| are_apart && has_digits(word, 2))
}
