//! The key above a graph.

use super::label::{Shade, column, table};
use crate::rules::Definition;
use crate::views::diagram;
use crate::views::rulebook::Rulebook;
use crate::views::words::Language;
use anstream::adapter::strip_str;
use std::collections::BTreeSet;

/// The characters in a line of the key.
const KEY_WIDTH: usize = 100;
/// A longer name or opening is cut short, so that it cannot crowd out the graph.
const MOST_LINES: usize = 4;
const MOST_LINES_OF_RULES: usize = 12;

/// The empty board with its coordinates, beside the text and the colours. The text may be a user's.
pub fn key(
    rules: &Definition,
    language: Language,
    heading: (&str, &[String]),
    notes: &[String],
    shades: &BTreeSet<Shade>,
) -> String {
    let text = |size: u8, most_lines: usize, text: &str| {
        let lines = paragraph(text, most_lines);
        format!("<td align=\"left\" balign=\"left\"><font point-size=\"{size}\">{lines}</font></td>")
    };
    let swatch = |shade: &Shade| format!("<td bgcolor=\"{}\">{}</td>", shade.colour(), shade.meaning(language));
    let swatches = format!("<tr>{}</tr>", shades.iter().map(swatch).collect::<String>());
    let mut cells = vec![text(22, MOST_LINES, heading.0)];
    cells.extend(heading.1.iter().map(|line| text(14, MOST_LINES, line)));
    cells.extend(Rulebook::new(rules, language).blocks().iter().map(|block| text(12, MOST_LINES_OF_RULES, block)));
    cells.extend(notes.iter().map(|note| text(12, MOST_LINES, note)));
    cells.push(format!("<td>{}</td>", table("border=\"0\" cellpadding=\"3\"", &swatches)));
    let rows = diagram::large(rules, &vec![None; rules.points.len()]).join("<br/>") + "<br/>";
    // Ordinary spaces would run together in SVG.
    let rows = strip_str(&rows).to_string().replace(' ', "\u{a0}");
    let board = format!("<td balign=\"left\"><font face=\"Courier\">{rows}</font></td>");
    let words = table("border=\"0\" cellpadding=\"1\"", &column(cells));
    table("border=\"0\" cellpadding=\"10\"", &format!("<tr>{board}<td>{words}</td></tr>"))
}

fn paragraph(text: &str, most_lines: usize) -> String {
    let mut lines: Vec<String> = textwrap::wrap(text, KEY_WIDTH).iter().map(|line| escaped(line)).collect();
    if lines.len() > most_lines {
        lines.splice(most_lines - 1.., ["…".into()]);
    }
    // Graphviz refuses a font without text.
    lines.join("<br/>") + " "
}

/// Graphviz reads a backslash as an escape even in these labels, and its XML parser stops at two non-characters.
fn escaped(text: &str) -> String {
    html_escape::encode_quoted_attribute(text).replace('\\', "\\\\").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
