//! The fairness report and its remedies, as `sanzi fairness` and its `--suggest` give them.

use crate::failure::of_message;
use crate::game::{of_outcome, options, source};
use crate::{BadRequest, Result};
use sanzi::internal::fairness::{Prospect, Recipe, Remedy, Study, Suggestion, suggest};
use sanzi::{Claim, Progress};
use serde_json::{Value, json};

pub fn study(text: &str, slip: f64, progress: &dyn Progress) -> Result<Value> {
    let study = Study::new(&source(text)?.small_rules()?, chance(slip)?, options(progress).resources())?;
    let first_move = |(played, prospect)| {
        let mut object = of_prospect(prospect);
        object["move"] = study.game.rules.move_name(played).into();
        object
    };
    Ok(json!({
        "start": of_prospect(study.start()),
        "positions": study.census.positions(),
        "census": shares(|result| study.census.of(result) as f64 / study.census.positions() as f64),
        "moves": study.first_moves().into_iter().map(first_move).collect::<Value>(),
    }))
}

pub fn remedy(text: &str, slip: f64, progress: &dyn Progress) -> Result<Value> {
    let (ranked, failures) = suggest(&source(text)?, chance(slip)?, options(progress).resources(), &|_| {})?;
    let variant = |Suggestion { recipe, same, text, prospect }: Suggestion| {
        let mut object = of_prospect(prospect);
        let mut remedies = same.iter().chain([&recipe]).flatten();
        object["isSwap"] = remedies.any(|(remedy, _)| *remedy == Remedy::SwapRule).into();
        object["recipe"] = in_words(&recipe);
        object["same"] = same.iter().map(in_words).collect();
        object["text"] = text.into();
        object
    };
    Ok(json!({
        "variants": ranked.into_iter().map(variant).collect::<Value>(),
        "failures": failures.iter().map(|failure| of_message(failure.reason().message())).collect::<Value>(),
    }))
}

fn in_words(recipe: &Recipe) -> Value {
    recipe.iter().map(|(_, summary)| of_message(summary)).collect()
}

fn chance(slip: f64) -> Result<f64> {
    (0.0..=1.0).contains(&slip).then_some(slip).ok_or_else(|| BadRequest::SlipOutOfRange.into())
}

fn of_prospect(Prospect { outcome, odds }: Prospect) -> Value {
    let mut object = of_outcome(outcome);
    object["odds"] = shares(|result| odds.of(result));
    object
}

fn shares(share: impl Fn(Claim) -> f64) -> Value {
    [Claim::XWins, Claim::OWins, Claim::Draw].into_iter().map(|result| (result.name(), share(result))).collect()
}
