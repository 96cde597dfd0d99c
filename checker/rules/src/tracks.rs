//! Tracks: the lists of points that directives speak of.

use crate::board::{point_at, point_named};
use crate::error::{Error, refuse};
use crate::mistake::Mistake;
use alloc::vec::Vec;
use sanzi_kernel::{Definition, Line, Point};

/// The words for one-way tracks, each with its step to the right and up.
const WAYS: [(&str, (isize, isize)); 8] = [
    ("right", (1, 0)),
    ("left", (-1, 0)),
    ("up", (0, 1)),
    ("down", (0, -1)),
    ("up-right", (1, 1)),
    ("down-left", (-1, -1)),
    ("up-left", (-1, 1)),
    ("down-right", (1, -1)),
];

pub fn is_one_way(word: &str) -> bool {
    word.contains('>') || WAYS.iter().any(|way| way.0 == word)
}

/// The points of a written track, or of a move.
pub fn written(game: &Definition, word: &str, joint: char) -> Result<Vec<Point>, Error> {
    let point = |name: &str| match point_named(game, name) {
        Some(point) => Ok(point),
        None if name == word => refuse(Mistake::UnknownPoint { name: name.into() }),
        None => refuse(Mistake::UnknownPointIn { name: name.into(), word: word.into() }),
    };
    word.split(joint).map(point).collect()
}

/// The one-way tracks that a word stands for: a two-way track gives both of its ways. A written one must have at
/// least `shortest` points.
pub fn tracks(game: &Definition, word: &str, shortest: usize) -> Result<Vec<Vec<Point>>, Error> {
    let ways = match (word, WAYS.iter().position(|way| way.0 == word)) {
        (_, Some(index)) => &WAYS[index..=index],
        ("rows", _) => &WAYS[..2],
        ("columns", _) => &WAYS[2..4],
        ("diagonals", _) => &WAYS[4..],
        _ if word.contains('>') && word.contains('-') => {
            return refuse(Mistake::MixedTrack { word: word.into() });
        }
        _ => {
            let track = written(game, word, if is_one_way(word) { '>' } else { '-' })?;
            if track.len() < shortest {
                return refuse(Mistake::ShortTrack { word: word.into(), shortest });
            }
            let back = (!is_one_way(word)).then(|| track.iter().rev().copied().collect());
            return Ok([track].into_iter().chain(back).collect());
        }
    };
    let neighbour = |point: Point, right: isize, up: isize| {
        let (column, row) = game.points[point];
        point_at(game, (column.checked_add_signed(right)?, row.checked_add_signed(up)?))
    };
    let mut runs = Vec::new();
    for &(_, (right, up)) in ways {
        for first in (0..game.points.len()).filter(|&point| neighbour(point, -right, -up).is_none()) {
            runs.push(core::iter::successors(Some(first), |&point| neighbour(point, right, up)).collect());
        }
    }
    Ok(runs)
}

/// Calls `visit` with each line of so many consecutive points on a word's tracks.
pub fn each_line(
    game: &Definition,
    word: &str,
    length: usize,
    is_exact: bool,
    mut visit: impl FnMut(Line),
) -> Result<(), Error> {
    // Under `exactly`, a first or last point in brackets only stands beside the lines.
    let first = word.strip_prefix('(').and_then(|rest| rest.split_once(')')).filter(|_| is_exact);
    let rest = first.map_or(word.into(), |(name, rest)| [name, rest].concat());
    let last = rest.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).filter(|_| is_exact);
    let bare = last.map_or(rest.clone(), |(rest, name)| [rest, name].concat());
    let (before, after) = (usize::from(first.is_some()), usize::from(last.is_some()));
    let is_point = |name: &str| point_named(game, name).is_some();
    let is_whole = first.is_none_or(|(name, rest)| is_point(name) && rest.starts_with(['-', '>']))
        && last.is_none_or(|(rest, name)| is_point(name) && rest.ends_with(['-', '>']));
    let mut tracks = tracks(game, if is_whole { &bare } else { word }, before + length + after)?;
    if before + after > 0 {
        // Its way back gives the same lines.
        tracks.truncate(1);
    }
    for track in tracks {
        for start in before..(track.len() + 1).saturating_sub(length + after) {
            let ends = [start.checked_sub(1), Some(start + length)].into_iter().flatten().filter(|_| is_exact);
            let mut beside: Vec<Point> = ends.filter_map(|index| track.get(index).copied()).collect();
            beside.sort_unstable();
            beside.dedup();
            let points = &track[start..start + length];
            distinct(&[points, &beside].concat(), word)?;
            visit(Line { points: distinct(points, word)?, beside });
        }
    }
    Ok(())
}

/// The points in rising order, unless one is repeated.
pub fn distinct(points: &[Point], word: &str) -> Result<Vec<Point>, Error> {
    let mut rising = points.to_vec();
    rising.sort_unstable();
    if rising.is_sorted_by(|a, b| a < b) { Ok(rising) } else { refuse(Mistake::PointTwice { word: word.into() }) }
}
