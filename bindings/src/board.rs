//! A position as plain data, for Python to show.

use sanzi::Question;
use sanzi::internal::rules::{Move, Side};
use sanzi::internal::views::{Cause, Language, Referee, Steps, Told, diagram};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// As `Board` in `../sanzi/_drawing.py` describes it.
pub fn board(question: &Question) -> sanzi::Result<Value> {
    let rules = Referee::new(&question.source.rules);
    let (played, state) = rules.replay(question.moves())?;
    let name = |side: Side| format!("{side:?}");
    let steps = Side::BOTH.map(|side| Steps::of(&rules, side));
    let tracks: BTreeSet<_> = steps.iter().filter(|own| !own.go_anywhere).flat_map(Steps::tracks).collect();
    let told = Told::at(&rules, &state, Language::English);
    let marked = match (told.as_ref().map(|told| &told.ending.cause), played.last()) {
        (Some(Cause::Line(_, line)), _) => line.clone(),
        (_, Some(&Move::Play { to, .. })) => vec![to],
        _ => Vec::new(),
    };
    Ok(json!({
        "points": rules.points,
        "owners": state.owners.iter().map(|owner| owner.map(name)).collect::<Vec<_>>(),
        "tracks": tracks,
        "marked": marked,
        "turn": name(state.turn),
        "hands": rules.hands(&state),
        "ending": told.map(|told| told.clause(Language::English)),
        "diagram": diagram::plain(&rules, &state.owners),
    }))
}

pub fn legal_moves(question: &Question) -> sanzi::Result<Vec<String>> {
    let rules = Referee::new(&question.source.rules);
    let (_, state) = rules.replay(question.moves())?;
    Ok(rules.moves(&state).into_iter().map(|played| rules.move_name(played)).collect())
}
