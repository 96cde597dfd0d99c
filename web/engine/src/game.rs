//! A game in the making: its rules, its moves, their values and its certificate.

use crate::failure::of_message;
use crate::{Reply, Result};
use sanzi::internal::engine::{Outcome, Scope, Solver, ZoneSearch};
use sanzi::internal::records::Record;
use sanzi::internal::rules::{Game, Move, Source, listed_names};
use sanzi::internal::views::{Language, Referee, html};
use sanzi::{FirstColumn, Options, Progress, Question};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::time::Duration;

/// Longer than the library's default, since the reader can stop it. WebAssembly has no clock, so the solver counts
/// this in positions, a million a second.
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

/// The rules and the clean moves that a position and a record come to. Null if the rules are faulty, which `read` says.
pub fn record(text: &str, position: Option<&str>, record: Option<&str>, from_zero: bool) -> Result<Value> {
    let Ok(source) = source(text) else { return Ok(Value::Null) };
    let mut game = Record::new(source, Vec::new())?;
    if let Some(position) = position {
        game = game.at(position)?;
    }
    let first_column = if from_zero { FirstColumn::Zero } else { FirstColumn::One };
    let Record { source, moves, .. } = game.after(record.unwrap_or_default(), first_column)?;
    // The edited rules have warnings of their own, but no longer know the game's hands.
    let warnings: Value = source.short_hands.iter().map(|warning| of_message(warning)).collect();
    Ok(json!({"text": if source.start.is_some() { &source.text } else { text }, "moves": moves, "warnings": warnings}))
}

pub fn look(text: &str, moves: &[String], language: Language) -> Result<Value> {
    let rules = Referee::new(&source(text)?.rules);
    Ok(html::open_scene(&rules, &rules.replay(moves)?.1, language, true, |_| None))
}

pub fn prove(text: &str, moves: Vec<String>, exact: bool, progress: &dyn Progress) -> Result<Reply> {
    let mut options = options(progress);
    options.exact = exact;
    let proof = Question::new(source(text)?, moves)?.prove(&options)?;
    let mut json = of_outcome(proof.outcome());
    json["exact"] = proof.theorem().is_exact().into();
    Ok(Reply { json, file: proof.bytes })
}

/// A worker solves one game and is ended with it, so the game is never freed.
pub struct Solved {
    rules: &'static Referee,
    means: Means,
}

enum Means {
    /// Judges every move exactly.
    Solver(Box<Solver<'static>>),
    /// Over 64 points. It finds the result, one move that keeps it, and a bound on the plies.
    Zones(Box<ZoneSearch<'static>>),
}

impl Solved {
    /// A search gets so many millions of positions for each answer, or else the usual number.
    pub fn new(text: &str, millions: Option<u32>, progress: &'static dyn Progress) -> Result<Solved> {
        let time = millions.map_or(SEARCH_TIME, |millions| Duration::from_secs(millions.into()));
        let (source, options, clock) = (source(text)?, options(progress), (time, progress));
        let rules: &Referee = Box::leak(Box::new(Referee::new(&source.rules)));
        let means = if let Ok(small) = source.small_rules() {
            let game = Box::leak(Box::new(Game::new(&small)));
            Means::Solver(Solver::new(game, game.rules.start, Scope::AllReachable, options.resources(), clock)?.into())
        } else {
            Means::Zones(ZoneSearch::new(rules, &rules.start, None, options.memory, clock, None).into())
        };
        Ok(Solved { rules, means })
    }

    pub fn outcome(&mut self) -> Result<Value> {
        let mut json = of_outcome(match &mut self.means {
            Means::Solver(solver) => solver.outcome(&solver.root())?,
            Means::Zones(search) => search.result(&self.rules.start)?,
        });
        json["exact"] = self.is_exact().into();
        Ok(json)
    }

    /// The scene in each language, so that a change of language needs no second search.
    pub fn judge(&mut self, moves: &[String]) -> Result<Value> {
        let (_, state) = self.rules.replay(moves)?;
        let outcomes: BTreeMap<Move, Outcome> = match &mut self.means {
            Means::Solver(solver) => {
                solver.restart_clock();
                solver.moves(&state.position())?.into_iter().map(|(played, _, outcome)| (played, outcome)).collect()
            }
            Means::Zones(_) if self.rules.moves(&state).is_empty() => BTreeMap::new(),
            Means::Zones(search) => {
                search.restart_clock();
                let best = search.decide(&state.board(), None)?.and_then(|decided| {
                    let to = decided.next_move(&state.board())?;
                    Some((Move::Play { from: None, to, captures: 0 }, decided.outcome))
                });
                best.into_iter().collect()
            }
        };
        let outcome = |played: Move| outcomes.get(&played).copied();
        let scene = |language| html::open_scene(self.rules, &state, language, self.is_exact(), outcome);
        Ok(json!({"en": scene(Language::English), "zh": scene(Language::Chinese)}))
    }

    fn is_exact(&self) -> bool {
        matches!(self.means, Means::Solver(_))
    }
}
