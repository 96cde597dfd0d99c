//! What a strategy of format 1 or 2 shows of any position.

use super::Bounds;
use crate::rules::{Outcome, Position, Rules};
use sanzi_check::internal::{Guide, Hint, Strategy};

pub fn bounds(rules: &Rules, strategy: &Strategy, position: &Position) -> Bounds {
    look_up(rules, strategy, &mut *strategy.guide(), position)
}

/// The kernel has tested every member, whether or not play from the root comes to it. This recurses only while the
/// prover moves, which is at most twice running.
fn look_up(rules: &Rules, strategy: &Strategy, guide: &mut dyn Guide, position: &Position) -> Bounds {
    if let Some(ending) = rules.ending(position) {
        return Bounds::exactly(ending.winner.map_or(Outcome::Draw, |winner| Outcome::Win { winner, plies: 0 }));
    } else if position.turn == strategy.prover {
        let after = |played| look_up(rules, strategy, guide, &rules.play(position, played)).one_ply_earlier();
        let moves: Vec<Bounds> = rules.moves(position).into_iter().map(after).collect();
        return Bounds::of_choice(position.turn, moves.into_iter());
    }
    let member = guide.find(position).and_then(|Hint { list, slot, .. }| strategy.members()[list].get(slot));
    member.map_or(Bounds::NOTHING, |(_, rank)| Bounds::of_goal(strategy.prover, strategy.goal.with_rank(rank)))
}
