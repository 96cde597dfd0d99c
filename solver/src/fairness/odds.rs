//! The chances of each result, and the player who slips.

use crate::engine::Outcome;
use crate::rules::Side;
use sanzi_check::Claim;

/// Figures are given in millionths, ten times the error that `chain` allows itself.
const UNITS: f64 = 1e6;

/// Only slips that are too rare to tell apart make a game longer than this.
const LONGEST: f64 = 1e18;

/// How play ends, and when. While they are being computed, these are lower bounds.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub struct Odds {
    /// Indexed by `Claim`.
    pub(super) chances: [f64; 3],
    /// The expected number of plies. It is infinite if play may never end.
    pub(super) length: f64,
}

impl Odds {
    pub(super) const ENDLESS: Odds = Odds { chances: [0.0, 0.0, 1.0], length: f64::INFINITY };

    /// Of a game that is over.
    pub(super) fn certain(result: Claim) -> Odds {
        let mut odds = Odds::default();
        odds.chances[result as usize] = 1.0;
        odds
    }

    pub(super) fn add(&mut self, chance: f64, other: Odds) {
        if chance > 0.0 {
            self.chances = std::array::from_fn(|result| self.chances[result] + chance * other.chances[result]);
            self.length += chance * other.length;
        }
    }

    pub(super) fn one_ply_earlier(self) -> Odds {
        Odds { length: self.length + 1.0, ..self }
    }

    /// The expected number of plies, to five digits. `None` if play may go on for ever, or as good as.
    pub fn length(self) -> Option<f64> {
        format!("{:.4e}", self.length).parse().ok().filter(|&length| length < LONGEST)
    }

    /// The chance that is not yet given to any result.
    pub(super) fn unknown(self) -> f64 {
        (1.0 - self.chances.iter().sum::<f64>()).max(0.0)
    }

    pub fn of(self, result: Claim) -> f64 {
        rounded(self.chances[result as usize])
    }

    /// Whether this chance and one of the other odds are the same, for all that their errors can tell.
    pub(super) fn agrees(self, result: Claim, other: Odds, its_result: Claim) -> bool {
        (self.chances[result as usize] - other.chances[its_result as usize]).abs() < 0.5 / UNITS
    }

    /// How far apart the two sides' chances are.
    pub fn gap(self) -> f64 {
        rounded((self.chances[Claim::XWins as usize] - self.chances[Claim::OWins as usize]).abs())
    }

    /// The side that the gap favours, if there is one.
    pub fn favourite(self) -> Side {
        if self.chances[Claim::XWins as usize] > self.chances[Claim::OWins as usize] { Side::X } else { Side::O }
    }
}

fn rounded(chance: f64) -> f64 {
    (chance * UNITS).round() / UNITS
}

/// The chances that a player picks one given move: if it is not a best one, and if it is.
pub fn move_chances(slip: f64, moves: usize, best_moves: usize) -> [f64; 2] {
    let by_slip = slip / moves as f64;
    [by_slip, by_slip + (1.0 - slip) / best_moves as f64]
}

/// What a position promises: under best play, and when players slip.
#[derive(Debug, Clone, Copy)]
pub struct Prospect {
    pub outcome: Outcome,
    pub odds: Odds,
}

impl Prospect {
    pub(super) fn one_ply_earlier(self) -> Prospect {
        Prospect { outcome: self.outcome.one_ply_earlier(), odds: self.odds.one_ply_earlier() }
    }

    /// The prospect of a side that has these moves to choose from; `None` if it has none.
    pub(super) fn of_choice(side: Side, slip: f64, moves: &[Prospect]) -> Option<Prospect> {
        let outcome = moves.iter().map(|played| played.outcome).max_by_key(|outcome| outcome.merit(side))?;
        let chances = move_chances(slip, moves.len(), moves.iter().filter(|played| played.outcome == outcome).count());
        let mut odds = Odds::default();
        moves.iter().for_each(|played| odds.add(chances[usize::from(played.outcome == outcome)], played.odds));
        Some(Prospect { outcome, odds })
    }

    /// Lower is more even: drawn games come first, and then the gap in the odds decides.
    pub(super) fn unevenness(self) -> (bool, u64) {
        (self.outcome != Outcome::Draw, (self.odds.gap() * UNITS).round() as u64)
    }
}
