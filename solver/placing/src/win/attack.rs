//! Positions with the prover to move: one move must win.

use super::forcing::defences;
use super::path::DEAD;
use super::search::{Edge, Node, Outcome, Plan, Searcher, Until, plan_of};
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER};

/// The moves that are listed at first. The list doubles when all of them have been tried.
const FIRST_MOVES: usize = 8;
/// What a move adds to the difficulty, so that idle threats do not pay.
const MOVE_COST: f32 = 0.5;
/// What each halving of its promise adds to the difficulty of a move that has not been tried.
const DOUBT: f32 = 0.8;
/// A move is favoured by so much for each doubling of its promise, and for each doubling of the work that it has had.
const FAVOUR: f32 = 0.1;
/// In a broad round, a move is put back by so much for each doubling of its work.
const FAIRNESS: f32 = 1.2;
/// The move that won under the same plan is favoured by so much.
const HINT_FAVOUR: f32 = 1.5;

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
}

impl Attack {
    pub fn exclude(&mut self, point: u16) {
        self.edges.retain(|edge| edge.point != point);
        self.excluded = Some(point);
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

    pub fn expand_attack(&mut self) -> (Outcome, Node<W>) {
        let moves = self.moves_left();
        if let Some(sequence) = self.hunt.find(&mut self.path, PROVER, moves) {
            return (Outcome::Proved(self.lemmas.forcing(&mut self.path, sequence)), Node::Settled);
        } else if self.is_too_late() {
            return (Outcome::Lost, Node::Settled);
        }
        let guess = self.guesser.difficulty(&mut self.path);
        let mut attack = Attack { edges: Vec::new(), listed: Some(0), is_forced: false, excluded: None, guess };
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
            if listed > 0 {
                self.guesser.difficulty(&mut self.path);
            }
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
                if attack.is_new(point as u16) {
                    let difficulty = attack.guess - self.optimism - DOUBT * promise;
                    attack.edges.push(Edge { point: point as u16, promise, difficulty, work: 0.0 });
                }
            }
        }
    }

    pub fn attack(&mut self, attack: &mut Attack, plan: Plan, until: Until) -> Outcome {
        let is_empty = |point: &u16| self.path.empty().contains((*point).into());
        let hint = if attack.is_forced || attack.excluded.is_some() {
            None
        } else {
            self.hints.get(&plan).copied().filter(is_empty)
        };
        if let Some(point) = hint.filter(|&point| attack.is_new(point)) {
            let mut after = self.path.pieces;
            after[PROVER].insert(point.into());
            if !self.table.get(&(after, OPPONENT)).is_some_and(|entry| matches!(entry.outcome, Outcome::Lost)) {
                attack.edges.push(Edge { point, promise: 0.0, difficulty: attack.guess, work: 0.0 });
            }
        }
        let fairness = if self.path.pieces[PROVER].len() >= self.broad_from { FAIRNESS } else { -FAVOUR };
        let delay = |edge: &Edge| {
            let bonus = if Some(edge.point) == hint { HINT_FAVOUR } else { FAVOUR * edge.promise };
            edge.cost() + fairness * edge.log_work() - bonus
        };
        while let Some(easiest) = least(attack.edges.iter().map(Edge::cost)) {
            // A move that has only a guess must not stand for the position.
            let is_new = attack.edges[easiest].work == 0.0 && (hint.is_none() || self.optimism > 0.0);
            let index = if is_new { easiest } else { least(attack.edges.iter().map(delay)).unwrap_or(easiest) };
            // The choice is made again as soon as the move seems harder than it did.
            let ceiling = until.difficulty.min(attack.edges[index].difficulty);
            let slice = Until { difficulty: ceiling, ..until };
            let point = attack.edges[index].point;
            let next = if attack.is_forced { plan } else { plan ^ plan_of(Bits::<W>::single(point.into())) };
            match self.follow(&mut attack.edges[index], PROVER, Some(point.into()), next, slice) {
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
            if self.path.ticks >= until.ticks || attack.edges.iter().all(|edge| edge.cost() > until.difficulty) {
                break;
            }
        }
        attack
            .edges
            .iter()
            .map(Edge::cost)
            .reduce(f32::min)
            .map_or(Outcome::Lost, |least| Outcome::Open(least + MOVE_COST))
    }
}

/// The place of the first of the least values.
pub fn least(values: impl Iterator<Item = f32>) -> Option<usize> {
    values.enumerate().reduce(|best, next| if next.1 < best.1 { next } else { best }).map(|(index, _)| index)
}
