//! The board: its rows, and the points that names stand for.

use crate::error::{Error, refuse};
use crate::mistake::Mistake;
use alloc::{string::String, vec::Vec};
use sanzi_kernel::{Definition, MAX_POINTS, Point, Side};

/// Reads the `board` rows, given top row first with their line numbers.
pub fn read_board(rows: &[(usize, &str)]) -> Result<Definition, Error> {
    let mut game = Definition::default();
    let rows: Vec<(usize, String)> = rows.iter().map(|row| (row.0, row.1.split_whitespace().collect())).collect();
    // The commonest width is taken for the right one, and of equally common ones the widest.
    let widths = || rows.iter().take(26).map(|row| row.1.len());
    let others = widths().max_by_key(|&width| (widths().filter(|&other| other == width).count(), width)).unwrap_or(0);
    for (row, (number, text)) in rows.iter().rev().enumerate() {
        let fail = |cause: Mistake| Err(Error::Input(cause.into()).on_line(*number));
        for (column, mark) in text.chars().enumerate() {
            if game.points.len() == MAX_POINTS && mark != '-' || column >= 26 || row >= 26 {
                return fail(Mistake::BoardTooLarge);
            }
            game.start.owners.push(match mark {
                '-' => continue,
                '.' => None,
                'x' | 'X' => Some(Side::X),
                'o' | 'O' => Some(Side::O),
                '0' => return fail(Mistake::ZeroOnBoard),
                _ => return fail(Mistake::UnknownMark { mark }),
            });
            game.points.push((column, row));
        }
        if text.len() != others {
            return fail(Mistake::RaggedBoard { width: text.len(), others });
        }
    }
    if game.points.is_empty() { refuse(Mistake::NoBoard) } else { Ok(game) }
}

/// The column and the row that a name such as `b12` stands for, on any board.
pub fn place_named(name: &str) -> Option<(usize, usize)> {
    let [letter @ b'a'..=b'z', b'1'..=b'9', ..] = *name.as_bytes() else { return None };
    Some((usize::from(letter - b'a'), name[1..].parse::<usize>().ok()? - 1))
}

pub fn point_at(game: &Definition, (column, row): (usize, usize)) -> Option<Point> {
    game.points.binary_search_by_key(&(row, column), |&(column, row)| (row, column)).ok()
}

pub fn point_named(game: &Definition, name: &str) -> Option<Point> {
    point_at(game, place_named(name)?)
}
