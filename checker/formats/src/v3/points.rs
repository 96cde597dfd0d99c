//! The choice of a point: a move of the prover, or the reply of a case.
//!
//! A win mostly repeats the moves of a neighbouring case, or makes a threat. So its moves are offered in rounds, the
//! likely ones first, and most choices weigh only a few options.

use super::lines::Lines;
use super::questions::{Ask, Questions, Source};
use super::sight::{Sight, formation_of};
use crate::model::hash;
use alloc::{vec, vec::Vec};
use sanzi_kernel::Point;
use sanzi_rules::Error;

const SLOT_BITS: u32 = 20;
/// In a feature: no point.
const NOWHERE: u64 = 400;

/// The moves played so far, filed under what led to them.
pub struct History {
    /// The last two different moves, each plus 1, and 0 for none.
    slots: Vec<[u16; 2]>,
}

impl History {
    pub fn new() -> History {
        History { slots: vec![[0; 2]; 1 << SLOT_BITS] }
    }

    /// By the prover's pieces, its last move, its last two moves, and the opponent's last reply.
    fn slots_at(sight: &Sight<'_>) -> [usize; 4] {
        let [reply, last, before] = [0, 1, 3].map(|plies| number(sight.earlier(plies)));
        [slot(&[1, sight.formation]), slot(&[2, last]), slot(&[3, last, before]), slot(&[4, reply])]
    }

    pub fn record(&mut self, sight: &Sight<'_>, played: Point) {
        for slot in History::slots_at(sight) {
            if self.slots[slot][0] != played as u16 + 1 {
                self.slots[slot] = [played as u16 + 1, self.slots[slot][0]];
            }
        }
    }

    /// The last guess is the move that the prover's last one took the place of.
    fn guesses(&self, sight: &Sight<'_>) -> [Option<Point>; 6] {
        let [same, follows, follows_two, answers] = History::slots_at(sight).map(|slot| self.slots[slot]);
        let put_off = self.slots[slot(&[1, sight.formation ^ sight.earlier(1).map_or(0, formation_of)])];
        let guesses = [same[0], same[1], follows[0], follows_two[0], answers[0], put_off[1]];
        guesses.map(|guess| usize::from(guess).checked_sub(1))
    }
}

fn slot(numbers: &[u64]) -> usize {
    (hash(numbers) >> (64 - SLOT_BITS)) as usize
}

fn number(point: Option<Point>) -> u64 {
    point.map_or(NOWHERE, |point| point as u64)
}

/// The least k whose byte of a profile is not 0, or 8.
fn least_shortfall(profile: u64) -> u64 {
    u64::from(profile.trailing_zeros() / 8)
}

fn potential(profile: u64) -> u64 {
    (0..8).map(|level| (profile >> (8 * level) & 0xff) << (7 - level)).sum()
}

/// For each point, the least shortfall of an open line that it shares with `other`, or 255.
fn links(lines: &Lines, other: Option<Point>) -> Vec<u8> {
    let mut links = vec![u8::MAX; lines.through.len()];
    for &line in other.map_or(&[][..], |point| &lines.through[point]) {
        if let Some(shortfall) = lines.shortfall(line) {
            lines.points[line].iter().for_each(|&point| links[point] = links[point].min(shortfall));
        }
    }
    links
}

impl<S: Source> Questions<'_, S> {
    /// `None` if the board is full.
    pub fn move_of_prover(&mut self, sight: &Sight<'_>, history: &History, wins: bool) -> Result<Option<Point>, Error> {
        let guesses = history.guesses(sight);
        let marks = |point: Point| (0..6).map(|index| u64::from(guesses[index] == Some(point)) << index).sum();
        let round_of = |point: Point| match least_shortfall(sight.own.profiles[point]) {
            _ if !wins => 3,
            _ if guesses.contains(&Some(point)) => 0,
            shortfall => shortfall.clamp(2, 4) - 1,
        };
        let mut left = sight.board.owners.iter().filter(|owner| owner.is_none()).count();
        for round in if wins { 0 } else { 3 }..4 {
            let mut options: Vec<Point> = match round {
                0 => guesses.into_iter().flatten().collect(),
                _ => (0..sight.board.owners.len()).collect(),
            };
            options.retain(|&point| sight.is_empty(point) && round_of(point) == round);
            options.sort_unstable();
            options.dedup();
            left -= options.len();
            if !options.is_empty()
                && let Some(point) = self.point(sight, round, &options, left > 0, marks)?
            {
                return Ok(Some(point));
            }
        }
        Ok(None)
    }

    /// `None` if the board is full.
    pub fn reply(&mut self, sight: &Sight<'_>, uncovered: &[bool], is_first: bool) -> Result<Option<Point>, Error> {
        let options: Vec<Point> = (0..uncovered.len()).filter(|&point| sight.is_empty(point)).collect();
        match options[..] {
            [] => Ok(None),
            _ => self.point(sight, 4 + u64::from(is_first), &options, false, |point| uncovered[point].into()),
        }
    }

    /// One of the options or, if there are others, perhaps none of them.
    fn point(
        &mut self,
        sight: &Sight<'_>,
        round: u64,
        options: &[Point],
        has_others: bool,
        marks: impl Fn(Point) -> u64,
    ) -> Result<Option<Point>, Error> {
        let (is_reply, sides) = (u64::from(round >= 4), [&sight.own, &sight.threats]);
        let last = [sight.earlier(1 - is_reply as usize), sight.earlier(is_reply as usize)];
        let links = [0, 1].map(|side| links(sides[side], last[side]));
        let best = sides.map(|lines| options.iter().map(|&point| potential(lines.profiles[point])).fold(1, u64::max));
        let model = &mut self.model;
        let mut name =
            |tag: u64, point: u64, marks: u64, [own, threat]: [u64; 2], shares: [u64; 2], links: [u64; 2]| {
                model.name(&[1, tag, marks]);
                model.name(&[2, tag, own & 0xffff_ff00, threat & 0xff_ff00, marks & 1]);
                model.name(&[3, tag, shares[1]]);
                model.name(&[4, tag, shares[0], shares[1] / 8]);
                model.name(&[5, is_reply, point, number(last[0])]);
                model.name(&[6, is_reply, point, number(last[1])]);
                model.name(&[7, tag, links[0], links[1], least_shortfall(own), least_shortfall(threat)]);
                model.name(&[8, is_reply + (tag & 1) * 2, own, threat]);
            };
        let (mut all_marks, mut all_profiles, mut has_best) = (0, [0, 0], [false; 2]);
        for &point in options {
            let profiles = sides.map(|lines| lines.profiles[point]);
            let shares = [0, 1].map(|side| {
                let share = 32 * potential(profiles[side]) / best[side];
                // The first of equally good points stands out.
                share + u64::from(share == 32 && !core::mem::replace(&mut has_best[side], true))
            });
            name(2 * round, point as u64, marks(point), profiles, shares, [0, 1].map(|side| links[side][point].into()));
            (all_marks, all_profiles) =
                (all_marks | marks(point), [0, 1].map(|side| all_profiles[side] | profiles[side]));
        }
        if has_others {
            name(2 * round + 1, NOWHERE, all_marks, all_profiles, [0; 2], [0; 2]);
        }
        Ok(options.get(self.option(Ask::Point(options), options.len() + usize::from(has_others))?).copied())
    }
}
