//! What a player is told about the moves that they could make.

use super::Match;
use crate::engine::Outcome;
use crate::rules::{Move, Point};
use crate::views::diagram;
use crate::views::words::{Language::English, WIDTH, paragraph, wrap};
use std::cmp::Reverse;

/// Only a large board has more moves than this, and a list of them would fill the screen.
pub const MOST_LISTED: usize = 64;

impl Match<'_> {
    pub(super) fn hint(&mut self) -> String {
        if let Some(strategy) = self.opponent.strategy() {
            let outcome = |played: Move| {
                let plies = strategy
                    .plies_left(&self.place)
                    .and(strategy.plies_to_win(&strategy.follow(&self.place, played)))?;
                Some((played, Outcome::Win { winner: strategy.prover, plies: u32::try_from(plies).ok()? + 1 }))
            };
            if let Some(moves) = self.legal_moves().into_iter().map(outcome).collect() {
                return self.table(moves, false);
            }
            return match strategy.verified.safe_move(Some(&self.moves()), &self.place.state) {
                Some(safe) => format!("The proof shows that {} does not lose.", self.rules.move_name(safe)),
                None => "The proof knows no safe move for you here, though there may be one.".into(),
            };
        }
        if let Some(moves) = self.opponent.outcomes(&self.place) {
            return self.table(moves, true);
        }
        let known = self.opponent.outcome(&self.place).map(|known| format!(": then {}", self.prospect(known)));
        let best = self.opponent.choice(&self.place).map(|best| self.rules.move_name(best));
        let (best, known) = (best.unwrap_or_default(), known.unwrap_or_default());
        paragraph(&format!("The search cannot judge every move in time. It would play {best}{known}."))
    }

    /// A line for each outcome, the best first.
    fn table(&self, mut moves: Vec<(Move, Outcome)>, are_exact: bool) -> String {
        moves.sort_by_key(|(_, outcome)| Reverse(outcome.merit(self.player)));
        let groups: Vec<&[(Move, Outcome)]> = moves.chunk_by(|one, other| one.1 == other.1).collect();
        let rest = groups.iter().max_by_key(|alike| alike.len()).filter(|alike| alike.len() > MOST_LISTED);
        let width = if are_exact { 22 } else { 30 };
        let line = |alike: &&[(Move, Outcome)]| {
            let names = match rest == Some(alike) {
                true if groups.len() == 1 => "any move".into(),
                true => "anything else".into(),
                false => self.names(alike.iter().map(|one| one.0)).join(" "),
            };
            let prospect = self.prospect((alike[0].1, are_exact));
            wrap(&format!("  {prospect:width$} {names}"), WIDTH, &" ".repeat(width + 3))
        };
        groups.iter().flat_map(line).collect::<Vec<_>>().join("\n")
    }

    /// The board, with the replies that a zone proof answers apart from the rest.
    pub(super) fn replies(&self) -> String {
        let Some(strategy) = self.opponent.strategy() else {
            return "Only a proof knows which replies matter; try hint.".into();
        };
        let moves = match strategy.replies_that_matter(&self.place) {
            Some(moves) if moves.is_empty() => return "No reply matters here: one answer serves for all.".into(),
            Some(moves) if moves.len() < self.legal_moves().len() => moves,
            _ => return "Every reply has an answer of its own here.".into(),
        };
        let target = |one: &Move| if let Move::Play { to, .. } = one { Some(*to) } else { None };
        let points: Vec<Point> = moves.iter().filter_map(target).collect();
        let board = diagram::starred(self.rules, &self.place.state.owners, &points).join("\n");
        let names = English.list(&self.names(moves), "and");
        let words = format!("The replies that matter have a star: {names}. One answer serves for all the others.");
        format!("\n{board}\n\n{}", paragraph(&words))
    }

    pub(super) fn prospect(&self, (outcome, is_fastest): (Outcome, bool)) -> String {
        match outcome {
            Outcome::Draw => "it is a draw".into(),
            Outcome::Win { winner, plies: count } => {
                let (verb, bound) =
                    (if winner == self.player { "win" } else { "lose" }, if is_fastest { "" } else { "at most " });
                format!("you {verb} in {bound}{}", English.plies(count.into()))
            }
        }
    }
}
