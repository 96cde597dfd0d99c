//! From answers of yes and no to a result and an outcome. Short wins are cheap to rule out, so they come first.

use super::placing::plies_in_hand;
use super::{Kind, Known, MOST_PLIES, NEVER, OutOfTime, Search, Threats};
use crate::error::{Error, Result};
use crate::messages::{Limit, Stage};
use crate::rules::{Move, Outcome, Position, Side};
use std::collections::HashMap;

/// With more empty points than this to choose from, alpha-beta is quick only up to `SHORT_WIN` plies.
pub(super) const WIDE_BOARD: u32 = 30;
pub(super) const SHORT_WIN: u32 = 11;
/// How many positions alpha-beta may search for each that `Threats` expands, at first, when they take turns.
const POSITIONS_AN_EXPANSION: u64 = 16;
/// The positions that a glance may search for each depth.
const GLANCE: u64 = 1 << 10;

impl Search<'_> {
    /// Finds out who wins, in some number of plies that may not be the fewest. Also gives the threats that showed it, if they did.
    ///
    /// # Errors
    /// [`Error::Time`], with what is known; [`Error::Limit`] for what may be a draw by endless play.
    pub fn result(&self, position: &Position) -> Result<(Outcome, Known, Option<Threats<'_>>)> {
        self.shared.progress.enter(Stage::Searching, None);
        let mut known = Known::NOTHING;
        let threats = self.decide(position, &mut known).map_err(|OutOfTime| self.out_of_time(&known))?;
        Ok((known.at_worst().ok_or_else(|| self.endless())?, known, threats))
    }

    /// # Errors
    /// As `result`.
    pub fn outcome(&self, position: &Position) -> Result<Outcome> {
        self.fastest(position, &mut self.result(position)?.1)
    }

    /// Each legal move, the position after it, and the outcome with that move counted.
    pub fn moves(&self, position: &Position) -> Result<Vec<(Move, Position, Outcome)>> {
        let mut outcomes = HashMap::new();
        let judged = |(played, next): (Move, Position)| {
            let outcome =
                outcomes.entry(self.game.symmetries.key(&next)).or_insert_with(|| self.outcome(&next)).clone();
            let name = || self.game.rules.move_name(played);
            let outcome = outcome.map_err(|error| error.within(|cause| Limit::AfterMove { name: name(), cause }))?;
            Ok((played, next, outcome.one_ply_earlier()))
        };
        self.game.successors(position).into_iter().map(judged).collect()
    }

    /// The outcome of a position whose result is known.
    pub fn fastest(&self, position: &Position, known: &mut Known) -> Result<Outcome> {
        loop {
            match known.outcome() {
                Some(outcome) => return Ok(outcome),
                None => self.narrow(position, known)?,
            }
        }
    }

    /// Brings the bounds on a win closer together.
    pub(super) fn narrow(&self, position: &Position, known: &mut Known) -> Result<()> {
        let (winner, most) = known.win().expect("the result is known");
        let plies = if self.has_many_moves(position) { known.least[winner as usize] } else { most - 1 };
        self.ask(position, winner, plies, u64::MAX, known).map(drop).map_err(|OutOfTime| self.out_of_time(known))
    }

    /// A win by threats, where the fastest one may be out of reach. Whether there is one depends on the position alone.
    pub fn win_by_threats<'s>(&'s self, known: &Known, found: Option<Threats<'s>>) -> Result<Option<Threats<'s>>> {
        let is_long = |&(_, most): &(Side, u32)| most > SHORT_WIN && self.has_many_moves(&self.root);
        let Some((winner, _)) = known.win().filter(is_long) else { return Ok(None) };
        let mut threats = found.unwrap_or_else(|| Threats::new(self, &self.root, winner));
        Ok(threats.advance(u64::MAX).map_err(|OutOfTime| self.out_of_time(known))?.then_some(threats))
    }

    pub fn out_of_time(&self, known: &Known) -> Error {
        self.with_why_no_tables(match self.shared.clock.error(known.in_words()) {
            late @ Error::Time(_) if self.can_loop && known.win().is_none() && self.why_no_tables.is_some() => {
                late.within(|cause| Limit::OnlyWins { cause })
            }
            error => error,
        })
    }

    pub(super) fn endless(&self) -> Error {
        self.with_why_no_tables(Error::Limit(Limit::MayLoop { plies: MOST_PLIES }.into()))
    }

    fn with_why_no_tables(&self, failure: Error) -> Error {
        match self.why_no_tables.clone() {
            Some(tables) if !matches!(failure, Error::Cancelled(_)) => {
                failure.within(|search| Limit::NorBySearch { tables, search })
            }
            _ => failure,
        }
    }

    fn has_many_moves(&self, position: &Position) -> bool {
        let empty = (self.game.board ^ position.pieces[0] ^ position.pieces[1]).count_ones();
        self.method.kind() == Kind::FreePlacing && empty > WIDE_BOARD && plies_in_hand(position) >= empty
    }

    pub(super) fn decide(
        &self,
        position: &Position,
        known: &mut Known,
    ) -> std::result::Result<Option<Threats<'_>>, OutOfTime> {
        if !self.has_many_moves(position) {
            return self.deepen(position, MOST_PLIES, u64::MAX, known).map(|()| None);
        }
        self.deepen(position, SHORT_WIN, u64::MAX, known)?;
        let mut threat_searches =
            [position.turn, position.turn.other()].map(|side| Some(Threats::new(self, position, side)));
        let mut expansions = 1 << 10;
        while known.at_worst().is_none() {
            for (threat_search, share) in threat_searches.iter_mut().zip([1, 16]) {
                let Some(threats) =
                    threat_search.as_mut().filter(|threats| known.least[threats.attacker as usize] < NEVER)
                else {
                    continue;
                };
                if threats.advance(expansions / share)? {
                    known.learn(
                        threats.attacker,
                        MOST_PLIES,
                        (!(position.pieces[0] | position.pieces[1]) & self.game.board).count_ones(),
                    );
                    return Ok(threat_search.take());
                }
            }
            self.deepen(position, MOST_PLIES, expansions.saturating_mul(POSITIONS_AN_EXPANSION), known)?;
            expansions = expansions.saturating_mul(2);
        }
        Ok(None)
    }

    /// Rules out the shortest wins in a moment, so that a search that has run out of time has something to tell.
    pub(super) fn glance(&self, position: &Position, known: &mut Known) {
        let _ = self.deepen(position, SHORT_WIN, GLANCE, known);
    }

    /// Looks ever further for a win of either side, until the result is known or a step takes more than `effort`.
    fn deepen(
        &self,
        position: &Position,
        most: u32,
        effort: u64,
        known: &mut Known,
    ) -> std::result::Result<(), OutOfTime> {
        let mut plies = 0;
        while plies < most {
            plies = match (self.method.kind(), plies) {
                (Kind::General, _) => plies + 1 + plies / 16,
                (_, ..12) => plies + 2,
                // Parity decides many positions, but only for a search that looks to the end.
                (Kind::Dropping, 18..) => most,
                _ => plies + plies / 2,
            }
            .min(most);
            for side in [position.turn, position.turn.other()] {
                let is_open = known.win().is_none() && known.least[side as usize] <= plies;
                if is_open && !self.ask(position, side, plies, effort, known)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Returns whether the effort was enough.
    fn ask(
        &self,
        position: &Position,
        side: Side,
        plies: u32,
        effort: u64,
        known: &mut Known,
    ) -> std::result::Result<bool, OutOfTime> {
        let Some(distance) = self.distance(position, side, plies, effort)? else { return Ok(false) };
        // Where play can loop, whether a search comes upon the end of every line is a matter of luck.
        let is_luck = self.can_loop && distance > plies && !self.game.successors(position).is_empty();
        known.learn(side, plies, if is_luck { distance.min(MOST_PLIES + 1) } else { distance });
        Ok(true)
    }
}
