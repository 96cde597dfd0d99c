//! One thread's hold on what all threads share: the table, the clock, and who is searching what.

use super::clock::{Clock, OutOfTime};
use super::table::{Buckets, Key, Table};
use crate::progress::Progress;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Positions between two looks at the clock.
const BATCH: u64 = 1024;
const CLAIMS: usize = 1 << 12;

pub struct Shared<'a> {
    pub table: Arc<Table>,
    pub clock: Clock,
    pub progress: &'a dyn Progress,
}

/// Threads that search the same position. Each leaves for last the moves that another is at.
pub struct Team {
    pub is_done: AtomicBool,
    claims: Vec<AtomicU64>,
}

impl Team {
    pub fn new() -> Team {
        Team { is_done: false.into(), claims: (0..CLAIMS).map(|_| 0.into()).collect() }
    }

    pub fn is_claimed(&self, key: Key) -> bool {
        self.claims[key.hash as usize % CLAIMS].load(Relaxed) == key.hash
    }

    pub fn set_claimed(&self, key: Key, is_claimed: bool) {
        self.claims[key.hash as usize % CLAIMS].store(if is_claimed { key.hash } else { 0 }, Relaxed);
    }
}

pub struct Worker<'a> {
    shared: &'a Shared<'a>,
    pub buckets: Buckets<'a>,
    pub team: Option<&'a Team>,
    /// How many this worker has searched, and after how many it gives up.
    pub positions: u64,
    most_positions: u64,
    /// How many of them it has reported, and after how many it reports again.
    reported: u64,
    next_report: u64,
}

impl<'a> Worker<'a> {
    pub fn new(shared: &'a Shared<'a>, team: Option<&'a Team>, most_positions: u64) -> Worker<'a> {
        let next_report = BATCH.min(most_positions).min(shared.clock.positions_left());
        Worker { shared, buckets: shared.table.buckets(), team, positions: 0, most_positions, reported: 0, next_report }
    }

    #[inline(always)]
    pub fn count_position(&mut self) -> Result<(), OutOfTime> {
        self.positions += 1;
        if self.positions >= self.next_report { self.report() } else { Ok(()) }
    }

    #[cold]
    fn report(&mut self) -> Result<(), OutOfTime> {
        let Shared { table, clock, progress } = self.shared;
        let batch = self.positions - std::mem::replace(&mut self.reported, self.positions);
        progress.advance(batch);
        table.make_room(batch);
        clock.count(batch)?;
        self.next_report = self.most_positions.min(self.positions + BATCH.min(clock.positions_left()));
        self.buckets = table.buckets();
        let is_needless = self.team.is_some_and(|team| team.is_done.load(Relaxed));
        if is_needless || self.positions >= self.most_positions { Err(OutOfTime) } else { Ok(()) }
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.shared.table.make_room(self.positions - self.reported);
        self.shared.clock.add(self.positions - self.reported);
    }
}
