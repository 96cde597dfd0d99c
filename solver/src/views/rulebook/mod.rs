//! The rules in words, from what the checker parsed.

mod chains;
mod endings;
mod families;
mod layers;
mod lines;
mod moving;
mod pictures;
mod placing;
mod steps;
mod ways;
mod winning;

pub use chains::Chains;
pub use layers::Layers;
pub use steps::Steps;

use super::words::{Language, name_of, say, unbroken};
use crate::rules::{Move, OnLine, Point, Side};
use indexmap::IndexMap;
use sanzi_check::internal::Definition;
use serde::Serialize;
use std::collections::BTreeSet;

/// Past this a list is no help, and the reader is sent to the canonical text.
const MOST_LISTED: usize = 24;

#[derive(Serialize)]
pub struct Paragraph {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
}

/// A mark for each point: X, O, `.`, `*` or `|`.
#[derive(Serialize)]
pub struct Picture {
    before: String,
    after: String,
}

/// What the board beside the words can show.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Page,
    Characters,
}

pub struct Rulebook<'a> {
    rules: &'a Definition,
    language: Language,
    steps: [Steps; 2],
    pub layers: Option<Layers>,
}

impl<'a> Rulebook<'a> {
    pub fn new(rules: &'a Definition, language: Language) -> Rulebook<'a> {
        // A new rule must not compile until it has its words.
        #[rustfmt::skip]
        let Definition {
            points: _, start: _, patterns: _, captures: _, lines: _, placing: _, on_line: _, blocked: _, first_slide: _,
            hands: _, supports: _, only: _, lose_below: _, fly_at: _,
        } = rules;
        Rulebook { rules, language, steps: Side::BOTH.map(|side| Steps::of(rules, side)), layers: Layers::of(rules) }
    }

    /// A short paragraph for each part of the rules.
    pub fn paragraphs(&self, medium: Medium) -> Vec<Paragraph> {
        let mut all = Vec::from([self.start(), self.placing(), self.moving(medium)].map(|part| self.paragraph(part)));
        all.extend(self.pictures());
        all.extend(self.restrictions().into_iter().map(|sentence| self.paragraph(vec![sentence])));
        all.extend([self.lines_and_their_effect(), self.endings()].map(|part| self.paragraph(part)));
        if medium == Medium::Characters {
            all.push(self.paragraph(self.undrawn_tracks()));
        }
        all.retain(|paragraph| !paragraph.text.is_empty());
        all
    }

    /// In plain characters: one block of text, which breaks only to give each picture a line of its own.
    pub fn blocks(&self) -> Vec<String> {
        let paragraphs = self.paragraphs(Medium::Characters);
        let mut blocks = Vec::new();
        for run in paragraphs.split_inclusive(|paragraph| paragraph.picture.is_some()) {
            blocks.push(self.language.together(run.iter().map(|paragraph| paragraph.text.clone())));
            blocks.extend(run.iter().filter_map(|paragraph| paragraph.picture.as_ref()).map(Picture::in_characters));
        }
        blocks
    }

    fn paragraph(&self, sentences: Vec<String>) -> Paragraph {
        Paragraph { text: self.language.together(sentences), picture: None }
    }

    /// The subject of a sentence about one side, or about either.
    fn who(&self, side: Option<Side>) -> String {
        side.map_or_else(
            || say!(self.language, "rules.aSide"),
            |side| say!(self.language, "rules.side", side = name_of(side)),
        )
    }

    fn names(&self, points: impl IntoIterator<Item = Point>) -> Vec<String> {
        points.into_iter().map(|point| self.rules.point_name(point)).collect()
    }

    fn shortened(&self, mut items: Vec<String>) -> Vec<String> {
        if items.len() > MOST_LISTED {
            let more = say!(self.language, "rules.more", n = items.len() - MOST_LISTED);
            items.splice(MOST_LISTED.., [more]);
        }
        items
    }

    fn some_of(&self, items: Vec<String>, conjunction: &str) -> String {
        self.language.list(&self.shortened(items), conjunction)
    }

    fn start(&self) -> Vec<String> {
        let (start, language) = (&self.rules.start, self.language);
        let starts_on = |side: Side| {
            let held = (0..start.owners.len()).filter(|&point| start.owners[point] == Some(side));
            let points = language.list(&self.names(held), "and");
            (!points.is_empty()).then(|| say!(language, "rules.startsOn", who = self.who(Some(side)), points = points))
        };
        let mut sentences: Vec<String> = Side::BOTH.into_iter().filter_map(starts_on).collect();
        if sentences.is_empty() {
            sentences.push(say!(language, "rules.startsEmpty"));
        }
        sentences.push(say!(language, "rules.movesFirst", side = name_of(start.turn)));
        self.shape().into_iter().chain(sentences).collect()
    }

    fn restrictions(&self) -> Vec<String> {
        let (rules, language) = (self.rules, self.language);
        let mut plies_of: IndexMap<&BTreeSet<Move>, Vec<String>> = IndexMap::new();
        for (ply, moves) in &rules.only {
            plies_of.entry(moves).or_default().push(ply.to_string());
        }
        let sentence = |(moves, plies): (&BTreeSet<Move>, Vec<String>)| {
            // To list a pass changes nothing: it is legal exactly when a side is blocked.
            let names: Vec<_> =
                moves.iter().filter(|&&one| one != Move::Pass).map(|&one| rules.move_name(one)).collect();
            let key = if names.is_empty() { "rules.onlyNone" } else { "rules.only" };
            say!(
                language,
                key,
                n = plies.len(),
                plies = language.list(&plies, "and"),
                moves = language.list(&names, "or")
            )
        };
        plies_of.into_iter().map(sentence).collect()
    }
}

impl Picture {
    pub fn in_characters(&self) -> String {
        let spaced = |marks: &str| marks.chars().map(String::from).collect::<Vec<_>>().join(" ");
        unbroken(format!("    {}   ->   {}", spaced(&self.before), spaced(&self.after)))
    }
}

/// Whether any rule takes a piece off the board.
pub fn has_captures(rules: &Definition) -> bool {
    let mut patterns = rules.patterns.iter().chain(&rules.captures).flatten();
    rules.on_line.contains(&OnLine::Captures) || patterns.any(|pattern| pattern.takes != 0)
}

/// One value for either side if they agree, and else one for each.
fn by_side<T: PartialEq>(of_side: impl FnMut(Side) -> T) -> Vec<(Option<Side>, T)> {
    match Side::BOTH.map(of_side) {
        [x, o] if x == o => vec![(None, x)],
        [x, o] => vec![(Some(Side::X), x), (Some(Side::O), o)],
    }
}
