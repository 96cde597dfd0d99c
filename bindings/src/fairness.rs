//! A game's odds when players err, and the variants that even them out.

use crate::errors::wrong;
use crate::solve::{RESULTS, census_json};
use pyo3::prelude::*;
use sanzi::internal::fairness::{Prospect, Study, Suggestion, starting_at, suggest};
use sanzi::{Options, Question};
use serde_json::{Map, Value, json};

pub fn checked_slip(slip: f64) -> PyResult<f64> {
    let is_chance = (0.0..=1.0).contains(&slip);
    // `abs` turns -0 into 0.
    is_chance.then(|| slip.abs()).ok_or_else(|| wrong("slip", "a chance from 0 to 1, such as 0.1 for one move in ten"))
}

pub fn fairness(question: &Question, slip: f64, options: &Options<'_>) -> sanzi::Result<String> {
    let (game, root) = question.on_small_board()?;
    let study = Study::at(&game.rules, root, slip, options.resources())?;
    let moves = study.first_moves().into_iter().map(|(played, after)| (game.rules.move_name(played), as_json(after)));
    let mut object = as_json(study.start());
    object["slip"] = slip.into();
    object["moves"] = Map::from_iter(moves).into();
    object["census"] = census_json(|result| study.census.of(result));
    Ok(object.to_string())
}

/// A variant that cannot be judged is left out, with a warning.
pub fn variants(question: &Question, slip: f64, options: &Options<'_>) -> sanzi::Result<String> {
    let (ranked, unjudged) = suggest(&starting_at(question)?, slip, options.resources(), &|_| ())?;
    options.progress.go_on()?;
    unjudged.iter().for_each(|error| options.progress.warn(&error.to_string()));
    let variant = |suggestion: &Suggestion| {
        let mut object = as_json(suggestion.prospect);
        object["remedies"] = suggestion.recipe.iter().map(|(remedy, _)| remedy.name()).collect();
        object["summary"] = suggestion.summary().into();
        object["rules"] = suggestion.text.as_str().into();
        object
    };
    Ok(ranked.iter().map(variant).collect::<Value>().to_string())
}

fn as_json(Prospect { outcome, odds }: Prospect) -> Value {
    let chances = Map::from_iter(RESULTS.map(|result| (result.name().into(), odds.of(result).into())));
    json!({"result": outcome.claim().name(), "plies": outcome.plies(), "odds": chances, "length": odds.length()})
}
