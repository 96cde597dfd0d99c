//! What is known of a position and its moves. Any engine adds to it, and it outlasts an engine that fails.

use super::Outcome;
use super::search::Known;
use crate::error::{Error, Result};
use crate::messages::{Finding, Limit};
use crate::progress::Progress;
use crate::rules::{Definition, Move};
use std::collections::BTreeMap;

/// The positions that each move gets in turn, so that a hard move does not keep the easy ones unknown.
const TURNS: [u64; 4] = [1 << 10, 1 << 15, 1 << 20, u64::MAX];

/// How much solving finds out. Each takes in those before it, and to a search each costs more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Ask {
    /// Who wins, and with which move.
    Result,
    /// In how many plies.
    Plies,
    /// The same for each legal move.
    Moves,
}

/// An outcome, whose plies are only a bound unless `is_fastest`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Value {
    pub outcome: Outcome,
    pub is_fastest: bool,
}

impl Value {
    pub fn exact(outcome: Outcome) -> Value {
        Value { outcome, is_fastest: true }
    }

    pub fn one_ply_earlier(self) -> Value {
        Value { outcome: self.outcome.one_ply_earlier(), ..self }
    }

    pub fn worded(self) -> Finding {
        self.outcome.worded(self.is_fastest)
    }

    pub fn answers(self, ask: Ask) -> bool {
        self.is_fastest || ask == Ask::Result
    }
}

#[derive(Debug, Default)]
pub struct Findings {
    pub value: Option<Value>,
    /// Moves that are known to reach the value.
    pub best: Vec<Move>,
    /// Each legal move, if they are asked for, and its value with that move counted.
    pub moves: Vec<(Move, Option<Value>)>,
    /// What alpha-beta has found and ruled out.
    pub(super) bounds: Known,
}

/// An engine, as one who fills in findings.
pub trait Judge {
    type Position;
    /// The same for a position and its images.
    type Key: Ord;

    /// Adds the position's value, as exact as asked, and a best move if that is wanted. Goes on from what is there.
    fn judge(&mut self, position: &Self::Position, ask: Ask, wants_move: bool, found: &mut Findings) -> Result<()>;

    fn rules(&self) -> &Definition;

    fn successors(&self, position: &Self::Position) -> Vec<(Move, Self::Position)>;

    fn key(&self, position: &Self::Position) -> Self::Key;

    /// Makes `judge` fail after about so many more positions. Returns whether there is time for that.
    fn give_turn(&mut self, _positions: u64) -> bool {
        true
    }
}

impl Findings {
    /// Adds all that is asked and not yet known. After a failure, what was found is still there.
    pub fn complete<J: Judge>(
        &mut self,
        judge: &mut J,
        position: &J::Position,
        ask: Ask,
        progress: &dyn Progress,
    ) -> Result<()> {
        judge.judge(position, ask, true, self)?;
        let Some(value) = self.value.filter(|_| ask == Ask::Moves) else { return Ok(()) };
        if let Some(&best) = self.best.first().filter(|_| self.moves.is_empty()) {
            progress.know(value.worded(), &judge.rules().move_name(best));
        }
        let judged = self.judge_moves(judge, position);
        let is_best = |&&(played, after): &&(Move, _)| after == Some(value) || self.best.contains(&played);
        self.best = self.moves.iter().filter(is_best).map(|&(played, _)| played).collect();
        judged.map_err(|error| error.within(|cause| Limit::NotEachMove { outcome: value.worded().into(), cause }))
    }

    fn judge_moves<J: Judge>(&mut self, judge: &mut J, position: &J::Position) -> Result<()> {
        let successors = judge.successors(position);
        if self.moves.is_empty() {
            let known = |played: Move| self.value.filter(|_| self.best.contains(&played));
            self.moves = successors.iter().map(|&(played, _)| (played, known(played))).collect();
        }
        let mut images: BTreeMap<J::Key, Vec<usize>> = BTreeMap::new();
        for (index, (_, next)) in successors.iter().enumerate() {
            if !self.moves[index].1.is_some_and(|value| value.is_fastest) {
                images.entry(judge.key(next)).or_default().push(index);
            }
        }
        let mut open: Vec<(Vec<usize>, Findings)> =
            images.into_values().map(|all| (all, Findings::default())).collect();
        open.sort_by_key(|(alike, _)| alike[0]);
        // The first failure that more time would not mend.
        let mut lasting = None;
        for turn in TURNS {
            for (alike, mut after) in std::mem::take(&mut open) {
                let ((played, next), has_time) = (&successors[alike[0]], judge.give_turn(turn));
                let judged = judge.judge(next, Ask::Plies, false, &mut after);
                for &index in &alike {
                    self.moves[index].1 = after.value.map(Value::one_ply_earlier).or(self.moves[index].1);
                }
                let name = || judge.rules().move_name(*played);
                match judged.map_err(|error| error.within(|cause| Limit::AfterMove { name: name(), cause })) {
                    Ok(()) => {}
                    Err(Error::Time(_)) if has_time && turn < u64::MAX => open.push((alike, after)),
                    Err(late @ Error::Time(_)) => return Err(lasting.unwrap_or(late)),
                    Err(cancelled @ Error::Cancelled(_)) => return Err(cancelled),
                    Err(error) => lasting = lasting.or(Some(error)),
                }
            }
        }
        lasting.map_or(Ok(()), Err)
    }

    /// The error, with what is known of the position, if anything is.
    pub fn explain(&self, error: Error) -> Error {
        match self.value.map_or_else(|| self.bounds.in_words(), Value::worded) {
            Finding::NothingKnown => error,
            // Wins that are ruled out are no news to one whose game does not fit.
            _ if self.value.is_none() && !matches!(error, Error::Time(_)) => error,
            known => error.knowing(known),
        }
    }
}
