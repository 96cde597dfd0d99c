//! `sanzi solve --batch`

use super::{SolveArgs, conclude, known, report};
use crate::cli::failures::Failures;
use crate::cli::machine::Machine;
use crate::cli::messages::Trouble;
use crate::cli::output::is_unread;
use crate::error::{Error, Result};
use sanzi::{Analysis, Question};
use sanzi_check::internal::decode_text;
use serde_json::json;
use std::io::{BufRead, Cursor, Read, stdin};

/// No game is near this long, and a line without an end must not fill the memory.
const LONGEST_LINE: u64 = 1 << 18;
/// UTF-16 is decoded as a whole.
const LONGEST_UTF_16: u64 = 1 << 26;

/// Answers each line before it reads the next, and goes on after a failure.
pub fn run(args: &SolveArgs, start: &Question, machine: &Machine, failures: &mut Failures) -> Result<()> {
    let (mut input, mut analysis, mut number) = (input()?, Analysis::new(), 0);
    let mut last: Option<Question> = None;
    while let Some(text) = next_line(&mut input)?.filter(|_| !is_unread()) {
        // A lone CR ends a line too. Read as a space, it would join two questions into a third.
        for moves in text.split('\r') {
            number += 1;
            let place = format!("line {number}");
            let start = last.take().map_or_else(|| start.clone(), |last| last.rewound_to(start));
            match args.opening.further(start, moves) {
                Ok(question) => {
                    let solved = args.solve(&question, machine, |question, options| analysis.solve(question, options));
                    conclude(&solved, known(&solved).map_or(json!({}), report::as_json), Some(&place), true, failures)?;
                    last = Some(question);
                }
                Err(error) => failures.add_beside(json!({}), Some(&place), &error),
            }
        }
    }
    Ok(())
}

/// Standard input in UTF-8.
fn input() -> Result<Box<dyn BufRead>> {
    let mut input = stdin().lock();
    if !matches!(input.fill_buf().map_err(unreadable)?, [0xfe | 0xff, ..]) {
        return Ok(Box::new(input));
    }
    let mut bytes = Vec::new();
    if input.take(LONGEST_UTF_16 + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > LONGEST_UTF_16 {
        return Err(Trouble::Utf16TooLong { limit: LONGEST_UTF_16 }.into());
    }
    Ok(Box::new(Cursor::new(decode_text(&bytes).map_err(|error| error.in_file("standard input"))?)))
}

/// Without its ending. `None` at the end of the input.
fn next_line(input: &mut dyn BufRead) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes).map_err(unreadable)?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        return Err(Trouble::InputTooLong { limit: LONGEST_LINE }.into());
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']).into()))
}

fn unreadable(error: std::io::Error) -> Error {
    Trouble::CannotReadInput { cause: error.to_string() }.into()
}
