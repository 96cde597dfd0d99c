//! How to win, in the few words that a page's first screen has room for.

use super::lines::Lines;
use super::{Rulebook, by_side};
use crate::rules::{Blocked, OnLine, Side};
use crate::views::words::{name_of, say};

/// A longer account of the lines is left to the full rules.
const MOST_CHARACTERS: usize = 300;

impl Rulebook<'_> {
    pub fn how_to_win(&self) -> String {
        let (rules, language) = (self.rules, self.language);
        let sentence = |(side, ways): (Option<Side>, Vec<String>)| {
            let key = if ways.is_empty() { "rules.cannotWin" } else { "rules.winsBy" };
            say!(language, key, who = self.who(side), ways = ways.join(&say!(language, "rules.either")))
        };
        let mut sentences = Vec::from_iter(self.shape());
        sentences.extend(by_side(|side| self.ways_to_win(side)).into_iter().map(sentence));
        let captures = |side: usize| rules.on_line[side] == OnLine::Captures && !rules.lines[side].is_empty();
        sentences.extend((captures(0) && captures(1)).then(|| say!(language, "rules.linesCapture")));
        sentences.extend(self.lines_in_brief().filter(|brief| brief.chars().count() <= MOST_CHARACTERS));
        language.together(sentences)
    }

    fn ways_to_win(&self, side: Side) -> Vec<String> {
        let (rules, language, enemy) = (self.rules, self.language, side.other());
        let line = |owner: Side, effect: OnLine, [making, reaching]: [&str; 2]| {
            let counts = rules.on_line[owner as usize] == effect && !rules.lines[owner as usize].is_empty();
            let points = self.goal_names(owner);
            counts.then(|| {
                say!(language, if points.is_some() { reaching } else { making }, points = points.unwrap_or_default())
            })
        };
        let least = rules.lose_below[enemy as usize];
        let ways = [
            line(side, OnLine::Wins, ["rules.byLine", "rules.byReaching"]),
            line(enemy, OnLine::Loses, ["rules.byEnemyLine", "rules.byEnemyReaching"]),
            (least > 0).then(|| say!(language, "rules.byTaking", n = least)),
            (rules.blocked[enemy as usize] == Blocked::Loses).then(|| say!(language, "rules.byBlocking")),
            (rules.blocked[side as usize] == Blocked::Wins).then(|| say!(language, "rules.byBeingBlocked")),
        ];
        ways.into_iter().flatten().collect()
    }

    fn lines_in_brief(&self) -> Option<String> {
        let language = self.language;
        let lines = match Side::BOTH.map(|side| self.lines(side)) {
            [None, None] => return None,
            [Some(x), Some(o)] if x == o => x,
            [Some(x), Some(o)] if x.rule == o.rule => {
                let own = |(side, lines): (Side, &Lines)| {
                    Some(say!(language, "rules.forSide", side = name_of(side), lines = lines.exceptions.as_ref()?))
                };
                let exceptions: Vec<String> = Side::BOTH.into_iter().zip([&x, &o]).filter_map(own).collect();
                Lines { rule: x.rule, exceptions: Some(language.list(&exceptions, "and")) }
            }
            both => {
                let own = |(side, lines): (Side, Option<Lines>)| {
                    Some(say!(language, "rules.lineOfIs", side = name_of(side), lines = lines?.in_words(language)))
                };
                return Some(language.together(Side::BOTH.into_iter().zip(both).filter_map(own)));
            }
        };
        Some(say!(language, "rules.lineIs", lines = lines.in_words(language)))
    }
}
