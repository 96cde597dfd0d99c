//! Takes one proof out of all the steps that the search found.

use crate::{Case, Graph, Step, StepId};

/// The steps that the root leads to, in their order. Each step must come after those that it leads to.
pub fn reachable(steps: &[Step], root: StepId) -> Graph {
    let steps = &steps[..=root as usize];
    let mut is_used = vec![false; steps.len()];
    is_used[root as usize] = true;
    for (number, step) in steps.iter().enumerate().rev() {
        match step {
            _ if !is_used[number] => {}
            Step::Won | Step::Paired(_) => {}
            Step::Move { next, .. } | Step::Image { of: next, .. } => is_used[*next as usize] = true,
            Step::Cases(cases) => cases.iter().for_each(|case| is_used[case.next as usize] = true),
        }
    }
    let (mut kept, mut numbers) = (Vec::new(), vec![0; steps.len()]);
    for (number, step) in steps.iter().enumerate().filter(|&(number, _)| is_used[number]) {
        numbers[number] = kept.len() as StepId;
        kept.push(match step {
            Step::Won | Step::Paired(_) => step.clone(),
            &Step::Move { to, next } => Step::Move { to, next: numbers[next as usize] },
            &Step::Image { symmetry, of } => Step::Image { symmetry, of: numbers[of as usize] },
            Step::Cases(cases) => {
                Step::Cases(cases.iter().map(|&case| Case { next: numbers[case.next as usize], ..case }).collect())
            }
        });
    }
    Graph { steps: kept, root: numbers[root as usize] }
}
