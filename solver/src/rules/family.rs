//! The built-in games that come in every size: `mnk-M-N-K` and `connect-four-WxH`.

use crate::error::{Error, Result};
use crate::messages::Refusal;

/// A column has a letter, and rows have the same limit.
const LONGEST_SIDE: u32 = 26;

/// A game on a rectangle, in which pieces are placed until a line wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct InARow {
    pub width: u32,
    pub height: u32,
    pub length: u32,
    /// Whether pieces fall down their column, as in Connect Four.
    pub drops: bool,
}

impl InARow {
    /// In any letter case. The size may be one that does not fit.
    pub fn named(name: &str) -> Option<InARow> {
        InARow::with_numbers_of(name).filter(|game| game.name().eq_ignore_ascii_case(name))
    }

    /// The game whose rules have this `name` directive.
    pub fn titled(title: &str) -> Option<InARow> {
        InARow::with_numbers_of(title).filter(|game| game.title() == title)
    }

    fn with_numbers_of(text: &str) -> Option<InARow> {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        match numbers.map(|digits| digits.parse().ok()).collect::<Option<Vec<u32>>>()?[..] {
            [width, height, length] => Some(InARow { width, height, length, drops: false }),
            [width, height] => Some(InARow { width, height, length: 4, drops: true }),
            _ => None,
        }
    }

    fn name(self) -> String {
        let InARow { width, height, length, drops } = self;
        if drops { format!("connect-four-{width}x{height}") } else { format!("mnk-{width}-{height}-{length}") }
    }

    fn title(self) -> String {
        match self {
            InARow { width, height, drops: true, .. } => format!("Connect Four, {width} wide and {height} high"),
            InARow { width, height, length, .. } => format!("{width},{height},{length}-game"),
        }
    }

    /// # Errors
    /// If the board is too large, or has no room for a line.
    pub fn rules_text(self) -> Result<String> {
        let InARow { width, height, length, drops } = self;
        let (name, most_points) = (self.name(), if drops { 64 } else { 400 });
        if width.max(height) > LONGEST_SIDE || width * height > most_points {
            let refusal = Refusal::SizeTooLarge { name, side: LONGEST_SIDE, points: most_points };
            return Err(Error::Input(refusal.into()));
        } else if [width, height, length].contains(&0) || length > width.max(height) {
            return Err(Error::Input(Refusal::LineTooLong { name, length, width, height }.into()));
        }
        let (about, drop) = match drops {
            true => ("Pieces drop to the lowest empty point of a column; four in a line win.".into(), "drop    down\n"),
            false => (format!("{length} in a row, on a board {width} wide and {height} high."), ""),
        };
        let board = format!("board  {}\n", " .".repeat(width as usize)).repeat(height as usize);
        let (title, hand) = (self.title(), (width * height).div_ceil(2));
        let endings = format!("line    {length} rows columns diagonals\nblocked draws\n");
        Ok(format!("# {about}\nname    {title}\n{board}hand    {hand}\n{drop}{endings}"))
    }
}
