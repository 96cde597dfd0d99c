//! A zone proof in the expanded form: its root's number; a number, and that many steps; a number, and that many items.
//!
//! | Entry | Byte | Byte | 2 bytes | 4 bytes |
//! |---|---|---|---|---|
//! | Won | 1 | Uses | 0 | 0 |
//! | Paired | 2 | Uses | How many pairs | The first one's item |
//! | Move | 3 | Uses | The point | The next step |
//! | Cases | 4 | Uses | How many cases | The first one's item |
//! | Image | 5 | Uses | The symmetry, where 0 is the identity | The step that proves the image |
//!
//! A pair's item is its two points, in 2 bytes each, and 4 zeros. A case's is its reply in 2 bytes, all ones for a pass;
//! 1 or 0 in 2 bytes, for wide or narrow; and its next step in 4. *Uses* counts what leads to a step, and stops at 255.
//! Lean keeps a step's lemma only while more uses are to come.

use sanzi_check::internal::v3::{Graph, Step, StepId};
use std::io::{self, Write};

fn entry(first: u16, second: u16, rest: u32) -> [u8; 8] {
    (u64::from(first) | u64::from(second) << 16 | u64::from(rest) << 32).to_le_bytes()
}

fn uses(graph: &Graph) -> Vec<u8> {
    let mut uses = vec![0u8; graph.steps.len()];
    let mut count = |step: StepId| uses.get_mut(step as usize).into_iter().for_each(|n| *n = n.saturating_add(1));
    for step in &graph.steps {
        match step {
            Step::Won | Step::Paired(_) => {}
            &Step::Move { next, .. } | &Step::Image { of: next, .. } => count(next),
            Step::Cases(cases) => cases.iter().for_each(|case| count(case.next)),
        }
    }
    uses
}

pub fn write(out: &mut impl Write, graph: &Graph) -> io::Result<()> {
    out.write_all(&u64::from(graph.root).to_le_bytes())?;
    out.write_all(&(graph.steps.len() as u64).to_le_bytes())?;
    let mut items = Vec::new();
    for (step, uses) in graph.steps.iter().zip(uses(graph)) {
        let first = items.len() as u32;
        let (kind, small, large) = match step {
            Step::Won => (1, 0, 0),
            Step::Paired(pairs) => {
                items.extend(pairs.iter().map(|&[one, other]| entry(one, other, 0)));
                (2, pairs.len() as u16, first)
            }
            &Step::Move { to, next } => (3, to, next),
            Step::Cases(cases) => {
                items
                    .extend(cases.iter().map(|one| entry(one.reply.unwrap_or(u16::MAX), one.is_wide.into(), one.next)));
                (4, cases.len() as u16, first)
            }
            &Step::Image { symmetry, of } => (5, symmetry, of),
        };
        out.write_all(&entry(u16::from_le_bytes([kind, uses]), small, large))?;
    }
    out.write_all(&(items.len() as u64).to_le_bytes())?;
    out.write_all(items.as_flattened())
}
