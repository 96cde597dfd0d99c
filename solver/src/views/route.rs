//! The moves by which a proof comes to a position that the reader names.

use super::Verified;
use super::strategy::Strategy;
use super::tour::{Plays, Tour};
use crate::error::{Error, Result};
use crate::messages::{Limit, Refusal};
use crate::rules::{Move, OnLine, Position, Rules, Side, Source, strength};
use sanzi_check::internal::Goal;

/// A search of more positions than this takes seconds, and hundreds of megabytes.
const MOST_POSITIONS: usize = 1_000_000;

/// The plays of a strategy on the real board, mirrored answers included, that may still come to the target.
struct Towards<'a> {
    strategy: Strategy<'a>,
    target: Position,
    /// No piece ever moves or is captured.
    pieces_stay: bool,
}

impl Verified {
    /// The fewest moves from the start of the game to a position such as `.O./.X./... X 2 2`, within one strategy.
    ///
    /// # Errors
    /// `Error::Input` if the position is faulty or no play of the proof comes to it.
    pub fn route_to(&self, typed: &str, side: Option<Side>) -> Result<Vec<String>> {
        let (rules, opening) = (self.rules(), self.theorem().opening());
        let target = Source::from_text("rules", &rules.canonical_text())?.at(typed)?.rules.start;
        let mut patterns = rules.patterns.iter().chain(&rules.captures).flatten();
        let pieces_stay =
            patterns.next().is_none() && rules.fly_at == [0, 0] && !rules.on_line.contains(&OnLine::Captures);
        let mut failure = Error::Input(Refusal::NeverReached { position: typed.into() }.into());
        for strategy in self.strategies() {
            if side.map_or(matches!(strategy.goal, Goal::Lasts(_)), |side| side != strategy.prover) {
                continue;
            }
            match (Towards { strategy, target, pieces_stay }).route(rules.after(opening)?) {
                Ok(Some(moves)) => return Ok([opening, &moves].concat()),
                Ok(None) => {}
                Err(limit) => failure = limit,
            }
        }
        Err(failure)
    }
}

impl Towards<'_> {
    fn route(&self, root: Position) -> Result<Option<Vec<String>>> {
        let (mut tour, mut steps) = (Tour::new(self, root), vec![None]);
        for node in 0.. {
            if tour.frontier(None).is_none() {
                break;
            } else if tour[node].position == self.target {
                let back = std::iter::successors(steps[node], |&(parent, _): &(usize, Move)| steps[parent]);
                let names: Vec<String> = back.map(|(_, played)| self.rules().move_name(played)).collect();
                return Ok(Some(names.into_iter().rev().collect()));
            } else if steps.len() > MOST_POSITIONS {
                return Err(Error::Limit(Limit::PositionTooDeep.into()));
            }
            tour.open();
            for &(played, next) in &tour[node].edges {
                // Nodes are numbered as they are met.
                if next == steps.len() {
                    steps.push(Some((node, played)));
                }
            }
        }
        Ok(None)
    }

    /// Hands only empty, and captured pieces never return.
    fn may_come(&self, position: &Position) -> bool {
        Side::BOTH.into_iter().all(|side| {
            let index = side as usize;
            position.hand[index] >= self.target.hand[index]
                && strength(position, side) >= strength(&self.target, side)
                && !(self.pieces_stay && position.pieces[index] & !self.target.pieces[index] != 0)
        })
    }
}

impl Plays for Towards<'_> {
    fn rules(&self) -> &Rules {
        self.strategy.rules()
    }

    fn key(&self, position: &Position) -> Position {
        *position
    }

    fn moves(&self, position: &Position, depth: u64) -> Vec<Move> {
        let next = |played: Move| self.rules().play(position, played);
        let mut moves = self.strategy.moves(position, depth);
        if let (&[answer], true) = (&moves[..], position.turn == self.strategy.prover) {
            moves = self.rules().moves(position);
            moves.retain(|&played| self.strategy.key(&next(played)) == self.strategy.key(&next(answer)));
        }
        moves.retain(|&played| self.may_come(&next(played)));
        moves
    }
}
