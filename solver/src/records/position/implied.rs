//! The side to move and the hands, as far as they follow from the pieces on the board.

use super::Given;
use crate::error::Result;
use crate::messages::{PositionFault, Warning};
use crate::rules::{Blocked, Definition, OnLine, Placing, Side};
use crate::views::{State, has_captures};
use sanzi_check::internal::Board;

fn count(owners: &[Option<Side>], owner: Option<Side>) -> usize {
    owners.iter().filter(|&&other| other == owner).count()
}

/// How many pieces a side must have in hand for the board to fill.
fn share_of_empty(state: &State, side: Side) -> usize {
    (count(&state.owners, None) + usize::from(state.turn == side)) / 2
}

fn side_that_runs_out(state: &State) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| usize::from(state.hand[side as usize]) < share_of_empty(state, side))
}

/// Whether the game's hands are only a way to say that pieces never run out.
fn hands_always_last(game: &Definition) -> bool {
    game.hands != [0, 0] && !has_captures(game) && side_that_runs_out(&State::start(game)).is_none()
}

/// Hands that end the placing early make another game of it, which is seldom meant.
pub fn short_hand(game: &Definition, state: &State) -> Option<Warning> {
    let side = side_that_runs_out(state).filter(|_| hands_always_last(game))?;
    Some(Warning::HandRunsOut { side, hand: state.hand[side as usize], need: share_of_empty(state, side) })
}

pub(super) fn complete(game: &Definition, Given { owners, turn, hands }: Given) -> Result<State> {
    if !game.only.is_empty() {
        return Err(PositionFault::PliesAreCounted.into());
    } else if hands.is_none() && game.hands != [0, 0] && has_captures(game) {
        return Err(PositionFault::CapturesHideHands.into());
    }
    let board = Board { owners, turn: game.start.turn };
    let has_ended_it = |side: &Side| game.on_line[*side as usize] != OnLine::Captures && game.has_line(&board, *side);
    let turn = match Side::BOTH.into_iter().find(has_ended_it) {
        Some(last_mover) => last_mover.other(),
        None => turn.map_or_else(|| side_to_move(game, &board.owners), Ok)?,
    };
    let mut state = State { owners: board.owners, turn, hand: hands.unwrap_or_default(), ply: 0 };
    for side in Side::BOTH.into_iter().filter(|_| hands.is_none()) {
        state.hand[side as usize] = hand(game, &state, side)?;
    }
    Ok(state)
}

/// How many more pieces a side has on the board than at the start.
fn placed(game: &Definition, owners: &[Option<Side>], side: Side) -> isize {
    count(owners, Some(side)) as isize - count(&game.start.owners, Some(side)) as isize
}

fn hand(game: &Definition, state: &State, side: Side) -> Result<u8> {
    let own = game.hands[side as usize];
    let left = isize::from(own) - placed(game, &state.owners, side);
    let left = match left {
        // A puzzle may give one side more pieces than play would.
        _ if hands_always_last(game) => left.max(share_of_empty(state, side) as isize),
        0.. if own == 0 => 0,
        _ => left,
    };
    match usize::try_from(left) {
        Ok(left) => Ok(u8::try_from(left).unwrap_or(u8::MAX)),
        Err(_) => Err(PositionFault::TooManyPieces { side, most: State::start(game).strength(side) }.into()),
    }
}

/// It follows for as long as every ply has put one more piece on the board.
fn side_to_move(game: &Definition, owners: &[Option<Side>]) -> Result<Side> {
    let (first, second) = (game.start.turn, game.start.turn.other());
    let pieces_move = game.fly_at != [0, 0] || game.patterns.iter().any(|own| !own.is_empty());
    if has_captures(game) || pieces_move && game.placing == Placing::Optional {
        return Err(PositionFault::MovesHideSide.into());
    }
    let by_count = match placed(game, owners, first) - placed(game, owners, second) {
        0 => Some(first),
        1 => Some(second),
        _ => None,
    };
    let goes_on_without_placing = |side: Side| {
        let is_hand_empty = placed(game, owners, side) >= game.hands[side as usize].into();
        is_hand_empty && (pieces_move || game.blocked[side as usize] == Blocked::Passes)
    };
    let [x, o] = Side::BOTH.map(|side| count(owners, Some(side)));
    match by_count {
        Some(side) if !goes_on_without_placing(side) => Ok(side),
        _ if Side::BOTH.into_iter().any(goes_on_without_placing) => Err(PositionFault::MovesHideSide.into()),
        _ => Err(PositionFault::UnevenPieces { x, o, first }.into()),
    }
}
