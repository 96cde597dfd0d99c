//! Chooses the prover's moves so that the proof is small: a greedy first strategy, and then a local search.
//!
//! Effort is counted in positions looked at and never in time, and no arithmetic here varies between
//! machines, so the same rules always give the same strategy.

mod cover;
mod follow;
mod formations;
mod greedy;
mod noise;
mod shrink;

pub use follow::Follower;

use crate::engine::{Resources, Solution};
use crate::messages::Stage;
use crate::rules::Game;
use cover::Cover;
use greedy::StrategyBuilder;
use rayon::prelude::*;
use sanzi_check::internal::v2::Setting;

/// Local searches for each strategy. The number is fixed, so that the threads never change the result.
const ATTEMPTS: u64 = 2;
/// What a local search may take: for each choice of the first strategy, and in all.
const EFFORT_A_CHOICE: u64 = 3_000;
const MOST_EFFORT: u64 = 8_000_000;

/// A search was stopped, or else has outgrown its memory. How much more it would need is not known.
pub struct GaveUp;

type Result<T> = std::result::Result<T, GaveUp>;

pub struct Strategy {
    cover: Cover,
}

impl Strategy {
    /// At least as many as the certificate will have.
    pub fn choices(&self) -> u64 {
        self.cover.choices
    }
}

/// A strategy for each setting, whose goal the solution's root must meet. Each may use all of `share`. `None` if a
/// greedy strategy has more than `most_choices`.
pub fn find(
    solution: &Solution<'_>,
    settings: &[Setting],
    most_choices: u64,
    share: Resources<'_>,
) -> Result<Option<Vec<Strategy>>> {
    let first = |setting| StrategyBuilder::new(solution, setting, share).first_strategy(most_choices);
    let firsts: Vec<Option<StrategyBuilder<'_>>> = settings.par_iter().map(first).collect::<Result<_>>()?;
    let Some(firsts) = firsts.into_iter().collect::<Option<Vec<_>>>() else { return Ok(None) };

    // Where the most effort could not even visit every choice, it would gain next to nothing.
    let budget = |first: &StrategyBuilder<'_>| match first.effort {
        effort if effort > MOST_EFFORT => 0,
        _ => MOST_EFFORT.min(first.cover.choices * EFFORT_A_CHOICE) / slowness(solution.game),
    };
    share.progress.enter(Stage::ShrinkingTheProof, Some(ATTEMPTS * firsts.iter().map(budget).sum::<u64>()));
    let smallest = |first: StrategyBuilder<'_>| {
        let cover = match budget(&first) {
            0 => first.cover,
            budget => {
                let attempts = (0..ATTEMPTS).into_par_iter().map(|seed| first.fork(seed, ATTEMPTS).shrink(budget));
                let covers = attempts.collect::<Result<Vec<Cover>>>()?;
                covers.into_iter().min_by_key(|cover| cover.choices).expect("there is an attempt")
            }
        };
        Ok(Strategy { cover })
    };
    firsts.into_par_iter().map(smallest).collect::<Result<_>>().map(Some)
}

/// Roughly how many times longer than usual a look at a position takes, for its symmetries and its lines.
fn slowness(game: &Game) -> u64 {
    let look_ups = game.symmetries.order() * game.rules.points.len().div_ceil(8);
    1 + (look_ups + game.rules.lines.iter().map(|lines| lines.len()).sum::<usize>()) as u64 / 160
}
