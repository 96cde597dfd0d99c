//! The stages of a check: read the statement, decode each strategy, and hand both to the kernel.

use crate::rejection::{Rejection, kernel_refuses};
use crate::{Certificate, Limits, Meter, Setting, Strategy, Symmetries, decode, generated_group, v3};
use alloc::{string::String, sync::Arc, vec::Vec};
use sanzi_kernel::{Evidence, Fault, Move, Side, Statement, Symmetry, Task, Theorem, side_by_side};
use sanzi_rules::{Error, Rules, RulesFile, reject, replay_placing};

/// Less work than this is done sooner than a thread is started.
const STEPS_FOR_THREADS: u64 = 20_000;

/// A theorem, with the strategies that prove it. Only the theorem is vouched for.
#[derive(Debug)]
pub struct Checked {
    pub theorem: Theorem,
    pub size: Size,
    pub strategies: Strategies,
}

/// What the proof took. No verdict rests on it.
#[derive(Debug, Clone, Copy)]
pub struct Size {
    pub format: u64,
    pub choices: u64,
    pub positions: u64,
    /// From format 2 on, the lowest limit on positions under which the check finishes.
    pub limit: u64,
}

/// In the order of the claim's goals.
#[derive(Debug)]
pub enum Strategies {
    Members(ByMembers),
    Zones(ByZones),
}

#[derive(Debug)]
pub struct ByMembers {
    pub rules: Arc<Rules>,
    pub symmetries: Symmetries,
    pub strategies: Vec<Strategy>,
}

#[derive(Debug)]
pub struct ByZones {
    pub rules: Arc<RulesFile>,
    /// The whole group in rising order, so the identity is first.
    pub symmetries: Vec<Symmetry>,
    pub strategies: Vec<v3::Strategy>,
}

/// # Errors
/// [`Error::Rejected`] if the file does not prove what it states; [`Error::Limit`] if it is too large to tell.
pub fn check(file: &[u8], limits: Limits<'_>) -> Result<Checked, Error> {
    let stated = decode(file, limits.max_positions)?;
    if stated.seconds() > 60 {
        (limits.forecast)(stated.seconds().div_ceil(60));
    }
    let is_alone = limits.threads < 2 || stated.steps() < STEPS_FOR_THREADS;
    let limits = if is_alone { Limits { threads: 1, runner: |_| {}, ..limits } } else { limits };
    if stated.format == 3 { by_zones(&stated, limits) } else { by_members(&stated, limits) }
}

fn by_members(stated: &Certificate<'_>, limits: Limits<'_>) -> Result<Checked, Error> {
    let rules = Arc::new(Rules::new(&stated.rules).map_or_else(|| reject(Rejection::BoardTooLarge), Ok)?);
    let (opening, root) = rules.replay(&in_ascii(&stated.opening)).map_err(illegal_opening)?;
    let group = if stated.format == 1 { Symmetries::verify } else { Symmetries::generated };
    before_symmetries(stated, limits)?;
    let symmetries = group(&rules, stated.symmetries.clone())?;
    let (task, meter) = task_of(stated, opening, symmetries.all(), limits)?;
    let decode_one = |index: usize| {
        let (one, rules, symmetries) = (&stated.strategies[index], rules.clone(), symmetries.clone());
        let setting = Setting { rules, symmetries, root, prover: one.prover, goal: one.goal, seed: limits.seed };
        Strategy::decode(stated.format, setting, one, &stated.opening, &meter).map_err(of_strategy(one.prover))
    };
    let strategies = side_by_side(stated.strategies.len(), limits.runner, decode_one);
    let strategies: Vec<Strategy> = strategies.into_iter().collect::<Result<_, _>>()?;

    let evidence: Vec<_> = strategies.iter().map(|strategy| strategy.evidence(&meter)).collect();
    let offered: Vec<&dyn Evidence> = evidence.iter().map(|one| one as &dyn Evidence).collect();
    let theorem = task.prove_by_members(&offered, limits.threads, limits.runner);
    let theorem = theorem.or_else(|fault| meter.within_limit().and(Err(kernel_refuses(fault))))?;
    drop(evidence);
    let size = size_of(stated, &meter, strategies.iter().map(|one| (one.choices, one.positions())));
    Ok(Checked { theorem, size, strategies: Strategies::Members(ByMembers { rules, symmetries, strategies }) })
}

