//! What is known of each position of a game, and what follows from that for the earlier ones.

use super::{Ply, Review, Standing};
use crate::error::Result;
use crate::question::Question;
use crate::rules::{Definition, Move, Outcome};
use crate::using::Bounds;
use crate::views::{Referee, State};

pub struct Ledger {
    /// From the start, so there is one more than there are moves.
    pub entries: Vec<Entry>,
    moves: Vec<Move>,
    pub referee: Referee,
}

pub struct Entry {
    pub state: State,
    pub bounds: Bounds,
    best: Vec<Move>,
}

impl Entry {
    /// The moves get the mover all that these bounds promise it. Returns whether the bounds are news.
    fn learn(&mut self, bounds: Bounds, moves: &[Move]) -> bool {
        let (mover, before) = (self.state.turn, self.bounds);
        self.bounds = before.and(bounds);
        if self.bounds.least(mover) != before.least(mover) {
            self.best.clear();
        }
        // Until it is known how long the loser can last, any of its moves will do.
        let is_lost = self.bounds.value().is_some_and(|value| !value.is_fastest && value.outcome.merit(mover) < 0);
        if self.bounds.least(mover) == bounds.least(mover) || is_lost && self.best.is_empty() {
            self.best.extend(moves);
        }
        self.bounds != before
    }

    fn standing(&self, rules: &Definition) -> Standing {
        let (mover, bounds) = (self.state.turn, self.bounds);
        let mut best: Vec<Move> = self.best.iter().copied().filter(|_| bounds.picks_moves(mover)).collect();
        best.sort_unstable();
        best.dedup();
        Standing { mover, bounds, best_names: best.iter().map(|&played| rules.move_name(played)).collect(), best }
    }
}

impl Ledger {
    pub fn new(question: &Question) -> Result<Ledger> {
        let referee = Referee::new(&question.source.rules);
        let (moves, mut states) = (referee.replay(&question.opening)?.0, vec![State::start(&referee)]);
        moves.iter().enumerate().for_each(|(ply, &played)| states.push(referee.play(&states[ply], played)));
        let entries = states.into_iter().map(|state| Entry { state, bounds: Bounds::NOTHING, best: Vec::new() });
        let mut ledger = Ledger { entries: entries.collect(), moves, referee };
        // These need no engine, and so are known whatever the limits.
        for index in (0..ledger.entries.len()).rev() {
            let state = &ledger.entries[index].state;
            if let Some(ending) = ledger.referee.ending(state) {
                ledger.learn(index, Bounds::exactly(ending.outcome()), &[]);
            } else if let Some(played) = ledger.referee.winning_move(state) {
                ledger.learn(index, Bounds::exactly(Outcome::Win { winner: state.turn, plies: 1 }), &[played]);
            }
        }
        Ok(ledger)
    }

    /// What a side can force after its move, it could force before.
    pub fn learn(&mut self, index: usize, bounds: Bounds, best: &[Move]) {
        self.entries[index].learn(bounds, best);
        for ply in (0..index).rev() {
            let bounds = self.entries[ply + 1].bounds.one_ply_earlier().only_for(self.entries[ply].state.turn);
            if !self.entries[ply].learn(bounds, &self.moves[ply..=ply]) {
                break;
            }
        }
    }

    pub fn into_review(self, rules: &Definition) -> Review {
        let ply = |(index, &played): (usize, &Move)| Ply {
            number: index + 1,
            name: rules.move_name(played),
            played,
            before: self.entries[index].standing(rules),
            after: self.entries[index + 1].bounds,
        };
        Review {
            plies: self.moves.iter().enumerate().map(ply).collect(),
            last: self.entries[self.moves.len()].standing(rules),
        }
    }
}
