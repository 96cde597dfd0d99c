//! SGF, for gomoku and hex: the moves, set-up stones and side to move of its main line. Black is X.

use super::notation::board_size;
use super::text::{abridged, number};
use super::written::{Coordinates, name_of};
use super::{Record, Written};
use crate::error::{Error, Result};
use crate::messages::RecordFault;
use crate::rules::{Point, Side};
use sanzi_check::internal::{Line, place_named, point_named};
use sgf_parse::{GameTree, SgfNode, SgfProp};

/// A tree is freed by recursion, so a deeper one could overflow the stack.
const MOST_NODES: usize = 5000;

/// A property's name, and one of its values.
type Property = (String, String);

pub fn is_sgf(text: &str) -> bool {
    text.trim_start().strip_prefix('(').is_some_and(|tree| tree.trim_start().starts_with(';'))
}

impl Record {
    pub(super) fn after_sgf(mut self, text: &str) -> Result<Record> {
        // A set-up waits for the next move, which tells whose turn it is if `PL` does not.
        let (mut owners, mut turn) = (self.state.owners.clone(), None);
        for (name, value) in main_line(text)? {
            let spelled = abridged(&format!("{name}[{value}]"));
            let unreadable = || Error::from(RecordFault::BadProperty { property: spelled.clone() });
            match (name.as_str(), value.as_str()) {
                ("GM", game) if !self.suits(game) => return Err(RecordFault::OtherGame { property: spelled }.into()),
                ("SZ", size) => {
                    let (width, height) = size.split_once(':').unwrap_or((size, size));
                    self.check_size(number(width).zip(number(height)).ok_or_else(unreadable)?)?;
                }
                ("AB" | "AW" | "AE", points) => {
                    let owner = side_of(&name[1..]);
                    self.rectangle(points).ok_or_else(unreadable)?.into_iter().for_each(|point| owners[point] = owner);
                }
                ("PL", side) => turn = Some(side_of(side).ok_or_else(unreadable)?),
                ("B" | "W", "resign" | "forfeit" | "swap-sides") => {}
                ("B" | "W", "swap-pieces") => {
                    owners = self.swapped(&owners).ok_or_else(unreadable)?;
                    turn = side_of(&name).map(Side::other);
                }
                ("B" | "W", point) => {
                    let side = side_of(&name).ok_or_else(unreadable)?;
                    let is_set_up = owners != self.state.owners;
                    self = self.set_up(owners, turn.take().or(is_set_up.then_some(side)))?;
                    if side != self.state.turn {
                        return Err(RecordFault::OutOfTurn { property: spelled, side: self.state.turn }.into());
                    }
                    let written = self.coordinates(point).map(Written::placement);
                    self.play(
                        &written.or(point.is_empty().then_some(Written::Pass)).ok_or_else(unreadable)?,
                        &spelled,
                    )?;
                    owners = self.state.owners.clone();
                }
                _ => {}
            }
        }
        self.set_up(owners, turn)
    }

    /// Whether the sides have different lines, as where each joins its own two edges.
    fn joins_edges(&self) -> bool {
        self.referee.lines[0] != self.referee.lines[1]
    }

    /// Gomoku is game 4 and hex is 11. Programs for Go, game 1, are used for gomoku too.
    fn suits(&self, game: &str) -> bool {
        // In SGF's hex no line of Black keeps to one row, or to the long diagonal from `a1`.
        let is_foreign = |line: &Line| {
            let points = || line.points.iter().map(|&point| self.referee.points[point]);
            points().all(|(_, row)| row == 0) || points().all(|(column, row)| column == row)
        };
        match self.joins_edges() {
            true => game == "11" && !self.referee.lines[0].iter().any(is_foreign),
            false => game == "4" || game == "1",
        }
    }

    /// Two letters count from the top left. In hex that corner is `a1`, and to mirror the board would change the game.
    fn coordinates(&self, value: &str) -> Option<Coordinates> {
        let [column @ b'a'..=b'z', row @ b'a'..=b'z'] = *value.as_bytes() else { return place_named(value) };
        let (column, row) = (usize::from(column - b'a'), usize::from(row - b'a'));
        Some((column, if self.joins_edges() { row } else { board_size(&self.referee).1.checked_sub(row + 1)? }))
    }

    fn point_at(&self, coordinates: Coordinates) -> Option<Point> {
        point_named(&self.referee, &name_of(coordinates))
    }

    /// One point, or all between two corners, as in `aa:cc`.
    fn rectangle(&self, value: &str) -> Option<Vec<Point>> {
        let (one, other) = value.split_once(':').unwrap_or((value, value));
        let (one, other) = (self.coordinates(one)?, self.coordinates(other)?);
        let between = |one: usize, other: usize| one.min(other)..=one.max(other);
        let all = between(one.0, other.0).flat_map(|column| between(one.1, other.1).map(move |row| (column, row)));
        all.map(|coordinates| self.point_at(coordinates)).collect()
    }

    /// Hex's swap gives each stone to the other side, with its column and row exchanged.
    fn swapped(&self, owners: &[Option<Side>]) -> Option<Vec<Option<Side>>> {
        let image = |&(column, row): &Coordinates| Some(owners[self.point_at((row, column))?].map(Side::other));
        self.referee.points.iter().map(image).collect()
    }
}

fn side_of(colour: &str) -> Option<Side> {
    match colour {
        "B" | "b" => Some(Side::X),
        "W" | "w" => Some(Side::O),
        _ => None,
    }
}

fn main_line(text: &str) -> Result<Vec<Property>> {
    if text.matches(';').count() > MOST_NODES {
        return Err(Error::Limit(RecordFault::TooManyNodes { limit: MOST_NODES }.into()));
    }
    match &sgf_parse::parse(text).map_err(|error| RecordFault::BadSgf { cause: error.to_string() })?[..] {
        [GameTree::GoGame(root)] => Ok(properties(root)),
        [GameTree::Unknown(root)] => Ok(properties(root)),
        games => Err(RecordFault::SeveralGames { count: games.len() }.into()),
    }
}

/// The crate gives each game's properties a type of their own, so they are taken as text. Values are in lower case.
fn properties<P: SgfProp>(root: &SgfNode<P>) -> Vec<Property> {
    let mut all = Vec::new();
    for property in root.main_variation().flat_map(SgfNode::properties) {
        let (name, text) = (property.identifier(), property.to_string().to_ascii_lowercase());
        let values = text[name.len() + 1..text.len() - 1].split("][");
        all.extend(values.map(|value| (name.clone(), value.trim().to_string())));
    }
    all
}
