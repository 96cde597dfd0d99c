//! Has the kernel prove each kind of step, adds the step to the graph, and words a refusal.

use super::{Cases, Reading, Setting, Walk};
use crate::rejection::{Failure, Rejection, kernel_refuses};
use crate::v3::filed::Proved;
use crate::v3::graph::{Case, Step, StepId};
use crate::v3::questions::{Ask, Source};
use alloc::{format, rc::Rc, vec::Vec};
use sanzi_kernel::{Line, Misstep, Point, Side};
use sanzi_rules::Error;

impl<'a, S: Source> Walk<'a, '_, S> {
    pub(super) fn leaf(&mut self) -> Result<Option<Proved<'a>>, Error> {
        let (Setting { game, prover, test, .. }, turn) = (self.setting, self.sight.board.turn);
        if let Some(line) = self.sight.line()
            && self.questions.flag(Ask::Won, 0)?
        {
            let is_held = line.is_held(&self.sight.board, prover);
            return if is_held { self.won(turn, line).map(Some) } else { Err(self.fail(Failure::Overline)) };
        }
        let danger = (self.sight.threats.potential() as usize / 32).min(127);
        if !self.questions.flag(Ask::Paired, usize::from(turn == prover) + 2 * danger)? {
            return Ok(None);
        }
        let pairs = self.questions.pairs(&self.sight, &mut self.mates)?.ok_or_else(|| self.fail(Failure::IdlePair))?;
        let lemma = test.paired(turn, &pairs).map_err(|misstep| self.blame(misstep))?;
        let is_unpaired = |&threat: &usize| lemma.margins()[threat] > 0 && self.sight.threats.is_open(threat);
        if let Some(threat) = (0..test.threats().len()).find(is_unpaired) {
            return Err(self.fail(Failure::Unpaired { line: game.track_name(&test.threats()[threat], "-") }));
        }
        let step = self.add(|| Step::Paired(pairs.iter().map(|pair| pair.map(|point| point as u16)).collect()))?;
        Ok(Some(Proved { lemma, step }))
    }

    pub(super) fn won(&mut self, turn: Side, line: &Line) -> Result<Proved<'a>, Error> {
        let lemma = self.setting.test.won(turn, line).map_err(kernel_refuses)?;
        if self.keeps_graph && !self.strategy.lines.contains_key(line) {
            let step = self.add(|| Step::Won)?;
            self.strategy.lines.insert(line.clone(), step);
        }
        Ok(Proved { lemma, step: self.strategy.lines.get(line).copied().unwrap_or(0) })
    }

    pub(super) fn moved(
        &mut self,
        point: Point,
        Proved { lemma, step: next }: Proved<'a>,
    ) -> Result<Proved<'a>, Error> {
        self.strategy.choices += 1;
        let lemma = lemma.before_move(point).map_err(kernel_refuses)?;
        Ok(Proved { lemma, step: self.add(|| Step::Move { to: point as u16, next })? })
    }

    pub(super) fn joined(&mut self, Cases { otherwise, mut listed, .. }: Cases<'a>) -> Reading<'a> {
        let Proved { lemma, step: otherwise } = Rc::unwrap_or_clone(otherwise);
        self.strategy.positions += 1;
        listed.sort_unstable_by_key(|&(reply, _)| reply);
        let cases = listed.iter().map(|(reply, proved)| Case { reply: *reply as u16, next: proved.step });
        let step = self.add(|| Step::Cases { cases: cases.collect(), otherwise })?;
        let listed: Vec<_> = listed.iter().map(|(reply, proved)| (*reply, &proved.lemma)).collect();
        Ok(Some(Proved { lemma: lemma.before_replies(&listed).map_err(kernel_refuses)?, step }.into()))
    }

    pub(super) fn add(&mut self, step: impl FnOnce() -> Step) -> Result<StepId, Error> {
        let steps = &mut self.strategy.graph.steps;
        let id = steps.len() as StepId;
        if self.keeps_graph {
            steps.try_reserve(1)?;
            steps.push(step());
        }
        Ok(id)
    }

    fn blame(&self, misstep: Misstep) -> Error {
        match misstep {
            Misstep::PairingForWin => self.fail(Failure::PairingForWin),
            Misstep::PairTaken(point) => {
                self.fail(Failure::PairsOverlap { point: self.setting.game.point_name(point) })
            }
            _ => kernel_refuses(misstep),
        }
    }

    pub(super) fn fail(&self, cause: Failure) -> Error {
        let (rows, turn) = (self.setting.game.rows(&self.sight.board.owners), self.sight.board.turn);
        Error::Rejected(Rejection::At { cause, position: format!("{} {turn}", rows.join("/").replace(' ', "")) }.into())
    }
}
