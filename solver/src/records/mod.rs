//! Records and positions as people type and save them, read into a start and clean moves.
//!
//! What could be read in two ways is refused, with the cause.

mod movetext;
mod notation;
mod pgn;
mod position;
mod psq;
mod sgf;
mod text;
mod written;

pub use notation::{FirstColumn, Notation};
pub use position::read_position;
pub use text::folded;
pub use written::{Written, name_of};

use crate::error::{Error, Result};
use crate::messages::{Hint, Reason, RecordFault};
use crate::rules::{Move, Source};
use crate::views::{Referee, State};
use sanzi_check::internal::{Mistake, Place, read_text};
use std::path::Path;

/// A game so far. A position or a set-up begins it anew, with rules that start there.
pub struct Record {
    pub source: Source,
    /// As the checkers spell them.
    pub moves: Vec<String>,
    referee: Referee,
    /// After the moves.
    state: State,
}

impl Record {
    /// # Errors
    /// `Error::Input` if one of these clean moves is illegal.
    pub fn new(source: Source, moves: Vec<String>) -> Result<Record> {
        let referee = Referee::new(&source.rules);
        let (_, state) = referee.replay(&moves)?;
        Ok(Record { source, moves, referee, state })
    }

    /// After the moves, and any set-up, of a text in any of the formats.
    pub fn after(self, text: &str, first_column: FirstColumn) -> Result<Record> {
        let text = text::plain(text)?;
        if sgf::is_sgf(&text) {
            self.after_sgf(&text)
        } else if psq::is_psq(&text) {
            self.after_psq(&text)
        } else if position::is_diagram(&self.referee, &text) {
            Err(RecordFault::Diagram.into())
        } else {
            self.after_pgn(&text, first_column)
        }
    }

    /// As `after`. A file's name does not decide its format.
    pub fn after_file(self, path: &Path, first_column: FirstColumn) -> Result<Record> {
        let record = read_text(path).map_err(Error::from).and_then(|text| match text.trim() {
            "" => Err(RecordFault::NoMoves.into()),
            _ => self.after(&text, first_column),
        });
        record.map_err(|error| error.within(|cause| Place::InFile { file: path.display().to_string(), cause }))
    }

    /// Plays the one legal move that fits. `word` is what the record has, for a fault to quote.
    fn play(&mut self, written: &Written, word: &str) -> Result<()> {
        let legal = self.referee.moves(&self.state);
        let fitting = written.fitting(&self.referee, &legal);
        let [played] = fitting[..] else { return Err(Error::Input(self.why_not(written, word, &legal, &fitting))) };
        self.moves.push(self.referee.move_name(played));
        self.state = self.referee.play(&self.state, played);
        Ok(())
    }

    fn why_not(&self, written: &Written, spelled: &str, legal: &[Move], fitting: &[Move]) -> Reason {
        let names = |moves: &[Move]| moves.iter().map(|&one| self.referee.move_name(one)).collect::<Vec<_>>().join(" ");
        let (word, ply) = (text::abridged(&written.to_string()), self.moves.len() + 1);
        let is_spelled_so = spelled.contains(&word);
        let cause = match written {
            _ if legal.is_empty() => Mistake::MoveAfterTheEnd { word, ply }.into(),
            _ if !fitting.is_empty() => RecordFault::SeveralFit { word, ply, fitting: names(fitting) }.into(),
            Written::Column(_) => RecordFault::ColumnTakesNothing { word, ply, legal: names(legal) }.into(),
            _ if self.referee.points.len() > 64 => Mistake::NotAnEmptyPoint { word, ply }.into(),
            _ => Mistake::IllegalMove { word, ply, legal: names(legal) }.into(),
        };
        if is_spelled_so { cause } else { Hint::SpelledAs { cause, word: text::abridged(spelled) }.into() }
    }

    /// The board's columns and rows, which a record that states them must have too.
    fn check_size(&self, stated: (usize, usize)) -> Result<()> {
        let own = notation::board_size(&self.referee);
        let [stated, own] = [stated, own].map(|(width, height)| format!("{width}x{height}"));
        if stated == own { Ok(()) } else { Err(RecordFault::OtherSize { stated, own }.into()) }
    }
}