fn by_zones(stated: &Certificate<'_>, limits: Limits<'_>) -> Result<Checked, Error> {
    let rules = Arc::new(stated.rules.clone());
    let (opening, root) = replay_placing(&rules, &in_ascii(&stated.opening)).map_err(illegal_opening)?;
    before_symmetries(stated, limits)?;
    let symmetries = generated_group(&rules, stated.symmetries.clone())?;
    let (task, meter) = task_of(stated, opening, &symmetries, limits)?;
    let test_for = |index: usize| match task.zone_test(index) {
        Err(Fault::Symmetry(..)) => reject(Rejection::ThreatsNotKept { side: stated.strategies[index].prover.other() }),
        other => other.map_err(kernel_refuses),
    };
    let tests: Vec<_> = (0..stated.strategies.len()).map(test_for).collect::<Result<_, _>>()?;
    let decode_one = |index: usize| {
        let (one, test) = (&stated.strategies[index], &tests[index]);
        let setting = v3::Setting {
            game: &rules,
            symmetries: &symmetries,
            root: &root,
            prover: one.prover,
            goal: one.goal,
            test,
        };
        v3::decode(setting, one, limits, meter.decoding()).map_err(of_strategy(one.prover))
    };
    let decoded = side_by_side(tests.len(), limits.runner, decode_one).into_iter();
    let (lemmas, strategies): (Vec<_>, Vec<v3::Strategy>) = decoded.collect::<Result<_, _>>()?;
    let theorem = task.prove_by_zones(&lemmas).map_err(kernel_refuses)?;
    let size = size_of(stated, &meter, strategies.iter().map(|one| (one.choices, one.positions)));
    Ok(Checked { theorem, size, strategies: Strategies::Zones(ByZones { rules, symmetries, strategies }) })
}

fn before_symmetries(stated: &Certificate<'_>, limits: Limits<'_>) -> Result<(), Error> {
    Meter::new(limits, &stated.rules, 0, 0).count_symmetries(&stated.rules, stated.symmetries.len())
}

fn task_of<'a>(
    stated: &Certificate<'_>,
    opening: Vec<Move>,
    symmetries: &[Symmetry],
    limits: Limits<'a>,
) -> Result<(Task, Meter<'a>), Error> {
    let &Certificate { ref rules, claim, plies, exact, .. } = stated;
    let meter = Meter::new(limits, rules, symmetries.len(), stated.steps());
    meter.count_symmetries(rules, symmetries.len() - 1)?;
    let statement = Statement { game: rules.definition.clone(), opening, claim, plies, exact };
    Ok((Task::new(statement, symmetries.to_vec()).map_err(kernel_refuses)?, meter))
}

/// From each strategy's choices and positions.
fn size_of(stated: &Certificate<'_>, meter: &Meter<'_>, counts: impl Iterator<Item = (u64, u64)>) -> Size {
    let (choices, positions) = counts.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    Size { format: stated.format, choices, positions, limit: stated.stated_limit().max(meter.needed()) }
}

/// No move's name changes by this. A word with other spaces in it could spell out a verdict, if it were quoted as it is.
fn in_ascii(words: &[String]) -> Vec<String> {
    words.iter().map(|word| word.escape_default().collect()).collect()
}

fn illegal_opening(error: Error) -> Error {
    Error::Rejected(Rejection::IllegalOpening { cause: error.reason().clone() }.into())
}

fn of_strategy(side: Side) -> impl Fn(Error) -> Error {
    move |error| match error {
        Error::Rejected(cause) => Error::Rejected(Rejection::StrategyFails { side, cause }.into()),
        limit => limit,
    }
}
