//! Gives a rules text another start or name, and keeps the rest of its author's wording.

use super::{Definition, RulesFile, Side, Source};
use crate::error::{Error, Result};
use crate::messages::{PositionFault, Reason, Refusal};
use sanzi_check::internal::{Mistake, Place};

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

/// The game's own name, and the position that [`Source::at`] has added to it, if any.
pub fn split_name(name: &str) -> (&str, Option<&str>) {
    let is_position = |words: &str| words.chars().all(|mark| ".XO-/ ".contains(mark) || mark.is_ascii_digit());
    match name.rsplit_once(", from ") {
        Some((game, position)) if position.split(' ').count() == 4 && is_position(position) => (game, Some(position)),
        _ => (name, None),
    }
}

impl Source {
    /// The same game from a position such as `.O./.X./... X 2 2`. Its name says so, since its proof is about
    /// "the start", which a reader would take for that of the game itself.
    pub fn at(&self, position: &str) -> Result<Source> {
        let refusal = |cause: Reason| Error::Input(Refusal::InPosition { position: position.into(), cause }.into());
        if !self.rules.only.is_empty() {
            return Err(refusal(PositionFault::PliesAreCounted.into()));
        }
        let (rows, turn, hands) = read_position(&self.rules, position).map_err(refusal)?;
        let start = format!("{} {turn:?} {} {}", rows.join("/").replace(' ', ""), hands[0], hands[1]);
        let name = format!("{}, from {start}", split_name(&self.title()).0);
        let text = renamed(&with_start(&self.text, &rows, turn, hands), &name);
        let rules = RulesFile::parse(&text).map_err(|error| match error.reason().find() {
            // The rest of the text was faultless, and the line is none that the user wrote.
            Some(Place::OnLine { cause, .. }) => refusal(cause.clone()),
            _ => error.into(),
        })?;
        Ok(Source { stem: self.stem.clone(), path: self.path.clone(), text, rules, start: Some(start) })
    }
}

/// The rows as `board` takes them, the side to move and the hands.
pub fn read_position(rules: &Definition, position: &str) -> std::result::Result<(Vec<String>, Side, [u8; 2]), Reason> {
    let (start, upper) = (&rules.start, position.to_ascii_uppercase());
    let start_rows = rules.rows(&start.owners).join("/").replace(' ', "");
    let form = || {
        let start = format!("{start_rows} {:?} {} {}", start.turn, rules.hands[0], rules.hands[1]);
        Reason::from(PositionFault::NoPosition { start })
    };
    let words: Vec<&str> = upper.split_whitespace().collect();
    let (marks, turn, hands) = match words[..] {
        [ref rows @ .., "X", x, o] if !rows.is_empty() => (rows.concat(), Side::X, [x, o]),
        [ref rows @ .., "O", x, o] if !rows.is_empty() => (rows.concat(), Side::O, [x, o]),
        _ => return Err(form()),
    };
    let [Ok(x), Ok(o)] = hands.map(str::parse) else { return Err(PositionFault::BadHand { form: form() }.into()) };
    match marks.chars().find(|&mark| !".XO-/".contains(mark)) {
        Some('0') => return Err(Mistake::ZeroOnBoard.into()),
        Some(mark) => return Err(PositionFault::StrayMark { mark }.into()),
        None => {}
    }
    // Rows at the top and columns at the right that hold no point may be given or left out.
    let shape = |marks: &str| {
        let rows = marks.split('/').map(|row| row.trim_end_matches('-').replace(['X', 'O'], "."));
        rows.skip_while(String::is_empty).collect::<Vec<_>>()
    };
    if shape(&marks) != shape(&start_rows) {
        return Err(PositionFault::OtherPoints { rows: start_rows }.into());
    }
    let spaced = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
    Ok((marks.split('/').map(spaced).collect(), turn, [x, o]))
}
