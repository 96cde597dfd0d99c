//! A review as one page, with a board to step through. `page/review.js` describes the data.

use super::describe::describe;
use super::scene::of_move;
use super::{BOARD_SCRIPT, STYLE, filled};
use crate::engine::Outcome;
use crate::error::Result;
use crate::question::Question;
use crate::review::{Ply, Review, Standing};
use crate::views::review::{blame, in_words, summary};
use crate::views::{Language::English, Referee};
use html_escape::encode_quoted_attribute as escape;
use serde_json::{Value, json};

/// # Errors
/// None for the question that was reviewed.
pub fn review_page(question: &Question, review: &Review) -> Result<String> {
    let standings = review.plies.iter().map(|ply| &ply.before).chain([&review.last]);
    let data = json!({
        "rules": describe(&Referee::new(&question.source.rules), English),
        "plies": review.plies.iter().map(of_ply).collect::<Value>(),
        "standings": standings.map(of_standing).collect::<Value>(),
    });
    let slots = [
        ("title", escape(&question.source.title()).into()),
        ("summary", escape(&summary(question, review)?.join(" ")).into()),
        ("style", [STYLE, include_str!("page/review.css")].concat()),
    ];
    let script = [BOARD_SCRIPT, include_str!("page/chart.js"), include_str!("page/review.js")].concat();
    Ok(filled(include_str!("page/review.html"), &slots, &data.to_string(), &script, English))
}

fn of_ply(ply: &Ply) -> Value {
    let blame = (ply.mistake() == Some(true)).then(|| blame(ply));
    json!({"side": ply.before.mover as usize, "move": of_move(ply.played), "mistake": ply.mistake(), "blame": blame})
}

fn of_standing(Standing { mover, bounds, best, .. }: &Standing) -> Value {
    let winner = if let Some(Outcome::Win { winner, .. }) = bounds.at_worst() { Some(winner as usize) } else { None };
    json!({
        "turn": *mover as usize,
        "isKnown": bounds.at_worst().is_some(),
        "winner": winner,
        "plies": bounds.at_worst().and_then(Outcome::plies),
        "words": in_words(*bounds),
        "best": best.iter().map(|&played| of_move(played)).collect::<Value>(),
    })
}
