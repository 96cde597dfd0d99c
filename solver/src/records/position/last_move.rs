//! A move by which play could have come to a finished position.

use crate::error::Result;
use crate::messages::PositionFault;
use crate::rules::{Move, OnLine, Point, Points, Side, points_of};
use crate::views::{Referee, State, has_captures};
use std::collections::BTreeSet;

/// The position before, and the move. `None` unless a side has a line that ends the game, or has too few pieces.
pub fn if_decided(game: &Referee, state: &State) -> Result<Option<(State, Move)>> {
    let has_decided = |&side: &Side| {
        let has_line = game.on_line[side as usize] != OnLine::Captures && game.has_line(&state.board(), side);
        has_line || state.strength(side.other()) < game.lose_below[side.other() as usize].into()
    };
    let mover = match Side::BOTH.into_iter().filter(has_decided).collect::<Vec<_>>()[..] {
        [] => return Ok(None),
        [mover] => mover,
        _ => return Err(PositionFault::BothHaveEnded.into()),
    };
    // From the top, so that no piece is taken from beneath another.
    let pieces = (0..state.owners.len()).rev().filter(|&point| state.owners[point] == Some(mover));
    let mut candidates = pieces.flat_map(|to| moves_to(game, state, mover, to));
    let found = candidates.find_map(|last| {
        let before = taken_back(state, mover, last)?;
        game.moves(&before).contains(&last).then_some((before, last))
    });
    let winner = game.ending(state).and_then(|ending| ending.winner).unwrap_or(mover);
    found.map(Some).ok_or(PositionFault::NoLastMove { winner }.into())
}

/// Legal or not. A placement comes last, since it may need a piece in hand that the game never gives.
fn moves_to(game: &Referee, state: &State, mover: Side, to: Point) -> Vec<Move> {
    let me = mover as usize;
    let empty = || (0..state.owners.len()).filter(|&point| state.owners[point].is_none());
    let patterns = || game.patterns[me].iter().chain(&game.captures[me]).filter(|pattern| pattern.to == to);
    let mut captures: BTreeSet<Points> = patterns().map(|pattern| pattern.takes).chain([0]).collect();
    captures.extend(empty().filter(|_| has_captures(game)).map(|point| 1 << point));
    let is_start = |&from: &Point| game.fly_at[me] > 0 || patterns().any(|pattern| pattern.from == Some(from));
    let starts = empty().filter(|from| state.hand[me] == 0 && is_start(from)).map(Some).chain([None]);
    starts.flat_map(|from| captures.iter().map(move |&captures| Move::Play { from, to, captures })).collect()
}

/// `None` if a piece would have to come back to a point that is taken.
fn taken_back(state: &State, mover: Side, last: Move) -> Option<State> {
    let Move::Play { from, to, captures } = last else { return None };
    let mut before = State { turn: mover, ..state.clone() };
    before.owners[to] = None;
    before.hand[mover as usize] = state.hand[mover as usize].saturating_add(from.is_none().into());
    let mut returned =
        from.map(|from| (from, mover)).into_iter().chain(points_of(captures).map(|point| (point, mover.other())));
    returned.all(|(point, side)| before.owners[point].replace(side).is_none()).then_some(before)
}
