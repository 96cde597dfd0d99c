//! Which moves are forced. This follows from the rules alone, whatever the strategy does.

use crate::rules::{Move, Side};
use crate::views::{Referee, State};

/// The only legal move, or else the only one that does not lose at once.
pub fn forced_move(rules: &Referee, position: &State) -> Option<Move> {
    let moves = rules.moves(position);
    if let [only] = moves[..] {
        return Some(only);
    }
    let mut safe = moves.into_iter().filter(|&tried| !is_lost(rules, &rules.play(position, tried), position.turn));
    safe.next().filter(|_| safe.next().is_none())
}

/// Whether the side has lost, or its opponent is to move and can win with that move.
fn is_lost(rules: &Referee, position: &State, side: Side) -> bool {
    let has_lost = rules.ending(position).is_some_and(|ending| ending.winner == Some(side.other()));
    has_lost || position.turn != side && rules.winning_move(position).is_some()
}
