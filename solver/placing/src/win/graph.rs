//! A lemma as a graph of steps.

use super::lemma::{Proof, Proved};
use crate::{Case, Graph, Step, StepId};
use foldhash::HashMap;

pub fn graph<const W: usize>(root: &Proved<W>) -> Graph {
    let mut builder = Builder { steps: Vec::new(), ids: HashMap::default(), built: HashMap::default() };
    let root = builder.lemma(root);
    Graph { steps: builder.steps, root }
}

struct Builder<const W: usize> {
    steps: Vec<Step>,
    /// Steps that are alike are one.
    ids: HashMap<Step, StepId>,
    built: HashMap<*const Proved<W>, StepId>,
}

impl<const W: usize> Builder<W> {
    fn add(&mut self, step: Step) -> StepId {
        *self.ids.entry(step).or_insert_with_key(|step| {
            self.steps.push(step.clone());
            (self.steps.len() - 1) as StepId
        })
    }

    fn lemma(&mut self, lemma: &Proved<W>) -> StepId {
        if let Some(&step) = self.built.get(&&raw const *lemma) {
            return step;
        }
        let step = match &lemma.proof {
            Proof::Forcing(sequence) => self.sequence(sequence),
            Proof::Move(to, next) => Step::Move { to: *to, next: self.lemma(next) },
            Proof::Image(symmetry, of) => Step::Image { symmetry: *symmetry, of: self.lemma(of) },
            Proof::Cases { cases: lemmas, otherwise } => {
                let (otherwise, mut cases) = (self.lemma(otherwise), Vec::new());
                for (replies, case) in lemmas {
                    let next = self.lemma(case);
                    cases.extend(replies.points().map(|reply| Case { reply: reply as u16, next }));
                }
                cases.sort_unstable();
                Step::Cases { cases: cases.into(), otherwise }
            }
        };
        let step = self.add(step);
        self.built.insert(lemma, step);
        step
    }

    fn sequence(&mut self, sequence: &[u16]) -> Step {
        let &[to, reply, ref rest @ ..] = sequence else {
            return Step::Move { to: sequence[0], next: self.add(Step::Won) };
        };
        let [otherwise, next] = [&[reply], rest].map(|moves| {
            let step = self.sequence(moves);
            self.add(step)
        });
        Step::Move { to, next: self.add(Step::Cases { cases: [Case { reply, next }].into(), otherwise }) }
    }
}
