//! What the rules mean on a board of at most 64 points: legal moves and endings.

use crate::{Blocked, Definition, Move, OnLine, Pattern, Placing, Point, Points, Position, Side, points_of};
use alloc::{vec, vec::Vec};

/// A definition, with its patterns and lines filed by point, so that a move costs only what concerns its points.
#[derive(Debug, Clone)]
pub struct Game {
    definition: Definition,
    pub start: Position,
    /// For each side: each point, and then the hand.
    filed: [Vec<Filed>; 2],
}

const HAND: usize = 64;

#[derive(Debug, Default, Clone)]
struct Filed {
    /// The ends of the plain patterns that start here, and the other patterns that do.
    plain: Points,
    shaped: Vec<Pattern>,
    /// The captures and lines of a piece that is played here.
    captures: Vec<Pattern>,
    lines: Vec<Points>,
    /// For each of those lines, the points beside it.
    beside: Vec<Points>,
}

/// How a game has ended. Without a winner it is a draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ending {
    pub winner: Option<Side>,
}

impl core::ops::Deref for Game {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        &self.definition
    }
}

impl Game {
    /// `None` if the board has more than 64 points.
    pub fn new(definition: Definition) -> Option<Game> {
        let count = Some(definition.points.len()).filter(|&count| count <= 64)?;
        let set = |points: &[Point]| points.iter().fold(0, |set: Points, point| set | 1 << point);
        let filed = [0, 1].map(|side| {
            let mut filed = vec![Filed::default(); HAND + 1];
            let support = |to: Point| definition.supports.get(&to).copied().unwrap_or(0);
            let placements = (0..count).map(|to| Pattern { occupied: support(to), ..Pattern::plain(None, to) });
            for pattern in placements.chain(definition.patterns[side].iter().copied()) {
                let start = &mut filed[pattern.from.unwrap_or(HAND)];
                if pattern.is_plain() { start.plain |= 1 << pattern.to } else { start.shaped.push(pattern) }
            }
            definition.captures[side].iter().for_each(|capture| filed[capture.to].captures.push(*capture));
            for line in &definition.lines[side] {
                for &point in &line.points {
                    filed[point].lines.push(set(&line.points));
                    filed[point].beside.push(set(&line.beside));
                }
            }
            filed
        });
        let held = |side: Side| (0..count).filter(|&point| definition.start.owners[point] == Some(side)).collect();
        let pieces = Side::BOTH.map(held).map(|points: Vec<Point>| set(&points));
        let start = Position { pieces, hand: definition.hands, turn: definition.start.turn, ply: 0 };
        Some(Game { definition, start, filed })
    }

    pub fn all_points(&self) -> Points {
        Points::MAX >> (64 - self.points.len())
    }

    #[inline]
    pub fn lines_through(&self, side: Side, point: Point) -> &[Points] {
        &self.filed[side as usize][point].lines
    }

    #[inline]
    pub fn full_line(&self, side: Side, pieces: Points, point: Point) -> Option<Points> {
        let Filed { lines, beside, .. } = &self.filed[side as usize][point];
        lines
            .iter()
            .zip(beside)
            .find(|&(line, beside)| line & !pieces == 0 && beside & pieces == 0)
            .map(|(&line, _)| line)
    }

    /// The pieces of which a line may capture one: those in no full line, unless all are.
    fn prey(&self, side: Side, pieces: Points) -> Points {
        let lines = points_of(pieces).filter_map(|point| self.full_line(side, pieces, point));
        let loose = lines.fold(pieces, |loose, line| loose & !line);
        if loose != 0 { loose } else { pieces }
    }

    /// Offers `test` each legal placement or move from `starts` to `ends`, perhaps twice, until it accepts one.
    #[inline(always)]
    fn any_play(&self, position: &Position, starts: Points, ends: Points, mut test: impl FnMut(Move) -> bool) -> bool {
        let (side, me) = (position.turn, position.turn as usize);
        let (mine, theirs, hand) = (position.pieces[me], position.pieces[1 - me], position.hand[me]);
        let allowed = position.ply.checked_add(1).and_then(|ply| self.only.get(&ply));
        let flies = hand == 0 && self.fly_at[me] > 0 && mine.count_ones() <= self.fly_at[me].into();
        let movable = if hand == 0 || self.placing == Placing::Optional { mine & starts } else { 0 };
        let mut prey = None;
        for from in (hand > 0).then_some(None).into_iter().chain(points_of(movable).map(Some)) {
            let filed = &self.filed[me][from.unwrap_or(HAND)];
            let reach = if flies { self.all_points() } else { filed.plain };
            let plain = points_of(reach & ends & !mine & !theirs).map(|to| (to, 0));
            let fitting = filed.shaped.iter().filter(|one| one.fits(mine, theirs) && ends >> one.to & 1 == 1);
            for (to, takes) in plain.chain(fitting.map(|pattern| (pattern.to, pattern.takes))) {
                if allowed.is_some_and(|list| !list.contains(&Move::Play { from, to, captures: 0 })) {
                    continue;
                }
                let moved = (mine | 1 << to) & !from.map_or(0, |from| 1 << from);
                let mut offer = |captures: Points| test(Move::Play { from, to, captures });
                // A side that captures by lines has no pattern that captures.
                let takes_by_line = self.on_line[me] == OnLine::Captures && theirs != 0;
                let is_accepted = if takes_by_line && self.full_line(side, moved, to).is_some() {
                    points_of(*prey.get_or_insert_with(|| self.prey(side.other(), theirs))).any(|one| offer(1 << one))
                } else {
                    let fitting = self.filed[me][to].captures.iter().filter(|one| one.fits(moved, theirs & !takes));
                    offer(fitting.fold(takes, |all, capture| all | capture.takes))
                };
                if is_accepted {
                    return true;
                }
            }
        }
        false
    }

