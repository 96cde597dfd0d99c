//! The names of points and moves, and a board as rows of marks.

use crate::{Definition, Move, Point, Side, points_of};
use alloc::{format, string::String, vec, vec::Vec};

impl Definition {
    /// As in chess: `a1` is bottom left.
    pub fn point_name(&self, point: Point) -> String {
        let (column, row) = self.points[point];
        format!("{}{}", char::from(b'a' + column as u8), row + 1)
    }

    pub fn track_name(&self, track: &[Point], joint: &str) -> String {
        track.iter().map(|&point| self.point_name(point)).collect::<Vec<_>>().join(joint)
    }

    pub fn move_name(&self, named: Move) -> String {
        let Move::Play { from, to, captures } = named else { return "pass".into() };
        let from = from.map_or(String::new(), |point| format!("{}-", self.point_name(point)));
        let captures: String = points_of(captures).map(|point| format!("x{}", self.point_name(point))).collect();
        format!("{from}{}{captures}", self.point_name(to))
    }

    /// The rows of a board with these pieces on it, top row first.
    pub fn rows(&self, owners: &[Option<Side>]) -> Vec<String> {
        let (width, height) = self.points.iter().fold((0, 0), |(w, h), &(x, y)| (w.max(x + 1), h.max(y + 1)));
        let mut rows = vec![vec!["-"; width]; height];
        for (&(column, row), owner) in self.points.iter().zip(owners) {
            rows[row][column] = owner.map_or(".", |side| ["X", "O"][side as usize]);
        }
        rows.iter().rev().map(|row| row.join(" ")).collect()
    }
}
