//! Finds the symmetries of a game from its rules, by backtracking over the images of its points.

use super::{Definition, Move, Pattern, Point, points_of};
use sanzi_check::internal::{Line, Symmetry};
use std::collections::{BTreeMap, BTreeSet};

/// Rules with more symmetries get a subgroup: every member costs the checker time at every position.
/// The dense engine numbers the members with a byte.
const MOST_SYMMETRIES: usize = 192;
/// Tests of a point or a line before the search settles for what it has. Any subgroup is sound.
const SEARCH_STEPS: u64 = 20_000_000;

/// A group in rising order, so the identity is first.
pub fn find(rules: &Definition) -> Vec<Symmetry> {
    let count = rules.points.len();
    let mut search = SymmetrySearch::new(rules);
    let mut generators = Vec::new();
    let mut group = BTreeSet::from([(0..count).collect::<Vec<Point>>()]);
    // One symmetry for each way to move a point while all lower points stay: together they generate the group.
    for point in (0..count).rev() {
        for image in point + 1..count {
            let mut images: Vec<Point> = (0..point).collect();
            let is_known = group.iter().any(|member| member.starts_with(&images) && member[point] == image);
            if group.len() * 2 <= MOST_SYMMETRIES && !is_known && search.extend(&mut images, image) {
                generators.push(images);
                match closure(&generators) {
                    Some(larger) => group = larger,
                    None => drop(generators.pop()),
                }
            }
        }
    }
    group.into_iter().map(Symmetry).collect()
}

/// The group that these generate, unless it is too large.
fn closure(generators: &[Vec<Point>]) -> Option<BTreeSet<Vec<Point>>> {
    let mut group = BTreeSet::new();
    let mut pending = generators.to_vec();
    while let Some(member) = pending.pop() {
        if group.insert(member.clone()) {
            if group.len() > MOST_SYMMETRIES {
                return None;
            }
            pending.extend(generators.iter().map(|next| member.iter().map(|&point| next[point]).collect()));
        }
    }
    Some(group)
}

/// What a symmetry must preserve of an ordered pair of points, or of one point paired with itself.
#[derive(Default, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Relation {
    is_step: [bool; 2],
    is_support: bool,
    /// The roles that the second point has in each pattern that ends on the first.
    roles: Vec<[bool; 8]>,
    shared_lines: [u32; 2],
    only_plies: BTreeSet<u8>,
}

