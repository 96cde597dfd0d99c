//! Solving positions with what earlier ones have taught, and reviewing a game.

use crate::errors::wrong;
use pyo3::prelude::*;
use sanzi::{Analysis, Answer, Ask, Claim, Options, Ply, Question, Unfinished};
use serde_json::{Map, Value, json};
use std::sync::{Mutex, TryLockError};
use std::time::Duration;

/// How often a call that waits its turn looks whether it has come, or the call is to stop.
const PAUSE: Duration = Duration::from_millis(2);

/// What all the positions of one game share.
#[derive(Default)]
pub struct Learnt(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    analysis: Analysis,
    /// The default of the first question. Later less is free, by just what the analysis keeps.
    usual_memory: Option<u64>,
}

impl Learnt {
    /// Calls from several threads take turns.
    pub fn solve(
        &self,
        question: &Question,
        mut options: Options<'_>,
        has_own_memory: bool,
    ) -> Result<Answer, (sanzi::Error, Option<Box<Answer>>)> {
        let mut kept = loop {
            match self.0.try_lock() {
                Ok(kept) => break kept,
                Err(TryLockError::Poisoned(half_done)) => {
                    *half_done.into_inner() = Kept::default();
                    self.0.clear_poison();
                }
                Err(TryLockError::WouldBlock) => {
                    options.progress.stop().map_or(Ok(()), sanzi::Stop::check).map_err(|error| (error, None))?;
                    std::thread::sleep(PAUSE);
                }
            }
        };
        if !has_own_memory {
            options.memory = *kept.usual_memory.get_or_insert(options.memory);
        }
        kept.analysis.solve(question, &options).map_err(|Unfinished { error, known, .. }| (error, known))
    }
}

/// By default each move is asked for, unless the board is too wide for that.
pub fn parse_ask(word: Option<&str>, question: &Question) -> PyResult<Ask> {
    match word.map(str::to_lowercase).as_deref() {
        Some("result") => Ok(Ask::Result),
        Some("plies") => Ok(Ask::Plies),
        Some("moves") => Ok(Ask::Moves),
        Some(_) => Err(wrong("ask", "'result', 'plies' or 'moves'")),
        None => Ok(if question.on_small_board().is_ok() { Ask::Moves } else { Ask::Result }),
    }
}

pub fn answer_json(answer: &Answer, ask: Ask) -> String {
    let value =
        |(name, result, plies): (&str, Claim, _)| (name.into(), json!({"result": result.name(), "plies": plies}));
    let census = answer.positions(Claim::Draw).map(|_| census_json(|result| answer.positions(result).unwrap_or(0)));
    let object = json!({
        "result": answer.result().name(),
        "plies": answer.plies(),
        "within": answer.within(),
        "best": answer.best(),
        "moves": (ask == Ask::Moves).then(|| answer.moves().map(value).collect::<Map<_, _>>()),
        "census": census,
    });
    object.to_string()
}

pub const RESULTS: [Claim; 3] = [Claim::XWins, Claim::OWins, Claim::Draw];

pub fn census_json(positions: impl Fn(Claim) -> u64) -> Value {
    let mut object = json!({"positions": RESULTS.map(&positions).iter().sum::<u64>()});
    RESULTS.into_iter().for_each(|result| object[result.name()] = positions(result).into());
    object
}

pub fn review(question: &Question, mut options: Options<'_>) -> sanzi::Result<String> {
    options.ask = if question.on_small_board().is_ok() { Ask::Plies } else { Ask::Result };
    let ply_json = |ply: &Ply| {
        json!({
            "ply": ply.number,
            "move": ply.name,
            "result": ply.result().map(Claim::name),
            "plies": ply.plies(),
            "within": ply.within(),
            "best": ply.best(),
            "mistake": ply.mistake(),
        })
    };
    Ok(question.review(&options)?.plies.iter().map(ply_json).collect::<Value>().to_string())
}
