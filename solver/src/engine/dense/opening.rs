//! Outcomes in the opening, where no play loops, by a search forward to the tables.
//!
//! The search only ever asks whether a score reaches a bar, which one good move settles. An exact score takes a few
//! such questions, and the bounds that they find are kept for the next.

use super::Tables;
use super::score::Score;
use crate::error::Result;
use crate::progress::Progress;
use crate::rules::{Points, Position, Side};
use std::cmp::Reverse;
use std::sync::{Mutex, PoisonError};

/// What a position takes in the cache, with room for it to grow.
const CACHED_BYTES: u64 = 160;
const MOST_CACHED: u64 = 14_000_000;
/// With more pieces on the board, a search seldom meets two images of one position.
const MOST_PIECES_FOR_KEYS: u32 = 8;
/// Positions between two looks at the stop.
const BATCH: u64 = 256;
/// What a formation's uses add to the heuristic value of a move to it, where a piece counts 100.
const FIRST_USE: i32 = 80;
const DOUBLED_USE: i32 = 15;

/// The least and the most that a score may be.
type Bounds = (Score, Score);
const UNKNOWN: Bounds = (Score::loss(0), Score::win(0));

/// The score that a move is sure of, from the bounds of the position after it.
pub fn assured((least, most): Bounds, moves_again: bool) -> Score {
    if moves_again { least } else { most }.one_ply_earlier(moves_again)
}

#[derive(Default)]
struct Cache {
    bounds: foldhash::HashMap<Position, Bounds>,
    /// How often a move to these pieces of its own has served a side. Lines of play that end in the same formation
    /// meet, and are searched once.
    formations: foldhash::HashMap<(Side, Points), u32>,
}

impl Cache {
    /// Forgets the positions with the fewest pieces in hand, which are the quickest to search again.
    fn shrink_to(&mut self, most: usize) {
        let mut fewest = 0;
        while self.bounds.len() > most {
            fewest += 1;
            self.bounds.retain(|position, _| u32::from(position.hand[0]) + u32::from(position.hand[1]) > fewest);
        }
        if self.formations.len() > most {
            self.formations.clear();
        }
    }
}

pub struct Opening {
    cache: Mutex<Cache>,
    most_cached: usize,
}

impl Opening {
    pub fn new(memory: u64) -> Opening {
        Opening { cache: Mutex::default(), most_cached: (memory / CACHED_BYTES).min(MOST_CACHED) as usize }
    }

    /// A bound on the score: a lower one if it reaches `bar`, and an upper one if not.
    pub fn bound(
        &self,
        tables: &Tables<'_>,
        position: &Position,
        bar: Score,
        progress: &dyn Progress,
    ) -> Result<Score> {
        let cache = &mut self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        let mut search =
            OpeningSearch { tables, cache, most_cached: self.most_cached, moves: Vec::new(), positions: 0, progress };
        tables.look_up(position).map_or_else(|| search.bound(position, bar), Ok)
    }

    /// What is known of a score without a further search.
    pub fn known(&self, tables: &Tables<'_>, position: &Position) -> Bounds {
        let cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        // The position before this one may have been searched as any of its images.
        let images = tables.tiers.moves.game.symmetries.members().iter().map(|one| one.of_position(position));
        let tighter = |(least, most): Bounds, other: &Bounds| (least.max(other.0), most.min(other.1));
        let cached = || images.filter_map(|image| cache.bounds.get(&image)).fold(UNKNOWN, tighter);
        tables.look_up(position).map_or_else(cached, |score| (score, score))
    }

    pub fn score(&self, tables: &Tables<'_>, position: &Position, progress: &dyn Progress) -> Result<Score> {
        let (mut least, mut most) = UNKNOWN;
        while least < most {
            let bar = match (least.0, most.0) {
                (..0, 0..) => Score::DRAW,
                (0, _) => Score(1),
                _ => Score(most.0 - (most.0 - least.0) / 2),
            };
            let bound = self.bound(tables, position, bar, progress)?;
            *if bound >= bar { &mut least } else { &mut most } = bound;
        }
        Ok(least)
    }
}

