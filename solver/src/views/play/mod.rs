//! A game against perfect play. It takes what the player types and returns what to show, in colour.

mod opponent;
mod typed;

use super::diagram;
use super::ending::Told;
use super::paint::{BOLD, WARNING, of_side, paint};
use super::rulebook::Rulebook;
use super::words::{Language::English, WIDTH, paragraph, wrap};
use crate::engine::{Outcome, Solver};
use crate::messages::closest;
use crate::rules::{Move, Position, Rules, Side};
use opponent::Opponent;
use std::cmp::Reverse;

const COMMANDS: [&str; 5] = ["hint", "undo", "board", "help", "quit"];

const HELP: &str = "\
Type a move: b2 places a piece, a1-a2 moves one, b2xc3 or a1-a2xc3 also takes c3.
A capture may be left out unless it is a choice.
Where pieces drop, the letter of a column is enough.
  hint    the result of each legal move
  undo    take back your last move
  board   show the board again
  quit    leave the game";

pub struct Match<'a> {
    opponent: Opponent<'a>,
    player: Side,
    opening: &'a [String],
    /// Each move since the opening, with the position before it.
    history: Vec<(Position, Move)>,
    position: Position,
    is_over: bool,
}

impl<'a> Match<'a> {
    /// The solver must cover every position that its root reaches. Also returns the first thing to show.
    pub fn start(solver: &'a Solver<'a>, opening: &'a [String], player: Side) -> (Match<'a>, String) {
        let (opponent, position) = (Opponent::new(solver), solver.root());
        let mut game = Match { opponent, player, opening, history: Vec::new(), position, is_over: false };
        let prospect = match game.opponent.outcome(&position) {
            Some((Outcome::Win { plies: 0, .. }, _)) => String::new(),
            Some(known) => format!(" With best play {}.", game.prospect(known)),
            None => " The search has not found who wins.".into(),
        };
        let mut lines = vec![game.rules_in_words(), String::new()];
        lines.push(format!("You are {}.{prospect}", paint(of_side(player), format!("{player:?}"))));
        lines.push("Type a move, or hint, undo, help or quit.".into());
        lines.extend(game.advance());
        (game, lines.join("\n"))
    }

    /// What to ask the player; `None` once there is nothing more to ask.
    pub fn prompt(&self) -> Option<String> {
        let question = match self.rules().moves(&self.position)[..] {
            _ if self.is_over => return None,
            [] => "Type undo to try again, or press Enter to leave".into(),
            [Move::Pass] => "You have no move, so type pass".into(),
            _ => format!("Your move ({:?})", self.player),
        };
        Some(paint(BOLD, question + "> "))
    }

    /// Acts on a line of input. The result is empty if there is nothing to say.
    pub fn answer(&mut self, line: &str) -> String {
        match line.trim().to_lowercase().as_str() {
            // A letter that names a column to drop into is no command.
            letter if letter.len() == 1 && typed::dropped(self.rules(), &self.position, letter).is_some() => {
                self.try_move(letter)
            }
            "undo" | "u" => self.undo(),
            "quit" | "q" | "exit" => self.quit(),
            _ if self.rules().moves(&self.position).is_empty() => self.quit(),
            "" => String::new(),
            "hint" | "h" => self.hint(),
            "board" => self.board(),
            "help" | "?" => format!("{}\n\n{HELP}", self.rules_in_words()),
            typed => self.try_move(typed),
        }
    }

    fn try_move(&mut self, typed: &str) -> String {
        match typed::read_move(self.rules(), &self.position, typed) {
            Ok(played) => self.play(played),
            Err(cause) => self.refusal(&cause, typed),
        }
    }

    /// Ends the game, and gives its moves in the form that `--after` takes.
    pub fn quit(&mut self) -> String {
        self.is_over = true;
        let played = self.history.iter().map(|&(_, played)| self.rules().move_name(played));
        let moves: Vec<String> = self.opening.iter().cloned().chain(played).collect();
        if moves.is_empty() { "No move was played.".into() } else { format!("Moves: {}", moves.join(" ")) }
    }

