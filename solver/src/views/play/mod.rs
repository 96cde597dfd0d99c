//! A game against the solver or a proof. It takes what the player types and returns what to show, in colour.

mod advice;
mod assisted;
mod by_zones;
mod engine;
mod opponent;
mod typed;

pub use engine::Engine;

use super::ending::Told;
use super::paint::{BOLD, WARNING, of_side, paint};
use super::rulebook::Rulebook;
use super::tour::Place;
use super::words::{Language::English, paragraph};
use super::{Excerpt, Referee, State, diagram, label};
use crate::engine::{Outcome, Solver, ZoneSearch};
use crate::error::Result;
use crate::messages::closest;
use crate::records::FirstColumn;
use crate::rules::{Move, Side};
use crate::using::Oracle;
use advice::MOST_LISTED;
use assisted::assisted;
use by_zones::ByZones;
use opponent::{Opponent, Solving};

const COMMANDS: [&str; 6] = ["hint", "replies", "undo", "board", "help", "quit"];

const HELP: &str = "\
Type a move: b2 places a piece, a1-a2 moves one, b2xc3 or a1-a2xc3 also takes c3.
A capture may be left out unless it is a choice.
Where pieces drop, the letter or the number of a column is enough.
  hint    the result of each legal move
  replies against a proof, the moves that it answers apart from the rest
  undo    take back your last move
  board   show the board again
  quit    leave the game";

pub struct Match<'a> {
    rules: &'a Referee,
    opponent: Box<dyn Opponent + 'a>,
    player: Side,
    opening: Vec<Move>,
    /// Each move since the opening, with the place before it.
    history: Vec<(Place, Move)>,
    place: Place,
    is_over: bool,
    first_column: FirstColumn,
}

impl<'a> Match<'a> {
    /// The solver must cover every position that the opening reaches. It is not asked for while the oracle's proofs
    /// know the result. Also returns the first thing to show.
    ///
    /// # Errors
    /// `Error::Input` if the opening is illegal.
    pub fn against_solver(
        solver: &'a dyn Fn() -> &'a Solver<'a>,
        oracle: Option<Oracle<'a>>,
        rules: &'a Referee,
        opening: &[String],
        player: Option<Side>,
    ) -> Result<(Match<'a>, String)> {
        let (opening, root) = rules.replay(opening)?;
        Ok(Match::start(
            rules,
            assisted(oracle, Solving::new(solver)),
            opening,
            player.unwrap_or(root.turn),
            root.into(),
        ))
    }

    /// As `against_solver`, for a placing game of any size.
    ///
    /// # Errors
    /// `Error::Input` if the opening is illegal.
    pub fn against_zones(
        search: ZoneSearch<'a>,
        oracle: Option<Oracle<'a>>,
        rules: &'a Referee,
        opening: &[String],
        player: Option<Side>,
    ) -> Result<(Match<'a>, String)> {
        let (opening, root) = rules.replay(opening)?;
        let opponent = assisted(oracle, ByZones::new(rules, search));
        Ok(Match::start(rules, opponent, opening, player.unwrap_or(root.turn), root.into()))
    }

    /// Of a draw's two strategies, the player faces the one that is not to move. The first thing to show follows.
    pub fn against_proof(Excerpt { verified, strategies, moves, root, .. }: Excerpt<'a>) -> (Match<'a>, String) {
        let strategy = *strategies.iter().find(|strategy| strategy.prover != root.turn).unwrap_or(&strategies[0]);
        let (player, place) = (strategy.prover.other(), strategy.root(&root));
        let (game, greeting) = Match::start(verified.referee(), Box::new(strategy), moves, player, place);
        let theorem = paragraph(&format!("Verified. {}", verified.theorem_in_words(English)));
        (game, format!("{}\n{theorem}\n\n{greeting}", label(&verified.label(English), English)))
    }

    fn start(
        rules: &'a Referee,
        opponent: Box<dyn Opponent + 'a>,
        opening: Vec<Move>,
        player: Side,
        place: Place,
    ) -> (Match<'a>, String) {
        let (history, first_column) = (Vec::new(), FirstColumn::default());
        let mut game = Match { rules, opponent, player, opening, history, place, is_over: false, first_column };
        let prospect = match (game.opponent.outcome(&game.place), game.opponent.strategy()) {
            (Some((Outcome::Win { plies: 0, .. }, _)), _) => String::new(),
            (Some(known), Some(_)) => format!(" Against the proof {}.", game.prospect(known)),
            (Some(known), None) => format!(" With best play {}.", game.prospect(known)),
            (None, Some(strategy)) => format!(" The proof shows that {}.", strategy.aim(English)),
            (None, None) => " The search has not found who wins.".into(),
        };
        let has_zones = game.opponent.strategy().is_some_and(|strategy| strategy.verified.has_zones());
        let mut lines = vec![game.rules_in_words(), String::new()];
        lines.push(format!("You are {}.{prospect}", paint(of_side(player), format!("{player:?}"))));
        lines.push(format!("Type a move, or hint, {}undo, help or quit.", if has_zones { "replies, " } else { "" }));
        lines.extend(game.advance());
        (game, lines.join("\n"))
    }

