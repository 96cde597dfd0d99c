//! A move as it is written, which may leave out what follows from the position.

use crate::rules::{Definition, Move, points_of};
use crate::views::{Referee, State};
use std::fmt;

/// A column and a row, from 0 at the bottom left. The board need not have a point there.
pub type Coordinates = (usize, usize);

#[derive(Debug, Clone, PartialEq)]
pub enum Written {
    Pass,
    /// Where pieces drop. The leftmost is 0.
    Column(usize),
    Play {
        from: Option<Coordinates>,
        to: Coordinates,
        captures: Vec<Coordinates>,
    },
}

impl Written {
    pub fn placement(to: Coordinates) -> Written {
        Written::Play { from: None, to, captures: Vec::new() }
    }

    /// The one move that two points would be, as `a1a2` is `a1-a2`.
    pub fn joined(&self, next: &Written) -> Option<Written> {
        let Written::Play { from: None, to: start, captures: none } = self else { return None };
        let Written::Play { from: None, to, captures } = next else { return None };
        none.is_empty().then(|| Written::Play { from: Some(*start), to: *to, captures: captures.clone() })
    }

    /// Whether it is a point from which a piece can move.
    pub(super) fn names_a_mover(&self, referee: &Referee, state: &State) -> bool {
        let starts_here = |one: &Move| match *one {
            Move::Play { from: Some(from), .. } => *self == Written::placement(referee.points[from]),
            _ => false,
        };
        referee.moves(state).iter().any(starts_here)
    }

    /// The legal moves that it may stand for. One that it spells in full is the only one.
    pub fn fitting(&self, game: &Definition, legal: &[Move]) -> Vec<Move> {
        let those = |test: &dyn Fn(&Move) -> bool| legal.iter().copied().filter(test).collect::<Vec<_>>();
        let (from, to, named) = match self {
            Written::Pass => return those(&|one| *one == Move::Pass),
            Written::Column(column) => {
                return those(&|one| matches!(*one, Move::Play { from: None, to, .. } if game.points[to].0 == *column));
            }
            Written::Play { from, to, captures } => (*from, *to, &captures[..]),
        };
        let at = |point: usize| game.points[point];
        let takes = |all, named: &[Coordinates]| named.iter().all(|&one| points_of(all).any(|point| at(point) == one));
        let alike = those(&|one| match *one {
            Move::Play { from: start, to: end, captures } => {
                (start.map(at), at(end)) == (from, to) && takes(captures, named)
            }
            Move::Pass => false,
        });
        let takes_no_more = |one: &&Move| match **one {
            Move::Play { captures, .. } => points_of(captures).all(|point| named.contains(&at(point))),
            Move::Pass => false,
        };
        match (alike.iter().find(takes_no_more), from, named) {
            (Some(&exact), ..) => vec![exact],
            // In `b4xa3` the piece on b4 lands on a3, or takes a3, or both.
            (None, None, [second, others @ ..]) if alike.is_empty() => those(&|one| match *one {
                Move::Play { from: Some(start), to: end, captures } if at(start) == to && captures != 0 => {
                    takes(captures, if at(end) == *second { others } else { named })
                }
                _ => false,
            }),
            _ => alike,
        }
    }
}

/// A board has at most 26 columns, and no notation can name more.
fn letter(column: usize) -> char {
    ('a'..='z').nth(column).unwrap_or('?')
}

pub fn name_of((column, row): Coordinates) -> String {
    format!("{}{}", letter(column), row + 1)
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Written::Pass => f.write_str("pass"),
            Written::Column(column) => write!(f, "{}", letter(*column)),
            Written::Play { from, to, captures } => {
                from.iter().try_for_each(|&from| write!(f, "{}-", name_of(from)))?;
                f.write_str(&name_of(*to))?;
                captures.iter().try_for_each(|&taken| write!(f, "x{}", name_of(taken)))
            }
        }
    }
}
