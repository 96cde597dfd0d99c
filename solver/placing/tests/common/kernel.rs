//! Has the kernel test one strategy, which a certificate of a draw cannot hold alone.

use sanzi_kernel::{Claim, Definition, Lemma, Misstep, Statement, Task, ZoneTest, goals};
use sanzi_placing::{Board, Graph, Problem, Step, StepId};
use std::collections::HashMap;

/// Tests the graph as the prover's strategy for the claim, from the game's start. Returns its plies.
pub fn test(game: &Definition, problem: &Problem, claim: Claim, graph: &Graph) -> Result<u64, Misstep> {
    let statement = Statement { game: game.clone(), opening: Vec::new(), claim, plies: 0, exact: false };
    let task = Task::new(statement, problem.symmetries.clone()).unwrap();
    let goal = goals(claim, 0, false).into_iter().position(|(prover, _)| prover == problem.prover).unwrap();
    let test = &task.zone_test(goal).unwrap();
    Ok(Replay { problem, graph, test, known: HashMap::new() }.lemma(graph.root, game.start.clone())?.plies())
}

struct Replay<'a> {
    problem: &'a Problem,
    graph: &'a Graph,
    test: &'a ZoneTest<'a>,
    known: HashMap<(StepId, Board), Lemma<'a>>,
}

impl<'a> Replay<'a> {
    fn lemma(&mut self, step: StepId, board: Board) -> Result<Lemma<'a>, Misstep> {
        if let Some(lemma) = self.known.get(&(step, board.clone())) {
            return Ok(lemma.clone());
        }
        let after = |point: Option<u16>| {
            let mut next = Board { owners: board.owners.clone(), turn: board.turn.other() };
            let old = point.and_then(|point| next.owners[usize::from(point)].replace(board.turn));
            if old.is_none() { Ok(next) } else { Err(Misstep::Unfit) }
        };
        let (prover, graph) = (self.problem.prover, self.graph);
        let lemma = match graph.steps[step as usize] {
            Step::Won => {
                let line = self.problem.lines[prover as usize].iter().find(|line| line.is_held(&board, prover));
                self.test.won(board.clone(), line.ok_or(Misstep::NoLine)?)?
            }
            Step::Paired(ref pairs) => {
                let pairs: Vec<_> = pairs.iter().map(|pair| pair.map(usize::from)).collect();
                self.test.paired(board.clone(), &pairs)?
            }
            Step::Move { to, next } => self.lemma(next, after(Some(to))?)?.before_move(to.into())?,
            Step::Cases(ref cases) => {
                let cases = cases.iter().map(|case| {
                    let lemma = self.lemma(case.next, after(case.reply)?)?;
                    Ok(sanzi_kernel::Case { reply: case.reply.map(usize::from), is_wide: case.is_wide, lemma })
                });
                let cases = cases.collect::<Result<_, _>>()?;
                self.test.cases(cases)?
            }
            Step::Image { symmetry, of } => {
                let (mut image, points) = (board.clone(), &self.problem.symmetries[usize::from(symmetry)].0);
                points.iter().zip(&board.owners).for_each(|(&point, &owner)| image.owners[point] = owner);
                self.lemma(of, image)?.preimage(symmetry.into())?
            }
        };
        self.known.insert((step, board), lemma.clone());
        Ok(lemma)
    }
}
