//! The patterns of `move` and `capture`: from marks and tracks to sets of points.

use crate::error::Error;
use crate::mistake::{Mistake, PatternFault};
use crate::tracks::{distinct, tracks};
use alloc::vec::Vec;
use sanzi_kernel::{Definition, Pattern, Point, points_of};

/// BEFORE and AFTER, as a pair of marks for each point.
pub struct Shape {
    marks: Vec<(char, char)>,
    is_move: bool,
}

impl Shape {
    /// `directive` is `move` or `capture`, and the words are in lower case.
    pub fn read(directive: &str, before: &str, after: &str) -> Result<Shape, Error> {
        let (before, after) = (before.to_ascii_uppercase(), after.to_ascii_uppercase());
        let shape = Shape { marks: before.chars().zip(after.chars()).collect(), is_move: directive == "move" };
        let fault = match before.chars().chain(after.chars()).find(|&mark| !"AB.*|".contains(mark)) {
            Some(mark) => Some(PatternFault::NoMark { mark }),
            None if before.len() != after.len() => Some(PatternFault::LengthsDiffer),
            None => shape.fault(),
        };
        match fault {
            Some(cause) => Err(shape.with_example(Error::Input(Mistake::InPattern { before, after, cause }.into()))),
            None => Ok(shape),
        }
    }

    fn with_example(&self, error: Error) -> Error {
        error.within(|cause| match self.is_move {
            true => Mistake::WithJumpExample { cause },
            false => Mistake::WithFlankingExample { cause },
        })
    }

    fn fault(&self) -> Option<PatternFault> {
        let count = |change: (char, char)| self.marks.iter().filter(|&&pair| pair == change).count();
        let changes: &[_] =
            if self.is_move { &[('B', '.'), ('A', '.'), ('.', 'A'), ('B', 'A')] } else { &[('B', '.')] };
        let inner = self.marks.get(1..self.marks.len() - 1).unwrap_or_default();
        Some(match self.marks.iter().find(|pair| pair.0 != pair.1 && !changes.contains(pair)) {
            Some(&(before, after)) => PatternFault::CannotBecome { before, after },
            None if inner.contains(&('|', '|')) => PatternFault::BarInside,
            None if self.is_move && count(('A', '.')) != 1 => PatternFault::NotOneStart,
            None if self.is_move && count(('.', 'A')) + count(('B', 'A')) != 1 => PatternFault::NotOneEnd,
            None if !self.is_move && count(('B', '.')) == 0 => PatternFault::TakesNothing,
            None if !self.is_move && count(('A', 'A')) == 0 => PatternFault::NoPlayedPiece,
            None => return None,
        })
    }

    pub fn captures(&self) -> bool {
        self.marks.iter().any(|&(before, after)| before == 'B' && after != 'B')
    }

    /// Calls `add` with the pattern of each place on a word's tracks; for a capture, with one for each of its `A`s.
    pub fn each_pattern(
        &self,
        game: &Definition,
        word: &str,
        mut add: impl FnMut(Pattern) -> Result<(), Error>,
    ) -> Result<(), Error> {
        // Only a `|` may hang over the end of a track.
        let shortest = self.marks.iter().filter(|pair| pair.0 != '|').count();
        let with_example = |error: Error| self.with_example(error);
        for track in tracks(game, word, shortest).map_err(with_example)? {
            let padded: Vec<Option<Point>> =
                [None].into_iter().chain(track.into_iter().map(Some)).chain([None]).collect();
            for place in padded.windows(self.marks.len()) {
                if place.iter().zip(&self.marks).any(|(point, pair)| point.is_none() && pair.0 != '|') {
                    continue;
                }
                let points: Vec<Point> = place.iter().flatten().copied().collect();
                let twice = |_| Error::Input(Mistake::PointTwiceInPattern { word: word.into() }.into());
                distinct(&points, word).map_err(twice).map_err(with_example)?;
                let pattern = self.pattern_at(place);
                match self.is_move {
                    true => add(pattern)?,
                    false => points_of(pattern.own).try_for_each(|to| add(Pattern { to, ..pattern }))?,
                }
            }
        }
        Ok(())
    }

    fn pattern_at(&self, place: &[Option<Point>]) -> Pattern {
        let mut pattern = Pattern::default();
        for (point, &(before, after)) in place.iter().zip(&self.marks) {
            let Some(point) = *point else { continue };
            *match before {
                'A' => &mut pattern.own,
                'B' => &mut pattern.enemy,
                '.' => &mut pattern.empty,
                _ => &mut pattern.occupied,
            } |= 1 << point;
            pattern.takes |= u64::from(before == 'B' && after != 'B') << point;
            match (before == 'A', after == 'A') {
                (true, false) => pattern.from = Some(point),
                (false, true) => pattern.to = point,
                _ => {}
            }
        }
        pattern
    }
}
