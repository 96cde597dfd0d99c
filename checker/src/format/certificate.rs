//! The fields of a certificate, which the format versions share but for the strategies.

use super::frame::unseal;
use super::group::MAX_SYMMETRIES;
use crate::error::{Error, give_up, reject};
use crate::kernel::{Claim, Goal, Side, Symmetry, goals};
use crate::text::Rules;

const MAX_OPENING_BYTES: usize = 65_536;
/// For each position that the limit allows, a format 2 strategy may announce so many members and so many moves.
/// A member takes far less memory than a position of format 1.
const MEMBERS_A_POSITION: u64 = 4;
const MOVES_A_POSITION: u64 = 256;

/// The lowest limit on positions that allows a format 2 strategy of this size.
pub fn limit_for(members: u64, moves: u64) -> u64 {
    members.div_ceil(MEMBERS_A_POSITION).max(moves.div_ceil(MOVES_A_POSITION))
}

pub struct Certificate<'a> {
    pub format: u64,
    /// As its author wrote it.
    pub rules_text: &'a str,
    pub rules: Rules,
    pub opening: Vec<String>,
    pub claim: Claim,
    pub exact: bool,
    pub plies: u64,
    /// In format 1 the whole group but for the identity; in format 2, generators of it.
    pub symmetries: Vec<Symmetry>,
    pub strategies: Vec<Stated<'a>>,
}

/// A strategy, not yet decoded.
pub struct Stated<'a> {
    pub prover: Side,
    pub goal: Goal,
    /// Its choices in format 1, and its members in format 2.
    pub count: u64,
    /// The opponent's moves from those members. Format 1 does not say.
    pub moves: u64,
    pub bytes: &'a [u8],
}

/// What a file states.
pub fn decode(file: &[u8], max_positions: u64) -> Result<Certificate<'_>, Error> {
    let (format, mut fields) = unseal(file)?;
    let rules_text = fields.text("the rules")?;
    let rules = Rules::parse(rules_text).map_err(|error| match error.exit_status() {
        3 => error,
        _ => Error::Rejected(format!("the rules in it are faulty: {error}")),
    })?;
    if format == 1 && rules.is_wide() {
        return reject("the rules in it are faulty: they use words that only format 2 has");
    }
    let opening = fields.text("the opening")?;
    if opening.len() > MAX_OPENING_BYTES {
        return give_up(format!("the opening is over the limit of {MAX_OPENING_BYTES} bytes"));
    }
    let opening = if opening.is_empty() { vec![] } else { opening.split(' ').map(String::from).collect() };
    if opening.len() as u64 > max_positions {
        return give_up(format!("the opening passes the limit of {max_positions} positions"));
    }
    let (claim, exact, plies) = match (fields.take(2, "the claim")?, fields.number("the plies")?) {
        (&[0, exact @ (0 | 1)], plies) => (Claim::XWins, exact == 1, plies),
        (&[1, exact @ (0 | 1)], plies) => (Claim::OWins, exact == 1, plies),
        (&[2, 0], 0) => (Claim::Draw, false, 0),
        _ => return reject("the claim, its exactness and its plies make no statement"),
    };
    let mut symmetries = Vec::new();
    for _ in 0..fields.count("symmetries", MAX_SYMMETRIES)? {
        let images = fields.take(rules.points.len() as u64, "a symmetry")?;
        symmetries.push(Symmetry(images.iter().map(|&point| point.into()).collect()));
    }
    let mut strategies = Vec::new();
    for (prover, goal) in goals(claim, plies, exact) {
        let mut counted = |what: &str, a_position: u64| fields.count(what, max_positions.saturating_mul(a_position));
        let (count, moves) = match format {
            1 => (counted("choices", 1)?, 0),
            _ => (counted("positions", MEMBERS_A_POSITION)?, counted("moves", MOVES_A_POSITION)?),
        };
        strategies.push(Stated { prover, goal, count, moves, bytes: fields.bytes("a strategy")? });
    }
    if !fields.0.is_empty() {
        return reject("bytes are left over after the last strategy");
    }
    Ok(Certificate { format, rules_text, rules, opening, claim, exact, plies, symmetries, strategies })
}
