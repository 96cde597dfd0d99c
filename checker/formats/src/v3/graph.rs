//! A zone proof as data: what a prover gives the writer, and what the decoder gives to views.

use alloc::{boxed::Box, collections::BTreeMap, vec::Vec};
use sanzi_kernel::{Goal, Point, Side};

/// An index into a graph's steps.
pub type StepId = u32;

/// Steps hold no positions: those follow from the root's.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Graph {
    pub steps: Vec<Step>,
    pub root: StepId,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Step {
    /// The prover has a line.
    Won,
    /// Each line that the opponent could still make has one of these pairs of empty points in it.
    Paired(Box<[[u16; 2]]>),
    Move {
        to: u16,
        next: StepId,
    },
    Cases(Box<[Case]>),
    /// The image of this position, under the symmetry with this index, is proved by the step `of`.
    Image {
        symmetry: u16,
        of: StepId,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Case {
    /// `None` is a pass.
    pub reply: Option<u16>,
    pub is_wide: bool,
    pub next: StepId,
}

/// A decoded strategy. Each step of its graph is of one position, and comes after the steps that it names.
#[derive(Debug)]
pub struct Strategy {
    pub prover: Side,
    pub goal: Goal,
    /// The prover's moves.
    pub choices: u64,
    /// The steps with cases.
    pub positions: u64,
    /// Empty unless `Limits::keeps_graphs` asks for it.
    pub graph: Graph,
    /// For a step with several wide cases: what each of them but the last covers, in their order.
    pub(super) covers: BTreeMap<StepId, Vec<Vec<Point>>>,
}

impl Strategy {
    /// The case that answers a reply, if the step has cases. The reply is in the frame of the step's own position,
    /// and may be any point on which the real board has no piece.
    pub fn case_for(&self, step: StepId, reply: Point) -> Option<&Case> {
        let Step::Cases(cases) = self.graph.steps.get(step as usize)? else { return None };
        let covers = self.covers.get(&step).map_or(&[][..], Vec::as_slice);
        let index = covers.iter().position(|points| points.contains(&reply)).unwrap_or(covers.len());
        let own = cases.iter().find(|case| case.reply == Some(reply as u16));
        // Without either, the step's position already has the opponent's piece there, so any case serves.
        own.or_else(|| cases.iter().filter(|case| case.is_wide).nth(index)).or(cases.first())
    }
}
