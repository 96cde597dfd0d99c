//! A game as the page's modules take it: `Rules` in `page/types.js`.

use crate::rules::{Point, Points, Rules, Side, points_of};
use crate::views::rulebook::{Chains, Medium, Rulebook, Steps};
use crate::views::words::Language;
use sanzi_check::internal::printable;
use serde_json::{Value, json};

/// All that a board, its panel and its rules in words need to know of a game.
pub fn describe(rules: &Rules, language: Language) -> Value {
    let rulebook = Rulebook::new(rules, language);
    let word = |rule: &dyn std::fmt::Debug| format!("{rule:?}").to_lowercase();
    let chains = Side::BOTH.into_iter().filter_map(|side| Chains::of(rules, side));
    json!({
        "points": rules.points,
        "steps": Side::BOTH.map(|side| Steps::of(rules, side).drawn().collect::<Vec<_>>()),
        "supports": rules.supports().into_iter().map(listed).collect::<Vec<_>>(),
        "lines": rules.lines.each_ref().map(|lines| lines.iter().copied().map(listed).collect::<Vec<_>>()),
        "links": chains.flat_map(|chains| chains.links(rules)).collect::<Vec<_>>(),
        "onLine": rules.on_line.map(|rule| word(&rule)),
        "goals": Side::BOTH.map(|side| rulebook.goals(side)),
        "blocked": rules.blocked.map(|rule| word(&rule)),
        "loseBelow": rules.lose_below,
        "lastOnlyPly": rules.only.keys().last().unwrap_or(&0),
        "pieces": rules.start.pieces.map(listed),
        "hand": rules.start.hand,
        "turn": rules.start.turn as usize,
        "name": rules.name.as_ref().map(|name| printable(&language.game_name(name))),
        "howToWin": rulebook.how_to_win(),
        "paragraphs": rulebook.paragraphs(Medium::Page),
        "phrases": language.phrases()["table"],
    })
}

pub fn listed(set: Points) -> Vec<Point> {
    points_of(set).collect()
}
