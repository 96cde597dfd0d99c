//! A zone proof, turned to fit the real board. One step serves many boards, so a step alone is no position.

use super::State;
use crate::rules::{Point, Side};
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

/// The empty points that one step answers.
pub struct Covered {
    pub points: Vec<Point>,
    pub next: Cursor,
    /// Whether that step is the answer to anything else.
    pub is_rest: bool,
}

pub struct Zones {
    pub checked: v3::Strategy,
    /// The whole group, in rising order.
    symmetries: Vec<Symmetry>,
    /// For each step, the longest play from it, and whether every play ends in a line of the prover.
    plies: Vec<u32>,
    wins: Vec<bool>,
}

impl Zones {
    pub fn new(checked: v3::Strategy, symmetries: Vec<Symmetry>) -> Zones {
        let mut wins = Vec::with_capacity(checked.graph.steps.len());
        for step in &checked.graph.steps {
            wins.push(!matches!(step, Step::Paired(_)) && step.successors().all(|next| wins[next as usize]));
        }
        Zones { plies: checked.graph.plies(), wins, checked, symmetries }
    }

    pub fn root(&self) -> Cursor {
        self.enter(Cursor::default(), self.checked.graph.root)
    }

    /// If the prover wins from here, also where it need only hold, the most plies that this takes.
    pub fn plies(&self, cursor: Cursor) -> Option<u64> {
        self.wins[cursor.step as usize].then(|| self.plies[cursor.step as usize].into())
    }

    /// The prover's move, if the step is one.
    pub fn choice(&self, cursor: Cursor) -> Option<Point> {
        if let Step::Move { to, .. } = self.step(cursor) { Some(self.real(cursor, *to)) } else { None }
    }

    /// After the step's own move, or any reply. A pairing goes on answering to the end of the game.
    pub fn after(&self, cursor: Cursor, point: Point) -> Cursor {
        let next = match self.step(cursor) {
            Step::Move { next, .. } => Some(*next),
            step => step.after_reply(self.frame(cursor).0[point] as u16),
        };
        next.map_or(cursor, |next| self.enter(cursor, next))
    }

    /// The empty points by the step that answers them: those with the fewest first, and anything else last.
    pub fn cases(&self, cursor: Cursor, state: &State) -> Vec<Covered> {
        let Some(rest) = self.otherwise(cursor) else { return Vec::new() };
        let mut cases: IndexMap<Cursor, Vec<Point>> = IndexMap::new();
        for point in (0..state.owners.len()).filter(|&point| state.owners[point].is_none()) {
            cases.entry(self.after(cursor, point)).or_default().push(point);
        }
        cases.sort_by_cached_key(|&next, points| (next == rest, points.len()));
        cases.into_iter().map(|(next, points)| Covered { points, next, is_rest: next == rest }).collect()
    }

    /// After any reply that is not listed, if the step has cases.
    pub fn otherwise(&self, cursor: Cursor) -> Option<Cursor> {
        if let &Step::Cases { otherwise, .. } = self.step(cursor) { Some(self.enter(cursor, otherwise)) } else { None }
    }

    /// The replies that have a case of their own. They are empty on every board that the step serves.
    pub fn listed(&self, cursor: Cursor) -> Vec<Point> {
        let Step::Cases { cases, .. } = self.step(cursor) else { return Vec::new() };
        cases.iter().map(|case| self.real(cursor, case.reply)).collect()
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
