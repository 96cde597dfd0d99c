//! Positions with the opponent to move: the pass is proved first, and its zone says which replies need a case.

use super::attack::least;
use super::forcing::{Sequence, defences};
use super::guess::{exp2, log2};
use super::lemma::{Case, LemmaId};
use super::search::{Edge, Node, Outcome, Plan, Searcher};
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER};

/// The point of the edge that stands for a pass.
pub const PASS: u16 = u16::MAX;

pub struct Defence<const W: usize> {
    /// The pass alone until it is proved, and then the replies that no case covers.
    pub edges: Vec<Edge>,
    pub cases: Vec<Case>,
    /// Cases that get their lemmas only when all replies are covered, which most positions never reach.
    pub sequences: Vec<(u16, Sequence)>,
    uncovered: Bits<W>,
    /// That of the pass. A case of a higher order stays narrow, or the zones would soon hold the whole board.
    order: u8,
    /// The least difficulty while the pass is not proved.
    floor: f32,
}

impl<const W: usize> Defence<W> {
    /// Mostly that of the hardest reply, since the proof of one often serves for others.
    fn difficulty(&self) -> f32 {
        let hardest = self.edges.iter().map(|edge| edge.difficulty).fold(f32::MIN, f32::max);
        if self.edges[0].point == PASS {
            return self.floor.max(hardest + 3.0);
        }
        let shares: f32 = self.edges.iter().map(|edge| exp2(edge.difficulty - hardest)).sum();
        hardest + log2(1.0 + 0.4 * (shares - 1.0))
    }
}

fn reply(point: u16) -> Option<usize> {
    (point != PASS).then_some(point.into())
}

impl<const W: usize> Searcher<W> {
    pub fn expand_defence(&mut self) -> (Outcome, Node<W>) {
        let uncovered = self.path.empty();
        if uncovered.is_empty() || self.hunt.find(&mut self.path, OPPONENT, usize::MAX).is_some() {
            return (Outcome::Lost, Node::Settled);
        }
        let (edges, cases, sequences) = (Vec::new(), Vec::new(), Vec::new());
        let mut defence = Defence { edges, cases, sequences, uncovered, order: 1, floor: 0.0 };
        if !self.try_reply(&mut defence, PASS) {
            return (Outcome::Lost, Node::Settled);
        } else if let Some(pass) = defence.edges.first() {
            defence.floor = pass.difficulty + 4.0;
        } else if !self.try_replies(&mut defence) {
            return (Outcome::Lost, Node::Settled);
        }
        match self.conclude(&mut defence) {
            open @ Outcome::Open(_) => (open, Node::Defence(Box::new(defence))),
            settled => (settled, Node::Settled),
        }
    }

    /// Takes a first look at each reply that the pass leaves. Returns false if one of them holds.
    fn try_replies(&mut self, defence: &mut Defence<W>) -> bool {
        defence
            .uncovered
            .points()
            .all(|point| !defence.uncovered.contains(point) || self.try_reply(defence, point as u16))
    }

    /// Gives a reply a case or an edge. Returns false if it holds.
    fn try_reply(&mut self, defence: &mut Defence<W>, point: u16) -> bool {
        self.path.push(OPPONENT, reply(point));
        let (known, moves) =
            (self.table.get(&(self.path.pieces, PROVER)).map(|entry| entry.outcome), self.moves_left());
        let outcome = match known {
            Some(outcome) => Some(outcome),
            None => match self.hunt.find(&mut self.path, PROVER, moves) {
                Some(sequence) => {
                    defence.uncovered &= defences(&mut self.path, PROVER, &sequence);
                    defence.uncovered -= reply(point).into_iter().collect();
                    defence.sequences.push((point, sequence));
                    None
                }
                None if self.is_too_late() => Some(Outcome::Lost),
                None => Some(Outcome::Open(self.guesser.difficulty(&mut self.path))),
            },
        };
        self.path.pop();
        match outcome {
            Some(Outcome::Proved(lemma)) => self.add_case(defence, point, lemma),
            Some(Outcome::Open(difficulty)) => defence.edges.push(Edge { point, promise: 0.0, difficulty, work: 0.0 }),
            Some(Outcome::Lost) => return false,
            None => {}
        }
        true
    }

    fn add_case(&mut self, defence: &mut Defence<W>, point: u16, next: LemmaId) {
        let lemma = &self.lemmas[next];
        if point == PASS {
            defence.order = lemma.order.max(1);
        }
        let is_wide = lemma.order <= defence.order || lemma.zones.0.last() == lemma.zones.0.first();
        if is_wide {
            defence.uncovered &= lemma.zones.0[0];
        }
        defence.uncovered -= reply(point).into_iter().collect();
        defence.cases.push(Case { reply: (point != PASS).then_some(point), is_wide, next });
    }

    /// Drops the edges that are covered, and makes the lemma if none is left.
    fn conclude(&mut self, defence: &mut Defence<W>) -> Outcome {
        defence.edges.retain(|edge| reply(edge.point).is_none_or(|point| defence.uncovered.contains(point)));
        if !defence.edges.is_empty() {
            return Outcome::Open(defence.difficulty());
        }
        let mut cases = std::mem::take(&mut defence.cases);
        for (point, sequence) in defence.sequences.drain(..) {
            self.path.push(OPPONENT, reply(point));
            let next = self.lemmas.forcing(&mut self.path, sequence);
            self.path.pop();
            cases.push(Case { reply: (point != PASS).then_some(point), is_wide: true, next });
        }
        Outcome::Proved(self.lemmas.cases(cases, self.path.empty()))
    }

    pub fn defend(&mut self, defence: &mut Defence<W>, plan: Plan, until: u64) -> Outcome {
        loop {
            // The hardest reply gets most of the work: if it holds, all work on the others is lost.
            let delays = defence.edges.iter().map(|edge| log2(edge.work + 100.0) - 1.5 * edge.difficulty);
            let index = least(delays).expect("an open position has an edge");
            let point = defence.edges[index].point;
            match self.follow(&mut defence.edges[index], OPPONENT, reply(point), plan, until) {
                Outcome::Proved(lemma) => {
                    defence.edges.remove(index);
                    self.add_case(defence, point, lemma);
                    if point == PASS && !self.try_replies(defence) {
                        return Outcome::Lost;
                    }
                }
                // An extra piece never harms the opponent, so if the pass holds, so does every reply.
                Outcome::Lost => return Outcome::Lost,
                Outcome::Open(_) => {}
            }
            let outcome = self.conclude(defence);
            if self.path.ticks >= until || !matches!(outcome, Outcome::Open(_)) {
                return outcome;
            }
        }
    }
}
