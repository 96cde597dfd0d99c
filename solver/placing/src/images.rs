//! Positions under the game's symmetries.

use crate::bits::Bits;
use crate::game::{Game, OPPONENT, Pieces};
use crate::{Point, Symmetry, noise};
use foldhash::HashMap;
use std::sync::OnceLock;

/// Symmetries go by their numbers in the group. The identity is 0.
pub struct Images {
    symmetries: Vec<Symmetry>,
    inverses: Vec<usize>,
    /// For each role and point, under each symmetry: a random number that stands for a piece on the image.
    codes: [Vec<Vec<u32>>; 2],
    threats: Vec<OnceLock<Vec<u32>>>,
}

impl Images {
    /// The whole group, in rising order.
    pub fn new(symmetries: &[Symmetry]) -> Images {
        let points = symmetries[0].0.len();
        let inverse = |symmetry: &Symmetry| {
            let mut inverse = vec![0; points];
            symmetry.0.iter().enumerate().for_each(|(point, &image)| inverse[image] = point);
            symmetries.binary_search(&Symmetry(inverse)).expect("a group holds its inverses")
        };
        let codes = [0, 1].map(|role| {
            let plain: Vec<u32> = (0..points).map(|point| noise(2 * point as u64 + role) as u32).collect();
            (0..points).map(|point| symmetries.iter().map(|symmetry| plain[symmetry.0[point]]).collect()).collect()
        });
        let threats = vec![OnceLock::new(); symmetries.len()];
        Images { threats, symmetries: symmetries.to_vec(), inverses: symmetries.iter().map(inverse).collect(), codes }
    }

    pub fn count(&self) -> usize {
        self.symmetries.len()
    }

    #[inline]
    pub fn point(&self, symmetry: usize, point: Point) -> Point {
        self.symmetries[symmetry].0[point]
    }

    #[inline]
    pub fn set<const W: usize>(&self, symmetry: usize, set: Bits<W>) -> Bits<W> {
        if symmetry == 0 { set } else { set.points().map(|point| self.point(symmetry, point)).collect() }
    }

    /// The number of each threat's image.
    pub fn threats<const W: usize>(&self, game: &Game<W>, symmetry: usize) -> &[u32] {
        self.threats[symmetry].get_or_init(|| {
            let numbers: HashMap<Bits<W>, u32> = game.lines[OPPONENT].iter().copied().zip(0..).collect();
            game.lines[OPPONENT].iter().map(|&threat| numbers[&self.set(symmetry, threat)]).collect()
        })
    }

    pub fn inverse(&self, symmetry: usize) -> usize {
        self.inverses[symmetry]
    }

    /// The symmetry that does `first` and then `second`.
    pub fn then(&self, first: usize, second: usize) -> usize {
        let both = self.symmetries[first].0.iter().map(|&point| self.point(second, point));
        let found = self.symmetries.binary_search_by(|symmetry| symmetry.0.iter().copied().cmp(both.clone()));
        found.expect("a group holds its products")
    }

    /// The one image that stands for all images of a position, and the first symmetry that leads to it.
    pub fn key<const W: usize>(&self, pieces: &Pieces<W>) -> (Pieces<W>, usize) {
        if self.symmetries.len() == 1 {
            return (*pieces, 0);
        }
        let mut hashes = vec![0_u32; self.symmetries.len()];
        for (pieces, codes) in pieces.iter().zip(&self.codes) {
            for point in pieces.points() {
                hashes.iter_mut().zip(&codes[point]).for_each(|(hash, code)| *hash ^= code);
            }
        }
        let least = hashes.iter().min();
        let candidates = (0..hashes.len()).filter(|&symmetry| Some(&hashes[symmetry]) == least);
        let images = candidates.map(|symmetry| (pieces.map(|set| self.set(symmetry, set)), symmetry));
        images.min().expect("a group holds the identity")
    }

    /// Without each point that a symmetry of the position takes to a lower one among them.
    pub fn unlike<const W: usize>(&self, pieces: &Pieces<W>, mut among: Bits<W>) -> Bits<W> {
        for symmetry in self.keeping(pieces) {
            let is_repeated =
                |&point: &Point| self.point(symmetry, point) < point && among.contains(self.point(symmetry, point));
            among -= among.points().filter(is_repeated).collect();
        }
        among
    }

    /// The symmetries other than the identity that keep a position.
    pub fn keeping<const W: usize>(&self, pieces: &Pieces<W>) -> impl Iterator<Item = usize> {
        let keeps = |symmetry, set: &Bits<W>| set.points().all(|point| set.contains(self.point(symmetry, point)));
        (1..self.symmetries.len()).filter(move |&symmetry| pieces.iter().all(|set| keeps(symmetry, set)))
    }
}
