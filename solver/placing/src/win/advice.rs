//! What a search is told of a position with the prover to move: a guide's move, and advice where it is hard.

use super::guess::log2;
use super::plan::Plan;
use super::search::{Node, Searcher};
use super::{TICKS_A_ROUND, TICKS_A_UNIT};
use crate::game::{OPPONENT, PROVER};
use crate::limits::Budget;
use crate::{Limits, Point};
use std::task::Poll;

/// An adviser looks at a position in about the time of so many ticks.
const TICKS_A_POSITION: u64 = 4;
const TICKS_AT_A_TIME: u64 = 1 << 20;
/// A guide is followed down to proofs of this size.
const LEAST_GUIDING_SIZE: f32 = 3.0;
/// A side whose value is this far above even seems to win.
const CLEAR_LEAD: i16 = 100;

/// What a look ahead makes of a position. It proves nothing.
pub struct Advice {
    /// `None` on a full board.
    pub best: Option<Point>,
    /// Whether the side to move wins or loses, if either seems likely.
    pub seems_to_win: Option<bool>,
}

impl<const W: usize> Searcher<W> {
    /// The difficulty of the path's last position, and the move that wins in the guide.
    pub fn first_sight(&mut self, plan: Plan<W>) -> (f32, Option<u16>) {
        let guess = self.guesser.difficulty(&mut self.path, PROVER);
        let guided = plan.guide.filter(|guide| guide.size >= LEAST_GUIDING_SIZE);
        let guided = guided.and_then(|guide| Some((guide.first_move()?, guide.size)));
        match guided.filter(|&(point, _)| self.path.empty().contains(point.into())) {
            Some((point, size)) => (guess.min(log2(size)), Some(point)),
            None => (guess, self.lookahead.seen.winning_move(&self.path, PROVER).map(|point| point as u16)),
        }
    }

    /// A move for the path's last position, after a search of so many ticks. It takes those a slice at a time.
    pub fn advice(&mut self, ticks: u64) -> Poll<Option<Point>> {
        let start = self.path.ticks;
        let point = match self.aids.given.move_in(&self.images, &self.path.pieces).or_else(|| self.symmetric_move()) {
            None => match self.ask_adviser(ticks) {
                Poll::Ready(None) => self.look_ahead(ticks),
                advice => advice,
            },
            known => Poll::Ready(known),
        };
        self.advised_ticks += self.path.ticks - start;
        point
    }

    pub fn advice_within(&mut self, limits: &Limits) -> Advice {
        let (Searcher { lookahead, guesser, hunt, images, path, .. }, mut budget) = (self, Budget::new(limits));
        let (mut value, ticks) = (0, TICKS_A_ROUND.min(limits.work.saturating_mul(TICKS_A_UNIT)));
        while guesser.patterns.is_some() {
            let so_far = lookahead.deepen(path, images, PROVER, ticks);
            value = so_far.value;
            if so_far.is_done || !budget.spend(ticks / TICKS_A_UNIT + 1) {
                break;
            } else if lookahead.seen.bytes() as u64 > limits.memory {
                lookahead.seen.forget();
            }
        }
        guesser.difficulty(path, PROVER);
        let at_first_sight = guesser.moves(path, path.empty(), 1).first().map(|&(point, _)| point);
        let forcing = hunt.find(path, PROVER, usize::MAX).map(|sequence| sequence[0].into());
        let best = forcing.or(lookahead.seen.best_move(path, PROVER)).or(at_first_sight);
        Advice { best, seems_to_win: (value.abs() >= CLEAR_LEAD).then_some(value > 0) }
    }

    fn look_ahead(&mut self, ticks: u64) -> Poll<Option<Point>> {
        if !self.lookahead.is_fit {
            return Poll::Ready(None);
        }
        let so_far = self.lookahead.deepen(&mut self.path, &self.images, PROVER, TICKS_AT_A_TIME.min(ticks));
        let is_enough = so_far.is_done || so_far.ticks >= ticks;
        if is_enough { Poll::Ready(self.lookahead.seen.best_move(&self.path, PROVER)) } else { Poll::Pending }
    }

    /// The move that seems best at first sight, if it keeps more of the position's symmetry than a mirror. That makes a
    /// proof smaller by more than any advice could.
    fn symmetric_move(&mut self) -> Option<Point> {
        let ([own, other], empty) = (self.path.pieces, self.path.empty());
        self.images.keeping(&[own, other]).nth(1).filter(|_| self.lookahead.is_fit)?;
        self.guesser.difficulty(&mut self.path, PROVER);
        let &(point, _) = self.guesser.moves(&mut self.path, empty, 1).first()?;
        self.images.keeping(&[own.with(point), other]).nth(1).map(|_| point)
    }

    /// An adviser cannot pause, so its ticks are counted first. Then a search that has a small share of the work does not
    /// hold up the others. It is not asked behind a pass.
    fn ask_adviser(&mut self, ticks: u64) -> Poll<Option<Point>> {
        let (pieces, game) = (self.path.pieces, &self.path.game);
        let is_played = pieces[PROVER].len() as isize - pieces[OPPONENT].len() as isize == game.lead;
        let Some(adviser) = self.aids.adviser.as_ref().filter(|_| is_played) else { return Poll::Ready(None) };
        self.path.ticks += TICKS_AT_A_TIME;
        self.saved_ticks += TICKS_AT_A_TIME;
        let Some(left) = self.saved_ticks.checked_sub(ticks) else { return Poll::Pending };
        self.saved_ticks = left;
        let point = adviser.advise(&game.board_of(&pieces), ticks / TICKS_A_POSITION);
        let point = point.filter(|&point| point < game.points && self.path.empty().contains(point));
        // One that has failed is not waited for again.
        self.aids.adviser.take_if(|_| point.is_none());
        Poll::Ready(point)
    }

    pub fn most_searched(&self) -> Option<Point> {
        let Node::Attack(attack) = &self.table.get(&(self.path.pieces, PROVER))?.node else { return None };
        attack.most_searched().map(Point::from)
    }
}
