//! What the views say, in each language. The phrases are in `en.json` and in `zh.json`, which is model-translated.

mod layout;
#[cfg(test)]
mod tests;

pub use layout::{WIDTH, paragraph, unbroken, wrap};

use crate::rules::InARow;
use crate::rules::edit::split_name;
use serde_json::Value;
use std::fmt::Display;
use std::sync::LazyLock;

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

/// As in `say!(language, "rules.hand", who = "X", pieces = pieces)`.
macro_rules! say {
    ($language:expr, $key:expr $(, $slot:ident = $value:expr)* $(,)?) => {
        $language.say($key, &[$((stringify!($slot), &$value as &dyn std::fmt::Display)),*])
    };
}
pub(crate) use say;

impl Language {
    /// Chinese for `zh`, `zh-CN` and the like, and else English.
    pub fn of_tag(tag: &str) -> Language {
        let is_chinese = tag.split(['-', '_']).next().is_some_and(|code| code.eq_ignore_ascii_case("zh"));
        if is_chinese { Language::Chinese } else { Language::English }
    }

    pub(super) fn phrases(self) -> &'static Value {
        static PHRASES: LazyLock<[Value; 2]> = LazyLock::new(|| {
            [include_str!("en.json"), include_str!("zh.json")]
                .map(|text| serde_json::from_str(text).expect("it is JSON"))
        });
        &PHRASES[self as usize]
    }

    /// Fills the slots in one pass, so that a user's text is never taken for one. A phrase that is a pair has a form
    /// for when the slot `n` is 1, and one for other numbers.
    pub(crate) fn say(self, key: &str, slots: &[(&str, &dyn Display)]) -> String {
        let filling = |name: &str| slots.iter().find(|slot| slot.0 == name).map(|slot| slot.1.to_string());
        let phrase = key.split('.').fold(self.phrases(), |section, name| &section[name]);
        let form = if phrase.is_array() { &phrase[usize::from(filling("n").as_deref() != Some("1"))] } else { phrase };
        let mut parts = form.as_str().unwrap_or_else(|| panic!("there is no phrase {key}")).split('{');
        let mut text = String::from(parts.next().unwrap_or_default());
        for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
            text += &filling(name).unwrap_or_else(|| panic!("the phrase {key} needs {name}"));
            text += rest;
        }
        text
    }

    /// A game's name, translated if it is that of a built-in game, with any position that it starts from.
    pub fn game_name(self, name: &str) -> String {
        let (game, position) = split_name(name);
        let game = match InARow::titled(game) {
            Some(InARow { width, height, drops: true, .. }) => say!(self, "connectFour", w = width, h = height),
            Some(InARow { width, height, length, .. }) => say!(self, "mnkGame", w = width, h = height, k = length),
            None => self.phrases()["games"][game].as_str().unwrap_or(game).into(),
        };
        position.map_or(game.clone(), |position| say!(self, "fromPosition", game = game, position = position))
    }

    pub(super) fn plies(self, count: u64) -> String {
        say!(self, "plies", n = count)
    }

    /// As in `a1, b1 or c1`. The conjunction is the key `and` or `or`.
    pub(super) fn list(self, items: &[String], conjunction: &str) -> String {
        let [rest @ .., last] = items else { return String::new() };
        if rest.is_empty() {
            return last.clone();
        }
        let head = rest.join(&say!(self, "listComma"));
        // Chinese has spaces only beside Latin letters.
        let gap = |beside: Option<char>| if beside.is_some_and(layout::is_chinese) { "" } else { " " };
        format!("{head}{}{}{}{last}", gap(head.chars().last()), say!(self, conjunction), gap(last.chars().next()))
    }

    /// Sentences as one text.
    pub(super) fn together(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(&say!(self, "space"))
    }

    /// As in `X 2, O 3`.
    pub(super) fn hands(self, [x, o]: [u8; 2]) -> String {
        say!(self, "hands", x = x, o = o)
    }
}

pub fn name_of(side: crate::rules::Side) -> char {
    ['X', 'O'][side as usize]
}
