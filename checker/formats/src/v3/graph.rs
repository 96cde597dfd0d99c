//! A zone proof as data: what a prover gives the writer, and what the decoder gives to views.

use alloc::{boxed::Box, collections::BTreeMap, vec::Vec};
use sanzi_kernel::{Goal, Line, Side};

/// An index into a graph's steps.
pub type StepId = u32;

/// A strategy. Steps hold no positions, and one step may serve many. Each comes after the steps that it names.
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
    /// The opponent is to move. The cases are in the order of their replies, and `otherwise` answers anything else.
    Cases {
        cases: Box<[Case]>,
        otherwise: StepId,
    },
    /// The image of this position, under the symmetry with this index, is proved by the step `of`.
    Image {
        symmetry: u16,
        of: StepId,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Case {
    pub reply: u16,
    pub next: StepId,
}

impl Step {
    /// The steps that it names.
    pub fn successors(&self) -> impl Iterator<Item = StepId> {
        let (first, cases) = match self {
            Step::Won | Step::Paired(_) => (None, &[][..]),
            Step::Move { next, .. } | Step::Image { of: next, .. } => (Some(*next), &[][..]),
            Step::Cases { cases, otherwise } => (Some(*otherwise), &cases[..]),
        };
        first.into_iter().chain(cases.iter().map(|case| case.next))
    }

    /// The same step with other numbers for those that it names.
    pub fn renumbered(&self, mut number: impl FnMut(StepId) -> StepId) -> Step {
        let mut step = self.clone();
        match &mut step {
            Step::Won | Step::Paired(_) => {}
            Step::Move { next, .. } | Step::Image { of: next, .. } => *next = number(*next),
            Step::Cases { cases, otherwise } => {
                *otherwise = number(*otherwise);
                cases.iter_mut().for_each(|case| case.next = number(case.next));
            }
        }
        step
    }

    /// The step that answers a reply, if this one has cases.
    pub fn after_reply(&self, reply: u16) -> Option<StepId> {
        let Step::Cases { cases, otherwise } = self else { return None };
        Some(cases.binary_search_by_key(&reply, |case| case.reply).map_or(*otherwise, |index| cases[index].next))
    }
}

impl Graph {
    /// For each step, the plies of the longest play from it.
    pub fn plies(&self) -> Vec<u32> {
        let mut plies: Vec<u32> = Vec::with_capacity(self.steps.len());
        for step in &self.steps {
            let most = step.successors().filter_map(|next| plies.get(next as usize)).max();
            plies.push(most.map_or(0, |most| most + u32::from(!matches!(step, Step::Image { .. }))));
        }
        plies
    }
}

/// A decoded strategy.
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
    /// For each line by which the prover wins, the one `Won` step that has it.
    pub lines: BTreeMap<Line, StepId>,
}
