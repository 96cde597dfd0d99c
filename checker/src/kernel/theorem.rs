//! From a statement and its evidence to the knowledge that it is true.

use super::test::Test;
use super::{Broken, Claim, Evidence, Game, Move, Position, Side, Symmetry, goals, side_by_side};

/// Under these rules, after these moves, the result is `claim`. A win takes at most `plies`, or `exact`ly that many.
#[derive(Debug)]
pub struct Statement {
    pub game: Game,
    pub opening: Vec<Move>,
    pub claim: Claim,
    pub plies: u64,
    pub exact: bool,
}

/// Why a statement is not proved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    /// The move of the opening with this index is illegal in this position.
    Opening(usize, Position),
    /// The symmetry with this index is none.
    Symmetry(usize, Broken),
    /// The side has no strategy.
    Missing(Side),
    /// The side's strategy fails at this position: the root, or a member.
    Strategy(Side, Position),
}

/// A statement whose opening and symmetries are verified. The fields are private, so that they stay so.
#[derive(Debug)]
pub struct Task {
    statement: Statement,
    symmetries: Vec<Symmetry>,
    root: Position,
}

/// A true statement. Only `Task::prove` constructs one.
#[derive(Debug)]
pub struct Proved(Statement);

impl Proved {
    pub fn statement(&self) -> &Statement {
        &self.0
    }
}

impl Task {
    pub fn new(statement: Statement, symmetries: Vec<Symmetry>) -> Result<Task, Fault> {
        let game = &statement.game;
        let (mut root, mut ending) = (game.start, game.ending(&game.start));
        // Stops an opening that no game can have.
        for (index, &played) in statement.opening.iter().enumerate() {
            if ending.is_some() || !game.is_legal(&root, played) {
                return Err(Fault::Opening(index, root));
            }
            let next = game.play(&root, played);
            (root, ending) = (next, game.ending_after(root.turn, played, &next));
        }
        for (index, symmetry) in symmetries.iter().enumerate() {
            if let Some(broken) = symmetry.broken(game) {
                return Err(Fault::Symmetry(index, broken));
            }
        }
        Ok(Task { statement, symmetries, root })
    }

    /// Tests a strategy for each of the statement's goals, in their order.
    pub fn prove(self, strategies: &[&dyn Evidence], threads: usize) -> Result<Proved, Fault> {
        let Statement { game, claim, plies, exact, .. } = &self.statement;
        for (index, (prover, goal)) in goals(*claim, *plies, *exact).into_iter().enumerate() {
            let evidence = strategies.get(index).ok_or(Fault::Missing(prover))?;
            // Asked for once, so that every thread sees the same members.
            let members = evidence.members();
            let test = || Test { game, symmetries: &self.symmetries, prover, members, guide: evidence.guide() };
            if !test().meets(&self.root, game.ending(&self.root), goal) {
                return Err(Fault::Strategy(prover, self.root));
            }
            let parts = threads.max(1);
            let failure_in = |part: usize| {
                let mut test = test();
                let slots = members.iter().flat_map(|list| (0..list.slots()).map(move |slot| (list, slot)));
                let mut share = slots.skip(part).step_by(parts).filter_map(|(list, slot)| list.get(slot));
                share.find(|(member, rank)| !test.passes(member, goal.with_rank(*rank)))
            };
            if let Some((member, _)) = side_by_side(parts, parts, failure_in).into_iter().flatten().next() {
                return Err(Fault::Strategy(prover, member));
            }
        }
        Ok(Proved(self.statement))
    }
}
