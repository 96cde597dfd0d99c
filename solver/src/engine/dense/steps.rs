//! A game's tables as steps that can each run alone, on any machine that sees the folder.

use super::plan::Plan;
use super::table::{Counts, Table};
use super::tier::Tier;
use super::{Cpu, Tables};
use crate::engine::{Resources, Scope, TableFolder, too_large};
use crate::error::{Error, Result};
use crate::messages::{Limit, Refusal, Stage, Work, did_you_mean};
use crate::rules::{Game, Position};
use foldhash::HashMap;
use std::path::Path;

pub struct Steps<'a> {
    plan: Plan<'a>,
    folder: TableFolder,
}

/// One table, or two that can only be solved together.
pub struct StepInfo {
    pub name: String,
    pub tables: Vec<TableInfo>,
    /// The steps whose tables it reads, and the files of those tables.
    pub needs: Vec<String>,
    pub inputs: Vec<String>,
    /// In bytes, without the mapped files.
    pub memory: f64,
}

pub struct TableInfo {
    pub name: String,
    pub file: String,
    /// On the board: those of the side to move, and the other side's.
    pub pieces: [u8; 2],
    pub hands: [u8; 2],
    pub entries: f64,
    pub bytes: f64,
}

impl<'a> Steps<'a> {
    /// The tables that play from `root` needs, with or without those of the opening. Touches no file.
    pub fn new(game: &'a Game, root: &Position, with_opening: bool, folder: &Path, memory: u64) -> Result<Steps<'a>> {
        if game.rules.has_exact_lines() {
            return Err(Error::Limit(Limit::NoExactTables.into()));
        }
        let mut plan = Plan::within(game, root, Scope::AllReachable, memory);
        if plan.memory.is_infinite() {
            return Err(too_large(Work::ThisGame, plan.memory, memory));
        }
        if !with_opening {
            plan.leave_out_opening();
        }
        Ok(Steps { plan, folder: TableFolder::new(folder, game) })
    }

    /// Each comes after all that it needs.
    pub fn list(&self) -> Vec<StepInfo> {
        let (plan, mut step_of) = (&self.plan, HashMap::default());
        let file = |tier: &Tier| self.folder.file_name(&tier.name());
        let table = |tier: &Tier| TableInfo {
            name: tier.name(),
            file: file(tier),
            pieces: [tier.mover, tier.opponent],
            hands: tier.hands,
            entries: plan.entries_of(*tier),
            bytes: plan.bytes_of(*tier),
        };
        let mut list = Vec::new();
        for step in &plan.steps {
            let (name, read) = (step.tiers[0].name(), plan.needs_of(step));
            step_of.extend(step.tiers.iter().map(|&tier| (tier, name.clone())));
            let mut needs: Vec<String> = read.iter().map(|tier| step_of[tier].clone()).collect();
            needs.sort_unstable();
            needs.dedup();
            let memory = plan.working_bytes(step) + plan.class_bytes(step.tiers.iter().chain(&read).copied());
            let (tables, inputs) = (step.tiers.iter().map(table).collect(), read.iter().map(file).collect());
            list.push(StepInfo { name, tables, needs, inputs, memory });
        }
        list
    }

    /// Makes what is missing of the steps with these tables, or of all. They may need no other that is missing.
    pub fn run(mut self, names: &[String], resources: Resources<'_>) -> Result<Built<'a>> {
        let tiers: Vec<(String, Tier)> = self.plan.all_tiers().map(|tier| (tier.name(), tier)).collect();
        let named = |typed: &String| {
            tiers.iter().find(|(name, _)| name == typed).map(|&(_, tier)| tier).ok_or_else(|| {
                let names = tiers.iter().map(|(name, _)| name.as_str());
                Error::Input(did_you_mean(Refusal::NoSuchStep { name: typed.clone() }, typed, names))
            })
        };
        let named = names.iter().map(named).collect::<Result<Vec<Tier>>>()?;
        let asked =
            self.plan.steps.iter().filter(|step| names.is_empty() || step.tiers.iter().any(|t| named.contains(t)));
        let order: Vec<Tier> = asked.flat_map(|step| step.tiers.iter().copied()).collect();
        self.plan.wanted = order.iter().copied().collect();
        self.plan.read_from(self.folder, resources.progress)?;
        if let Some(other) = self.plan.steps.iter().rfind(|step| !self.plan.wanted.contains(&step.tiers[0])) {
            return Err(Error::Input(Refusal::EarlierStep { name: other.tiers[0].name() }.into()));
        }
        let solved = self.plan.all_tiers().count();
        Ok(Built { tables: rayon::scope(|_| Tables::solve(self.plan, Cpu::detect(), resources))?, order, solved })
    }
}

/// The tables of the steps that were asked for.
pub struct Built<'a> {
    tables: Tables<'a>,
    order: Vec<Tier>,
    /// How many of them were not there before.
    pub solved: usize,
}

impl Built<'_> {
    pub fn names(&self) -> Vec<String> {
        self.order.iter().map(|tier| tier.name()).collect()
    }

    /// In the order of the names.
    pub fn counts(&self, resources: Resources<'_>) -> Result<Vec<Counts>> {
        let tables = || self.order.iter().map(|tier| &self.tables.solved[tier]);
        resources
            .progress
            .enter(Stage::CountingPositions, Some(tables().map(|table| table.layout.entries() as u64).sum()));
        let count = |table: &Table| {
            resources.progress.go_on()?;
            let counts = table.counts(self.tables.cpu);
            resources.progress.advance(table.layout.entries() as u64);
            Ok(counts)
        };
        tables().map(count).collect()
    }
}
