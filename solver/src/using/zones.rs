//! What a strategy of format 3 shows of any position.
//!
//! A step answers a board that has the same pieces of the prover, if the opponent's other pieces keep to its zones.
//! So the order of the moves does not matter, and a proof after one idle reply serves for many.

use super::Bounds;
use super::slack::{Drawn, Slacks};
use crate::rules::{Definition, Point, Side};
use crate::stop::Stop;
use sanzi_check::internal::v3::{Step, StepId, Strategy};
use sanzi_check::internal::{Board, Goal, Symmetry};
use std::collections::HashSet;

/// What the look-ups in one strategy share.
pub struct Index {
    root: Board,
    /// A line with a piece beside it at the root is no threat, so that piece must really be there.
    needs_whole_root: bool,
    plies: Vec<u32>,
    slacks: Slacks,
}

/// A walk through the steps in which the prover has no piece that the real board lacks.
struct LookUp<'a> {
    index: &'a Index,
    board: &'a Board,
    seen: HashSet<(StepId, usize), foldhash::fast::FixedState>,
    /// The fewest plies of any step that answers the board.
    found: Option<u32>,
}

impl Index {
    pub fn new(game: &Definition, root: Board, strategy: &Strategy) -> Index {
        let opponent = strategy.prover.other();
        let needs_whole_root = game.lines[opponent as usize].iter().any(|line| !line.beside.is_empty());
        let (plies, slacks) = (longest_plays(strategy), Slacks::new(game, &root, opponent));
        Index { root, needs_whole_root, plies, slacks }
    }

    /// The game must not be over on this board.
    pub fn bounds(&self, strategy: &Strategy, symmetries: &[Symmetry], board: &Board, stop: Option<&Stop>) -> Bounds {
        let count = |board: &Board| board.owners.iter().filter(|&&owner| owner == Some(strategy.prover)).count();
        let mut look_up = LookUp { index: self, board, seen: HashSet::default(), found: None };
        for frame in symmetries {
            let mut owners = vec![None; board.owners.len()];
            frame.0.iter().zip(&self.root.owners).for_each(|(&point, &owner)| owners[point] = owner);
            let may_lack = |side: Side| side != strategy.prover && !self.needs_whole_root;
            if owners.iter().zip(&board.owners).all(|(drawn, real)| drawn == real || drawn.is_none_or(may_lack)) {
                let (mut drawn, undrawn) =
                    (Drawn { strategy, symmetries, owners, stop }, count(board) - count(&self.root));
                look_up.visit(&mut drawn, strategy.graph.root, frame, undrawn);
            }
        }
        let goal = look_up.found.map(|plies| strategy.goal.with_rank(plies.into()));
        goal.map_or(Bounds::NOTHING, |goal| Bounds::of_goal(strategy.prover, goal))
    }
}

impl LookUp<'_> {
    /// `undrawn` counts the prover's real pieces that the step has not.
    fn visit(&mut self, drawn: &mut Drawn<'_>, id: StepId, frame: &Symmetry, undrawn: usize) {
        let (strategy, real) = (drawn.strategy, |point: u16| frame.0[usize::from(point)]);
        let (prover, step) = (strategy.prover, &strategy.graph.steps[id as usize]);
        if strategy.goal == Goal::Holds && self.found.is_some() {
            return;
        }
        match step {
            Step::Won => {}
            Step::Paired(pairs) if self.keeps(prover, pairs.iter().map(|pair| pair.map(real))) => self.found = Some(0),
            Step::Paired(_) => {}
            &Step::Image { symmetry, of } => self.visit(drawn, of, &drawn.turned(frame, symmetry), undrawn),
            &Step::Move { to, next } if self.board.owners[real(to)] == Some(prover) => {
                drawn.with(prover, Some(real(to)), |drawn| self.visit(drawn, next, frame, undrawn - 1));
            }
            Step::Move { .. } if undrawn == 0 && self.board.turn == prover => self.try_step(drawn, id, frame),
            Step::Move { .. } => {}
            Step::Cases(cases) => {
                let number = drawn.symmetries.binary_search(frame).expect("the symmetries form a group");
                if !self.seen.insert((id, number)) {
                    return;
                } else if undrawn == 0 && self.board.turn != prover {
                    self.try_step(drawn, id, frame);
                }
                for case in cases {
                    let reply = case.reply.map(real);
                    drawn.with(prover.other(), reply, |drawn| self.visit(drawn, case.next, frame, undrawn));
                }
            }
        }
    }

    fn try_step(&mut self, drawn: &mut Drawn<'_>, step: StepId, frame: &Symmetry) {
        let (plies, owners) = (self.index.plies[step as usize], &self.board.owners);
        if self.found.is_none_or(|found| plies < found) {
            let is_extra = |&point: &Point| owners[point].is_some() && drawn.owners[point].is_none();
            let extra: Vec<Point> = (0..owners.len()).filter(is_extra).collect();
            self.found = self.index.slacks.allow(drawn, step, frame, &extra).then_some(plies).or(self.found);
        }
    }

    /// Whether the prover can still have a point of each pair. A pairing goes on to the end of the game.
    fn keeps(&self, prover: Side, pairs: impl Iterator<Item = [Point; 2]>) -> bool {
        let open =
            pairs.map(|pair| pair.map(|point| self.board.owners[point])).filter(|pair| !pair.contains(&Some(prover)));
        open.flatten().flatten().count() <= usize::from(self.board.turn == prover)
    }
}

/// For each step, the longest play from it.
pub fn longest_plays(strategy: &Strategy) -> Vec<u32> {
    let mut plies: Vec<u32> = Vec::with_capacity(strategy.graph.steps.len());
    for step in &strategy.graph.steps {
        plies.push(match step {
            Step::Won | Step::Paired(_) => 0,
            Step::Move { next, .. } => 1 + plies[*next as usize],
            Step::Cases(cases) => 1 + cases.iter().map(|case| plies[case.next as usize]).max().unwrap_or(0),
            Step::Image { of, .. } => plies[*of as usize],
        });
    }
    plies
}
