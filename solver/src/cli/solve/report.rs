//! What `sanzi solve` says of an answer, whole or not.

use crate::cli::output::{census_json, ending, value_json};
use crate::engine::{Outcome, Value};
use crate::units::{count, counted};
use crate::views::diagram;
use anstream::adapter::strip_str;
use sanzi::{Answer, Ask, Question};
use sanzi_check::Claim;
use std::cmp::Reverse;

/// Has `within` in place of `plies` if they were not asked for, so that the fields do not hang on the engine.
pub fn as_json(answer: &Answer) -> serde_json::Value {
    let mut object = match answer.outcome {
        Outcome::Draw if answer.ask == Ask::Result => serde_json::json!({"result": answer.result().name()}),
        outcome => value_json(Value { outcome, is_fastest: answer.within().is_none() }),
    };
    object["best"] = answer.best().into();
    if answer.ask == Ask::Moves {
        object["moves"] = serde_json::Map::new().into();
        for (name, value) in &answer.moves {
            value.inspect(|&value| object["moves"][name] = value_json(value));
        }
    }
    if let Some(census) = answer.census {
        object["census"] = census_json(census);
    }
    object
}

pub fn as_text(question: &Question, answer: &Answer) -> String {
    let (turn, value) = (question.board.turn, answer.outcome.worded(answer.is_fastest));
    let verdict = match answer.outcome {
        Outcome::Win { winner, plies: 1.. } if answer.ask == Ask::Result => format!("{winner:?} wins"),
        _ => value.to_string(),
    };
    let mut lines = vec![format!("{}: {verdict}\n", question.subject())];
    lines.extend(
        diagram::small(&question.source.rules, &question.board.owners).iter().map(|row| strip_str(row).to_string()),
    );
    let is_listed = |name: &String| answer.moves.iter().any(|(other, value)| other == name && value.is_some());
    let length = if verdict == value.to_string() { String::new() } else { format!(" ({value})") };
    lines.push(match (ending(&question.source.rules, &question.opening), answer.best()) {
        (Some(ending), _) => format!("\nThe game is over.\n{ending}"),
        (None, []) => format!("\n{turn:?} to move."),
        (None, best) if best.iter().all(is_listed) => format!("\n{turn:?} to move:"),
        (None, [best]) => format!("\n{turn:?} to move. Best move: {best}{length}"),
        (None, best) => format!("\n{turn:?} to move. Best moves: {}{length}", best.join(" ")),
    });
    let mut moves: Vec<_> = answer.moves.iter().collect();
    moves.sort_by_key(|(_, value)| Reverse(value.map(|value| (value.outcome.merit(turn), value.is_fastest))));
    let worded = |value: Option<Value>| value.map_or("not known".into(), |value| value.worded().to_string());
    let width = moves.iter().map(|(_, value)| worded(*value).len()).fold(20, usize::max);
    for alike in moves.chunk_by(|one, other| one.1 == other.1) {
        let names: Vec<&str> = alike.iter().map(|(name, _)| name.as_str()).collect();
        lines.push(format!("  {:width$} {}", worded(alike[0].1), names.join(" ")));
    }
    if let Some(census) = answer.census {
        let [x, o, drawn] = [Claim::XWins, Claim::OWins, Claim::Draw].map(|result| count(census.of(result)));
        let all = counted(census.positions(), "reachable position");
        lines.push(format!("\n{all}: {x} won by X, {o} won by O, {drawn} drawn"));
    }
    lines.join("\n")
}
