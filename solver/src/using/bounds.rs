//! What is known of a position's outcome: the least that each side can force.

use crate::engine::Value;
use crate::rules::{Outcome, Side};
use sanzi_check::Claim;
use sanzi_check::internal::Goal;

/// The outcome under best play lies between the two, and is known once they agree.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds([Outcome; 2]);

impl Bounds {
    /// Either side may have lost already.
    pub const NOTHING: Bounds =
        Bounds([Outcome::Win { winner: Side::O, plies: 0 }, Outcome::Win { winner: Side::X, plies: 0 }]);

    pub fn exactly(outcome: Outcome) -> Bounds {
        Bounds([outcome; 2])
    }

    pub fn of(Value { outcome, is_fastest }: Value) -> Bounds {
        match outcome {
            Outcome::Win { winner, .. } if !is_fastest => Bounds::exactly(outcome).only_for(winner),
            _ => Bounds::exactly(outcome),
        }
    }

    /// What follows if one side meets a goal. That says nothing of what the other side can force.
    pub fn of_goal(prover: Side, goal: Goal) -> Bounds {
        // No game that can be played out is as long, and the room lets plies be added.
        let Ok(plies) = i32::try_from(goal.rank()).map(i32::unsigned_abs) else { return Bounds::NOTHING };
        let mut bounds = Bounds::NOTHING;
        bounds.0[prover as usize] = match goal {
            Goal::Wins(_) => Outcome::Win { winner: prover, plies },
            Goal::Holds => Outcome::Draw,
            Goal::Lasts(_) => Outcome::Win { winner: prover.other(), plies },
        };
        bounds
    }

    /// Of a position, from those of all its moves, each with that move counted.
    pub fn of_choice(mover: Side, moves: impl Iterator<Item = Bounds> + Clone) -> Bounds {
        let best_for_mover = |side: Side| {
            let best = moves.clone().map(|bounds| bounds.least(side)).max_by_key(|outcome| outcome.merit(mover));
            best.unwrap_or(Bounds::NOTHING.least(side))
        };
        Bounds(Side::BOTH.map(best_for_mover))
    }

    /// All that either knows.
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds(Side::BOTH.map(|side| std::cmp::max_by_key(self.least(side), other.least(side), |one| one.merit(side))))
    }

    /// Without what the other side can force.
    pub fn only_for(mut self, side: Side) -> Bounds {
        self.0[side.other() as usize] = Bounds::NOTHING.least(side.other());
        self
    }

    pub fn one_ply_earlier(self) -> Bounds {
        Bounds(self.0.map(Outcome::one_ply_earlier))
    }

    /// The worst that can happen to a side that plays well.
    pub fn least(self, side: Side) -> Outcome {
        self.0[side as usize]
    }

    /// The result, if it is known, with plies that may be too many.
    pub fn at_worst(self) -> Option<Outcome> {
        let [for_x, for_o] = self.0;
        (for_x.claim() == for_o.claim()).then_some(if for_x.claim() == Claim::XWins { for_x } else { for_o })
    }

    /// Whether a move that is as good as these bounds is worth naming: the result is known, or the mover does not lose.
    pub fn picks_moves(self, mover: Side) -> bool {
        self.at_worst().is_some() || self.least(mover) == Outcome::Draw
    }

    pub fn value(self) -> Option<Value> {
        self.at_worst().map(|outcome| Value { outcome, is_fastest: self.outcome().is_some() })
    }

    /// The outcome, if it is known to the ply.
    pub fn outcome(self) -> Option<Outcome> {
        (self.0[0] == self.0[1]).then_some(self.0[0])
    }
}
