//! The rules of play for a game of any size: legal moves and endings.

use super::State;
use crate::error::Result;
use crate::rules::{Definition, Move, Outcome, Point, Rules, Side, points_of};
use sanzi_check::internal::{self, Line, RulesFile, replay_placing};

pub struct Referee {
    file: RulesFile,
    /// The kernel's rules of play. A placing game needs none, and may be too large for them.
    general: Option<Rules>,
}

/// How a game has ended. Without a winner it is a draw.
#[derive(PartialEq)]
pub struct Ending {
    pub winner: Option<Side>,
    pub cause: Cause,
}

/// The side has made this line, has fallen below `lose-below`, or has no move.
#[derive(PartialEq)]
pub enum Cause {
    Line(Side, Vec<Point>),
    TooFew(Side),
    Blocked(Side),
}

impl Ending {
    pub fn outcome(&self) -> Outcome {
        self.winner.map_or(Outcome::Draw, |winner| Outcome::Win { winner, plies: 0 })
    }
}

impl std::ops::Deref for Referee {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        &self.file
    }
}

impl From<&Rules> for Referee {
    fn from(rules: &Rules) -> Referee {
        Referee::new(&RulesFile { name: rules.name.clone(), definition: rules.definition().clone() })
    }
}

pub fn placement(to: Point) -> Move {
    Move::Play { from: None, to, captures: 0 }
}

impl Referee {
    pub fn new(file: &RulesFile) -> Referee {
        let general = file.not_placing().map(|_| Rules::new(file).expect("only a placing game has over 64 points"));
        Referee { file: file.clone(), general }
    }

    /// A user's text, which nothing has checked.
    pub fn name(&self) -> Option<&str> {
        self.file.name.as_deref()
    }

    /// `None` for a placing game.
    pub(super) fn general(&self) -> Option<&Rules> {
        self.general.as_ref()
    }

    /// The moves of these names from the start, and the position after them.
    ///
    /// # Errors
    /// `Error::Input` if one is illegal.
    pub fn replay(&self, names: &[String]) -> Result<(Vec<Move>, State)> {
        let moves = match &self.general {
            Some(rules) => rules.replay(names)?.0,
            None => replay_placing(self, names)?.0,
        };
        let state = moves.iter().fold(State::start(self), |state, &played| self.play(&state, played));
        Ok((moves, state))
    }

    /// None means that the game is over.
    pub fn moves(&self, state: &State) -> Vec<Move> {
        match &self.general {
            Some(rules) => rules.moves(&state.position()),
            None if self.ending(state).is_some() => Vec::new(),
            None => (0..state.owners.len()).filter(|&point| state.owners[point].is_none()).map(placement).collect(),
        }
    }

    /// The position after a legal move. In a placing game it may also be a pass, which a zone proof draws for a reply
    /// that does not matter.
    pub fn play(&self, state: &State, played: Move) -> State {
        if let Some(rules) = &self.general {
            return State::of(self, &rules.play(&state.position(), played));
        }
        let (mut next, side) = (State { turn: state.turn.other(), ..state.clone() }, state.turn as usize);
        if let Move::Play { to, .. } = played {
            (next.owners[to], next.hand[side]) = (Some(state.turn), state.hand[side].saturating_sub(1));
        }
        next
    }

    pub fn ending(&self, state: &State) -> Option<Ending> {
        if let Some(rules) = &self.general {
            let position = state.position();
            let winner = rules.ending(&position)?.winner;
            let cause = match rules.cause(&position) {
                internal::Cause::Line(side, line) => Cause::Line(side, points_of(line).collect()),
                internal::Cause::TooFew(side) => Cause::TooFew(side),
                internal::Cause::Blocked(side) => Cause::Blocked(side),
            };
            return Some(Ending { winner, cause });
        }
        let won = |side: Side| {
            let line = self.lines[side as usize].iter().find(|line| lacking(line, state, side, 0).is_some())?;
            Some(Ending { winner: Some(side), cause: Cause::Line(side, line.points.clone()) })
        };
        let drawn = || state.is_full().then_some(Ending { winner: None, cause: Cause::Blocked(state.turn) });
        Side::BOTH.into_iter().find_map(won).or_else(drawn)
    }

    /// The lowest move by which the side to move wins at once.
    pub fn winning_move(&self, state: &State) -> Option<Move> {
        if self.general.is_some() {
            let wins = |&played: &Move| self.ending(&self.play(state, played)).and_then(|ending| ending.winner);
            return self.moves(state).into_iter().find(|played| wins(played) == Some(state.turn));
        }
        let points =
            self.lines[state.turn as usize].iter().filter_map(|line| lacking(line, state, state.turn, 1)?.pop());
        points.min().filter(|_| self.ending(state).is_none()).map(placement)
    }

    /// The pieces in hand, unless there are none or they cannot run out.
    pub fn hands(&self, state: &State) -> Option<[u8; 2]> {
        Some(state.hand).filter(|&hand| hand != [0, 0] && self.general.is_some())
    }
}

/// The empty points by which a side could complete a line, unless they are more than `most`.
fn lacking(line: &Line, state: &State, side: Side, most: usize) -> Option<Vec<Point>> {
    let mut empty = Vec::new();
    for &point in line.points.iter().filter(|&&point| state.owners[point] != Some(side)) {
        if state.owners[point].is_some() || empty.len() == most {
            return None;
        }
        empty.push(point);
    }
    line.beside.iter().all(|&point| state.owners[point] != Some(side)).then_some(empty)
}
