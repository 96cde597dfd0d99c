//! Names for symmetries. One that is no mirroring or turn, such as the exchange of a morris board's rings, is
//! named as a numbered relabelling of the points followed by a mirroring or turn.

use super::words::{Language, say};
use crate::rules::{Definition, Point};
use sanzi_check::internal::Symmetry;

pub struct Mirrors<'a> {
    rules: &'a Definition,
    language: Language,
    /// The identity, with an empty name, and then the mirrorings and turns.
    geometric: Vec<(Symmetry, String)>,
    others: Vec<&'a Symmetry>,
    /// Those that have been named so far. The first is R1.
    relabellings: Vec<Symmetry>,
}

impl<'a> Mirrors<'a> {
    /// The symmetries form a group, with or without the identity.
    pub fn new(rules: &'a Definition, symmetries: &'a [Symmetry], language: Language) -> Mirrors<'a> {
        let mut geometric = vec![(Symmetry((0..rules.points.len()).collect()), String::new())];
        geometric.extend(motions(rules, language).into_iter().filter(|(motion, _)| symmetries.contains(motion)));
        let others = symmetries.iter().filter(|&one| geometric.iter().all(|(motion, _)| motion != one)).collect();
        Mirrors { rules, language, geometric, others, relabellings: Vec::new() }
    }

    /// The name of the plainest symmetry that fits, as in `mirrored left to right`; empty for the identity.
    pub fn name(&mut self, fits: impl Fn(&Symmetry) -> bool) -> Option<String> {
        if let Some((_, name)) = self.geometric.iter().find(|(motion, _)| fits(motion)) {
            return Some(name.clone());
        }
        let factors = self
            .others
            .iter()
            .filter(|other| fits(other))
            .flat_map(|other| self.geometric.iter().map(|(motion, name)| (undone(other, motion), name)));
        let (relabelling, motion) = factors.min_by_key(|(first, _)| (self.travel(first), first.clone()))?;
        let index = self.relabellings.iter().position(|known| *known == relabelling).unwrap_or_else(|| {
            self.relabellings.push(relabelling);
            self.relabellings.len() - 1
        });
        let key = if motion.is_empty() { "mirror.relabelled" } else { "mirror.relabelledThen" };
        Some(say!(self.language, key, number = index + 1, motion = motion))
    }

    /// Each relabelling named so far, as in `R1: a1<->b2, c1->c2->c3->c1`.
    pub fn legend(&self) -> Vec<String> {
        let line = |(number, relabelling): (u32, &Symmetry)| {
            let cycles = (0..relabelling.0.len()).filter_map(|first| self.cycle(relabelling, first));
            format!("R{number}: {}", cycles.collect::<Vec<_>>().join(", "))
        };
        (1..).zip(&self.relabellings).map(line).collect()
    }

    /// The cycle whose lowest point is `first`, if that point moves.
    fn cycle(&self, relabelling: &Symmetry, first: Point) -> Option<String> {
        let next = |&point: &Point| Some(relabelling.0[point]).filter(|&image| image != first);
        let points: Vec<Point> = std::iter::successors(Some(first), next).collect();
        let names: Vec<String> = points.iter().map(|&point| self.rules.point_name(point)).collect();
        match points.len() {
            1 => None,
            _ if points.iter().any(|&point| point < first) => None,
            2 => Some(names.join("<->")),
            _ => Some(format!("{}->{}", names.join("->"), names[0])),
        }
    }

    /// How far the points move in all. The less, the easier a relabelling is to see.
    fn travel(&self, symmetry: &Symmetry) -> usize {
        let moves = self.rules.points.iter().zip(symmetry.0.iter().map(|&image| self.rules.points[image]));
        moves.map(|(&(x, y), (to_x, to_y))| x.abs_diff(to_x) + y.abs_diff(to_y)).sum()
    }
}

/// What must come before `last` to make `whole`.
fn undone(whole: &Symmetry, last: &Symmetry) -> Symmetry {
    let origin = |image: &Point| last.0.iter().position(|point| point == image).expect("it is a permutation");
    Symmetry(whole.0.iter().map(origin).collect())
}

/// The mirrorings and turns that take the board's points to its points.
fn motions(rules: &Definition, language: Language) -> Vec<(Symmetry, String)> {
    let (columns, rows): (Vec<usize>, Vec<usize>) = rules.points.iter().copied().unzip();
    let [(left, right), (bottom, top)] = [columns, rows]
        .map(|all| all.iter().fold((usize::MAX, 0), |(least, most), &one| (least.min(one), most.max(one))));
    let corner = |column: usize, row: usize| format!("{}{}", char::from(b'a' + column as u8), row + 1);
    let diagonal = |from, to| say!(language, "mirror.diagonal", from = corner(left, from), to = corner(right, to));
    // Whether rows and columns change places, and then whether the columns and the rows run backwards.
    let kinds = [
        ([false, true, false], say!(language, "mirror.leftRight")),
        ([false, false, true], say!(language, "mirror.topBottom")),
        ([true, false, false], diagonal(bottom, top)),
        ([true, true, true], diagonal(top, bottom)),
        ([false, true, true], say!(language, "mirror.half")),
        ([true, false, true], say!(language, "mirror.clockwise")),
        ([true, true, false], say!(language, "mirror.anticlockwise")),
    ];
    let image = |[swaps, flips_x, flips_y]: [bool; 3], &(x, y): &(usize, usize)| {
        let (x, y) = if swaps { (y - bottom, x - left) } else { (x - left, y - bottom) };
        let x = if flips_x { right.checked_sub(x)? } else { left + x };
        let y = if flips_y { top.checked_sub(y)? } else { bottom + y };
        rules.points.iter().position(|&point| point == (x, y))
    };
    let motion = |(kind, name)| {
        let images: Option<Vec<Point>> = rules.points.iter().map(|point| image(kind, point)).collect();
        Some((Symmetry(images?), name))
    };
    kinds.into_iter().filter_map(motion).collect()
}
