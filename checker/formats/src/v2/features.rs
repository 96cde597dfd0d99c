//! What format 2 tells the model about each option.

use crate::model::Model;
use sanzi_kernel::{Move, Point, Points, Position};
use sanzi_rules::Rules;

/// In a feature: the hand, or no point at all.
const NOWHERE: u64 = 64;

impl Model {
    /// The odds of the prover's moves after the move `last`. `formation` gives that of the position after a move.
    pub fn of_moves(
        &mut self,
        rules: &Rules,
        position: &Position,
        last: Move,
        moves: &[Move],
        mut formation: impl FnMut(Move) -> Points,
    ) -> &[u32] {
        let (side, [_, last_to, _]) = (position.turn, numbers(last));
        let (mine, theirs) = (position.pieces[side as usize], position.pieces[side.other() as usize]);
        for &option in moves {
            let [from, to, captures] = numbers(option);
            let bit = |point: u64| if point == NOWHERE { 0 } else { 1 << point };
            let moved = mine & !bit(from) | bit(to);
            let through = |side, point| if point == NOWHERE { &[] } else { rules.lines_through(side, point as Point) };
            let own = shortfalls(through(side, to), moved, theirs);
            let blocked = shortfalls(through(side.other(), to), theirs, mine);
            let opened = shortfalls(through(side.other(), from), theirs, moved);
            let near = through(side, to).iter().chain(through(side, from)).fold(0, |near, line| near | line);
            let (takes, pieces) = (captures.count_ones().into(), (mine | theirs).count_ones().into());
            self.name(&[1, formation(option)]);
            self.name(&[2, last_to, from, to]);
            self.name(&[3, own, blocked, opened, takes]);
            self.name(&[4, own & 0xff00, blocked & 0xff00, opened & 0xff00, takes]);
            self.name(&[5, from, to, mine & near, theirs & near]);
            self.name(&[6, from, to, captures, pieces]);
        }
        self.weigh(moves.len())
    }

    /// The odds of no and of yes, for a member whose goal has been strengthened this many times.
    pub fn of_strengthening(&mut self, times: u64) -> &[u32] {
        for option in 0..2 {
            self.name(&[7, times, option]);
            self.name(&[8, times % 2, option]);
        }
        self.weigh(2)
    }
}

fn numbers(played: Move) -> [u64; 3] {
    let Move::Play { from, to, captures } = played else { return [NOWHERE, NOWHERE, 0] };
    [from.map_or(NOWHERE, |from| from as u64), to as u64, captures]
}

/// Of the lines with no piece of `against`: 256^k for each that `pieces` leaves k points short, k at most 7.
fn shortfalls(lines: &[Points], pieces: Points, against: Points) -> u64 {
    let open = lines.iter().filter(|&line| line & against == 0);
    open.fold(0, |sum: u64, line| sum.wrapping_add(1 << (8 * (line & !pieces).count_ones().min(7))))
}
