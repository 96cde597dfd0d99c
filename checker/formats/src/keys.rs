//! The least image of a position, found quickly because the prover's pieces stand in few ways at a time.

use super::mixer::spread;
use super::{Setting, Symmetries};
use alloc::{vec, vec::Vec};
use sanzi_kernel::{Points, Position, points_of};

/// The least image of the prover's pieces.
#[derive(Clone, Copy)]
pub struct Formation {
    pieces: Points,
    pub least: Points,
    /// The numbers of the first and the last symmetry that give it.
    first: u32,
    last: u32,
}

pub struct Keys {
    prover: usize,
    symmetries: Symmetries,
    /// The prover's pieces last seen, and their image under each symmetry.
    seen: Points,
    images: Vec<Points>,
    /// By a hash of their pieces.
    recent: [Formation; 256],
}

impl Keys {
    pub fn new(Setting { symmetries, prover, .. }: &Setting) -> Keys {
        let all = symmetries.all();
        let recent = [Formation { pieces: 0, least: 0, first: 0, last: all.len() as u32 - 1 }; 256];
        let (prover, symmetries, images) = (*prover as usize, symmetries.clone(), vec![0; all.len()]);
        Keys { prover, symmetries, seen: 0, images, recent }
    }

    fn see(&mut self, pieces: Points) {
        for point in points_of(self.seen ^ pieces) {
            self.images.iter_mut().zip(self.symmetries.of_point(point)).for_each(|(image, bit)| *image ^= bit);
        }
        self.seen = pieces;
    }

    #[inline]
    pub fn formation(&mut self, position: &Position) -> Formation {
        let pieces = position.pieces[self.prover];
        let slot = spread(pieces, 8);
        if self.recent[slot].pieces != pieces {
            self.see(pieces);
            // Four minima at once, since each comparison must wait for the one before.
            let (fours, rest) = self.images.as_chunks::<4>();
            let lower = |[a, b, c, d]: [Points; 4], next: &[Points; 4]| {
                [a.min(next[0]), b.min(next[1]), c.min(next[2]), d.min(next[3])]
            };
            let least = fours.iter().fold([pieces; 4], lower).iter().chain(rest).copied().fold(pieces, Points::min);
            let first = self.images.iter().position(|&image| image == least).unwrap_or(0) as u32;
            let last = self.images.iter().rposition(|&image| image == least).unwrap_or(0) as u32;
            self.recent[slot] = Formation { pieces, least, first, last };
        }
        self.recent[slot]
    }

    /// The one image that stands for all, and the number of a symmetry that gives it.
    #[inline]
    pub fn of(&mut self, position: &Position) -> (Position, usize) {
        let formation = self.formation(position);
        self.key(position, formation)
    }

    /// The image with that formation and then the least other pieces, and the number of a symmetry that gives it.
    #[inline]
    pub fn key(
        &mut self,
        position: &Position,
        Formation { pieces, least, first, last }: Formation,
    ) -> (Position, usize) {
        if first != last {
            self.see(pieces);
        }
        let image = |number: usize| (self.symmetries.image(number, position.pieces[1 - self.prover]), number);
        let others = (first as usize + 1..last as usize + 1).filter(|&number| self.images[number] == least);
        let (other, number) = others.map(image).fold(image(first as usize), Ord::min);
        (Position { pieces: if self.prover == 0 { [least, other] } else { [other, least] }, ..*position }, number)
    }
}
