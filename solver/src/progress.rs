//! How long work reports on itself, without knowing who listens.

use crate::error::Result;
use crate::messages::{Finding, Stage};
use crate::stop::Stop;
use sanzi_check::internal::{Limits, limits};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Is told how far long work is, from any thread.
pub trait Progress: Sync {
    /// A new stage begins, of this many steps.
    fn begin(&self, stage: &str, steps: u64);
    /// A new stage begins, whose length cannot be known beforehand.
    fn begin_open_ended(&self, stage: &str) {
        self.begin(stage, 0);
    }
    /// So many more steps of the stage are done.
    fn advance(&self, steps: u64);
    /// Something is amiss, but the work goes on.
    fn warn(&self, _message: &str) {}
    /// What ends the work early. It must be the same throughout. By default nothing does.
    fn stop(&self) -> Option<&Stop> {
        None
    }
    /// The position's value and a best move are found, and the work goes on with the other moves.
    #[doc(hidden)]
    fn know(&self, _value: Finding, _best: &str) {}
    /// How the library begins every stage, so that the site gets it as a value.
    #[doc(hidden)]
    fn enter(&self, stage: Stage, steps: Option<u64>) {
        match steps {
            Some(steps) => self.begin(&stage.to_string(), steps),
            None => self.begin_open_ended(&stage.to_string()),
        }
    }
}

impl dyn Progress + '_ {
    /// For a loop that cannot fail: it gives up, and its caller then asks `go_on` before it uses the result.
    #[doc(hidden)]
    pub fn has_stopped(&self) -> bool {
        self.stop().is_some_and(Stop::has_stopped)
    }

    #[doc(hidden)]
    pub fn go_on(&self) -> Result<()> {
        self.stop().map_or(Ok(()), Stop::check)
    }
}

pub struct Silent;

impl Progress for Silent {
    fn begin(&self, _stage: &str, _steps: u64) {}
    fn advance(&self, _steps: u64) {}
}

/// Counts single steps and reports them in batches, since a report takes longer than such a step. Each step says
/// whether to go on.
pub fn step_by_step(progress: &dyn Progress) -> impl FnMut() -> bool {
    const BATCH: u64 = 4096;
    let mut steps = 0;
    move || {
        steps += 1;
        steps % BATCH != 0 || {
            progress.advance(BATCH);
            !progress.has_stopped()
        }
    }
}

/// Runs the checker as a stage, on as many threads as the solver has. A check that is stopped fails as at a limit.
pub fn checking<T>(max_positions: u64, progress: &dyn Progress, check: impl FnOnce(Limits<'_>) -> T) -> T {
    const STEPS: u64 = 10_000;
    let reported = AtomicU64::new(0);
    progress.enter(Stage::CheckingTheProof, Some(STEPS));
    let report = |done: u64, total: u64| {
        let steps = done.saturating_mul(STEPS) / total.max(1);
        progress.advance(steps.saturating_sub(reported.fetch_max(steps, Relaxed)));
    };
    let goes_on = &|| !progress.has_stopped();
    check(Limits { threads: rayon::current_num_threads(), progress: &report, goes_on, ..limits(max_positions) })
}
