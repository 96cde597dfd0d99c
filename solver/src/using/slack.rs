//! The zones of a step of a verified proof, by the kernel's rule. The checker keeps none, since they outweigh the graph.

use crate::rules::{Definition, Point, Side};
use crate::stop::Stop;
use sanzi_check::internal::v3::{Step, StepId, Strategy};
use sanzi_check::internal::{Board, Line, Symmetry};
use std::collections::HashMap;
use std::sync::Mutex;

/// A step's zones are remembered if it took so many steps to find them.
const WORTH_KEEPING: usize = 16;

/// For each point, the first zone that holds it.
type Slack = Vec<u8>;

pub struct Slacks {
    /// The opponent's lines that count against the prover.
    threats: Vec<Vec<Point>>,
    /// By the step's own points.
    known: Mutex<HashMap<StepId, Slack>>,
}

/// A zone proof, and the pieces of its present step as they lie on the real board.
pub struct Drawn<'a> {
    pub strategy: &'a Strategy,
    pub symmetries: &'a [Symmetry],
    pub owners: Vec<Option<Side>>,
    pub stop: Option<&'a Stop>,
}

impl Drawn<'_> {
    /// A *frame* takes a step's points to the real ones. This is that of the step which an image cites.
    pub fn turned(&self, frame: &Symmetry, symmetry: u16) -> Symmetry {
        let (mut turned, images) = (frame.clone(), &self.symmetries[usize::from(symmetry)].0);
        images.iter().zip(&frame.0).for_each(|(&image, &real)| turned.0[image] = real);
        turned
    }

    fn has_stopped(&self) -> bool {
        self.stop.is_some_and(Stop::has_stopped)
    }

    /// Does some work with one more piece drawn, or none for a pass.
    pub fn with<T>(&mut self, side: Side, point: Option<Point>, work: impl FnOnce(&mut Self) -> T) -> T {
        point.into_iter().for_each(|point| self.owners[point] = Some(side));
        let done = work(self);
        point.into_iter().for_each(|point| self.owners[point] = None);
        done
    }
}

impl Slacks {
    pub fn new(game: &Definition, root: &Board, opponent: Side) -> Slacks {
        let is_alive = |line: &&Line| line.beside.iter().all(|&point| root.owners[point] != Some(opponent));
        let threats = game.lines[opponent as usize].iter().filter(is_alive).map(|line| line.points.clone());
        Slacks { threats: threats.collect(), known: Mutex::default() }
    }

    /// Whether the step still stands with extra pieces of the opponent on these real points: at most i in zone i.
    pub fn allow(&self, drawn: &mut Drawn<'_>, step: StepId, frame: &Symmetry, extra: &[Point]) -> bool {
        if extra.is_empty() {
            return true;
        }
        let (slack, _) = self.of(drawn, step, frame);
        let mut zones: Vec<u8> = extra.iter().map(|&point| slack[point]).collect();
        zones.sort_unstable();
        zones.into_iter().enumerate().all(|(before, zone)| before < usize::from(zone))
    }

    /// By the real points, with the steps that it would take to find it again.
    fn of(&self, drawn: &mut Drawn<'_>, step: StepId, frame: &Symmetry) -> (Slack, usize) {
        let known = || self.known.lock().expect("no thread panics with the lock");
        let (strategy, real) = (drawn.strategy, |point: u16| frame.0[usize::from(point)]);
        let (mut slack, mut steps) = (vec![u8::MAX; frame.0.len()], 0);
        if let Some(own) = known().get(&step) {
            frame.0.iter().zip(own).for_each(|(&point, &zone)| slack[point] = zone);
            return (slack, 1);
        }
        match &strategy.graph.steps[step as usize] {
            Step::Won => self.add_threats(drawn, &mut slack),
            Step::Paired(pairs) => pairs.iter().flatten().for_each(|&point| slack[real(point)] = 0),
            &Step::Image { symmetry, of } => (slack, steps) = self.of(drawn, of, &drawn.turned(frame, symmetry)),
            &Step::Move { to, next } => {
                (slack, steps) = drawn.with(strategy.prover, Some(real(to)), |drawn| self.of(drawn, next, frame));
                slack[real(to)] = 0;
            }
            // The widest zones allow nothing.
            Step::Cases(_) if drawn.has_stopped() => slack.fill(0),
            Step::Cases(cases) => {
                for case in cases {
                    let (opponent, reply) = (strategy.prover.other(), case.reply.map(real));
                    let (own, more) = drawn.with(opponent, reply, |drawn| self.of(drawn, case.next, frame));
                    let paid = own.into_iter().map(|zone| zone.saturating_sub(case.is_wide.into()));
                    slack.iter_mut().zip(paid).for_each(|(zone, other)| *zone = other.min(*zone));
                    steps += more;
                }
            }
        }
        if steps < WORTH_KEEPING || drawn.has_stopped() {
            return (slack, steps + 1);
        }
        known().insert(step, frame.0.iter().map(|&point| slack[point]).collect());
        (slack, 1)
    }

    fn add_threats(&self, Drawn { strategy, owners, .. }: &Drawn<'_>, slack: &mut Slack) {
        let is_open = |threat: &&Vec<Point>| threat.iter().all(|&point| owners[point] != Some(strategy.prover));
        for threat in self.threats.iter().filter(is_open) {
            let empty = threat.iter().filter(|&&point| owners[point].is_none());
            let zone = (empty.clone().count() as u8).saturating_sub(1);
            empty.for_each(|&point| slack[point] = zone.min(slack[point]));
        }
    }
}
