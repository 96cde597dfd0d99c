//! Joins what several proofs show of a position and of its moves.

use super::{Bounds, Proofs, Used, members};
use crate::error::Result;
use crate::rules::{Move, RulesFile, Side};
use crate::views::{Referee, State};
use sanzi_check::internal::{Board, Strategies};
use std::collections::{HashMap, HashSet};

pub struct Oracle<'a> {
    proofs: &'a [Used],
    pub referee: Referee,
    /// Each image of each position on the way to a proof's root. There the proofs may be parts of a larger one.
    openings: HashSet<Board>,
}

/// What the proofs show of a position.
#[derive(Debug, Clone)]
pub struct Shown {
    pub bounds: Bounds,
    /// Every legal move, with that move counted.
    pub moves: Vec<(Move, Bounds)>,
    mover: Side,
}

impl<'a> Oracle<'a> {
    /// # Errors
    /// As [`Proofs::of`].
    pub fn new(proofs: &'a Proofs, game: &RulesFile) -> Result<Oracle<'a>> {
        let (proofs, referee, mut openings) = (proofs.of(game)?, Referee::new(game), HashSet::new());
        for used @ Used { theorem, strategies, .. } in proofs {
            // So that the first answer takes no longer than the others.
            used.indices();
            let symmetries = match strategies {
                Strategies::Members(checked) => checked.symmetries.all(),
                Strategies::Zones(checked) => &checked.symmetries,
            };
            let stated = theorem.statement();
            let own = Referee::new(&RulesFile { name: None, definition: stated.game.clone() });
            stated.opening.iter().fold(State::start(&own), |state, &played| {
                openings.extend(symmetries.iter().map(|symmetry| state.image(symmetry).board()));
                own.play(&state, played)
            });
        }
        Ok(Oracle { proofs, referee, openings })
    }

    pub fn judge(&self, state: &State) -> Shown {
        self.looking_ahead(state, &mut HashMap::new())
    }

    fn looking_ahead(&self, state: &State, met: &mut HashMap<State, Bounds>) -> Shown {
        let own = self.look_up(state);
        // An opening may come back to this position.
        met.insert(state.clone(), own);
        let after = |played: Move| {
            let next = self.referee.play(state, played);
            let bounds = match met.get(&next) {
                Some(&bounds) => bounds,
                None if self.openings.contains(&next.board()) => self.looking_ahead(&next, met).bounds,
                None => self.look_up(&next),
            };
            (played, bounds.one_ply_earlier())
        };
        let moves: Vec<(Move, Bounds)> = self.referee.moves(state).into_iter().map(after).collect();
        let bounds = own.and(Bounds::of_choice(state.turn, moves.iter().map(|&(_, bounds)| bounds)));
        met.insert(state.clone(), bounds);
        Shown { bounds, moves, mover: state.turn }
    }

    /// Without a look at the moves.
    pub fn look_up(&self, state: &State) -> Bounds {
        if let Some(ending) = self.referee.ending(state) {
            return Bounds::exactly(ending.outcome());
        }
        let mut bounds = Bounds::NOTHING;
        for used in self.proofs {
            match &used.strategies {
                Strategies::Members(checked) => {
                    let shown =
                        checked.strategies.iter().map(|one| members::bounds(&checked.rules, one, &state.position()));
                    bounds = shown.fold(bounds, Bounds::and);
                }
                Strategies::Zones(checked) => {
                    let shown = used.indices().iter().map(|index| index.bounds(&checked.symmetries, &state.board()));
                    bounds = shown.fold(bounds, Bounds::and);
                }
            }
        }
        bounds
    }
}

impl Shown {
    /// The moves that are sure of the most for the mover. If none is sure of anything, those against which the proofs
    /// take longest.
    pub fn best(&self) -> Vec<Move> {
        let merit = |bounds: &Bounds| bounds.least(self.mover).merit(self.mover);
        let is_lost = self.bounds.at_worst().is_some_and(|outcome| outcome.merit(self.mover) < 0);
        let delay = |bounds: &Bounds| if is_lost { bounds.least(self.mover.other()).merit(self.mover) } else { 0 };
        let most = self.moves.iter().map(|(_, bounds)| (merit(bounds), delay(bounds))).max();
        self.moves.iter().filter(|(_, one)| Some((merit(one), delay(one))) == most).map(|&(played, _)| played).collect()
    }
}
