//! Answers for a table that asks about one position at a time: `Source` and `Scene` in `page/types.js`.

use super::describe::listed;
use crate::error::Result;
use crate::rules::{Move, Outcome, Side};
use crate::views::referee::{Cause, Ending};
use crate::views::tour::Tour;
use crate::views::words::{Language, name_of, say};
use crate::views::{Excerpt, Part, Referee, State, Verified};
use sanzi_check::internal::Goal;
use serde_json::{Value, json};

/// How many positions of a draw are looked at to tell whether the reader has lost it.
const MOST_LOOKED_AHEAD: usize = 2000;
/// How many positions of a win are looked at, for all the moves together, to tell how long each really lasts.
const MOST_MEASURED: usize = 20_000;

/// A `Source` for a proof, but for its `look`, which is `scene`.
pub fn source(verified: &Verified) -> Value {
    source_of(&Excerpt::new(verified, Part::default()).expect("a proof starts at its own opening"))
}

pub(super) fn source_of(excerpt: &Excerpt<'_>) -> Value {
    let (rules, provers) = (excerpt.verified.referee(), excerpt.strategies.iter().map(|one| one.prover as usize));
    let mut position = State::start(rules);
    let ply = |&played: &Move| {
        let side = position.turn as usize;
        position = rules.play(&position, played);
        json!({ "side": side, "move": of_move(played) })
    };
    let opening: Vec<Value> = excerpt.moves.iter().map(ply).collect();
    json!({ "opening": opening, "provers": provers.collect::<Vec<_>>(), "isWin": excerpt.verified.theorem().plies().is_some(), "hasZones": excerpt.verified.has_zones() })
}

/// The scene after these moves from the start of the game, against one side's strategy.
///
/// # Errors
/// `Error::Input` if the moves are illegal or leave the strategy.
pub fn scene(verified: &Verified, prover: Side, moves: &[String]) -> Result<Value> {
    let excerpt = Excerpt::new(verified, Part { after: Some(moves), side: Some(prover), ..Part::default() })?;
    let (rules, strategy, position) = (verified.referee(), &excerpt.strategies[0], &excerpt.root);
    let (place, is_readers) = (strategy.root(position), position.turn != prover);
    let moves = if is_readers { rules.moves(position) } else { Vec::from_iter(strategy.answer(&place)) };
    let matter = is_readers.then(|| strategy.replies_that_matter(&place)).flatten().unwrap_or_default();
    // The lengths in a zone proof allow for pieces that may not be there, so they stay bounds.
    let is_measured = matches!(strategy.goal, Goal::Wins(_)) && !verified.has_zones();
    let length = |&played: &Move| {
        let next = strategy.follow(&place, played);
        let exact = is_measured.then(|| strategy.longest_play(&next, MOST_MEASURED / moves.len())).flatten();
        (exact.or_else(|| strategy.plies_to_win(&next)), exact.is_some())
    };
    let lengths: Vec<(Option<u64>, bool)> = moves.iter().map(length).collect();
    let option = |(&played, &(left, is_exact)): (&Move, &(Option<u64>, bool))| {
        let [is_exact, matters] = [is_exact, matter.contains(&played)].map(|flag| flag.then_some(true));
        present(json!({ "move": of_move(played), "left": left, "isExact": is_exact, "matters": matters }))
    };
    let longest = lengths.iter().filter_map(|&(left, _)| Some(left? + 1)).max().filter(|_| is_measured);
    let left = longest.or_else(|| strategy.plies_to_win(&place)).or_else(|| {
        let mut tour = Tour::new(strategy, place.clone());
        // What lies beyond the limit counts as not won.
        let _ = tour.open_within(None, MOST_LOOKED_AHEAD);
        strategy.longest_wins(&tour)[0]
    });
    Ok(present(json!({
        "turn": position.turn as usize,
        "options": moves.iter().zip(&lengths).map(option).collect::<Vec<_>>(),
        "end": rules.ending(position).map(of_ending),
        "left": left,
        "safe": is_readers.then(|| verified.safe_move(Some(&excerpt.moves), position)).flatten().map(of_move),
    })))
}

/// The scene of a position in which the reader moves for both sides. `outcome` gives a move's value, with that move
/// counted in the plies, if it is known. Unless the values `are_exact`, a win may be faster.
pub fn open_scene(
    rules: &Referee,
    position: &State,
    language: Language,
    are_exact: bool,
    outcome: impl Fn(Move) -> Option<Outcome>,
) -> Value {
    let label = |outcome: Outcome| match outcome {
        Outcome::Draw => {
            json!({ "text": say!(language, "value.draw"), "meaning": say!(language, "value.drawn"), "tone": "draw", "merit": 0 })
        }
        Outcome::Win { winner, plies } => {
            let (key, tone, sign) =
                if winner == position.turn { ("value.win", "win", 1) } else { ("value.loss", "loss", -1) };
            let (meaning, bound) = if are_exact { ("value.wins", "") } else { ("value.winsWithin", "≤") };
            let meaning = say!(language, meaning, side = name_of(winner), plies = language.plies(plies.into()));
            // Unlike `Outcome::merit`, this fits a number of JavaScript.
            let merit = sign * (i64::from(u32::MAX) + 1 - i64::from(plies));
            json!({ "text": say!(language, key, n = format!("{bound}{plies}")), "meaning": meaning, "tone": tone, "merit": merit })
        }
    };
    let option = |played: Move| present(json!({ "move": of_move(played), "label": outcome(played).map(label) }));
    let options: Vec<Value> = rules.moves(position).into_iter().map(option).collect();
    present(json!({ "turn": position.turn as usize, "options": options, "end": rules.ending(position).map(of_ending) }))
}

pub(super) fn of_move(played: Move) -> Value {
    match played {
        Move::Pass => json!([null, null, []]),
        Move::Play { from, to, captures } => json!([from, to, listed(captures)]),
    }
}

pub(super) fn of_ending(Ending { winner, cause }: Ending) -> Value {
    let (cause, side) = match cause {
        Cause::Line(side, _) => ("line", side),
        Cause::TooFew(side) => ("pieces", side),
        Cause::Blocked(side) => ("blocked", side),
    };
    json!({ "winner": winner.map(|side| side as usize), "cause": cause, "side": side as usize })
}

/// An object without its fields that are null.
fn present(mut object: Value) -> Value {
    object.as_object_mut().expect("it is an object").retain(|_, field| !field.is_null());
    object
}
