//! The time that a search has left, and the positions.

use crate::error::Error;
use crate::messages::{Finding, Limit};
use crate::progress::Progress;
use crate::stop::Stop;
use crate::units;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// WebAssembly has no clock of its own, so there the time is told by the positions searched.
const HAS_CLOCK: bool = !cfg!(target_family = "wasm");
const TIME_A_POSITION: Duration = Duration::from_micros(1);

/// The search has stopped without an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OutOfTime;

pub struct Clock {
    pub limit: Duration,
    stop: Option<Stop>,
    positions: AtomicU64,
    start: Mutex<(Option<Instant>, u64)>,
    /// The counts of positions at which the whole search ends, and the turn of one of its questions.
    end: u64,
    end_of_turn: u64,
}

impl Clock {
    pub fn new(limit: Duration, progress: &dyn Progress) -> Clock {
        let (start, stop) = (Mutex::new((HAS_CLOCK.then(Instant::now), 0)), progress.stop().cloned());
        Clock { limit, stop, positions: 0.into(), start, end: u64::MAX, end_of_turn: u64::MAX }
    }

    pub fn restart(&self) {
        *self.start.lock().expect("no thread panics with the lock") = (HAS_CLOCK.then(Instant::now), self.positions());
    }

    /// The search ends after so many more positions.
    pub fn allow(&mut self, positions: u64) {
        self.end = self.positions().saturating_add(positions);
    }

    /// The search pauses after so many more positions, until it is given another turn.
    pub fn give_turn(&mut self, positions: u64) {
        self.end_of_turn = self.positions().saturating_add(positions);
    }

    pub fn positions(&self) -> u64 {
        self.positions.load(Relaxed)
    }

    pub fn positions_left(&self) -> u64 {
        self.end.min(self.end_of_turn).saturating_sub(self.positions())
    }

    /// Counts positions, without a look at the time.
    pub fn add(&self, positions: u64) {
        self.positions.fetch_add(positions, Relaxed);
    }

    pub fn count(&self, positions: u64) -> Result<(), OutOfTime> {
        self.add(positions);
        if self.positions_left() == 0 || self.is_over() { Err(OutOfTime) } else { Ok(()) }
    }

    /// Whether another turn would be of no use.
    pub fn is_over(&self) -> bool {
        let (instant, before) = *self.start.lock().expect("no thread panics with the lock");
        let by_count = || TIME_A_POSITION.mul_f64((self.positions() - before) as f64);
        instant.map_or_else(by_count, |start| start.elapsed()) > self.limit
            || self.positions() >= self.end
            || self.stop.as_ref().is_some_and(Stop::has_stopped)
    }

    /// Says why the search has stopped, and what it knows.
    pub fn error(&self, known: Finding) -> Error {
        let limit = match self.stop.as_ref().map(|stop| (stop.check(), stop.limit())) {
            Some((Err(cancelled @ Error::Cancelled(_)), _)) => return cancelled.knowing(known),
            Some((Err(_), Some(limit))) => limit,
            _ => self.limit,
        };
        let (known, positions) = (known.into(), (limit.as_nanos() / TIME_A_POSITION.as_nanos()) as u64);
        let reached = match HAS_CLOCK {
            true => Limit::OutOfTime { time: humantime::format_duration(limit).to_string(), known },
            false => Limit::OutOfPositions { count: units::count(positions), known },
        };
        Error::Time(reached.into())
    }
}
