//! A game as the page's modules take it: `Rules` in `page/types.js`.

use crate::rules::{Point, Points, Side, points_of};
use crate::views::Referee;
use crate::views::rulebook::{Chains, Medium, Rulebook, Steps};
use crate::views::words::Language;
use sanzi_check::internal::{Line, printable};
use serde_json::{Value, json};

/// All that a board, its panel and its rules in words need to know of a game.
pub fn describe(rules: &Referee, language: Language) -> Value {
    let rulebook = Rulebook::new(rules, language);
    let word = |rule: &dyn std::fmt::Debug| format!("{rule:?}").to_lowercase();
    let chains = Side::BOTH.into_iter().filter_map(|side| Chains::of(rules, side));
    let (points, start) = (0..rules.points.len(), &rules.start);
    let supports = points.clone().map(|point| listed(rules.supports.get(&point).copied().unwrap_or(0)));
    let held = |side: Side| points.clone().filter(|&point| start.owners[point] == Some(side)).collect::<Vec<_>>();
    let of_lines =
        |part: fn(&Line) -> &Vec<Point>| rules.lines.each_ref().map(|own| own.iter().map(part).collect::<Vec<_>>());
    json!({
        "points": rules.points,
        "layers": rulebook.layers,
        "steps": Side::BOTH.map(|side| Steps::of(rules, side).drawn().collect::<Vec<_>>()),
        "supports": supports.collect::<Vec<_>>(),
        "lines": of_lines(|line| &line.points),
        "beside": of_lines(|line| &line.beside),
        "isPlacing": rules.not_placing().is_none(),
        "links": chains.flat_map(|chains| chains.links(rules)).collect::<Vec<_>>(),
        "onLine": rules.on_line.map(|rule| word(&rule)),
        "goals": Side::BOTH.map(|side| rulebook.goals(side)),
        "blocked": rules.blocked.map(|rule| word(&rule)),
        "loseBelow": rules.lose_below,
        "lastOnlyPly": rules.only.keys().last().unwrap_or(&0),
        "pieces": Side::BOTH.map(held),
        "hand": rules.hands,
        "turn": start.turn as usize,
        "name": rules.name().map(|name| printable(&language.game_name(name))),
        "howToWin": rulebook.how_to_win(),
        "paragraphs": rulebook.paragraphs(Medium::Page),
        "phrases": language.phrases()["table"],
    })
}

pub fn listed(set: Points) -> Vec<Point> {
    points_of(set).collect()
}
