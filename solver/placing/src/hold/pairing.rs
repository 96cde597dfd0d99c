//! Looks for a pairing: puts threats that one pair can serve in a group, and regroups where points are short.
//!
//! The problem is NP-hard, and this may miss a pairing. That makes a proof larger, but never loses one.

use super::matching::Matching;
use crate::Point;
use crate::bits::Bits;
use std::mem::swap;

/// Regrouping seldom makes up for more lacking points than this, plus one for every eight groups.
const NEAR: usize = 6;

#[derive(Default)]
pub struct Pairing<const W: usize> {
    /// The empty points of each open threat, and its group.
    pub threats: Vec<(Bits<W>, usize)>,
    pub matching: Matching<W>,
    /// Operations on sets since the caller last took the count.
    pub operations: usize,
    // Room to work in.
    trial: Matching<W>,
    before: Matching<W>,
    members: Vec<Bits<W>>,
}

impl<const W: usize> Pairing<W> {
    /// Returns whether it found a pairing. Each threat must have two empty points.
    pub fn find(&mut self, threats: impl Iterator<Item = Bits<W>>) -> bool {
        self.threats.clear();
        self.matching.clear();
        for threat in threats {
            let groups = &self.matching.groups;
            let group = groups.iter().rposition(|group| (group.common & threat).has_two()).unwrap_or(groups.len());
            self.operations += groups.len();
            // More groups than points would only cost time.
            if group < 64 * W {
                self.matching.narrow(group, threat);
            }
            self.threats.push((threat, group));
        }
        self.matching.fill();
        while (1..=NEAR + self.matching.groups.len() / 8).contains(&self.matching.deficit) && self.regroup() {}
        self.matching.deficit == 0
    }

    /// Makes the pairing that was found do without as many of the points as it can, the earlier ones first.
    pub fn spare(&mut self, points: &[u16]) {
        let points = points.iter().map(|&point| Point::from(point));
        self.matching.banned = points.clone().collect::<Bits<W>>() - self.matching.taken;
        let mut needed = Bits::EMPTY;
        for point in points {
            if (self.matching.taken - needed).contains(point) {
                self.before.copy(&self.matching);
                self.matching.ban(point);
                self.matching.fill();
                self.operations += 4 * self.matching.groups.len();
                if self.matching.deficit > 0 && !self.regroup() {
                    needed |= self.matching.crowded;
                    swap(&mut self.matching, &mut self.before);
                }
            }
        }
    }

    pub fn pairs(&self) -> Box<[[u16; 2]]> {
        let pair = |held: Bits<W>| {
            let mut points = held.points();
            [(); 2].map(|()| points.next().expect("no point is lacking") as u16)
        };
        self.matching.groups.iter().map(|group| pair(group.held)).collect()
    }

    /// Lowers the deficit, if that can be done by splitting one crowded group.
    fn regroup(&mut self) -> bool {
        let crowded = self.matching.crowded;
        (0..self.matching.groups.len()).any(|group| {
            if !(self.matching.groups[group].common - crowded).is_empty() {
                return false;
            }
            self.members.clear();
            self.members.extend(self.threats.iter().filter(|threat| threat.1 == group).map(|threat| threat.0));
            self.operations += self.threats.len();
            let outside = self.members.iter().fold(Bits::EMPTY, |all, &threat| all | threat) - crowded;
            outside.points().any(|point| self.split(group, point))
        })
    }

    /// Lets the group of `members` reach a point, by moving out those that lack it. Keeps that if the deficit falls.
    fn split(&mut self, group: usize, point: Point) -> bool {
        let [staying, leaving] = [true, false].map(|stays| {
            let part = self.members.iter().filter(|threat| threat.contains(point) == stays);
            part.fold(Bits([u64::MAX; W]), |common, &threat| common & threat)
        });
        let groups = &self.matching.groups;
        let taker = (0..groups.len()).find(|&other| other != group && (groups[other].common & leaving).has_two());
        self.operations += groups.len();
        // A new group needs two more points, so it gains only with three from outside the crowd.
        if taker.is_none() && ((staying | leaving) - self.matching.crowded).len() < 3 {
            return false;
        }
        let taker = taker.unwrap_or(groups.len());
        self.trial.copy(&self.matching);
        self.trial.groups[group].common = staying;
        self.trial.narrow(taker, leaving);
        self.trial.fill();
        self.operations += 8 * groups.len();
        let gains = self.trial.deficit < self.matching.deficit;
        if gains {
            swap(&mut self.matching, &mut self.trial);
            let moved = self.threats.iter_mut().filter(|threat| threat.1 == group && !threat.0.contains(point));
            moved.for_each(|threat| threat.1 = taker);
        }
        gains
    }
}
