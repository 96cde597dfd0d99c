//! Builds a strategy that holds, as a set of positions. Each pass starts again from the root, and prefers the slices
//! that the pass before used most.

use super::priority::{Priorities, power};
use super::slices::{Marks, Place, Slices};
use crate::engine::{Resources, too_large};
use crate::error::Result;
use crate::messages::Work;
use crate::prove::Chooser;
use crate::rules::{Game, Move, Points, Position, Side};
use sanzi_check::internal::v2::Ask;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A capture brings the end nearer.
const CAPTURE_BONUS: f32 = 10.0;
const NEW_REPLIES_POWER: u32 = 4;

/// How good a position is to move to: 0 if it does not hold, and infinite if the game is over. Otherwise a guess, and
/// the higher the fewer members it will take.
pub type Merit<'a> = &'a dyn Fn(&Position) -> f32;

struct Candidate {
    position: Position,
    place: Place,
    opposing: Points,
    captures: bool,
}

pub struct Planner<'a> {
    game: &'a Game,
    prover: Side,
    slices: Slices<'a>,
    priorities: Priorities,
    /// The positions met, with either side to move, in this pass and in the one before.
    marks: Marks,
    earlier: Marks,
    /// By slice: the opposing pieces of the positions whose moves are yet to be looked at.
    waiting: Vec<Vec<Points>>,
    /// The slices where some wait, by the pieces in hand. The fullest hands go first, since play never returns to them.
    queue: BTreeMap<u16, Vec<usize>>,
    candidates: Vec<Candidate>,
    members: u64,
    waiting_count: u64,
}

