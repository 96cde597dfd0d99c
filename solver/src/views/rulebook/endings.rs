//! The rules of what a line does, and of how else a game ends.

use super::{Rulebook, by_side};
use crate::rules::{Blocked, OnLine, Point, Side};
use crate::views::words::{name_of, say};

impl Rulebook<'_> {
    /// The points that end the game as lines by themselves. A player would call that reaching them.
    pub fn goals(&self, side: Side) -> Vec<Point> {
        let ends = self.rules.on_line[side as usize] != OnLine::Captures;
        let single = self.rules.lines[side as usize]
            .iter()
            .filter(|line| ends && line.points.len() == 1 && line.beside.is_empty());
        single.map(|line| line.points[0]).collect()
    }

    /// As in `a3, b3 or c3`, if the side has goals and no other lines.
    pub(super) fn goal_names(&self, side: Side) -> Option<String> {
        let goals = self.goals(side);
        let are_all = !goals.is_empty() && goals.len() == self.rules.lines[side as usize].len();
        are_all.then(|| self.language.list(&self.names(goals), "or"))
    }

    pub(super) fn lines_and_their_effect(&self) -> Vec<String> {
        let (rules, language) = (self.rules, self.language);
        let effect = |side: Side| match rules.on_line[side as usize] {
            OnLine::Wins => say!(language, "rules.wins"),
            OnLine::Loses => say!(language, "rules.loses"),
            OnLine::Captures => say!(language, "rules.takes"),
        };
        let owners: Vec<Side> = Side::BOTH.into_iter().filter(|&side| !rules.lines[side as usize].is_empty()).collect();
        let Some(&first) = owners.first() else { return Vec::new() };
        let is_shared = owners.iter().all(|&side| effect(side) == effect(first) && self.goal_names(side).is_none());
        let own = |&side: &Side| match self.goal_names(side) {
            Some(points) => {
                say!(language, "rules.reaches", side = name_of(side), points = points, effect = effect(side))
            }
            None => say!(language, "rules.sideCompletes", side = name_of(side), effect = effect(side)),
        };
        let mut sentences = match is_shared {
            true => vec![say!(language, "rules.completes", effect = effect(first))],
            false => owners.iter().map(own).collect(),
        };
        for (side, lines) in by_side(|side| self.lines(side).map(|lines| lines.in_words(language))) {
            sentences.extend(match (side.map(name_of), lines) {
                (None, Some(lines)) => Some(say!(language, "rules.lineIs", lines = lines)),
                (Some(side), Some(lines)) => Some(say!(language, "rules.lineOfIs", side = side, lines = lines)),
                (Some(side), None) if is_shared => Some(say!(language, "rules.noLines", side = side)),
                (_, None) => None,
            });
        }
        sentences
    }

    pub(super) fn endings(&self) -> Vec<String> {
        let (rules, language) = (self.rules, self.language);
        if rules.not_placing().is_none() {
            return vec![say!(language, "rules.fullDraws")];
        }
        let least = by_side(|side| rules.lose_below[side as usize]).into_iter().filter(|&(_, least)| least > 0);
        let too_few = least.map(|(side, least)| say!(language, "rules.tooFew", who = self.who(side), n = least));
        let blocked = by_side(|side| rules.blocked[side as usize]).into_iter().map(|(side, blocked)| {
            let key = match blocked {
                Blocked::Loses => "rules.blockedLoses",
                Blocked::Wins => "rules.blockedWins",
                Blocked::Passes => "rules.blockedPasses",
                Blocked::Draws if side.is_none() => "rules.blockedDraws",
                Blocked::Draws => "rules.sideBlockedDraws",
            };
            say!(language, key, who = self.who(side), side = side.map_or(' ', name_of))
        });
        too_few.chain(blocked).chain([say!(language, "rules.endless")]).collect()
    }
}
