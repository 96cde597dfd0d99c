//! The words of the Gomocup protocol, which gomoku programs speak: a board's size, its rule, and points as `x,y`.

use crate::error::{Error, Result};
use crate::messages::Refusal;
use crate::rules::{Definition, Point};

/// A placing game's board, which is a full rectangle. Columns count from 0 at the left, and rows from 0 at the top.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
    /// 1 if a line must have its exact length, and else 0.
    pub rule: u8,
}

impl Grid {
    /// # Errors
    /// [`Error::Input`] if the protocol cannot tell of this game.
    pub fn of(game: &Definition) -> Result<Grid> {
        let (width, height) = game.points.last().map_or((0, 0), |&(column, row)| (column + 1, row + 1));
        let is_full =
            game.points.iter().copied().eq((0..height).flat_map(|row| (0..width).map(move |column| (column, row))));
        if !is_full || game.not_placing().is_some() {
            return Err(Error::Input(Refusal::NotForGomocup.into()));
        }
        Ok(Grid { width, height, rule: game.lines.iter().flatten().any(|line| !line.beside.is_empty()).into() })
    }

    /// The command that sets this board up.
    pub fn start(&self) -> String {
        let Grid { width, height, .. } = self;
        if width == height { format!("START {width}") } else { format!("RECTSTART {width},{height}") }
    }

    pub fn name(&self, point: Point) -> String {
        format!("{},{}", point % self.width, self.height - 1 - point / self.width)
    }

    pub fn point(&self, column: i64, row: i64) -> Option<Point> {
        let within = |number: i64, count: usize| usize::try_from(number).ok().filter(|&number| number < count);
        Some((self.height - 1 - within(row, self.height)?) * self.width + within(column, self.width)?)
    }
}

/// A text that is so many numbers with commas between them.
pub fn numbers<const COUNT: usize>(text: &str) -> Option<[i64; COUNT]> {
    text.split(',').map(|word| word.trim().parse().ok()).collect::<Option<Vec<i64>>>()?.try_into().ok()
}
