//! A position on a board of any size.

use crate::rules::{Definition, Position, Side};
use sanzi_check::internal::{Board, Symmetry};

/// As `Position`, but with a list of owners in place of its sets of 64 points.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct State {
    pub owners: Vec<Option<Side>>,
    pub turn: Side,
    pub hand: [u8; 2],
    pub ply: u8,
}

impl State {
    pub fn start(game: &Definition) -> State {
        State { owners: game.start.owners.clone(), turn: game.start.turn, hand: game.hands, ply: 0 }
    }

    pub fn of(game: &Definition, &Position { pieces, hand, turn, ply }: &Position) -> State {
        let owner = |point: usize| Side::BOTH.into_iter().find(|&side| pieces[side as usize] >> point & 1 == 1);
        State { owners: (0..game.points.len()).map(owner).collect(), turn, hand, ply }
    }

    /// Only for a board of at most 64 points.
    pub fn position(&self) -> Position {
        let mut pieces = [0; 2];
        for (point, owner) in self.owners.iter().enumerate() {
            owner.iter().for_each(|&side| pieces[side as usize] |= 1 << point);
        }
        Position { pieces, hand: self.hand, turn: self.turn, ply: self.ply }
    }

    pub fn board(&self) -> Board {
        Board { owners: self.owners.clone(), turn: self.turn }
    }

    pub fn is_full(&self) -> bool {
        !self.owners.contains(&None)
    }

    /// A side's pieces on the board and in hand.
    pub(crate) fn strength(&self, side: Side) -> usize {
        self.owners.iter().filter(|&&owner| owner == Some(side)).count() + usize::from(self.hand[side as usize])
    }

    pub fn image(&self, symmetry: &Symmetry) -> State {
        let mut image = self.clone();
        symmetry.0.iter().zip(&self.owners).for_each(|(&point, &owner)| image.owners[point] = owner);
        image
    }

    /// Whether the symmetry takes these pieces to those of `other`.
    pub(super) fn becomes(&self, symmetry: &Symmetry, other: &State) -> bool {
        symmetry.0.iter().zip(&self.owners).all(|(&point, &owner)| other.owners[point] == owner)
    }
}
