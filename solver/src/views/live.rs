//! A strategy in a real game, where every piece is on the board and play goes on to the end.

use super::referee::placement;
use super::strategy::{Checked, Strategy};
use super::tour::{Branch, Place, Plays, Tour};
use super::words::{Language, name_of, say};
use super::{State, Verified};
use crate::messages::{Reason, Refusal};
use crate::rules::{Move, Point, Side};
use sanzi_check::internal::Goal;

/// Where some moves leave a strategy. `own` is what it plays there, unless it has ended.
#[derive(PartialEq)]
pub struct Departure {
    prover: Side,
    ply: usize,
    played: String,
    own: Option<String>,
}

impl<'a> Strategy<'a> {
    /// The prover's move. `None` if the prover is not to move, or the game or the strategy has ended.
    pub fn answer(&self, place: &Place) -> Option<Move> {
        if place.state.turn != self.prover || self.referee().ending(&place.state).is_some() {
            return None;
        }
        let within_pairs = || {
            let pairs = self.pairs(place)?;
            let spare = || pairs.first().map(|pair| pair[0]).or(place.state.owners.iter().position(Option::is_none));
            mate_due(&pairs, &place.state).or_else(spare).map(placement)
        };
        self.win_at_once(place).or_else(|| self.reply(place)).or_else(within_pairs)
    }

    /// Each move by which the prover keeps to the strategy, with the place after it: the mirror images of its reply,
    /// a win at once, and any move for which a pairing leaves time.
    pub fn answers(&self, place: &Place) -> Vec<Branch> {
        let (state, symmetries) = (&place.state, self.verified.symmetries());
        let Some(own) = self.answer(place) else { return Vec::new() };
        let mut branches = Vec::new();
        if let Checked::Zones(zones) = self.checked {
            for symmetry in symmetries.iter().filter(|one| state.becomes(one, state)) {
                let turned = Place { state: state.clone(), cursor: zones.preimage(place.cursor, symmetry) };
                branches.extend(self.reply(&turned).map(|played| Branch::single(played, self.follow(&turned, played))));
            }
        }
        let reached = self.key(&self.follow(place, own));
        let is_free = self.pairs(place).is_some_and(|pairs| mate_due(&pairs, state).is_none());
        let may_win = self.win_at_once(place).is_some();
        let mate = self.pairs(place).and_then(|pairs| mate_due(&pairs, state)).map(placement);
        for played in self.referee().moves(state) {
            let next = self.follow(place, played);
            let is_allowed = match self.checked {
                Checked::Members(..) => self.key(&next) == reached,
                _ if is_free || mate == Some(played) => true,
                _ => may_win && self.referee().ending(&next.state).is_some_and(|ending| ending.winner.is_some()),
            };
            branches.extend(is_allowed.then(|| Branch::single(played, next)));
        }
        branches
    }

    /// The strategy after these legal moves from the start of the game, which begin with the theorem's opening.
    ///
    /// # Errors
    /// If the prover plays none of the strategy's answers, or the strategy has ended.
    pub fn after(self, moves: &[Move]) -> Result<Strategy<'a>, Departure> {
        let (referee, opening) = (self.verified.referee(), self.verified.theorem().opening().len());
        let start = moves[..opening].iter().fold(State::start(referee), |state, &played| referee.play(&state, played));
        let mut place = self.root(&start);
        for (ply, &played) in (1..).zip(moves).skip(opening) {
            let own = self.answer(&place);
            let next = match self.checked {
                _ if own == Some(played) => Some(self.follow(&place, played)),
                _ if place.state.turn == self.prover => {
                    self.answers(&place).into_iter().find(|branch| branch.played == played).map(|branch| branch.next)
                }
                Checked::Members(members, _) if members.rank(&place.state.position()).is_none() => None,
                _ => Some(self.follow(&place, played)),
            };
            let name = |named: Move| referee.move_name(named);
            place =
                next.ok_or_else(|| Departure { prover: self.prover, ply, played: name(played), own: own.map(name) })?;
        }
        Ok(Strategy { head_start: (moves.len() - opening) as u64, cursor: place.cursor, ..self })
    }

    /// If the prover is known to win from here, the most plies that this takes.
    pub fn plies_to_win(&self, place: &Place) -> Option<u64> {
        self.win_at_once(place).map(|_| 1).or_else(|| self.plies_left(place))
    }

    /// The longest play from here, if the prover wins them all and they pass through at most so many positions. A rank
    /// is only a bound on that, and may be far too high.
    pub fn longest_play(&self, place: &Place, most_positions: usize) -> Option<u64> {
        let mut tour = Tour::new(self, place.clone());
        tour.open_within(None, most_positions).ok()?;
        self.longest_wins(&tour)[0]
    }

    /// The opponent's moves that a zone proof answers apart from the rest; `None` for any other proof.
    pub fn replies_that_matter(&self, place: &Place) -> Option<Vec<Move>> {
        let Checked::Zones(zones) = self.checked else { return None };
        let points = self.pairs(place).map_or_else(|| zones.listed(place.cursor), Vec::into_flattened);
        let mut moves: Vec<Move> = points.into_iter().map(placement).collect();
        moves.sort_unstable();
        Some(moves)
    }

    /// A step of a zone proof serves many boards, so the real one can offer more.
    fn win_at_once(&self, place: &Place) -> Option<Move> {
        let may = matches!(self.checked, Checked::Zones(_)) && place.state.turn == self.prover;
        may.then(|| self.referee().winning_move(&place.state)).flatten()
    }
}

/// The other point of a pair in which the opponent has played.
fn mate_due(pairs: &[[Point; 2]], state: &State) -> Option<Point> {
    let entered = pairs.iter().filter(|pair| pair.iter().any(|&point| state.owners[point].is_some()));
    entered.flatten().copied().find(|&point| state.owners[point].is_none())
}

impl Verified {
    /// In a draw, a move by which the strategy of the side to move shows that it need not lose. A zone proof knows one
    /// only while these moves from the start of the game, which lead to the position, keep to that strategy.
    pub(super) fn safe_move(&self, moves: Option<&[Move]>, state: &State) -> Option<Move> {
        let own = self.strategy_of(state.turn).filter(|own| own.goal == Goal::Holds)?;
        let Checked::Members(members, _) = own.checked else {
            return own.after(moves?).ok().and_then(|own| own.answer(&own.root(state)));
        };
        let is_member = |&played: &Move| members.rank(&self.referee().play(state, played).position()).is_some();
        own.reply(&own.root(state)).or_else(|| self.referee().moves(state).into_iter().find(is_member))
    }
}

impl Departure {
    /// As the cause of an error.
    pub fn reason(self) -> Reason {
        let Departure { prover: side, ply, played, own } = self;
        own.map_or(Refusal::EndsBefore { ply, side }, |own| Refusal::PlaysOther { ply, side, own, played }).into()
    }

    pub fn in_words(&self, language: Language) -> String {
        let Departure { prover, ply, played, own } = self;
        let side = name_of(*prover);
        match own {
            Some(own) => say!(language, "theorem.playsOther", ply = ply, side = side, own = own, played = played),
            None => say!(language, "theorem.endsBefore", ply = ply, side = side),
        }
    }
}
