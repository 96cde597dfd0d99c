//! From a statement and its evidence to the knowledge that it is true.

use crate::{Broken, Claim, Evidence, Flaw, Game, Goal, Lemma, MemberTest, Position, Runner, Side, Statement};
use crate::{Symmetry, ZoneTest, goals, side_by_side};
use alloc::vec::Vec;

/// Why a statement is not proved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    Game(Flaw),
    /// A draw is said to take plies, or to be exact.
    Claim,
    /// The move of the opening with this index is illegal.
    Opening(usize),
    /// The symmetry with this index is none.
    Symmetry(usize, Broken),
    /// The test does not apply to this game or claim.
    WrongTest,
    /// The side has no strategy.
    Missing(Side),
    /// The side's strategy fails at this position: the root, or a member.
    Strategy(Side, Position),
}

/// A statement whose game and symmetries are verified. Nothing outside the kernel can change them afterwards.
#[derive(Debug)]
pub struct Task {
    pub(crate) statement: Statement,
    pub(crate) symmetries: Vec<Symmetry>,
    goals: Vec<(Side, Goal)>,
}

/// A true statement. Only `Task::prove_by_members` and `Task::prove_by_zones` construct one.
#[derive(Debug)]
pub struct Theorem(Statement);

impl Theorem {
    pub fn statement(&self) -> &Statement {
        &self.0
    }
}

impl Task {
    pub fn new(statement: Statement, symmetries: Vec<Symmetry>) -> Result<Task, Fault> {
        let Statement { game, claim, plies, exact, opening: _ } = &statement;
        if let Some(flaw) = game.flaw() {
            return Err(Fault::Game(flaw));
        } else if *claim == Claim::Draw && (*plies != 0 || *exact) {
            return Err(Fault::Claim);
        }
        match symmetries.iter().enumerate().find_map(|(index, symmetry)| Some((index, symmetry.broken(game)?))) {
            Some((index, broken)) => Err(Fault::Symmetry(index, broken)),
            None => Ok(Task { goals: goals(*claim, *plies, *exact), statement, symmetries }),
        }
    }

    /// Tests a strategy for each of the statement's goals, in their order, with the members in so many parts.
    pub fn prove_by_members(
        self,
        strategies: &[&dyn Evidence],
        parts: usize,
        runner: Runner,
    ) -> Result<Theorem, Fault> {
        let (game, parts) = (&Game::new(self.statement.game.clone()).ok_or(Fault::WrongTest)?, parts.max(1));
        let mut root = game.start;
        // Stops an opening that no game can have.
        for (index, &played) in self.statement.opening.iter().enumerate() {
            if game.ending(&root).is_some() || !game.is_legal(&root, played) {
                return Err(Fault::Opening(index));
            }
            root = game.play(&root, played);
        }
        for (index, &(prover, goal)) in self.goals.iter().enumerate() {
            let evidence = strategies.get(index).ok_or(Fault::Missing(prover))?;
            // Asked for once, so that every thread sees the same members.
            let members = evidence.members();
            let test = || MemberTest { game, symmetries: &self.symmetries, prover, members, guide: evidence.guide() };
            if !test().meets(&root, game.ending(&root), goal) {
                return Err(Fault::Strategy(prover, root));
            }
            let failure_in = |part: usize| {
                let mut test = test();
                let slots = members.iter().flat_map(|list| (0..list.slots).map(move |slot| (list, slot)));
                let mut share = slots.skip(part).step_by(parts).filter_map(|(list, slot)| list.get(slot));
                share.find(|(member, rank)| !test.passes(member, goal.with_rank(*rank)))
            };
            if let Some((member, _)) = side_by_side(parts, runner, failure_in).into_iter().flatten().next() {
                return Err(Fault::Strategy(prover, member));
            }
        }
        Ok(Theorem(self.statement))
    }

    /// The means to prove lemmas for the goal with this index. Stops zones in a game where they are unsound.
    pub fn zone_test(&self, index: usize) -> Result<ZoneTest<'_>, Fault> {
        let Statement { game, opening, exact, .. } = &self.statement;
        let applies = game.not_placing().is_none() && !exact;
        let &(prover, goal) = self.goals.get(index).filter(|_| applies).ok_or(Fault::WrongTest)?;
        let mut root = game.start.clone();
        for (index, &played) in opening.iter().enumerate() {
            root = game.place(&root, played).ok_or(Fault::Opening(index))?;
        }
        ZoneTest::new(self, root, prover, goal).map_err(|index| Fault::Symmetry(index, Broken::Lines(prover.other())))
    }

    /// Takes a lemma for each of the statement's goals, in their order. Stops one of another game, side or position.
    pub fn prove_by_zones(&self, lemmas: &[Lemma<'_>]) -> Result<Theorem, Fault> {
        for (index, &(prover, goal)) in self.goals.iter().enumerate() {
            let lemma @ Lemma { test, plies, .. } = lemmas.get(index).ok_or(Fault::Missing(prover))?;
            let is_in_time = goal == Goal::Holds || *plies <= goal.rank();
            if !(core::ptr::eq(test.task, self) && test.prover == prover && lemma.fits(&test.root) && is_in_time) {
                return Err(Fault::Missing(prover));
            }
        }
        Ok(Theorem(self.statement.clone()))
    }
}
