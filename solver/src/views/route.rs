//! The moves by which a proof comes to a position that the reader names.

use super::strategy::Strategy;
use super::tour::{Branch, Place, Plays, Tour};
use super::{Referee, State, Verified};
use crate::error::{Error, Result};
use crate::messages::{Limit, Refusal};
use crate::rules::edit::position_name;
use crate::rules::{Move, OnLine, Side};
use sanzi_check::internal::Goal;

/// A search of more positions than this takes seconds, and hundreds of megabytes.
const MOST_POSITIONS: usize = 1_000_000;

/// The plays of a strategy on the real board, mirrored answers included, that may still come to the target.
struct Towards<'a> {
    strategy: Strategy<'a>,
    target: &'a State,
    /// No piece ever moves or is captured.
    pieces_stay: bool,
}

impl Verified {
    /// The fewest moves from the start of the game to a position, within one strategy.
    ///
    /// # Errors
    /// `Error::Input` if no play of the proof comes to it.
    pub fn route_to(&self, target: &State, side: Option<Side>) -> Result<Vec<String>> {
        let (rules, opening) = (self.referee(), self.theorem().opening());
        let mut patterns = rules.patterns.iter().chain(&rules.captures).flatten();
        let pieces_stay =
            patterns.next().is_none() && rules.fly_at == [0, 0] && !rules.on_line.contains(&OnLine::Captures);
        let mut failure =
            Error::Input(Refusal::NeverReached { position: position_name(rules, &target.board(), target.hand) }.into());
        for strategy in self.strategies() {
            if side.map_or(matches!(strategy.goal, Goal::Lasts(_)), |side| side != strategy.prover) {
                continue;
            }
            match (Towards { strategy, target, pieces_stay }).route(strategy.root(&rules.replay(opening)?.1)) {
                Ok(Some(moves)) => return Ok([opening, &moves].concat()),
                Ok(None) => {}
                Err(limit) => failure = limit,
            }
        }
        Err(failure)
    }
}

impl Towards<'_> {
    fn route(&self, root: Place) -> Result<Option<Vec<String>>> {
        let (mut tour, mut steps) = (Tour::new(self, root), vec![None]);
        for node in 0.. {
            if tour.frontier(None).is_none() {
                break;
            } else if tour[node].place.state == *self.target {
                let back = std::iter::successors(steps[node], |&(parent, _): &(usize, Move)| steps[parent]);
                let names: Vec<String> = back.map(|(_, played)| self.referee().move_name(played)).collect();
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
    fn may_come(&self, state: &State) -> bool {
        let has_enough = |side: Side| {
            state.hand[side as usize] >= self.target.hand[side as usize]
                && state.strength(side) >= self.target.strength(side)
        };
        let is_in_place =
            || state.owners.iter().zip(&self.target.owners).all(|(now, then)| now.is_none() || now == then);
        (!self.pieces_stay || is_in_place()) && Side::BOTH.into_iter().all(has_enough)
    }
}

impl Plays for Towards<'_> {
    fn referee(&self) -> &Referee {
        self.strategy.referee()
    }

    fn key(&self, place: &Place) -> Place {
        place.clone()
    }

    fn branches(&self, place: &Place, depth: u64) -> Vec<Branch> {
        let strategy = &self.strategy;
        let defence = |played: Move| Branch::single(played, strategy.follow(place, played));
        let mut branches = match place.state.turn == strategy.prover {
            _ if !strategy.goes_on(place, depth) && strategy.pairs(place).is_none() => Vec::new(),
            true => strategy.answers(place),
            false => self.referee().moves(&place.state).into_iter().map(defence).collect(),
        };
        branches.retain(|branch| self.may_come(&branch.next.state));
        branches
    }
}
