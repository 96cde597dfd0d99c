//! Finds out whether the members so far cover a position, and by which answer.

use super::table::Table;
use crate::Setting;
use crate::keys::Keys;
use crate::mixer::spread;
use alloc::{vec, vec::Vec};
use sanzi_kernel::{Ending, Goal, Hint, Move, OnLine, Points, Position};

const RECENT_BITS: u32 = 9;

/// What one thread remembers between look-ups. It changes which answer is found, but never whether one is.
pub struct Seeker {
    keys: Keys,
    /// By a hash of the prover's pieces: the answers that worked last. Most replies have the same answer.
    recent: Vec<[Option<Move>; 2]>,
    /// The position that was found last.
    found: Option<(Position, Hint)>,
    /// How many positions have been looked at, since the owner last took the count.
    pub looks: u64,
}

impl Seeker {
    pub fn new(setting: &Setting) -> Seeker {
        Seeker { keys: Keys::new(setting), recent: vec![[None; 2]; 1 << RECENT_BITS], found: None, looks: 0 }
    }

    /// The least image of the prover's pieces.
    pub fn formation(&mut self, position: &Position) -> Points {
        self.keys.formation(position).least
    }

    /// The one image of a position under which it would be a member.
    pub fn key(&mut self, position: &Position) -> Position {
        self.keys.of(position).0
    }

    /// Whether a position is an image of a member whose rank will do for the goal.
    #[inline]
    fn is_member(&mut self, table: &Table, position: &Position, goal: Goal) -> bool {
        let formation = self.keys.formation(position);
        let bucket = table.bucket(position, formation.least);
        if !table.may_have(bucket) {
            return false;
        }
        let (key, symmetry) = self.keys.key(position, formation);
        let (slot, Some(rank), _) = table.probe(bucket, &key) else { return false };
        self.found = Some((*position, Hint { list: bucket.list, slot, symmetry }));
        goal.follows_from(rank)
    }

    /// A position's member, in a table that no longer changes. The kernel mostly asks for what `answer` has just found.
    pub fn find(&mut self, table: &Table, position: &Position) -> Option<Hint> {
        if self.found.is_none_or(|(last, _)| last != *position) {
            self.is_member(table, position, Goal::Holds);
        }
        self.found.filter(|(last, _)| last == position).map(|(_, hint)| hint)
    }

    /// Whether the kernel would find that a position with this ending meets the goal.
    #[inline]
    pub fn covers(&mut self, table: &Table, position: &Position, ending: Option<Ending>, goal: Goal) -> bool {
        match goal.verdict(table.setting.prover, ending) {
            Some(verdict) => verdict,
            None if position.turn == table.setting.prover => self.answer(table, position, goal).is_some(),
            None => self.is_member(table, position, goal),
        }
    }

    /// Whether `covers` holds after a legal move from a position that has this goal, unless only by blocking the opponent.
    #[inline]
    fn covers_move(&mut self, table: &Table, position: &Position, played: Move, goal: Goal) -> bool {
        let Setting { rules, prover, .. } = &table.setting;
        self.looks += 1;
        let (next, later) = (rules.play(position, played), goal.later());
        let arrived = if let Move::Play { to, .. } = played { 1 << to } else { 0 };
        let decided = rules.decided_by(position.turn, &next, arrived);
        if decided.is_some() || next.turn == *prover || later.verdict(*prover, None).is_some() {
            return self.covers(table, &next, decided.or_else(|| rules.stalled(&next)), later);
        }
        // No member is blocked, so there is no need to look for a move.
        self.is_member(table, &next, later)
    }

    /// A covered move for the prover, in a position that is not over. The likely and the quick tests come first.
    pub fn answer(&mut self, table: &Table, position: &Position, goal: Goal) -> Option<Move> {
        let (rules, prover) = (&table.setting.rules, position.turn);
        let place = spread(position.pieces[prover as usize], RECENT_BITS);
        let recent = self.recent[place];
        let first = |test: &mut dyn FnMut(Move) -> bool| {
            let mut found = None;
            rules.any_move(position, |played| test(played) && found.replace(played).is_none());
            found
        };
        let makes_line = |played: Move| {
            let Move::Play { from, to, .. } = played else { return false };
            let moved = (position.pieces[prover as usize] | 1 << to) & !from.map_or(0, |from| 1 << from);
            rules.lines_through(prover, to).iter().any(|line| line & !moved == 0)
        };
        let mut ends_well = |played: Move| {
            let ending = rules.ending_after(prover, played, &rules.play(position, played));
            ending.is_some() && goal.later().verdict(prover, ending) == Some(true)
        };
        let hopes_for_line = matches!(goal, Goal::Wins(_)) && rules.on_line[prover as usize] == OnLine::Wins;
        let mut works = |played: Move| self.covers_move(table, position, played, goal);
        let found = (recent.into_iter().flatten().find(|&played| rules.is_legal(position, played) && works(played)))
            .or_else(|| hopes_for_line.then(|| first(&mut |played| makes_line(played) && works(played)))?)
            .or_else(|| first(&mut |played| !recent.contains(&Some(played)) && works(played)))
            .or_else(|| first(&mut ends_well));
        if found.is_some() && found != recent[0] {
            self.recent[place] = [found, recent[0]];
        }
        found
    }
}
