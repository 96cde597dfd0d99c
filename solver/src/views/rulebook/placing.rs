//! The rules of the hands, and of drops.

use super::ways::{self, WAYS, Way, ray};
use super::{Rulebook, by_side, has_captures};
use crate::rules::{Points, Side, points_of};
use crate::views::words::{name_of, say};
use sanzi_check::internal::Placing;

impl Rulebook<'_> {
    pub(super) fn placing(&self) -> Vec<String> {
        let (rules, language) = (self.rules, self.language);
        if rules.not_placing().is_none() {
            return vec![say!(language, "rules.places")];
        }
        let hands = by_side(|side| rules.hands[side as usize]).into_iter().filter(|&(_, count)| count > 0);
        let in_hand = |(side, count): (Option<Side>, u8)| {
            let who = if side.is_none() { say!(language, "rules.eachSide") } else { self.who(side) };
            say!(language, "rules.hand", who = who, pieces = say!(language, "pieces", n = count))
        };
        let mut sentences: Vec<String> = hands.map(in_hand).collect();
        if !sentences.is_empty() {
            let duty = if rules.placing == Placing::Optional { "rules.mayPlace" } else { "rules.mustPlace" };
            sentences.push(say!(language, duty));
            sentences.extend(self.drops());
            sentences.extend(rules.first_slide.map(|side| say!(language, "rules.firstSlide", side = name_of(side))));
        }
        sentences
    }

    fn drops(&self) -> Vec<String> {
        let (rules, language) = (self.rules, self.language);
        if rules.supports.is_empty() {
            return Vec::new();
        }
        let support = |point| rules.supports.get(&point).copied().unwrap_or(0);
        let supports: Vec<Points> = (0..rules.points.len()).map(support).collect();
        let further = |point, way| ray(rules, point, way).skip(1).map(|next| 1 << next).sum::<Points>();
        let fits = |&way: &Way| supports.iter().enumerate().all(|(point, &below)| below == further(point, way));
        let rule = match WAYS.iter().map(|&(way, _)| way).find(fits) {
            Some((0, -1)) => say!(language, "rules.dropsDown"),
            Some(way) => say!(language, "rules.dropsTowards", way = ways::names(language, &[way])),
            None => {
                let need = |(point, &below): (usize, &Points)| {
                    let points = language.list(&self.names(points_of(below)), "and");
                    (below != 0)
                        .then(|| say!(language, "rules.needs", point = rules.point_name(point), points = points))
                };
                let needs = self.shortened(supports.iter().enumerate().filter_map(need).collect());
                say!(language, "rules.dropsListed", needs = needs.join(&say!(language, "rules.semicolon")))
            }
        };
        let can_leave_a_gap = has_captures(rules) || !self.is_still();
        [rule].into_iter().chain(can_leave_a_gap.then(|| say!(language, "rules.neverFalls"))).collect()
    }
}
