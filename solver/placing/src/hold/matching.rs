//! Gives each group of threats two points of its own, by augmenting paths.

use crate::Point;
use crate::bits::Bits;

/// Threats that one pair is to serve.
#[derive(Clone, Copy)]
pub struct Group<const W: usize> {
    /// The empty points that the threats have in common: at least two.
    pub common: Bits<W>,
    /// At most two of them.
    pub held: Bits<W>,
}

#[derive(Default)]
pub struct Matching<const W: usize> {
    pub groups: Vec<Group<W>>,
    /// The group that holds each point of `taken`.
    owners: Vec<u32>,
    pub taken: Bits<W>,
    /// No group may take these.
    pub banned: Bits<W>,
    /// The points that the groups lack, as [`Matching::fill`] left them.
    pub deficit: usize,
    /// The points that the groups with a deficit compete for. No augmenting path leads out of them.
    pub crowded: Bits<W>,
}

impl<const W: usize> Matching<W> {
    pub fn clear(&mut self) {
        self.groups.clear();
        self.owners.resize(64 * W, 0);
        (self.taken, self.banned) = (Bits::EMPTY, Bits::EMPTY);
    }

    /// Like `clone_from`, without allocating.
    pub fn copy(&mut self, other: &Self) {
        self.groups.clone_from(&other.groups);
        self.owners.clone_from(&other.owners);
        (self.taken, self.banned) = (other.taken, other.banned);
        (self.deficit, self.crowded) = (other.deficit, other.crowded);
    }

    /// Keeps a group within these points. The number after the last group's starts a new one.
    pub fn narrow(&mut self, group: usize, points: Bits<W>) {
        match self.groups.get_mut(group) {
            Some(group) => {
                self.taken -= group.held - points;
                *group = Group { common: group.common & points, held: group.held & points };
            }
            None => self.groups.push(Group { common: points, held: Bits::EMPTY }),
        }
    }

    pub fn ban(&mut self, point: Point) {
        if self.taken.contains(point) {
            self.groups[self.owners[point] as usize].held.remove(point);
        }
        self.taken.remove(point);
        self.banned.insert(point);
    }

    /// Makes the matching as large as it can be.
    pub fn fill(&mut self) {
        (self.deficit, self.crowded) = (0, self.banned);
        for group in 0..self.groups.len() {
            while !self.groups[group].held.has_two() {
                let mut seen = self.crowded;
                if !self.augment(group, &mut seen) {
                    self.deficit += 1 + usize::from(self.groups[group].held.is_empty());
                    self.crowded = seen;
                    break;
                }
            }
        }
    }

    /// Gives the group one more point, if need be from a group that can take another.
    fn augment(&mut self, group: usize, seen: &mut Bits<W>) -> bool {
        let wanted = self.groups[group].common - self.groups[group].held - *seen;
        *seen |= self.groups[group].common;
        let found = (wanted - self.taken).first().or_else(|| {
            let point = wanted.points().find(|&point| self.augment(self.owners[point] as usize, seen))?;
            self.groups[self.owners[point] as usize].held.remove(point);
            Some(point)
        });
        if let Some(point) = found {
            self.groups[group].held.insert(point);
            self.taken.insert(point);
            self.owners[point] = group as u32;
        }
        found.is_some()
    }
}