    /// Offers `test` each legal move of a position that is not over, perhaps twice, until it accepts one.
    #[inline]
    pub fn any_move(&self, position: &Position, mut test: impl FnMut(Move) -> bool) -> bool {
        self.any_play(position, !0, !0, &mut test) || (self.is_legal(position, Move::Pass) && test(Move::Pass))
    }

    /// Whether a move is legal in a position that is not over.
    #[inline]
    pub fn is_legal(&self, position: &Position, asked: Move) -> bool {
        match asked {
            Move::Pass => self.blocked[position.turn as usize] == Blocked::Passes && self.is_blocked(position),
            Move::Play { from, to, .. } => {
                let bit = |point: Point| if point < 64 { 1 << point } else { 0 };
                self.any_play(position, from.map_or(0, bit), bit(to), |legal| legal == asked)
            }
        }
    }

    fn is_blocked(&self, position: &Position) -> bool {
        !self.any_play(position, !0, !0, |_| true)
    }

    /// The position after a legal move.
    #[inline]
    pub fn play(&self, position: &Position, legal_move: Move) -> Position {
        let me = position.turn as usize;
        let mut next = Position { turn: position.turn.other(), ..*position };
        if self.only.last_key_value().is_some_and(|(&last, _)| position.ply < last) {
            next.ply += 1;
        }
        if let Move::Play { from, to, captures } = legal_move {
            next.pieces[me] |= 1 << to;
            next.pieces[1 - me] &= !captures;
            match from {
                Some(from) => next.pieces[me] &= !(1 << from),
                None => next.hand[me] -= 1,
            }
            if from.is_none() && next.hand == [0, 0] {
                next.turn = self.first_slide.unwrap_or(next.turn);
            }
        }
        next
    }

    /// How the game has ended at a position, if it has. No game starts decided or goes on once it is, so at most one
    /// side has decided it.
    pub fn ending(&self, position: &Position) -> Option<Ending> {
        let decided = |side: Side| self.decided_by(side, position, position.pieces[side as usize]);
        Side::BOTH.into_iter().find_map(decided).or_else(|| self.stalled(position))
    }

    /// As `ending`, for the position after a side's legal move. Only the piece played can have made a line.
    #[inline]
    pub fn ending_after(&self, mover: Side, played: Move, next: &Position) -> Option<Ending> {
        let arrived = if let Move::Play { to, .. } = played { 1 << to } else { 0 };
        self.decided_by(mover, next, arrived).or_else(|| self.stalled(next))
    }

    /// The ending if a side has left its enemy too few pieces, or else has a line through one of these points.
    #[inline]
    pub fn decided_by(&self, side: Side, position: &Position, points: Points) -> Option<Ending> {
        let (me, enemy) = (side as usize, side.other() as usize);
        let least = u32::from(self.lose_below[enemy].saturating_sub(position.hand[enemy]));
        if least > 0 && position.pieces[enemy].count_ones() < least {
            return Some(Ending { winner: Some(side) });
        }
        let winner = match self.on_line[me] {
            OnLine::Wins => side,
            OnLine::Loses => side.other(),
            OnLine::Captures => return None,
        };
        let has_line = points_of(points).any(|point| self.full_line(side, position.pieces[me], point).is_some());
        has_line.then_some(Ending { winner: Some(winner) })
    }

    /// The ending if the side to move is blocked, and does not pass.
    #[inline]
    pub fn stalled(&self, position: &Position) -> Option<Ending> {
        let winner = match self.blocked[position.turn as usize] {
            Blocked::Wins => Some(position.turn),
            Blocked::Loses => Some(position.turn.other()),
            Blocked::Draws => None,
            Blocked::Passes => return None,
        };
        self.is_blocked(position).then_some(Ending { winner })
    }
}
