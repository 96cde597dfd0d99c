//! The position that the user asks about: `--position`, then `--record`, then `--after`.

use super::game::load;
use super::messages::Trouble;
use super::output::note;
use crate::error::{Error, Result};
use crate::messages::RecordFault;
use crate::records::{FirstColumn, Record, read_position};
use crate::rules::{Side, Source};
use crate::views::{State, Verified};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sanzi::Question;
use sanzi_check::internal::read_text;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Opening {
    /// Start after these moves, as in "b2 a1" or "1. b2 a1", or after these columns, as in 4453
    #[arg(long, value_name = "MOVES")]
    pub after: Option<String>,
    /// Start after the moves, and any set-up, of this saved game: PGN, SGF, .psq or plain moves
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Start from this position, or the one in this file: its rows from the top, and if need be the side to move and the hands, as in '.O./.X./... X 2 2'
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    pub position: Option<String>,
    /// The number of the leftmost column, in a game with drops
    #[arg(long, value_name = "N", default_value = "1", value_parser = first_column_parser())]
    pub first_column: FirstColumn,
}

fn first_column_parser() -> impl TypedValueParser<Value = FirstColumn> {
    PossibleValuesParser::new(["0", "1"]).map(|word| if word == "0" { FirstColumn::Zero } else { FirstColumn::One })
}

impl Opening {
    /// The question about this position of the game.
    pub fn of(&self, game: &Path) -> Result<Question> {
        self.within(load(game)?)
    }

    pub fn within(&self, source: Source) -> Result<Question> {
        let mut record = Record::new(source, Vec::new())?;
        if let Some(position) = self.position_text()? {
            record = record.at(&position)?;
        }
        let record = self.follow(record)?;
        if record.source.start.is_some() {
            record.source.position_warnings().iter().for_each(|warning| note(&format!("warning: {warning}")));
        }
        Question::of(record)
    }

    /// The question after some more moves.
    pub fn further(&self, question: Question, moves: &str) -> Result<Question> {
        question.after_counting_from(moves.trim(), self.first_column).map_err(with_flag)
    }

    /// The moves from the start of a proof's game, within this side's strategy. `None` if no flag names any.
    pub fn moves_in(&self, proof: &Verified, side: Option<Side>) -> Result<Option<Vec<String>>> {
        let route = match self.position_text()? {
            Some(position) => proof.route_to(&read_position(proof.referee(), &position)?, side)?,
            None if self.after.is_none() && self.record.is_none() => return Ok(None),
            None => Vec::new(),
        };
        let source = Source::from_text("rules", &proof.theorem().rules_text())?;
        let Record { source, moves, .. } = self.follow(Record::new(source, route)?)?;
        let to_set_up = source.start.map(|_| proof.route_to(&State::start(&source.rules), side)).transpose()?;
        Ok(Some([to_set_up.unwrap_or_default(), moves].concat()))
    }

    /// The files that the flags name, which no output may replace.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.record.as_deref().into_iter().chain(self.position_file())
    }

    /// No position is also the name of a file, unless someone has taken pains.
    fn position_file(&self) -> Option<&Path> {
        self.position.as_deref().map(Path::new).filter(|path| path.exists() && !path.is_dir())
    }

    fn position_text(&self) -> Result<Option<String>> {
        match self.position_file() {
            Some(path) => Ok(Some(read_text(path).map_err(|error| error.in_file(path.display()))?)),
            None => Ok(self.position.clone()),
        }
    }

    fn follow(&self, mut record: Record) -> Result<Record> {
        if let Some(path) = &self.record {
            record = record.after_file(path, self.first_column).map_err(with_flag)?;
        }
        let Some(moves) = &self.after else { return Ok(record) };
        record.after(moves, self.first_column).map_err(|error| match Path::new(moves).is_file() {
            true => error.within(|cause| Trouble::SeeRecord { cause }),
            false => with_flag(error),
        })
    }
}

/// Names the flag that would mend a fault in moves.
pub fn with_flag(error: Error) -> Error {
    match error.reason().find() {
        Some(RecordFault::ColumnZero) => error.within(|cause| Trouble::SeeFirstColumn { cause }),
        Some(RecordFault::Diagram) => error.within(|cause| Trouble::SeePosition { cause }),
        _ => error,
    }
}
