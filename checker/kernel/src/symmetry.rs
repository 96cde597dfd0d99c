//! Symmetries. One position stands for another only if a verified symmetry takes the one to the other.

use crate::{Definition, Line, Move, Pattern, Point, Points, Position, Side, points_of};
use alloc::collections::BTreeSet;
use alloc::vec::Vec;

/// Entry `p` is the image of point `p`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symmetry(pub Vec<Point>);

/// What a supposed symmetry fails to preserve.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Broken {
    Points,
    Drops,
    Pattern(Side, Pattern),
    Captures(Side),
    Lines(Side),
    Only(u8),
}

impl Symmetry {
    #[inline]
    pub fn of_points(&self, set: Points) -> Points {
        points_of(set).fold(0, |image, point| image | 1 << self.0[point])
    }

    #[inline]
    pub fn of_position(&self, position: &Position) -> Position {
        Position { pieces: [self.of_points(position.pieces[0]), self.of_points(position.pieces[1])], ..*position }
    }

    pub fn of_move(&self, original: Move) -> Move {
        let Move::Play { from, to, captures } = original else { return Move::Pass };
        Move::Play { from: from.map(|p| self.0[p]), to: self.0[to], captures: self.of_points(captures) }
    }

    pub fn of_pattern(&self, &Pattern { from, to, own, enemy, occupied, empty, takes }: &Pattern) -> Pattern {
        let [own, enemy, occupied, empty, takes] = [own, enemy, occupied, empty, takes].map(|set| self.of_points(set));
        Pattern { from: from.map(|p| self.0[p]), to: self.0[to], own, enemy, occupied, empty, takes }
    }

    /// The images of a list of points, rising.
    pub fn of_list(&self, points: &[Point]) -> Vec<Point> {
        let mut images: Vec<Point> = points.iter().map(|&point| self.0[point]).collect();
        images.sort_unstable();
        images
    }

    /// Stops a proof that answers one position and passes the answer off for an unlike one.
    pub fn broken(&self, definition: &Definition) -> Option<Broken> {
        // The start is no rule of play, and the other fields that are left out name no point.
        #[rustfmt::skip]
        let Definition {
            points, supports, patterns, captures, lines, only,
            start: _, hands: _, placing: _, on_line: _, blocked: _, first_slide: _, lose_below: _, fly_at: _,
        } = definition;
        let mut images = self.0.clone();
        images.sort_unstable();
        if !images.into_iter().eq(0..points.len()) {
            return Some(Broken::Points);
        } else if supports.iter().any(|(&point, &below)| supports.get(&self.0[point]) != Some(&self.of_points(below))) {
            return Some(Broken::Drops);
        }
        let of_line = |line: &Line| Line { points: self.of_list(&line.points), beside: self.of_list(&line.beside) };
        for side in Side::BOTH {
            if let Some(&pattern) = stray(&patterns[side as usize], |pattern| self.of_pattern(pattern)) {
                return Some(Broken::Pattern(side, pattern));
            } else if stray(&captures[side as usize], |pattern| self.of_pattern(pattern)).is_some() {
                return Some(Broken::Captures(side));
            } else if stray(&lines[side as usize], of_line).is_some() {
                return Some(Broken::Lines(side));
            }
        }
        let (&ply, _) = only.iter().find(|(_, list)| stray(list, |&one| self.of_move(one)).is_some())?;
        Some(Broken::Only(ply))
    }
}

/// An item whose image is not in the set. A permutation that leaves none takes the finite set onto itself.
fn stray<T: Ord>(set: &BTreeSet<T>, image: impl Fn(&T) -> T) -> Option<&T> {
    set.iter().find(|item| !set.contains(&image(item)))
}
