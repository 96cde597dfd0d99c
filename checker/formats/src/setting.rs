//! What a strategy of format 1 or 2 is about.

use crate::Fill;
use crate::Symmetries;
use alloc::sync::Arc;
use sanzi_kernel::{Goal, Members, Position, Side};
use sanzi_rules::Rules;

#[derive(Debug, Clone)]
pub struct Setting {
    pub rules: Arc<Rules>,
    pub symmetries: Symmetries,
    pub root: Position,
    pub prover: Side,
    pub goal: Goal,
    /// For the hash tables. It changes no result.
    pub seed: u64,
}

impl Setting {
    pub(crate) fn no_members(&self, counters: bool) -> Members {
        Members::new(self.rules.points.len(), self.prover.other(), counters, self.goal.rank())
    }
}
