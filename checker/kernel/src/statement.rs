//! What a certificate states, how that is worded, and what a user may demand of it.

use crate::{Definition, Move};
use alloc::{format, string::String, vec::Vec};

/// The result of a game under best play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Claim {
    /// X can force a win.
    XWins,
    /// O can force a win.
    OWins,
    /// Neither side can force a win.
    Draw,
}

impl Claim {
    /// `x-wins`, `o-wins` or `draw`.
    pub fn name(self) -> &'static str {
        ["x-wins", "o-wins", "draw"][self as usize]
    }
}

#[derive(Debug)]
pub struct UnknownClaim(pub String);

impl core::str::FromStr for Claim {
    type Err = UnknownClaim;

    fn from_str(word: &str) -> Result<Claim, UnknownClaim> {
        let known = [Claim::XWins, Claim::OWins, Claim::Draw].into_iter().find(|c| word.eq_ignore_ascii_case(c.name()));
        known.ok_or_else(|| UnknownClaim(word.into()))
    }
}

/// Under these rules, after these moves, the result is `claim`. A win takes at most `plies`, or `exact`ly that many.
#[derive(Debug, Clone)]
pub struct Statement {
    pub game: Definition,
    pub opening: Vec<Move>,
    pub claim: Claim,
    pub plies: u64,
    pub exact: bool,
}

/// What a statement must say. Whatever is `None` or `false` is not compared.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Demands {
    pub game: Option<Definition>,
    pub claim: Option<Claim>,
    pub opening: Option<Vec<String>>,
    pub exact: bool,
    pub within: Option<u64>,
}

/// The demand that a statement does not meet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unmet {
    Game,
    Opening,
    Claim,
    Win,
    Exact,
    Within,
}

impl Statement {
    pub fn opening_names(&self) -> Vec<String> {
        self.opening.iter().map(|&played| self.game.move_name(played)).collect()
    }

    /// As in `from the start, X wins in at most 9 plies`.
    pub fn in_words(&self) -> String {
        let place = match self.opening[..] {
            [] => "from the start".into(),
            _ => format!("after {}", self.opening_names().join(" ")),
        };
        let bound = if self.exact { "exactly" } else { "at most" };
        let plies = format!("{bound} {} {}", self.plies, if self.plies == 1 { "ply" } else { "plies" });
        match self.claim {
            Claim::XWins => format!("{place}, X wins in {plies}"),
            Claim::OWins => format!("{place}, O wins in {plies}"),
            Claim::Draw => format!("{place}, the game is a draw: neither side can force a win"),
        }
    }

    /// Stops a true proof of something else than was asked for.
    pub fn unmet(&self, Demands { game, claim, opening, exact, within }: &Demands) -> Option<Unmet> {
        // To expect a result and name no opening is to expect it from the start.
        let expects_a_win = *exact || within.is_some();
        let opening = opening.clone().or((claim.is_some() || expects_a_win).then(Vec::new));
        let faults = [
            (Unmet::Game, game.as_ref().is_some_and(|game| *game != self.game)),
            (Unmet::Opening, opening.is_some_and(|opening| opening != self.opening_names())),
            (Unmet::Claim, claim.is_some_and(|claim| claim != self.claim)),
            (Unmet::Win, expects_a_win && self.claim == Claim::Draw),
            (Unmet::Exact, *exact && !self.exact),
            (Unmet::Within, within.is_some_and(|most| self.plies > most)),
        ];
        faults.into_iter().find_map(|(unmet, applies)| applies.then_some(unmet))
    }
}
