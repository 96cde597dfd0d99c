//! Finds the `move` and `capture` directives again. The checker keeps only a pattern of points for each place.

use super::ways::{WAYS, Way, ray, shifted};
use crate::rules::{Definition, Point, Side, points_of};
use indexmap::IndexMap;
use sanzi_check::internal::Pattern;
use std::collections::BTreeSet;

/// For each point in order, its mark before and after, as in a rules file.
pub type Marks = Vec<(char, char)>;

/// The same marks wherever they fit in some directions, and on some other points.
#[derive(Default, PartialEq)]
pub struct Family {
    pub marks: Marks,
    pub ways: Vec<Way>,
    pub places: Vec<Vec<Point>>,
}

/// A side's moves that are more than a step, and the patterns that their directions account for. Those can include
/// steps: at the edge of the board, a move that must end before a piece or the edge is a plain one.
pub fn of_moves(rules: &Definition, side: Side) -> (Vec<Family>, BTreeSet<Pattern>) {
    let all = &rules.patterns[side as usize];
    families(rules, all.iter().filter(|pattern| !pattern.is_plain()).copied().collect(), all)
}

pub fn of_captures(rules: &Definition, side: Side) -> Vec<Family> {
    let all: BTreeSet<Pattern> = rules.captures[side as usize].iter().map(|&one| Pattern { to: 0, ..one }).collect();
    families(rules, all.clone(), &all).0
}

fn families(
    rules: &Definition,
    wanted: BTreeSet<Pattern>,
    all: &BTreeSet<Pattern>,
) -> (Vec<Family>, BTreeSet<Pattern>) {
    let spellings: Vec<(Marks, Vec<Point>)> = wanted.iter().map(|pattern| spelled(rules, pattern)).collect();
    let shapes: BTreeSet<(usize, &Marks)> = spellings.iter().map(|(marks, _)| (marks.len(), marks)).collect();
    let (mut found, mut covered) = (IndexMap::<Marks, Family>::new(), BTreeSet::new());
    // Longest first, since a `|` at the edge also accounts for a shorter shape.
    for marks in shapes.into_iter().rev().flat_map(|(_, marks)| with_stops(marks)) {
        let copies = WAYS.map(|(way, _)| (way, copies(rules, &marks, way)));
        let whole: Vec<_> =
            copies.into_iter().filter(|(_, copies)| copies.iter().all(|one| all.contains(one))).collect();
        if whole.iter().flat_map(|(_, copies)| copies).any(|one| wanted.contains(one) && !covered.contains(one)) {
            let ways = whole.iter().filter(|(_, copies)| !copies.is_empty()).map(|&(way, _)| way).collect();
            covered.extend(whole.into_iter().flat_map(|(_, copies)| copies));
            found.insert(marks, Family { ways, ..Family::default() });
        }
    }
    for (_, (marks, place)) in wanted.iter().zip(spellings).filter(|(pattern, _)| !covered.contains(pattern)) {
        found.entry(marks).or_default().places.push(place);
    }
    found.sort_by_cached_key(|marks, _| (marks.iter().filter(|pair| pair.0 != '|').count(), marks.clone()));
    (found.into_iter().map(|(marks, family)| Family { marks, ..family }).collect(), covered)
}

/// The marks, first with `|` for a `*` at either end.
fn with_stops(marks: &Marks) -> Vec<Marks> {
    let last = marks.len() - 1;
    let stopped = |ends: &[usize]| {
        let mark = |(index, &pair)| if ends.contains(&index) { ('|', '|') } else { pair };
        ends.iter().all(|&end| marks[end].0 == '*').then(|| marks.iter().enumerate().map(mark).collect())
    };
    [&[0, last][..], &[last], &[0], &[]].into_iter().filter_map(stopped).collect()
}

/// The pattern of each place in which the marks fit in one direction.
fn copies(rules: &Definition, marks: &Marks, way: Way) -> Vec<Pattern> {
    let (stop, inner) = marks.split_at(usize::from(marks[0].0 == '|'));
    let needed = inner.iter().filter(|pair| pair.0 != '|').count();
    let copy = |first: Point| {
        let mut place: Vec<(Point, &(char, char))> = ray(rules, first, way).zip(inner).collect();
        let fits = place.len() >= needed;
        place.extend(shifted(rules, first, (-way.0, -way.1)).zip(stop.first()));
        let set = |is_in: fn(char, char) -> bool| {
            place.iter().filter(|(_, pair)| is_in(pair.0, pair.1)).map(|(point, _)| 1 << point).sum::<u64>()
        };
        fits.then(|| Pattern {
            from: points_of(set(|before, after| before == 'A' && after != 'A')).next(),
            to: points_of(set(|before, after| before != 'A' && after == 'A')).next().unwrap_or(0),
            own: set(|before, _| before == 'A'),
            enemy: set(|before, _| before == 'B'),
            occupied: set(|before, _| before == '*' || before == '|'),
            empty: set(|before, _| before == '.'),
            takes: set(|before, after| before == 'B' && after != 'B'),
        })
    };
    (0..rules.points.len()).filter_map(copy).collect()
}

/// The marks and their points: as they lie if they are in a straight line, and else by their part in the move.
fn spelled(
    rules: &Definition,
    &Pattern { from, to, own, enemy, occupied, empty, takes }: &Pattern,
) -> (Marks, Vec<Point>) {
    let mark = |point: Point| {
        let sets = [(own, 'A'), (enemy, 'B'), (empty, '.')];
        let before = sets.iter().find(|(set, _)| set >> point & 1 == 1).map_or('*', |&(_, mark)| mark);
        match from {
            Some(_) if point == to => (before, 'A'),
            _ if from == Some(point) || takes >> point & 1 == 1 => (before, '.'),
            _ => (before, before),
        }
    };
    let part = |&point: &Point| match mark(point) {
        ('A', 'A') | ('B', 'B') => 0,
        ('A', _) => 1,
        (_, 'A') => 4,
        ('.', _) => 3,
        _ => 2,
    };
    let mut place: Vec<Point> = points_of(own | enemy | occupied | empty).collect();
    if !is_straight(rules, &place) {
        place.sort_by_key(|point| (part(point), mark(*point)));
    } else if from.map_or_else(|| place.iter().map(part).gt(place.iter().rev().map(part)), |from| from > to) {
        place.reverse();
    }
    (place.iter().map(|&point| mark(point)).collect(), place)
}

fn is_straight(rules: &Definition, place: &[Point]) -> bool {
    let offset = |index: usize| {
        let ((x, y), (first_x, first_y)) = (rules.points[place[index]], rules.points[place[0]]);
        (x as isize - first_x as isize, y as isize - first_y as isize)
    };
    (2..place.len()).all(|index| offset(index).0 * offset(1).1 == offset(index).1 * offset(1).0)
}