    /// With this number for the leftmost column.
    pub fn counting_from(self, first_column: FirstColumn) -> Match<'a> {
        Match { first_column, ..self }
    }

    /// What to ask the player; `None` once there is nothing more to ask.
    pub fn prompt(&self) -> Option<String> {
        let question = match self.legal_moves()[..] {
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
            letter
                if letter.len() == 1
                    && typed::read_move(self.rules, self.state(), letter, self.first_column).is_ok() =>
            {
                self.try_move(letter)
            }
            "undo" | "u" => self.undo(),
            "quit" | "q" | "exit" => self.quit(),
            _ if self.legal_moves().is_empty() => self.quit(),
            "" => String::new(),
            "hint" | "h" => self.hint(),
            "replies" | "r" => self.replies(),
            "board" => self.board(),
            "help" | "?" => format!("{}\n\n{HELP}", self.rules_in_words()),
            typed => self.try_move(typed),
        }
    }

    fn try_move(&mut self, typed: &str) -> String {
        match typed::read_move(self.rules, self.state(), typed, self.first_column) {
            Ok(played) => self.play(played),
            Err(cause) => self.refusal(&cause, typed),
        }
    }

    /// Ends the game, and gives its moves in the form that `--after` takes.
    pub fn quit(&mut self) -> String {
        self.is_over = true;
        let moves = self.names(self.moves());
        if moves.is_empty() { "No move was played.".into() } else { format!("Moves: {}", moves.join(" ")) }
    }

    /// From the start of the game.
    fn moves(&self) -> Vec<Move> {
        self.opening.iter().copied().chain(self.history.iter().map(|&(_, played)| played)).collect()
    }

    fn names(&self, moves: impl IntoIterator<Item = Move>) -> Vec<String> {
        moves.into_iter().map(|one| self.rules.move_name(one)).collect()
    }

    fn state(&self) -> &State {
        &self.place.state
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.rules.moves(self.state())
    }

    fn rules_in_words(&self) -> String {
        Rulebook::new(self.rules, English).blocks().iter().map(|block| paragraph(block)).collect::<Vec<_>>().join("\n")
    }

    fn push(&mut self, played: Move) {
        let next = match self.opponent.strategy() {
            Some(strategy) => strategy.follow(&self.place, played),
            None => self.rules.play(self.state(), played).into(),
        };
        self.history.push((std::mem::replace(&mut self.place, next), played));
    }

    fn play(&mut self, played: Move) -> String {
        let before = self.place.clone();
        self.push(played);
        let mut lines: Vec<String> = self.warning(&before).into_iter().collect();
        lines.extend(self.advance());
        lines.join("\n")
    }

    /// What the player's move from this position has thrown away, if that is known.
    fn warning(&mut self, before: &Place) -> Option<String> {
        let after = self.opponent.outcome(&self.place).filter(|(after, _)| after.merit(self.player) <= 0)?;
        let (had, _) = self.opponent.outcome(before).filter(|(had, _)| had.claim() != after.0.claim())?;
        let lost = if had == Outcome::Draw { "draw" } else { "win" };
        let best = self.opponent.best_moves(before, 3);
        let best = self.names(best);
        let now = if after.0.plies() == Some(0) { String::new() } else { format!(": now {}", self.prospect(after)) };
        let note = format!("That throws away the {lost}{now}. Better was {}.", English.list(&best, "or"));
        Some(paint(WARNING, paragraph(&note)))
    }

    /// Lets Sanzi move until the player is to move or the game ends, and shows the board.
    fn advance(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        while self.state().turn != self.player && !self.is_repeated() {
            let Some(chosen) = self.opponent.choice(&self.place) else { break };
            let is_unsure = self.opponent.strategy().is_none() && self.opponent.outcome(&self.place).is_none();
            let doubt = if is_unsure { ", which may not be best" } else { "" };
            lines.push(match chosen {
                Move::Pass => "Sanzi has no move, and passes.".into(),
                _ => format!("Sanzi plays {}{doubt}.", paint(of_side(self.state().turn), self.rules.move_name(chosen))),
            });
            self.push(chosen);
        }
        if self.history.last().is_some_and(|(before, _)| [before.state.turn, self.state().turn] == [self.player; 2]) {
            lines.push("You move again, as the first to slide.".into());
        }
        lines.push(self.board());
        if let Some(told) = Told::at(self.rules, self.state(), English) {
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
        self.history.iter().any(|(earlier, _)| earlier.state == self.place.state)
    }

    /// A pass was no decision, so there is nothing to take back in it.
    fn last_own_move(&self) -> Option<usize> {
        self.history.iter().rposition(|(before, played)| before.state.turn == self.player && *played != Move::Pass)
    }

    fn undo(&mut self) -> String {
        let Some(index) = self.last_own_move() else { return "You have no move to take back.".into() };
        let (before, played) = self.history[index].clone();
        self.history.truncate(index);
        self.place = before;
        format!("You take back {}.\n{}", self.rules.move_name(played), self.board())
    }

    fn refusal(&self, cause: &str, typed: &str) -> String {
        let is_word = typed.chars().all(|c| c.is_ascii_alphabetic());
        let guess =
            closest(typed, COMMANDS).filter(|_| is_word).map_or(".".into(), |word| format!("; did you mean `{word}`?"));
        let legal = match self.legal_moves() {
            many if many.len() > MOST_LISTED && self.rules.general().is_none() => "on any empty point".into(),
            few => English.list(&self.names(few), "or"),
        };
        format!("{}\n{}", paragraph(&format!("{cause}{guess}")), paragraph(&format!("You can play {legal}.")))
    }

    fn board(&self) -> String {
        let mut lines = diagram::large(self.rules, &self.state().owners);
        lines.extend(self.rules.hands(self.state()).map(|hands| format!("\n  In hand: {}", English.hands(hands))));
        format!("\n{}\n", lines.join("\n"))
    }
}