impl<'a> Planner<'a> {
    pub fn new(game: &'a Game, prover: Side) -> Planner<'a> {
        let (priorities, marks, earlier, waiting, queue, candidates, members, waiting_count) = Default::default();
        let slices = Slices::new(game, prover);
        Planner { game, prover, slices, priorities, marks, earlier, waiting, queue, candidates, members, waiting_count }
    }

    /// A pass that is stopped after so many rounds with empty hands is no strategy, but shows what one would use.
    pub fn pass(&mut self, root: &Position, merit: Merit<'_>, mut rounds: u64, resources: Resources<'_>) -> Result<()> {
        self.earlier = std::mem::take(&mut self.marks);
        self.priorities.next_pass();
        (self.waiting, self.queue, self.members, self.waiting_count) = Default::default();
        self.meet(root);
        while let Some((in_hand, mut round)) = self.queue.pop_last().filter(|_| rounds > 0) {
            rounds -= u64::from(in_hand == 0);
            round.retain(|&slice| !self.waiting[slice].is_empty());
            round.sort_by_cached_key(|&slice| !self.priorities.of(slice, [&self.marks, &self.earlier]).to_bits());
            for slice in round {
                let before = self.members;
                self.look_at(slice, merit);
                resources.progress.advance(self.members - before);
                resources.progress.go_on()?;
                if self.bytes() > resources.memory {
                    return Err(too_large(Work::TheProof, f64::INFINITY, resources.memory));
                }
            }
        }
        Ok(())
    }

    /// Frees what only a further pass would need.
    pub fn finish(&mut self) {
        (self.earlier, self.waiting) = Default::default();
    }

    /// The positions with the opponent to move.
    pub fn members(&self) -> u64 {
        self.members
    }

    pub fn bytes(&self) -> u64 {
        self.marks.bytes + self.earlier.bytes + self.slices.bytes() + 16 * self.waiting_count
    }

    /// The formations of the members with empty hands, each perhaps several times, and how many members have them.
    pub fn usage(&self) -> impl Iterator<Item = (Points, u32)> {
        let outlines = self.slices.list.iter().map(|slice| &slice.outline).enumerate();
        let sliding = outlines.filter(|(_, outline)| outline.hand == [0, 0] && outline.turn != self.prover);
        sliding.map(|(slice, outline)| (outline.pieces[self.prover as usize], self.marks.count(slice)))
    }

    fn look_at(&mut self, slice: usize, merit: Merit<'_>) {
        let (game, waiting, mut same_formation) = (self.game, std::mem::take(&mut self.waiting[slice]), None);
        self.waiting_count -= waiting.len() as u64;
        for opposing in waiting {
            let position = self.slices.position(slice, opposing);
            if position.turn == self.prover {
                self.answer(&position, merit);
                continue;
            }
            game.expand(&position, |reply, next| {
                let slice = self.meet(&next);
                if next.turn == self.prover && matches!(reply, Move::Play { captures: 0, .. }) {
                    same_formation = Some(slice);
                }
            });
        }
        same_formation.into_iter().for_each(|slice| self.look_at(slice, merit));
    }

    #[inline]
    fn meet(&mut self, position: &Position) -> usize {
        let (place, opposing) = self.slices.locate(position);
        if !self.marks.has(place) {
            self.add(position, place, opposing);
        }
        place.slice
    }

    fn add(&mut self, position: &Position, place: Place, opposing: Points) {
        self.marks.add(&self.slices, place);
        self.priorities.learn_new(&self.slices, self.prover);
        if position.turn != self.prover {
            self.members += 1;
            self.priorities.count_member(place.slice);
        }
        self.waiting.resize(self.slices.list.len(), Vec::new());
        if self.waiting[place.slice].is_empty() {
            self.queue.entry(position.hand.map(u16::from).iter().sum()).or_default().push(place.slice);
        }
        self.waiting[place.slice].push(opposing);
        self.waiting_count += 1;
    }

    fn answer(&mut self, position: &Position, merit: Merit<'_>) {
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.clear();
        let mut is_covered = false;
        self.game.expand(position, |played, position| {
            if !is_covered {
                let (place, opposing) = self.slices.locate(&position);
                let captures = matches!(played, Move::Play { captures: 1.., .. });
                is_covered = self.marks.has(place);
                candidates.push(Candidate { position, place, opposing, captures });
            }
        });
        if !is_covered && let Some(best) = self.best(&candidates, merit) {
            self.add(&best.position, best.place, best.opposing);
        }
        self.candidates = candidates;
    }

    /// `None` if the game is over, or if a move ends it well.
    fn best<'c>(&mut self, candidates: &'c [Candidate], merit: Merit<'_>) -> Option<&'c Candidate> {
        self.priorities.learn_new(&self.slices, self.prover);
        let (mut best, mut highest) = (None, -1.0);
        for candidate in candidates {
            let (merit, slice) = (merit(&candidate.position), candidate.place.slice);
            self.priorities.offer(slice, merit > 0.0);
            let bonus = if candidate.captures { CAPTURE_BONUS } else { 1.0 };
            let first_guess = merit * bonus * self.priorities.of(slice, [&self.marks, &self.earlier]);
            if merit.is_infinite() {
                return None;
            } else if merit > 0.0 && first_guess > highest {
                let score = first_guess / power(1.0 + self.new_replies(&candidate.position)? / 4.0, NEW_REPLIES_POWER);
                if score > highest {
                    (best, highest) = (Some(candidate), score);
                }
            }
        }
        best
    }

    /// How many moves from a position lead to new ones. `None` if the game is over.
    fn new_replies(&mut self, position: &Position) -> Option<f32> {
        let mut count = 0u16;
        let ending =
            self.game.expand(position, |_, next| count += u16::from(!self.marks.has(self.slices.locate(&next).0)));
        ending.is_none().then_some(count.into())
    }
}

impl Chooser for Planner<'_> {
    /// Of the moves that stay within the last pass, the one that costs the fewest bits.
    fn answer(&mut self, ask: Ask<'_>) -> Result<usize> {
        let mut by_odds = Vec::from_iter(0..ask.moves.len());
        by_odds.sort_by_key(|&index| Reverse(ask.odds[index]));
        let stays = |&index: &usize| {
            self.marks.has(self.slices.locate(&self.game.rules.play(ask.position, ask.moves[index])).0)
        };
        Ok(by_odds.into_iter().find(stays).expect("the strategy is complete"))
    }

    fn most_members(&self) -> Option<u64> {
        Some(self.members)
    }
}
