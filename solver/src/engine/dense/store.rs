//! The dense engine's tables in a folder: uses those that are there, and leaves in the plan only what is missing.

use super::Solved;
use super::plan::Plan;
use super::scores::Scores;
use super::table::Table;
use super::tier::Tier;
use crate::engine::{Scope, TableFolder};
use crate::error::Result;
use crate::messages::Stage;
use crate::progress::Progress;
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

impl Plan<'_> {
    /// Unless every outcome is asked for, the opening is left to a search if its tables are not all there.
    pub fn use_folder(
        &mut self,
        folder: TableFolder,
        scope: Scope,
        earlier: &Solved,
        progress: &dyn Progress,
    ) -> Result<()> {
        let is_there = |tier: Tier| folder.path_of(&tier.name()).exists();
        if scope != Scope::AllReachable && !self.all_tiers().filter(|tier| self.wanted.contains(tier)).all(is_there) {
            self.leave_out_opening();
        }
        self.leave_out(earlier);
        self.read_from(folder, progress)
    }

    /// Reads the wanted tables, and for each that is missing or unsound, those from which it is made.
    pub fn read_from(&mut self, folder: TableFolder, progress: &dyn Progress) -> Result<()> {
        if self.memory.is_infinite() {
            return Ok(());
        }
        let steps = self.steps.iter().enumerate();
        let step_of: HashMap<Tier, usize> =
            steps.flat_map(|(number, step)| step.tiers.iter().map(move |&tier| (tier, number))).collect();
        let (mut seen, mut missing) = (self.wanted.clone(), HashSet::default());
        let mut wave: Vec<Tier> = self.all_tiers().filter(|tier| seen.contains(tier)).collect();
        seen.extend(self.held.keys());
        while !wave.is_empty() {
            progress
                .enter(Stage::CheckingTables, Some(wave.iter().map(|&tier| self.entries_of(tier)).sum::<f64>() as u64));
            let sizes: Vec<(Tier, f64)> = wave.drain(..).map(|tier| (tier, self.entries_of(tier))).collect();
            let read = |(tier, entries): (Tier, f64)| {
                progress.go_on()?;
                let file = folder.read(&tier.name(), progress)?;
                progress.advance(entries as u64);
                Ok((tier, file.and_then(|file| Scores::from_file(file, entries as usize))))
            };
            for (tier, scores) in sizes.into_par_iter().with_max_len(1).map(read).collect::<Result<Vec<_>>>()? {
                if let Some(scores) = scores {
                    let layout = self.layouts.get(tier.opponent.into(), tier.mover.into());
                    self.found.insert(tier, Table { layout, scores });
                } else if missing.insert(step_of[&tier]) {
                    wave.extend(self.needs_of(&self.steps[step_of[&tier]]).into_iter().filter(|&t| seen.insert(t)));
                }
            }
        }
        self.steps.retain(|step| missing.contains(&step_of[&step.tiers[0]]));
        self.folder = Some(folder);
        self.revise();
        Ok(())
    }
}

/// Writes scores that are in memory, and returns them as the file has them.
pub fn write(folder: &TableFolder, tier: Tier, scores: &Scores, entries: usize) -> Result<Scores> {
    let (header, bytes) = scores.to_file();
    let file = folder.write(&tier.name(), &[&header, bytes])?;
    Ok(Scores::from_file(file, entries).expect("the file has just been written"))
}
