//! All that the dense engine knows of moves. This file tells which kinds a tier has.
//!
//! `block` states the rules for one set of the opponent's pieces. On it, `exits` scores the moves that lead to solved
//! tiers, with `mills` for captures by a line, and `slides` takes back the others, with `cube` for many at once.

mod block;
mod cube;
mod exits;
mod heuristic;
mod mills;
mod slides;

pub use exits::{Exits, Scratch, Target};
pub use slides::{Slider, Slides};

use super::score::Score;
use super::tier::Tier;
use crate::rules::{Blocked, Game, Move, OnLine, Points, Side};
use block::BlockMoves;
use sanzi_check::internal::{Definition, Pattern, Placing};

/// A kind of move. All moves of one kind lead from a tier to the same tier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Exit {
    pub places: bool,
    /// How many pieces it captures.
    pub takes: u8,
}

impl Exit {
    /// A pass, or a move on the board that captures nothing. Only these can be played for ever.
    pub const STAY: Exit = Exit { places: false, takes: 0 };

    #[inline(always)]
    pub fn of(played: Move) -> Exit {
        match played {
            Move::Play { from, captures, .. } => Exit { places: from.is_none(), takes: captures.count_ones() as u8 },
            Move::Pass => Exit::STAY,
        }
    }
}

/// Something for each kind of move that a tier has.
pub struct ByExit<T>(Vec<Option<T>>);

impl<T> ByExit<T> {
    #[inline(always)]
    pub fn get(&self, exit: Exit) -> Option<&T> {
        self.0.get(2 * usize::from(exit.takes) + usize::from(exit.places))?.as_ref()
    }
}

impl<T> FromIterator<(Exit, T)> for ByExit<T> {
    fn from_iter<I: IntoIterator<Item = (Exit, T)>>(items: I) -> ByExit<T> {
        let mut filed = Vec::new();
        for (exit, item) in items {
            let index = 2 * usize::from(exit.takes) + usize::from(exit.places);
            filed.resize_with(filed.len().max(index + 1), || None);
            filed[index] = Some(item);
        }
        ByExit(filed)
    }
}

/// One side's rules.
#[derive(PartialEq)]
struct Powers {
    /// By point: where a plain step leads.
    steps: Vec<Points>,
    /// By point: what must be occupied before a placement. Empty without `drop`.
    supports: Vec<Points>,
    /// The moves on the board that are no plain steps.
    shaped: Vec<Pattern>,
    captures: Vec<Pattern>,
    lines: Vec<Points>,
    has_moves: bool,
    /// No move captures more pieces by patterns.
    most_taken: u8,
    shortest_line: u32,
    on_line: OnLine,
    blocked: Blocked,
    lose_below: u8,
    fly_at: u8,
}

pub struct Moves<'a> {
    pub game: &'a Game,
    powers: [Powers; 2],
    may_move_early: bool,
}

