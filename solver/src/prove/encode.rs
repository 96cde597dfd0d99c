//! Writes the fields of format 2, as docs/format.md defines them.

use super::{Coded, Format};
use crate::rules::Game;
use sanzi_check::Claim;
use sanzi_check::internal::{Symmetries, Symmetry, generators_of, seal, statement_fields, string_field};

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
    let mut fields = statement_fields(rules_text, opening, claim, exact, plies);
    fields.extend((symmetries.len() as u64).to_le_bytes());
    fields.extend(symmetries.iter().flat_map(|symmetry| &symmetry.0).map(|&point| point as u8));
    for Coded { positions, moves, bytes } in strategies {
        fields.extend([&positions.to_le_bytes()[..], &moves.to_le_bytes(), &string_field(bytes)].concat());
    }
    seal(Format::V2.number(), &fields)
}

/// The game's symmetries as the checker holds them.
pub fn group(game: &Game) -> Symmetries {
    Symmetries::generated(&game.rules, generators(game)).expect("the solver's symmetries are the game's")
}

fn generators(game: &Game) -> Vec<Symmetry> {
    generators_of(game.symmetries.members()).expect("the solver's group is within the checker's limit")
}
