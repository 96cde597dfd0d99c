//! A position as people type it: a diagram, and the side to move and the hands unless they follow from it.

mod diagram;
mod implied;
mod labels;
mod last_move;

use super::Record;
use super::text::{abridged, folded, plain};
use crate::error::{Error, Result};
use crate::messages::{PositionFault, Refusal};
use crate::rules::{Definition, Side, Source};
use crate::views::State;

/// What a text says of a position.
struct Given {
    owners: Vec<Option<Side>>,
    turn: Option<Side>,
    hands: Option<[u8; 2]>,
}

/// # Errors
/// `Error::Input` if it is no position of this game, or leaves out what does not follow from the pieces.
pub fn read_position(game: &Definition, typed: &str) -> Result<State> {
    let state = plain(typed).and_then(|text| implied::complete(game, read_given(game, &folded(&text))?));
    state.map_err(|error| in_position(error, typed))
}

/// Whether a plain text is a diagram of this board, whose digits could pass for columns.
pub fn is_diagram(game: &Definition, text: &str) -> bool {
    text.trim().contains(['\n', '/']) && read_given(game, &folded(text)).is_ok()
}

fn in_position(error: Error, typed: &str) -> Error {
    let on_one_line =
        |text: String| Vec::from_iter(text.lines().map(str::trim).filter(|row| !row.is_empty())).join("/");
    let position = abridged(&plain(typed).map_or_else(|_| typed.into(), on_one_line));
    error.within(|cause| Refusal::InPosition { position, cause })
}

impl Record {
    /// The same game, begun from this position in place of its start and of any moves so far.
    pub fn at(self, position: &str) -> Result<Record> {
        let state = read_position(&self.referee, position)?;
        self.begun_at(&state).map_err(|error| in_position(error, position))
    }

    /// With these pieces and this side to move, unless the game already stands so.
    pub(super) fn set_up(self, owners: Vec<Option<Side>>, turn: Option<Side>) -> Result<Record> {
        if owners == self.state.owners && turn.is_none_or(|turn| turn == self.state.turn) {
            return Ok(self);
        }
        let state = implied::complete(&self.referee, Given { owners, turn, hands: None })?;
        self.begun_at(&state)
    }

    /// Rules may not start with the game decided, so a finished position is reached by a last move.
    fn begun_at(self, state: &State) -> Result<Record> {
        let game = &self.referee;
        let Some((before, last)) = last_move::if_decided(game, state)? else {
            let short_hands = implied::short_hand(game, state);
            return Record::new(
                Source { short_hands, ..self.source.starting_at(&state.board(), state.hand)? },
                Vec::new(),
            );
        };
        Record::new(self.source.starting_at(&before.board(), before.hand)?, vec![game.move_name(last)])
    }
}

/// A last `x` may be a piece or the side to move, so each reading is tried. They differ in their numbers of points.
fn read_given(game: &Definition, text: &str) -> Result<Given> {
    let text = ["to move.", "to move:", "to move", "to play"]
        .iter()
        .fold(text.into(), |text: String, words| text.replace(words, ""));
    let (rows, turn, hands) = match split_hands(&text) {
        Some((rest, hands)) => match split_side(rest) {
            Some((rows, turn)) => (rows, Some(turn), Some(hands)),
            // A row of digits, or of labels, ends in two numbers too.
            None if rest.ends_with('\n') || last_word(rest).1.len() > 2 => (rest, None, Some(hands)),
            None => (&text[..], None, None),
        },
        None => split_side(&text).map_or((&text[..], None, None), |(rows, turn)| (rows, Some(turn), None)),
    };
    let whole = |error: Error| diagram::read(game, &text).map_err(|_| error);
    let owners = match diagram::read(game, rows) {
        Ok(owners) => owners,
        Err(error) => return Ok(Given { owners: whole(error)?, turn: None, hands: None }),
    };
    match hands.map(|hands| hands.map(str::parse)) {
        Some([Ok(x), Ok(o)]) => Ok(Given { owners, turn, hands: Some([x, o]) }),
        Some(_) => Err(PositionFault::BadHand { form: diagram::expected_form(game).into() }.into()),
        None => Ok(Given { owners, turn, hands: None }),
    }
}

/// What stands before the last word, and that word.
fn last_word(text: &str) -> (&str, &str) {
    let text = text.trim_end();
    text.split_at(text.trim_end_matches(|mark: char| !mark.is_whitespace()).len())
}

fn split_hands(text: &str) -> Option<(&str, [&str; 2])> {
    let (rest, of_o) = last_word(text);
    let (rest, of_x) = last_word(rest);
    [of_x, of_o].iter().all(|word| word.parse::<i64>().is_ok()).then_some((rest, [of_x, of_o]))
}

fn split_side(text: &str) -> Option<(&str, Side)> {
    match last_word(text) {
        (rows, "x") => Some((rows, Side::X)),
        (rows, "o") => Some((rows, Side::O)),
        _ => None,
    }
}
