//! From rules text to a definition: the order of reading, and the checks on the whole.

use crate::board::read_board;
use crate::directives::Reader;
use crate::error::{Error, give_up, refuse};
use crate::mistake::Mistake;
use crate::saved::{MAX_ITEMS, MAX_TEXT_BYTES, plain_lines, stored_lines, too_long};
use crate::spelling::{Directive, split_line};
use alloc::collections::BTreeSet;
use alloc::{format, string::String, vec::Vec};
use sanzi_kernel::{Definition, Flaw, Side};

/// Their sets of points hold at most 64.
const FOR_SMALL_BOARDS: [&str; 5] = ["slide", "drop", "move", "capture", "only"];

/// What a rules file says, for a board of any size. The definition has no [`Flaw`].
#[derive(Debug, Clone)]
pub struct RulesFile {
    /// A label. The checker never shows it.
    pub name: Option<String>,
    pub definition: Definition,
}

impl core::ops::Deref for RulesFile {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        &self.definition
    }
}

impl RulesFile {
    /// Reads a user's text.
    pub fn parse(text: &str) -> Result<RulesFile, Error> {
        parse(&plain_lines(within_limit(text)?)?)
    }

    /// Reads the text in a certificate.
    pub fn parse_stored(text: &str) -> Result<RulesFile, Error> {
        parse(&stored_lines(within_limit(text)?)?)
    }

    /// The rules that one game has and another lacks, one track at a time.
    pub fn difference(one: &Definition, other: &Definition) -> Vec<String> {
        let statements = |game: &Definition| {
            let board = format!("board {}", game.rows(&game.start.owners).join(" / "));
            game.directives(1).into_iter().chain([board]).collect::<BTreeSet<String>>()
        };
        statements(one).difference(&statements(other)).cloned().collect()
    }
}

fn within_limit(text: &str) -> Result<&str, Error> {
    if text.len() > MAX_TEXT_BYTES { give_up(Mistake::RulesTooLong { limit: MAX_TEXT_BYTES }) } else { Ok(text) }
}

fn parse(text: &str) -> Result<RulesFile, Error> {
    let mut directives = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        directives.extend(split_line(number, line).map_err(|error| error.on_line(number))?);
    }
    let rows: Vec<_> = directives.iter().filter(|line| line.1 == "board").map(|line| (line.0, line.2)).collect();
    let mut reader = Reader::new(read_board(&rows)?);
    // An `except` removes a line wherever in the file that line is given.
    directives.sort_by_key(|&(_, directive, _)| directive == "except");
    for &(number, directive, rest) in &directives {
        if reader.game.points.len() > 64 && FOR_SMALL_BOARDS.contains(&directive) {
            return Err(blame(Flaw::NotPlacing(directive), &reader.game, &directives));
        }
        reader.read(directive, rest).map_err(|error| error.on_line(number))?;
    }
    match Side::BOTH.map(|side| reader.given.contains(&format!("blocked {side}"))) {
        [true, true] => {}
        [false, false] => return refuse(Mistake::NoBlocked),
        [has_x, _] => return refuse(Mistake::NoBlockedFor { side: Side::BOTH[usize::from(has_x)] }),
    }
    let Reader { mut game, name, excepted, only, .. } = reader;
    for (side, lines) in game.lines.iter_mut().enumerate() {
        lines.retain(|line| !excepted.contains(&(side, line.points.clone())));
    }
    let listed_moves: usize = only.iter().map(|(plies, moves)| plies.len() * moves.len()).sum();
    if listed_moves > MAX_ITEMS {
        return too_long();
    }
    for (plies, moves) in only {
        game.only.extend(plies.into_iter().map(|ply| (ply, moves.clone())));
    }
    if let Some(flaw) = game.flaw() {
        return Err(blame(flaw, &game, &directives));
    }
    let listed_points = |side: usize| game.lines[side].iter().map(|line| line.points.len()).sum::<usize>();
    // The canonical text must itself be a valid rules file.
    if listed_points(0).max(listed_points(1)) > MAX_ITEMS || game.canonical_text().len() > MAX_TEXT_BYTES {
        return too_long();
    }
    Ok(RulesFile { name, definition: game })
}

/// Words a flaw, on the first line of the directive that causes it.
fn blame(flaw: Flaw, game: &Definition, directives: &[Directive<'_>]) -> Error {
    let (blamed, mistake) = match flaw {
        Flaw::StartsShort => ("lose-below", Mistake::StartsShort),
        Flaw::StartsWithLine => ("board", Mistake::StartsWithLine),
        Flaw::TwoKindsOfCapture(side) => ("on-line", Mistake::TwoKindsOfCapture { side }),
        Flaw::Unwritable => ("board", Mistake::Unwritable),
        Flaw::NotPlacing(directive) => {
            let cause = match directive {
                "hand" => Mistake::HandsMustFill.into(),
                "blocked" => Mistake::FullBoardMustDraw.into(),
                _ => Mistake::OnlyPlacements.into(),
            };
            match game.points.len() > 64 {
                true => (directive, Mistake::LargeBoard { directive, cause }),
                false => (directive, Mistake::ExactlyNeedsPlacing { directive, cause }),
            }
        }
    };
    let error = Error::Input(mistake.into());
    match directives.iter().find(|line| line.1 == blamed) {
        Some(line) => error.on_line(line.0),
        None => error,
    }
}
