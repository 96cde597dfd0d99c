//! A game in the making: its rules, its moves, their values and its certificate.

use crate::failure::of_message;
use crate::{Reply, Result};
use sanzi::internal::engine::{Outcome, Scope, Solver};
use sanzi::internal::rules::{Game, Source, listed_names};
use sanzi::internal::views::{Language, Referee, State, html};
use sanzi::{Options, Progress, Question};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::time::Duration;

/// Longer than the library's default, since the reader can stop it. WebAssembly has no clock, so the solver counts
/// this in positions.
const SEARCH_TIME: Duration = Duration::from_secs(60);

pub fn source(text: &str) -> Result<Source> {
    Ok(Source::from_text("game", text)?)
}

/// With the library's default of memory, which fits WebAssembly's addresses even while a table doubles.
pub fn options(progress: &dyn Progress) -> Options<'_> {
    let mut options = Options::default();
    options.progress = progress;
    options.time = SEARCH_TIME;
    options
}

pub fn of_outcome(outcome: Outcome) -> Value {
    json!({"result": outcome.claim().name(), "plies": outcome.plies()})
}

pub fn built_in(language: Language) -> Result<Value> {
    let listed = |id: &str| {
        let source = Source::built_in(id)?;
        Ok(json!({"id": id, "name": language.game_name(&source.title()), "text": source.text}))
    };
    listed_names().map(listed).collect()
}

pub fn read(text: &str, language: Language) -> Result<Value> {
    let source = source(text)?;
    let warnings: Value = source.warnings().iter().map(|warning| of_message(warning)).collect();
    Ok(json!({"rules": html::describe(&Referee::new(&source.rules), language), "warnings": warnings}))
}

pub fn look(text: &str, moves: &[String], language: Language) -> Result<Value> {
    let rules = Referee::new(&source(text)?.rules);
    Ok(html::open_scene(&rules, &rules.replay(moves)?.1, language, |_| None))
}

pub fn prove(text: &str, exact: bool, progress: &dyn Progress) -> Result<Reply> {
    let mut options = options(progress);
    options.exact = exact;
    let proof = Question::new(source(text)?, Vec::new())?.prove(&options)?;
    let mut json = of_outcome(proof.outcome());
    json["exact"] = proof.theorem().is_exact().into();
    Ok(Reply { json, file: proof.bytes })
}

pub struct Solved(Solver<'static>);

impl Solved {
    pub fn new(text: &str, progress: &'static dyn Progress) -> Result<Solved> {
        // A worker solves one game, and is ended with it.
        let game = Box::leak(Box::new(Game::new(&source(text)?.small_rules()?)));
        let resources = options(progress).resources();
        Ok(Solved(Solver::new(game, game.rules.start, Scope::AllReachable, resources, (SEARCH_TIME, progress))?))
    }

    pub fn outcome(&self) -> Result<Value> {
        Ok(of_outcome(self.0.outcome(&self.0.root())?))
    }

    pub fn judge(&self, moves: &[String], language: Language) -> Result<Value> {
        let rules = &self.0.game().rules;
        let position = rules.after(moves)?;
        self.0.restart_clock();
        let outcomes: BTreeMap<_, _> =
            self.0.moves(&position)?.into_iter().map(|(played, _, outcome)| (played, outcome)).collect();
        Ok(html::open_scene(&rules.into(), &State::of(rules, &position), language, |played| {
            outcomes.get(&played).copied()
        }))
    }
}
