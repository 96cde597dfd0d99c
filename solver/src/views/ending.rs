//! The kernel's account of how a game has ended, in words.

use super::words::{Language, name_of, say};
use crate::rules::{Position, Rules};
use sanzi_check::internal::{Cause, Ending};

#[derive(PartialEq)]
pub struct Told {
    pub ending: Ending,
    /// Follows `X wins` or `the game is drawn`.
    pub reason: String,
}

impl Told {
    /// `None` if the game goes on.
    pub fn at(rules: &Rules, position: &Position, language: Language) -> Option<Told> {
        let ending @ Ending { winner } = rules.ending(position)?;
        let reason = match rules.cause(position) {
            Cause::Line(side, line) => {
                let key = match (winner == Some(side), line.count_ones()) {
                    (true, 1) => "ending.point",
                    (true, _) => "ending.line",
                    (false, 1) => "ending.pointLoses",
                    (false, _) => "ending.lineLoses",
                };
                say!(language, key, side = name_of(side), line = rules.line_name(line))
            }
            Cause::TooFew(side) => {
                say!(language, "ending.tooFew", side = name_of(side), n = rules.lose_below[side as usize])
            }
            Cause::Blocked(side) => {
                let key = match (winner, is_full(rules, position)) {
                    (None, true) => "ending.full",
                    _ if winner == Some(side) => "ending.blockedWins",
                    (_, true) => "ending.fullAndBlocked",
                    (_, false) => "ending.blocked",
                };
                say!(language, key, side = name_of(side))
            }
        };
        Some(Told { ending, reason })
    }

    /// As in `X wins with the line a1-b2-c3`.
    pub fn clause(&self, language: Language) -> String {
        match self.ending.winner {
            Some(winner) => say!(language, "ending.wins", side = name_of(winner), reason = self.reason),
            None => say!(language, "ending.drawn", reason = self.reason),
        }
    }
}

pub fn is_full(rules: &Rules, position: &Position) -> bool {
    position.pieces[0] | position.pieces[1] == rules.all_points()
}
