//! Writes a strategy by the walk of format 2. Where a checker must reject, this goes on, as a forger would.

use super::coder::Coder;
use super::features::{self, NOWHERE};
use super::{Draft, Game, Play, Position, Side, Strategy, Symmetry};
use std::collections::HashMap;

/// Picks one of a position's legal moves.
pub type Chooser<'a> = &'a mut dyn FnMut(&Position, &[(String, Position)]) -> usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Wins,
    Holds,
    Lasts,
}

#[derive(Default)]
pub struct Coded {
    pub strategy: Strategy,
    pub choices: u64,
    /// With their ranks.
    pub members: HashMap<Position, u64>,
    pub must_be_rejected: bool,
}

struct Walk<'a> {
    game: &'a Game,
    group: Vec<Symmetry>,
    prover: Side,
    goal: Goal,
    plies: u64,
    coder: Coder,
    stack: Vec<(Position, u64)>,
    done: Coded,
}

impl Coded {
    pub(super) fn walk(
        draft: &Draft,
        game: &Game,
        (prover, goal): (Side, Goal),
        choose: Chooser,
        strengthen: &mut dyn FnMut(u64) -> u64,
    ) -> Coded {
        let (group, plies, coder, done) = (draft.group(), draft.plies, Coder::new(), Coded::default());
        let mut walk = Walk { game, group, prover, goal, plies, coder, stack: Vec::new(), done };
        walk.cover((None, game.after(&draft.opening)), plies, choose, strengthen);
        while let Some((position, rank)) = walk.stack.pop() {
            for reply in game.plays(&position) {
                walk.done.strategy.moves += 1;
                walk.cover(reply, rank.saturating_sub(1), choose, strengthen);
            }
        }
        let bits = walk.coder.bytes.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
        walk.done.strategy.bits = bits.collect();
        walk.done
    }
}

impl Walk<'_> {
    fn verdict(&self, position: &Position, rank: u64) -> Option<bool> {
        let ending = self.game.plays(position).is_empty().then(|| self.game.winner(position));
        let has_lost = ending == Some(Some(1 - self.prover));
        match (self.goal, ending) {
            (Goal::Wins, Some(winner)) => Some(winner == Some(self.prover)),
            (Goal::Wins, None) => (rank == 0).then_some(false),
            (Goal::Holds, _) => ending.map(|_| !has_lost),
            (Goal::Lasts, Some(_)) => Some(!has_lost || rank == 0),
            (Goal::Lasts, None) => (rank <= 1).then_some(true),
        }
    }

    fn is_covered(&self, position: &Position, rank: u64) -> bool {
        self.verdict(position, rank).unwrap_or_else(|| {
            if position.turn == self.prover {
                return self.game.plays(position).iter().any(|(_, next)| self.is_covered(next, rank.saturating_sub(1)));
            }
            let known = self.done.members.get(&position.class(&self.group));
            known.is_some_and(|&known| if self.goal == Goal::Lasts { known >= rank } else { known <= rank })
        })
    }

    fn cover(
        &mut self,
        (last, position): (Option<Play>, Position),
        mut rank: u64,
        choose: Chooser,
        strengthen: &mut dyn FnMut(u64) -> u64,
    ) {
        if self.is_covered(&position, rank) {
        } else if self.verdict(&position, rank).is_some() {
            self.done.must_be_rejected = true;
        } else if position.turn == self.prover {
            let (mut plays, last_to) = (self.game.plays(&position), last.map_or(NOWHERE, |(_, to, _)| to));
            let options =
                plays.iter().map(|(play, _)| features::of_play(self.game, &self.group, &position, last_to, play));
            let choice = choose(&position, &self.game.moves(&position));
            self.coder.write(&Vec::from_iter(options), choice);
            self.done.choices += 1;
            self.cover(plays.swap_remove(choice), rank.saturating_sub(1), choose, strengthen);
        } else {
            if self.goal != Goal::Holds {
                let times = strengthen(rank).min(255);
                for time in 0..=times.min(254) {
                    self.coder.write(&features::of_strengthening(time), usize::from(time < times));
                }
                rank = if self.goal == Goal::Wins { rank.saturating_sub(times) } else { rank + times };
                self.done.must_be_rejected |= !(1..=self.plies).contains(&rank);
            }
            self.done.strategy.count += 1;
            self.done.members.insert(position.class(&self.group), rank);
            self.stack.push((position, rank));
        }
    }
}
