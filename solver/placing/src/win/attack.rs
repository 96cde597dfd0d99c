//! Positions with the prover to move: one move must win.

use super::guess::exp2;
use super::path::DEAD;
use super::plan::Plan;
use super::search::{Edge, Node, Outcome, Searcher, TICKS_A_LEMMA, Until};
use crate::game::{OPPONENT, PROVER};
use std::task::{Poll, ready};

/// The moves that are listed at first. The list doubles when all of them have been tried.
const FIRST_MOVES: usize = 8;
/// What a move adds to the difficulty, so that idle threats do not pay.
const MOVE_COST: f32 = 0.3;
/// What each halving of its promise adds to the difficulty of a move that has not been tried.
const DOUBT: f32 = 0.8;
/// A move is favoured by so much for each doubling of its promise, and for each doubling of the work that it has had.
const FAVOUR: f32 = 0.1;
/// In a broad round, a move is put back by so much for each doubling of its work.
const FAIRNESS: f32 = 1.2;
/// The move that won under the same formation is favoured by so much.
const HINT_FAVOUR: f32 = 1.5;
/// From this difficulty on, guesses say little, and advice is taken. An advised move counts as no harder than this, until
/// its work belies that.
const HARD: f32 = 13.0;
const ADVICE_FAVOUR: f32 = 3.0;
/// The work in a position after which advice is first taken.
const WORK_BEFORE_ADVICE: f32 = 100_000.0;
/// Advice gets so many ticks for each move of the proof that is expected, within these difficulties.
const ADVICE_TICKS_A_MOVE: f32 = 16.0;
const ADVISED_DIFFICULTIES: (f32, f32) = (16.0, 20.0);
/// It is taken again once the work is so many times its ticks, and then gets half that work.
const WORK_BETWEEN_ADVICE: f32 = 6.0;

pub struct Attack {
    /// Those that have not been tried have no work.
    pub edges: Vec<Edge>,
    /// How many of the best moves have been listed, or none if all have.
    listed: Option<u16>,
    pub is_forced: bool,
    /// A move that is not to be tried.
    excluded: Option<u16>,
    /// The difficulty at first sight.
    guess: f32,
    guided: Option<u16>,
    advised: Option<u16>,
    /// The work at which advice is next taken.
    advice_due: f32,
}

impl Attack {
    pub fn exclude(&mut self, point: u16) {
        self.edges.retain(|edge| edge.point != point);
        self.excluded = Some(point);
    }

    pub fn most_searched(&self) -> Option<u16> {
        self.edges.iter().max_by(|left, right| left.work.total_cmp(&right.work)).map(|edge| edge.point)
    }

    fn cost(&self, edge: &Edge) -> f32 {
        if self.advised == Some(edge.point) {
            edge.difficulty.min(HARD).max(edge.belied() - ADVICE_FAVOUR)
        } else {
            edge.cost()
        }
    }

    fn costs(&self) -> impl Iterator<Item = f32> {
        self.edges.iter().map(|edge| self.cost(edge))
    }

    fn is_new(&self, point: u16) -> bool {
        self.excluded != Some(point) && self.edges.iter().all(|edge| edge.point != point)
    }
}

impl<const W: usize> Searcher<W> {
    /// Whether the prover, who is to move and cannot complete a line, is plainly too late.
    pub fn is_too_late(&self) -> bool {
        let least = self.path.least_lacking(PROVER);
        least == DEAD || usize::from(least) > self.moves_left() || self.path.gaps(OPPONENT, 1).len() > 1
    }

    pub fn expand_attack(&mut self, plan: Plan<W>) -> (Outcome<W>, Node<W>) {
        let moves = self.moves_left();
        if let Some(sequence) = self.hunt.find(&mut self.path, PROVER, moves) {
            return (Outcome::Proved(self.lemmas.forcing(&mut self.path, sequence)), Node::Settled);
        } else if self.is_too_late() {
            return (Outcome::Lost, Node::Settled);
        }
        let (guess, guided) = self.first_sight(plan);
        let advice_due = WORK_BEFORE_ADVICE
            .max(guided.filter(|_| plan.guide.is_some()).map_or(0.0, |_| TICKS_A_LEMMA * exp2(guess)));
        let mut attack = Attack {
            edges: Vec::new(),
            listed: Some(0),
            is_forced: false,
            excluded: None,
            guess,
            guided,
            advised: None,
            advice_due,
        };
        if let Some(block) = self.path.gaps(OPPONENT, 1).first() {
            attack.edges.push(Edge { point: block as u16, promise: 0.0, difficulty: guess, work: 0.0 });
            (attack.listed, attack.is_forced) = (None, true);
        }
        self.widen(&mut attack);
        attack.advised = self.aids.given.move_in(&self.images, &self.path.pieces).map(|point| point as u16);
        self.offer(attack.advised, &mut attack);
        (Outcome::Open(guess), Node::Attack(attack))
    }

