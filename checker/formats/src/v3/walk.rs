//! The walk that gives the choices their meaning. It goes depth first, and has the kernel prove a lemma for each step
//! on the way back. A writer writes a file by the same walk.

use super::graph::{Case, Graph, Step, StepId, Strategy};
use super::points::History;
use super::questions::{Ask, Questions, Source};
use super::sight::Sight;
use crate::rejection::{Failure, Rejection, kernel_refuses};
use alloc::collections::BTreeMap;
use alloc::{format, vec, vec::Vec};
use sanzi_kernel::{Board, Definition, Goal, Lemma, Line, Misstep, Point, Side, Symmetry, ZoneTest};
use sanzi_rules::Error;

const KEY_ENDINGS: usize = 1 << 20;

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

/// A finished step.
type Done<'a> = (Lemma<'a>, StepId);

/// A step that waits for the one after it.
struct Waiting<'a> {
    /// Its number among the kept steps, if it is one.
    kept: Option<usize>,
    /// `None` for a move of the prover.
    cases: Option<Cases<'a>>,
}

#[derive(Default)]
struct Cases<'a> {
    proved: Vec<sanzi_kernel::Case<'a>>,
    listed: Vec<Case>,
    uncovered: Vec<bool>,
    /// How many points are uncovered.
    left: usize,
    /// What each wide case covers. Only for a graph.
    covers: Vec<Vec<Point>>,
    /// Of the latest case: 0 for a pass, 1 for the lowest uncovered point, 2 for another.
    kind: usize,
}

struct Kept<'a> {
    done: Done<'a>,
    number: usize,
    /// The hash of its board as it was met.
    key: u64,
}

struct Walk<'a, 's, S> {
    setting: Setting<'a>,
    questions: Questions<'s, S>,
    sight: Sight<'a>,
    history: History,
    mates: Vec<Option<Point>>,
    stack: Vec<Waiting<'a>>,
    kept: BTreeMap<(u64, Side), Kept<'a>>,
    kept_count: usize,
    /// Whether a kept key ends in these bits. Most steps are not kept, and this tells so sooner than the map.
    is_key_taken: Vec<bool>,
    strategy: Strategy,
    keeps_graph: bool,
    /// A step's work, which is mostly the kernel's pass over the threats at a leaf.
    looks_a_step: usize,
}

pub fn walk<'a>(
    setting: Setting<'a>,
    source: &mut impl Source,
    seed: u64,
    keeps_graph: bool,
) -> Result<(Lemma<'a>, Strategy), Error> {
    let Setting { prover, goal, root, .. } = setting;
    let mut walk = Walk {
        setting,
        questions: Questions::new(source),
        sight: Sight::new(setting, seed),
        history: History::new(),
        mates: vec![None; root.owners.len()],
        stack: Vec::new(),
        kept: BTreeMap::new(),
        kept_count: 0,
        is_key_taken: vec![false; KEY_ENDINGS],
        strategy: Strategy { prover, goal, choices: 0, positions: 0, graph: Graph::default(), covers: BTreeMap::new() },
        keeps_graph,
        looks_a_step: 8 + root.owners.len() / 16,
    };
    loop {
        let mut finished = walk.begin_step()?;
        while let Some(done) = finished {
            let Some(waiting) = walk.stack.pop() else {
                walk.strategy.graph.root = done.1;
                return Ok((done.0, walk.strategy));
            };
            finished = walk.resume(waiting, done)?;
        }
    }
}

