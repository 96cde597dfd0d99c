//! Format 3: a zone proof of a placing game, range-coded under an adaptive model.

mod filed;
mod graph;
mod guide;
mod lines;
mod pairs;
mod points;
mod questions;
mod set;
mod sight;
mod symmetries;
mod walk;
mod writer;

pub(crate) use filed::lemma_bytes;
pub use graph::{Case, Graph, Step, StepId, Strategy};
pub(crate) use symmetries::read_symmetry;
pub(crate) use walk::Setting;
pub use writer::{Written, write, write_while};

use crate::coder::Decoder;
use crate::rejection::{Counted, Rejection};
use crate::{Limits, Quota, Stated, Tally};
use questions::{Ask, Source};
use sanzi_kernel::{Goal, Lemma};
use sanzi_rules::{Error, reject};

/// Reads the choices from a file, and holds the walk to the size that the file announces.
struct Reader<'a> {
    decoder: Decoder<'a>,
    kept: Quota,
    steps: Quota,
    tally: Tally<'a>,
}

impl Source for Reader<'_> {
    #[inline]
    fn choose(&mut self, _: Ask<'_>, odds: &[u32]) -> Result<usize, Error> {
        self.decoder.next(odds)
    }

    fn count_step(&mut self) -> Result<(), Error> {
        self.steps.take_one().and_then(|()| self.tally.add(1, 0))
    }

    fn count_kept(&mut self) -> Result<(), Error> {
        self.kept.take_one()
    }

    fn worked(&mut self, looks: usize) -> Result<(), Error> {
        self.tally.add(0, looks as u64)
    }
}

/// The kernel's lemma for the root, and the strategy.
pub(crate) fn decode<'a>(
    setting: Setting<'a>,
    stated: &Stated<'_>,
    limits: Limits<'_>,
    tally: Tally<'_>,
) -> Result<(Lemma<'a>, Strategy), Error> {
    let (kept, steps) = (Quota(stated.count, Counted::KeptSteps), Quota(stated.moves, Counted::Steps));
    let mut reader = Reader { decoder: Decoder::new(stated.bytes), kept, steps, tally };
    let (lemma, strategy) = walk::walk(setting, &mut reader, limits.seed, limits.keeps_graphs)?;
    reader.kept.finish().and(reader.steps.finish()).and(reader.decoder.finish()).and(reader.tally.flush())?;
    match setting.goal {
        Goal::Wins(stated) if lemma.plies() > stated => reject(Rejection::OverPlies { plies: lemma.plies(), stated }),
        _ => Ok((lemma, strategy)),
    }
}