impl<'a> Moves<'a> {
    pub fn new(game: &'a Game) -> Moves<'a> {
        let definition: &Definition = &game.rules;
        // A tier holds what `start`, `first_slide` and `only` make of a position.
        #[rustfmt::skip]
        let Definition {
            points, patterns, captures, placing, on_line, blocked, lose_below, fly_at,
            start: _, hands: _, first_slide: _, only: _, supports: _, lines: _,
        } = definition;
        let lines = &game.rules.lines;
        let powers = Side::BOTH.map(|side| {
            let me = side as usize;
            let shaped: Vec<Pattern> = game.rules.shaped_moves(side).copied().collect();
            let around = |to| captures[me].iter().filter(|one| one.to == to).fold(0, |all, one| all | one.takes);
            let around: Vec<Points> = (0..points.len()).map(around).collect();
            let taken = shaped.iter().map(|pattern| pattern.takes | around[pattern.to]).chain(around.iter().copied());
            Powers {
                steps: game.steps[me].clone(),
                supports: game.supports.clone(),
                captures: captures[me].iter().copied().collect(),
                lines: lines[me].iter().copied().collect(),
                has_moves: !patterns[me].is_empty(),
                most_taken: taken.map(Points::count_ones).fold(0, u32::max) as u8,
                shortest_line: lines[me].iter().map(|line| line.count_ones()).fold(u32::MAX, u32::min),
                on_line: on_line[me],
                blocked: blocked[me],
                lose_below: lose_below[me],
                fly_at: fly_at[me],
                shaped,
            }
        });
        Moves { game, powers, may_move_early: *placing == Placing::Optional }
    }

    /// Whether both sides have the same rules.
    pub fn are_alike(&self) -> bool {
        self.powers[0] == self.powers[1]
    }

    fn mover(&self, tier: Tier) -> &Powers {
        &self.powers[tier.turn as usize]
    }

    fn opponent(&self, tier: Tier) -> &Powers {
        &self.powers[tier.turn.other() as usize]
    }

    /// The score of all the tier's positions, if `lose-below` has ended the game there.
    #[inline(always)]
    pub fn settled(&self, tier: Tier) -> Option<Score> {
        let mover_lost = tier.mover.saturating_add(tier.hands[0]) < self.mover(tier).lose_below;
        let opponent_lost = tier.opponent.saturating_add(tier.hands[1]) < self.opponent(tier).lose_below;
        mover_lost.then_some(Score::loss(0)).or(opponent_lost.then_some(Score::win(0)))
    }

    /// The score of a position without a move, or `None` if the mover passes.
    pub fn blocked(&self, tier: Tier) -> Option<Score> {
        match self.mover(tier).blocked {
            Blocked::Wins => Some(Score::win(0)),
            Blocked::Loses => Some(Score::loss(0)),
            Blocked::Draws => Some(Score::DRAW),
            Blocked::Passes => None,
        }
    }

    /// Whether patterns capture in this tier. Its moves are then listed for each position, which is slower.
    pub fn captures_by_pattern(&self, tier: Tier) -> bool {
        tier.opponent > 0 && self.mover(tier).most_taken > 0
    }

    fn flies(&self, tier: Tier) -> bool {
        tier.hands[0] == 0 && tier.mover <= self.mover(tier).fly_at
    }

    /// Whether a piece on the board may ever move in this tier.
    fn may_move(&self, tier: Tier) -> bool {
        let is_its_time = tier.mover > 0 && (tier.hands[0] == 0 || self.may_move_early);
        is_its_time && (self.flies(tier) || self.mover(tier).has_moves)
    }

    /// Whether the tier may have placements, or else moves on the board, that capture by a line.
    pub fn makes_mills(&self, tier: Tier, places: bool) -> bool {
        let (powers, pieces) = (self.mover(tier), u32::from(tier.mover) + u32::from(places));
        tier.opponent > 0 && powers.on_line == OnLine::Captures && pieces >= powers.shortest_line
    }

    /// Every kind of move that a position of the tier may have.
    pub fn exits(&self, tier: Tier) -> impl Iterator<Item = Exit> + use<> {
        let (powers, rules, goes_on) = (self.mover(tier), &self.game.rules, self.settled(tier).is_none());
        let has_room = usize::from(tier.mover + tier.opponent) < rules.points.len();
        let may_place = goes_on && tier.hands[0] > 0 && has_room;
        // On a full board a piece can only move onto one that it takes.
        let may_move = goes_on && self.may_move(tier) && (has_room || self.captures_by_pattern(tier));
        let is_restricted = !powers.supports.is_empty() || rules.only.contains_key(&tier.ply.wrapping_add(1));
        let may_pass = goes_on && powers.blocked == Blocked::Passes && (!may_place || is_restricted);
        let most = |places| powers.most_taken.min(tier.opponent).max(self.makes_mills(tier, places).into());
        let placing = (0..if may_place { most(true) + 1 } else { 0 }).map(|takes| Exit { places: true, takes });
        let taking = (1..if may_move { most(false) + 1 } else { 0 }).map(|takes| Exit { places: false, takes });
        placing.chain(taking).chain((may_move && has_room || may_pass).then_some(Exit::STAY))
    }
}
