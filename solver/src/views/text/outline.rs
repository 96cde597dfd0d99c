//! A strategy as numbered positions, each with a case for every defence.
//!
//! Only the first position and those where the opponent is to move get a number. A case runs from one of them
//! through the prover's answer to the next. Everything is on the real board: a numbered position is drawn as it
//! was first met. Only a reply that shares its step of a zone proof with others is left out. Such a step may come
//! again in another position, which then has a number of its own.

use crate::components::{self, Components};
use crate::rules::{Move, Point};
use crate::views::Excerpt;
use crate::views::ending::Told;
use crate::views::strategy::Strategy;
use crate::views::tour::{Branch, Overflow, Place, Plays, Tour};
use sanzi_check::internal::{Goal, Symmetry};
use std::collections::HashMap;

pub struct Entry {
    pub place: Place,
    /// The plies from the first position, by way of `origin`.
    pub depth: u64,
    node: usize,
    /// The entry and the case from which it was first met.
    pub origin: Option<(usize, usize)>,
    pub cases: Vec<Case>,
    /// Why there is no case, if there is none.
    pub end: Option<Sequel>,
    /// In a win, the longest play from here.
    pub plies_left: Option<u64>,
}

pub struct Case {
    /// Several if a zone proof answers them together, or if they end alike; none if the prover moves first.
    pub defences: Vec<Move>,
    /// One of the defences, or a pass if `reached` shows none of them.
    pub drawn: Option<Move>,
    /// Whether a zone proof answers all the moves here that no other case names.
    pub is_rest: bool,
    /// The place after the defence that is drawn.
    pub defended: Place,
    /// Defences that a symmetry of the position makes of the first, with the place after each.
    pub twins: Vec<(Move, Place)>,
    /// Two where `first-slide` gives the prover a double move, none where it gives the opponent one.
    pub answers: Vec<Move>,
    /// The place after the answers.
    pub reached: Place,
    pub sequel: Sequel,
}

#[derive(PartialEq)]
pub enum Sequel {
    New(usize),
    Again(usize),
    /// An entry no later than this one, from which play can come here again.
    Loop(usize),
    Ended(Told),
    /// The prover answers each point of a pair with the other.
    Paired(Vec<[Point; 2]>),
    /// The strategy had only to last until here.
    Lasted,
    /// Past the depth asked for; in a win, with the plies left.
    NotShown(Option<u64>),
}

struct Outliner<'a> {
    excerpt: &'a Excerpt<'a>,
    strategy: &'a Strategy<'a>,
    tour: Tour<'a>,
    entries: Vec<Entry>,
    entry_of_node: HashMap<usize, usize>,
}

/// Numbers, breadth first, the positions fewer than `depth` plies from the excerpt's root.
pub fn outline(
    excerpt: &Excerpt<'_>,
    strategy: &Strategy<'_>,
    depth: Option<u64>,
    most_entries: usize,
) -> Result<Vec<Entry>, Overflow> {
    let root = strategy.root(&excerpt.root);
    let tour = Tour::new(strategy, root.clone());
    let mut outliner = Outliner { excerpt, strategy, tour, entries: Vec::new(), entry_of_node: HashMap::new() };
    outliner.add(root, 0, 0, None);
    let mut next = 0;
    while next < outliner.entries.len() {
        outliner.entries[next].cases = outliner.cases(next, depth.unwrap_or(u64::MAX));
        if let Some(entry) = outliner.entries.get(most_entries) {
            return Err(Overflow(entry.depth));
        }
        next += 1;
    }
    match strategy.goal {
        Goal::Wins(_) => count_plies(&mut outliner.entries),
        Goal::Holds | Goal::Lasts(_) => mark_loops(&mut outliner.entries),
    }
    Ok(outliner.entries)
}

