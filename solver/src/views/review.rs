//! A review in words.

use super::paint::{WARNING, of_side, paint};
use super::words::{Language::English, paragraph};
use super::{Referee, Told, diagram};
use crate::engine::Outcome;
use crate::error::Result;
use crate::messages::Finding;
use crate::question::Question;
use crate::review::{Ply, Review};
use crate::rules::Side;
use crate::using::Bounds;

/// More better moves than this would fill the line.
const MOST_NAMED: usize = 4;

/// A line a ply, then the last position and a summary.
pub fn text(question: &Question, review: &Review) -> Result<String> {
    let start = review.plies.first().map_or(review.last.bounds, |first| first.before.bounds);
    let mut lines = vec![format!("{}, at the start: {}\n", question.source.title(), in_words(start))];
    let name_width = review.plies.iter().map(|ply| ply.name.len()).fold(2, usize::max);
    let value_width = review.plies.iter().map(|ply| in_words(ply.after).len()).max().unwrap_or(0);
    lines.push(format!("Ply  {:1$}  After it", "Move", name_width + 2));
    for ply in &review.plies {
        let (mover, value) = (ply.before.mover, in_words(ply.after));
        let played = paint(of_side(mover), format!("{mover} {:name_width$}", ply.name));
        let remark = match ply.mistake() {
            Some(true) => paint(WARNING, blame(ply)),
            Some(false) => String::new(),
            None => "?".into(),
        };
        lines.push(format!("{:3}  {played}  {value:value_width$}  {remark}", ply.number).trim_end().into());
    }
    lines.push(String::new());
    lines.extend(diagram::small(&question.source.rules, &question.board.owners));
    lines.push(String::new());
    lines.extend(summary(question, review)?.iter().map(|sentence| paragraph(sentence)));
    Ok(lines.join("\n"))
}

pub(super) fn in_words(bounds: Bounds) -> String {
    let cannot_win = Side::BOTH.into_iter().find(|side| bounds.least(side.other()) == Outcome::Draw);
    let known = bounds.value().map(|value| value.worded()).or(cannot_win.map(|side| Finding::CannotWin { side }));
    known.map_or("not known".into(), |known| known.to_string())
}

/// What a mistake has cost, as in `throws away the win; better was b2`.
pub(super) fn blame(Ply { before, .. }: &Ply) -> String {
    let lost = match before.bounds.least(before.mover) {
        Outcome::Win { .. } => "the win",
        Outcome::Draw if before.bounds.at_worst().is_some() => "the draw",
        Outcome::Draw => "at least a draw",
    };
    let mut better = before.best_names.clone();
    if better.len() > MOST_NAMED {
        better.splice(MOST_NAMED - 1.., [format!("{} others", better.len() + 1 - MOST_NAMED)]);
    }
    format!("throws away {lost}; better was {}", English.list(&better, "or"))
}

/// How the game has ended, if it has, and each side's mistakes, in sentences.
pub(super) fn summary(question: &Question, review: &Review) -> Result<Vec<String>> {
    let referee = Referee::new(&question.source.rules);
    let ending = Told::at(&referee, &referee.replay(&question.opening)?.1, English);
    let mut sentences = Vec::from_iter(ending.map(|told| format!("Game over: {}.", told.clause(English))));
    for side in Side::BOTH {
        let own = || review.plies.iter().filter(move |ply| ply.before.mover == side);
        let wrong: Vec<String> =
            own().filter(|ply| ply.mistake() == Some(true)).map(|ply| ply.number.to_string()).collect();
        sentences.push(match &wrong[..] {
            [] if own().any(|ply| ply.mistake().is_none()) => format!("No mistake of {side} was found."),
            [] => format!("{side} made no mistake."),
            [one] => format!("{side} went wrong at ply {one}."),
            several => format!("{side} went wrong at plies {}.", English.list(several, "and")),
        });
    }
    let unknown = review.plies.iter().filter(|ply| ply.mistake().is_none()).count() as u64;
    sentences.extend((unknown > 0).then(|| format!("{} marked ? could not be judged.", English.plies(unknown))));
    Ok(sentences)
}
