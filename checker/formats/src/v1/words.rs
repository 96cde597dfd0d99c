//! The words of the rules language that format 1 lacks. The words decide, even where they change nothing.

use alloc::vec::Vec;
use sanzi_rules::{is_one_way, split_line};

/// For a text that is known to be valid rules.
pub fn has_later_words(text: &str) -> bool {
    text.split(['\r', '\n']).filter_map(|line| split_line(0, line).ok()?).any(|(_, directive, rest)| {
        let rest = rest.to_ascii_lowercase();
        let words: Vec<&str> = rest.split_whitespace().collect();
        match (directive, &words[..]) {
            ("name" | "board", _) => false,
            ("drop" | "move" | "capture" | "placing", _) | ("blocked", ["wins"]) => true,
            ("on-line" | "blocked" | "lose-below" | "fly-at", ["x" | "o", ..]) => true,
            _ => words.iter().any(|&word| is_one_way(word) || word == "exactly"),
        }
    })
}
