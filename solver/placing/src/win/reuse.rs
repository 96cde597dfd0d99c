//! What spares a position its search: an earlier lemma that fits it, or an image of it that is searched instead.

use super::lemma::{Lemma, Proof};
use super::plan::Plan;
use super::recent::After;
use super::search::{Key, Outcome, Searcher, Until};
use crate::game::PROVER;

/// With more pieces, a position is seldom met as an image of another.
const MOST_PIECES_FOR_IMAGES: usize = 12;

impl<const W: usize> Searcher<W> {
    /// An earlier lemma that fits the path's last position, and is short enough.
    pub fn known_lemma(&mut self, role: usize, plan: Plan<W>) -> Option<Lemma<W>> {
        let moves = self.moves_left();
        if let Some(guide) = plan.guide.filter(|guide| guide.proves(&self.path, moves)) {
            self.lemmas.found += 1;
            return Some(guide.clone());
        }
        let is_early = plan.last == 0 || (self.path.pieces[0] | self.path.pieces[1]).len() <= MOST_PIECES_FOR_IMAGES;
        let given = is_early.then(|| self.aids.given.find(&self.images, &mut self.lemmas, &self.path, role, moves));
        given.flatten().or_else(|| self.recent_lemma(role, plan, usize::MAX))
    }

    pub fn recent_lemma(&mut self, role: usize, plan: Plan<W>, depth: usize) -> Option<Lemma<W>> {
        let (after, moves) = (After::of(role, plan), self.moves_left());
        let mut find = |after| self.recent.find(&mut self.path, plan.last, after, depth, moves);
        let lemma = if matches!(after, After::Reply) { find(After::Pass).or_else(|| find(after)) } else { find(after) };
        self.lemmas.found += u64::from(lemma.is_some());
        lemma
    }

    /// Files the new lemma of the path's last position.
    pub fn proved(&mut self, role: usize, plan: Plan<W>, lemma: Lemma<W>) -> Outcome<W> {
        self.recent.file(plan.last, After::of(role, plan), lemma.clone());
        Outcome::Proved(lemma)
    }

    /// The symmetry that leads to the image which is searched in place of all. That is the guide's, or else the first.
    pub fn first_image(&mut self, &(pieces, role): &Key<W>, plan: Plan<W>) -> usize {
        if (pieces[0] | pieces[1]).len() > MOST_PIECES_FOR_IMAGES {
            return 0;
        }
        let (key, symmetry) = self.images.key(&pieces);
        let guided = plan.guide.and_then(|guide| if let Proof::Image(own, _) = guide.proof { Some(own) } else { None });
        let wanted = self.images.then(self.images.inverse(symmetry), guided.map_or(0, usize::from));
        let onward = self.images.then(symmetry, *self.first_images.entry((key, role)).or_insert(wanted));
        if pieces.map(|set| self.images.set(onward, set)) == pieces { 0 } else { onward }
    }

    pub fn search_image(&mut self, symmetry: usize, role: usize, plan: Plan<W>, until: Until) -> Outcome<W> {
        let image = self.path.pieces.map(|pieces| self.images.set(symmetry, pieces));
        self.path.push_pieces(image);
        let outcome = self.search(role, plan.image(&self.images, symmetry, image[PROVER]), until);
        self.path.pop();
        match outcome {
            Outcome::Proved(lemma) => {
                Outcome::Proved(self.lemmas.image(&self.path.game, &self.images, symmetry, lemma))
            }
            other => other,
        }
    }
}