impl Outliner<'_> {
    fn add(&mut self, place: Place, node: usize, depth: u64, origin: Option<(usize, usize)>) -> usize {
        let end = (!self.goes_on(node)).then(|| self.end(&place));
        self.entry_of_node.insert(node, self.entries.len());
        self.entries.push(Entry { place, depth, node, origin, cases: Vec::new(), end, plies_left: None });
        self.entries.len() - 1
    }

    fn goes_on(&self, node: usize) -> bool {
        self.strategy.goes_on(&self.tour[node].place, self.tour[node].depth)
    }

    fn end(&self, place: &Place) -> Sequel {
        let ended = || Told::at(self.strategy.referee(), &place.state, self.excerpt.language).map(Sequel::Ended);
        self.strategy.pairs(place).map(Sequel::Paired).or_else(ended).unwrap_or(Sequel::Lasted)
    }

    fn cases(&mut self, entry: usize, depth_limit: u64) -> Vec<Case> {
        let (strategy, Entry { place, node, .. }) = (self.strategy, &self.entries[entry]);
        let (place, node) = (place.clone(), *node);
        let branches = match place.state.turn == strategy.prover {
            _ if !self.goes_on(node) => return Vec::new(),
            true => vec![None],
            false => strategy.branches(&place, self.tour[node].depth).into_iter().map(Some).collect(),
        };
        let mut cases: Vec<Case> = Vec::new();
        for branch in branches {
            if let Some(Branch { played, covered, next, .. }) = &branch
                && covered[..] == [*played]
                && let Some(original) =
                    cases.iter_mut().find(|case| case.twinning(strategy, &place, *played, next).next().is_some())
            {
                original.twins.push((*played, next.clone()));
                continue;
            }
            let (mut case, reached) = self.play_out(&place, node, branch);
            let depth = self.entries[entry].depth + case.moves().count() as u64;
            if matches!(case.sequel, Sequel::NotShown(_)) && depth < depth_limit {
                case.sequel = Sequel::New(self.add(case.reached.clone(), reached, depth, Some((entry, cases.len()))));
            }
            let is_alike = |old: &&mut Case| old.is_final() && old.answers == case.answers && old.sequel == case.sequel;
            match cases.iter_mut().find(is_alike) {
                Some(alike) => {
                    alike.defences.extend(case.defences);
                    alike.is_rest |= case.is_rest;
                    if strategy.verified.has_zones() {
                        alike.defences.sort_unstable();
                    }
                }
                None => cases.push(case),
            }
        }
        cases
    }

    /// The case of a branch from an image of a node, and the node at which it ends.
    fn play_out(&mut self, from: &Place, mut node: usize, branch: Option<Branch>) -> (Case, usize) {
        let (defences, drawn, is_rest, defended) = match branch {
            Some(Branch { played, covered, is_rest, next }) => {
                node = self.tour.reach(node, &next);
                (covered, Some(played), is_rest, next)
            }
            None => (Vec::new(), None, false, from.clone()),
        };
        let (mut reached, mut answers) = (defended.clone(), Vec::new());
        while let Some(answer) = self.goes_on(node).then(|| self.strategy.reply(&reached)).flatten() {
            answers.push(answer);
            reached = self.strategy.follow(&reached, answer);
            node = self.tour.reach(node, &reached);
        }
        let sequel = match self.entry_of_node.get(&node) {
            Some(&entry) => Sequel::Again(entry),
            None if self.goes_on(node) => Sequel::NotShown(self.strategy.plies_left(&reached)),
            None => self.end(&reached),
        };
        (Case { defences, drawn, is_rest, defended, twins: Vec::new(), answers, reached, sequel }, node)
    }
}

impl Entry {
    pub fn has_pairing(&self) -> bool {
        let mut sequels = self.end.iter().chain(self.cases.iter().map(|case| &case.sequel));
        sequels.any(|sequel| matches!(sequel, Sequel::Paired(pairs) if !pairs.is_empty()))
    }
}

impl Case {
    /// Whether it leads to no numbered position.
    pub fn is_final(&self) -> bool {
        !matches!(self.sequel, Sequel::New(_) | Sequel::Again(_) | Sequel::Loop(_))
    }

    fn target(&self) -> Option<usize> {
        if let Sequel::New(to) | Sequel::Again(to) = self.sequel { Some(to) } else { None }
    }

    /// The defence that is drawn, and its answers.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.drawn.iter().chain(&self.answers).copied()
    }

    /// The symmetries of the position that make this case one for another defence, which leads to `next`.
    pub fn twinning<'a>(
        &'a self,
        strategy: &'a Strategy<'_>,
        place: &'a Place,
        twin: Move,
        next: &'a Place,
    ) -> impl Iterator<Item = &'a Symmetry> {
        let own = self.drawn.filter(|&drawn| !self.is_final() && self.defences == [drawn]);
        strategy.verified.symmetries().iter().filter(move |one| {
            own.is_some_and(|own| one.of_move(own) == twin)
                && place.state.becomes(one, &place.state)
                && strategy.takes(one, &self.defended, next)
        })
    }
}

/// A win has no circle, so each entry is counted after those that it leads to.
fn count_plies(entries: &mut [Entry]) {
    let order = Components::find(entries.len(), |entry| entries[entry].cases.iter().filter_map(Case::target));
    for entry in order.iter().flatten().map(|&entry| entry as usize) {
        let length = |case: &Case| {
            let beyond = if let Sequel::NotShown(left) = case.sequel { left } else { None };
            case.moves().count() as u64 + case.target().map_or(beyond, |to| entries[to].plies_left).unwrap_or(0)
        };
        entries[entry].plies_left = entries[entry].cases.iter().map(length).max();
    }
}

/// Every circle has a step to an entry that is no later, so every circle gets a mark.
fn mark_loops(entries: &mut [Entry]) {
    let targets: Vec<Vec<usize>> =
        entries.iter().map(|entry| entry.cases.iter().filter_map(Case::target).collect()).collect();
    let component = components::labels(&targets);
    for (from, entry) in entries.iter_mut().enumerate() {
        for case in &mut entry.cases {
            if let Some(to) = case.target().filter(|&to| to <= from && component[to] == component[from]) {
                case.sequel = Sequel::Loop(to);
            }
        }
    }
}