struct SymmetrySearch<'a> {
    rules: &'a Definition,
    /// Equal relations have equal numbers.
    relations: Vec<Vec<usize>>,
    /// Points whose relations differ even when sorted cannot be exchanged.
    kinds: Vec<usize>,
    /// Each line with its side, under the highest point in or beside it.
    lines_ending_at: Vec<Vec<(usize, &'a Line)>>,
    /// Likewise each pattern but the plain ones, with the set that it is from.
    patterns_ending_at: Vec<Vec<(&'a BTreeSet<Pattern>, Pattern)>>,
    steps: u64,
}

impl<'a> SymmetrySearch<'a> {
    fn new(rules: &'a Definition) -> SymmetrySearch<'a> {
        // The start is no rule of play, and the other fields that are left out name no point.
        #[rustfmt::skip]
        let Definition {
            points, supports, patterns, captures, lines, only,
            start: _, hands: _, placing: _, on_line: _, blocked: _, first_slide: _, lose_below: _, fly_at: _,
        } = rules;
        let count = points.len();
        let mut patterns_ending_at = vec![Vec::new(); count];
        let mut relations = vec![vec![Relation::default(); count]; count];
        let mut lines_ending_at = vec![Vec::new(); count];
        for side in 0..2 {
            for (is_capture, set) in [(false, &patterns[side]), (true, &captures[side])] {
                for &pattern in set {
                    let Pattern { from, to, own, enemy, occupied, empty, takes } = pattern;
                    if !is_capture && pattern.is_plain() {
                        from.into_iter().for_each(|from| relations[from][to].is_step[side] = true);
                        continue;
                    }
                    let all = own | enemy | occupied | empty | 1 << to;
                    patterns_ending_at[all.ilog2() as usize].push((set, pattern));
                    for point in points_of(all) {
                        let [own, enemy, occupied, empty, takes] =
                            [own, enemy, occupied, empty, takes].map(|set| set >> point & 1 == 1);
                        let role = [side == 0, is_capture, from == Some(point), own, enemy, occupied, empty, takes];
                        relations[to][point].roles.push(role);
                    }
                }
            }
            for line in &lines[side] {
                line.points.iter().chain(&line.beside).max().inspect(|&&last| lines_ending_at[last].push((side, line)));
                for &first in &line.points {
                    line.points.iter().for_each(|&second| relations[first][second].shared_lines[side] += 1);
                }
            }
        }
        for (&point, &below) in supports {
            points_of(below).for_each(|lower| relations[point][lower].is_support = true);
        }
        for (&ply, moves) in only {
            for &listed in moves {
                if let Move::Play { from, to, .. } = listed {
                    relations[from.unwrap_or(to)][to].only_plies.insert(ply);
                }
            }
        }
        relations.iter_mut().flatten().for_each(|relation| relation.roles.sort_unstable());
        let mut numbers = BTreeMap::new();
        let mut number = |relation: Relation| {
            let next = numbers.len();
            *numbers.entry(relation).or_insert(next)
        };
        let relations: Vec<Vec<usize>> =
            relations.into_iter().map(|row| row.into_iter().map(&mut number).collect()).collect();
        let mut sorted = relations.clone();
        sorted.iter_mut().for_each(|row| row.sort());
        let kinds = sorted.iter().map(|row| sorted.iter().take_while(|&other| other != row).count()).collect();
        SymmetrySearch { rules, relations, kinds, lines_ending_at, patterns_ending_at, steps: 0 }
    }

    /// Gives the next point this image and completes `images` to a symmetry, or leaves it unchanged.
    fn extend(&mut self, images: &mut Vec<Point>, image: Point) -> bool {
        let count = self.kinds.len();
        self.steps += 1;
        if self.steps > SEARCH_STEPS || self.kinds[images.len()] != self.kinds[image] || images.contains(&image) {
            return false;
        }
        images.push(image);
        if self.last_fits(images) && (images.len() == count || (0..count).any(|next| self.extend(images, next))) {
            return true;
        }
        images.pop();
        false
    }

    fn last_fits(&mut self, images: &[Point]) -> bool {
        let point = images.len() - 1;
        let keeps = |from: Point, to: Point| self.relations[from][to] == self.relations[images[from]][images[to]];
        if !(0..=point).all(|other| keeps(point, other) && keeps(other, point)) {
            return false;
        }
        let (lines, patterns) = (&self.lines_ending_at[point], &self.patterns_ending_at[point]);
        self.steps += (lines.len() + patterns.len()) as u64;
        let so_far = Symmetry(images.to_vec());
        let image = |line: &Line| Line { points: so_far.of_list(&line.points), beside: so_far.of_list(&line.beside) };
        lines.iter().all(|&(side, line)| self.rules.lines[side].contains(&image(line)))
            && patterns.iter().all(|(set, pattern)| set.contains(&so_far.of_pattern(pattern)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Rules, Source};
    use sanzi_check::internal::Symmetries;

    fn verified_order(text: &str) -> usize {
        let rules = Rules::parse(text).unwrap();
        let group = find(&rules);
        Symmetries::verify(&rules, group[1..].to_vec()).unwrap();
        group.len()
    }

    fn built_in(name: &str) -> String {
        Source::built_in(name).unwrap().text
    }

    #[test]
    fn symmetries_follow_the_rules_and_not_the_grid() {
        for (name, order) in [
            ("placing-three", 8),
            ("sliding-three", 2),
            ("pong-hau-ki", 2),
            ("six-mens-morris", 16),
            ("nine-mens-morris", 16),
            ("shisima", 16),
            ("mnk-4-4-4", 32),
            ("nine-holes", 72),
            ("teeko", 8),
        ] {
            assert_eq!(verified_order(&built_in(name)), order, "{name}");
        }
    }

    #[test]
    fn an_only_list_breaks_the_symmetries_that_change_it() {
        let game = built_in("placing-three");
        assert_eq!(verified_order(&format!("{game}only 1 b2")), 8);
        assert_eq!(verified_order(&format!("{game}only 1 a1")), 2);
        assert_eq!(verified_order(&format!("{game}only 7 a1-b1")), 1);
    }

    #[test]
    fn drops_and_patterns_break_the_symmetries_that_change_them() {
        let game = "board ...\nboard ...\nboard ...\nhand 4\nline 3 rows columns diagonals\nblocked draws\n";
        for (rule, order) in [
            ("", 8),
            ("drop down", 2),
            ("slide X up", 2),
            ("move AB. ..A rows", 4),
            ("move AB. ..A a1>a2>a3", 1),
            ("capture ABA A.A rows columns", 8),
            ("capture O AB A. up-right", 2),
        ] {
            assert_eq!(verified_order(&format!("{game}{rule}")), order, "{rule}");
        }
    }

    #[test]
    fn rules_with_millions_of_symmetries_get_a_subgroup() {
        let order = verified_order(&format!("{}slide anywhere\nblocked draws", "board ........\n".repeat(8)));
        assert!((MOST_SYMMETRIES / 2..=MOST_SYMMETRIES).contains(&order), "{order}");
    }
}
