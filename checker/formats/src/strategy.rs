//! A decoded strategy of format 1 or 2: evidence for the kernel, and afterwards an opponent to play against.

use super::keys::Keys;
use super::{Meter, Setting, Stated, Tally, v1, v2};
use alloc::{boxed::Box, string::String};
use core::mem::take;
use sanzi_kernel::{Evidence, Goal, Guide, Hint, Members, Move, Position, Side};
use sanzi_rules::Error;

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
        meter: &Meter<'_>,
    ) -> Result<Strategy, Error> {
        let (decoded, choices) = match format {
            1 => (
                Decoded::V1(v1::decode(&setting, stated, opening, meter.max_positions(), meter.decoding())?),
                stated.count,
            ),
            _ => v2::decode(&setting, stated, meter.decoding())
                .map(|walked| (Decoded::V2(walked.table), walked.choices))?,
        };
        Ok(Strategy { prover: setting.prover, goal: setting.goal, choices, setting, decoded })
    }

    pub(crate) fn evidence<'a>(&'a self, meter: &'a Meter<'a>) -> impl Evidence {
        Metered(self, meter)
    }

    pub fn members(&self) -> &[Members] {
        match &self.decoded {
            Decoded::V1(walked) => core::slice::from_ref(&walked.members),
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
        self.metered_guide(None)
    }

    fn metered_guide<'a>(&'a self, tally: Option<Tally<'a>>) -> Box<dyn Guide + 'a> {
        match &self.decoded {
            Decoded::V1(walked) => Box::new(v1::WalkGuide { walked, keys: Keys::new(&self.setting), tally }),
            Decoded::V2(table) => Box::new(TableGuide { table, seeker: v2::Seeker::new(&self.setting), tally }),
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

struct TableGuide<'a> {
    table: &'a v2::Table,
    seeker: v2::Seeker,
    tally: Option<Tally<'a>>,
}

impl Guide for TableGuide<'_> {
    /// Past the limit on work there are no more answers, so the kernel stops.
    fn answer(&mut self, position: &Position, goal: Goal) -> Option<Move> {
        self.tally.as_mut().map_or(Ok(()), |tally| tally.add(1, take(&mut self.seeker.looks))).ok()?;
        self.seeker.answer(self.table, position, goal)
    }

    fn find(&mut self, position: &Position) -> Option<Hint> {
        self.seeker.find(self.table, position)
    }
}

struct Metered<'a>(&'a Strategy, &'a Meter<'a>);

impl Evidence for Metered<'_> {
    fn members(&self) -> &[Members] {
        self.0.members()
    }

    fn guide(&self) -> Box<dyn Guide + '_> {
        self.0.metered_guide(Some(self.1.testing()))
    }
}
