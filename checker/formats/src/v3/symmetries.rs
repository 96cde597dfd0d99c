//! A symmetry in the file: one byte if it mirrors or turns the board, and else the image of each point.

use crate::frame::Fields;
use crate::rejection::Part;
use alloc::{vec, vec::Vec};
use sanzi_kernel::{Definition, Point, Symmetry};
use sanzi_rules::Error;

pub fn read_symmetry(game: &Definition, fields: &mut Fields<'_>) -> Result<Vec<Point>, Error> {
    Ok(match fields.take(1, Part::Symmetry)?[0] {
        0 => {
            let (pairs, _) = fields.take(2 * game.points.len() as u64, Part::Symmetry)?.as_chunks();
            pairs.iter().map(|&pair| u16::from_le_bytes(pair).into()).collect()
        }
        // An empty list is no permutation, and is rejected as that.
        code => mirroring(game, code).unwrap_or_default(),
    })
}

pub fn symmetry_field(game: &Definition, symmetry: &Symmetry) -> Vec<u8> {
    match (1..8).find(|&code| mirroring(game, code).as_ref() == Some(&symmetry.0)) {
        Some(code) => vec![code],
        None => [0].into_iter().chain(symmetry.0.iter().flat_map(|&point| (point as u16).to_le_bytes())).collect(),
    }
}

/// Within the least rectangle around the points, 1 reverses the columns, 2 the rows, and 4 then exchanges the two.
fn mirroring(game: &Definition, code: u8) -> Option<Vec<Point>> {
    let (columns, rows) = (game.points.iter().map(|place| place.0), game.points.iter().map(|place| place.1));
    let (left, right, bottom, top) = (columns.clone().min()?, columns.max()?, rows.clone().min()?, rows.max()?);
    let image = |&(column, row): &(usize, usize)| {
        let x = if code & 1 == 0 { column - left } else { right - column };
        let y = if code & 2 == 0 { row - bottom } else { top - row };
        let place = if code & 4 == 0 { (left + x, bottom + y) } else { (left + y, bottom + x) };
        game.points.iter().position(|&other| other == place)
    };
    game.points.iter().map(image).collect::<Option<_>>().filter(|_| code < 8)
}
