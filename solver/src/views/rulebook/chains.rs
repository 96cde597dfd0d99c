//! Recognises lines that are all the chains from one edge of the board to the opposite one, as in Hex.

use super::ways::{WAYS, Way, shifted};
use crate::rules::{Definition, Point, Side};
use std::collections::BTreeSet;

/// A board can have far more paths than a game has lines, so the search for them is given up after this many steps.
const MOST_STEPS: usize = 200_000;

pub struct Chains {
    /// From the bottom row to the top, and else from left to right.
    pub is_upright: bool,
    /// In which directions a point touches the next.
    pub ways: Vec<Way>,
}

impl Chains {
    pub fn of(rules: &Definition, side: Side) -> Option<Chains> {
        let lines = &rules.lines[side as usize];
        // Chains bend, so they differ in length.
        lines.iter().find(|line| Some(line.points.len()) != lines.first().map(|first| first.points.len()))?;
        let plain = lines.iter().map(|line| line.beside.is_empty().then(|| line.points.clone()));
        let lines: BTreeSet<Vec<Point>> = plain.collect::<Option<_>>()?;
        let kinds = [&[0][..], &[0, -1], &[0, 1], &[0, -1, 1]].into_iter().flat_map(|slants| {
            let ways: Vec<Way> = WAYS.iter().map(|one| one.0).filter(|(x, y)| slants.contains(&(x * y))).collect();
            [true, false].map(|is_upright| Chains { is_upright, ways: ways.clone() })
        });
        kinds.into_iter().find(|chains| chains.are(rules, &lines))
    }

    /// Each two points that touch, the lower first.
    pub fn links(&self, rules: &Definition) -> Vec<[Point; 2]> {
        let from = |point: Point| self.touching(rules, point).into_iter().map(move |next| [point, next]);
        (0..rules.points.len()).flat_map(from).filter(|[point, next]| point < next).collect()
    }

    fn touching(&self, rules: &Definition, point: Point) -> BTreeSet<Point> {
        self.ways.iter().filter_map(|&way| shifted(rules, point, way)).collect()
    }

    /// Whether the lines are just the chains that have no point to spare.
    fn are(&self, rules: &Definition, lines: &BTreeSet<Vec<Point>>) -> bool {
        let levels: Vec<usize> = rules.points.iter().map(|&(x, y)| if self.is_upright { y } else { x }).collect();
        let [first, last] = [levels.iter().min(), levels.iter().max()];
        let is_on = |edge: Option<&usize>, point: Point| edge == Some(&levels[point]);
        if !lines.iter().all(|line| [first, last].iter().all(|&edge| line.iter().any(|&point| is_on(edge, point)))) {
            return false;
        }
        let touching: Vec<BTreeSet<Point>> = (0..levels.len()).map(|point| self.touching(rules, point)).collect();
        let mut pending: Vec<Vec<Point>> =
            (0..levels.len()).filter(|&point| is_on(first, point)).map(|point| vec![point]).collect();
        let mut found = 0;
        for _ in 0..MOST_STEPS {
            let Some(mut chain) = pending.pop() else { return found == lines.len() };
            let newest = chain[chain.len() - 1];
            if is_on(last, newest) {
                chain.sort_unstable();
                if !lines.contains(&chain) {
                    return false;
                }
                found += 1;
                continue;
            }
            let has_short_cut = |next: Point| {
                let is_near = |&earlier: &Point| earlier == next || touching[earlier].contains(&next);
                is_on(first, next) || chain[..chain.len() - 1].iter().any(is_near)
            };
            let onward = touching[newest].iter().filter(|&&next| !has_short_cut(next));
            pending.extend(onward.map(|&next| [&chain[..], &[next]].concat()));
        }
        false
    }
}
