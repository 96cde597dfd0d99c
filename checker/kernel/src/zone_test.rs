//! The test by zones, for placing games. A proof is built from its leaves up, and each step gives a [`Lemma`].
//!
//! A lemma is a board with a *slack* for each point; zone i is the points whose slack is at most i. It says: the prover
//! meets the goal here, and still does if the opponent lacks any of his pieces or has any extra ones, so long as at most
//! i of those lie in zone i, for every i. That is said of the game in which he wins by filling a *threat*, which from
//! the root on is no easier for the prover than the real one.
//!
//! Only finished lemmas can be cited, so no proof goes round in a circle.

use crate::symmetry::stray;
use crate::{Board, Goal, Line, Point, Side, Symmetry, Task};
use alloc::collections::BTreeSet;
use alloc::{vec, vec::Vec};

/// Why a step of a zone proof is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Misstep {
    /// The lemmas, points or symmetry given do not make such a step.
    Unfit,
    NoLine,
    /// The opponent has a line.
    Lost,
    PairingForWin,
    /// This point is in two pairs, or is not empty.
    PairTaken(Point),
    /// No pair lies within the threat with this index.
    Unpaired(usize),
    /// No case covers this reply.
    Uncovered(Point),
}

/// What the lemmas of one strategy share. `Task::zone_test` makes one.
#[derive(Debug)]
pub struct ZoneTest<'a> {
    pub(crate) task: &'a Task,
    pub(crate) root: Board,
    pub(crate) prover: Side,
    pub(crate) goal: Goal,
    /// The opponent's lines as plain sets. An exact line counts whatever stands beside it, since that piece may be absent.
    threats: Vec<Vec<Point>>,
    /// For each point, the indices of the threats through it.
    through: Vec<Vec<usize>>,
}

#[derive(Debug, Clone)]
pub struct Lemma<'a> {
    pub(crate) test: &'a ZoneTest<'a>,
    pub(crate) board: Board,
    slack: Vec<u8>,
    pub(crate) plies: u64,
}

/// A lemma for the board after one reply, or after a pass. A wide case also stands for each reply outside its zone 0.
pub struct Case<'a> {
    pub reply: Option<Point>,
    pub is_wide: bool,
    pub lemma: Lemma<'a>,
}

