//! The members that a faulty strategy offers, so that a forgery reaches the Lean checker and is refused there.

use crate::form::Form;
use indexmap::IndexMap;
use sanzi_check::internal::v1::choice_width;
use sanzi_check::internal::v2::{Ask, Decoder, Setting, Source, walk};
use sanzi_check::internal::{Certificate, Counted, Goal, Position, Rejection, Rules, Stated, Symmetries, decode};
use std::sync::Arc;

/// The expanded form of a file in format 1 or 2, with a faulty opening, symmetry or strategy as far as it decodes.
pub fn expand(bytes: &[u8]) -> Option<Vec<u8>> {
    let file = decode(bytes, sanzi_check::DEFAULT_MAX_POSITIONS).ok().filter(|file| file.format < 3)?;
    let rules = Arc::new(Rules::new(&file.rules)?);
    let group = if file.format == 1 { Symmetries::verify } else { Symmetries::generated };
    let (root, group) = (rules.after(&file.opening).ok(), group(&file.rules, file.symmetries.clone()).ok());
    let form = Form {
        rules: file.rules_text.into(),
        opening: file.opening.join(" ").into(),
        claim: [file.claim as u8, file.exact.into()],
        plies: file.plies,
        symmetries: group.as_ref().map_or(&file.symmetries[..], Symmetries::list).iter().map(|s| s.0.clone()).collect(),
        ..Form::default()
    };
    let mut expanded = form.bytes();
    for stated @ &Stated { prover, goal, .. } in &file.strategies {
        let found = match (root, group.clone()) {
            (Some(root), _) if file.format == 1 => format_1(&file, &rules, stated, root),
            (Some(root), Some(symmetries)) => {
                format_2(&Setting { rules: rules.clone(), symmetries, root, prover, goal, seed: 0 }, stated)
            }
            _ => Vec::new(),
        };
        crate::members::write(&mut expanded, found.into_iter(), prover, file.rules.points.len(), file.plies).unwrap();
    }
    Some(expanded)
}

struct Node {
    position: Position,
    depth: u64,
    children: Vec<usize>,
}

/// Walks as format 1 does, but on past losses, circles and false symmetries, for as long as there are choices.
fn format_1(file: &Certificate<'_>, rules: &Rules, stated: &Stated<'_>, root: Position) -> Vec<(Position, u64)> {
    let Stated { prover, goal, bytes, .. } = stated;
    let on_board = file.symmetries.iter().filter(|one| one.0.iter().all(|&point| point < rules.points.len()));
    let key = |position: Position| on_board.clone().map(|one| one.of_position(&position)).fold(position, Position::min);
    let mut bits = bytes.iter().flat_map(|byte| (0..8).map(move |place| usize::from(byte >> place & 1)));
    let mut nodes = IndexMap::from([(key(root), Node { position: root, depth: 0, children: Vec::new() })]);
    for number in 0.. {
        let Some((_, &Node { position, depth, .. })) = nodes.get_index(number) else { break };
        let is_late = matches!(goal, Goal::Lasts(plies) if depth + 1 >= *plies);
        let mut moves = if is_late { Vec::new() } else { rules.moves(&position) };
        if position.turn == *prover && !moves.is_empty() {
            let choice: Option<usize> = (0..choice_width(moves.len())).map(|place| Some(bits.next()? << place)).sum();
            moves = choice.and_then(|choice| moves.get(choice).copied()).into_iter().collect();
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
    members.map(|(node, rank)| (node.position, rank)).collect()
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
fn format_2(setting: &Setting, stated: &Stated<'_>) -> Vec<(Position, u64)> {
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

type Step<T> = Result<T, sanzi_check::Error>;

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