impl<'a, S: Source> Walk<'a, '_, S> {
    /// Reads the step of the present position. `None` if it waits, and the walk has moved on to the next position.
    fn begin_step(&mut self) -> Result<Option<Done<'a>>, Error> {
        self.questions.source.count_step()?;
        self.questions.source.worked(self.looks_a_step)?;
        let (test, is_provers_turn) = (self.setting.test, self.sight.is_provers_turn());
        let finishes = if is_provers_turn { self.sight.finishes() } else { Vec::new() };
        for (index, &(point, line)) in finishes.iter().enumerate() {
            if self.questions.flag(Ask::Finish(point), (index + 1 == finishes.len()).into())? {
                return self.finish(point, line).map(Some);
            }
        }
        let (turn, urgency) = (usize::from(is_provers_turn), self.sight.urgency());
        if let Some(done) = self.cited(turn + 2 * urgency)? {
            return Ok(Some(done));
        }
        let is_kept =
            self.questions.flag(Ask::Kept { is_forced: is_provers_turn || urgency & 1 == 1 }, turn + 2 * urgency)?;
        let kept = is_kept.then_some(self.kept_count);
        if is_kept {
            self.kept_count += 1;
            self.questions.source.count_kept()?;
        }
        if let Some(line) = self.sight.line()
            && self.questions.flag(Ask::Won, 0)?
        {
            let lemma = test.won(self.sight.board.clone(), line).map_err(|misstep| self.blame(misstep))?;
            self.end_step(kept, lemma, Step::Won)
        } else if self
            .questions
            .flag(Ask::Paired, turn + 2 * (self.sight.threats.potential() as usize / 32).min(127))?
        {
            let pairs =
                self.questions.pairs(&self.sight, &mut self.mates)?.ok_or_else(|| self.fail(Failure::IdlePair))?;
            let lemma = test.paired(self.sight.board.clone(), &pairs).map_err(|misstep| self.blame(misstep))?;
            self.end_step(kept, lemma, Step::Paired(pairs.iter().map(|pair| pair.map(|point| point as u16)).collect()))
        } else if is_provers_turn {
            let point = match self.sight.block() {
                Some(point) if self.questions.flag(Ask::Block(point), 0)? => Some(point),
                _ => self.questions.move_of_prover(&self.sight, &self.history, self.setting.goal != Goal::Holds)?,
            };
            self.history.record(&self.sight, point.ok_or_else(|| self.fail(Failure::NoLine))?);
            self.descend(Waiting { kept, cases: None }, point)
        } else {
            let uncovered = self.sight.board.owners.iter().map(Option::is_none).collect();
            self.next_case(kept, Cases { uncovered, left: self.sight.empty_points, ..Cases::default() })
        }
    }

    /// A move that makes a line, and the leaf after it.
    fn finish(&mut self, point: Point, line: &Line) -> Result<Done<'a>, Error> {
        let mut board = Board { owners: self.sight.board.owners.clone(), turn: self.setting.prover.other() };
        board.owners[point] = Some(self.setting.prover);
        let lemma = self.setting.test.won(board, line).and_then(|won| won.before_move(point));
        let next = self.add(Step::Won)?;
        self.strategy.choices += 1;
        Ok((lemma.map_err(|misstep| self.blame(misstep))?, self.add(Step::Move { to: point as u16, next })?))
    }

    fn cited(&mut self, context: usize) -> Result<Option<Done<'a>>, Error> {
        let key = self.sight.least_key();
        let found = if self.is_key_taken[key.0 as usize % KEY_ENDINGS] { self.kept.get(&key) } else { None };
        let leads_there = |&symmetry: &usize| found.is_some_and(|kept| self.sight.keys[symmetry] == kept.key);
        let symmetries: Vec<usize> = (0..found.map_or(0, |_| self.sight.keys.len())).filter(leads_there).collect();
        let found = found.filter(|_| !symmetries.is_empty());
        let ask = Ask::Cited(found.map(|kept| (kept.number, &symmetries[..])));
        if !self.questions.flag(ask, 2 * context + usize::from(found.is_some()))? {
            return Ok(None);
        }
        let (lemma, of) = &found.ok_or_else(|| self.fail(Failure::NotYetProved))?.done;
        let symmetry = symmetries[self.questions.source.choose(Ask::Symmetry, &vec![1; symmetries.len()])?];
        let (lemma, of) = (lemma.preimage(symmetry).map_err(kernel_refuses)?, *of);
        Ok(Some((lemma, if symmetry == 0 { of } else { self.add(Step::Image { symmetry: symmetry as u16, of })? })))
    }

    fn next_case(&mut self, kept: Option<usize>, mut cases: Cases<'a>) -> Result<Option<Done<'a>>, Error> {
        let (is_first, urgency) = (cases.listed.is_empty(), self.sight.urgency());
        let lowest = if cases.left > 0 { cases.uncovered.iter().position(|&uncovered| uncovered) } else { None };
        if !self.questions.flag(Ask::AnotherCase(&cases.uncovered), (is_first || lowest.is_some()).into())? {
            let lemma = self.setting.test.cases(cases.proved).map_err(|misstep| match misstep {
                Misstep::Unfit if is_first => self.fail(Failure::NoCase),
                other => self.blame(other),
            })?;
            self.strategy.positions += 1;
            if cases.covers.pop().is_some() && !cases.covers.is_empty() {
                self.strategy.covers.insert(self.strategy.graph.steps.len() as StepId, cases.covers);
            }
            return self.end_step(kept, lemma, Step::Cases(cases.listed.into()));
        }
        // What the case before was tells most about this one.
        let before = cases.listed.last().map_or(0, |case| 1 + 2 * cases.kind + usize::from(case.is_wide));
        let reply = if self.questions.flag(Ask::Pass, urgency + 4 * before)? {
            cases.kind = 0;
            None
        } else if let Some(point) = lowest
            && self.questions.flag(Ask::Lowest(point), urgency + 4 * before + 32 * cases.left.min(7))?
        {
            cases.kind = 1;
            lowest
        } else {
            cases.kind = 2;
            Some(
                self.questions
                    .reply(&self.sight, &cases.uncovered, is_first)?
                    .ok_or_else(|| self.fail(Failure::NoLine))?,
            )
        };
        // More cases than points could only fill the memory.
        if cases.listed.len() > cases.uncovered.len() {
            return Err(self.fail(Failure::TooManyCases));
        }
        self.descend(Waiting { kept, cases: Some(cases) }, reply)
    }

    fn descend(&mut self, waiting: Waiting<'a>, point: Option<Point>) -> Result<Option<Done<'a>>, Error> {
        self.stack.push(waiting);
        self.sight.play(point);
        self.questions.source.descend();
        Ok(None)
    }

    /// Comes back to a step with the one after it done.
    fn resume(
        &mut self,
        Waiting { kept, cases }: Waiting<'a>,
        (lemma, next): Done<'a>,
    ) -> Result<Option<Done<'a>>, Error> {
        let point = self.sight.earlier(0);
        self.sight.take_back();
        self.questions.source.ascend();
        let Some(mut cases) = cases else {
            let to = point.unwrap_or_default();
            self.strategy.choices += 1;
            return self.end_step(
                kept,
                lemma.before_move(to).map_err(kernel_refuses)?,
                Step::Move { to: to as u16, next },
            );
        };
        point.into_iter().for_each(|reply| cases.uncovered[reply] = false);
        let (mut gained, mut left) = (0u16, 0u16);
        for (&uncovered, &slack) in cases.uncovered.iter().zip(lemma.slack()) {
            (gained, left) = (gained + u16::from(uncovered & (slack > 0)), left + u16::from(uncovered & (slack == 0)));
        }
        let context = cases.kind + 4 * usize::from(gained.min(7)) + 32 * usize::from(left == 0);
        let is_wide = gained > 0 && self.questions.flag(Ask::Wide, context)?;
        cases.left = usize::from(left + if is_wide { 0 } else { gained });
        if is_wide {
            let covered =
                (0..cases.uncovered.len()).filter(|&point| cases.uncovered[point] && lemma.slack()[point] > 0);
            cases.covers.extend(self.keeps_graph.then(|| covered.collect()));
            cases.uncovered.iter_mut().zip(lemma.slack()).for_each(|(uncovered, &slack)| *uncovered &= slack == 0);
        }
        cases.listed.push(Case { reply: point.map(|reply| reply as u16), is_wide, next });
        cases.proved.push(sanzi_kernel::Case { reply: point, is_wide, lemma });
        self.next_case(kept, cases)
    }

    fn end_step(&mut self, kept: Option<usize>, lemma: Lemma<'a>, step: Step) -> Result<Option<Done<'a>>, Error> {
        let done = (lemma, self.add(step)?);
        if let Some(number) = kept {
            let key = self.sight.least_key();
            self.is_key_taken[key.0 as usize % KEY_ENDINGS] = true;
            self.kept.insert(key, Kept { done: done.clone(), number, key: self.sight.keys[0] });
        }
        Ok(Some(done))
    }

    fn add(&mut self, step: Step) -> Result<StepId, Error> {
        let steps = &mut self.strategy.graph.steps;
        let id = steps.len() as StepId;
        if self.keeps_graph {
            steps.try_reserve(1)?;
            steps.push(step);
        }
        Ok(id)
    }

    fn blame(&self, misstep: Misstep) -> Error {
        let Setting { game, test, .. } = self.setting;
        self.fail(match misstep {
            Misstep::Lost => Failure::Loses,
            Misstep::PairingForWin => Failure::PairingForWin,
            Misstep::PairTaken(point) => Failure::PairsOverlap { point: game.point_name(point) },
            Misstep::Unpaired(threat) => Failure::Unpaired { line: game.track_name(&test.threats()[threat], "-") },
            Misstep::Uncovered(reply) => Failure::Uncovered { reply: game.point_name(reply) },
            Misstep::NoLine => Failure::Overline,
            Misstep::Unfit => return kernel_refuses(misstep),
        })
    }

    fn fail(&self, cause: Failure) -> Error {
        let (rows, turn) = (self.setting.game.rows(&self.sight.board.owners), self.sight.board.turn);
        Error::Rejected(Rejection::At { cause, position: format!("{} {turn}", rows.join("/").replace(' ', "")) }.into())
    }
}
