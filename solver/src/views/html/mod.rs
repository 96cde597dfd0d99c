//! A proof as one page on which the reader defends. Its markup, style and script are in `page/`. The web site uses
//! the same modules, with `describe`, `source`, `scene` and `open_scene` to feed them.

mod commands;
mod data;
mod describe;
mod review;
mod scene;
mod steps;
#[cfg(test)]
mod tests;

pub use commands::Origin;
pub use describe::describe;
pub use review::review_page;
pub use scene::{open_scene, scene, source};

use super::rulebook::{Medium, Paragraph, Rulebook};
use super::words::{name_of, say};
use super::{Excerpt, Language};
use crate::error::{Error, Result};
use crate::messages::Refusal;
use crate::units;
use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::encode_quoted_attribute as escape;
use sanzi_check::internal::{Goal, printable, sha256_hex};

macro_rules! joined {
    ($($file:literal)*) => { concat!($(include_str!(concat!("page/", $file))),*) };
}

const TEMPLATE: &str = include_str!("page/page.html");
const STYLE: &str = joined!("theme.css" "page.css" "panel.css" "board.css" "points.css" "crossings.css" "stack.css");
/// Each module follows those whose constants it needs.
const BOARD_SCRIPT: &str = joined!(
    "names.js" "words.js" "dom.js" "history.js" "geometry.js" "material.js" "draft.js" "crossings.js" "stack.js"
    "drawing.js" "board.js"
);
const SCRIPT: &str = joined!(
    "rulebook.js" "input.js" "game.js" "ending.js" "status.js" "layout.js" "panel.js" "table.js" "zones.js" "proof.js" "main.js"
);

/// # Errors
/// `Error::Input` for the loser's strategy, `Error::Limit` if the page would be too large.
pub fn page(excerpt: &Excerpt<'_>, origin: &Origin<'_>) -> Result<String> {
    let (verified, language) = (excerpt.verified, excerpt.language);
    if matches!(excerpt.strategies[0].goal, Goal::Lasts(_)) {
        return Err(Error::Input(Refusal::NoPageForLoser.into()));
    }
    let (rulebook, canonical) = (Rulebook::new(verified.referee(), language), verified.theorem().rules_text());
    let sequels: Vec<String> = excerpt.strategies.iter().map(|strategy| origin.sequel(excerpt, strategy)).collect();
    let slots = [
        ("title", escape(&verified.label(language)).into()),
        ("theorem", escape(&verified.theorem_in_words(language)).into()),
        ("scope", escape(&scope(excerpt)).into()),
        ("howToWin", escape(&rulebook.how_to_win()).into()),
        ("rules", rulebook.paragraphs(Medium::Page).iter().map(list_item).collect()),
        ("canonical", escape(canonical.trim_end()).into()),
        ("command", escape(&origin.check(excerpt)).into()),
        ("downloaded", command_for_download(excerpt, origin)),
        ("download", download_link(excerpt)),
        ("sha256", verified.sha256().into()),
        ("fingerprint", sha256_hex(canonical.as_bytes())),
        ("style", STYLE.into()),
    ];
    Ok(filled(TEMPLATE, &slots, &data::json(excerpt, &sequels)?, &[BOARD_SCRIPT, SCRIPT].concat(), language))
}

/// A page from its template. `data` is JSON, and `modules` become one script.
fn filled(template: &str, slots: &[(&str, String)], data: &str, modules: &str, language: Language) -> String {
    let own = [
        // With no `<` in it, no text can end the element that holds it.
        ("data", data.replace('<', "\\u003c")),
        ("script", modules.lines().filter(|line| !line.starts_with("import ")).collect::<Vec<_>>().join("\n")),
    ];
    // In one pass, so that a user's text is never taken for a slot. Any other name is that of a phrase.
    let mut parts = template.split("{{");
    let mut page = String::from(parts.next().unwrap_or_default());
    for (name, rest) in parts.map(|part| part.split_once("}}").expect("the template closes its slots")) {
        match slots.iter().chain(&own).find(|(slot, _)| *slot == name) {
            Some((_, filling)) => page += filling,
            None => page += &escape(&say!(language, name)),
        }
        page += rest;
    }
    page
}

/// For a reader without the script, which draws the pictures.
fn list_item(Paragraph { text, picture }: &Paragraph) -> String {
    let picture = picture.as_ref().map(|picture| format!(" <code>{}</code>", escape(picture.in_characters().trim())));
    format!("<li>{}{}</li>", escape(text), picture.unwrap_or_default())
}

/// What the page leaves out, if anything.
fn scope(excerpt: &Excerpt<'_>) -> String {
    let (language, moves) = (excerpt.language, excerpt.later_start());
    let part = match (&moves, excerpt.depth) {
        (None, None) => None,
        (None, Some(_)) => Some("page.toDepth"),
        (Some(_), None) => Some("page.after"),
        (Some(_), Some(_)) => Some("page.afterToDepth"),
    };
    let (moves, plies) = (moves.unwrap_or_default(), language.plies(excerpt.depth.unwrap_or(0)));
    let mut sentences = Vec::from_iter(part.map(|key| say!(language, key, moves = moves, plies = plies)));
    if let [only] = &excerpt.strategies[..]
        && only.goal == Goal::Holds
    {
        sentences.push(match excerpt.departures.first() {
            Some(departure) => say!(language, "page.leftOut", departure = departure.in_words(language)),
            None => say!(language, "page.oneSide", side = name_of(only.prover)),
        });
    }
    language.together(sentences)
}

/// A download has no folder in its name.
fn command_for_download(excerpt: &Excerpt<'_>, origin: &Origin<'_>) -> String {
    let path = excerpt.verified.file();
    if path == origin.path || excerpt.verified.bytes().is_none() {
        return String::new();
    }
    let (words, command) = (say!(excerpt.language, "page.whereSaved"), Origin { path, ..*origin }.check(excerpt));
    format!("<p>{}</p><pre id=\"downloaded\" class=\"command\">{}</pre>", escape(&words), escape(&command))
}

fn download_link(&Excerpt { verified, language, .. }: &Excerpt<'_>) -> String {
    let name = printable(verified.file());
    let (name, count) = (escape(&name), units::count(verified.size() as u64));
    let Some(bytes) = verified.bytes() else {
        return format!("<bdi>{name}</bdi> {}", say!(language, "page.tooLarge", count = count));
    };
    let address = format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(bytes));
    let size = say!(language, "page.size", count = count);
    format!("<a id=\"download\" download=\"{name}\" href=\"{address}\"><bdi>{name}</bdi></a> {size}")
}
