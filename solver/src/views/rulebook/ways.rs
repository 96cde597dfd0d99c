//! The eight directions of a board.

use crate::rules::{Definition, Point};
use crate::views::words::{Language, say};

/// Columns to the right, and rows up.
pub type Way = (isize, isize);

pub const WAYS: [(Way, &str); 8] = [
    ((0, 1), "rules.up"),
    ((0, -1), "rules.down"),
    ((-1, 0), "rules.left"),
    ((1, 0), "rules.right"),
    ((-1, 1), "rules.upLeft"),
    ((1, 1), "rules.upRight"),
    ((-1, -1), "rules.downLeft"),
    ((1, -1), "rules.downRight"),
];

/// Each with one of every two opposite directions.
pub const AXES: [(&str, &[Way]); 3] =
    [("rules.row", &[(1, 0)]), ("rules.column", &[(0, 1)]), ("rules.diagonal", &[(1, 1), (1, -1)])];

pub fn shifted(rules: &Definition, point: Point, (across, up): Way) -> Option<Point> {
    let (x, y) = rules.points[point];
    let (x, y) = (x.checked_add_signed(across)?, y.checked_add_signed(up)?);
    rules.points.binary_search_by_key(&(y, x), |&(column, row)| (row, column)).ok()
}

/// A point and those that follow it, up to the edge or a hole.
pub fn ray(rules: &Definition, first: Point, way: Way) -> impl Iterator<Item = Point> {
    std::iter::successors(Some(first), move |&point| shifted(rules, point, way))
}

/// As in `up or up-left`.
pub fn names(language: Language, ways: &[Way]) -> String {
    let names: Vec<String> = WAYS.iter().filter(|one| ways.contains(&one.0)).map(|one| say!(language, one.1)).collect();
    language.list(&names, "or")
}

/// As in `either way along a row, or going up`.
pub fn in_words(language: Language, ways: &[Way]) -> Vec<String> {
    let (mut axes, mut rest) = (Vec::new(), ways.to_vec());
    for (key, halves) in AXES {
        let all: Vec<Way> = halves.iter().flat_map(|&(x, y)| [(x, y), (-x, -y)]).collect();
        if all.iter().all(|way| rest.contains(way)) {
            rest.retain(|way| !all.contains(way));
            axes.push(say!(language, key));
        }
    }
    let along = (!axes.is_empty()).then(|| say!(language, "rules.along", axes = language.list(&axes, "or")));
    along
        .into_iter()
        .chain((!rest.is_empty()).then(|| say!(language, "rules.going", ways = names(language, &rest))))
        .collect()
}
