//! Gives a rules text another start or name, and keeps the rest of its author's wording.

use super::{Definition, RulesFile, Side, Source};
use crate::error::{Error, Result};
use sanzi_check::internal::{Board, Place};

/// A line's directive and its arguments, without the comment.
pub fn split(line: &str) -> (String, &str) {
    let rule = line.split('#').next().unwrap_or("").trim();
    let (directive, arguments) = rule.split_once(char::is_whitespace).unwrap_or((rule, ""));
    (directive.to_ascii_lowercase(), arguments)
}

/// The text with these `board` rows, `turn` and `hand`s, where its board stood.
pub fn with_start(text: &str, rows: &[String], turn: Side, hands: [u8; 2]) -> String {
    let mut start: Vec<String> = rows.iter().map(|row| format!("board   {row}")).collect();
    start.extend([format!("turn    {turn:?}"), format!("hand    X {}", hands[0]), format!("hand    O {}", hands[1])]);
    let edited = text.lines().flat_map(|line| match split(line).0.as_str() {
        "board" => std::mem::take(&mut start),
        "turn" | "hand" => vec![],
        _ => vec![line.into()],
    });
    edited.map(|line| line + "\n").collect()
}

/// Gives the text this name, where it had its own or else at the top.
pub fn renamed(text: &str, name: &str) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    // A name may come from a file's, in which `#` begins no comment.
    let named = format!("name    {}", name.replace('#', "_"));
    match lines.iter().position(|line| split(line).0 == "name") {
        Some(place) => lines[place] = named,
        None => lines.insert(0, named),
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// The game's own name, and the position that [`Source::starting_at`] has added to it, if any.
pub fn split_name(name: &str) -> (&str, Option<&str>) {
    let is_position = |words: &str| words.chars().all(|mark| ".XO-/ ".contains(mark) || mark.is_ascii_digit());
    match name.rsplit_once(", from ") {
        Some((game, position)) if position.split(' ').count() == 4 && is_position(position) => (game, Some(position)),
        _ => (name, None),
    }
}

/// As in `.O./.X./... X 2 2`.
pub fn position_name(game: &Definition, board: &Board, [x, o]: [u8; 2]) -> String {
    format!("{} {} {x} {o}", game.rows(&board.owners).join("/").replace(' ', ""), board.turn)
}

impl Source {
    /// The same game from another position. Its name says so, since its proof is about "the start", which a reader
    /// would take for that of the game itself.
    pub fn starting_at(&self, board: &Board, hands: [u8; 2]) -> Result<Source> {
        let (rows, start) = (self.rules.rows(&board.owners), position_name(&self.rules, board, hands));
        let name = format!("{}, from {start}", split_name(&self.title()).0);
        let text = renamed(&with_start(&self.text, &rows, board.turn, hands), &name);
        let rules = RulesFile::parse(&text).map_err(|error| match error.reason().find() {
            // The rest of the text was faultless, and the line is none that the user wrote.
            Some(Place::OnLine { cause, .. }) => Error::Input(cause.clone()),
            _ => error.into(),
        })?;
        let (stem, path) = (self.stem.clone(), self.path.clone());
        Ok(Source { stem, path, text, rules, start: Some(start), short_hands: None })
    }
}
