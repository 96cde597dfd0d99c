//! The graph of a whole game.

use super::label::Shade;
use super::picture::{Board, boards, too_many};
use super::write::Drawing;
use crate::engine::{Outcome, Solution};
use crate::error::Result;
use crate::progress::Progress;
use crate::rules::{Game, Move, Position};
use crate::views::tour::{Branch, Place, Plays};
use crate::views::words::Language;
use crate::views::{Referee, State};

/// The positions of a game that a graph shows, before their results are known.
pub struct States {
    boards: Vec<Board>,
    is_best_play: bool,
}

/// Every move of a game, or with a solution only the best.
struct Moves<'a> {
    game: &'a Game,
    referee: Referee,
    solution: Option<(&'a Solution<'a>, &'a dyn Progress)>,
}

impl Plays for Moves<'_> {
    fn referee(&self) -> &Referee {
        &self.referee
    }

    fn key(&self, place: &Place) -> Place {
        State::of(&self.referee, &self.game.symmetries.key(&place.state.position())).into()
    }

    fn branches(&self, Place { state, .. }: &Place, _: u64) -> Vec<Branch> {
        let moves: Vec<Move> = match self.solution {
            // Only a stop fails it, and `of_best_play` asks for that afterwards.
            Some((solution, progress)) => {
                solution.best_moves_unless_stopped(&state.position(), progress).unwrap_or_default()
            }
            None => self.referee.moves(state),
        };
        moves.into_iter().map(|played| Branch::single(played, self.referee.play(state, played).into())).collect()
    }
}

impl Moves<'_> {
    fn states(&self, root: Position, depth: Option<u64>, narrowing: &str) -> Result<States> {
        let found = boards(self, State::of(&self.referee, &root).into(), depth);
        let (boards, _) = found.map_err(|overflow| too_many(&self.referee, overflow, narrowing))?;
        Ok(States { boards, is_best_play: self.solution.is_some() })
    }
}

impl States {
    /// Needs no solution, so that a game that is too large to draw is refused before it is solved.
    pub fn all(game: &Game, root: Position, depth: Option<u64>) -> Result<States> {
        let referee = Referee::from(&game.rules);
        Moves { game, referee, solution: None }.states(root, depth, "--after MOVES or --best-play")
    }

    /// Those that are reached by the fastest wins, the slowest losses and all moves that keep a draw.
    pub fn of_best_play(solution: &Solution<'_>, depth: Option<u64>, progress: &dyn Progress) -> Result<States> {
        let (game, referee) = (solution.game, Referee::from(&solution.game.rules));
        let states =
            Moves { game, referee, solution: Some((solution, progress)) }.states(solution.root, depth, "--after MOVES");
        progress.go_on().and(states)
    }

    pub fn draw(&self, solution: &Solution<'_>, subject: &str, progress: &dyn Progress) -> Result<String> {
        let outcome = |board: &Board| solution.outcome_unless_stopped(&board.position.position(), progress);
        let outcomes: Vec<Outcome> = self.boards.iter().map(outcome).collect::<Result<_>>()?;
        let referee = Referee::from(&solution.game.rules);
        let mut drawing = Drawing::new(&referee, Language::English);
        drawing.add(&self.boards, None, |board| match outcomes[board] {
            Outcome::Win { winner, plies } => (Shade::Won(winner), Some(plies.into())),
            Outcome::Draw => (Shade::Drawn, None),
        });
        let which = if self.is_best_play { "that best play reaches" } else { "that play can reach" };
        let cut = self.boards.iter().find(|board| board.is_cut);
        let within = cut.map_or(String::new(), |board| format!(" within {}", Language::English.plies(board.depth)));
        let lines = [
            format!("Result: {}.", solution.outcome(&solution.root)),
            format!("Positions {which}{within}, symmetry merged: {}.", self.boards.len()),
        ];
        Ok(drawing.finish(subject, &lines))
    }
}
