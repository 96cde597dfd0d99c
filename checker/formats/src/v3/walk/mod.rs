//! The walk that gives the choices their meaning. It goes depth first, and has the kernel prove a lemma for each step
//! on the way back. A writer writes a file by the same walk.

mod lemmas;

use super::filed::{Filed, Files, Proved};
use super::graph::{Graph, Step, Strategy};
use super::points::History;
use super::questions::{Ask, Questions, Source};
use super::sight::Sight;
use crate::rejection::{Failure, kernel_refuses};
use alloc::collections::BTreeMap;
use alloc::{rc::Rc, vec, vec::Vec};
use sanzi_kernel::{Board, Definition, Goal, Lemma, Point, Side, Symmetry, ZoneTest};
use sanzi_rules::Error;

/// What a strategy is about.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub game: &'a Definition,
    pub symmetries: &'a [Symmetry],
    pub root: &'a Board,
    pub prover: Side,
    pub goal: Goal,
    pub test: &'a ZoneTest<'a>,
}

/// A step that waits for the one after it.
enum Waiting<'a> {
    Move { is_kept: bool },
    Pass,
    Reply(Cases<'a>),
}

struct Cases<'a> {
    /// The step after the pass.
    otherwise: Rc<Proved<'a>>,
    listed: Vec<(Point, Rc<Proved<'a>>)>,
    /// The replies that still need a case, the next one last.
    left: Vec<Point>,
}

/// `None` if the step waits, and the walk has moved on to the next position.
type Reading<'a> = Result<Option<Rc<Proved<'a>>>, Error>;

struct Walk<'a, 's, S> {
    setting: Setting<'a>,
    questions: Questions<'s, S>,
    sight: Sight<'a>,
    history: History,
    mates: Vec<Option<Point>>,
    stack: Vec<Waiting<'a>>,
    files: Files<'a>,
    strategy: Strategy,
    keeps_graph: bool,
    /// A step's work, which is mostly the kernel's passes over the points and the threats.
    looks_a_step: usize,
}

pub fn walk<'a>(
    setting: Setting<'a>,
    source: &mut impl Source,
    seed: u64,
    keeps_graph: bool,
) -> Result<(Lemma<'a>, Strategy), Error> {
    let Setting { prover, goal, root, test, .. } = setting;
    let mut walk = Walk {
        setting,
        questions: Questions::new(source),
        sight: Sight::new(setting, seed),
        history: History::new(),
        mates: vec![None; root.owners.len()],
        stack: Vec::new(),
        files: Files::new(root.owners.len(), test.threats().len()),
        strategy: Strategy { prover, goal, choices: 0, positions: 0, graph: Graph::default(), lines: BTreeMap::new() },
        keeps_graph,
        looks_a_step: 8 + (root.owners.len() + test.threats().len()) / 64,
    };
    loop {
        let mut finished = walk.begin_step()?;
        while let Some(done) = finished {
            let Some(waiting) = walk.stack.pop() else {
                walk.strategy.graph.root = done.step;
                return Ok((done.lemma.clone(), walk.strategy));
            };
            finished = walk.resume(waiting, done)?;
        }
    }
}

