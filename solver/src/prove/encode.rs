//! Writes the frame and the fields that docs/format.md defines.

use super::{Coded, Format};
use crate::rules::Game;
use sanzi_check::Claim;
use sanzi_check::internal::{MAGIC, Symmetries, Symmetry};
use serde::Serialize;
use sha2::{Digest, Sha256};

/// What a certificate states.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub game: &'a Game,
    pub rules_text: &'a str,
    pub opening: &'a [String],
    pub claim: Claim,
    pub exact: bool,
    /// 0 for a draw.
    pub plies: u64,
}

/// `strategies` are in the order of the statement's goals.
pub fn certificate(statement: &Statement<'_>, strategies: &[Coded]) -> Vec<u8> {
    let Statement { game, rules_text, opening, claim, exact, plies } = *statement;
    let symmetries = generators(game);
    let mut fields = encoded(&(rules_text, opening.join(" "), claim as u8, exact, plies, symmetries.len() as u64));
    fields.extend(symmetries.iter().flat_map(|symmetry| &symmetry.0).map(|&point| point as u8));
    fields.extend(strategies.iter().flat_map(encoded));
    let frame = |size: usize| encoded(&(MAGIC, Format::V2.number(), size as u64));
    let mut file = frame(frame(0).len() + fields.len() + Sha256::output_size());
    file.extend(fields);
    file.extend(Sha256::digest(&file));
    file
}

/// The game's symmetries as the checker holds them.
pub fn group(game: &Game, generators: Vec<Symmetry>) -> Symmetries {
    Symmetries::generated(&game.rules, generators).expect("the solver's symmetries are the game's")
}

/// In rising order, each symmetry that does not follow from those before it.
pub fn generators(game: &Game) -> Vec<Symmetry> {
    let mut generators = Vec::new();
    loop {
        let known = group(game, generators.clone());
        match game.symmetries.members().iter().find(|member| known.all().binary_search(member).is_err()) {
            Some(member) => generators.push(member.clone()),
            None => return generators,
        }
    }
}

/// Bincode's legacy layout is the format's: 64-bit little-endian numbers, and a length before text or bytes.
fn encoded(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::legacy()).expect("plain data always encodes")
}
