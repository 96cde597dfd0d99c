//! How long a search may go on, and how it ends.

use crate::{Board, Graph};

/// How a search ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Search<T> {
    Proved(T),
    /// The zone rule has no proof. Without `exactly`, the goal is not met.
    NoProof,
    /// The budget of work is spent, or `progress` said to stop.
    Stopped,
    OutOfMemory,
}

impl<T> Search<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Search<U> {
        match self {
            Search::Proved(proof) => Search::Proved(change(proof)),
            Search::NoProof => Search::NoProof,
            Search::Stopped => Search::Stopped,
            Search::OutOfMemory => Search::OutOfMemory,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The positions that this call may look at, roughly. One takes in the order of a microsecond.
    pub work: u64,
    /// In bytes.
    pub memory: u64,
    /// Is told of the work done since it was last called, every few milliseconds. Returns whether to go on.
    pub progress: &'a (dyn Fn(u64) -> bool + Sync),
    pub keeper: &'a dyn Keeper,
}

/// Looks after the parts of a long search for a win. Each is a board with the prover to move. By default it keeps none.
pub trait Keeper: Sync {
    /// What `save` was given for the board, for the same problem.
    fn load(&self, _: &Board) -> Option<Graph> {
        None
    }
    fn save(&self, _: &Board, _: &Graph) {}
    /// Is told how many of the replies are proved.
    fn report(&self, _proved: usize, _replies: usize) {}
}

impl Keeper for () {}

impl Limits<'_> {
    pub const NONE: Limits<'static> = Limits { work: u64::MAX, memory: u64::MAX, progress: &|_| true, keeper: &() };

    pub(crate) fn less_memory(&self, bytes: u64) -> Self {
        Limits { memory: self.memory.saturating_sub(bytes), ..*self }
    }
}

/// Counts the work of one call against its limits.
pub struct Budget<'a> {
    limits: Limits<'a>,
    spent: u64,
    reported: u64,
    is_stopped: bool,
}

const WORK_BETWEEN_REPORTS: u64 = 4096;

impl<'a> Budget<'a> {
    pub fn new(limits: &Limits<'a>) -> Budget<'a> {
        Budget { limits: *limits, spent: 0, reported: 0, is_stopped: false }
    }

    /// Returns whether to go on. Once it says no, it always does.
    #[inline]
    pub fn spend(&mut self, work: u64) -> bool {
        self.spent += work;
        if self.spent - self.reported >= WORK_BETWEEN_REPORTS {
            self.is_stopped |= !(self.limits.progress)(self.spent - self.reported);
            self.reported = self.spent;
        }
        !self.is_stopped && self.spent <= self.limits.work
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }
}
