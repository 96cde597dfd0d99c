//! The tree of any game, straight from its move generator.

use super::alpha_beta::{self, Lead, Open, Tree};
use super::clock::OutOfTime;
use super::table::Key;
use super::worker::Worker;
use super::{Kind, Method, NEVER, bits};
use crate::rules::{Game, Move, Outcome, Position, Side};

pub struct General<'a>(pub &'a Game);

struct Attack<'a> {
    game: &'a Game,
    attacker: Side,
}

impl Attack<'_> {
    fn lead(&self, position: &Position, spent: u32, plies: u32) -> Lead<Position> {
        let (mut moves, mut passed) = (0, None);
        let ending = self.game.expand(position, |played, next| {
            moves += 1;
            passed = (played == Move::Pass).then_some(next);
        });
        let passes_back = |next: Position| self.game.successors(&next) == [(Move::Pass, *position)];
        match ending {
            Some(Outcome::Win { winner, .. }) if winner == self.attacker => return Lead::Distance(spent),
            Some(_) => return Lead::Distance(NEVER),
            None if passed.is_some_and(passes_back) => return Lead::Distance(NEVER),
            None if plies == spent => return Lead::Distance(spent + 1),
            None => {}
        }
        let Position { pieces, hand, turn, ply } = self.game.symmetries.key(position);
        // The last byte keeps these keys apart from those of `placing`, which may share the table.
        let rest = u64::from_le_bytes([hand[0], hand[1], ply, turn as u8, self.attacker as u8, 0, 0, 1]);
        // Take pieces, come near a line, and leave the enemy few moves.
        let (mover, enemy) = (turn.other(), position.pieces[turn as usize]);
        let empty = !(position.pieces[0] | position.pieces[1]);
        let near = self.game.closers(mover, position.pieces[mover as usize]) & empty;
        let blocked = self.game.closers(turn, enemy) & empty;
        let merit = 8 * near.count_ones() as i32 - 16 * (blocked.count_ones() + 2 * enemy.count_ones()) as i32 - moves;
        let attacker_moves = turn == self.attacker;
        Lead::Open(Open { node: *position, key: Key::new(pieces, rest), attacker_moves, spent, merit })
    }
}

impl Tree for Attack<'_> {
    type Node = Position;

    fn expand(&self, position: &Position, plies: u32, mut is_enough: impl FnMut(Lead<Position>) -> bool) {
        let mut is_done = false;
        self.game.expand(position, |_, next| is_done = is_done || is_enough(self.lead(&next, 1, plies)));
    }
}

impl Method for General<'_> {
    fn distance(
        &self,
        worker: &mut Worker<'_>,
        position: &Position,
        attacker: Side,
        plies: u32,
    ) -> Result<u32, OutOfTime> {
        let tree = Attack { game: self.0, attacker };
        alpha_beta::distance(&tree, worker, tree.lead(position, 0, plies), plies)
    }

    fn kind(&self) -> Kind {
        Kind::General
    }

    fn breadth(&self, position: &Position) -> i32 {
        let mut moves = 0;
        self.0.expand(position, |_, _| moves += 1);
        bits(moves)
    }
}
