//! A zone proof as a page holds it: each step once, however many positions it serves. The page's script keeps the
//! real board, so here every board is blank.

use crate::rules::Move;
use crate::views::referee::placement;
use crate::views::strategy::{Checked, Strategy};
use crate::views::tour::{Branch, Place, Plays};
use crate::views::zones::{Cursor, Zones};
use crate::views::{Referee, State};

pub struct Steps<'a> {
    referee: &'a Referee,
    zones: &'a Zones,
    pub root: Place,
}

impl<'a> Steps<'a> {
    /// `None` unless it is a zone proof.
    pub fn of(strategy: &'a Strategy<'_>, root: &State) -> Option<Steps<'a>> {
        let Checked::Zones(zones) = strategy.checked else { return None };
        let blank = State { owners: vec![None; root.owners.len()], ..root.clone() };
        Some(Steps { referee: strategy.referee(), zones, root: strategy.root(&blank) })
    }
}

impl Plays for Steps<'_> {
    fn referee(&self) -> &Referee {
        self.referee
    }

    fn key(&self, Place { state, cursor }: &Place) -> Place {
        let (state, cursor) = self.zones.unturned(*cursor, state);
        Place { state, cursor }
    }

    fn branches(&self, &Place { ref state, cursor }: &Place, _: u64) -> Vec<Branch> {
        let at = |cursor: Cursor| Place { state: State { turn: state.turn.other(), ..state.clone() }, cursor };
        let named = self.zones.choice(cursor).into_iter().chain(self.zones.listed(cursor));
        let rest = |next| Branch { played: Move::Pass, covered: Vec::new(), is_rest: true, next: at(next) };
        let named = named.map(|point| Branch::single(placement(point), at(self.zones.after(cursor, point))));
        named.chain(self.zones.otherwise(cursor).map(rest)).collect()
    }
}
