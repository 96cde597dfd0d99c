//! Answers the walk of format 2 from a finished strategy.

use super::Strategy;
use super::cover::Cover;
use crate::engine::Need;
use crate::error::Result;
use crate::prove::Chooser;
use crate::rules::{Game, Keys, Position};
use sanzi_check::internal::Goal;
use sanzi_check::internal::v2::Ask;

pub struct Follower<'a> {
    game: &'a Game,
    cover: &'a Cover,
    keys: Keys<'a>,
}

impl<'a> Follower<'a> {
    pub fn new(game: &'a Game, strategy: &'a Strategy) -> Follower<'a> {
        Follower { game, cover: &strategy.cover, keys: game.symmetries.keys() }
    }
}

impl Chooser for Follower<'_> {
    /// Of the moves that stay within the strategy, the one that costs the fewest bits.
    fn answer(&mut self, ask: Ask<'_>) -> Result<usize> {
        let need = Need::of(ask.goal).one_ply_later();
        let stays = |&index: &usize| {
            let next = self.game.rules.play(ask.position, ask.moves[index]);
            self.cover.need_at(&self.keys.of(&next)) >= Some(need)
        };
        let best = (0..ask.moves.len()).rev().filter(stays).max_by_key(|&index| ask.odds[index]);
        Ok(best.expect("the strategy is complete"))
    }

    fn strengthens(&mut self, member: &Position, stronger: Goal) -> Result<bool> {
        Ok(stronger.rank() > 0 && self.cover.need_at(&self.keys.of(member)) >= Some(Need::of(stronger)))
    }
}
