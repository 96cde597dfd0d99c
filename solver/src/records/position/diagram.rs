//! The pieces of a diagram. Its rows stand on lines of their own, or are parted by `/`.

use super::labels::{Grid, Row};
use crate::error::{Error, Result};
use crate::messages::PositionFault;
use crate::records::notation::board_size;
use crate::rules::edit::position_name;
use crate::rules::{Definition, Point, Side, points_of};
use sanzi_check::internal::Mistake;

const EMPTY: [char; 3] = ['.', '_', '+'];

/// What draws a grid, a step or a gap, or parts the items of a list.
fn is_drawing(mark: char) -> bool {
    " -|/\\=,:[]()\"'".contains(mark) || matches!(mark, '←'..='↙' | '─'..='╿')
}

pub fn expected_form(game: &Definition) -> PositionFault {
    PositionFault::NoPosition { start: position_name(game, &game.start, game.hands) }
}

/// Whose piece stands on each point. The text is in lower case.
pub fn read(game: &Definition, text: &str) -> Result<Vec<Option<Side>>> {
    let is_one_line = !text.trim().contains('\n');
    let is_frame = |row: &str| row.contains("+-") && row.chars().all(|mark| "+- ".contains(mark));
    let rows = text.split(|mark| matches!(mark, '\n' | ']') || is_one_line && mark == '/');
    let rows: Vec<&str> = rows.filter(|row| !is_frame(row)).collect();
    let redrawn = |redraw: &dyn Fn(&str) -> String| pieces(game, &Vec::from_iter(rows.iter().map(|row| redraw(row))));
    let (width, height) = board_size(game);
    // A board without gaps may show its empty points as `-`, or as nothing between bars.
    let may_lack_dots = game.points.len() == width * height && !rows.concat().contains(EMPTY);
    redrawn(&str::to_string).or_else(|error| match may_lack_dots {
        true => redrawn(&|row| row.replace('-', ".")).or_else(|_| redrawn(&|row| dotted(row, width))).or(Err(error)),
        false => Err(error),
    })
}

/// With a dot in each blank between bars. Outside the bars a blank is a point only if the row lacks its frame.
fn dotted(row: &str, width: usize) -> String {
    let cells: Vec<&str> = row.split(['|', '│']).collect();
    let is_point = |index: usize| cells.len() > 1 && (cells.len() == width || (1..cells.len() - 1).contains(&index));
    let marks = cells
        .iter()
        .enumerate()
        .map(|(index, &cell)| if is_point(index) && cell.trim().is_empty() { "." } else { cell });
    marks.collect::<Vec<_>>().join(" ")
}

fn pieces(game: &Definition, rows: &[String]) -> Result<Vec<Option<Side>>> {
    let words = rows.iter().map(|row| row.split(is_drawing).filter(|word| !word.is_empty()).collect::<Row<'_>>());
    let grid = Grid::new(words.filter(|row| !row.is_empty()).collect());
    let marks: String = grid.rows.concat().concat();
    if marks.is_empty() {
        return Err(expected_form(game).into());
    }
    let owners: Vec<Option<Side>> = marks.chars().map(|mark| owner(mark, &marks)).collect::<Result<_>>()?;
    let start_rows = || game.rows(&game.start.owners).join("/").replace(' ', "");
    let points = grid.points(game).ok_or_else(|| PositionFault::OtherPoints { rows: start_rows() })?;
    let mut placed = vec![None; points.len()];
    points.iter().zip(owners).for_each(|(&point, owner)| placed[point] = owner);
    // Programs number rows from the top, though pieces fall to the bottom.
    match floating(game, &placed).filter(|_| grid.is_reordered()) {
        Some(point) => Err(PositionFault::FloatsByLabels { point: game.point_name(point) }.into()),
        None => Ok(placed),
    }
}

/// Pieces are `x` and `o`, or else `1` and `2`. Only among those is `0` an empty point, and then the only mark for one.
fn owner(mark: char, all: &str) -> Result<Option<Side>> {
    let has_letters = || all.contains(['x', 'o']);
    match mark {
        'x' => Ok(Some(Side::X)),
        'o' => Ok(Some(Side::O)),
        _ if EMPTY.contains(&mark) => Ok(None),
        '0' if has_letters() || all.contains(EMPTY) => Err(Error::Input(Mistake::ZeroOnBoard.into())),
        '0' => Ok(None),
        '1' if !has_letters() => Ok(Some(Side::X)),
        '2' if !has_letters() => Ok(Some(Side::O)),
        _ => Err(PositionFault::StrayMark { mark }.into()),
    }
}

fn floating(game: &Definition, owners: &[Option<Side>]) -> Option<Point> {
    let floats = |(&point, &below)| {
        let has_gap = points_of(below).any(|low| owners[low].is_none());
        (Option::<Side>::is_some(&owners[point]) && has_gap).then_some(point)
    };
    game.supports.iter().find_map(floats)
}
