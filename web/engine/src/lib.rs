//! The checker and the solver, behind the requests of the web site. `web/site/types.js` has the other side.
#![deny(unsafe_code)]

mod failure;
mod fairness;
mod game;
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code, reason = "naming a function for the host counts as unsafe")]
mod host;
mod proof;

pub use failure::{BadRequest, Failure};

use game::Solved;
use proof::Held;
use sanzi::Progress;
use sanzi::internal::views::Language;
use serde::Deserialize;
use serde_json::Value;

type Result<T> = std::result::Result<T, Failure>;

#[derive(Deserialize)]
struct Request {
    job: Job,
    language: String,
    /// A rules text.
    #[serde(default)]
    text: String,
    /// From the start of the game.
    #[serde(default)]
    moves: Vec<String>,
    /// Moves as the reader has them, and the position that they follow.
    record: Option<String>,
    position: Option<String>,
    #[serde(default, rename = "fromZero")]
    from_zero: bool,
    prover: Option<usize>,
    #[serde(default)]
    exact: bool,
    #[serde(default)]
    slip: f64,
    millions: Option<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Job {
    Games,
    Read,
    Record,
    Look,
    Inspect,
    Check,
    Theorem,
    Compare,
    Defend,
    Solve,
    Judge,
    Prove,
    Study,
    Remedy,
}

pub struct Reply {
    pub json: Value,
    /// A certificate, if one was asked for.
    pub file: Vec<u8>,
}

/// What one worker keeps between requests.
#[derive(Default)]
pub struct Engine {
    proof: Option<Held>,
    solved: Option<Solved>,
}

impl Engine {
    /// # Errors
    /// With the checker's or the solver's reason.
    pub fn answer(&mut self, request: &[u8], file: &[u8], progress: &'static dyn Progress) -> Result<Reply> {
        let Request { job, language, text, moves, record, position, from_zero, prover, exact, slip, millions } =
            serde_json::from_slice(request).map_err(|error| BadRequest::Unreadable { cause: error.to_string() })?;
        let language = Language::of_tag(&language);
        let proof = || self.proof.as_ref().ok_or(BadRequest::NothingVerified);
        let json = match job {
            Job::Games => game::built_in(language)?,
            Job::Read => game::read(&text, language)?,
            Job::Look => game::look(&text, &moves, language)?,
            Job::Inspect => proof::inspect(file)?,
            Job::Check => {
                self.proof = None;
                self.proof = Some(Held::check(file, progress)?);
                Value::Null
            }
            Job::Theorem => proof()?.theorem(language),
            Job::Compare => proof()?.compare(&text).map(|()| Value::Null)?,
            Job::Defend => proof()?.defend(prover, &moves)?,
            _ if !cfg!(feature = "solver") => return Err(BadRequest::NoSolver.into()),
            Job::Record => game::record(&text, position.as_deref(), record.as_deref(), from_zero)?,
            Job::Solve => self.solved.insert(Solved::new(&text, millions, progress)?).outcome()?,
            Job::Judge => self.solved.as_mut().ok_or(BadRequest::NothingSolved)?.judge(&moves)?,
            Job::Prove => return game::prove(&text, moves, exact, progress),
            Job::Study => fairness::study(&text, slip, progress)?,
            Job::Remedy => fairness::remedy(&text, slip, progress)?,
        };
        Ok(Reply { json, file: Vec::new() })
    }
}
