//! A zone proof in the expanded form: its root's number; a number, and that many steps; a number, and that many items.
//!
//! | Entry | 2 bytes | 2 bytes | 4 bytes |
//! |---|---|---|---|
//! | Won | 1 | How many items: the line's points in order, then those beside it | The first item |
//! | Paired | 2 | How many items: the pairs | The first item |
//! | Move | 3 | The point | A link to the next step |
//! | Cases | 4 | How many items: the cases, then the pass | The first item |
//! | Image | 5 | The symmetry, where 0 is the identity | A link to the step that proves the image |
//! | A point of a line | The point | 1 if it is beside the line, or 0 | 0 |
//! | A pair | One point | The other | 0 |
//! | A case | The reply, or 0 for the pass | 0 | A link to the next step |
//!
//! A *link* is twice the number of an earlier step, plus 1 if that step is not needed again, so that Lean frees its lemma.
//! Cases in a row that have the same link are one use of it, and Lean joins its lemma once for them all.

use sanzi_check::internal::Line;
use sanzi_check::internal::v3::{Graph, Step, StepId};
use std::collections::HashMap;
use std::io::{self, Write};

fn entry(first: u16, second: u16, rest: u32) -> [u8; 8] {
    (u64::from(first) | u64::from(second) << 16 | u64::from(rest) << 32).to_le_bytes()
}

/// `lines` has the line of each `Won` step.
pub fn write(out: &mut impl Write, graph: &Graph, lines: &HashMap<StepId, Line>) -> io::Result<()> {
    let mut last_users = vec![0; graph.steps.len()];
    for (number, step) in (0..).zip(&graph.steps) {
        step.successors().for_each(|next| last_users[next as usize] = number);
    }
    last_users[graph.root as usize] = StepId::MAX;

    out.write_all(&u64::from(graph.root).to_le_bytes())?;
    out.write_all(&(graph.steps.len() as u64).to_le_bytes())?;
    let mut items = Vec::new();
    for (number, step) in (0..).zip(&graph.steps) {
        let link = |next: StepId| 2 * next + u32::from(last_users[next as usize] == number);
        let first = items.len();
        let list = |kind: u16, items: &[_]| entry(kind, (items.len() - first) as u16, first as u32);
        out.write_all(&match step {
            Step::Won => {
                let line = &lines[&number];
                items.extend(line.points.iter().map(|&point| entry(point as u16, 0, 0)));
                items.extend(line.beside.iter().map(|&point| entry(point as u16, 1, 0)));
                list(1, &items)
            }
            Step::Paired(pairs) => {
                items.extend(pairs.iter().map(|&[one, other]| entry(one, other, 0)));
                list(2, &items)
            }
            &Step::Move { to, next } => entry(3, to, link(next)),
            &Step::Cases { ref cases, otherwise } => {
                let mut cases = cases.to_vec();
                cases.sort_by_key(|case| case.next);
                let before_pass = |next: StepId| if next == otherwise { 2 * next } else { link(next) };
                items.extend(cases.iter().map(|case| entry(case.reply, 0, before_pass(case.next))));
                items.push(entry(0, 0, link(otherwise)));
                list(4, &items)
            }
            &Step::Image { symmetry, of } => entry(5, symmetry, link(of)),
        })?;
    }
    out.write_all(&(items.len() as u64).to_le_bytes())?;
    out.write_all(items.as_flattened())
}
