//! The library's front: a game and a position in it, to solve or to prove.

mod analysis;
mod answer;
mod options;
mod placements;
mod placing;
mod proof;
#[cfg(test)]
mod tests;
mod using;

pub use crate::engine::Ask;
pub use analysis::{Analysis, Unfinished};
pub use answer::Answer;
pub use options::Options;
pub use proof::Refutation;

use crate::error::{Error, Result};
use crate::records::{FirstColumn, Record};
use crate::rules::{Game, Position, Rules, Source, listed_names};
use sanzi_check::internal::{Board, Mistake, printable, replay_placing};
use std::path::Path;
use std::sync::Arc;

/// A game, and the position asked about: its start, or the one after an opening.
///
/// ```
/// use sanzi::{Claim, Options, Question};
///
/// let rules = "board ...\nhand 2\nline 2 rows\nblocked draws";
/// let question = Question::from_rules(rules)?.after("a1")?;
/// assert_eq!(question.solve(&Options::default())?.result(), Claim::Draw);
/// # Ok::<(), sanzi::Error>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct Question {
    #[doc(hidden)]
    pub source: Source,
    #[doc(hidden)]
    pub opening: Vec<String>,
    /// The pieces and the side to move after the opening.
    #[doc(hidden)]
    pub board: Board,
    /// The solver's own game and the whole position, if the board has at most 64 points.
    small: Option<(Arc<Game>, Position)>,
}

impl Question {
    /// The names that [`Question::built_in`] takes. Of `mnk-M-N-K` and `connect-four-WxH` it takes other sizes too.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        listed_names()
    }

    /// The start of a built-in game.
    ///
    /// # Errors
    /// [`Error::Input`](crate::Error::Input) if no game has this name, or if the size that it names does not fit.
    pub fn built_in(name: &str) -> Result<Question> {
        Question::new(Source::built_in(name)?, Vec::new())
    }

    /// The start of the game that a rules text describes.
    ///
    /// # Errors
    /// [`Error::Input`](crate::Error::Input), with the line and the cause, if the rules are faulty.
    pub fn from_rules(text: &str) -> Result<Question> {
        Question::new(Source::from_text("rules", text)?, Vec::new())
    }

    /// The start of the game in a rules file.
    ///
    /// # Errors
    /// [`Error::Input`](crate::Error::Input) if the file cannot be read or the rules are faulty.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Question> {
        Question::new(Source::from_file(path.as_ref())?, Vec::new())
    }

    /// The same game after some more moves, as in `"b2 a1"`, or after the text of a record: PGN, SGF or `.psq`.
    ///
    /// ```
    /// // Where pieces drop, columns will do. They count from 1.
    /// let question = sanzi::Question::built_in("connect-four")?.after("4453")?;
    /// assert_eq!(question.moves(), ["d1", "d2", "e1", "c1"]);
    /// # Ok::<(), sanzi::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Input`](crate::Error::Input) if a move is not legal, or if the text could be read in two ways.
    pub fn after(self, moves: &str) -> Result<Question> {
        self.after_counting_from(moves, FirstColumn::One)
    }

    /// As [`Question::after`], with this number for the leftmost column.
    ///
    /// # Errors
    /// As [`Question::after`].
    pub fn after_counting_from(mut self, moves: &str, first_column: FirstColumn) -> Result<Question> {
        if self.place(moves, first_column).is_some() {
            return Ok(self);
        }
        let start = self.source.start.clone();
        let record = Record::new(self.source, self.opening)?.after(moves, first_column)?;
        // Finding the symmetries again would take longer than many an answer.
        match self.small.filter(|_| record.source.start == start) {
            Some((game, _)) => Question::in_game(record.source, record.moves, game),
            None => Question::of(record),
        }
    }

    /// The same game after the moves, and any set-up, of a saved game.
    ///
    /// # Errors
    /// As [`Question::after`], or if the file cannot be read.
    pub fn after_record(self, path: impl AsRef<Path>, first_column: FirstColumn) -> Result<Question> {
        Question::of(Record::new(self.source, self.opening)?.after_file(path.as_ref(), first_column)?)
    }

    /// The moves from the start, or from the position that was given, as certificates spell them.
    pub fn moves(&self) -> &[String] {
        &self.opening
    }

    /// The same game, begun from this position in place of its start and of any moves so far.
    ///
    /// ```
    /// // The rows from the top, the side to move, X's hand and O's. Here the rows alone would do.
    /// let question = sanzi::Question::built_in("placing-three")?.at(".O./.X./... X 2 2")?;
    /// assert_eq!(question.solve(&Default::default())?.plies(), Some(7));
    /// # Ok::<(), sanzi::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Input`](crate::Error::Input) if it is no position of this board, if it leaves out what does not
    /// follow from the pieces, or if the rules have `only`.
    pub fn at(self, position: &str) -> Result<Question> {
        Question::of(Record::new(self.source, Vec::new())?.at(position)?)
    }

    /// What looks like a slip in the rules or the position, although they are valid.
    pub fn warnings(&self) -> Vec<String> {
        self.source.warnings().iter().map(|warning| printable(&warning.to_string())).collect()
    }

    /// The rules as their author wrote them.
    pub fn rules_text(&self) -> &str {
        &self.source.text
    }

    #[doc(hidden)]
    pub fn of(record: Record) -> Result<Question> {
        Question::new(record.source, record.moves)
    }

    #[doc(hidden)]
    pub fn new(source: Source, opening: Vec<String>) -> Result<Question> {
        let Some(rules) = Rules::new(&source.rules) else {
            let (_, board) = replay_placing(&source.rules, &opening)?;
            return Ok(Question { source, opening, board, small: None });
        };
        Question::in_game(source, opening, Game::new(&rules).into())
    }

    /// The same as a clone of the other question. If this one has come from it by moves alone, the rules are not copied.
    #[doc(hidden)]
    pub fn rewound_to(self, earlier: &Question) -> Question {
        let Question { source, opening, board, small } = earlier;
        let source = if self.source.start == source.start { self.source } else { source.clone() };
        Question { source, opening: opening.clone(), board: board.clone(), small: small.clone() }
    }

    fn in_game(source: Source, opening: Vec<String>, game: Arc<Game>) -> Result<Question> {
        let root = game.rules.after(&opening)?;
        let board = Board { owners: game.rules.owners(root.pieces), turn: root.turn };
        Ok(Question { source, opening, board, small: Some((game, root)) })
    }

    /// The game and the position, for work that needs a board of at most 64 points.
    #[doc(hidden)]
    pub fn on_small_board(&self) -> Result<(&Game, Position)> {
        let small = self.small.as_ref().map(|(game, root)| (&**game, *root));
        small.ok_or(Error::Limit(Mistake::NeedsSmallBoard.into()))
    }

    /// The game and the position, to begin a sentence with.
    #[doc(hidden)]
    pub fn subject(&self) -> String {
        match &self.opening[..] {
            [] => self.source.title(),
            opening => format!("{}, after {}", self.source.title(), opening.join(" ")),
        }
    }
}

impl std::fmt::Debug for Question {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Question").field(&self.subject()).finish()
    }
}
