//! PGN, of which a bare list of moves is the simplest case: its main line, without tags, comments and variations.
//!
//! The crates for PGN read only the moves of chess.

use super::movetext::{is_prose, move_words, split_number};
use super::text::on_line;
use super::{FirstColumn, Notation, Record, Written};
use crate::error::Result;
use crate::messages::RecordFault;

/// How far after a `;` to look for the words of a comment.
const LOOK_AHEAD: usize = 200;

#[derive(Default)]
struct MainLine<'a> {
    /// With the lines of the record.
    text: String,
    has_tags: bool,
    /// The value of the tag `FEN`.
    set_up: Option<&'a str>,
}

impl Record {
    pub(super) fn after_pgn(mut self, text: &str, first_column: FirstColumn) -> Result<Record> {
        let main = main_line(text)?;
        if let Some(position) = main.set_up {
            self = self.at(position)?;
        }
        let notation = Notation::new(&self.referee, first_column);
        let words = move_words(&main.text, &notation, self.state.owners.iter().all(Option::is_none))?;
        if words.is_empty() && !main.has_tags && text.contains(char::is_alphanumeric) {
            return Err(RecordFault::NoMoves.into());
        }
        // A word that is no move comes first, since it may show that the others are misread.
        let read = words.iter().map(|(line, word)| notation.read(word).map_err(|error| on_line(error, *line, text)));
        for ((line, word), moves) in words.iter().zip(read.collect::<Result<Vec<_>>>()?) {
            self.play_word(&moves, word).map_err(|error| on_line(error, *line, text))?;
        }
        Ok(self)
    }

    /// In `a1a2` the piece on a1 moves, if there is one that can.
    fn play_word(&mut self, mut moves: &[Written], word: &str) -> Result<()> {
        while let [first, rest @ ..] = moves {
            let joined = rest.first().and_then(|second| first.joined(second));
            let joined = joined.filter(|_| first.names_a_mover(&self.referee, &self.state));
            self.play(joined.as_ref().unwrap_or(first), word)?;
            moves = &rest[usize::from(joined.is_some())..];
        }
        Ok(())
    }
}

fn main_line(text: &str) -> Result<MainLine<'_>> {
    // A program prints a list of moves in brackets.
    let listed = text.trim().strip_prefix('[').and_then(|list| list.strip_suffix(']'));
    let mut rest = listed.filter(|_| tag(text.trim()).is_none()).unwrap_or(text);
    let (mut main, mut line, mut open_variations, mut previous) = (MainLine::default(), 1, Vec::new(), '\n');
    let mut has_moves = false;
    while let Some(mark) = rest.chars().next() {
        let fault = |fault: RecordFault| on_line(fault, line, text);
        let mut skipped = 1;
        match mark {
            '{' => skipped += rest.find('}').ok_or_else(|| fault(RecordFault::NotClosed { mark }))?,
            '(' if !has_moves => return Err(fault(RecordFault::VariationFirst)),
            '(' => open_variations.push(line),
            ')' => _ = open_variations.pop().ok_or_else(|| fault(RecordFault::NotOpened { mark }))?,
            ';' | '#' | '%' if begins_comment(rest, previous, main.has_tags) => {
                skipped = rest.find('\n').unwrap_or(rest.len());
            }
            '[' => {
                let (name, value, length) = tag(rest).ok_or_else(|| fault(RecordFault::BadTag))?;
                main.set_up = Some(value).filter(|_| name.eq_ignore_ascii_case("FEN")).or(main.set_up);
                // Tags after moves begin another game, as a result would.
                main.text += if has_moves { " *" } else { "" };
                (main.has_tags, skipped) = (true, length);
            }
            _ => skipped = 0,
        }
        let (taken, after) = rest.split_at(skipped.max(mark.len_utf8()));
        let line_ends = taken.matches('\n').count();
        if skipped == 0 && open_variations.is_empty() {
            main.text.push(mark);
            has_moves |= mark.is_alphanumeric();
        } else {
            main.text += &format!(" {}", "\n".repeat(line_ends));
        }
        (rest, line, previous) = (after, line + line_ends, mark);
    }
    match open_variations.pop() {
        Some(line) => Err(on_line(RecordFault::NotClosed { mark: '(' }, line, text)),
        None => Ok(main),
    }
}

/// The name, the value and the length of `[Name "value"]`.
fn tag(text: &str) -> Option<(&str, &str, usize)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let (name, rest) = text.strip_prefix('[')?.split_once(QUOTES)?;
    let is_name = name.trim().starts_with(char::is_alphabetic) && !name.trim().contains([' ', '\n', ',', ']']);
    let mut ends = rest.match_indices([']', '\n']).take_while(|&(_, mark)| mark == "]");
    let (end, value) = ends.find_map(|(end, _)| Some((end, rest[..end].trim_end().strip_suffix(QUOTES)?)))?;
    is_name.then_some((name.trim(), value, text.len() - rest.len() + end + 1))
}

/// People also part moves by `;`, and a spreadsheet writes `#N/A`. As a comment, either would hide the moves after it.
fn begins_comment(text: &str, previous: char, has_tags: bool) -> bool {
    let ahead: String = text[1..].chars().take_while(|&mark| mark != '\n').take(LOOK_AHEAD).collect();
    if !text.starts_with(';') {
        let is_in_a_word = ahead.starts_with(char::is_alphanumeric) && !(has_tags && previous == '\n');
        return previous.is_whitespace() && !is_in_a_word;
    }
    let first = ahead.split_whitespace().next().unwrap_or("");
    let is_a_list = first.contains(|mark: char| mark.is_ascii_digit()) || ahead.contains(';');
    split_number(first).is_none() && (has_tags || !is_a_list && ahead.split([' ', ',', '.']).any(is_prose))
}
