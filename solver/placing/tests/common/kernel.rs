//! Has the kernel test one strategy, which a certificate of a draw cannot hold alone.

use sanzi_kernel::{Claim, Definition, EMPTY, Lemma, Misstep, OPPONENT, PROVER, Statement, Task, ZoneTest, goals};
use sanzi_placing::{Board, Graph, Point, Problem, Step, StepId};
use std::collections::HashMap;

/// Tests the graph as the prover's strategy for the claim, from the game's start. Returns its plies.
pub fn test(game: &Definition, problem: &Problem, claim: Claim, graph: &Graph) -> Result<u64, Misstep> {
    let statement = Statement { game: game.clone(), opening: Vec::new(), claim, plies: 0, exact: false };
    let task = Task::new(statement, problem.symmetries.clone()).unwrap();
    let goal = goals(claim, 0, false).into_iter().position(|(prover, _)| prover == problem.prover).unwrap();
    let test = &task.zone_test(goal).unwrap();
    Ok(Replay { problem, graph, test, known: HashMap::new() }.lemma(graph.root, &game.start)?.plies())
}

struct Replay<'a> {
    problem: &'a Problem,
    graph: &'a Graph,
    test: &'a ZoneTest<'a>,
    /// For each step, the lemmas that it has given so far.
    known: HashMap<StepId, Vec<Lemma<'a>>>,
}

impl<'a> Replay<'a> {
    /// One that fits the board.
    fn lemma(&mut self, step: StepId, board: &Board) -> Result<Lemma<'a>, Misstep> {
        if let Some(lemma) = self.known.get(&step).into_iter().flatten().find(|lemma| self.fits(lemma, board)) {
            return Ok(lemma.clone());
        }
        let after = |point: Option<Point>| {
            let mut next = Board { owners: board.owners.clone(), turn: board.turn.other() };
            let old = point.and_then(|point| next.owners[point].replace(board.turn));
            if old.is_none() { Ok(next) } else { Err(Misstep::Unfit) }
        };
        let (prover, graph) = (self.problem.prover, self.graph);
        let lemma = match graph.steps[step as usize] {
            Step::Won => {
                let line = self.problem.lines[prover as usize].iter().find(|line| line.is_held(board, prover));
                self.test.won(board.turn, line.ok_or(Misstep::NoLine)?)?
            }
            Step::Paired(ref pairs) => {
                let pairs: Vec<_> = pairs.iter().map(|pair| pair.map(usize::from)).collect();
                self.test.paired(board.turn, &pairs)?
            }
            Step::Move { to, next } => self.lemma(next, &after(Some(to.into()))?)?.before_move(to.into())?,
            ref cases @ Step::Cases { otherwise, .. } => {
                let (pass, mut listed) = (self.lemma(otherwise, &after(None)?)?, Vec::new());
                for (reply, next) in (0..board.owners.len()).filter_map(|at| Some((at, after(Some(at)).ok()?))) {
                    if !self.fits(&pass, &next) {
                        listed.push((reply, self.lemma(cases.after_reply(reply as u16).unwrap(), &next)?));
                    }
                }
                pass.before_replies(&Vec::from_iter(listed.iter().map(|(reply, lemma)| (*reply, lemma))))?
            }
            Step::Image { symmetry, of } => {
                let (mut image, points) = (board.clone(), &self.problem.symmetries[usize::from(symmetry)].0);
                points.iter().zip(&board.owners).for_each(|(&point, &owner)| image.owners[point] = owner);
                self.lemma(of, &image)?.preimage(symmetry.into())?
            }
        };
        self.known.entry(step).or_default().push(lemma.clone());
        if self.fits(&lemma, board) { Ok(lemma) } else { Err(Misstep::Unfit) }
    }

    fn fits(&self, lemma: &Lemma<'_>, board: &Board) -> bool {
        let content = |point: Point| match board.owners[point] {
            None => EMPTY,
            Some(side) if side == self.problem.prover => PROVER,
            Some(_) => OPPONENT,
        };
        let count = |threat: &[Point], wanted: u8| threat.iter().filter(|&&point| content(point) == wanted).count();
        let meets = |(threat, &margin): (&Vec<Point>, &u8)| {
            margin == 0 || count(threat, PROVER) > 0 || margin < 255 && count(threat, EMPTY) >= margin.into()
        };
        (0..board.owners.len()).all(|point| lemma.allowed()[point] & content(point) != 0)
            && self.test.threats().iter().zip(lemma.margins()).all(meets)
    }
}
