//! The opponent on a board of over 64 points: the zone search, and its advice where that runs out of time.

use super::opponent::Opponent;
use crate::engine::{Outcome, ZoneSearch};
use crate::rules::Move;
use crate::views::referee::placement;
use crate::views::tour::Place;
use crate::views::{Referee, State};
use std::collections::HashMap;
use std::time::Duration;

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

    /// From now on a search may take so long.
    pub fn allow(&mut self, time: Duration) {
        self.search.allow(time);
        self.known.retain(|_, decided| decided.is_some());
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
        self.rules
            .winning_move(state)
            .or(block)
            .or_else(|| self.decided(state)?.1)
            .or_else(|| self.search.advise(&state.board()).map(placement))
    }
}
