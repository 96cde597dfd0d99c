//! A verified strategy of any format, as it is written. `live` has it play a real game.

use super::referee::placement;
use super::tour::{Branch, Place, Plays, Tour};
use super::words::{Language, name_of, say};
use super::zones::{Covered, Cursor, Zones};
use super::{Referee, State, Verified};
use crate::components::Components;
use crate::rules::{Move, Point, Side};
use sanzi_check::internal::{self, Goal, Symmetries, Symmetry};

#[derive(Clone, Copy)]
pub struct Strategy<'a> {
    pub prover: Side,
    pub goal: Goal,
    pub(super) verified: &'a Verified,
    pub(super) checked: Checked<'a>,
    /// The plies from the theorem's position to the root of a tour, and the step that answers that root.
    pub(super) head_start: u64,
    pub(super) cursor: Cursor,
}

#[derive(Clone, Copy)]
pub enum Checked<'a> {
    Members(&'a internal::Strategy, &'a Symmetries),
    Zones(&'a Zones),
}

impl<'a> Strategy<'a> {
    pub(super) fn new(verified: &'a Verified, checked: Checked<'a>) -> Strategy<'a> {
        let (prover, goal, cursor) = match checked {
            Checked::Members(members, _) => (members.prover, members.goal, Cursor::default()),
            Checked::Zones(zones) => (zones.checked.prover, zones.checked.goal, zones.root()),
        };
        Strategy { prover, goal, verified, checked, head_start: 0, cursor }
    }

    /// How many positions it has with the opponent to move.
    pub fn positions(&self) -> u64 {
        match self.checked {
            Checked::Members(members, _) => members.positions(),
            Checked::Zones(zones) => zones.checked.positions,
        }
    }

    /// The place of the position after the moves that the strategy has followed.
    pub fn root(&self, state: &State) -> Place {
        Place { state: state.clone(), cursor: self.cursor }
    }

    /// The prover's move. `None` if the prover is not to move or the strategy ends here.
    ///
    /// The checker is asked about the least image only. It may know several good answers, and images must get the
    /// same one if one board is to stand for them all.
    pub fn reply(&self, place: &Place) -> Option<Move> {
        let (members, symmetries) = match self.checked {
            _ if place.state.turn != self.prover => return None,
            Checked::Zones(zones) => return zones.choice(place.cursor).map(placement),
            Checked::Members(members, symmetries) => (members, symmetries),
        };
        let position = place.state.position();
        let key = symmetries.key(&position);
        let answer = members.reply(&key)?;
        let fitting = symmetries.all().iter().filter(|one| one.of_position(&key) == position);
        fitting.map(|symmetry| symmetry.of_move(answer)).min()
    }

    /// After the prover's reply, or any legal move of the opponent.
    pub fn follow(&self, place: &Place, played: Move) -> Place {
        let cursor = match (self.checked, played) {
            (Checked::Zones(zones), Move::Play { to, .. }) => zones.after(place.cursor, to),
            _ => place.cursor,
        };
        Place { state: self.referee().play(&place.state, played), cursor }
    }

    /// Whether the symmetry takes one place to another. In a zone proof it must also turn the play that follows, since
    /// a board that looks symmetric may have pieces that are not drawn.
    pub fn takes(&self, symmetry: &Symmetry, from: &Place, to: &Place) -> bool {
        from.state.becomes(symmetry, &to.state)
            && match self.checked {
                Checked::Members(..) => true,
                Checked::Zones(zones) => zones.preimage(to.cursor, symmetry) == from.cursor,
            }
    }

    /// Under a winning strategy or step, the most plies that a play from this place can still take.
    pub fn plies_left(&self, place: &Place) -> Option<u64> {
        match self.checked {
            _ if self.referee().ending(&place.state).is_some() => matches!(self.goal, Goal::Wins(_)).then_some(0),
            Checked::Zones(zones) => zones.plies(place.cursor),
            _ if !matches!(self.goal, Goal::Wins(_)) => None,
            _ if place.state.turn == self.prover => Some(1 + self.plies_left(&self.follow(place, self.reply(place)?))?),
            Checked::Members(members, _) => members.rank(&place.state.position()),
        }
    }

    /// For each node from which every play ends in the prover's win, the longest of them. As far as the tour goes this
    /// is exact, which a rank need not be, and it finds where the opponent has thrown a draw away.
    pub fn longest_wins(&self, tour: &Tour<'_>) -> Vec<Option<u64>> {
        let mut plies = vec![None; tour.nodes().len()];
        let children = |node: usize| tour[node].edges.iter().map(|&(_, child)| child);
        // Children come first, except in a circle, where no node has a value to pass on.
        for node in Components::find(plies.len(), children).iter().flatten().map(|&node| node as usize) {
            let place = &tour[node].place;
            plies[node] = if !tour[node].edges.is_empty() {
                children(node).try_fold(0, |longest, child| Some(longest.max(plies[child]? + 1)))
            } else if let Some(ending) = self.referee().ending(&place.state) {
                (ending.winner == Some(self.prover)).then_some(0)
            } else {
                self.plies_left(place)
            };
        }
        plies
    }

    /// Whether there is anything left to show in a place that is so many plies from the root of a tour.
    pub fn goes_on(&self, place: &Place, depth: u64) -> bool {
        let has_lasted = matches!(self.goal, Goal::Lasts(plies) if self.head_start + depth + 1 >= plies);
        !has_lasted && self.referee().ending(&place.state).is_none() && self.pairs(place).is_none()
    }

    /// What it shows, as in `X never loses`.
    pub fn aim(&self, language: Language) -> String {
        let key = match self.goal {
            Goal::Wins(_) => "theorem.wins",
            Goal::Holds => "theorem.holds",
            Goal::Lasts(_) => "theorem.lasts",
        };
        say!(language, key, side = name_of(self.prover), plies = language.plies(self.goal.rank()))
    }

    /// A step that answers several replies is shown with none of them. It serves that board too, and so a board never
    /// shows a piece that a real game may lack.
    fn cases(&self, zones: &Zones, place: &Place) -> Vec<Branch> {
        let branch = |Covered { points, next, is_rest }: Covered| {
            let played = if let [only] = points[..] { placement(only) } else { Move::Pass };
            let next = Place { state: self.referee().play(&place.state, played), cursor: next };
            let covered = points.into_iter().map(placement).collect();
            Branch { played, covered, is_rest: is_rest && played == Move::Pass, next }
        };
        zones.cases(place.cursor, &place.state).into_iter().map(branch).collect()
    }
}

