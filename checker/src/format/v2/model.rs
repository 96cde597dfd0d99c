//! The odds of each option, from weights that learn as the walk goes. All of it is integer arithmetic.
//!
//! An option has a few features. Each names a weight, and the odds double with every 4,096 of their sum.

use crate::kernel::{Move, Point, Points, Position};
use crate::text::Rules;

const WEIGHT_BITS: u32 = 20;
const ONE_BIT: i64 = 4096;
const RATE: i64 = 768;
const LARGEST_WEIGHT: i64 = 1 << 20;
/// In a feature: the hand, or no point at all.
const NOWHERE: u64 = 64;

pub struct Model {
    weights: Vec<i32>,
    /// The weights that the options name, option by option.
    named: Vec<u32>,
    odds: Vec<u32>,
}

impl Model {
    pub fn new() -> Model {
        Model { weights: vec![0; 1 << WEIGHT_BITS], named: Vec::new(), odds: Vec::new() }
    }

    fn name(&mut self, feature: &[u64]) {
        let mix = |hash: u64, &number: &u64| (hash ^ hash >> 32 ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.named.push((feature.iter().fold(0, mix) >> (64 - WEIGHT_BITS)) as u32);
    }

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
        self.named.clear();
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
        self.named.clear();
        for option in 0..2 {
            self.name(&[7, times, option]);
            self.name(&[8, times % 2, option]);
        }
        self.weigh(2)
    }

    fn weigh(&mut self, options: usize) -> &[u32] {
        // Six weights add up to less than 2^23, so a sum with this offset is never negative.
        let sum = |named: &[u32]| named.iter().fold(1 << 23, |sum, &index| sum + self.weights[index as usize]) as u32;
        self.odds.clear();
        self.odds.extend(self.named.chunks(self.named.len() / options).map(sum));
        let best = self.odds.iter().copied().max().unwrap_or(0);
        for one in &mut self.odds {
            let behind = i64::from(best - *one);
            *one = ((65_536 - 8 * (behind % ONE_BIT)) >> (behind / ONE_BIT).min(16)).max(1) as u32;
        }
        &self.odds
    }

    /// Moves each option's weights by how far its odds were from the truth.
    pub fn learn(&mut self, chosen: usize) {
        let total: i64 = self.odds.iter().map(|&one| i64::from(one)).sum();
        for (index, named) in self.named.chunks(self.named.len() / self.odds.len()).enumerate() {
            let share = (RATE * i64::from(self.odds[index]) + total / 2) / total;
            let change = if index == chosen { RATE - share } else { -share };
            for &index in named {
                let weight = &mut self.weights[index as usize];
                *weight = (i64::from(*weight) + change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT) as i32;
            }
        }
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
