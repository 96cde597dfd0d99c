//! A decoded strategy of either format: evidence for the kernel, and afterwards an opponent to play against.

use super::keys::Keys;
use super::{Setting, Stated, Tick, step_by_step, v1, v2};
use crate::error::Error;
use crate::kernel::{Evidence, Goal, Guide, Hint, Members, Move, Position, Side};

#[derive(Debug)]
pub struct Strategy {
    pub prover: Side,
    pub goal: Goal,
    /// How many the file spells out.
    pub choices: u64,
    setting: Setting,
    decoded: Decoded,
}

#[derive(Debug)]
enum Decoded {
    V1(v1::Walked),
    V2(v2::Table),
}

impl Strategy {
    pub fn decode(
        format: u64,
        setting: Setting,
        stated: &Stated<'_>,
        opening: &[String],
        max_positions: u64,
        tick: Tick<'_>,
    ) -> Result<Strategy, Error> {
        let (decoded, choices) = match format {
            1 => (Decoded::V1(v1::decode(&setting, stated, opening, max_positions, tick)?), stated.count),
            _ => v2::decode(&setting, stated, tick).map(|walked| (Decoded::V2(walked.table), walked.choices))?,
        };
        Ok(Strategy { prover: setting.prover, goal: setting.goal, choices, setting, decoded })
    }

    pub(crate) fn evidence<'a>(&'a self, tick: Tick<'a>) -> impl Evidence {
        (self, tick)
    }

    pub fn members(&self) -> &[Members] {
        match &self.decoded {
            Decoded::V1(walked) => std::slice::from_ref(&walked.members),
            Decoded::V2(table) => &table.lists,
        }
    }

    /// How many members there are.
    pub fn positions(&self) -> u64 {
        match &self.decoded {
            Decoded::V1(walked) => walked.count,
            Decoded::V2(table) => table.count(),
        }
    }

    /// The hints that the kernel was given. A symmetry's number counts from the identity, which is 0.
    pub fn guide(&self) -> Box<dyn Guide + '_> {
        match &self.decoded {
            Decoded::V1(walked) => Box::new((walked, Keys::new(&self.setting))),
            Decoded::V2(table) => Box::new((table, v2::Seeker::new(&self.setting))),
        }
    }

    /// The rank of a position, if it is an image of a member.
    pub fn rank(&self, position: &Position) -> Option<u64> {
        let Hint { list, slot, .. } = self.guide().find(position)?;
        self.members()[list].get(slot).map(|(_, rank)| rank)
    }

    /// The prover's move on the real board. `None` if the prover is not to move or the strategy does not go on here.
    pub fn reply(&self, position: &Position) -> Option<Move> {
        if position.turn != self.prover || self.setting.rules.ending(position).is_some() {
            return None;
        } else if let Decoded::V1(walked) = &self.decoded {
            return walked.reply(position);
        }
        // Bisects for the strongest goal that an answer meets, so that a win always draws nearer.
        let (mut guide, mut best) = (self.guide(), None);
        let (mut low, mut high) = (u64::from(self.goal != Goal::Holds), self.goal.rank());
        while low <= high {
            let middle = low + (high - low) / 2;
            let answer = guide.answer(position, self.goal.with_rank(middle));
            best = answer.or(best);
            match (self.goal, answer) {
                (Goal::Wins(_), Some(_)) | (Goal::Lasts(_), None) => high = middle - 1,
                _ if middle == high => break,
                _ => low = middle + 1,
            }
        }
        best
    }
}

impl Guide for (&v2::Table, v2::Seeker) {
    fn answer(&mut self, position: &Position, goal: Goal) -> Option<Move> {
        self.1.answer(self.0, position, goal)
    }

    fn find(&mut self, position: &Position) -> Option<Hint> {
        self.1.find(self.0, position)
    }
}

impl Evidence for (&Strategy, Tick<'_>) {
    fn members(&self) -> &[Members] {
        self.0.members()
    }

    fn guide(&self) -> Box<dyn Guide + '_> {
        Box::new(Counting(self.0.guide(), step_by_step(self.1)))
    }
}

/// A guide that reports a step for each answer.
struct Counting<'a, F>(Box<dyn Guide + 'a>, F);

impl<F: FnMut()> Guide for Counting<'_, F> {
    fn answer(&mut self, position: &Position, goal: Goal) -> Option<Move> {
        (self.1)();
        self.0.answer(position, goal)
    }

    fn find(&mut self, position: &Position) -> Option<Hint> {
        self.0.find(position)
    }
}
