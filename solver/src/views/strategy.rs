//! A verified strategy of either format, as an opponent on the real board.

use super::Verified;
use super::tour::{Plays, Tour};
use super::words::{Language, name_of, say};
use crate::components::Components;
use crate::messages::{Reason, Refusal};
use crate::rules::{Move, Position, Rules, Side};
use sanzi_check::internal::{self, Goal};

#[derive(Clone, Copy)]
pub struct Strategy<'a> {
    pub prover: Side,
    pub goal: Goal,
    verified: &'a Verified,
    checked: &'a internal::Strategy,
    /// The plies from the theorem's position to the root of a tour.
    head_start: u64,
}

/// Where some moves leave a strategy. `own` is what it plays there, unless it has ended.
#[derive(PartialEq)]
pub struct Departure {
    prover: Side,
    ply: usize,
    played: String,
    own: Option<String>,
}

impl<'a> Strategy<'a> {
    pub(super) fn new(verified: &'a Verified, checked: &'a internal::Strategy) -> Strategy<'a> {
        Strategy { prover: checked.prover, goal: checked.goal, verified, checked, head_start: 0 }
    }

    /// How many positions it has with the opponent to move.
    pub fn positions(&self) -> u64 {
        self.checked.positions()
    }

    /// The prover's move. `None` if the prover is not to move or the strategy ends here.
    ///
    /// The checker is asked about the least image only. It may know several good answers, and images must get the
    /// same one if one board is to stand for them all.
    pub fn reply(&self, position: &Position) -> Option<Move> {
        let key = (position.turn == self.prover).then(|| self.key(position))?;
        let answer = self.checked.reply(&key)?;
        let fitting = self.verified.symmetries().all().iter().filter(|one| one.of_position(&key) == *position);
        fitting.map(|symmetry| symmetry.of_move(answer)).min()
    }

    /// A move by which the prover meets a goal of not losing, in any position, whether or not the strategy leads there.
    pub fn way_in(&self, position: &Position) -> Option<Move> {
        let is_member = |&played: &Move| self.checked.rank(&self.rules().play(position, played)).is_some();
        self.reply(position).or_else(|| self.rules().moves(position).into_iter().find(is_member))
    }

    /// Under a winning strategy, the most plies that a play from this position can still take.
    pub fn plies_left(&self, position: &Position) -> Option<u64> {
        if !matches!(self.goal, Goal::Wins(_)) {
            None
        } else if self.rules().ending(position).is_some() {
            Some(0)
        } else if position.turn == self.prover {
            Some(1 + self.plies_left(&self.rules().play(position, self.reply(position)?))?)
        } else {
            self.checked.rank(position)
        }
    }

    /// For each node from which every play ends in the prover's win, the longest of them. As far as the tour goes this
    /// is exact, which a rank need not be, and it finds where the opponent has thrown a draw away.
    pub fn longest_wins(&self, tour: &Tour<'_>) -> Vec<Option<u64>> {
        let mut plies = vec![None; tour.nodes().len()];
        let children = |node: usize| tour[node].edges.iter().map(|&(_, child)| child);
        // Children come first, except in a circle, where no node has a value to pass on.
        for node in Components::find(plies.len(), children).iter().flatten().map(|&node| node as usize) {
            plies[node] = match self.rules().ending(&tour[node].position) {
                Some(ending) => (ending.winner == Some(self.prover)).then_some(0),
                None if tour[node].edges.is_empty() => self.plies_left(&tour[node].position),
                None => children(node).try_fold(0, |longest, child| Some(longest.max(plies[child]? + 1))),
            };
        }
        plies
    }

    /// Whether there is anything left to show in a position that is so many plies from the root of a tour.
    pub fn goes_on(&self, position: &Position, depth: u64) -> bool {
        let has_lasted = matches!(self.goal, Goal::Lasts(plies) if self.head_start + depth + 1 >= plies);
        !has_lasted && self.rules().ending(position).is_none()
    }

    /// The strategy after these legal moves from the start of the game, which begin with the theorem's opening.
    ///
    /// # Errors
    /// If the prover plays neither the strategy's move nor a mirror image of it, or the strategy has ended.
    pub fn after(self, moves: &[Move]) -> Result<Strategy<'a>, Departure> {
        let (rules, opening) = (self.rules(), self.verified.theorem().opening().len());
        let mut position = rules.start;
        for (ply, &played) in (1..).zip(moves) {
            let next = rules.play(&position, played);
            if ply > opening {
                let own = self.reply(&position);
                let is_allowed = match own {
                    Some(own) => self.key(&rules.play(&position, own)) == self.key(&next),
                    None => position.turn != self.prover && self.checked.rank(&position).is_some(),
                };
                if !is_allowed {
                    let (played, own) = (rules.move_name(played), own.map(|own| rules.move_name(own)));
                    return Err(Departure { prover: self.prover, ply, played, own });
                }
            }
            position = next;
        }
        Ok(Strategy { head_start: (moves.len() - opening) as u64, ..self })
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
}

impl Plays for Strategy<'_> {
    fn rules(&self) -> &Rules {
        self.verified.rules()
    }

    fn key(&self, position: &Position) -> Position {
        self.verified.symmetries().key(position)
    }

    fn moves(&self, position: &Position, depth: u64) -> Vec<Move> {
        match self.goes_on(position, depth) {
            false => Vec::new(),
            true if position.turn == self.prover => vec![self.reply(position).expect("the checker found an answer")],
            true => self.rules().moves(position),
        }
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
