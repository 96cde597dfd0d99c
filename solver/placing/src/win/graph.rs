//! A lemma as a graph of steps, in which steps that are alike and of the same position are one.

use super::given::Source;
use super::lemma::{LemmaId, Proof};
use super::search::Searcher;
use crate::game::{OPPONENT, PROVER, Pieces};
use crate::{Case, Graph, Step, StepId};
use foldhash::HashMap;
use std::hash::BuildHasher;

pub fn graph<const W: usize>(searcher: &Searcher<W>, root: LemmaId, pieces: Pieces<W>) -> Graph {
    let copies = vec![Vec::new(); searcher.aids.given.graphs.len()];
    let mut builder =
        Builder { searcher, steps: Vec::new(), ids: HashMap::default(), built: HashMap::default(), copies };
    let root = builder.lemma(root, pieces);
    Graph { steps: builder.steps, root }
}

struct Builder<'a, const W: usize> {
    searcher: &'a Searcher<W>,
    steps: Vec<Step>,
    /// By the hash of a position and its step. A checker keeps a step that is met twice, so only transpositions are merged.
    ids: HashMap<(u64, Step), StepId>,
    built: HashMap<LemmaId, StepId>,
    /// For each step of each given graph, its copy.
    copies: Vec<Vec<Option<StepId>>>,
}

fn push(steps: &mut Vec<Step>, step: Step) -> StepId {
    steps.push(step);
    (steps.len() - 1) as StepId
}

fn after<const W: usize>(mut pieces: Pieces<W>, role: usize, point: Option<u16>) -> Pieces<W> {
    point.into_iter().for_each(|point| pieces[role].insert(point.into()));
    pieces
}

impl<const W: usize> Builder<'_, W> {
    fn add(&mut self, pieces: Option<Pieces<W>>, step: Step) -> StepId {
        let key = (foldhash::quality::FixedState::default().hash_one(pieces), step);
        *self.ids.entry(key).or_insert_with_key(|(_, step)| push(&mut self.steps, step.clone()))
    }

    fn copy(&mut self, graph: usize, id: StepId) -> StepId {
        let steps = &self.searcher.aids.given.graphs[graph].steps;
        self.copies[graph].resize(steps.len(), None);
        if let Some(copy) = self.copies[graph][id as usize] {
            return copy;
        }
        let mut step = steps[id as usize].clone();
        match &mut step {
            Step::Won | Step::Paired(_) => {}
            Step::Move { next, .. } | Step::Image { of: next, .. } => *next = self.copy(graph, *next),
            Step::Cases(cases) => cases.iter_mut().for_each(|case| case.next = self.copy(graph, case.next)),
        }
        *self.copies[graph][id as usize].insert(push(&mut self.steps, step))
    }

    fn lemma(&mut self, id: LemmaId, pieces: Pieces<W>) -> StepId {
        if let Some(&step) = self.built.get(&id) {
            return step;
        }
        let step = match *self.searcher.lemmas.proof(id) {
            Proof::Given(Source { graph, step, symmetry }) => {
                Step::Image { symmetry, of: self.copy(graph as usize, step) }
            }
            Proof::Forcing(ref sequence) => return self.sequence(sequence, pieces),
            Proof::Move(to, next) => Step::Move { to, next: self.lemma(next, after(pieces, PROVER, Some(to))) },
            Proof::Image(symmetry, of) => Step::Image {
                symmetry,
                of: self.lemma(of, pieces.map(|set| self.searcher.images.set(symmetry.into(), set))),
            },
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
