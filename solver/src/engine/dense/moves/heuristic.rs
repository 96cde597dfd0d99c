//! A guess at which moves are good. It only orders a search, and so changes no outcome.

use super::Moves;
use crate::rules::{OnLine, Points, Position, Side, points_of, strength};

const PIECE: i32 = 100;
/// Two lines that each lack one piece, of which the enemy can stop only one.
const FORK: i32 = 120;
/// One such line, which leaves the enemy few replies to search.
const THREAT: i32 = 70;
/// One of the enemy's, who moves next.
const OPEN_THREAT: i32 = 90;
const STEP: i32 = 8;

impl Moves<'_> {
    /// How good the position seems for the side that has just moved. Higher is better.
    #[inline(always)]
    pub fn heuristic(&self, position: &Position, side: Side) -> i32 {
        let empty = self.game.board ^ position.pieces[0] ^ position.pieces[1];
        let [(own, threats), (other, dangers)] = [side, side.other()].map(|side| {
            let (powers, pieces) = (&self.powers[side as usize], position.pieces[side as usize]);
            let closer = |line: &Points| Some(line & !pieces).filter(|gap| gap & gap.wrapping_sub(1) == 0).unwrap_or(0);
            let closers = powers.lines.iter().map(closer).fold(0, |all, gap| all | gap) & empty;
            let steps: u32 = points_of(pieces).map(|from| (powers.steps[from] & empty).count_ones()).sum();
            let threats = if powers.on_line == OnLine::Loses { 0 } else { closers.count_ones() };
            (PIECE * strength(position, side) as i32 + STEP * steps as i32, threats as usize)
        });
        own - other + [0, THREAT, FORK][threats.min(2)] - if dangers > 0 { OPEN_THREAT } else { 0 }
    }
}
