//! A strategy in format 2 whose moves come from other proofs. It joins a proof that was made in parts, or cuts one out.

use super::{Chooser, Coded, LineEnd, Proof, Statement, code, seal, settings};
use crate::engine::{Need, Resources};
use crate::error::Result;
use crate::messages::Stage;
use crate::rules::{Move, Position, Side};
use crate::using::{Bounds, Oracle};
use crate::views::State;
use sanzi_check::internal::v2::Ask;
use sanzi_check::internal::{Goal, Setting};
use std::collections::HashSet;

struct Following<'a> {
    oracle: &'a Oracle<'a>,
    setting: &'a Setting,
}

/// The oracle must show the statement.
pub fn from_proofs(
    oracle: &Oracle<'_>,
    statement: &Statement<'_>,
    root: &Position,
    resources: Resources<'_>,
) -> Result<Proof> {
    resources.progress.enter(Stage::RecordingChoices, None);
    let coded = |setting: &Setting| code(setting, &mut Following { oracle, setting }, resources);
    let strategies: Result<Vec<Coded>> = settings(statement, root).iter().map(coded).collect();
    // An oracle that was stopped may have given a wrong move.
    resources.progress.go_on()?;
    seal(statement, &strategies?, resources.progress)
}

/// One game in which both sides keep to the proofs as far as those go.
pub fn line_of_proofs(oracle: &Oracle<'_>, mut state: State) -> (Vec<Move>, LineEnd) {
    let (mut line, mut seen) = (Vec::new(), HashSet::new());
    while seen.insert(state.clone()) {
        let shown = oracle.judge(&state);
        let Some(&played) = shown.best().first() else { return (line, LineEnd::GameOver) };
        if shown.bounds.at_worst().is_none_or(|outcome| outcome.plies().is_none() && line.len() == 100) {
            return (line, LineEnd::GoesOn);
        }
        line.push(played);
        state = oracle.referee.play(&state, played);
    }
    (line, LineEnd::Repetition)
}

impl Following<'_> {
    fn state(&self, position: &Position) -> State {
        State::of(&self.setting.rules, position)
    }
}

impl Chooser for Following<'_> {
    /// If the move fell short of the goal, the walk would say so.
    fn answer(&mut self, ask: Ask<'_>) -> Result<usize> {
        let (shown, prover) = (self.oracle.judge(&self.state(ask.position)), self.setting.prover);
        let merit = |played: Move| {
            let (_, bounds) = shown.moves.iter().find(|(other, _)| *other == played)?;
            Some(bounds.least(prover).merit(prover))
        };
        Ok((0..ask.moves.len()).max_by_key(|&index| (merit(ask.moves[index]), ask.odds[index])).unwrap_or(0))
    }

    fn strengthens(&mut self, member: &Position, stronger: Goal) -> Result<bool> {
        let is_in_range = (1..=self.setting.goal.rank()).contains(&stronger.rank());
        Ok(is_in_range && meets(self.oracle.look_up(&self.state(member)), self.setting.prover, stronger))
    }
}

fn meets(bounds: Bounds, prover: Side, goal: Goal) -> bool {
    Need::of(goal).is_met_by(bounds.least(prover), prover)
}