    fn rules(&self) -> &'a Rules {
        &self.opponent.solver.game().rules
    }

    fn rules_in_words(&self) -> String {
        Rulebook::new(self.rules(), English)
            .blocks()
            .iter()
            .map(|block| paragraph(block))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn push(&mut self, played: Move) {
        self.history.push((self.position, played));
        self.position = self.rules().play(&self.position, played);
    }

    fn play(&mut self, played: Move) -> String {
        let before = self.position;
        self.push(played);
        let mut lines: Vec<String> = self.warning(&before).into_iter().collect();
        lines.extend(self.advance());
        lines.join("\n")
    }

    /// What the player's move from this position has thrown away, if that is known.
    fn warning(&mut self, before: &Position) -> Option<String> {
        let after = self.opponent.outcome(&self.position).filter(|(after, _)| after.merit(self.player) <= 0)?;
        let (had, _) = self.opponent.outcome(before).filter(|(had, _)| had.claim() != after.0.claim())?;
        let lost = if had == Outcome::Draw { "draw" } else { "win" };
        let best: Vec<String> =
            self.opponent.best_moves(before, 3).iter().map(|&one| self.rules().move_name(one)).collect();
        let now = if after.0.plies() == Some(0) { String::new() } else { format!(": now {}", self.prospect(after)) };
        let note = format!("That throws away the {lost}{now}. Better was {}.", English.list(&best, "or"));
        Some(paint(WARNING, paragraph(&note)))
    }

    /// Lets Sanzi move until the player is to move or the game ends, and shows the board.
    fn advance(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        while self.position.turn != self.player && !self.is_repeated() {
            let Some(chosen) = self.opponent.choice(&self.position) else { break };
            let doubt = if self.opponent.outcome(&self.position).is_none() { ", which may not be best" } else { "" };
            lines.push(match chosen {
                Move::Pass => "Sanzi has no move, and passes.".into(),
                _ => format!(
                    "Sanzi plays {}{doubt}.",
                    paint(of_side(self.position.turn), self.rules().move_name(chosen))
                ),
            });
            self.push(chosen);
        }
        if self.history.last().is_some_and(|(before, _)| [before.turn, self.position.turn] == [self.player; 2]) {
            lines.push("You move again, as the first to slide.".into());
        }
        lines.push(self.board());
        if let Some(told) = Told::at(self.rules(), &self.position, English) {
            lines.push(paint(BOLD, format!("Game over: {}.", told.clause(English))));
            if told.ending.winner != Some(self.player.other()) || self.last_own_move().is_none() {
                lines.push(self.quit());
            }
        } else if self.is_repeated() {
            lines.push(paint(BOLD, "Game over: this position has occurred before, and endless play is a draw."));
            lines.push(self.quit());
        }
        lines
    }

    fn is_repeated(&self) -> bool {
        self.history.iter().any(|(earlier, _)| *earlier == self.position)
    }

    /// A pass was no decision, so there is nothing to take back in it.
    fn last_own_move(&self) -> Option<usize> {
        self.history.iter().rposition(|&(before, played)| before.turn == self.player && played != Move::Pass)
    }

    fn undo(&mut self) -> String {
        let Some(index) = self.last_own_move() else { return "You have no move to take back.".into() };
        let (before, played) = self.history[index];
        self.history.truncate(index);
        self.position = before;
        format!("You take back {}.\n{}", self.rules().move_name(played), self.board())
    }

    fn hint(&mut self) -> String {
        self.opponent.solver.restart_clock();
        let Ok(mut moves) = self.opponent.solver.moves(&self.position) else {
            let known = self.opponent.outcome(&self.position).map(|known| format!(": then {}", self.prospect(known)));
            let best = self.opponent.choice(&self.position).map(|best| self.rules().move_name(best));
            let (best, known) = (best.unwrap_or_default(), known.unwrap_or_default());
            return paragraph(&format!("The search cannot judge every move in time. It would play {best}{known}."));
        };
        moves.sort_by_key(|(.., outcome)| Reverse(outcome.merit(self.player)));
        let line = |alike: &[(Move, Position, Outcome)]| {
            let names: Vec<String> = alike.iter().map(|&(played, ..)| self.rules().move_name(played)).collect();
            wrap(&format!("  {:22} {}", self.prospect((alike[0].2, true)), names.join(" ")), WIDTH, &" ".repeat(25))
        };
        moves.chunk_by(|one, other| one.2 == other.2).flat_map(line).collect::<Vec<_>>().join("\n")
    }

    fn prospect(&self, (outcome, is_fastest): (Outcome, bool)) -> String {
        match outcome {
            Outcome::Draw => "it is a draw".into(),
            Outcome::Win { winner, plies: count } => {
                let (verb, bound) =
                    (if winner == self.player { "win" } else { "lose" }, if is_fastest { "" } else { "at most " });
                format!("you {verb} in {bound}{}", English.plies(count.into()))
            }
        }
    }

    fn refusal(&self, cause: &str, typed: &str) -> String {
        let is_word = typed.chars().all(|c| c.is_ascii_alphabetic());
        let guess =
            closest(typed, COMMANDS).filter(|_| is_word).map_or(".".into(), |word| format!("; did you mean `{word}`?"));
        let legal: Vec<String> =
            self.rules().moves(&self.position).into_iter().map(|one| self.rules().move_name(one)).collect();
        format!(
            "{}\n{}",
            paragraph(&format!("{cause}{guess}")),
            paragraph(&format!("You can play {}.", English.list(&legal, "or")))
        )
    }

    fn board(&self) -> String {
        let mut lines = diagram::large(self.rules(), self.position.pieces);
        lines.extend(English.hands(&self.position).map(|hands| format!("\n  In hand: {hands}")));
        format!("\n{}\n", lines.join("\n"))
    }
}
