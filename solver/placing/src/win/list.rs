//! A list of lemmas that is quick to search for those that fit.

use super::lemma::Lemma;
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER, Pieces};

/// Most lemmas are ruled out by a digest of the prover's points, and most of the others by two sets beside them.
#[derive(Clone, Default)]
pub struct List<const W: usize> {
    digests: Vec<u64>,
    entries: Vec<([Bits<W>; 2], Lemma<W>)>,
}

fn digest<const W: usize>(points: Bits<W>) -> u64 {
    points.0.iter().fold(0, |digest, word| digest | word)
}

impl<const W: usize> List<W> {
    pub fn len(&self) -> usize {
        self.digests.len()
    }

    pub fn lemmas(&self) -> impl DoubleEndedIterator<Item = &Lemma<W>> {
        self.entries.iter().map(|(_, lemma)| lemma)
    }

    pub fn push(&mut self, lemma: Lemma<W>) {
        self.digests.push(digest(lemma.pattern.own));
        self.entries.push(([lemma.pattern.own, lemma.pattern.zone], lemma));
    }

    pub fn drop_first(&mut self, count: usize) {
        self.digests.drain(..count);
        self.entries.drain(..count);
    }

    pub fn move_to_end(&mut self, place: usize) {
        self.digests[place..].rotate_left(1);
        self.entries[place..].rotate_left(1);
    }

    /// The places, from this one on, that the digests leave.
    #[inline]
    pub fn candidates(&self, first: usize, pieces: &Pieces<W>) -> impl DoubleEndedIterator<Item = usize> {
        let missing = !digest(pieces[PROVER]);
        let digests = (first..self.len()).zip(&self.digests[first..]);
        digests.filter(move |(_, digest)| *digest & missing == 0).map(|(place, _)| place)
    }

    /// The lemma at a place, if it allows these pieces.
    #[inline]
    pub fn allowing(&self, place: usize, pieces: &Pieces<W>) -> Option<&Lemma<W>> {
        let ([own, zone], lemma) = &self.entries[place];
        let is_likely = ((*own - pieces[PROVER]) | *zone & (pieces[PROVER] | pieces[OPPONENT])).is_empty();
        (is_likely && lemma.pattern.allows(pieces)).then_some(lemma)
    }
}
