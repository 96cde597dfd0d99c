//! The rules within one block, where the opponent's pieces stand still.
//!
//! There the mover's pieces are *squeezed*: numbered among the points that the opponent leaves free. Whatever a rule
//! asks of the opponent's pieces is decided once for the block, and what it asks of the mover's is a `Shape`.

use super::Moves;
use crate::engine::dense::cpu::Cpu;
use crate::engine::dense::tier::Tier;
use crate::rules::{Point, Points, points_of};
use sanzi_check::internal::Pattern;

/// Points that the mover must have, and points that it must not.
#[derive(Clone, Copy)]
pub struct Shape {
    pub has: Points,
    pub lacks: Points,
}

impl Shape {
    #[inline(always)]
    pub fn fits(self, mine: Points) -> bool {
        mine & (self.has | self.lacks) == self.has
    }
}

/// A move that is no plain step and takes nothing. Its shape is what it asks of the pieces that do not move.
pub struct Jump {
    pub from: Point,
    pub to: Point,
    pub rest: Shape,
}

#[derive(Default)]
pub struct BlockMoves {
    /// By point: where a step or a flight leads from it, and from where one leads to it.
    pub(super) targets: Vec<Points>,
    pub(super) sources: Vec<Points>,
    /// The points that any of them leads from or to.
    linked: Points,
    pub(super) jumps: Vec<Jump>,
    /// A piece captures if it arrives on one of these points and leaves the mover's pieces in this shape.
    pub(super) captures: Vec<(Points, Shape)>,
    /// All of those points.
    capturing: Points,
    /// Where a piece may be placed, and for some of those points what the mover must have below.
    placements: Points,
    supports: Vec<(Points, Points)>,
}

impl BlockMoves {
    /// Takes on the block in which the opponent has `theirs`.
    #[inline(always)]
    pub fn enter(&mut self, cpu: Cpu, moves: &Moves<'_>, tier: Tier, theirs: Points) {
        let (game, powers, free) = (moves.game, moves.mover(tier), moves.game.board ^ theirs);
        let squeeze = |set: Points| cpu.squeeze(set, free);
        let number = |point: Point| squeeze(1 << point).trailing_zeros() as Point;
        let shape = |pattern: &Pattern| {
            let &Pattern { own, enemy, occupied, empty, from: _, to: _, takes: _ } = pattern;
            let may_fit = enemy & free == 0 && (own | empty) & theirs == 0;
            may_fit.then(|| Shape { has: squeeze(own | occupied), lacks: squeeze(empty) })
        };
        let BlockMoves { targets, sources, linked, jumps, captures, capturing, placements, supports } = self;

        let (may_move, flies) = (moves.may_move(tier), moves.flies(tier));
        let allowed = |from: Point| if may_move { game.allowed(tier.ply, Some(from)) } else { 0 };
        let reach = |from: Point| if flies { free ^ 1 << from } else { powers.steps[from] };
        targets.clear();
        points_of(free).for_each(|from| targets.push(squeeze(reach(from) & allowed(from))));
        sources.clear();
        sources.resize(targets.len(), 0);
        for (from, &targets) in targets.iter().enumerate() {
            points_of(targets).for_each(|to| sources[to] |= 1 << from);
        }

        *linked = targets.iter().chain(&*sources).fold(0, |all, points| all | points);

        jumps.clear();
        for pattern in powers.shaped.iter().filter(|pattern| pattern.takes == 0) {
            let from = pattern.from.filter(|&from| allowed(from) >> pattern.to & 1 == 1);
            if let (Some(from), Some(Shape { has, lacks })) = (from, shape(pattern)) {
                let (from, to) = (number(from), number(pattern.to));
                jumps.push(Jump { from, to, rest: Shape { has: has & !(1 << from), lacks: lacks & !(1 << to) } });
            }
        }

        captures.clear();
        captures.extend(powers.captures.iter().filter_map(|capture| Some((squeeze(1 << capture.to), shape(capture)?))));
        if moves.makes_mills(tier, true) {
            for line in powers.lines.iter().filter(|&line| line & theirs == 0) {
                captures.push((squeeze(*line), Shape { has: squeeze(*line), lacks: 0 }));
            }
        }
        *capturing = captures.iter().fold(0, |all, (points, _)| all | points);

        *placements = squeeze(game.allowed(tier.ply, None));
        supports.clear();
        let below = powers.supports.iter().enumerate().map(|(to, &below)| (squeeze(1 << to), squeeze(below)));
        supports.extend(below.filter(|&(to, below)| to != 0 && below != 0));
    }

    /// For each of the sets, those of its pieces that would have captured on arriving.
    #[inline(always)]
    pub(super) fn mark_capturers(&self, sets: &[Points], capturers: &mut Vec<Points>) {
        capturers.clear();
        capturers.resize(sets.len(), 0);
        for &(points, shape) in &self.captures {
            capturers.iter_mut().zip(sets).for_each(|(all, &set)| *all |= if shape.fits(set) { points } else { 0 });
        }
    }

    /// Those of the pieces `after` that may just have been placed.
    #[inline(always)]
    pub(super) fn placed(&self, after: Points) -> Points {
        let afloat = self.supports.iter().fold(0, |all, &(to, below)| all | if below & !after == 0 { 0 } else { to });
        after & self.placements & !afloat
    }

    /// Visits the pieces before each move on the board that brought one of `arrivals` into `after`.
    #[inline(always)]
    pub(super) fn unslide(&self, after: Points, arrivals: Points, mut visit: impl FnMut(Points)) {
        for to in points_of(arrivals & self.linked) {
            for from in points_of(self.sources[to] & !after) {
                visit(after ^ 1 << to | 1 << from);
            }
        }
        for &Jump { from, to, rest } in &self.jumps {
            if arrivals >> to & !after >> from & 1 == 1 && rest.fits(after) {
                visit(after ^ 1 << to | 1 << from);
            }
        }
    }

    /// Whether a move on the board that captures nothing leaves pieces that `test` accepts.
    #[inline(always)]
    pub(super) fn any_slide(&self, mine: Points, test: impl Fn(Points) -> bool) -> bool {
        let accepts = |from: Point, to: Point| {
            let after = mine ^ 1 << from | 1 << to;
            let captures = |&(points, shape): &(Points, Shape)| (points >> to & 1 == 1) & shape.fits(after);
            test(after) && (self.capturing >> to & 1 == 0 || !self.captures.iter().any(captures))
        };
        for from in points_of(mine & self.linked) {
            for to in points_of(self.targets[from] & !mine) {
                if accepts(from, to) {
                    return true;
                }
            }
        }
        let fits = |jump: &&Jump| mine >> jump.from & !mine >> jump.to & 1 == 1 && jump.rest.fits(mine);
        self.jumps.iter().filter(fits).any(|jump| accepts(jump.from, jump.to))
    }
}
