//! Format 1: a choice in plain bits at every position where the prover moves.

mod blame;
mod choices;
mod graph;
mod walk;
mod words;

pub use choices::choice_width;
pub use words::has_later_words;

use super::keys::Keys;
use super::{Setting, Stated, Tally};
use crate::Fill;
use alloc::{string::String, vec::Vec};
use choices::Choices;
use graph::Graph;
use sanzi_kernel::{Goal, Guide, Hint, Members, Move, Position};
use sanzi_rules::Error;
use walk::Walk;

/// A strategy that has been walked. A member's slot is the number of its node.
#[derive(Debug)]
pub struct Walked {
    setting: Setting,
    graph: Graph,
    pub members: Members,
    pub count: u64,
}

pub fn decode(
    setting: &Setting,
    stated: &Stated<'_>,
    opening: &[String],
    max_positions: u64,
    tally: Tally<'_>,
) -> Result<Walked, Error> {
    let (walk, mut choices) = (Walk { setting, opening, max_positions }, Choices::new(stated.count, stated.bytes));
    let graph = walk.run(&mut choices, tally)?;
    let longest = if let Goal::Wins(plies) = setting.goal { walk.longest_plays(&graph, plies)? } else { Vec::new() };
    choices.finish()?;
    let mut members = setting.no_members(true);
    members.grow(graph.nodes.len())?;
    let mut count = 0;
    for (slot, node) in graph.nodes.iter().enumerate() {
        if node.key.turn != setting.prover && !node.edges.is_empty() {
            let rank = longest.get(slot).copied().flatten().unwrap_or(setting.goal.rank().saturating_sub(node.depth));
            members.set(slot, &node.key, rank);
            count += 1;
        }
    }
    Ok(Walked { setting: setting.clone(), graph, members, count })
}

impl Walked {
    /// The first legal move that leads where the choice at this position does.
    pub fn reply(&self, position: &Position) -> Option<Move> {
        let (rules, mut keys) = (&self.setting.rules, Keys::new(&self.setting));
        let chosen = self.graph.children(self.graph.node_of(&keys.of(position).0)?).next()?;
        let leads_there = |&legal: &Move| keys.of(&rules.play(position, legal)).0 == self.graph.nodes[chosen].key;
        rules.moves(position).into_iter().find(leads_there)
    }
}

pub(crate) struct WalkGuide<'a> {
    pub walked: &'a Walked,
    pub keys: Keys,
    pub tally: Option<Tally<'a>>,
}

impl Guide for WalkGuide<'_> {
    fn answer(&mut self, position: &Position, _: Goal) -> Option<Move> {
        self.tally.as_mut().map_or(Ok(()), |tally| tally.add(1, 0)).ok()?;
        let Hint { slot, symmetry, .. } = self.find(position)?;
        let ([from, to, capture], images) =
            (self.walked.graph.nodes[slot].answer, &self.walked.setting.symmetries.all()[symmetry].0);
        let back = |point: Option<u8>| point.and_then(|point| images.iter().position(|&image| image == point.into()));
        let captures = back(capture).map_or(0, |point| 1 << point);
        Some(back(to).map_or(Move::Pass, |to| Move::Play { from: back(from), to, captures }))
    }

    fn find(&mut self, position: &Position) -> Option<Hint> {
        let (key, symmetry) = self.keys.of(position);
        Some(Hint { list: 0, slot: self.walked.graph.node_of(&key)?, symmetry })
    }
}