struct OpeningSearch<'a> {
    tables: &'a Tables<'a>,
    cache: &'a mut Cache,
    most_cached: usize,
    /// A stack of the positions after moves that are still to try, with their heuristic values.
    moves: Vec<(i32, Position)>,
    positions: u64,
    progress: &'a dyn Progress,
}

impl OpeningSearch<'_> {
    fn key(&self, position: &Position) -> Position {
        let is_early = (position.pieces[0] | position.pieces[1]).count_ones() <= MOST_PIECES_FOR_KEYS;
        if is_early { self.tables.tiers.moves.game.symmetries.key(position) } else { *position }
    }

    fn bound(&mut self, position: &Position, bar: Score) -> Result<Score> {
        let key = self.key(position);
        let (least, most) = self.cache.bounds.get(&key).copied().unwrap_or(UNKNOWN);
        if least >= bar || most < bar {
            return Ok(if least >= bar { least } else { most });
        }
        self.positions += 1;
        if self.positions.is_multiple_of(BATCH) {
            self.progress.advance(BATCH);
            self.progress.go_on()?;
        }
        let start = self.moves.len();
        let bound = self.best_move(position, bar)?;
        self.moves.truncate(start);
        if self.cache.bounds.len() >= self.most_cached {
            self.cache.shrink_to(self.most_cached / 2);
        }
        self.cache.bounds.insert(key, if bound >= bar { (bound, most) } else { (least, bound) });
        Ok(bound)
    }

    fn best_move(&mut self, position: &Position, bar: Score) -> Result<Score> {
        let (tables, start, mut best) = (self.tables, self.moves.len(), Score::NONE);
        let ending = tables.tiers.moves.game.expand(position, |_, next| self.moves.push((0, next)));
        if let Some(outcome) = ending {
            return Ok(Score::of(outcome, position.turn));
        } else if bar > Score::win(1) || bar <= Score::loss(1) {
            return Ok(if bar > Score::DRAW { Score::win(1) } else { Score::loss(1) });
        }
        if let Some(sure) = self.order(position.turn, start, bar) {
            return Ok(sure);
        }
        for number in start..self.moves.len() {
            let next = self.moves[number].1;
            let moves_again = next.turn == position.turn;
            let later = tables.look_up(&next).map_or_else(|| self.bound(&next, bar.one_ply_later(moves_again)), Ok)?;
            best = best.max(later.one_ply_earlier(moves_again));
            if best >= bar {
                let uses =
                    self.cache.formations.entry((position.turn, next.pieces[position.turn as usize])).or_default();
                *uses = uses.saturating_add(1);
                break;
            }
        }
        Ok(best)
    }

    /// Puts the side's moves from `start` on in the order to try them, unless one is known to reach the bar.
    fn order(&mut self, side: Side, start: usize, bar: Score) -> Option<Score> {
        let Tables { cpu, tiers, .. } = self.tables;
        for number in start..self.moves.len() {
            let next = self.moves[number].1;
            // With empty hands it is in a table, and not worth a look here.
            if let Some(&bounds) = (next.hand != [0, 0]).then(|| self.cache.bounds.get(&self.key(&next))).flatten() {
                let sure = assured(bounds, next.turn == side);
                if sure >= bar {
                    return Some(sure);
                }
            }
            let uses = self.cache.formations.get(&(side, next.pieces[side as usize]));
            let history = uses.map_or(0, |uses| FIRST_USE + DOUBLED_USE * uses.ilog2() as i32);
            self.moves[number].0 = history
                + cpu.run(
                    #[inline(always)]
                    |_| tiers.moves.heuristic(&next, side),
                );
        }
        self.moves[start..].sort_by_key(|&(value, _)| Reverse(value));
        None
    }
}
