//! Gomocup's `.psq`: the board's size, then `column,row,time` a line from 1 at the top left, then the engines' names.

use super::text::{abridged, number, on_line};
use super::{Record, Written};
use crate::error::{Error, Result};
use crate::messages::RecordFault;

const FIRST_WORD: &str = "piskvorky";

pub fn is_psq(text: &str) -> bool {
    text.trim_start().get(..FIRST_WORD.len()).is_some_and(|word| word.eq_ignore_ascii_case(FIRST_WORD))
}

impl Record {
    pub(super) fn after_psq(mut self, text: &str) -> Result<Record> {
        let count = text.lines().filter(|line| is_psq(line)).count();
        if count > 1 {
            return Err(RecordFault::SeveralGames { count }.into());
        }
        let faulty = |fault: fn(String) -> RecordFault, (number, line): (usize, &str)| -> Error {
            on_line(fault(abridged(line)), number, text)
        };
        let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).peekable();
        let header = lines.next().unwrap_or_default();
        let size = stated_size(header.1).ok_or_else(|| faulty(|line| RecordFault::BadPsqHeader { line }, header))?;
        self.check_size(size)?;
        let bad_move = |line| faulty(|line| RecordFault::BadPsqMove { line }, line);
        // A name may begin with a digit, but has letters too.
        let is_name = |line: &str| line == "-1" || line.contains(char::is_alphabetic) && fields(line).len() != 3;
        while let Some((index, line)) = lines.next_if(|(_, line)| !is_name(line)) {
            let written = placement(line, size).ok_or_else(|| bad_move((index, line)))?;
            self.play(&written, line).map_err(|error| on_line(error, index, text))?;
        }
        match lines.peek().copied().filter(|_| lines.any(|(_, line)| placement(line, size).is_some())) {
            Some(among_moves) => Err(bad_move(among_moves)),
            None => Ok(self),
        }
    }
}

fn fields(line: &str) -> Vec<&str> {
    line.split(',').map(str::trim).collect()
}

fn stated_size(header: &str) -> Option<(usize, usize)> {
    let (width, height) = fields(header.get(FIRST_WORD.len()..)?)[0].split_once(['x', 'X'])?;
    Some((number(width)?, number(height)?))
}

fn placement(line: &str, (width, height): (usize, usize)) -> Option<Written> {
    let [column, row, _time] = fields(line)[..] else { return None };
    let within = |word: &str, last: usize| number(word).filter(|number| (1..=last).contains(number));
    Some(Written::placement((within(column, width)? - 1, height - within(row, height)?)))
}
