//! The lemmas that won lately, for other positions that fit them. Most of a large proof is such repetition.

use super::lemma::Lemma;
use super::path::Path;
use super::plan::Plan;
use crate::bits::Bits;
use crate::game::PROVER;

const LONGEST_LIST: usize = 4096;

/// Lemmas are filed by the prover's last free move, and by what came after it.
#[derive(Clone, Copy)]
pub enum After {
    Move,
    Pass,
    Reply,
}

impl After {
    pub fn of<const W: usize>(role: usize, plan: Plan<W>) -> After {
        match role {
            PROVER if plan.is_after_pass => After::Pass,
            PROVER => After::Reply,
            _ => After::Move,
        }
    }
}

/// The latest last. The digests of the prover's points rule out most lemmas without a look at them.
#[derive(Clone, Default)]
struct List<const W: usize> {
    digests: Vec<u64>,
    lemmas: Vec<Lemma<W>>,
}

#[derive(Clone)]
pub struct Recent<const W: usize>(Vec<[List<W>; 3]>);

fn digest<const W: usize>(points: Bits<W>) -> u64 {
    points.0.iter().fold(0, |digest, word| digest | word)
}

impl<const W: usize> Recent<W> {
    pub fn new(points: usize) -> Self {
        Recent(vec![Default::default(); points + 1])
    }

    pub fn lemmas(&self) -> impl Iterator<Item = &Lemma<W>> {
        self.0.iter().flatten().flat_map(|list| &list.lemmas)
    }

    pub fn file(&mut self, last: usize, after: After, lemma: Lemma<W>) {
        let list = &mut self.0[last][after as usize];
        list.digests.push(digest(lemma.pattern.own));
        list.lemmas.push(lemma);
        if list.lemmas.len() > LONGEST_LIST {
            list.digests.drain(..LONGEST_LIST / 2);
            list.lemmas.drain(..LONGEST_LIST / 2);
        }
    }

    /// The latest of so many that fits the path's last position and takes at most so many moves. It becomes the latest.
    pub fn find(
        &mut self,
        path: &mut Path<W>,
        last: usize,
        after: After,
        depth: usize,
        moves: usize,
    ) -> Option<Lemma<W>> {
        let (List { digests, lemmas }, missing) = (&mut self.0[last][after as usize], !digest(path.pieces[PROVER]));
        let (first, mut looks) = (digests.len().saturating_sub(depth), 0);
        let place = (first..digests.len()).rev().filter(|&place| digests[place] & missing == 0).find(|&place| {
            looks += 1;
            lemmas[place].pattern.fits(path) && usize::from(lemmas[place].moves) <= moves
        });
        path.ticks += looks / 8 + (digests.len() - place.unwrap_or(first)) as u64 / 128;
        digests[place?..].rotate_left(1);
        lemmas[place?..].rotate_left(1);
        lemmas.last().cloned()
    }
}
