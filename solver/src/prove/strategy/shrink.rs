//! The local search. It takes back every move to one position and completes the strategy another way. A result
//! that is no larger is kept. So is a slightly larger one, ever more rarely, to get out of dead ends.

use super::Result;
use super::cover::{Cover, Id};
use super::greedy::StrategyBuilder;

impl StrategyBuilder<'_> {
    /// The smallest complete cover found with about this much effort.
    pub fn shrink(mut self, budget: u64) -> Result<Cover> {
        let end = self.effort + budget;
        let mut smallest = self.cover.swept();
        while self.effort < end {
            for id in 0..self.cover.len() {
                let Some(left) = end.checked_sub(self.effort) else { break };
                // Each further choice is half as likely to be allowed at first, and impossible at the end.
                let zeros = self.noise.as_mut().map_or(0, |noise| noise.bits().leading_zeros());
                let slack = (u64::from(zeros) * 3 * left + budget / 2) / (2 * budget);
                self.avoid(id, slack);
                self.report(left - end.saturating_sub(self.effort))?;
            }
            self.cover = self.cover.swept();
            if self.cover.choices < smallest.choices {
                smallest = self.cover.clone();
            }
        }
        Ok(smallest)
    }

    /// Does without a node, if that takes at most `slack` more choices.
    fn avoid(&mut self, id: Id, slack: u64) {
        self.effort += 1;
        let choosers: Vec<Id> = self.cover.choosers(id).collect();
        if choosers.is_empty() || self.cover.is_leaf(id) {
            return;
        }
        let most = self.cover.choices + slack;
        self.cover.begin_trial();
        choosers.into_iter().for_each(|chooser| self.cover.unchoose(chooser));
        self.excluded = Some(id);
        let is_better = self.complete(most);
        self.abandon();
        // A change to a node takes far less than a look at a position.
        self.effort += self.cover.end_trial(is_better) / 4;
    }
}