impl Plays for Strategy<'_> {
    fn referee(&self) -> &Referee {
        self.verified.referee()
    }

    fn key(&self, Place { state, cursor }: &Place) -> Place {
        let (state, cursor) = match self.checked {
            Checked::Members(_, symmetries) => (State::of(self.referee(), &symmetries.key(&state.position())), *cursor),
            Checked::Zones(zones) => zones.unturned(*cursor, state),
        };
        Place { state, cursor }
    }

    fn branches(&self, place: &Place, depth: u64) -> Vec<Branch> {
        let moves = match self.checked {
            _ if !self.goes_on(place, depth) => Vec::new(),
            _ if place.state.turn == self.prover => vec![self.reply(place).expect("the checker found an answer")],
            Checked::Members(..) => self.referee().moves(&place.state),
            Checked::Zones(zones) => return self.cases(zones, place),
        };
        moves.into_iter().map(|played| Branch::single(played, self.follow(place, played))).collect()
    }

    fn pairs(&self, Place { state, cursor }: &Place) -> Option<Vec<[Point; 2]>> {
        let Checked::Zones(zones) = self.checked else { return None };
        let pairs = zones.pairs(*cursor, state)?;
        self.referee().ending(state).and_then(|ending| ending.winner).is_none().then_some(pairs)
    }
}