    /// Lists more moves, if all so far have been tried.
    fn widen(&mut self, attack: &mut Attack) {
        while let Some(listed) = attack.listed.filter(|_| attack.edges.iter().all(|edge| edge.work > 0.0)) {
            if listed > 0 {
                self.guesser.difficulty(&mut self.path, PROVER);
            }
            let among = self.hunt.timely_moves(&mut self.path, &self.images, PROVER);
            let most = FIRST_MOVES.max(2 * usize::from(listed));
            let moves = self.guesser.moves(&mut self.path, among, most);
            attack.listed = (moves.len() == most).then_some(most as u16);
            for &(point, promise) in moves.iter().skip(listed.into()) {
                if attack.is_new(point as u16) {
                    let difficulty = attack.guess - self.optimism - DOUBT * promise;
                    attack.edges.push(Edge { point: point as u16, promise, difficulty, work: 0.0 });
                }
            }
        }
    }

    /// Lists a move that comes from elsewhere, unless it is known to fail.
    fn offer(&self, point: Option<u16>, attack: &mut Attack) {
        if let Some(point) = point.filter(|&point| !attack.is_forced && attack.is_new(point)) {
            let mut after = self.path.pieces;
            after[PROVER].insert(point.into());
            if !self.table.get(&(after, OPPONENT)).is_some_and(|entry| matches!(entry.outcome, Outcome::Lost)) {
                attack.edges.push(Edge { point, promise: 0.0, difficulty: attack.guess, work: 0.0 });
            }
        }
    }

    fn take_advice_if_due(&mut self, attack: &mut Attack) -> Poll<()> {
        let work: f32 = attack.edges.iter().map(|edge| edge.work).sum();
        // Advice knows of no bound on the plies.
        if work < attack.advice_due
            || !self.takes_advice
            || attack.is_forced
            || self.most_pieces < self.path.game.points
        {
            return Poll::Ready(());
        }
        let difficulty = attack.costs().fold(f32::MAX, f32::min).max(attack.guess);
        if difficulty >= HARD && !attack.edges.is_empty() {
            let expected = exp2(difficulty.clamp(ADVISED_DIFFICULTIES.0, ADVISED_DIFFICULTIES.1));
            let ticks = (ADVICE_TICKS_A_MOVE * expected).max(work / 2.0);
            attack.advised = ready!(self.advice(ticks as u64)).map(|point| point as u16);
            attack.advice_due = ticks * WORK_BETWEEN_ADVICE;
            self.offer(attack.advised, attack);
        }
        Poll::Ready(())
    }

    pub fn attack(&mut self, attack: &mut Attack, plan: Plan<W>, until: Until) -> Outcome<W> {
        let is_empty = |point: &u16| self.path.empty().contains((*point).into());
        let hint = if attack.is_forced || attack.excluded.is_some() {
            None
        } else {
            attack.guided.or_else(|| self.hints.get(&plan.formation).copied().filter(is_empty))
        };
        self.offer(hint, attack);
        let fairness = if self.path.pieces[PROVER].len() >= self.broad_from { FAIRNESS } else { -FAVOUR };
        while self.take_advice_if_due(attack).is_ready() {
            let Some(easiest) = least(attack.costs()) else { break };
            let delay = |edge: &Edge| match Some(edge.point) {
                point if point == attack.advised => attack.cost(edge) - FAVOUR * edge.log_work() - HINT_FAVOUR,
                point if point == hint => edge.cost() + fairness * edge.log_work() - HINT_FAVOUR,
                _ => edge.cost() + fairness * edge.log_work() - FAVOUR * edge.promise,
            };
            // A move that has only a guess must not stand for the position.
            let is_new = attack.edges[easiest].work == 0.0 && (hint.is_none() || self.optimism > 0.0);
            let index = if is_new { easiest } else { least(attack.edges.iter().map(delay)).unwrap_or(easiest) };
            // The choice is made again as soon as the move seems harder than it did.
            let Edge { point, difficulty, .. } = attack.edges[index];
            let is_advised = attack.advised == Some(point);
            let slice =
                Until { difficulty: if is_advised { f32::MAX } else { until.difficulty.min(difficulty) }, ..until };
            let next = plan.after_move(point, attack.is_forced);
            let takes_advice = self.takes_advice;
            self.takes_advice &= is_advised || attack.is_forced || attack.guided == Some(point);
            let outcome = self.follow(&mut attack.edges[index], PROVER, Some(point.into()), next, slice);
            self.takes_advice = takes_advice;
            match outcome {
                Outcome::Proved(lemma) => {
                    if !attack.is_forced {
                        self.hints.insert(plan.formation, point);
                    }
                    let lemma = self.lemmas.after_move(&self.path.game, point, lemma);
                    return self.proved(PROVER, plan, lemma);
                }
                Outcome::Lost => drop(attack.edges.remove(index)),
                Outcome::Open(_) => {}
            }
            self.widen(attack);
            if self.path.ticks >= until.ticks || attack.costs().all(|cost| cost > until.difficulty) {
                break;
            }
        }
        attack.costs().reduce(f32::min).map_or(Outcome::Lost, |least| Outcome::Open(least + MOVE_COST))
    }
}

/// The place of the first of the least values.
pub fn least(values: impl Iterator<Item = f32>) -> Option<usize> {
    values.enumerate().reduce(|best, next| if next.1 < best.1 { next } else { best }).map(|(index, _)| index)
}