impl<'a> ZoneTest<'a> {
    /// Fails with the index of a symmetry that does not keep the threats.
    pub(crate) fn new(task: &'a Task, root: Board, prover: Side, goal: Goal) -> Result<ZoneTest<'a>, usize> {
        // A line with its owner's piece beside it at the root can never count.
        let is_alive = |line: &&Line| line.beside.iter().all(|&point| root.owners[point] != Some(prover.other()));
        let lines = task.statement.game.lines[prover.other() as usize].iter().filter(is_alive);
        let threats: BTreeSet<Vec<Point>> = lines.map(|line| line.points.clone()).collect();
        if let Some(index) = task.symmetries.iter().position(|one| stray(&threats, |set| one.of_list(set)).is_some()) {
            return Err(index);
        }
        let mut through = vec![Vec::new(); root.owners.len()];
        for (index, threat) in threats.iter().enumerate() {
            threat.iter().for_each(|&point| through[point].push(index));
        }
        Ok(ZoneTest { task, root, prover, goal, threats: threats.into_iter().collect(), through })
    }

    pub fn threats(&self) -> &[Vec<Point>] {
        &self.threats
    }

    /// For each threat, how many of its points are empty; 0 if the prover has blocked it. Stops a proof that plays on
    /// after the opponent has won.
    fn shortfalls(&self, board: &Board) -> Result<Vec<u8>, Misstep> {
        let held_by = |side: Side| {
            let points = board.owners.iter().zip(&self.through).filter(move |(owner, _)| **owner == Some(side));
            points.flat_map(|(_, threats)| threats)
        };
        let mut shortfalls: Vec<u8> = self.threats.iter().map(|threat| threat.len() as u8).collect();
        held_by(self.prover.other()).for_each(|&threat| shortfalls[threat] -= 1);
        ensure(board.owners.len() == self.through.len(), Misstep::Unfit)?;
        ensure(!shortfalls.contains(&0), Misstep::Lost)?;
        held_by(self.prover).for_each(|&threat| shortfalls[threat] = 0);
        Ok(shortfalls)
    }

    /// The prover has this line, and no extra pieces that keep to the zones could have made one for the opponent.
    pub fn won(&'a self, board: Board, line: &Line) -> Result<Lemma<'a>, Misstep> {
        let (shortfalls, lines) = (self.shortfalls(&board)?, &self.task.statement.game.lines[self.prover as usize]);
        ensure(lines.contains(line) && line.is_held(&board, self.prover), Misstep::NoLine)?;
        let mut slack = vec![u8::MAX; board.owners.len()];
        // No extra piece can stand on an occupied point. A blocked threat's 0 wraps round to the greatest slack.
        for point in (0..slack.len()).filter(|&point| board.owners[point].is_none()) {
            let allowed = self.through[point].iter().map(|&threat| shortfalls[threat].wrapping_sub(1));
            slack[point] = allowed.fold(u8::MAX, u8::min);
        }
        Ok(Lemma { test: self, board, slack, plies: 0 })
    }

    /// The prover answers each point of a pair with the other, and so blocks every threat. That wins nothing.
    pub fn paired(&'a self, board: Board, pairs: &[[Point; 2]]) -> Result<Lemma<'a>, Misstep> {
        ensure(self.goal == Goal::Holds, Misstep::PairingForWin)?;
        let (mut shortfalls, mut slack) = (self.shortfalls(&board)?, vec![u8::MAX; board.owners.len()]);
        for &[first, second] in pairs {
            for point in [first, second] {
                ensure(board.owners.get(point) == Some(&None) && slack[point] != 0, Misstep::PairTaken(point))?;
                slack[point] = 0;
            }
            let blocked = self.through[first].iter().filter(|&&threat| self.threats[threat].contains(&second));
            blocked.for_each(|&threat| shortfalls[threat] = 0);
        }
        match shortfalls.iter().position(|&shortfall| shortfall > 0) {
            Some(threat) => Err(Misstep::Unpaired(threat)),
            None => Ok(Lemma { test: self, board, slack, plies: 0 }),
        }
    }

    /// The lemma for the board before the opponent's move. Every empty point must be covered, so no defence is left
    /// out. A reply that a wide case covers is one more extra piece there, so that case's zones each count as the next
    /// lower one.
    pub fn cases(&'a self, cases: Vec<Case<'a>>) -> Result<Lemma<'a>, Misstep> {
        let (mut joined, mut covered) = (None::<Lemma<'a>>, vec![false; self.through.len()]);
        for Case { reply, is_wide, lemma } in cases {
            ensure(core::ptr::eq(lemma.test, self), Misstep::Unfit)?;
            let mut before = lemma.taken_back(self.prover.other(), reply)?;
            reply.into_iter().for_each(|point| covered[point] = true);
            if is_wide {
                covered.iter_mut().zip(&before.slack).for_each(|(covered, &slack)| *covered |= slack > 0);
                before.slack.iter_mut().for_each(|slack| *slack = slack.saturating_sub(1));
            }
            if let Some(others) = joined {
                ensure(others.board == before.board, Misstep::Unfit)?;
                before.slack.iter_mut().zip(others.slack).for_each(|(slack, other)| *slack = other.min(*slack));
                before.plies = before.plies.max(others.plies);
            }
            joined = Some(before);
        }
        // Without a case, a full board would pass for a win.
        let joined = joined.ok_or(Misstep::Unfit)?;
        match covered.iter().zip(&joined.board.owners).position(|(&covered, owner)| !covered && owner.is_none()) {
            Some(reply) => Err(Misstep::Uncovered(reply)),
            None => Ok(joined),
        }
    }
}

impl<'a> Lemma<'a> {
    pub fn slack(&self) -> &[u8] {
        &self.slack
    }

    pub fn plies(&self) -> u64 {
        self.plies
    }

    /// The lemma for the board before the prover played this point. An extra piece there would have stopped the move.
    pub fn before_move(self, point: Point) -> Result<Lemma<'a>, Misstep> {
        let prover = self.test.prover;
        let mut before = self.taken_back(prover, Some(point))?;
        before.slack[point] = 0;
        Ok(before)
    }

    /// The lemma for the board that the task's symmetry with this index takes to this lemma's.
    pub fn preimage(&self, symmetry: usize) -> Result<Lemma<'a>, Misstep> {
        let Symmetry(images) = self.test.task.symmetries.get(symmetry).ok_or(Misstep::Unfit)?;
        let owners = images.iter().map(|&image| self.board.owners[image]).collect();
        let slack = images.iter().map(|&image| self.slack[image]).collect();
        Ok(Lemma { board: Board { owners, turn: self.board.turn }, slack, ..*self })
    }

    /// One ply earlier: before this side placed a piece there, or passed. The caller makes the zones true again.
    fn taken_back(mut self, mover: Side, point: Option<Point>) -> Result<Lemma<'a>, Misstep> {
        ensure(self.board.turn != mover, Misstep::Unfit)?;
        if let Some(point) = point {
            ensure(self.board.owners.get_mut(point).and_then(Option::take) == Some(mover), Misstep::Unfit)?;
        }
        (self.board.turn, self.plies) = (mover, self.plies + 1);
        Ok(self)
    }
}

fn ensure(condition: bool, otherwise: Misstep) -> Result<(), Misstep> {
    if condition { Ok(()) } else { Err(otherwise) }
}
