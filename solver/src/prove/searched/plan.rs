//! Settles a strategy ply by ply before any of it is written, so that each choice can serve many positions.

use super::cover::Cover;
use crate::engine::search::{Known, OutOfTime, Search};
use crate::engine::{Need, too_large};
use crate::error::Result;
use crate::messages::Work;
use crate::prove::Chooser;
use crate::rules::{Game, Keys, Position, Side};
use foldhash::HashMap;
use rayon::prelude::*;
use sanzi_check::internal::Goal;
use sanzi_check::internal::v2::Ask;
use std::cmp::Reverse;

/// What a position takes in the plan, at worst, and in a ply's list.
const PLANNED_BYTES: u64 = 110;
const LISTED_BYTES: u64 = 2 * size_of::<Position>() as u64;

/// The keys of the positions that the prover moves to, each with the rank that it meets.
pub struct Plan<'a> {
    ranks: HashMap<Position, u64>,
    keys: Keys<'a>,
    game: &'a Game,
}

impl<'a> Plan<'a> {
    /// For keys from each of which every play is won as fast as any goal asks.
    pub fn of_members(search: &Search<'a>, members: Vec<Position>) -> Plan<'a> {
        Plan {
            ranks: members.into_iter().map(|key| (key, 0)).collect(),
            keys: search.game.symmetries.keys(),
            game: search.game,
        }
    }

    /// `known` is for the message if the time runs out.
    pub fn find(search: &'a Search<'a>, prover: Side, mut goal: Goal, known: &Known, memory: u64) -> Result<Plan<'a>> {
        let (mut plan, mut layer) = (Plan::of_members(search, Vec::new()), vec![search.root]);
        while !layer.is_empty() && (goal == Goal::Holds || goal.rank() > 1) {
            let (own, others): (Vec<_>, Vec<_>) = layer.into_iter().partition(|position| position.turn == prover);
            let moves = others.par_iter().map(|position| search.game.successors(position).len()).sum::<usize>();
            if plan.ranks.len() as u64 * PLANNED_BYTES + moves as u64 * LISTED_BYTES > memory {
                return Err(too_large(Work::TheProof, f64::INFINITY, memory));
            }
            layer = answers(search, prover, goal, own).map_err(|OutOfTime| search.out_of_time(known))?;
            goal = goal.later();
            layer.retain(|&key| match plan.ranks.insert(key, goal.rank()) {
                Some(former) if goal.follows_from(former) => plan.ranks.insert(key, former).is_none(),
                _ => true,
            });
            layer.extend(after_replies(search, prover, &others));
        }
        Ok(plan)
    }
}

/// The image with the least set of the side that is not to move.
fn key_by_opponent(keys: &mut Keys<'_>, position: &Position) -> Position {
    Position { turn: position.turn, ..keys.of(&Position { turn: position.turn.other(), ..*position }) }
}

/// Without those that the prover wins at once.
fn after_replies(search: &Search<'_>, prover: Side, positions: &[Position]) -> Vec<Position> {
    let of_chunk = |chunk: &[Position]| {
        let (mut asker, mut keys, mut all) = (search.asker(), search.game.symmetries.keys(), Vec::new());
        for position in chunk {
            search.game.expand(position, |_, next| {
                if next.turn != prover || asker.meets(&next, prover, Need::win_within(1)) != Ok(true) {
                    all.push(key_by_opponent(&mut keys, &next));
                }
            });
        }
        all
    };
    let mut all: Vec<Position> = positions.par_chunks(1024).flat_map_iter(of_chunk).collect();
    all.par_sort_unstable();
    all.dedup();
    all
}

/// Positions can share an answer only if the opponent has the same pieces in them, or loses some.
fn answers(
    search: &Search<'_>,
    prover: Side,
    goal: Goal,
    mut positions: Vec<Position>,
) -> std::result::Result<Vec<Position>, OutOfTime> {
    let enemy = |position: &Position| position.pieces[prover.other() as usize];
    positions.par_sort_unstable_by_key(|position| (enemy(position), *position));
    let groups = positions.par_chunk_by(|one, other| enemy(one) == enemy(other));
    let chosen = groups.map_init(|| Cover { search, asker: search.asker(), prover, goal }, Cover::answers);
    Ok(chosen.collect::<std::result::Result<Vec<_>, _>>()?.concat())
}

impl Plan<'_> {
    /// Whether the prover may move to a position that must meet this goal.
    pub fn has(&mut self, position: &Position, goal: Goal) -> bool {
        self.ranks.get(&self.keys.of(position)).is_some_and(|&rank| goal.follows_from(rank))
    }
}

impl Chooser for Plan<'_> {
    /// Of the moves that keep to the plan, the one that costs the fewest bits.
    fn answer(&mut self, ask: Ask<'_>) -> Result<usize> {
        let mut indices: Vec<usize> = (0..ask.moves.len()).collect();
        indices.sort_by_key(|&index| Reverse(ask.odds[index]));
        let is_planned =
            |&index: &usize| self.has(&self.game.rules.play(ask.position, ask.moves[index]), ask.goal.later());
        Ok(indices.into_iter().find(is_planned).expect("the plan is complete"))
    }
}
