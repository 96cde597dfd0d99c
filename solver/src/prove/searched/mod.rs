//! Proves a result that a search has found.

mod cover;
mod plan;

use super::{Coded, Proof, Statement, code, seal, settings};
use crate::engine::search::{Known, OutOfTime, Search};
use crate::engine::{Need, Outcome, Resources};
use crate::error::Result;
use crate::messages::Stage;
use crate::rules::{Move, Position};
use plan::Plan;
use rayon::prelude::*;
use sanzi_check::internal::Goal;

/// The outcome of a search's root, as it is to be proved.
pub struct Found<'a> {
    search: &'a Search<'a>,
    pub outcome: Outcome,
    exact: bool,
    known: Known,
    /// The strategy of a win by threats. Without one, a win is the fastest.
    by_threats: Option<Plan<'a>>,
}

impl<'a> Found<'a> {
    /// Settles for a win by threats, unless the proof is to be `exact` or that win is too slow.
    pub fn by(search: &'a Search<'a>, exact: bool, is_too_slow: impl Fn(u32) -> bool) -> Result<Found<'a>> {
        let (_, mut known, threats) = search.result(&search.root)?;
        if let Some(threats) = if exact { None } else { search.win_by_threats(&known, threats)? } {
            let members = threats.members();
            let pieces = |position: &Position| (position.pieces[0] | position.pieces[1]).count_ones();
            // After the deepest member come a reply and the line.
            let plies = members.iter().map(pieces).fold(0, u32::max) - pieces(&search.root) + 2;
            if !is_too_slow(plies) {
                let outcome = Outcome::Win { winner: threats.attacker, plies };
                return Ok(Found {
                    search,
                    outcome,
                    exact,
                    known,
                    by_threats: Some(Plan::of_members(search, members)),
                });
            }
        }
        let outcome = search.fastest(&search.root, &mut known)?;
        Ok(Found { search, outcome, exact: exact && outcome != Outcome::Draw, known, by_threats: None })
    }

    pub fn is_fastest(&self) -> bool {
        self.by_threats.is_none()
    }

    /// One game with this outcome. Against a win by threats, the loser only blocks what it must.
    pub fn line(mut self) -> Result<Vec<Move>> {
        let (search, mut position, mut line) = (self.search, self.search.root, Vec::new());
        // Only passes can bring a position back.
        while !line.ends_with(&[Move::Pass; 2]) || self.outcome != Outcome::Draw {
            let mut best = None;
            for (played, next) in search.game.successors(&position) {
                let keeps = self.keeps(&position, &next, line.len() as u32 + 1);
                let keeps = keeps.map_err(|OutOfTime| search.out_of_time(&self.known))?;
                best = best.filter(|_| !keeps).or(Some((played, next)));
                if keeps {
                    break;
                }
            }
            let Some((played, next)) = best else { break };
            line.push(played);
            position = next;
        }
        Ok(line)
    }

    /// Whether the move between two positions, the line's `ply`, keeps the outcome.
    fn keeps(&mut self, position: &Position, next: &Position, ply: u32) -> std::result::Result<bool, OutOfTime> {
        let meets = |need| self.search.meets(next, position.turn, need);
        let Outcome::Win { winner, plies } = self.outcome else { return meets(Need::NO_LOSS) };
        match (&mut self.by_threats, position.turn == winner) {
            (None, true) => meets(Need::win_within(plies - ply)),
            (None, false) => meets(Need::last(plies - ply)),
            (Some(_), true) if self.search.meets(position, winner, Need::win_within(1))? => meets(Need::win_within(0)),
            (Some(plan), true) => Ok(plan.has(next, Goal::Wins(0))),
            (Some(_), false) => meets(Need::last(2)),
        }
    }

    pub fn prove(self, rules_text: &str, opening: &[String], resources: Resources<'_>) -> Result<Proof> {
        let (is_fastest, Found { search, outcome, exact, known, by_threats }) = (self.is_fastest(), self);
        let (claim, plies) = (outcome.claim(), outcome.plies().unwrap_or(0).into());
        let statement = Statement { game: search.game, rules_text, opening, claim, exact, plies };
        let settings = settings(&statement, &search.root);
        // The search's table has half of the memory.
        let resources = Resources { memory: resources.memory / 2 / settings.len() as u64, ..resources };
        resources.progress.enter(Stage::ChoosingMoves, None);
        let mut plans: Vec<Plan<'_>> = by_threats.into_iter().collect();
        for setting in &settings[plans.len()..] {
            plans.push(Plan::find(search, setting.prover, setting.goal, &known, resources.memory)?);
        }
        resources.progress.enter(Stage::RecordingChoices, None);
        let code_one = |(mut plan, setting)| code(setting, &mut plan, resources);
        let strategies: Vec<Coded> = plans.into_par_iter().zip(&settings).map(code_one).collect::<Result<_>>()?;
        Ok(Proof { fastest: is_fastest, ..seal(&statement, &strategies, resources.progress)? })
    }
}
