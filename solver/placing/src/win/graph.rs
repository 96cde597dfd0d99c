//! A lemma as a graph of steps, in which steps that are alike are one.

use super::lemma::{LemmaId, Lemmas, Proof};
use crate::{Case, Graph, Step, StepId};
use foldhash::HashMap;

pub fn graph<const W: usize>(lemmas: &Lemmas<W>, root: LemmaId) -> Graph {
    let mut builder = Builder::default();
    let root = builder.lemma(lemmas, root);
    Graph { steps: builder.steps.into_iter().collect(), root }
}

#[derive(Default)]
struct Builder {
    steps: indexmap::IndexSet<Step, foldhash::fast::RandomState>,
    built: HashMap<LemmaId, StepId>,
}

impl Builder {
    fn add(&mut self, step: Step) -> StepId {
        self.steps.insert_full(step).0 as StepId
    }

    fn lemma<const W: usize>(&mut self, lemmas: &Lemmas<W>, id: LemmaId) -> StepId {
        if let Some(&step) = self.built.get(&id) {
            return step;
        }
        let step = match lemmas[id].proof {
            Proof::Forcing(ref sequence) => self.sequence(sequence),
            Proof::Move(to, next) => Step::Move { to, next: self.lemma(lemmas, next) },
            Proof::Image(symmetry, of) => Step::Image { symmetry, of: self.lemma(lemmas, of) },
            Proof::Cases(ref cases) => {
                let case = |case: &super::lemma::Case| Case {
                    reply: case.reply,
                    is_wide: case.is_wide,
                    next: self.lemma(lemmas, case.next),
                };
                let mut cases: Box<[Case]> = cases.iter().map(case).collect();
                cases.sort_unstable_by_key(|case| case.reply);
                Step::Cases(cases)
            }
        };
        let step = self.add(step);
        self.built.insert(id, step);
        step
    }

    fn sequence(&mut self, sequence: &[u16]) -> Step {
        let next = match *sequence {
            [_, reply, ref rest @ ..] => {
                let [passed, blocked] = [&[reply], rest].map(|rest| {
                    let step = self.sequence(rest);
                    self.add(step)
                });
                let pass = Case { reply: None, is_wide: true, next: passed };
                Step::Cases([pass, Case { reply: Some(reply), is_wide: false, next: blocked }].into())
            }
            _ => Step::Won,
        };
        Step::Move { to: sequence[0], next: self.add(next) }
    }
}
