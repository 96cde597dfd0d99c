//! A proof as a gomoku engine. It takes the lines of the Gomocup protocol, and returns its answers.

use super::by_zones::ByZones;
use super::opponent::Opponent;
use crate::engine::{Outcome, ZoneSearch};
use crate::error::{Error, Result};
use crate::messages::Refusal;
use crate::rules::{Move, Point};
use crate::using::Oracle;
use crate::views::State;
use crate::views::gomocup::{Grid, numbers};
use std::time::Duration;

/// The search for a result gets this share of a move's time. Advice may take a quarter as much again.
const SHARE_OF_A_TURN: f64 = 0.5;
/// A move gets this share of the time that is left in the match.
const SHARE_OF_A_MATCH: f64 = 0.05;
/// The bits of `INFO rule` that change who wins: exactly five, renju and caro.
const RULE_BITS: u64 = 1 | 4 | 8;

pub struct Engine<'a> {
    oracle: &'a Oracle<'a>,
    searcher: ByZones<'a>,
    grid: Grid,
    /// For each point, whether its piece is the engine's.
    pieces: Vec<Option<bool>>,
    /// Between `BOARD` and `DONE`, with the first faulty line.
    listing: Option<Option<String>>,
    rule: u64,
    turn_time: Duration,
    has_match_time: bool,
    time_left: Option<Duration>,
}

type Answer = std::result::Result<Option<String>, String>;

impl<'a> Engine<'a> {
    /// A move may take `turn_time`, until it is told otherwise.
    ///
    /// # Errors
    /// [`Error::Input`] if the protocol cannot tell of the game.
    pub fn new(oracle: &'a Oracle<'a>, search: ZoneSearch<'a>, turn_time: Duration) -> Result<Engine<'a>> {
        let (grid, start) = (Grid::of(&oracle.referee)?, &oracle.referee.start.owners);
        if start.iter().any(Option::is_some) {
            return Err(Error::Input(Refusal::NotForGomocup.into()));
        }
        let (searcher, pieces, rule) =
            (ByZones::new(&oracle.referee, search), vec![None; start.len()], grid.rule.into());
        Ok(Engine {
            oracle,
            searcher,
            grid,
            pieces,
            listing: None,
            rule,
            turn_time,
            has_match_time: true,
            time_left: None,
        })
    }

    /// The lines to send, if any. The caller deals with `END`.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        let line = line.trim().to_ascii_uppercase();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let answer = match (command, self.listing.is_some()) {
            ("", _) => Ok(None),
            ("DONE", true) => self.listing.take().flatten().map_or_else(|| self.play(), Err),
            (_, true) => self.list(&line),
            ("START", _) => self.start(numbers(rest).map(|[size]| [size; 2])),
            ("RECTSTART", _) => self.start(numbers(rest)),
            ("RESTART", _) => self.start(Some([self.grid.width as i64, self.grid.height as i64])),
            ("BEGIN", _) => self.play(),
            ("TURN", _) => self.put(numbers(rest), Some(false)).and_then(|()| self.play()),
            ("TAKEBACK", _) => self.put(numbers(rest), None).map(|()| Some("OK".into())),
            ("BOARD", _) => {
                self.pieces.fill(None);
                self.listing = Some(None);
                Ok(None)
            }
            ("INFO", _) => return self.learn(rest).and(None),
            ("ABOUT", _) => Ok(Some(format!("name=\"Sanzi\", version=\"{}\"", env!("CARGO_PKG_VERSION")))),
            _ => Ok(Some("UNKNOWN command".into())),
        };
        answer.unwrap_or_else(|cause| Some(format!("ERROR {cause}")))
    }

    fn start(&mut self, size: Option<[i64; 2]>) -> Answer {
        let Grid { width, height, .. } = self.grid;
        if size != Some([width as i64, height as i64]) {
            return Err(format!("the proof is of a board {width} wide and {height} high"));
        }
        self.pieces.fill(None);
        Ok(Some("OK".into()))
    }

    /// The protocol has whatever is not understood here ignored.
    fn learn(&mut self, words: &str) -> Option<()> {
        let (key, value) = words.trim().split_once(char::is_whitespace)?;
        let value = value.trim().parse::<i64>().ok()?.max(0) as u64;
        match key {
            "TIMEOUT_TURN" => self.turn_time = Duration::from_millis(value),
            "TIMEOUT_MATCH" => self.has_match_time = value > 0,
            "TIME_LEFT" => self.time_left = Some(Duration::from_millis(value)),
            "RULE" => self.rule = value & RULE_BITS,
            _ => {}
        }
        Some(())
    }

    fn list(&mut self, line: &str) -> Answer {
        let put = match numbers(line) {
            Some([column, row, field @ (1 | 2)]) => self.put(Some([column, row]), Some(field == 1)),
            _ => Err("expected DONE, or a piece as in 7,7,1".into()),
        };
        self.listing = self.listing.take().map(|fault| fault.or(put.err()));
        Ok(None)
    }

    /// Places a piece, or takes one away.
    fn put(&mut self, place: Option<[i64; 2]>, piece: Option<bool>) -> std::result::Result<(), String> {
        let [column, row] = place.ok_or("expected a point, as in 7,7")?;
        let point = self.grid.point(column, row).ok_or(format!("{column},{row} is off the board"))?;
        if self.pieces[point].is_some() == piece.is_some() {
            return Err(format!("{column},{row} is {}", if piece.is_some() { "taken" } else { "empty" }));
        }
        self.pieces[point] = piece;
        Ok(())
    }

    fn play(&mut self) -> Answer {
        if self.rule != u64::from(self.grid.rule) {
            return Err(format!("the proof is of rule {}, not of rule {}", self.grid.rule, self.rule));
        }
        let (start, count) = (State::start(&self.oracle.referee), |is_own| {
            self.pieces.iter().filter(|&&piece| piece == Some(is_own)).count()
        });
        let turn = if count(true) < count(false) { start.turn.other() } else { start.turn };
        let owners =
            self.pieces.iter().map(|piece| piece.map(|is_own| if is_own { turn } else { turn.other() })).collect();
        let (point, remark) = self.choose(State { owners, turn, ..start }).ok_or("the game is over")?;
        self.pieces[point] = Some(true);
        Ok(Some(format!("MESSAGE {remark}\n{}", self.grid.name(point))))
    }

    fn choose(&mut self, state: State) -> Option<(Point, String)> {
        let shown = self.oracle.judge(&state);
        let (played, remark) = match shown.bounds.least(state.turn) {
            Outcome::Win { winner, plies } if winner == state.turn => {
                (shown.best().first().copied(), format!("by the proof, {winner} wins within {plies} plies"))
            }
            Outcome::Draw => (shown.best().first().copied(), format!("by the proof, {} does not lose", state.turn)),
            Outcome::Win { .. } => {
                let left = self.time_left.filter(|_| self.has_match_time).map(|left| left.mul_f64(SHARE_OF_A_MATCH));
                self.searcher.allow(left.unwrap_or(Duration::MAX).min(self.turn_time).mul_f64(SHARE_OF_A_TURN));
                (self.searcher.choice(&state.into()), "the proof has no move here, so this one is from a search".into())
            }
        };
        if let Some(Move::Play { to, .. }) = played { Some((to, remark)) } else { None }
    }
}
