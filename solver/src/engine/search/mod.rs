//! The engine that searches forward from a position, so that its cost follows the proof and not the game.
//!
//! `alpha_beta` answers one question on a tree that `placing` or `general` supplies. `value` turns such answers into
//! an outcome. On wide boards, `threats` finds wins that are too deep for that.

mod advice;
mod alpha_beta;
mod clock;
mod general;
mod judge;
mod known;
mod loops;
mod placing;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod value;
mod worker;
mod zones;

pub use advice::Advice;
pub use clock::OutOfTime;
pub use known::Known;
pub use threats::Threats;
pub use zones::{Aids, Decided, GivenWin, ZoneSearch, ZonesLearnt};

use super::{Cpu, Need};
use crate::messages::Reason;
use crate::progress::Progress;
use crate::rules::{Game, Position, Side};
use clock::Clock;
use rayon::prelude::*;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use table::Table;
use worker::{Shared, Team, Worker};

/// The distance of a win that cannot be forced.
const NEVER: u32 = (1 << 12) - 1;
/// No search looks further, so that its recursion fits any thread's stack.
pub const MOST_PLIES: u32 = 1000;
/// A thread searches so many positions before it calls for the others.
const POSITIONS_ALONE: u64 = 1 << 13;
/// The unit of `bits`.
pub const BIT: i32 = 256;

/// About the binary logarithm, in integers so that it is the same on every machine.
pub fn bits(count: u32) -> i32 {
    let whole = count.max(1).ilog2();
    (whole as i32 - 1) * BIT + ((u64::from(count.max(1)) * BIT as u64) >> whole) as i32
}

/// What searches have found out about the positions of one game.
pub type SearchTable = Arc<Table>;

#[derive(PartialEq, Eq)]
enum Kind {
    General,
    /// Pieces are placed until a line wins: on any empty point, or where they drop.
    FreePlacing,
    Dropping,
}

/// A way to search one kind of game.
trait Method: Sync {
    /// See `alpha_beta`.
    fn distance(
        &self,
        worker: &mut Worker<'_>,
        position: &Position,
        attacker: Side,
        plies: u32,
    ) -> Result<u32, OutOfTime>;

    fn breadth(&self, position: &Position) -> i32;

    fn kind(&self) -> Kind;
}

pub struct Search<'a> {
    pub game: &'a Game,
    pub root: Position,
    method: Box<dyn Method + 'a>,
    can_loop: bool,
    shared: Shared<'a>,
    memory: u64,
    /// Why tables were refused, if they were, to be said if the search fails too.
    pub why_no_tables: Option<Reason>,
}

impl<'a> Search<'a> {
    /// It may be asked about the positions that the root reaches. Its table takes at most half of the memory.
    pub fn new(game: &'a Game, root: Position, memory: u64, time: Duration, progress: &'a dyn Progress) -> Search<'a> {
        Search::with_table(game, root, Search::table_for(memory), memory, (time, progress))
    }

    pub(super) fn table_for(memory: u64) -> SearchTable {
        Table::new(memory / 2).into()
    }

    /// With the table of earlier searches in the same game.
    pub(super) fn with_table(
        game: &'a Game,
        root: Position,
        table: SearchTable,
        memory: u64,
        (time, progress): (Duration, &'a dyn Progress),
    ) -> Search<'a> {
        let method = placing::method(game, &root, Cpu::detect()).unwrap_or_else(|| Box::new(general::General(game)));
        let shared = Shared { table, clock: Clock::new(time, progress), progress };
        Search { game, root, method, can_loop: loops::can_loop(game), shared, memory, why_no_tables: None }
    }

    /// Whether the game is one for `placing`.
    pub fn is_fast_for(game: &Game, root: &Position) -> bool {
        placing::shape(game, root).is_some()
    }

    fn is_fast(&self) -> bool {
        self.method.kind() != Kind::General
    }

    /// Gives the next question the whole time again.
    pub fn restart_clock(&self) {
        self.shared.clock.restart();
    }

    /// The search ends after so many more positions.
    pub(super) fn allow(&mut self, positions: u64) {
        self.shared.clock.allow(positions);
    }

    pub(super) fn positions(&self) -> u64 {
        self.shared.clock.positions()
    }

    /// Whether one thread finds that either side wins the root within these plies.
    pub(super) fn has_win_within(&self, most: u32) -> bool {
        let mut asker = self.asker();
        let questions = (0..=most).flat_map(|plies| Side::BOTH.map(|side| (side, Need::win_within(plies))));
        questions.map_while(|(side, need)| asker.meets(&self.root, side, need).ok()).any(|wins| wins)
    }

    /// For work that goes on without searching.
    pub fn has_time(&self) -> Result<(), OutOfTime> {
        self.shared.clock.count(0)
    }

    /// Whether `prover` can force `need`. The answer depends neither on what was asked before nor on the threads.
    pub fn meets(&self, position: &Position, prover: Side, need: Need) -> Result<bool, OutOfTime> {
        self.asker().meets(position, prover, need)
    }

    /// For a thread that has many small questions.
    pub fn asker(&self) -> Asker<'_> {
        Asker { method: &*self.method, worker: Worker::new(&self.shared, None, u64::MAX) }
    }

    /// A guess, in `bits`, at how much the replies in a position widen a proof against the side to move.
    pub fn breadth(&self, position: &Position) -> i32 {
        self.method.breadth(position)
    }

    /// The distance, found by all threads. `None` if each has searched `effort` positions in vain.
    fn distance(&self, position: &Position, attacker: Side, plies: u32, effort: u64) -> Result<Option<u32>, OutOfTime> {
        let attempt = |team: Option<&Team>, effort: u64| {
            let mut worker = Worker::new(&self.shared, team, effort);
            let distance = self.method.distance(&mut worker, position, attacker, plies).ok();
            team.inspect(|team| team.is_done.store(true, Relaxed));
            distance
        };
        let distance = match rayon::current_num_threads() {
            1 => attempt(None, effort),
            _ if effort.min(self.shared.clock.positions_left()) <= POSITIONS_ALONE => attempt(None, effort),
            threads => attempt(None, POSITIONS_ALONE).or_else(|| {
                let team = Team::new();
                (0..threads).into_par_iter().find_map_any(|_| attempt(Some(&team), effort))
            }),
        };
        distance.map_or_else(|| self.has_time().map(|()| None), |distance| Ok(Some(distance)))
    }
}

pub struct Asker<'a> {
    method: &'a dyn Method,
    worker: Worker<'a>,
}

impl Asker<'_> {
    /// `Need::NO_LOSS` may be asked only where play cannot loop.
    pub fn meets(&mut self, position: &Position, prover: Side, need: Need) -> Result<bool, OutOfTime> {
        let (is_win, plies) = (need > Need::NO_LOSS, need.horizon().min(MOST_PLIES));
        let attacker = if is_win { prover } else { prover.other() };
        Ok(need == Need::last(0)
            || is_win == (self.method.distance(&mut self.worker, position, attacker, plies)? <= plies))
    }

    /// The plies of a side's fastest win, if they are at most `most`.
    pub fn fastest_win(&mut self, position: &Position, side: Side, most: u32) -> Result<Option<u32>, OutOfTime> {
        let mut plies = 0;
        while plies <= most {
            match self.method.distance(&mut self.worker, position, side, plies)? {
                distance if distance <= plies => return Ok(Some(plies)),
                distance => plies = distance,
            }
        }
        Ok(None)
    }
}
