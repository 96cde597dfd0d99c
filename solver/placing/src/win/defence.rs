//! Positions with the opponent to move: the pass is proved first, and its zone says which replies need a case.

use super::attack::least;
use super::forcing::{Sequence, defences};
use super::guess::{exp2, log2};
use super::lemma::Lemma;
use super::plan::Plan;
use super::search::{Edge, Node, Outcome, Searcher, Until};
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER};

/// The point of the edge that stands for a pass.
const PASS: u16 = u16::MAX;
/// How many replies are tried beside a pass that no forcing sequence beats.
const LIKELY_REPLIES: usize = 3;
/// The most by which a position is harder than its hardest reply.
const MOST_SPREAD: f32 = 3.0;
/// Proved cases count in the difficulty, for small proofs, but for less than open ones, so that work is finished.
const DONE_WEIGHT: f32 = 0.3;
const MOST_WIDE_ORDER: u8 = 2;
/// A reply is put back by so much for each doubling of the work that it has had.
const FAIRNESS: f32 = 0.1;

pub struct Defence<const W: usize> {
    /// The pass and a few likely replies until the pass is proved, and then all replies that no case covers.
    pub edges: Vec<Edge>,
    cases: Vec<Lemma<W>>,
    /// Cases that get their lemmas only when all replies are covered, which most positions never reach.
    sequences: Vec<Sequence>,
    uncovered: Bits<W>,
    /// Whether a case answers anything else. Until then, one of a high order answers other replies only if that saves
    /// much, since it would swell the zones.
    has_wide: bool,
    /// What the cases so far count for in the difficulty: the sum, and the largest.
    done: (f32, f32),
}

impl<const W: usize> Defence<W> {
    /// That of all cases together, but within a few times the hardest. Else a quiet move would seem to grow worse just
    /// when its pass is proved and its many easy replies come to light.
    fn difficulty(&self) -> f32 {
        let sizes = self.edges.iter().map(|edge| exp2(edge.difficulty));
        let (sum, largest) = sizes.fold(self.done, |(sum, largest), size| (sum + size, largest.max(size)));
        let most = log2(largest) + MOST_SPREAD;
        if self.edges[0].point == PASS { most } else { log2(sum).min(most) }
    }

    fn count_done(&mut self, size: f32) {
        let size = DONE_WEIGHT * size;
        self.done = (self.done.0 + size, self.done.1.max(size));
    }
}

fn reply(point: u16) -> Option<usize> {
    (point != PASS).then_some(point.into())
}

impl<const W: usize> Searcher<W> {
    pub fn expand_defence(&mut self, plan: Plan<W>) -> (Outcome<W>, Node<W>) {
        let uncovered = self.path.empty();
        if uncovered.is_empty() || self.hunt.find(&mut self.path, OPPONENT, usize::MAX).is_some() {
            return (Outcome::Lost, Node::Settled);
        }
        let (edges, cases, sequences) = (Vec::new(), Vec::new(), Vec::new());
        let mut defence = Defence { edges, cases, sequences, uncovered, has_wide: false, done: (0.0, 0.0) };
        if !self.try_reply(&mut defence, PASS, plan) {
            return (Outcome::Lost, Node::Settled);
        }
        let mut replies = defence.uncovered;
        if !defence.edges.is_empty() {
            // Where the prover would like to play, so would the opponent.
            if self.table.contains_key(&(self.path.pieces, PROVER)) {
                self.guesser.difficulty(&mut self.path, PROVER);
            }
            replies =
                self.guesser.moves(&mut self.path, replies, LIKELY_REPLIES).iter().map(|&(point, _)| point).collect();
            replies |= self.guesser.counter_attack().into_iter().collect();
        }
        if !self.try_replies(&mut defence, replies, plan) {
            return (Outcome::Lost, Node::Settled);
        }
        match self.conclude(&mut defence, plan) {
            open @ Outcome::Open(_) => (open, Node::Defence(Box::new(defence))),
            settled => (settled, Node::Settled),
        }
    }

    /// Takes a first look at each of these replies that no case covers. Returns false if one of them holds.
    fn try_replies(&mut self, defence: &mut Defence<W>, replies: Bits<W>, plan: Plan<W>) -> bool {
        replies.points().all(|point| !defence.uncovered.contains(point) || self.try_reply(defence, point as u16, plan))
    }