impl<'a, S: Source> Walk<'a, '_, S> {
    /// Reads the step of the present position.
    fn begin_step(&mut self) -> Reading<'a> {
        self.questions.source.count_step()?;
        self.questions.source.worked(self.looks_a_step)?;
        let mut is_kept = false;
        if self.sight.threats.open[0] > 0 {
            return Err(self.fail(Failure::Loses));
        } else if self.sight.is_provers_turn() {
            if let Some((point, line)) = self.sight.finish() {
                let won = self.won(self.setting.prover.other(), line)?;
                return Ok(Some(self.moved(point, won)?.into()));
            } else if let Some(proved) = self.cited()? {
                return Ok(Some(self.file(proved, false)));
            }
            is_kept = self.questions.flag(Ask::Kept, self.stack.len().min(63))?;
            if is_kept {
                self.questions.source.count_kept()?;
            }
            if let Some(filed) = self.reused()? {
                return Ok(Some(self.files.file(&self.sight, filed, is_kept)));
            }
        }
        if let Some(leaf) = self.leaf()? {
            Ok(Some(if self.sight.is_provers_turn() { self.file(leaf, is_kept) } else { leaf.into() }))
        } else if self.sight.is_provers_turn() {
            let point = match self.sight.block() {
                Some(point) if self.questions.flag(Ask::Block(point), 0)? => Some(point),
                _ => self.questions.move_of_prover(&self.sight, &self.history, self.setting.goal != Goal::Holds)?,
            };
            self.history.record(&self.sight, point.ok_or_else(|| self.fail(Failure::NoLine))?);
            self.descend(Waiting::Move { is_kept }, point)
        } else {
            self.descend(Waiting::Pass, None)
        }
    }

    fn cited(&mut self) -> Result<Option<Proved<'a>>, Error> {
        let found = self.files.kept(&self.sight);
        let ask = Ask::Cited(found.as_ref().map(|(filed, symmetries)| (filed.offer(), &symmetries[..])));
        if !self.questions.flag(ask, found.is_some().into())? {
            return Ok(None);
        }
        let (filed, symmetries) = found.ok_or_else(|| self.fail(Failure::NotYetProved))?;
        let symmetry = symmetries[self.questions.source.choose(Ask::Symmetry, &vec![1; symmetries.len()])?];
        let (lemma, of) = (filed.proved.lemma.preimage(symmetry).map_err(kernel_refuses)?, filed.proved.step);
        let step = if symmetry == 0 { of } else { self.add(|| Step::Image { symmetry: symmetry as u16, of })? };
        Ok(Some(Proved { lemma, step }))
    }

    fn reused(&mut self) -> Result<Option<Rc<Filed<'a>>>, Error> {
        let (found, looks) = self.files.recent(&self.sight);
        self.questions.source.worked(looks / 8)?;
        let Some((place, offer)) = found else { return Ok(None) };
        let is_reused = self.questions.flag(Ask::Reused(offer), self.sight.played.contains(&None).into())?;
        Ok(is_reused.then(|| self.files.take(&self.sight, place)))
    }

    fn file(&mut self, proved: Proved<'a>, is_kept: bool) -> Rc<Proved<'a>> {
        self.questions.source.filed();
        let filed = self.files.numbered(proved);
        self.files.file(&self.sight, filed, is_kept)
    }

    fn descend(&mut self, waiting: Waiting<'a>, point: Option<Point>) -> Reading<'a> {
        self.stack.push(waiting);
        self.sight.play(point);
        self.questions.source.descend(point);
        Ok(None)
    }

    /// Comes back to a step with the one after it done.
    fn resume(&mut self, waiting: Waiting<'a>, done: Rc<Proved<'a>>) -> Reading<'a> {
        let point = self.sight.earlier(0).unwrap_or_default();
        self.sight.take_back();
        self.questions.source.ascend();
        let mut cases = match waiting {
            Waiting::Pass => Cases { left: self.replies(&done.lemma)?, otherwise: done, listed: Vec::new() },
            Waiting::Reply(mut cases) => {
                cases.listed.push((point, done));
                cases
            }
            Waiting::Move { is_kept } => {
                let proved = self.moved(point, Rc::unwrap_or_clone(done))?;
                return Ok(Some(self.file(proved, is_kept)));
            }
        };
        match cases.left.pop() {
            Some(reply) => self.descend(Waiting::Reply(cases), Some(reply)),
            None => self.joined(cases),
        }
    }

    /// Those that the lemma of the pass does not answer, the first last.
    fn replies(&mut self, pass: &Lemma<'a>) -> Result<Vec<Point>, Error> {
        let (mut replies, is_symmetric) = ([Vec::new(), Vec::new()], self.sight.is_symmetric());
        for reply in self.sight.spoilers(pass) {
            replies[usize::from(is_symmetric && self.questions.flag(Ask::Later(reply), 0)?)].push(reply);
        }
        Ok(replies.into_iter().flatten().rev().collect())
    }
}
