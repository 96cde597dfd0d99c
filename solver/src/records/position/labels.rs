//! The labels of a diagram's rows and columns, which decide where its marks stand.

use crate::records::text::number;
use crate::rules::{Definition, Point};

/// The words of a line.
pub type Row<'a> = Vec<&'a str>;

/// Labels that count from `a`, 1 or 0, in any order.
#[derive(PartialEq)]
struct Labels {
    /// For each, how many come before it in counting.
    ranks: Vec<usize>,
    are_letters: bool,
}

/// A diagram's rows from the top, and the labels that were around them.
pub struct Grid<'a> {
    pub rows: Vec<Row<'a>>,
    beside: Option<Labels>,
    above: Option<Labels>,
}

impl Labels {
    /// `0 1 2` is a row of pieces, unless pieces are letters.
    fn of(words: &[&str], has_letter_pieces: bool) -> Option<Labels> {
        let letter = |word: &&str| ('a'..='z').position(|letter| word.chars().eq([letter]));
        let letters: Option<Vec<usize>> = words.iter().map(letter).collect();
        let are_letters = letters.is_some();
        let values = letters.or_else(|| words.iter().map(|word| number(word)).collect())?;
        let mut sorted = values.clone();
        sorted.sort_unstable();
        // Boards for Go leave out the letter `i`.
        let follows = |&one: &usize, &next: &usize| next - one == 1 || are_letters && (one, next) == (7, 9);
        let is_run = *sorted.first()? <= usize::from(!are_letters) && sorted.is_sorted_by(follows);
        let could_be_pieces = !are_letters && !has_letter_pieces && *sorted.last()? <= 2;
        let ranks = values.iter().map(|value| sorted.partition_point(|other| other < value)).collect();
        (is_run && !could_be_pieces).then_some(Labels { ranks, are_letters })
    }

    /// Those of a line, as `a b c` or `abc`.
    fn of_line(row: &[&str], has_letter_pieces: bool) -> Option<Labels> {
        match row {
            [word] => Labels::of(&word.split_inclusive(|_| true).collect::<Vec<_>>(), has_letter_pieces),
            words => Labels::of(words, has_letter_pieces),
        }
    }
}

impl<'a> Grid<'a> {
    pub fn new(mut rows: Vec<Row<'a>>) -> Grid<'a> {
        let has_letters = rows.iter().flatten().any(|word| word.contains(['x', 'o']));
        let mut above = None;
        for end in [rows.len().saturating_sub(1), 0] {
            let labels = rows.get(end).and_then(|row| Labels::of_line(row, has_letters));
            if labels.is_some() && (above.is_none() || above == labels) {
                above = labels;
                rows.remove(end);
            }
        }
        let mut beside = None;
        for is_left in [true, false] {
            let words: Option<Row<'_>> =
                rows.iter().map(|row| if is_left { row.first() } else { row.last() }.copied()).collect();
            let labels = words.and_then(|words| Labels::of(&words, has_letters));
            if labels.is_some() && (beside.is_none() || beside == labels) {
                beside = labels;
                rows.iter_mut().for_each(|row| _ = row.remove(if is_left { 0 } else { row.len() - 1 }));
            }
        }
        Grid { rows, beside, above }
    }

    /// Whether the labels put another row at the bottom than the last.
    pub fn is_reordered(&self) -> bool {
        self.beside.as_ref().is_some_and(|labels| labels.are_letters || labels.ranks.last() != Some(&0))
    }

    /// The point of each mark, in reading order. `None` unless every point has one mark.
    pub fn points(&self, game: &Definition) -> Option<Vec<Point>> {
        // A letter names a column, also where it stands beside a row.
        let is_turned = self.beside.as_ref().is_some_and(|labels| labels.are_letters);
        let drawn_at =
            |point: Point| if is_turned { (game.points[point].1, game.points[point].0) } else { game.points[point] };
        let mut from_the_top: Vec<usize> = game.points.iter().rev().map(|&(_, row)| row).collect();
        from_the_top.dedup();
        let ranks = self.beside.as_ref().map_or(&from_the_top, |labels| &labels.ranks);
        let place_of = |point: Point| match &self.above {
            Some(labels) => labels.ranks.iter().position(|&rank| rank == drawn_at(point).0),
            None => Some(drawn_at(point).0),
        };
        let mut points = Vec::new();
        for (row, &rank) in self.rows.iter().zip(ranks) {
            let own = (0..game.points.len()).filter(|&point| drawn_at(point).1 == rank);
            let mut own: Vec<(usize, Point)> =
                own.map(|point| Some((place_of(point)?, point))).collect::<Option<_>>()?;
            own.sort_unstable();
            (own.len() == row.concat().chars().count()).then(|| points.extend(own.iter().map(|&(_, point)| point)))?;
        }
        (self.rows.len() == ranks.len() && points.len() == game.points.len()).then_some(points)
    }
}
