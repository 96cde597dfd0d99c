//! Finished proofs that a search builds on: its own parts, and those that the user gives.

use super::lemma::{Lemma, Lemmas};
use super::list::List;
use super::path::Path;
use super::plan::Plan;
use super::recent::{After, Recent};
use crate::Point;
use crate::bits::Bits;
use crate::game::{Game, OPPONENT, PROVER, Pieces};
use crate::images::Images;
use foldhash::HashMap;

/// A smaller proof is found again sooner than it is looked for under every symmetry.
const LEAST_SIZE: f32 = 2000.0;

#[derive(Clone)]
pub struct Given<const W: usize> {
    /// For each role to move: the lemmas of the roots, and the large ones.
    large: [List<W>; 2],
    pub recent: Recent<W>,
    /// By the one image that stands for all.
    moves: HashMap<Pieces<W>, Point>,
    /// The numbers of pieces in those positions.
    counts: Bits<8>,
    /// It makes none, but counts those of all the proofs.
    pub counted: Lemmas<W>,
}

impl<const W: usize> Given<W> {
    pub fn new(game: &Game<W>) -> Self {
        Given {
            large: Default::default(),
            recent: Recent::new(game.points),
            moves: HashMap::default(),
            counts: Bits::EMPTY,
            counted: Lemmas::default(),
        }
    }

    /// For each point, how many of the lemmas an extra piece there would spoil.
    pub fn disturbances(&self, points: usize) -> Vec<usize> {
        let mut counts = vec![0; points];
        self.recent.lemmas().flat_map(|lemma| lemma.pattern.zone.points()).for_each(|point| counts[point] += 1);
        counts
    }

    /// The smallest of the large lemmas whose image fits the path's last position, within so many moves.
    pub fn find(
        &self,
        images: &Images,
        lemmas: &mut Lemmas<W>,
        path: &Path<W>,
        role: usize,
        moves: usize,
    ) -> Option<Lemma<W>> {
        let (large, mut found) = (&self.large[role], None::<Lemma<W>>);
        for symmetry in 0..if large.len() == 0 { 0 } else { images.count() } {
            let image = path.pieces.map(|pieces| images.set(symmetry, pieces));
            for lemma in large.candidates(0, &image).filter_map(|place| large.allowing(place, &image)) {
                if usize::from(lemma.moves) <= moves && found.as_ref().is_none_or(|found| lemma.size < found.size) {
                    let lemma = if symmetry == 0 {
                        lemma.clone()
                    } else {
                        lemmas.image(&path.game, images, symmetry, lemma.clone())
                    };
                    found = Some(lemma).filter(|lemma| lemma.pattern.fits(path)).or(found);
                }
            }
        }
        found
    }

    /// A move that won in a proof that does not stand here, or that leads to a given proof.
    pub fn move_in(&self, images: &Images, pieces: &Pieces<W>) -> Option<Point> {
        let (key, symmetry) =
            self.counts.contains((pieces[PROVER] | pieces[OPPONENT]).len()).then(|| images.key(pieces))?;
        Some(images.point(images.inverse(symmetry), *self.moves.get(&key)?))
    }

    pub fn add_move(&mut self, images: &Images, pieces: &Pieces<W>, point: Point) {
        let (key, symmetry) = images.key(pieces);
        self.counts.insert((pieces[PROVER] | pieces[OPPONENT]).len());
        self.moves.entry(key).or_insert(images.point(symmetry, point));
    }

    /// Files a lemma of a given proof.
    pub fn file(&mut self, role: usize, plan: Plan<W>, lemma: &Lemma<W>) {
        if lemma.size >= LEAST_SIZE {
            self.large[role].push(lemma.clone());
        }
        // A forcing sequence is found again at once.
        if lemma.order > 1 {
            self.recent.file(plan.last, After::of(role, plan), lemma.clone());
        }
    }

    pub fn add_root(&mut self, role: usize, lemma: &Lemma<W>) {
        self.large[role].push(lemma.clone());
    }
}
