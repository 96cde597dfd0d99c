//! The stages of a check: read the statement, decode each strategy, and hand both to the kernel.

use crate::error::{Error, reject};
use crate::format::{Certificate, Setting, Symmetries, Tick, decode};
use crate::kernel::{Evidence, Fault, Statement, Task, side_by_side};
use crate::theorem::{Size, Theorem};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use crate::format::Strategy;

/// How many positions one strategy may have, unless the caller allows more. In format 2 it may have four times as many.
pub const DEFAULT_MAX_POSITIONS: u64 = 50_000_000;
/// Less work than this is done sooner than a thread is started.
const STEPS_FOR_THREADS: u64 = 20_000;

/// What a check may use, and whom it tells how far it is.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub max_positions: u64,
    pub threads: usize,
    /// Is told the steps done and their total, from any thread.
    pub progress: &'a (dyn Fn(u64, u64) + Sync),
}

impl Limits<'_> {
    /// Every core, and no report of progress.
    pub fn new(max_positions: u64) -> Limits<'static> {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Limits { max_positions, threads, progress: &|_, _| {} }
    }
}

/// A theorem, with the strategies that prove it.
#[derive(Debug)]
pub struct Checked {
    pub theorem: Theorem,
    pub symmetries: Symmetries,
    pub strategies: Vec<Strategy>,
}

/// Verifies a certificate that has at most `max_positions` positions for each strategy, or four times as many in
/// format 2. A large one is checked on every core.
///
/// # Errors
/// [`Error::Rejected`] if the file does not prove what it states; [`Error::Limit`] if it is too large to tell.
pub fn verify(file: &[u8], max_positions: u64) -> Result<Theorem, Error> {
    check(file, Limits::new(max_positions)).map(|checked| checked.theorem)
}

/// As [`verify`], but keeps the strategies.
pub fn check(file: &[u8], limits: Limits<'_>) -> Result<Checked, Error> {
    let Certificate { format, rules, opening, claim, exact, plies, symmetries, strategies: stated, .. } =
        decode(file, limits.max_positions)?;
    let rules = Arc::new(rules);
    // In ASCII, since a word with other spaces in it could spell out a verdict.
    let illegal = |error: Error| reject(format!("the opening is illegal: {}", error.to_string().escape_default()));
    let (moves, root) = rules.replay(&opening).or_else(illegal)?;
    let symmetries = if format == 1 { Symmetries::verify } else { Symmetries::generated }(&rules, symmetries)?;

    // Each strategy is gone through twice: by its decoder, and by the kernel.
    let total = stated.iter().fold(0, |sum: u64, one| sum.saturating_add(one.count.max(one.moves).saturating_mul(2)));
    let (done, threads) = (AtomicU64::new(0), if total < STEPS_FOR_THREADS { 1 } else { limits.threads });
    let tick: Tick<'_> = &|steps| (limits.progress)((done.fetch_add(steps, Relaxed) + steps).min(total), total);
    let decode_one = |index: usize| {
        let (prover, goal) = (stated[index].prover, stated[index].goal);
        let setting = Setting { rules: rules.clone(), symmetries: symmetries.clone(), root, prover, goal };
        Strategy::decode(format, setting, &stated[index], &opening, limits.max_positions, tick).map_err(|e| match e {
            Error::Rejected(cause) => Error::Rejected(format!("{prover:?}'s strategy fails: {cause}")),
            limit => limit,
        })
    };
    let strategies: Vec<Strategy> =
        side_by_side(stated.len(), threads, decode_one).into_iter().collect::<Result<_, _>>()?;

    let statement = Statement { game: (**rules).clone(), opening: moves, claim, plies, exact };
    let evidence: Vec<_> = strategies.iter().map(|strategy| strategy.evidence(tick)).collect();
    let offered: Vec<&dyn Evidence> = evidence.iter().map(|one| one as &dyn Evidence).collect();
    let proved = Task::new(statement, symmetries.all().to_vec()).and_then(|task| task.prove(&offered, threads));
    // The decoders find every fault first, and say more about it, unless one of them is wrong.
    let proved = proved.or_else(|fault| match fault {
        Fault::Strategy(side, at) => reject(format!("{side:?}'s strategy fails at {}", rules.position_name(&at))),
        other => reject(format!("the kernel refuses it: {other:?}")),
    })?;
    drop(evidence);
    let choices = strategies.iter().map(|strategy| strategy.choices).sum();
    let positions = strategies.iter().map(Strategy::positions).sum();
    Ok(Checked { theorem: Theorem::new(proved, &rules, Size { format, choices, positions }), symmetries, strategies })
}
