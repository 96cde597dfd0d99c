//! Answers for a table that asks about one position at a time: `Source` and `Scene` in `page/types.js`.

use super::describe::listed;
use crate::error::Result;
use crate::rules::{Move, Outcome, Position, Rules, Side};
use crate::views::tour::{Plays, Tour};
use crate::views::words::{Language, name_of, say};
use crate::views::{Excerpt, Part, Verified};
use sanzi_check::internal::{Cause, Ending, Goal};
use serde_json::{Value, json};

/// How many positions of a draw are looked at to tell whether the reader has lost it.
const MOST_LOOKED_AHEAD: usize = 2000;

/// A `Source` for a proof, but for its `look`, which is `scene`.
pub fn source(verified: &Verified) -> Value {
    source_of(&Excerpt::new(verified, Part::default()).expect("a proof starts at its own opening"))
}

pub(super) fn source_of(excerpt: &Excerpt<'_>) -> Value {
    let (rules, provers) = (excerpt.verified.rules(), excerpt.strategies.iter().map(|one| one.prover as usize));
    let mut position = rules.start;
    let ply = |&played: &Move| {
        let side = position.turn as usize;
        position = rules.play(&position, played);
        json!({ "side": side, "move": of_move(played) })
    };
    let opening: Vec<Value> = excerpt.moves.iter().map(ply).collect();
    json!({ "opening": opening, "provers": provers.collect::<Vec<_>>(), "isWin": excerpt.verified.theorem().plies().is_some() })
}

/// The scene after these moves from the start of the game, against one side's strategy.
///
/// # Errors
/// `Error::Input` if the moves are illegal or leave the strategy.
pub fn scene(verified: &Verified, prover: Side, moves: &[String]) -> Result<Value> {
    let excerpt = Excerpt::new(verified, Part { after: Some(moves), side: Some(prover), ..Part::default() })?;
    let (rules, strategy, position) = (verified.rules(), &excerpt.strategies[0], excerpt.root);
    let option = |played: Move| {
        present(json!({ "move": of_move(played), "left": strategy.plies_left(&rules.play(&position, played)) }))
    };
    let left = strategy.plies_left(&position).or_else(|| {
        let mut tour = Tour::new(strategy, position);
        // What lies beyond the limit counts as not won.
        let _ = tour.open_within(None, MOST_LOOKED_AHEAD);
        strategy.longest_wins(&tour)[0]
    });
    Ok(present(json!({
        "turn": position.turn as usize,
        "options": strategy.moves(&position, 0).into_iter().map(option).collect::<Vec<_>>(),
        "end": of_ending(rules, &position),
        "left": left,
        "safe": safe_move(verified, prover, &position).map(of_move),
    })))
}

/// The scene of a position in which the reader moves for both sides. `outcome` gives a move's value, with that move
/// counted in the plies, if it is known.
pub fn open_scene(
    rules: &Rules,
    position: &Position,
    language: Language,
    outcome: impl Fn(Move) -> Option<Outcome>,
) -> Value {
    let label = |outcome: Outcome| match outcome {
        Outcome::Draw => {
            json!({ "text": say!(language, "value.draw"), "meaning": say!(language, "value.drawn"), "tone": "draw", "merit": 0 })
        }
        Outcome::Win { winner, plies } => {
            let (key, tone, sign) =
                if winner == position.turn { ("value.win", "win", 1) } else { ("value.loss", "loss", -1) };
            let meaning = say!(language, "value.wins", side = name_of(winner), plies = language.plies(plies.into()));
            // Unlike `Outcome::merit`, this fits a number of JavaScript.
            let merit = sign * (i64::from(u32::MAX) + 1 - i64::from(plies));
            json!({ "text": say!(language, key, n = plies), "meaning": meaning, "tone": tone, "merit": merit })
        }
    };
    let option = |played: Move| present(json!({ "move": of_move(played), "label": outcome(played).map(label) }));
    let options: Vec<Value> = rules.moves(position).into_iter().map(option).collect();
    present(json!({ "turn": position.turn as usize, "options": options, "end": of_ending(rules, position) }))
}

/// In a draw, a move by which the reader's own side's strategy shows that they need not lose.
pub(super) fn safe_move(verified: &Verified, prover: Side, position: &Position) -> Option<Move> {
    let own = verified.strategy_of(prover.other()).filter(|own| own.goal == Goal::Holds && own.prover == position.turn);
    own?.way_in(position)
}

pub(super) fn of_move(played: Move) -> Value {
    match played {
        Move::Pass => json!([null, null, []]),
        Move::Play { from, to, captures } => json!([from, to, listed(captures)]),
    }
}

pub(super) fn of_ending(rules: &Rules, position: &Position) -> Option<Value> {
    let Ending { winner } = rules.ending(position)?;
    let (cause, side) = match rules.cause(position) {
        Cause::Line(side, _) => ("line", side),
        Cause::TooFew(side) => ("pieces", side),
        Cause::Blocked(side) => ("blocked", side),
    };
    Some(json!({ "winner": winner.map(|side| side as usize), "cause": cause, "side": side as usize }))
}

/// An object without its fields that are null.
fn present(mut object: Value) -> Value {
    object.as_object_mut().expect("it is an object").retain(|_, field| !field.is_null());
    object
}
