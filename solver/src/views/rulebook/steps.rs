//! The steps of a board, as the views draw and describe them.

use super::families;
use super::ways::{WAYS, Way, shifted};
use crate::rules::{Definition, Point, Side};
use std::collections::BTreeSet;

/// A side's steps, each as its start and its end.
#[derive(PartialEq)]
pub struct Steps {
    pub all: BTreeSet<[Point; 2]>,
    /// Whether every two points are a step apart. The smallest boards are better off with their steps drawn.
    pub go_anywhere: bool,
}

impl Steps {
    /// None if the side's pictures account for them all.
    pub fn of(rules: &Definition, side: Side) -> Steps {
        let plain = || rules.patterns[side as usize].iter().filter(|one| one.from.is_some() && one.is_plain());
        let pictured = families::of_moves(rules, side).1;
        let are_pictured = plain().all(|step| pictured.contains(step));
        let all: BTreeSet<_> = plain().filter(|_| !are_pictured).filter_map(|one| Some([one.from?, one.to])).collect();
        let count = rules.points.len();
        Steps { go_anywhere: count > 3 && all.len() == count * (count - 1), all }
    }

    /// None if they would join everything to everything.
    pub fn drawn(&self) -> impl Iterator<Item = [Point; 2]> {
        self.all.iter().copied().filter(|_| !self.go_anywhere)
    }

    /// Each two points that a step joins, the lower first.
    pub fn tracks(&self) -> BTreeSet<[Point; 2]> {
        self.all.iter().map(|&[from, to]| [from.min(to), from.max(to)]).collect()
    }

    pub fn one_way(&self) -> Vec<[Point; 2]> {
        self.all.iter().copied().filter(|&[from, to]| !self.all.contains(&[to, from])).collect()
    }

    /// If some go one way only: directions whose steps are just these.
    pub fn ways(&self, rules: &Definition) -> Option<Vec<Way>> {
        let steps = |way: Way| (0..rules.points.len()).filter_map(move |from| Some([from, shifted(rules, from, way)?]));
        let is_whole = |&way: &Way| steps(way).next().is_some() && steps(way).all(|step| self.all.contains(&step));
        let ways: Vec<Way> = WAYS.iter().map(|&(way, _)| way).filter(is_whole).collect();
        let are_all = ways.iter().flat_map(|&way| steps(way)).count() == self.all.len();
        (are_all && !self.one_way().is_empty()).then_some(ways)
    }
}
