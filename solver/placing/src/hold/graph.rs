//! Takes one proof out of all the steps that the search found.

use crate::{Graph, Step, StepId};

/// The steps that the root leads to, in their order. Each step must come after those that it leads to.
pub fn reachable(steps: &[Step], root: StepId) -> Graph {
    let steps = &steps[..=root as usize];
    let mut is_used = vec![false; steps.len()];
    is_used[root as usize] = true;
    for (number, step) in steps.iter().enumerate().rev() {
        if is_used[number] {
            step.successors().for_each(|next| is_used[next as usize] = true);
        }
    }
    let (mut kept, mut numbers) = (Vec::new(), vec![0; steps.len()]);
    for (number, step) in steps.iter().enumerate().filter(|&(number, _)| is_used[number]) {
        numbers[number] = kept.len() as StepId;
        kept.push(step.renumbered(|next| numbers[next as usize]));
    }
    Graph { steps: kept, root: numbers[root as usize] }
}
