//! The test by zones, for placing games. A proof is built from its leaves up, and each step gives a [`Lemma`].
//!
//! A lemma says that the prover meets the goal on every board that *fits* it, so one lemma serves many positions. That
//! is said of the game in which the opponent wins by filling a *threat*, which from the root on is no easier for the
//! prover than the real one.
//!
//! Only finished lemmas can be cited, so no proof goes round in a circle.

use crate::{Board, Goal, Line, Point, Side, Symmetry, Task};
use alloc::collections::BTreeSet;
use alloc::{vec, vec::Vec};

// What a point may hold is a sum of these.
pub const EMPTY: u8 = 1;
pub const PROVER: u8 = 2;
pub const OPPONENT: u8 = 4;
const ANYTHING: u8 = EMPTY | PROVER | OPPONENT;
/// A margin that no number of empty points meets.
const BLOCKED: u8 = u8::MAX;

/// Why a step of a zone proof is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Misstep {
    /// The lemmas, points or symmetry given do not make such a step.
    Unfit,
    NoLine,
    PairingForWin,
    /// This point is in two pairs.
    PairTaken(Point),
    /// No case covers this reply.
    Uncovered(Point),
}

/// What the lemmas of one strategy share. `Task::zone_test` makes one.
#[derive(Debug)]
pub struct ZoneTest<'a> {
    pub(crate) task: &'a Task,
    pub(crate) root: Board,
    pub(crate) prover: Side,
    goal: Goal,
    /// The opponent's lines as plain sets. An exact line counts whatever stands beside it, since that piece may be absent.
    threats: Vec<Vec<Point>>,
    /// For each point, the indices of the threats through it.
    through: Vec<Vec<usize>>,
    /// For each symmetry, the index of each threat's image.
    images: Vec<Vec<usize>>,
}

#[derive(Debug, Clone)]
pub struct Lemma<'a> {
    pub(crate) test: &'a ZoneTest<'a>,
    turn: Side,
    /// For each point, what it may hold. The points that must be empty are the lemma's *zone*.
    allowed: Vec<u8>,
    /// For each threat, how many of its points must be empty, unless the prover has a piece in it.
    margins: Vec<u8>,
    pub(crate) plies: u64,
}

