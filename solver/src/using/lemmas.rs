//! The kernel's lemma for each step of a verified strategy. The checker keeps none, since they outweigh the graph.

use crate::rules::Side;
use sanzi_check::internal::v3::{Step, StepId, Strategy};
use sanzi_check::internal::{Lemma, Line, Misstep, ZoneTest};
use std::collections::HashMap;

/// Shows each step with its side to move and its lemma. `first` moves at the root.
pub fn each_lemma<'a>(
    test: &'a ZoneTest<'a>,
    Strategy { graph, lines, .. }: &Strategy,
    first: Side,
    mut show: impl FnMut(StepId, Side, &Lemma<'a>),
) -> Result<(), Misstep> {
    let (mut turns, mut last_uses) = (vec![first; graph.steps.len()], vec![0; graph.steps.len()]);
    for (id, step) in graph.steps.iter().enumerate().rev() {
        let turn = if matches!(step, Step::Image { .. }) { turns[id] } else { turns[id].other() };
        for next in step.successors().map(|next| next as usize) {
            (turns[next], last_uses[next]) = (turn, id.max(last_uses[next]));
        }
    }
    let lines: HashMap<StepId, &Line> = lines.iter().map(|(line, &id)| (id, line)).collect();
    let mut needed: HashMap<StepId, Lemma<'a>, foldhash::fast::FixedState> = HashMap::default();
    for ((id, step), turn) in (0..).zip(&graph.steps).zip(turns) {
        let lemma = match step {
            Step::Won => test.won(turn, lines[&id]),
            Step::Paired(pairs) => test.paired(turn, &Vec::from_iter(pairs.iter().map(|pair| pair.map(usize::from)))),
            Step::Move { to, next } => needed[next].clone().before_move((*to).into()),
            Step::Image { symmetry, of } => needed[of].preimage((*symmetry).into()),
            Step::Cases { cases, otherwise } => {
                let listed = Vec::from_iter(cases.iter().map(|case| (case.reply.into(), &needed[&case.next])));
                needed[otherwise].clone().before_replies(&listed)
            }
        }?;
        show(id, turn, &lemma);
        needed.insert(id, lemma);
        for next in step.successors().filter(|&next| last_uses[next as usize] == id as usize) {
            needed.remove(&next);
        }
    }
    Ok(())
}
