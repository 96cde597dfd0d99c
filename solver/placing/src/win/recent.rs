//! The lemmas that won lately, for other positions that fit them. Most of a large proof is such repetition.

use super::lemma::Lemma;
use super::list::List;
use super::path::Path;
use super::plan::Plan;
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

/// In each list the latest is last.
#[derive(Clone)]
pub struct Recent<const W: usize>(Vec<[List<W>; 3]>);

impl<const W: usize> Recent<W> {
    pub fn new(points: usize) -> Self {
        Recent(vec![Default::default(); points + 1])
    }

    pub fn lemmas(&self) -> impl Iterator<Item = &Lemma<W>> {
        self.0.iter().flatten().flat_map(List::lemmas)
    }

    pub fn file(&mut self, last: usize, after: After, lemma: Lemma<W>) {
        let list = &mut self.0[last][after as usize];
        list.push(lemma);
        if list.len() > LONGEST_LIST {
            list.drop_first(LONGEST_LIST / 2);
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
        let list = &mut self.0[last][after as usize];
        let (first, mut looks) = (list.len().saturating_sub(depth), 0);
        let place = list.candidates(first, &path.pieces).rfind(|&place| {
            looks += 1;
            let lemma = list.allowing(place, &path.pieces);
            lemma.is_some_and(|lemma| lemma.proves(path, moves))
        });
        path.ticks += looks / 8 + (list.len() - place.unwrap_or(first)) as u64 / 128;
        list.move_to_end(place?);
        list.lemmas().next_back().cloned()
    }
}