impl<'a> ZoneTest<'a> {
    /// Fails with the index of a symmetry that does not keep the threats.
    pub(crate) fn new(task: &'a Task, root: Board, prover: Side, goal: Goal) -> Result<ZoneTest<'a>, usize> {
        // A line with its owner's piece beside it at the root can never count.
        let is_alive = |line: &&Line| line.beside.iter().all(|&point| root.owners[point] != Some(prover.other()));
        let lines = task.statement.game.lines[prover.other() as usize].iter().filter(is_alive);
        let threats = Vec::from_iter(BTreeSet::from_iter(lines.map(|line| line.points.clone())));
        let under = |one: &Symmetry| threats.iter().map(|set| threats.binary_search(&one.of_list(set)).ok()).collect();
        let images = (0..).zip(&task.symmetries).map(|(index, one)| Option::ok_or(under(one), index));
        let (images, mut through) = (images.collect::<Result<_, usize>>()?, vec![Vec::new(); root.owners.len()]);
        for (index, threat) in threats.iter().enumerate() {
            threat.iter().for_each(|&point| through[point].push(index));
        }
        Ok(ZoneTest { task, root, prover, goal, threats, through, images })
    }

    pub fn threats(&self) -> &[Vec<Point>] {
        &self.threats
    }

    fn leaf(&'a self, turn: Side, margin: u8) -> Lemma<'a> {
        let (allowed, margins) = (vec![ANYTHING; self.through.len()], vec![margin; self.threats.len()]);
        Lemma { test: self, turn, allowed, margins, plies: 0 }
    }

    /// The prover has this line. The margins of 1 stop a proof that plays on after the opponent has won.
    pub fn won(&'a self, turn: Side, line: &Line) -> Result<Lemma<'a>, Misstep> {
        ensure(self.task.statement.game.lines[self.prover as usize].contains(line), Misstep::NoLine)?;
        let mut lemma = self.leaf(turn, 1);
        line.points.iter().for_each(|&point| lemma.allowed[point] &= PROVER);
        line.beside.iter().for_each(|&point| lemma.allowed[point] &= !PROVER);
        Ok(lemma)
    }

    /// The prover answers each point of a pair with the other, and has blocked every threat that holds no pair. That
    /// wins nothing.
    pub fn paired(&'a self, turn: Side, pairs: &[[Point; 2]]) -> Result<Lemma<'a>, Misstep> {
        ensure(self.goal == Goal::Holds, Misstep::PairingForWin)?;
        let mut lemma = self.leaf(turn, BLOCKED);
        for &[first, second] in pairs {
            for point in [first, second] {
                ensure(lemma.allowed.get(point) == Some(&ANYTHING), Misstep::PairTaken(point))?;
                lemma.allowed[point] = EMPTY;
            }
            let served = self.through[first].iter().filter(|&&threat| self.threats[threat].contains(&second));
            served.for_each(|&threat| lemma.margins[threat] = 0);
        }
        Ok(lemma)
    }
}

impl<'a> Lemma<'a> {
    pub fn allowed(&self) -> &[u8] {
        &self.allowed
    }

    pub fn margins(&self) -> &[u8] {
        &self.margins
    }

    pub fn plies(&self) -> u64 {
        self.plies
    }

    /// The board must be one of this game.
    pub(crate) fn fits(&self, Board { owners, turn }: &Board) -> bool {
        let content =
            |point: Point| owners[point].map_or(EMPTY, |side| if side == self.test.prover { PROVER } else { OPPONENT });
        let keeps = |(threat, &margin): (&Vec<Point>, &u8)| {
            let count = |wanted: u8| threat.iter().filter(|&&point| content(point) == wanted).count();
            count(PROVER) > 0 || margin != BLOCKED && count(EMPTY) >= margin.into()
        };
        let is_allowed = (0..owners.len()).all(|point| self.allowed[point] & content(point) != 0);
        *turn == self.turn && is_allowed && self.test.threats.iter().zip(&self.margins).all(keeps)
    }

    /// The lemma for before the prover played this point, which blocks the threats through it.
    pub fn before_move(mut self, point: Point) -> Result<Lemma<'a>, Misstep> {
        ensure(self.turn != self.test.prover && self.allows(point, PROVER), Misstep::Unfit)?;
        self.test.through[point].iter().for_each(|&threat| self.margins[threat] = 0);
        self.allowed[point] = EMPTY;
        Ok(Lemma { turn: self.turn.other(), plies: self.plies + 1, ..self })
    }

    /// The lemma for before the opponent's move. Each listed reply has a lemma of its own, and `self` answers anything
    /// else. A reply fills a point of the threats through it, so their margins rise by 1, unless they are 0.
    pub fn before_replies(mut self, listed: &[(Point, &Lemma<'a>)]) -> Result<Lemma<'a>, Misstep> {
        let (test, raised) = (self.test, |margin: u8| margin.saturating_add(u8::from(margin > 0)));
        let (mut is_listed, mut counts) = (vec![false; self.allowed.len()], vec![0u8; self.margins.len()]);
        for &(reply, case) in listed {
            let is_case = core::ptr::eq(case.test, test) && case.turn == test.prover && case.allows(reply, OPPONENT);
            ensure(is_case && !core::mem::replace(&mut is_listed[reply], true), Misstep::Unfit)?;
            test.through[reply].iter().for_each(|&threat| counts[threat] += u8::from(counts[threat] < BLOCKED - 1));
        }
        // No defence is left out: a point that is not listed is the prover's, or `self` lets the opponent have it.
        let is_left_out = |point: &Point| self.allowed[*point] & !PROVER == EMPTY && !is_listed[*point];
        (0..is_listed.len()).find(is_left_out).map_or(Ok(()), |reply| Err(Misstep::Uncovered(reply)))?;
        // No other reply fills a listed point, so enough of those meet a margin by themselves.
        self.margins.iter_mut().zip(counts).for_each(|(own, count)| *own = if count < *own { raised(*own) } else { 0 });
        for &(reply, case) in listed {
            self.allowed.iter_mut().zip(&case.allowed).for_each(|(own, other)| *own &= other);
            self.margins.iter_mut().zip(&case.margins).for_each(|(own, &other)| *own = other.max(*own));
            for &threat in &test.through[reply] {
                self.margins[threat] = self.margins[threat].max(raised(case.margins[threat]));
            }
            (self.allowed[reply], self.plies) = (self.allowed[reply] & EMPTY, self.plies.max(case.plies));
        }
        ensure(self.turn == test.prover, Misstep::Unfit)?;
        Ok(Lemma { turn: self.turn.other(), plies: self.plies + 1, ..self })
    }

    /// The lemma for the boards that the task's symmetry with this index takes to those that fit this one.
    pub fn preimage(&self, symmetry: usize) -> Result<Lemma<'a>, Misstep> {
        let Symmetry(images) = self.test.task.symmetries.get(symmetry).ok_or(Misstep::Unfit)?;
        let allowed = images.iter().map(|&image| self.allowed[image]).collect();
        let margins = self.test.images[symmetry].iter().map(|&image| self.margins[image]).collect();
        Ok(Lemma { allowed, margins, ..*self })
    }

    fn allows(&self, point: Point, content: u8) -> bool {
        self.allowed.get(point).is_some_and(|allowed| allowed & content != 0)
    }
}

fn ensure(condition: bool, otherwise: Misstep) -> Result<(), Misstep> {
    if condition { Ok(()) } else { Err(otherwise) }
}
