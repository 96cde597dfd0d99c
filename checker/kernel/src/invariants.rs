//! What the kernel assumes of a definition. Whoever made it is not trusted, so all of it is checked here.

use crate::{Definition, Line, Move, OnLine, Pattern, Point, Points, Side, points_of};

pub const MAX_POINTS: usize = 400;

/// Why a definition is no game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// It holds something that no rules file can say, so its canonical text would be that of another game.
    Unwritable,
    /// It has over 64 points or `line exactly`, but this directive makes it no placing game.
    NotPlacing(&'static str),
    /// The side captures by lines and by patterns, and the rules of play apply only one of the two.
    TwoKindsOfCapture(Side),
    /// The start is already decided: a side is below `lose-below`, or has a line. Both sides might then have won.
    StartsShort,
    StartsWithLine,
}

impl Definition {
    pub fn flaw(&self) -> Option<Flaw> {
        if !self.is_writable() {
            return Some(Flaw::Unwritable);
        }
        let needs_placing = self.points.len() > 64 || self.lines.iter().flatten().any(|line| !line.beside.is_empty());
        if let Some(directive) = self.not_placing().filter(|_| needs_placing) {
            return Some(Flaw::NotPlacing(directive));
        }
        Side::BOTH.into_iter().find_map(|side| {
            let me = side as usize;
            let pieces = self.start.owners.iter().filter(|&&owner| owner == Some(side)).count();
            if pieces + usize::from(self.hands[me]) < self.lose_below[me].into() {
                Some(Flaw::StartsShort)
            } else if self.on_line[me] == OnLine::Captures {
                let mut patterns = self.patterns[me].iter().chain(&self.captures[me]);
                patterns.any(|pattern| pattern.takes != 0).then_some(Flaw::TwoKindsOfCapture(side))
            } else {
                self.has_line(&self.start, side).then_some(Flaw::StartsWithLine)
            }
        })
    }

    /// Stops a theorem that is printed with other rules than those that it was proved for.
    fn is_writable(&self) -> bool {
        #[rustfmt::skip]
        let Definition {
            points, start, supports, patterns, captures, lines, only,
            hands: _, placing: _, on_line: _, blocked: _, first_slide: _, lose_below: _, fly_at: _,
        } = self;
        let fits_a_set = |point: Point| point < points.len().min(64);
        let is_list = |list: &[Point]| list.is_sorted_by(|a, b| a < b) && list.iter().all(|&one| one < points.len());
        let is_line = |Line { points, beside }: &Line| {
            let is_apart = beside.iter().all(|point| !points.contains(point));
            (1..=64).contains(&points.len()) && beside.len() <= 2 && is_apart && is_list(points) && is_list(beside)
        };
        let is_support = |(&point, &below): (&Point, &Points)| {
            below != 0 && points_of(below).all(|low| low != point && fits_a_set(low)) && fits_a_set(point)
        };
        let is_listed = |&listed: &Move| match listed {
            Move::Pass => true,
            Move::Play { from, to, captures } => {
                captures == 0 && from != Some(to) && from.into_iter().chain([to]).all(fits_a_set)
            }
        };
        let has = |set: Points, point: Point| points_of(set).any(|member| member == point);
        let has_marks = |&Pattern { own, enemy, occupied, empty, takes, .. }: &Pattern| {
            let (all, marks) = (own | enemy | occupied | empty, [own, enemy, occupied, empty].map(Points::count_ones));
            all.count_ones() == marks.iter().sum() && points_of(all).all(fits_a_set) && takes & !enemy == 0
        };
        let is_move = |one: &Pattern| {
            has_marks(one) && one.from.is_some_and(|from| has(one.own, from)) && has(one.empty | one.takes, one.to)
        };
        // The text of a capture does not say which `A` was played, so it must hold for each.
        let is_capture = |side: usize, one: &Pattern| {
            let holds_for_each = points_of(one.own).all(|to| captures[side].contains(&Pattern { to, ..*one }));
            has_marks(one) && one.from.is_none() && one.takes != 0 && has(one.own, one.to) && holds_for_each
        };
        (1..=MAX_POINTS).contains(&points.len())
            && points.is_sorted_by(|a, b| (a.1, a.0) < (b.1, b.0))
            && points.iter().all(|&(column, row)| column < 26 && row < 26)
            && start.owners.len() == points.len()
            && lines.iter().flatten().all(is_line)
            && supports.iter().all(is_support)
            && only.iter().all(|(&ply, list)| ply > 0 && !list.is_empty() && list.iter().all(is_listed))
            && patterns.iter().flatten().all(is_move)
            && (0..2).all(|side| captures[side].iter().all(|one| is_capture(side, one)))
    }
}
