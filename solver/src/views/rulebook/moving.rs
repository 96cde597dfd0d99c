//! The rules of steps and of flying.

use super::{Medium, Rulebook, Steps, by_side, ways};
use crate::rules::{Point, Side};
use crate::views::diagram;
use crate::views::words::{name_of, say};
use sanzi_check::internal::Placing;

impl Rulebook<'_> {
    pub(super) fn is_still(&self) -> bool {
        self.rules.fly_at == [0, 0] && self.rules.patterns.iter().all(|own| own.is_empty())
    }

    /// The subject of a sentence about moving a piece.
    pub(super) fn mover(&self, side: Option<Side>) -> String {
        let must_place_first = self.rules.hands != [0, 0] && self.rules.placing == Placing::First;
        if must_place_first { say!(self.language, "rules.emptyHand", who = self.who(side)) } else { self.who(side) }
    }

    pub(super) fn moving(&self, medium: Medium) -> Vec<String> {
        let (rules, language) = (self.rules, self.language);
        if self.is_still() {
            return vec![say!(language, "rules.still")];
        }
        let [of_x, of_o] =
            self.steps.each_ref().map(|steps| Some(steps.tracks()).filter(|_| steps.drawn().next().is_some()));
        let track = match medium {
            _ if of_x == of_o || of_x.is_none() || of_o.is_none() => say!(language, "rules.anyTrack"),
            Medium::Page => say!(language, "rules.colouredTrack"),
            Medium::Characters => say!(language, "rules.ownTrack"),
        };
        let how = |side: Side| match &self.steps[side as usize] {
            steps if steps.go_anywhere => Some(("rules.anywhere", Vec::new())),
            steps if steps.all.is_empty() => {
                rules.patterns[side as usize].iter().all(|one| one.is_plain()).then_some(("rules.noSlide", Vec::new()))
            }
            steps => Some(steps.ways(rules).map_or(("rules.slides", Vec::new()), |ways| ("rules.slidesTowards", ways))),
        };
        let mut sentences = Vec::new();
        for (side, (key, ways)) in by_side(how).into_iter().filter_map(|(side, how)| Some((side, how?))) {
            sentences.push(say!(
                language,
                key,
                who = self.mover(side),
                track = track,
                ways = ways::names(language, &ways)
            ));
        }
        sentences.extend(self.one_way_steps(medium));
        for (side, most) in by_side(|side| rules.fly_at[side as usize]).into_iter().filter(|&(_, most)| most > 0) {
            let key = if side.is_none() { "rules.flies" } else { "rules.sideFlies" };
            sentences.push(say!(
                language,
                key,
                side = side.map_or(' ', name_of),
                pieces = say!(language, "pieces", n = most)
            ));
        }
        sentences
    }

    fn one_way_steps(&self, medium: Medium) -> Vec<String> {
        if medium == Medium::Page {
            return match self.steps.each_ref().map(Steps::one_way) {
                [x, o] if x != o => vec![say!(self.language, "rules.colouredArrows")],
                [both, _] => Vec::from_iter((!both.is_empty()).then(|| say!(self.language, "rules.arrows"))),
            };
        }
        let unnamed = |side: Side| {
            let steps = &self.steps[side as usize];
            if steps.ways(self.rules).is_some() { String::new() } else { self.step_names(steps.one_way(), ">") }
        };
        let listed = by_side(unnamed).into_iter().filter(|(_, steps)| !steps.is_empty());
        listed.map(|(side, steps)| say!(self.language, "rules.oneWay", who = self.who(side), steps = steps)).collect()
    }

    /// The tracks, if neither a diagram nor their directions show them.
    pub(super) fn undrawn_tracks(&self) -> Vec<String> {
        if diagram::with_steps(self.rules, &self.rules.start.owners).is_some() {
            return Vec::new();
        }
        let listed = |side: Side| match &self.steps[side as usize] {
            steps if steps.go_anywhere || steps.ways(self.rules).is_some() => String::new(),
            steps => self.step_names(steps.tracks(), "-"),
        };
        let sentence = |(side, steps): (Option<Side>, String)| match side {
            Some(side) => say!(self.language, "rules.tracksOf", side = name_of(side), steps = steps),
            None => say!(self.language, "rules.tracks", steps = steps),
        };
        by_side(listed).into_iter().filter(|(_, steps)| !steps.is_empty()).map(sentence).collect()
    }

    fn step_names(&self, steps: impl IntoIterator<Item = [Point; 2]>, joint: &str) -> String {
        self.language.list(&steps.into_iter().map(|ends| self.names(ends).join(joint)).collect::<Vec<_>>(), "and")
    }
}
