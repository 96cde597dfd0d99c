//! The HTML-like label of a little board in a DOT file.

use super::picture::Board;
use crate::rules::{Point, Side};
use crate::views::Referee;
use crate::views::referee::{Cause, Ending};
use crate::views::rulebook::has_captures;
use crate::views::words::{Language, name_of, say, wrap};

/// A wider heading would stretch its board.
const HEADING_WIDTH: usize = 9;
const PAIRS_A_LINE: usize = 3;

/// What a board's colour says of its position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shade {
    Won(Side),
    Drawn,
    Held,
    Delayed,
}

impl Shade {
    pub fn colour(self) -> &'static str {
        match self {
            Shade::Won(Side::X) => "#ffd3a6",
            Shade::Won(Side::O) => "#b5dbff",
            Shade::Drawn => "#e6e6e3",
            Shade::Held => "#dcefd6",
            Shade::Delayed => "#f5efc6",
        }
    }

    pub fn meaning(self, language: Language) -> String {
        match self {
            Shade::Won(side) => say!(language, "graph.wins", side = name_of(side)),
            Shade::Drawn => say!(language, "graph.draw"),
            Shade::Held => say!(language, "graph.held"),
            Shade::Delayed => say!(language, "graph.delayed"),
        }
    }
}

pub fn board(
    rules: &Referee,
    language: Language,
    board: &Board,
    (shade, plies): (Shade, Option<u64>),
    heading: Option<&str>,
) -> String {
    let row = |marks: &String| format!("<tr>{}</tr>", marks.split(' ').map(point).collect::<String>());
    let grid: String = rules.rows(&board.position.owners).iter().map(row).collect();
    let heading = heading.map(|heading| wrap(heading, HEADING_WIDTH, "").join("<br/>"));
    let mut cells = Vec::from_iter(heading.map(|heading| format!("<td><b>{heading}</b></td>")));
    cells.push(format!("<td>{}</td>", table("border=\"0\" cellpadding=\"0\"", &grid)));
    cells.push(format!(
        "<td><font point-size=\"10\">{}</font></td>",
        captions(rules, language, board, shade, plies).join("<br/>")
    ));
    let (colour, frame) = (shade.colour(), if board.depth == 0 { 2 } else { 0 });
    table(&format!("border=\"{frame}\" cellpadding=\"3\" style=\"rounded\" bgcolor=\"{colour}\""), &column(cells))
}

fn point(mark: &str) -> String {
    let content = match mark {
        "X" => "<font color=\"#b03000\"><b>X</b></font>",
        "O" => "<font color=\"#0a4fa8\"><b>O</b></font>",
        "." => "<font color=\"#909090\">•</font>",
        _ => "",
    };
    format!("<td width=\"15\" height=\"15\">{content}</td>")
}

/// The result, and whatever else tells two positions with the same pieces apart.
fn captions(rules: &Referee, language: Language, board: &Board, shade: Shade, plies: Option<u64>) -> Vec<String> {
    let position = &board.position;
    if let Some(pairs) = &board.pairs {
        let names =
            |some: &[[Point; 2]]| some.iter().map(|pair| rules.track_name(pair, "+")).collect::<Vec<_>>().join(" ");
        let title = say!(language, if pairs.is_empty() { "graph.noLineLeft" } else { "graph.pairs" });
        return [title].into_iter().chain(pairs.chunks(PAIRS_A_LINE).map(names)).collect();
    } else if let Some(Ending { winner, cause }) = rules.ending(position) {
        let why = match cause {
            Cause::Line(side, line) => {
                say!(language, "graph.line", side = name_of(side), line = rules.track_name(&line, "-"))
            }
            Cause::TooFew(side) => say!(language, "graph.tooFew", side = name_of(side)),
            Cause::Blocked(_) if winner.is_none() && position.is_full() => say!(language, "graph.full"),
            Cause::Blocked(side) => say!(language, "graph.blocked", side = name_of(side)),
        };
        let key = if winner.is_some() { "graph.hasWon" } else { "graph.drawn" };
        return vec![why, say!(language, key, side = winner.map_or(' ', name_of))];
    }
    let mut captions = vec![say!(language, "graph.toMove", side = name_of(position.turn))];
    // Without captures, the board tells what is left in hand.
    if has_captures(rules) {
        captions.extend(rules.hands(position).map(|hands| say!(language, "graph.hand", hands = language.hands(hands))));
    }
    if rules.only.last_key_value().is_some_and(|(&last, _)| position.ply < last) {
        captions.push(say!(language, "graph.atPly", ply = position.ply + 1));
    }
    if let (Shade::Won(winner), Some(plies)) = (shade, plies) {
        captions.push(say!(language, "graph.winsIn", side = name_of(winner), n = plies));
    }
    captions.extend(board.is_cut.then(|| "…".into()));
    captions
}

pub fn column(cells: Vec<String>) -> String {
    cells.iter().map(|cell| format!("<tr>{cell}</tr>")).collect()
}

pub fn table(attributes: &str, rows: &str) -> String {
    format!("<table {attributes} cellborder=\"0\" cellspacing=\"0\">{rows}</table>")
}
