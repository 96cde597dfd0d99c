//! A lemma as a graph of steps, in which steps that are alike and of the same position are one.

use super::lemma::{LemmaId, Lemmas, Proof};
use crate::game::{OPPONENT, PROVER, Pieces};
use crate::images::Images;
use crate::{Case, Graph, Step, StepId};
use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
use std::hash::BuildHasher;

pub fn graph<const W: usize>(lemmas: &Lemmas<W>, images: &Images, root: LemmaId, pieces: Pieces<W>) -> Graph {
    let mut builder = Builder { lemmas, images, steps: IndexSet::default(), built: HashMap::default() };
    let root = builder.lemma(root, pieces);
    Graph { steps: builder.steps.into_iter().map(|(_, step)| step).collect(), root }
}

struct Builder<'a, const W: usize> {
    lemmas: &'a Lemmas<W>,
    images: &'a Images,
    /// Each with the hash of its position. A checker keeps a step that is met twice, so only transpositions are merged.
    steps: IndexSet<(u64, Step), RandomState>,
    built: HashMap<LemmaId, StepId>,
}

fn after<const W: usize>(mut pieces: Pieces<W>, role: usize, point: Option<u16>) -> Pieces<W> {
    point.into_iter().for_each(|point| pieces[role].insert(point.into()));
    pieces
}

impl<const W: usize> Builder<'_, W> {
    fn add(&mut self, pieces: Option<Pieces<W>>, step: Step) -> StepId {
        self.steps.insert_full((foldhash::quality::FixedState::default().hash_one(pieces), step)).0 as StepId
    }

    fn lemma(&mut self, id: LemmaId, pieces: Pieces<W>) -> StepId {
        if let Some(&step) = self.built.get(&id) {
            return step;
        }
        let step = match self.lemmas[id].proof {
            Proof::Forcing(ref sequence) => return self.sequence(sequence, pieces),
            Proof::Move(to, next) => Step::Move { to, next: self.lemma(next, after(pieces, PROVER, Some(to))) },
            Proof::Image(symmetry, of) => {
                Step::Image { symmetry, of: self.lemma(of, pieces.map(|set| self.images.set(symmetry.into(), set))) }
            }
            Proof::Cases(ref cases) => {
                // Small proofs come first, since they show the moves that the others repeat.
                let cases = cases.iter().rev().map(|&Case { reply, is_wide, next }| Case {
                    reply,
                    is_wide,
                    next: self.lemma(next, after(pieces, OPPONENT, reply)),
                });
                Step::Cases(cases.collect())
            }
        };
        let step = self.add(Some(pieces), step);
        self.built.insert(id, step);
        step
    }

    fn sequence(&mut self, sequence: &[u16], pieces: Pieces<W>) -> StepId {
        let &[to, reply, ref rest @ ..] = sequence else {
            let next = self.add(None, Step::Won);
            return self.add(None, Step::Move { to: sequence[0], next });
        };
        let moved = after(pieces, PROVER, Some(to));
        let pass = Case { reply: None, is_wide: true, next: self.sequence(&[reply], moved) };
        let blocked = self.sequence(rest, after(moved, OPPONENT, Some(reply)));
        let next = self
            .add(Some(moved), Step::Cases([pass, Case { reply: Some(reply), is_wide: false, next: blocked }].into()));
        self.add(Some(pieces), Step::Move { to, next })
    }
}
