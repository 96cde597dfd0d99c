//! A zone proof, turned to fit the real board. That board has the prover's pieces of the step that answers it, but
//! may have more or fewer of the opponent's.

use super::State;
use crate::rules::{Point, Side};
use crate::using::longest_plays;
use indexmap::IndexMap;
use sanzi_check::internal::v3::{self, Step, StepId};
use sanzi_check::internal::{Symmetry, composed};

/// The step that answers a board. It is never an image. Formats 1 and 2 need none, and keep the default.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cursor {
    step: StepId,
    /// The index of the symmetry that takes the board's points to the step's.
    frame: u16,
}

/// The empty points that one case answers.
pub struct Covered {
    /// The case's own reply, if it is among the points. It is then the first.
    pub reply: Option<Point>,
    pub points: Vec<Point>,
    pub next: Cursor,
}

pub struct Zones {
    pub checked: v3::Strategy,
    /// The whole group, in rising order.
    symmetries: Vec<Symmetry>,
    /// For each step, the longest play from it.
    plies: Vec<u32>,
}

impl Zones {
    pub fn new(checked: v3::Strategy, symmetries: Vec<Symmetry>) -> Zones {
        Zones { plies: longest_plays(&checked), checked, symmetries }
    }

    pub fn root(&self) -> Cursor {
        self.enter(Cursor::default(), self.checked.graph.root)
    }

    pub fn plies(&self, cursor: Cursor) -> u64 {
        self.plies[cursor.step as usize].into()
    }

    /// The prover's move, if the step is one.
    pub fn choice(&self, cursor: Cursor) -> Option<Point> {
        if let Step::Move { to, .. } = self.step(cursor) { Some(self.real(cursor, *to)) } else { None }
    }

    /// After the step's own move, or any reply. A pairing goes on answering to the end of the game.
    pub fn after(&self, cursor: Cursor, point: Point) -> Cursor {
        let next = match self.step(cursor) {
            Step::Move { next, .. } => Some(*next),
            _ => self.checked.case_for(cursor.step, self.frame(cursor).0[point]).map(|case| case.next),
        };
        next.map_or(cursor, |next| self.enter(cursor, next))
    }

    /// The cases that answer some empty point, those with the fewest first.
    pub fn cases(&self, cursor: Cursor, state: &State) -> Vec<Covered> {
        let mut cases: IndexMap<v3::Case, Covered> = IndexMap::new();
        for (point, &image) in self.frame(cursor).0.iter().enumerate().filter(|one| state.owners[one.0].is_none()) {
            let Some(case) = self.checked.case_for(cursor.step, image) else { break };
            let fresh = || Covered { reply: None, points: Vec::new(), next: self.enter(cursor, case.next) };
            let covered = cases.entry(*case).or_insert_with(fresh);
            if case.reply == Some(image as u16) {
                covered.reply = Some(point);
                covered.points.insert(0, point);
            } else {
                covered.points.push(point);
            }
        }
        cases.sort_by_cached_key(|_, covered| (covered.points.len(), covered.reply.is_none()));
        cases.into_values().collect()
    }

    /// If the step is a pairing, those of its pairs in which the prover has no piece yet.
    pub fn pairs(&self, cursor: Cursor, state: &State) -> Option<Vec<[Point; 2]>> {
        let Step::Paired(pairs) = self.step(cursor) else { return None };
        let prover: Option<Side> = Some(self.checked.prover);
        let real = pairs.iter().map(|pair| pair.map(|point| self.real(cursor, point)));
        let mut open: Vec<[Point; 2]> = real.map(|[one, other]| [one.min(other), one.max(other)]).collect();
        open.retain(|pair| pair.iter().all(|&point| state.owners[point] != prover));
        open.sort_unstable();
        Some(open)
    }

    /// The same step and board, as they lie in the proof.
    pub fn unturned(&self, cursor: Cursor, state: &State) -> (State, Cursor) {
        (state.image(self.frame(cursor)), Cursor { frame: 0, ..cursor })
    }

    /// The cursor for the board that this symmetry takes to the cursor's board.
    pub fn preimage(&self, cursor: Cursor, symmetry: &Symmetry) -> Cursor {
        Cursor { frame: self.index_of(&composed(symmetry, self.frame(cursor))), ..cursor }
    }

    fn enter(&self, from: Cursor, step: StepId) -> Cursor {
        let mut cursor = Cursor { step, ..from };
        while let &Step::Image { symmetry, of } = self.step(cursor) {
            let frame = composed(self.frame(cursor), &self.symmetries[usize::from(symmetry)]);
            cursor = Cursor { step: of, frame: self.index_of(&frame) };
        }
        cursor
    }

    fn step(&self, cursor: Cursor) -> &Step {
        &self.checked.graph.steps[cursor.step as usize]
    }

    fn frame(&self, cursor: Cursor) -> &Symmetry {
        &self.symmetries[usize::from(cursor.frame)]
    }

    fn index_of(&self, symmetry: &Symmetry) -> u16 {
        self.symmetries.binary_search(symmetry).expect("the symmetries form a group") as u16
    }

    fn real(&self, cursor: Cursor, point: u16) -> Point {
        self.frame(cursor).0.iter().position(|&image| image == usize::from(point)).expect("it is a permutation")
    }
}
