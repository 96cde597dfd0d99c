//! Format 2: only the choices that add a member, range-coded under an adaptive model.

mod features;
mod seeker;
mod table;
mod walk;

pub use seeker::Seeker;
pub use table::Table;
pub use walk::{Ask, Source, Walked, walk};

pub use crate::Setting;
pub use crate::coder::{Decoder, Encoder, LEAST_RANGE};

use crate::rejection::Counted;
use crate::{Quota, Stated, Tally};
use sanzi_kernel::{Goal, Position};
use sanzi_rules::Error;

/// Reads the choices from a file, and holds the walk to the size that the file announces.
struct Reader<'a> {
    decoder: Decoder<'a>,
    members: Quota,
    moves: Quota,
    tally: Tally<'a>,
}

impl Source for Reader<'_> {
    fn answer(&mut self, ask: Ask<'_>) -> Result<usize, Error> {
        self.decoder.next(ask.odds)
    }

    fn strengthens(&mut self, _: &Position, _: Goal, odds: &[u32]) -> Result<bool, Error> {
        Ok(self.decoder.next(odds)? == 1)
    }

    fn count_member(&mut self) -> Result<(), Error> {
        self.members.take_one()
    }

    fn count_move(&mut self) -> Result<(), Error> {
        self.moves.take_one()
    }

    fn worked(&mut self, looks: u64) -> Result<(), Error> {
        self.tally.add(1, looks)
    }
}

pub(crate) fn decode(setting: &Setting, stated: &Stated<'_>, tally: Tally<'_>) -> Result<Walked, Error> {
    let (members, moves) = (Quota(stated.count, Counted::Positions), Quota(stated.moves, Counted::Moves));
    let mut reader = Reader { decoder: Decoder::new(stated.bytes), members, moves, tally };
    let walked = walk(setting, Some(stated.count), &mut reader)?;
    reader.members.finish().and(reader.moves.finish()).and(reader.decoder.finish()).and(reader.tally.flush())?;
    Ok(walked)
}