    /// Gives a reply a case or an edge. Returns false if it holds.
    fn try_reply(&mut self, defence: &mut Defence<W>, point: u16, plan: Plan<W>) -> bool {
        self.path.push(OPPONENT, reply(point));
        let (plan, moves) = (plan.after_reply(reply(point)), self.moves_left());
        let known = self.table.get(&(self.path.pieces, PROVER)).map(|entry| entry.outcome.clone());
        let outcome = match known {
            Some(outcome) => Some(outcome),
            None => match self.hunt.find(&mut self.path, PROVER, moves) {
                Some(sequence) => {
                    defence.uncovered &= defences(&mut self.path, PROVER, &sequence);
                    defence.uncovered -= reply(point).into_iter().collect();
                    defence.count_done((sequence.len() / 2) as f32);
                    defence.sequences.push(sequence);
                    defence.has_wide = true;
                    None
                }
                None if self.is_too_late() => Some(Outcome::Lost),
                None => Some(match self.known_lemma(PROVER, plan) {
                    Some(lemma) => Outcome::Proved(lemma),
                    None => Outcome::Open(self.first_sight(plan).0),
                }),
            },
        };
        self.path.pop();
        match outcome {
            Some(Outcome::Proved(lemma)) => self.add_case(defence, point, lemma),
            Some(Outcome::Open(difficulty)) => {
                defence.edges.push(Edge { point, promise: difficulty, difficulty, work: 0.0 })
            }
            Some(Outcome::Lost) => return false,
            None => {}
        }
        true
    }

    fn add_case(&mut self, defence: &mut Defence<W>, point: u16, lemma: Lemma<W>) {
        let spoilers = lemma.pattern.spoilers(&self.path);
        let saves_much = |edge: &Edge| {
            reply(edge.point).is_some_and(|point| !spoilers.contains(point)) && edge.difficulty + 1.0 > log2(lemma.size)
        };
        defence.has_wide |= point == PASS || lemma.order <= MOST_WIDE_ORDER || defence.edges.iter().any(saves_much);
        if defence.has_wide {
            defence.uncovered &= spoilers;
        }
        defence.uncovered -= reply(point).into_iter().collect();
        defence.cases.push(lemma);
    }

    /// Drops the edges that are covered, and makes the lemma if none is left.
    fn conclude(&mut self, defence: &mut Defence<W>, plan: Plan<W>) -> Outcome<W> {
        defence.edges.retain(|edge| {
            reply(edge.point).map_or(!defence.uncovered.is_empty(), |point| defence.uncovered.contains(point))
        });
        if !defence.edges.is_empty() {
            return Outcome::Open(defence.difficulty());
        }
        let mut cases = std::mem::take(&mut defence.cases);
        cases.extend(defence.sequences.drain(..).map(|sequence| self.lemmas.forcing(&mut self.path, sequence)));
        let lemma = self.lemmas.cases(&self.path, cases).expect("the cases cover every reply");
        self.proved(OPPONENT, plan, lemma)
    }

    pub fn defend(&mut self, defence: &mut Defence<W>, plan: Plan<W>, until: Until) -> Outcome<W> {
        loop {
            // The hardest reply gets most of the work: if it holds, all work on the others is lost.
            let delays = defence.edges.iter().map(|edge| FAIRNESS * edge.log_work() - edge.promise);
            let index = least(delays).expect("an open position has an edge");
            let point = defence.edges[index].point;
            let next = plan.after_reply(reply(point));
            match self.follow(&mut defence.edges[index], OPPONENT, reply(point), next, until) {
                Outcome::Proved(lemma) => {
                    let guess = exp2(defence.edges.remove(index).difficulty + 1.0);
                    defence.count_done(guess.min(lemma.size));
                    self.add_case(defence, point, lemma);
                    if point == PASS {
                        let untried = defence.uncovered - defence.edges.iter().map(|edge| edge.point.into()).collect();
                        if !self.try_replies(defence, untried, plan) {
                            return Outcome::Lost;
                        }
                    }
                }
                // An extra piece never harms the opponent, so if the pass holds, so does every reply.
                Outcome::Lost => return Outcome::Lost,
                Outcome::Open(difficulty) => {
                    defence.edges[index].promise = defence.edges[index].promise.max(difficulty)
                }
            }
            let outcome = self.conclude(defence, plan);
            if self.path.ticks >= until.ticks
                || !matches!(outcome, Outcome::Open(difficulty) if difficulty <= until.difficulty)
            {
                return outcome;
            }
        }
    }
}
