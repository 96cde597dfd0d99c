//! A move to play: a perfect one if the time allows, and else the best that is known.

use super::{Known, MOST_PLIES, OutOfTime, Search, Threats};
use crate::rules::{Move, Outcome, Position, Side};

/// How many positions each move gets in the first round. Every later round doubles it.
const FIRST_EFFORT: u64 = 2;

#[derive(Debug, Clone, Copy)]
pub struct Advice {
    /// `None` if the time was too short.
    pub outcome: Option<Outcome>,
    /// Whether no win is faster than the outcome's.
    pub is_fastest: bool,
    /// `None` if the game is over.
    pub best: Option<Move>,
}

impl Search<'_> {
    /// Takes the search's time for the outcome, and at worst as much again for the move.
    pub fn advise(&self, position: &Position) -> Advice {
        self.restart_clock();
        let mut known = Known::NOTHING;
        let threats = self.decide(position, &mut known).ok().flatten();
        if threats.is_none() && known.win().is_some() {
            // If the time runs out here, the win that is known will do.
            let _ = self.fastest(position, &mut known);
        }
        self.restart_clock();
        let best = self.best_move(position, &known, threats);
        let best = best.unwrap_or_else(|OutOfTime| self.likeliest_first(position).first().map(|&(played, _)| played));
        Advice { outcome: known.at_worst(), is_fastest: known.outcome().is_some(), best }
    }

    /// A move that does as well as is known, with the threats that showed it if they did. `None` if the game is over.
    pub(super) fn best_move(
        &self,
        position: &Position,
        known: &Known,
        threats: Option<Threats<'_>>,
    ) -> Result<Option<Move>, OutOfTime> {
        let moves = self.likeliest_first(position);
        let best = match threats {
            Some(threats) if threats.attacker == position.turn => {
                let key = threats.first_attack();
                moves.iter().find(|(_, next)| Some(self.game.symmetries.key(next)) == key).map(|&(played, _)| played)
            }
            _ => self.keeping(position.turn, known, &moves)?,
        };
        // Where every move loses at once, none is safe for any time.
        Ok(best.or(moves.first().map(|&(played, _)| played)))
    }

    fn likeliest_first(&self, position: &Position) -> Vec<(Move, Position)> {
        let mut moves = self.game.successors(position);
        moves.sort_by_cached_key(|(_, next)| self.breadth(next));
        moves
    }

    /// A move that wins as fast as is known to be possible, or else is safe for as long. The moves take turns, since
    /// the table mostly has the proof of one of them, and to refute another may take long.
    fn keeping(&self, mover: Side, known: &Known, moves: &[(Move, Position)]) -> Result<Option<Move>, OutOfTime> {
        let (attacker, plies) = match known.win() {
            Some((winner, most)) if winner == mover => (mover, most.saturating_sub(1)),
            _ => (mover.other(), known.least[mover.other() as usize].saturating_sub(2).min(MOST_PLIES)),
        };
        let (mut open, mut effort) = (moves.to_vec(), FIRST_EFFORT);
        while !open.is_empty() {
            for (played, next) in std::mem::take(&mut open) {
                match self.distance(&next, attacker, plies, effort)? {
                    Some(distance) if (distance <= plies) == (attacker == mover) => return Ok(Some(played)),
                    Some(_) => {}
                    None => open.push((played, next)),
                }
            }
            effort = effort.saturating_mul(2);
        }
        Ok(None)
    }
}
