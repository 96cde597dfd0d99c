//! The opponent on a board of over 64 points: the zone search, and a rule of thumb where that runs out of time.

use super::opponent::Opponent;
use crate::engine::{Outcome, ZoneSearch};
use crate::rules::{Move, Side};
use crate::views::referee::placement;
use crate::views::tour::Place;
use crate::views::{Referee, State};
use std::collections::HashMap;

/// By the rule of thumb, a line is worth this many times more for each piece fewer that it lacks.
const GROWTH: f64 = 6.0;
/// Making a line counts for a little more than blocking one, as the mover is a ply ahead.
const INITIATIVE: f64 = 1.5;

pub struct ByZones<'a> {
    rules: &'a Referee,
    search: ZoneSearch<'a>,
    /// A search may take its whole time, so it is asked about a position only once.
    known: HashMap<State, Option<(Outcome, Option<Move>)>>,
}

impl<'a> ByZones<'a> {
    pub fn new(rules: &'a Referee, search: ZoneSearch<'a>) -> ByZones<'a> {
        ByZones { rules, search, known: HashMap::new() }
    }

    fn decided(&mut self, state: &State) -> Option<(Outcome, Option<Move>)> {
        if let Some(ending) = self.rules.ending(state) {
            return Some((ending.outcome(), None));
        }
        *self.known.entry(state.clone()).or_insert_with(|| {
            self.search.restart_clock();
            let board = state.board();
            let decided = self.search.decide(&board, None).ok()??;
            Some((decided.outcome, decided.next_move(&board).map(placement)))
        })
    }

    /// The empty point that does most for the lines that either side can still make.
    fn guess(&self, state: &State) -> Option<Move> {
        let mut worths = vec![0.0; state.owners.len()];
        for side in Side::BOTH {
            let holds = |owner: Side, points: &[usize]| points.iter().any(|&point| state.owners[point] == Some(owner));
            let lines = self.rules.lines[side as usize].iter();
            for line in lines.filter(|line| !holds(side.other(), &line.points) && !holds(side, &line.beside)) {
                let empty = line.points.iter().filter(|&&point| state.owners[point].is_none());
                let worth =
                    GROWTH.powi(-(empty.clone().count() as i32)) * if side == state.turn { INITIATIVE } else { 1.0 };
                empty.for_each(|&point| worths[point] += worth);
            }
        }
        let empty = (0..worths.len()).filter(|&point| state.owners[point].is_none());
        empty.max_by(|&one, &other| f64::total_cmp(&worths[one], &worths[other])).map(placement)
    }
}

impl Opponent for ByZones<'_> {
    fn outcome(&mut self, place: &Place) -> Option<(Outcome, bool)> {
        self.decided(&place.state).map(|(outcome, _)| (outcome, outcome.plies().is_none_or(|plies| plies <= 2)))
    }

    fn choice(&mut self, Place { state, .. }: &Place) -> Option<Move> {
        if self.rules.ending(state).is_some() {
            return None;
        }
        let block = self.rules.winning_move(&self.rules.play(state, Move::Pass));
        self.rules.winning_move(state).or(block).or_else(|| self.decided(state)?.1).or_else(|| self.guess(state))
    }
}
