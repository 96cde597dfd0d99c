//! Makes the lemmas of a given proof from its graph.
//!
//! Under `exactly` a proof from a later root had fewer threats to meet, so some of its steps may fail. Their moves are
//! then still good to try.

use super::given::Given;
use super::lemma::{Lemma, Lemmas};
use super::path::Path;
use super::plan::Plan;
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER};
use crate::images::Images;
use crate::{Graph, Point, Step, StepId};

impl<const W: usize> Given<W> {
    /// Takes in a proof of the path's last position, and gives its lemma.
    pub fn add_graph(&mut self, images: &Images, path: &mut Path<W>, role: usize, graph: &Graph) -> Option<Lemma<W>> {
        let (plan, known) = (Plan::of(Bits::EMPTY, None), vec![None; graph.steps.len()]);
        let mut import = Import { lemmas: Lemmas::beside(&self.counted), given: self, images, path, graph, known };
        let lemma = import.step(graph.root, role, plan)?;
        self.add_root(role, &lemma);
        Some(lemma)
    }
}

struct Import<'a, const W: usize> {
    given: &'a mut Given<W>,
    images: &'a Images,
    path: &'a mut Path<W>,
    graph: &'a Graph,
    lemmas: Lemmas<W>,
    /// For each step that has been met, its latest lemma, unless it failed.
    known: Vec<Option<Option<Lemma<W>>>>,
}

impl<const W: usize> Import<'_, W> {
    /// `None` if the step is no proof of the path's last position, or has failed in another.
    fn step(&mut self, step: StepId, role: usize, plan: Plan<W>) -> Option<Lemma<W>> {
        match &self.known[step as usize] {
            Some(Some(lemma)) if !lemma.pattern.fits(self.path) => {}
            Some(known) => return known.clone(),
            None => {}
        }
        let lemma = self.lemma(step, role, plan);
        match (&lemma, &self.graph.steps[step as usize]) {
            (Some(lemma), Step::Move { .. } | Step::Cases { .. }) => self.given.file(role, plan, lemma),
            (None, &Step::Move { to, .. }) => self.given.add_move(self.images, &self.path.pieces, to.into()),
            _ => {}
        }
        self.known[step as usize].insert(lemma).clone()
    }

    fn after(&mut self, role: usize, point: Option<Point>, next: StepId, plan: Plan<W>) -> Option<Lemma<W>> {
        self.path.push(role, point);
        let lemma = self.step(next, 1 - role, plan);
        self.path.pop();
        lemma
    }

    fn lemma(&mut self, id: StepId, role: usize, plan: Plan<W>) -> Option<Lemma<W>> {
        let step = &self.graph.steps[id as usize];
        if self.path.least_lacking(OPPONENT) == 0 {
            return None;
        } else if let Some(point) = self.path.gaps(PROVER, 1).first().filter(|_| role == PROVER) {
            return Some(self.lemmas.forcing(self.path, [point as u16].into()));
        }
        match *step {
            Step::Move { to, next } if self.path.empty().contains(to.into()) => {
                let plan = plan.after_move(to, !self.path.gaps(OPPONENT, 1).is_empty());
                let next = self.after(PROVER, Some(to.into()), next, plan)?;
                Some(self.lemmas.after_move(&self.path.game, to, next))
            }
            Step::Won | Step::Paired(_) | Step::Move { .. } => None,
            Step::Image { symmetry, of } => {
                let symmetry = Some(usize::from(symmetry)).filter(|&symmetry| symmetry < self.images.count())?;
                self.path.push_pieces(self.path.pieces.map(|set| self.images.set(symmetry, set)));
                let of = self.step(of, role, plan.image(self.images, symmetry, self.path.pieces[PROVER]));
                self.path.pop();
                Some(self.lemmas.image(&self.path.game, self.images, symmetry, of?))
            }
            Step::Cases { otherwise, .. } => self.cases(step, otherwise, plan),
        }
    }

    /// It goes on after a case that fails, for the sake of the others' lemmas.
    // Inlined, this sends the optimiser of Rust 1.95 into an endless loop.
    #[inline(never)]
    fn cases(&mut self, step: &Step, otherwise: StepId, plan: Plan<W>) -> Option<Lemma<W>> {
        let mut lemmas = vec![self.after(OPPONENT, None, otherwise, plan.after_reply(None))?];
        let mut untried = lemmas[0].pattern.spoilers(self.path);
        while let Some(reply) = untried.first() {
            untried.remove(reply);
            let next = step.after_reply(reply as u16)?;
            if let Some(lemma) = self.after(OPPONENT, Some(reply), next, plan.after_reply(Some(reply))) {
                untried &= lemma.pattern.spoilers(self.path);
                lemmas.push(lemma);
            }
        }
        self.lemmas.cases(self.path, lemmas)
    }
}
