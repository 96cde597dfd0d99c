//! Positions with the prover to move: one move must win.

use super::forcing::defences;
use super::guess::log2;
use super::search::{Edge, Node, Outcome, Plan, Searcher, plan_of};
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER};

/// The moves that are listed at first. The list doubles when all of them have been tried.
const FIRST_MOVES: usize = 8;

pub struct Attack {
    /// Those that have not been tried have no work.
    pub edges: Vec<Edge>,
    /// How many of the best moves have been listed, or none if all have.
    listed: Option<u16>,
    is_forced: bool,
    /// The difficulty at first sight.
    guess: f32,
}

impl<const W: usize> Searcher<W> {
    /// Whether the prover, who is to move and cannot complete a line, is plainly too late.
    pub fn is_too_late(&self) -> bool {
        let least = self.path.least_lacking(PROVER);
        least == super::path::DEAD || usize::from(least) > self.moves_left() || self.path.gaps(OPPONENT, 1).len() > 1
    }

    pub fn expand_attack(&mut self) -> (Outcome, Node<W>) {
        let moves = self.moves_left();
        if let Some(sequence) = self.hunt.find(&mut self.path, PROVER, moves) {
            return (Outcome::Proved(self.lemmas.forcing(&mut self.path, sequence)), Node::Settled);
        } else if self.is_too_late() {
            return (Outcome::Lost, Node::Settled);
        }
        let guess = self.guesser.difficulty(&mut self.path);
        let mut attack = Attack { edges: Vec::new(), listed: Some(0), is_forced: false, guess };
        if let Some(block) = self.path.gaps(OPPONENT, 1).first() {
            attack.edges.push(Edge { point: block as u16, promise: 0.0, difficulty: guess, work: 0.0 });
            (attack.listed, attack.is_forced) = (None, true);
        }
        self.widen(&mut attack);
        (Outcome::Open(guess), Node::Attack(attack))
    }

    /// Lists more moves, if all so far have been tried.
    fn widen(&mut self, attack: &mut Attack) {
        while let Some(listed) = attack.listed.filter(|_| attack.edges.iter().all(|edge| edge.work > 0.0)) {
            let mut among = self.path.empty();
            if let Some(sequence) = self.hunt.find(&mut self.path, OPPONENT, usize::MAX) {
                among &= defences(&mut self.path, OPPONENT, &sequence);
            }
            let pieces = self.path.pieces;
            for symmetry in self.images.keeping(&pieces) {
                // The defences need not be symmetric, so a point gives way only to an image that is among them.
                let is_repeated = |&point: &usize| {
                    let image = self.images.point(symmetry, point);
                    image < point && among.contains(image)
                };
                among -= among.points().filter(is_repeated).collect();
            }
            let most = FIRST_MOVES.max(2 * usize::from(listed));
            let moves = self.guesser.moves(&mut self.path, among, most);
            attack.listed = (moves.len() == most).then_some(most as u16);
            for &(point, promise) in moves.iter().skip(listed.into()) {
                if attack.edges.iter().all(|edge| edge.point != point as u16) {
                    let difficulty = attack.guess - 0.5 * promise;
                    attack.edges.push(Edge { point: point as u16, promise, difficulty, work: 0.0 });
                }
            }
        }
    }

    pub fn attack(&mut self, attack: &mut Attack, plan: Plan, until: u64) -> Outcome {
        let is_empty = |point: &u16| self.path.empty().contains((*point).into());
        let hint = if attack.is_forced { None } else { self.hints.get(&plan).copied().filter(is_empty) };
        if let Some(point) = hint.filter(|&point| attack.edges.iter().all(|edge| edge.point != point)) {
            let mut after = self.path.pieces;
            after[PROVER].insert(point.into());
            if !self.table.get(&(after, OPPONENT)).is_some_and(|entry| matches!(entry.outcome, Outcome::Lost)) {
                attack.edges.push(Edge { point, promise: 0.0, difficulty: attack.guess, work: 0.0 });
            }
        }
        // Each move gets work in proportion to its promise, and the less the harder it seems.
        let delay = |edge: &Edge| {
            let promise = if Some(edge.point) == hint { 4.0 } else { edge.promise };
            edge.difficulty + log2(edge.work + 100.0) - promise
        };
        while let Some(index) = least(attack.edges.iter().map(delay)) {
            let point = attack.edges[index].point;
            let next = if attack.is_forced { plan } else { plan ^ plan_of(Bits::<W>::single(point.into())) };
            match self.follow(&mut attack.edges[index], PROVER, Some(point.into()), next, until) {
                Outcome::Proved(lemma) => {
                    if !attack.is_forced {
                        self.hints.insert(plan, point);
                    }
                    return Outcome::Proved(self.lemmas.after_move(point, lemma));
                }
                Outcome::Lost => drop(attack.edges.remove(index)),
                Outcome::Open(_) => {}
            }
            self.widen(attack);
            if self.path.ticks >= until {
                break;
            }
        }
        attack.edges.iter().map(|edge| edge.difficulty).reduce(f32::min).map_or(Outcome::Lost, Outcome::Open)
    }
}

/// The place of the first of the least values.
pub fn least(values: impl Iterator<Item = f32>) -> Option<usize> {
    values.enumerate().reduce(|best, next| if next.1 < best.1 { next } else { best }).map(|(index, _)| index)
}
