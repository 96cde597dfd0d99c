//! The fields of a certificate. The format versions share them up to the plies.

use crate::cost::{BYTES_A_POSITION, MOVES_A_POSITION};
use crate::frame::{Fields, string_field, unseal};
use crate::group::MAX_SYMMETRIES;
use crate::rejection::{Counted, Part, Rejection};
use crate::{v1, v3};
use alloc::{string::String, vec, vec::Vec};
use sanzi_kernel::{Claim, Goal, Side, Symmetry, goals};
use sanzi_rules::{Error, RulesFile, give_up, reject};

const MAX_OPENING_BYTES: usize = 65_536;

pub struct Certificate<'a> {
    pub format: u64,
    /// As its author wrote it.
    pub rules_text: &'a str,
    pub rules: RulesFile,
    pub opening: Vec<String>,
    pub claim: Claim,
    pub exact: bool,
    pub plies: u64,
    /// In format 1 the whole group but for the identity; later, generators of it.
    pub symmetries: Vec<Symmetry>,
    pub strategies: Vec<Stated<'a>>,
}

/// A strategy, not yet decoded.
pub struct Stated<'a> {
    pub prover: Side,
    pub goal: Goal,
    /// Its choices in format 1, its members in format 2, and its kept steps in format 3.
    pub count: u64,
    /// The opponent's moves from those members in format 2, and all steps in format 3. Format 1 does not say.
    pub moves: u64,
    pub bytes: &'a [u8],
}

/// What a file states.
pub fn decode(file: &[u8], max_positions: u64) -> Result<Certificate<'_>, Error> {
    let (format, mut fields) = unseal(file)?;
    let rules_text = fields.text(Part::Rules)?;
    let rules = RulesFile::parse_stored(rules_text).map_err(|error| match error {
        Error::Input(cause) => Error::Rejected(Rejection::FaultyRules { cause }.into()),
        limit => limit,
    })?;
    match (format, rules.not_placing()) {
        (1, _) if v1::has_later_words(rules_text) => return reject(Rejection::LaterWords),
        (1 | 2, _) if rules.points.len() > 64 => return reject(Rejection::BoardTooLarge),
        (3, Some(directive)) => return reject(Rejection::NotPlacing { directive }),
        _ => {}
    }
    let opening = fields.text(Part::Opening)?;
    if opening.len() > MAX_OPENING_BYTES {
        return give_up(Rejection::OpeningTooLong { limit: MAX_OPENING_BYTES });
    }
    let opening = if opening.is_empty() { vec![] } else { opening.split(' ').map(String::from).collect() };
    if opening.len() as u64 > max_positions {
        return give_up(Rejection::OpeningPassesLimit { limit: max_positions });
    }
    let (claim, exact, plies) = match (fields.take(2, Part::Claim)?, fields.number(Part::Plies)?) {
        (&[0 | 1, 1], _) if format == 3 => return reject(Rejection::ExactByZones),
        (&[0, exact @ (0 | 1)], plies) => (Claim::XWins, exact == 1, plies),
        (&[1, exact @ (0 | 1)], plies) => (Claim::OWins, exact == 1, plies),
        (&[2, 0], 0) => (Claim::Draw, false, 0),
        _ => return reject(Rejection::NoStatement),
    };
    let (symmetries, strategies) = (Vec::new(), Vec::new());
    let mut stated = Certificate { format, rules_text, rules, opening, claim, exact, plies, symmetries, strategies };
    stated.read_symmetries(&mut fields)?;
    stated.read_strategies(&mut fields, max_positions)?;
    if fields.0.is_empty() { Ok(stated) } else { reject(Rejection::BytesAfterStrategies) }
}

/// The fields from the rules to the plies, for a writer.
pub fn statement_fields(rules_text: &str, opening: &[String], claim: Claim, exact: bool, plies: u64) -> Vec<u8> {
    let texts = [string_field(rules_text.as_bytes()), string_field(opening.join(" ").as_bytes())].concat();
    [&texts[..], &[claim as u8, exact.into()], &plies.to_le_bytes()].concat()
}

impl<'a> Certificate<'a> {
    fn read_symmetries(&mut self, fields: &mut Fields<'a>) -> Result<(), Error> {
        for _ in 0..fields.count(Counted::Symmetries, MAX_SYMMETRIES)? {
            let images = match self.format {
                3 => v3::read_symmetry(&self.rules, fields)?,
                _ => fields.take(self.rules.points.len() as u64, Part::Symmetry)?.iter().map(|&p| p.into()).collect(),
            };
            self.symmetries.push(Symmetry(images));
        }
        Ok(())
    }

    /// From format 2 on, the second strategy may announce what the first leaves of each limit.
    fn read_strategies(&mut self, fields: &mut Fields<'a>, max_positions: u64) -> Result<(), Error> {
        let mut count_left = max_positions.saturating_mul(BYTES_A_POSITION) / self.bytes_a_count();
        let mut moves_left = max_positions.saturating_mul(MOVES_A_POSITION);
        for (prover, goal) in goals(self.claim, self.plies, self.exact) {
            let (count, moves) = match self.format {
                1 => (fields.count(Counted::Choices, max_positions)?, 0),
                2 => (fields.count(Counted::Positions, count_left)?, fields.count(Counted::Moves, moves_left)?),
                _ => (fields.count(Counted::KeptSteps, count_left)?, fields.count(Counted::Steps, moves_left)?),
            };
            (count_left, moves_left) = (count_left.saturating_sub(count), moves_left - moves);
            self.strategies.push(Stated { prover, goal, count, moves, bytes: fields.bytes(Part::Strategy)? });
        }
        Ok(())
    }

    /// About what a member, or a kept step, takes in memory.
    fn bytes_a_count(&self) -> u64 {
        let (points, lines) = (self.rules.points.len(), self.rules.lines.iter().map(|own| own.len()).max());
        (if self.format == 3 { crate::v3::lemma_bytes(points, lines.unwrap_or(0)) } else { 2 * points.div_ceil(8) + 1 })
            as u64
    }

    /// The lowest limit on positions that allows the counts that the file announces. Its work may need more.
    pub fn stated_limit(&self) -> u64 {
        let counts = || self.strategies.iter().map(|one| one.count);
        let bytes = counts().fold(0, u64::saturating_add).saturating_mul(self.bytes_a_count());
        let stored = if self.format == 1 { counts().max().unwrap_or(0) } else { bytes.div_ceil(BYTES_A_POSITION) };
        let moves = self.strategies.iter().map(|one| one.moves).fold(0, u64::saturating_add);
        stored.max(moves.div_ceil(MOVES_A_POSITION)).max(self.opening.len() as u64)
    }

    /// The steps by which progress is counted: each choice, move or step, once for each pass over it.
    pub fn steps(&self) -> u64 {
        let once = |one: &Stated<'_>| one.count.max(one.moves);
        self.strategies.iter().map(once).fold(0, u64::saturating_add).saturating_mul(if self.format == 3 {
            1
        } else {
            2
        })
    }

    /// About how many seconds a check takes on two cores, if the counts are true.
    pub fn seconds(&self) -> u64 {
        let line_points: usize = self.rules.lines.iter().flatten().map(|line| line.points.len()).sum();
        let nanoseconds = if self.format == 3 { 2000 + line_points as u64 / 4 } else { 800 };
        self.steps().saturating_mul(nanoseconds) / 1_000_000_000
    }
}
