//! The choice of a move of the prover.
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

/// The sum of byte k times 2^(7 - k).
fn potential(profile: u64) -> u64 {
    // Neighbouring bytes are added up in pairs, then in fours, and then all.
    let pairs = 2 * (profile & 0x00ff_00ff_00ff_00ff) + (profile >> 8 & 0x00ff_00ff_00ff_00ff);
    let fours = 4 * (pairs & 0x0000_ffff_0000_ffff) + (pairs >> 16 & 0x0000_ffff_0000_ffff);
    16 * (fours & 0xffff_ffff) + (fours >> 32)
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
        let (mut left, mut options) = (sight.empty_points, Vec::with_capacity(sight.empty_points));
        for round in if wins { 0 } else { 3 }..4 {
            options.clear();
            if !wins {
                options.extend(sight.empty());
            } else if round == 0 {
                options.extend(guesses.into_iter().flatten().filter(|&point| sight.is_empty(point)));
                options.sort_unstable();
                options.dedup();
            } else {
                let is_due = |profile: u64| least_shortfall(profile).clamp(2, 4) - 1 == round;
                let due = sight.own.profiles.iter().enumerate().filter(|&(_, &profile)| is_due(profile));
                let is_new = |&point: &Point| sight.is_empty(point) && !guesses.contains(&Some(point));
                options.extend(due.map(|(point, _)| point).filter(is_new));
            }
            left -= options.len();
            if !options.is_empty()
                && let Some(point) = self.point(sight, round, &options, left > 0, marks)?
            {
                return Ok(Some(point));
            }
        }
        Ok(None)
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
        let (sides, last) = ([&sight.own, &sight.threats], [sight.earlier(1), sight.earlier(0)]);
        let links = [0, 1].map(|side| links(sides[side], last[side]));
        let best = sides.map(|lines| options.iter().map(|&point| potential(lines.profiles[point])).fold(1, u64::max));
        let model = &mut self.model;
        let mut name =
            |tag: u64, point: u64, marks: u64, [own, threat]: [u64; 2], shares: [u64; 2], links: [u64; 2]| {
                model.name(&[1, tag, marks]);
                model.name(&[2, tag, own & 0xffff_ff00, threat & 0xff_ff00, marks & 1]);
                model.name(&[3, tag, shares[1]]);
                model.name(&[4, tag, shares[0], shares[1] / 8]);
                model.name(&[5, point, number(last[0])]);
                model.name(&[6, point, number(last[1])]);
                model.name(&[7, tag, links[0], links[1], least_shortfall(own), least_shortfall(threat)]);
                model.name(&[8, tag & 1, own, threat]);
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
