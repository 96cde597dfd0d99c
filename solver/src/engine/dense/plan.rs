//! The order in which tiers are solved and freed, before any is allocated.

use super::Solved;
use super::layout::Layouts;
use super::table::Table;
use super::tier::{Tier, Tiers};
use crate::engine::{Scope, TableFolder};
use crate::rules::{Game, Position};
use foldhash::{HashMap, HashSet};

/// A tier, or two partners, to solve.
pub struct Step {
    pub tiers: Vec<Tier>,
    /// Whether play can stay in these tiers for ever.
    pub loops: bool,
    /// The tiers that nothing needs afterwards.
    pub frees: Vec<Tier>,
}

pub struct Plan<'a> {
    pub tiers: Tiers<'a>,
    pub layouts: Layouts,
    /// Each comes after all that it needs.
    pub steps: Vec<Step>,
    /// The tiers that must be at hand in the end.
    pub wanted: HashSet<Tier>,
    /// Where each table goes once it is solved, and those that have been found there.
    pub folder: Option<TableFolder>,
    pub found: HashMap<Tier, Table>,
    /// The tables of earlier questions that stay, and the memory of each.
    pub held: HashMap<Tier, u64>,
    /// The entries of the steps' tables, and how many plain entries would take as long.
    pub entries: f64,
    pub work: f64,
    /// The most bytes in use at one time.
    pub memory: f64,
}

/// What planning takes for a tier, at its peak.
const PLANNING_BYTES: usize = 256;
/// So many tiers are always planned, to tell how much memory a game would need.
const FEW_TIERS: usize = 10_000;
/// An opening with so many times the entries of all that follows is the game itself, and is not left to a search.
const LONGEST_OPENING: f64 = 20.0;

impl<'a> Plan<'a> {
    pub fn new(game: &'a Game, root: &Position, scope: Scope) -> Plan<'a> {
        Plan::within(game, root, scope, u64::MAX)
    }

    /// Planning takes memory and time too. It stops at many tiers that cannot fit, and the need is then infinite.
    pub fn within(game: &'a Game, root: &Position, scope: Scope, memory: u64) -> Plan<'a> {
        let mut plan = Plan {
            tiers: Tiers::new(game, true),
            layouts: Layouts::new(&game.symmetries),
            steps: Vec::new(),
            wanted: HashSet::default(),
            folder: None,
            found: HashMap::default(),
            held: HashMap::default(),
            entries: f64::INFINITY,
            work: f64::INFINITY,
            memory: f64::INFINITY,
        };
        // The dense engine knows no points beside a line.
        if game.rules.has_exact_lines() {
            return plan;
        }
        let (tiers, root) = (&plan.tiers, plan.tiers.of(root));
        let is_open = |tier: &Tier| tiers.moves.settled(*tier).is_none();
        let may_fit = |tier: Tier, found: usize| {
            let entries = if is_open(&tier) { plan.entries_of(tier) } else { 0.0 };
            found <= FEW_TIERS || entries.max((found * PLANNING_BYTES) as f64) <= memory as f64
        };
        let Some(order) = tiers.bottom_up_while(root, may_fit) else { return plan };
        let step =
            |together: Vec<Tier>| Step { loops: tiers.partner(together[0]).is_some(), tiers: together, frees: vec![] };
        plan.steps = order.into_iter().filter(|together| is_open(&together[0])).map(step).collect();
        plan.wanted = match scope {
            Scope::RootAndItsMoves => tiers.children(root).chain([root]).collect(),
            Scope::AsManyAsFit | Scope::SomeReachable | Scope::AllReachable => plan.all_tiers().collect(),
        };
        plan.revise();
        plan
    }

    /// Makes use of earlier tables. Under `Scope::AsManyAsFit`, it keeps fewer tables until the rest fit in the memory.
    pub fn fit(&mut self, root: &Position, scope: Scope, earlier: &Solved, memory: u64) {
        let game = self.tiers.moves.game;
        self.leave_out(earlier);
        for earlier in [earlier, &Solved::default()] {
            if scope == Scope::AsManyAsFit && self.memory.is_finite() && self.memory > memory as f64 {
                *self = Plan::within(game, root, Scope::RootAndItsMoves, memory);
                self.leave_out(earlier);
            }
        }
    }

    /// Drops the steps that earlier tables make needless.
    pub(super) fn leave_out(&mut self, earlier: &Solved) {
        if earlier.tables.is_empty() || self.memory.is_infinite() {
            return;
        }
        self.held = earlier.tables.iter().map(|(&tier, table)| (tier, table.scores.bytes())).collect();
        let (mut needed, mut steps) = (self.wanted.clone(), Vec::new());
        for step in std::mem::take(&mut self.steps).into_iter().rev() {
            if step.tiers.iter().any(|tier| needed.contains(tier) && !self.held.contains_key(tier)) {
                needed.extend(self.needs_of(&step));
                steps.push(step);
            }
        }
        self.steps = steps.into_iter().rev().collect();
        self.revise();
    }

    pub fn all_tiers(&self) -> impl Iterator<Item = Tier> {
        self.steps.iter().flat_map(|step| step.tiers.iter().copied())
    }

    /// The tiers that have tables and that a step reads.
    pub fn needs_of(&self, step: &Step) -> Vec<Tier> {
        let children = step.tiers.iter().flat_map(|&tier| self.tiers.children(tier));
        let is_needed = |child: &Tier| !step.tiers.contains(child) && self.tiers.moves.settled(*child).is_none();
        let mut needs: Vec<Tier> = children.filter(is_needed).collect();
        needs.sort_unstable();
        needs.dedup();
        needs
    }

    /// Drops the *opening*, the tiers before any in which play can loop, since a search can stand in for them.
    pub fn leave_out_opening(&mut self) {
        let mut later = HashSet::default();
        for step in self.steps.iter().rev() {
            if step.loops || later.contains(&step.tiers[0]) {
                later.extend(self.needs_of(step).into_iter().chain(step.tiers.iter().copied()));
            }
        }
        let later_entries: f64 = self.all_tiers().filter(|t| later.contains(t)).map(|t| self.entries_of(t)).sum();
        if self.entries - later_entries <= LONGEST_OPENING * later_entries && !self.steps.is_empty() {
            let opening = self.steps.iter().filter(|step| !later.contains(&step.tiers[0]));
            let searched: Vec<Tier> = opening.flat_map(|step| self.needs_of(step)).collect();
            self.wanted.extend(searched);
            self.wanted.retain(|tier| later.contains(tier));
            self.steps.retain(|step| later.contains(&step.tiers[0]));
            self.revise();
        }
    }

    /// Brings the rest in line with `steps`, `wanted` and `folder`.
    pub fn revise(&mut self) {
        let mut is_needed_later = self.wanted.clone();
        for number in (0..self.steps.len()).rev() {
            let step = &self.steps[number];
            let used = self.needs_of(step).into_iter().chain(step.tiers.iter().copied());
            self.steps[number].frees = used.filter(|&tier| is_needed_later.insert(tier)).collect();
        }
        self.measure();
    }
}
