//! Format 2: only the choices that add a member, range-coded under an adaptive model.

mod coder;
mod model;
mod seeker;
mod table;
mod walk;

pub use coder::{Decoder, LEAST_RANGE};
pub use seeker::Seeker;
pub use table::Table;
pub use walk::{Ask, Source, Walked, walk};

pub use super::Setting;
use super::{Stated, Tick, step_by_step};
use crate::error::{Error, reject};
use crate::kernel::{Goal, Position};

/// Reads the choices from a file, and holds the walk to the size that the file announces.
struct Reader<'a, F> {
    decoder: Decoder<'a>,
    members_left: u64,
    moves_left: u64,
    step: F,
}

impl<F: FnMut()> Source for Reader<'_, F> {
    fn answer(&mut self, ask: Ask<'_>) -> Result<usize, Error> {
        self.decoder.next(ask.odds)
    }

    fn strengthens(&mut self, _: &Position, _: Goal, odds: &[u32]) -> Result<bool, Error> {
        Ok(self.decoder.next(odds)? == 1)
    }

    fn count_member(&mut self) -> Result<(), Error> {
        take_one(&mut self.members_left, "positions")
    }

    fn count_move(&mut self) -> Result<(), Error> {
        (self.step)();
        take_one(&mut self.moves_left, "moves")
    }
}

fn take_one(left: &mut u64, what: &str) -> Result<(), Error> {
    *left = left.checked_sub(1).ok_or_else(|| Error::Rejected(format!("it needs more {what} than it announces")))?;
    Ok(())
}

pub(crate) fn decode(setting: &Setting, stated: &Stated<'_>, tick: Tick<'_>) -> Result<Walked, Error> {
    let (members_left, moves_left) = (stated.count, stated.moves);
    let mut reader = Reader { decoder: Decoder::new(stated.bytes), members_left, moves_left, step: step_by_step(tick) };
    let walked = walk(setting, Some(stated.count), &mut reader)?;
    for (left, what) in [(reader.members_left, "positions"), (reader.moves_left, "moves")] {
        if left > 0 {
            return reject(format!("{left} of the {what} that it announces are left over"));
        }
    }
    reader.decoder.finish().map(|()| walked)
}
