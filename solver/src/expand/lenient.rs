//! The members that a faulty strategy offers, so that a forgery reaches the Lean checker and is refused there.

use crate::error::{Error, Result};
use indexmap::IndexMap;
use sanzi_check::internal::v1::choice_width;
use sanzi_check::internal::v2::{Ask, Decoder, Setting, Source, walk};
use sanzi_check::internal::{Certificate, Goal, Position, Stated};
use sanzi_check::internal::{Counted, Rejection, Rules};

struct Node {
    position: Position,
    depth: u64,
    children: Vec<usize>,
}

/// Walks as format 1 does, but on past losses, circles and false symmetries, for as long as there are choices.
pub fn format_1(file: &Certificate<'_>, index: usize, root: Position, limit: u64) -> Result<Vec<(Position, u64)>> {
    let (rules, Stated { prover, goal, bytes, .. }) =
        (&Rules::parse(&file.rules.canonical_text())?, &file.strategies[index]);
    let on_board = file.symmetries.iter().filter(|one| one.0.iter().all(|&point| point < rules.points.len()));
    let key = |position: Position| on_board.clone().map(|one| one.of_position(&position)).fold(position, Position::min);
    let mut bits = bytes.iter().flat_map(|byte| (0..8).map(move |place| usize::from(byte >> place & 1)));
    let mut nodes = IndexMap::from([(key(root), Node { position: root, depth: 0, children: Vec::new() })]);
    let mut reached = 0;
    for number in 0.. {
        let Some((_, &Node { position, depth, .. })) = nodes.get_index(number) else { break };
        let is_late = matches!(goal, Goal::Lasts(plies) if depth + 1 >= *plies);
        let mut moves = if is_late { Vec::new() } else { rules.moves(&position) };
        if position.turn == *prover && !moves.is_empty() {
            let choice: Option<usize> = (0..choice_width(moves.len())).map(|place| Some(bits.next()? << place)).sum();
            moves = choice.and_then(|choice| moves.get(choice).copied()).into_iter().collect();
        }
        reached += moves.len() as u64;
        if reached > limit {
            return Err(Error::Limit(Rejection::WalkTooLong { limit }.into()));
        }
        for next in moves.into_iter().map(|played| rules.play(&position, played)) {
            let entry = nodes.entry(key(next));
            let child = entry.index();
            entry.or_insert(Node { position: next, depth: depth + 1, children: Vec::new() });
            nodes[number].children.push(child);
        }
    }
    let nodes: Vec<Node> = nodes.into_values().collect();
    let ranks = match goal {
        Goal::Wins(plies) => longest_plays(&nodes, *plies),
        _ => nodes.iter().map(|node| goal.rank().saturating_sub(node.depth)).collect(),
    };
    let members =
        nodes.iter().zip(ranks).filter(|(node, _)| node.position.turn != *prover && !node.children.is_empty());
    Ok(members.map(|(node, rank)| (node.position, rank)).collect())
}

/// The longest play from each node, but no more than is stated. Only a circle makes one longer than there are nodes.
fn longest_plays(nodes: &[Node], stated: u64) -> Vec<u64> {
    let (most, mut plies) = (stated.min(nodes.len() as u64), vec![0; nodes.len()]);
    loop {
        let mut has_grown = false;
        for (number, node) in nodes.iter().enumerate().rev() {
            let longest = node.children.iter().map(|&child| most.min(plies[child] + 1)).max().unwrap_or(0);
            has_grown |= std::mem::replace(&mut plies[number], longest) != longest;
        }
        if !has_grown {
            return plies;
        }
    }
}

/// The members that format 2's walk adds before it fails. Nothing later has a meaning, since its odds are not known.
pub fn format_2(setting: &Setting, stated: &Stated<'_>) -> Vec<(Position, u64)> {
    let mut recorder = Recorder { decoder: Decoder::new(stated.bytes), members: Vec::new(), most: stated.count };
    // The fault is for the Lean checker to find.
    let _ = walk(setting, None, &mut recorder);
    recorder.members
}

struct Recorder<'a> {
    decoder: Decoder<'a>,
    members: Vec<(Position, u64)>,
    most: u64,
}

type Step<T> = std::result::Result<T, sanzi_check::Error>;

impl Source for Recorder<'_> {
    fn answer(&mut self, ask: Ask<'_>) -> Step<usize> {
        self.decoder.next(ask.odds)
    }

    fn strengthens(&mut self, _: &Position, _: Goal, odds: &[u32]) -> Step<bool> {
        self.decoder.next(odds).map(|choice| choice == 1)
    }

    fn count_member(&mut self) -> Step<()> {
        let has_room = (self.members.len() as u64) < self.most;
        has_room
            .then_some(())
            .ok_or_else(|| sanzi_check::Error::Rejected(Rejection::NeedsMore { what: Counted::Positions }.into()))
    }

    fn count_move(&mut self) -> Step<()> {
        Ok(())
    }

    fn added(&mut self, member: &Position, rank: u64) {
        self.members.push((*member, rank));
    }
}
