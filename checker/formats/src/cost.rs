//! What a check may cost, and the count of what it does cost.
//!
//! Work is counted in *looks*, each at one position. A look weighs more under rules with many symmetries, lines or
//! patterns, so that no rules make the limit last for days.

use crate::rejection::{Counted, Rejection};
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};
use sanzi_kernel::{Definition, Runner};
use sanzi_rules::{Error, give_up, reject};

// What each position of the limit allows, over both strategies. At the default limit each is about twice what the
// proof of nine men's morris needs.
pub const BYTES_A_POSITION: u64 = 24;
pub const MOVES_A_POSITION: u64 = 24;
const WORK_A_POSITION: u64 = 600 * PLAIN_LOOK;

/// The weight of a look under the simplest rules.
const PLAIN_LOOK: u64 = 32;
/// A count is passed on in batches, since that takes longer than a look.
const BATCH: u64 = 1 << 20;

/// What a check may use, and whom it tells how far it is.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub max_positions: u64,
    pub threads: usize,
    pub runner: Runner,
    /// For hash tables. A file's author who knew it could pile all positions on one slot.
    pub seed: u64,
    /// Whether to give zone proofs as graphs, which takes memory for every step.
    pub keeps_graphs: bool,
    /// Is told, before the work starts, about how many minutes it takes, if that is over one and the file's counts are true.
    pub forecast: &'a (dyn Fn(u64) + Sync),
    /// Is told the steps done and their total, from any thread.
    pub progress: &'a (dyn Fn(u64, u64) + Sync),
    /// Is asked as often whether to go on. If not, the check gives up.
    pub goes_on: &'a (dyn Fn() -> bool + Sync),
}

impl Limits<'_> {
    /// One thread, and no report.
    pub fn plain(max_positions: u64) -> Limits<'static> {
        let (forecast, progress, goes_on) = (&|_| {}, &|_, _| {}, &|| true);
        Limits { max_positions, threads: 1, runner: |_| {}, seed: 0, keeps_graphs: false, forecast, progress, goes_on }
    }
}

/// The weight of a look under these rules.
pub fn look_weight(game: &Definition, symmetries: usize) -> u64 {
    let shaped = game.patterns.iter().chain(&game.captures).flatten().filter(|one| !one.is_plain()).count();
    let line_points: usize = game.lines.iter().flatten().map(|line| line.points.len()).sum();
    PLAIN_LOOK + (2 * symmetries + shaped + line_points / game.points.len()) as u64
}

pub struct Meter<'a> {
    limits: Limits<'a>,
    weight: u64,
    /// Of the decoders, and of the kernel's test.
    work: [AtomicU64; 2],
    steps: AtomicU64,
    all_steps: u64,
}

impl<'a> Meter<'a> {
    pub fn new(limits: Limits<'a>, game: &Definition, symmetries: usize, all_steps: u64) -> Meter<'a> {
        let weight = look_weight(game, symmetries);
        Meter { limits, weight, work: Default::default(), steps: AtomicU64::new(0), all_steps }
    }

    pub fn max_positions(&self) -> u64 {
        self.limits.max_positions
    }

    /// Counts the work of verifying so many symmetries, before it is done.
    pub fn count_symmetries(&self, game: &Definition, symmetries: usize) -> Result<(), Error> {
        let patterns = game.patterns.iter().chain(&game.captures).map(|own| own.len());
        let lines = game.lines.iter().flatten().map(|line| line.points.len());
        let items: usize = patterns.chain(lines).chain(game.only.values().map(|list| list.len())).sum();
        self.work[0].fetch_add(symmetries as u64 * items as u64 * PLAIN_LOOK, Relaxed);
        self.within_limit()
    }

    pub fn decoding(&self) -> Tally<'_> {
        Tally { meter: self, pass: 0, steps: 0, work: 0 }
    }

    pub fn testing(&self) -> Tally<'_> {
        Tally { meter: self, pass: 1, steps: 0, work: 0 }
    }

    /// The lowest limit that allows the decoders' work so far, which is the same in every run.
    pub fn needed(&self) -> u64 {
        self.work[0].load(Relaxed).div_ceil(WORK_A_POSITION)
    }

    /// The kernel's test repeats the decoders' look-ups in an order that hangs on the threads, so it gets room to spare.
    pub fn within_limit(&self) -> Result<(), Error> {
        let limit = self.limits.max_positions;
        let needed = self.needed().max(self.work[1].load(Relaxed) / (4 * WORK_A_POSITION));
        if needed > limit || !(self.limits.goes_on)() { give_up(Rejection::TooMuchWork { limit }) } else { Ok(()) }
    }
}

/// One thread's count.
pub struct Tally<'a> {
    meter: &'a Meter<'a>,
    pass: usize,
    steps: u64,
    work: u64,
}

impl Tally<'_> {
    /// Steps measure progress, and looks are held to the limit.
    #[inline]
    pub fn add(&mut self, steps: u64, looks: u64) -> Result<(), Error> {
        self.steps += steps;
        self.work += looks * self.meter.weight;
        if self.work + self.steps * PLAIN_LOOK >= BATCH { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        let Meter { limits, work, steps, all_steps, .. } = self.meter;
        work[self.pass].fetch_add(self.work, Relaxed);
        (limits.progress)((steps.fetch_add(self.steps, Relaxed) + self.steps).min(*all_steps), *all_steps);
        (self.steps, self.work) = (0, 0);
        self.meter.within_limit()
    }
}

/// What is left of a count that a file announces. It must be used up exactly.
pub struct Quota(pub u64, pub Counted);

impl Quota {
    #[inline]
    pub fn take_one(&mut self) -> Result<(), Error> {
        let Some(left) = self.0.checked_sub(1) else { return reject(Rejection::NeedsMore { what: self.1.clone() }) };
        self.0 = left;
        Ok(())
    }

    pub fn finish(&self) -> Result<(), Error> {
        if self.0 > 0 { reject(Rejection::LeftOver { left: self.0, what: self.1.clone() }) } else { Ok(()) }
    }
}
