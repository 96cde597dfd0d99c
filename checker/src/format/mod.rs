//! From bytes to a statement and its strategies. What is decoded here is only stated: a fault in this folder can cause
//! a rejection, or change which statement is verified and printed, but cannot make a false one pass.

mod certificate;
mod frame;
mod group;
mod keys;
mod mixer;
mod strategy;
pub mod v1;
pub mod v2;

pub use certificate::{Certificate, Stated, decode, limit_for};
pub use frame::MAGIC;
pub use group::{MAX_SYMMETRIES, Symmetries};
pub use strategy::Strategy;

use crate::error::Error;
use crate::kernel::{Goal, Members, Position, Side};
use crate::text::Rules;
use std::sync::Arc;

/// What a strategy is about.
#[derive(Debug, Clone)]
pub struct Setting {
    pub rules: Arc<Rules>,
    pub symmetries: Symmetries,
    pub root: Position,
    pub prover: Side,
    pub goal: Goal,
}

impl Setting {
    fn no_members(&self, counters: bool) -> Members {
        Members::new(self.rules.points.len(), self.prover.other(), counters, self.goal.rank())
    }
}

/// Is told of so many more steps of work.
pub type Tick<'a> = &'a (dyn Fn(u64) + Sync);

/// Counts single steps and reports them in batches, since a report takes longer than a step.
pub fn step_by_step(tick: Tick<'_>) -> impl FnMut() {
    const BATCH: u64 = 1 << 14;
    let mut steps = 0;
    move || {
        steps += 1;
        if steps % BATCH == 0 {
            tick(BATCH);
        }
    }
}

/// As `vec![value; length]`, but a lack of memory is a limit and not a crash.
fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    list.try_reserve_exact(length)?;
    list.resize(length, value);
    Ok(list)
}
