//! What a word stands for in a game: columns, numbered points, or named points, perhaps run together.

use super::text::{abridged, number};
use super::written::{Coordinates, Written};
use crate::error::{Error, Result};
use crate::messages::RecordFault;
use crate::rules::{Definition, OnLine};
use sanzi_check::internal::{Mistake, place_named};
use std::cmp::Reverse;

/// The number of the leftmost column, where a game with drops is written as columns.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum FirstColumn {
    /// As most programs count: the middle of seven columns is 3.
    Zero = 0,
    /// As most people count: the middle of seven columns is 4.
    #[default]
    One = 1,
}

pub struct Notation<'a> {
    game: &'a Definition,
    first_column: usize,
    width: usize,
}

/// Its columns and rows.
pub fn board_size(game: &Definition) -> (usize, usize) {
    game.points.iter().fold((0, 0), |(width, height), &(column, row)| (width.max(column + 1), height.max(row + 1)))
}

impl<'a> Notation<'a> {
    pub fn new(game: &'a Definition, first_column: FirstColumn) -> Notation<'a> {
        Notation { game, first_column: first_column as usize, width: board_size(game).0 }
    }

    /// Whether `44` is two moves.
    pub(super) fn has_one_digit_columns(&self) -> bool {
        self.has_drops() && self.first_column + self.width <= 10
    }

    /// The moves of a word in lower case. Two points that are run together are two placements here.
    ///
    /// # Errors
    /// `Error::Input` if the word is no move, or has a number that the board has not.
    pub fn read(&self, word: &str) -> Result<Vec<Written>> {
        let is_column_letter = |mark: u8| mark.is_ascii_lowercase() && usize::from(mark - b'a') < self.width;
        let is_digits = !word.is_empty() && word.bytes().all(|mark| mark.is_ascii_digit());
        if word == "pass" {
            Ok(vec![Written::Pass])
        } else if self.has_drops() && word.bytes().all(is_column_letter) {
            Ok(word.bytes().map(|mark| Written::Column(usize::from(mark - b'a'))).collect())
        } else if is_digits && self.has_one_digit_columns() {
            (0..word.len()).map(|index| self.column(&word[index..=index])).collect()
        } else if is_digits && self.has_drops() {
            Ok(vec![self.column(word)?])
        } else {
            self.points(word)?.ok_or_else(|| Error::Input(Mistake::NotAMove { word: abridged(word) }.into()))
        }
    }

    fn has_drops(&self) -> bool {
        !self.game.supports.is_empty()
    }

    fn column(&self, word: &str) -> Result<Written> {
        let (first, last) = (self.first_column, self.first_column + self.width - 1);
        match number(word) {
            Some(column) if (first..=last).contains(&column) => Ok(Written::Column(column - first)),
            Some(0) => Err(RecordFault::ColumnZero.into()),
            _ if word.len() > 2 => Err(RecordFault::ColumnsRunTogether { word: abridged(word), last }.into()),
            _ => Err(RecordFault::NoSuchColumn { word: word.into(), first, last }.into()),
        }
    }

    /// `None` if the word is not made of points. After `-` a point ends a move, and after `x` it is captured.
    fn points(&self, word: &str) -> Result<Option<Vec<Written>>> {
        // Only mill games have a custom of numbering. Elsewhere `7,8` is more likely a column and a row.
        let is_numbered = word.starts_with(|mark: char| mark.is_ascii_digit())
            && self.game.on_line.contains(&OnLine::Captures)
            && !self.has_drops();
        let (mut moves, mut rest) = (Vec::new(), word);
        while !rest.is_empty() {
            let (link, point) = match rest.as_bytes() {
                [b'x', b'0'..=b'9', ..] if !is_numbered => ("", rest),
                [b'-' | b'x', ..] => rest.split_at(1),
                _ => ("", rest),
            };
            let Some(digits) = point.get(usize::from(!is_numbered)..) else { return Ok(None) };
            rest = digits.trim_start_matches(|mark: char| mark.is_ascii_digit());
            let name = &point[..point.len() - rest.len()];
            let named = if is_numbered && !name.is_empty() { Some(self.numbered(name)?) } else { place_named(name) };
            match (link, named, moves.last_mut()) {
                ("", Some(to), _) => moves.push(Written::placement(to)),
                ("-", Some(end), Some(Written::Play { from: from @ None, to, captures })) if captures.is_empty() => {
                    *from = Some(std::mem::replace(to, end));
                }
                ("x", Some(taken), Some(Written::Play { captures, .. })) => captures.push(taken),
                _ => return Ok(None),
            }
        }
        Ok(Some(moves))
    }

    /// Points count from 1 in reading order.
    fn numbered(&self, word: &str) -> Result<Coordinates> {
        let mut points = self.game.points.clone();
        points.sort_by_key(|&(column, row)| (Reverse(row), column));
        let point = number(word).and_then(|number| points.get(number.checked_sub(1)?).copied());
        point.ok_or_else(|| RecordFault::NoSuchNumber { word: abridged(word), last: points.len() }.into())
    }
}
