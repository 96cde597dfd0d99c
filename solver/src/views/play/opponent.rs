//! What Sanzi knows of a position in a match, and the move that it plays there.

use crate::engine::search::Advice;
use crate::engine::{Outcome, Solution, Solver};
use crate::rules::{Move, Position};
use std::cmp::Reverse;
use std::collections::HashMap;

pub struct Opponent<'a> {
    pub solver: &'a Solver<'a>,
    /// A search may take its whole time, so it is asked about a position only once.
    advice: HashMap<Position, Advice>,
}

impl<'a> Opponent<'a> {
    pub fn new(solver: &'a Solver<'a>) -> Opponent<'a> {
        Opponent { solver, advice: HashMap::new() }
    }

    /// The outcome and whether no win is faster, unless a search has run out of time.
    pub fn outcome(&mut self, position: &Position) -> Option<(Outcome, bool)> {
        match self.solver {
            Solver::Tables(solution) => Some((solution.outcome(position), true)),
            Solver::Search(search) => {
                let advice = self.advice.entry(*position).or_insert_with(|| search.advise(position));
                Some((advice.outcome?, advice.is_fastest))
            }
        }
    }

    /// Some of the moves that keep the outcome.
    pub fn best_moves(&mut self, position: &Position, most: usize) -> Vec<Move> {
        match self.solver {
            Solver::Tables(solution) => solution.best_moves(*position).take(most).map(|(played, _)| played).collect(),
            Solver::Search(_) => self.choice(position).into_iter().collect(),
        }
    }

    /// `None` if the game is over.
    pub fn choice(&mut self, position: &Position) -> Option<Move> {
        match self.solver {
            Solver::Tables(solution) => solution.found_move(position).or_else(|| trickiest(solution, position)),
            Solver::Search(search) => self.advice.entry(*position).or_insert_with(|| search.advise(position)).best,
        }
    }
}

/// Of the best moves, the first after which the other side has the most ways to go wrong.
fn trickiest(solution: &Solution<'_>, position: &Position) -> Option<Move> {
    let traps = |next: &Position| {
        let result = solution.outcome(next).claim();
        let replies = if next.turn != position.turn { solution.moves(next) } else { Vec::new() };
        replies.iter().filter(|(.., outcome)| outcome.claim() != result).count()
    };
    let mut best = solution.best_moves(*position).peekable();
    // Counting would take a search for every reply to every move.
    let searched = best.next_if(|(_, next)| solution.is_searched(next));
    searched.or_else(|| best.min_by_key(|(_, next)| Reverse(traps(next)))).map(|(played, _)| played)
}
