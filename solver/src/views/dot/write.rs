//! Boards and arrows as the statements of a DOT file.

use super::key::key;
use super::label::{self, Shade};
use super::layout::{Layout, POLISHED};
use super::picture::{Board, Label};
use crate::views::Referee;
use crate::views::words::{Language, say, wrap};
use std::collections::BTreeSet;

const LOOP_COLOUR: &str = "#7b2fe0";
const BOX_COLOUR: &str = "#f4eefd";

/// What the key must explain, in the order in which it does.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Note {
    First,
    PliesLeft,
    Image,
    Wide,
    Pairs,
    Loop,
    Box,
    Cut,
}

impl Note {
    fn key(&self) -> &'static str {
        match self {
            Note::First => "graph.first",
            Note::PliesLeft => "graph.pliesLeft",
            Note::Image => "graph.image",
            Note::Wide => "graph.wide",
            Note::Pairs => "graph.pairing",
            Note::Loop => "graph.loop",
            Note::Box => "graph.box",
            Note::Cut => "graph.cut",
        }
    }
}

pub struct Drawing<'a> {
    rules: &'a Referee,
    language: Language,
    statements: Vec<String>,
    /// How many boards there are at each depth.
    breadths: Vec<usize>,
    shades: BTreeSet<Shade>,
    notes: BTreeSet<Note>,
}

impl<'a> Drawing<'a> {
    pub fn new(rules: &'a Referee, language: Language) -> Drawing<'a> {
        Drawing {
            rules,
            language,
            statements: vec![],
            breadths: vec![],
            shades: [].into(),
            notes: [Note::First].into(),
        }
    }

    /// Adds a graph, with any heading on its first board. `shade` also gives the plies left in a win.
    pub fn add(&mut self, boards: &[Board], heading: Option<&str>, shade: impl Fn(usize) -> (Shade, Option<u64>)) {
        let first: usize = self.breadths.iter().sum();
        for (index, board) in boards.iter().enumerate() {
            let (shade, plies) = shade(index);
            let plies = plies.filter(|&plies| plies > 0);
            self.shades.insert(shade);
            self.notes.extend(plies.map(|_| Note::PliesLeft).into_iter().chain(board.is_cut.then_some(Note::Cut)));
            self.notes.extend(board.pairs.iter().flatten().next().map(|_| Note::Pairs));
            self.statements.push(format!(
                "n{} [label=<{}>]",
                first + index,
                label::board(self.rules, self.language, board, (shade, plies), heading.filter(|_| index == 0))
            ));
        }
        let layout = Layout::new(boards);
        for (from, board) in boards.iter().enumerate() {
            for (&to, moves) in &board.arrows {
                let closes_loop = layout.closes_loop(from, to);
                let attributes = self.arrow(moves, closes_loop || layout.is_in_a_box(from, to));
                let freedom = if closes_loop && layout.rows.is_empty() { " constraint=false" } else { "" };
                self.statements.push(format!("n{} -> n{} [{attributes}{freedom}]", first + from, first + to));
            }
        }
        self.place(&layout, first);
        for (depth, alike) in boards.chunk_by(|one, other| one.depth == other.depth).enumerate() {
            self.breadths.resize(self.breadths.len().max(depth + 1), 0);
            self.breadths[depth] += alike.len();
        }
    }

    fn place(&mut self, layout: &Layout, first: usize) {
        let names =
            |boards: &[usize]| boards.iter().map(|one| format!("n{}", first + one)).collect::<Vec<_>>().join(" ");
        for members in &layout.boxes {
            self.notes.insert(Note::Box);
            let look = format!("label=\"\" style=\"rounded,filled\" color=\"{BOX_COLOUR}\"");
            self.statements.push(format!("subgraph cluster{} {{ {look} {} }}", first + members[0], names(members)));
        }
        self.statements.extend(layout.rows.iter().map(|row| format!("{{ rank=same {} }}", names(row))));
    }

    fn arrow(&mut self, labels: &[Label], is_purple: bool) -> String {
        let words = |label: &Label| {
            let rest = label.is_rest.then(|| say!(self.language, "graph.rest"));
            let names = label.moves.iter().map(|&one| self.rules.move_name(one)).chain(rest);
            names.map(|name| name + if label.is_image { "*" } else { "" }).collect::<Vec<_>>().join(" ")
        };
        let names: Vec<String> = labels.iter().map(words).collect();
        let mut attributes = format!("label=\" {}\"", wrap(&names.join(" "), 9, " ").join("\\n"));
        if labels.iter().any(|label| label.is_rest || label.moves.len() > 1) {
            self.notes.insert(Note::Wide);
        }
        if labels.iter().any(|label| label.is_image) {
            self.notes.insert(Note::Image);
        }
        if labels.iter().all(|label| label.is_image) {
            attributes += " style=dashed";
        }
        if is_purple {
            self.notes.insert(Note::Loop);
            attributes += &format!(" color=\"{LOOP_COLOUR}\" fontcolor=\"{LOOP_COLOUR}\"");
        }
        attributes
    }

    /// The whole file. The title and the lines under it may be a user's text.
    pub fn finish(self, title: &str, lines: &[String]) -> String {
        let notes: Vec<String> = self.notes.iter().map(|note| say!(self.language, note.key())).collect();
        let key = key(self.rules, self.language, (title, lines), &notes, &self.shades);
        // Screens are wider than they are high.
        let direction = if self.breadths.iter().all(|&breadth| breadth < self.breadths.len()) { "LR" } else { "TB" };
        let effort = if self.breadths.iter().sum::<usize>() > POLISHED { " nslimit=1 mclimit=0.2" } else { "" };
        let head = [
            format!("graph [rankdir={direction} nodesep=0.25 ranksep=0.3 pad=0.2 labelloc=t labeljust=l{effort}]"),
            format!("graph [fontname=Helvetica fontsize=12 label=<{key}>]"),
            "node [shape=plain fontname=Helvetica fontsize=12]".into(),
            "edge [fontname=Helvetica fontsize=12 color=\"#808080\" arrowsize=0.7]".into(),
        ];
        format!("digraph sanzi {{\n  {}\n  {}\n}}", head.join("\n  "), self.statements.join("\n  "))
    }
}
