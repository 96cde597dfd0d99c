//! How a game has ended, in words.

use super::referee::{Cause, Ending};
use super::words::{Language, name_of, say};
use super::{Referee, State};

#[derive(PartialEq)]
pub struct Told {
    pub ending: Ending,
    /// Follows `X wins` or `the game is drawn`.
    pub reason: String,
}

impl Told {
    /// `None` if the game goes on.
    pub fn at(rules: &Referee, position: &State, language: Language) -> Option<Told> {
        let ending @ Ending { winner, .. } = rules.ending(position)?;
        let reason = match ending.cause {
            Cause::Line(side, ref line) => {
                let key = match (winner == Some(side), line.len()) {
                    (true, 1) => "ending.point",
                    (true, _) => "ending.line",
                    (false, 1) => "ending.pointLoses",
                    (false, _) => "ending.lineLoses",
                };
                say!(language, key, side = name_of(side), line = rules.track_name(line, "-"))
            }
            Cause::TooFew(side) => {
                say!(language, "ending.tooFew", side = name_of(side), n = rules.lose_below[side as usize])
            }
            Cause::Blocked(side) => {
                let key = match (winner, position.is_full()) {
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
