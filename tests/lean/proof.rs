//! A zone proof as Lean takes it, in which each `Won` step names its line.

use sanzi_check::internal::v3::{Case, Graph, Step, StepId};
use sanzi_check::internal::{Board, Definition, Line, Side, Symmetry};
use sanzi_tests::model::zones::after;
use std::collections::HashMap;

#[derive(Clone, Default)]
pub struct Proof {
    pub graph: Graph,
    pub lines: HashMap<StepId, Line>,
}

pub fn cases(cases: &[(u16, StepId)], otherwise: StepId) -> Step {
    Step::Cases { cases: cases.iter().map(|&(reply, next)| Case { reply, next }).collect(), otherwise }
}

/// Plays a graph from the start of a game, to learn its lines.
pub struct Playing<'a> {
    pub game: &'a Definition,
    pub prover: Side,
    pub symmetries: &'a [Symmetry],
    pub graph: &'a Graph,
}

impl Playing<'_> {
    /// It has a step for each position that is reached, and no others. A graph with a circle cannot be played.
    pub fn proof(&self) -> Proof {
        let mut proof = Proof::default();
        if (0..).zip(&self.graph.steps).any(|(number, step)| step.successors().any(|next| next >= number)) {
            return Proof { graph: self.graph.clone(), ..proof };
        }
        proof.graph.root = self.play(self.graph.root, self.game.start.clone(), &mut proof, &mut HashMap::new());
        proof
    }

    fn play(
        &self,
        old: StepId,
        board: Board,
        proof: &mut Proof,
        seen: &mut HashMap<(StepId, Board), StepId>,
    ) -> StepId {
        if let Some(&number) = seen.get(&(old, board.clone())) {
            return number;
        }
        let mut later = |next: StepId, board: Board| self.play(next, board, proof, seen);
        let step = match &self.graph.steps[old as usize] {
            &Step::Move { to, next } => Step::Move { to, next: later(next, after(&board, Some(to.into()))) },
            Step::Cases { cases: listed, otherwise } => {
                let answer = |case: &Case| (case.reply, later(case.next, after(&board, Some(case.reply.into()))));
                cases(&Vec::from_iter(listed.iter().map(answer)), later(*otherwise, after(&board, None)))
            }
            &Step::Image { symmetry, of } => {
                let (mut image, Symmetry(images)) = (board.clone(), &self.symmetries[usize::from(symmetry)]);
                images.iter().zip(&board.owners).for_each(|(&point, &owner)| image.owners[point] = owner);
                Step::Image { symmetry, of: later(of, image) }
            }
            leaf => leaf.clone(),
        };
        let number = proof.graph.steps.len() as StepId;
        if step == Step::Won {
            // A forgery may have no line. Then it names the one that it comes nearest to.
            let count =
                |points: &[usize]| points.iter().filter(|&&point| board.owners[point] == Some(self.prover)).count();
            let faults = |line: &&Line| (line.points.len() - count(&line.points), count(&line.beside));
            proof
                .lines
                .insert(number, self.game.lines[self.prover as usize].iter().min_by_key(faults).unwrap().clone());
        }
        proof.graph.steps.push(step);
        *seen.entry((old, board)).or_insert(number)
    }
}
