//! What Sanzi knows of a position in a match, and the move that it plays there.

use crate::engine::search::Advice;
use crate::engine::{Outcome, Solution, Solver};
use crate::rules::{Move, Position};
use crate::views::strategy::Strategy;
use crate::views::tour::Place;
use std::cmp::Reverse;
use std::collections::HashMap;

pub trait Opponent {
    /// The outcome and whether no win is faster, if it is known.
    fn outcome(&mut self, place: &Place) -> Option<(Outcome, bool)>;

    /// `None` if the game is over.
    fn choice(&mut self, place: &Place) -> Option<Move>;

    /// Some of the moves that keep the outcome.
    fn best_moves(&mut self, place: &Place, _most: usize) -> Vec<Move> {
        self.choice(place).into_iter().collect()
    }

    /// The exact outcome of every move, with that move counted, if all can be found in time.
    fn outcomes(&mut self, _: &Place) -> Option<Vec<(Move, Outcome)>> {
        None
    }

    /// The proof that it plays, if it does.
    fn strategy(&self) -> Option<Strategy<'_>> {
        None
    }
}

impl Opponent for Strategy<'_> {
    fn outcome(&mut self, place: &Place) -> Option<(Outcome, bool)> {
        Some((Outcome::Win { winner: self.prover, plies: self.plies_to_win(place)?.try_into().ok()? }, false))
    }

    fn choice(&mut self, place: &Place) -> Option<Move> {
        self.answer(place)
    }

    fn strategy(&self) -> Option<Strategy<'_>> {
        Some(*self)
    }
}

pub struct Solving<'a> {
    solver: &'a dyn Fn() -> &'a Solver<'a>,
    /// A search may take its whole time, so it is asked about a position only once.
    advice: HashMap<Position, Advice>,
}

impl<'a> Solving<'a> {
    pub fn new(solver: &'a dyn Fn() -> &'a Solver<'a>) -> Solving<'a> {
        Solving { solver, advice: HashMap::new() }
    }
}

impl Opponent for Solving<'_> {
    fn outcome(&mut self, place: &Place) -> Option<(Outcome, bool)> {
        let position = place.state.position();
        match (self.solver)() {
            Solver::Tables(solution) => Some((solution.outcome(&position), true)),
            Solver::Search(search) => {
                let advice = self.advice.entry(position).or_insert_with(|| search.advise(&position));
                Some((advice.outcome?, advice.is_fastest))
            }
        }
    }

    fn choice(&mut self, place: &Place) -> Option<Move> {
        let position = place.state.position();
        match (self.solver)() {
            Solver::Tables(solution) => solution.found_move(&position).or_else(|| trickiest(solution, &position)),
            Solver::Search(search) => self.advice.entry(position).or_insert_with(|| search.advise(&position)).best,
        }
    }

    fn best_moves(&mut self, place: &Place, most: usize) -> Vec<Move> {
        let Solver::Tables(solution) = (self.solver)() else { return self.choice(place).into_iter().collect() };
        solution.best_moves(place.state.position()).take(most).map(|(played, _)| played).collect()
    }

    fn outcomes(&mut self, place: &Place) -> Option<Vec<(Move, Outcome)>> {
        (self.solver)().restart_clock();
        let moves = (self.solver)().moves(&place.state.position()).ok()?;
        Some(moves.into_iter().map(|(played, _, outcome)| (played, outcome)).collect())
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
