//! Writes a certificate from graphs, by answering the walk's questions from them.

use super::filed::lemma_bytes;
use super::graph::Graph;
use super::guide::Guide;
use super::questions::{Ask, Source};
use super::symmetries::symmetry_field;
use super::walk::{Setting, walk};
use crate::coder::Encoder;
use crate::rejection::{Rejection, kernel_refuses};
use crate::{generators_of, seal, statement_fields, string_field};
use alloc::{string::String, vec::Vec};
use sanzi_kernel::{Claim, Point, Statement, Symmetry, Task, goals};
use sanzi_rules::{Error, RulesFile, give_up, replay_placing};

pub struct Written {
    pub bytes: Vec<u8>,
    /// Why a checker will reject the file, if a graph is no proof. The file then ends at that step.
    pub fault: Option<Error>,
}

/// A certificate with a graph for each of the claim's goals. `symmetries` is the whole group, in rising order.
///
/// # Errors
/// If the rules, the opening or the symmetries are faulty, or the game is no placing game.
pub fn write(
    rules_text: &str,
    opening: &[String],
    claim: Claim,
    symmetries: &[Symmetry],
    graphs: &[&Graph],
) -> Result<Written, Error> {
    write_while(rules_text, opening, claim, symmetries, graphs, &|| true)
}

/// The same, but cut short with a `fault` at the first step for which `goes_on` says no.
pub fn write_while(
    rules_text: &str,
    opening: &[String],
    claim: Claim,
    symmetries: &[Symmetry],
    graphs: &[&Graph],
    goes_on: &dyn Fn() -> bool,
) -> Result<Written, Error> {
    let game = &RulesFile::parse_stored(rules_text)?.definition;
    let (moves, root) = replay_placing(game, opening)?;
    let statement = Statement { game: game.clone(), opening: moves, claim, plies: 0, exact: false };
    let task = Task::new(statement, symmetries.to_vec()).map_err(kernel_refuses)?;
    let generators = generators_of(symmetries)?;
    let (mut fields, mut plies, mut fault) = ((generators.len() as u64).to_le_bytes().to_vec(), 0, None);
    fields.extend(generators.iter().flat_map(|generator| symmetry_field(game, generator)));
    for (index, ((prover, goal), graph)) in goals(claim, 0, false).into_iter().zip(graphs).enumerate() {
        let test = &task.zone_test(index).map_err(kernel_refuses)?;
        let guide =
            Guide::new(graph, symmetries, claim != Claim::Draw, lemma_bytes(game.points.len(), test.threats().len()));
        let mut writer = Writer { guide, kept: 0, steps: 0, encoder: Encoder::default(), goes_on };
        match walk(Setting { game, symmetries, root: &root, prover, goal, test }, &mut writer, 0, false) {
            Ok((lemma, _)) if claim != Claim::Draw => plies = lemma.plies(),
            Ok(_) => {}
            Err(error) => fault = fault.or(Some(error)),
        }
        fields.extend([writer.kept, writer.steps].into_iter().flat_map(u64::to_le_bytes));
        fields.extend(string_field(&writer.encoder.bytes));
    }
    let bytes = seal(3, &[statement_fields(rules_text, opening, claim, false, plies), fields].concat());
    Ok(Written { bytes, fault })
}

struct Writer<'a> {
    guide: Guide<'a>,
    kept: u64,
    steps: u64,
    encoder: Encoder,
    goes_on: &'a dyn Fn() -> bool,
}

impl Source for Writer<'_> {
    fn choose(&mut self, ask: Ask<'_>, odds: &[u32]) -> Result<usize, Error> {
        let index = self.guide.answer(ask).min(odds.len() - 1);
        Ok(self.encoder.write(odds, index))
    }

    fn count_step(&mut self) -> Result<(), Error> {
        self.steps += 1;
        if (self.goes_on)() { Ok(()) } else { give_up(Rejection::TooMuchWork { limit: self.steps }) }
    }

    fn count_kept(&mut self) -> Result<(), Error> {
        self.kept += 1;
        Ok(())
    }

    fn filed(&mut self) {
        self.guide.file();
    }

    fn descend(&mut self, played: Option<Point>) {
        self.guide.descend(played);
    }

    fn ascend(&mut self) {
        self.guide.ascend();
    }
}
