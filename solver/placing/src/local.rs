//! The kernel's and the format's types that the provers use.

pub type Point = usize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    X,
    O,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::X { Side::O } else { Side::X }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    pub points: Vec<Point>,
    pub beside: Vec<Point>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub owners: Vec<Option<Side>>,
    pub turn: Side,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symmetry(pub Vec<Point>);

pub type StepId = u32;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Graph {
    pub steps: Vec<Step>,
    pub root: StepId,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Step {
    Won,
    Paired(Box<[[u16; 2]]>),
    Move { to: u16, next: StepId },
    Cases(Box<[Case]>),
    Image { symmetry: u16, of: StepId },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Case {
    pub reply: Option<u16>,
    pub is_wide: bool,
    pub next: StepId,
}
