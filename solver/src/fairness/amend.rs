//! Edits to a rules file that keep its author's wording and comments.

use crate::error::{Error, Result};
use crate::messages::{Refusal, Remedied};
use crate::question::Question;
use crate::rules::edit::{renamed, split, with_start};
use crate::rules::{Move, Rules, Source};
use sanzi_check::internal::move_words;
use std::collections::BTreeSet;

fn joined(lines: impl Iterator<Item = String>) -> String {
    lines.map(|line| line + "\n").collect()
}

pub fn without(text: &str, directive: &str) -> String {
    joined(text.lines().filter(|line| split(line).0 != directive).map(String::from))
}

/// The game whose start is the question's position, so that a remedy for its first plies is one for the next plies.
pub fn starting_at(question: &Question) -> Result<Source> {
    let (Question { source, opening, .. }, (game, ref root)) = (question, question.on_small_board()?);
    let rules = &game.rules;
    if opening.is_empty() {
        return Ok(source.clone());
    }
    if rules.moves(root).is_empty() {
        return Err(Error::Input(Refusal::NothingToRemedy.into()));
    }
    let mut text = with_start(&without(&source.text, "only"), &rules.board_rows(root.pieces), root.turn, root.hand);
    for (&ply, moves) in rules.only.iter().filter(|(ply, _)| usize::from(**ply) > opening.len()) {
        text += &format!("only    {} {}\n", usize::from(ply) - opening.len(), move_names(rules, moves));
    }
    Source::from_text(&source.stem, &renamed(&text, &format!("{}, after {}", source.title(), opening.join(" "))))
}

/// Adds directives at the end, under a comment that says what they are for.
pub fn with_remedy(text: &str, remedy: &Remedied, directives: &[String]) -> String {
    format!("{}\n\n# Remedy: {remedy}\n{}\n", text.trim_end(), directives.join("\n"))
}

/// Takes the first plies out of every `only` list.
pub fn without_only_up_to(text: &str, last_ply: usize) -> String {
    joined(text.lines().filter_map(|line| {
        let (directive, arguments) = split(line);
        let (plies, moves): (Vec<String>, Vec<String>) =
            move_words(arguments).into_iter().partition(|word| word.parse::<usize>().is_ok());
        let is_later = |ply: &&str| ply.parse().is_ok_and(|ply: usize| ply > last_ply);
        let later: Vec<&str> = plies.iter().map(String::as_str).filter(is_later).collect();
        if directive != "only" || later.len() == plies.len() {
            return Some(line.into());
        }
        let comment = line.find('#').map_or(String::new(), |start| format!(" {}", &line[start..]));
        (!later.is_empty()).then(|| format!("only    {} {}{comment}", later.join(","), moves.join(" ")))
    }))
}

/// The `only` directives for the first plies.
pub fn only_directives(rules: &Rules, limits: &[BTreeSet<Move>]) -> Vec<String> {
    (1..).zip(limits).map(|(ply, moves)| format!("only    {ply} {}", move_names(rules, moves))).collect()
}

pub fn move_names<'a>(rules: &Rules, moves: impl IntoIterator<Item = &'a Move>) -> String {
    moves.into_iter().map(|&played| rules.move_name(played)).collect::<Vec<_>>().join(" ")
}
