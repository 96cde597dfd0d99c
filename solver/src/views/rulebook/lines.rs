//! A side's lines in words. The checker keeps only sets of points, so rows, squares and the like are found again.

use super::ways::{self, AXES, Way, shifted};
use super::{Chains, Rulebook};
use crate::rules::{Definition, Point, Side};
use crate::views::words::{Language, say};
use sanzi_check::internal::Line;
use std::collections::BTreeSet;

pub type Sets = BTreeSet<Line>;

#[derive(PartialEq)]
pub struct Lines {
    /// As in `any 3 neighbouring points of a row or column`.
    pub rule: String,
    pub exceptions: Option<String>,
}

impl Lines {
    pub fn in_words(self, language: Language) -> String {
        match self.exceptions {
            Some(exceptions) => say!(language, "rules.except", lines = self.rule, exceptions = exceptions),
            None => self.rule,
        }
    }
}

impl Rulebook<'_> {
    /// `None` if the side has no lines, or only points to reach.
    pub(super) fn lines(&self, side: Side) -> Option<Lines> {
        let (rules, language, lines) = (self.rules, self.language, &self.rules.lines[side as usize]);
        if let Some(Chains { is_upright, ways }) = Chains::of(rules, side) {
            let key = if is_upright { "rules.chainUp" } else { "rules.chainAcross" };
            return Some(Lines { rule: say!(language, key, ways = ways::names(language, &ways)), exceptions: None });
        }
        let (mut clauses, mut covered) = (Vec::new(), Sets::new());
        // A family is worth naming if most of it counts.
        let mut adopt = |family: &Sets| {
            let is_worth_it = 2 * family.intersection(lines).count() > family.len() && !family.is_subset(&covered);
            if is_worth_it {
                covered.extend(family.iter().cloned());
            }
            is_worth_it
        };
        let mut kinds: BTreeSet<(usize, bool)> =
            lines.iter().map(|line| (line.points.len(), line.beside.is_empty())).collect();
        // An exact line that reaches from edge to edge has nothing beside it, so the exact lines come first.
        kinds.retain(|&(length, is_plain)| length > 1 || !is_plain);
        for (n, is_plain) in kinds {
            let families = AXES.map(|(key, ways)| (key, runs(rules, n, ways, is_plain)));
            let on_tracks = self.straight_on_tracks(n);
            let spans_gaps = on_tracks.iter().any(|line| families.iter().all(|(_, family)| !family.contains(line)));
            if spans_gaps && on_tracks.is_subset(lines) && adopt(&on_tracks) {
                clauses.push(say!(language, "rules.onTracks", n = n));
            }
            let adopted = families.into_iter().filter(|(_, family)| adopt(family));
            let axes: Vec<String> = adopted.map(|(key, _)| say!(language, key)).collect();
            if !axes.is_empty() {
                let key = if is_plain { "rules.neighbours" } else { "rules.exactly" };
                clauses.push(say!(language, key, n = n, axes = language.list(&axes, "or")));
            }
            if is_plain && self.layers.is_some_and(|layers| adopt(&layers.lines(rules, n))) {
                clauses.push(say!(language, "rules.throughLayers", n = n));
            }
        }
        let (small, all) = (squares(rules, 1), squares(rules, 25));
        if all != small && all.is_subset(lines) && adopt(&all) {
            clauses.push(say!(language, "rules.anySquare"));
        } else if adopt(&small) {
            clauses.push(say!(language, "rules.smallSquare"));
        }
        let listed = |sets: Sets, conjunction| {
            let mut sets = Vec::from_iter(sets);
            sets.sort_by(|one, other| one.points.iter().rev().cmp(other.points.iter().rev()));
            (!sets.is_empty())
                .then(|| self.some_of(sets.iter().map(|line| self.line_name(line)).collect(), conjunction))
        };
        clauses.extend(listed(lines - &covered, "or"));
        let rule = clauses.join(&say!(language, "rules.either"));
        (!rule.is_empty() && self.goal_names(side).is_none())
            .then(|| Lines { rule, exceptions: listed(&covered - lines, "and") })
    }

    fn line_name(&self, Line { points, beside }: &Line) -> String {
        let (line, beside) = (self.rules.track_name(points, "-"), self.names(beside.iter().copied()));
        if beside.is_empty() {
            line
        } else {
            say!(self.language, "rules.without", line = line, points = self.language.list(&beside, "or"))
        }
    }

    /// Chains of equal steps, as on a morris board. None unless the sides share the tracks that are drawn.
    fn straight_on_tracks(&self, length: usize) -> Sets {
        let ([steps, of_o], points) = (&self.steps, &self.rules.points);
        let chain = |[first, second]: [Point; 2]| {
            let way = (
                points[second].0 as isize - points[first].0 as isize,
                points[second].1 as isize - points[first].1 as isize,
            );
            let next = |&last: &Point| shifted(self.rules, last, way).filter(|&next| steps.all.contains(&[last, next]));
            let chain: Vec<Point> = std::iter::successors(Some(first), next).take(length).collect();
            (chain.len() == length).then(|| line_of(chain, Vec::new()))
        };
        steps.drawn().filter(|_| steps == of_o).filter_map(chain).collect()
    }
}

fn line_of(mut points: Vec<Point>, mut beside: Vec<Point>) -> Line {
    points.sort_unstable();
    beside.sort_unstable();
    Line { points, beside }
}

/// Every copy of a shape that lies on the board. It and the points beside it are offsets from its first point.
fn copies(rules: &Definition, shape: &[Way], beside: &[Way]) -> Sets {
    let copy = |first: Point| {
        let at = |&offset: &Way| shifted(rules, first, offset);
        Some(line_of(shape.iter().map(at).collect::<Option<_>>()?, beside.iter().filter_map(at).collect()))
    };
    (0..rules.points.len()).filter_map(copy).collect()
}

pub fn runs(rules: &Definition, length: usize, ways: &[Way], is_plain: bool) -> Sets {
    let along = |&(across, up): &Way| {
        let offset = |index: isize| (across * index, up * index);
        let beside = if is_plain { Vec::new() } else { vec![offset(-1), offset(length as isize)] };
        copies(rules, &(0..length as isize).map(offset).collect::<Vec<_>>(), &beside)
    };
    ways.iter().flat_map(along).collect()
}

fn squares(rules: &Definition, longest_edge: isize) -> Sets {
    (1..=longest_edge).flat_map(|edge| copies(rules, &[(0, 0), (edge, 0), (0, edge), (edge, edge)], &[])).collect()
}
