//! Counts the reachable positions, by marking them tier by tier from the root.

use super::Tables;
use super::cpu::Cpu;
use super::layout::{Layout, Layouts};
use super::moves::{ByExit, Exit};
use super::tier::{Tier, Tiers};
use crate::engine::{Census, Resources, too_large};
use crate::error::Result;
use crate::messages::{Stage, Work};
use crate::rules::{Group, Points, Position, points_of};
use rayon::prelude::*;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Words of marks for one task of a thread.
const TASK_WORDS: usize = 64;

/// A tier's marks. The first set of the layout is the mover's, so a position's moves mostly mark one block.
struct Marks {
    layout: Layout,
    reached: Vec<AtomicU64>,
    /// The reached positions whose moves have been marked in turn.
    expanded: Vec<AtomicU64>,
}

impl Marks {
    fn new(layout: Layout) -> Marks {
        let words = || (0..layout.entries().div_ceil(64)).map(|_| AtomicU64::new(0)).collect();
        Marks { reached: words(), expanded: words(), layout }
    }

    /// Only keys are marked, so each class of positions has one mark.
    #[inline(always)]
    fn mark(&self, cpu: Cpu, key: &Position) {
        let index = self.layout.locate(cpu, key.pieces[key.turn as usize], key.pieces[key.turn.other() as usize]);
        let (word, bit) = (&self.reached[index / 64], 1 << (index % 64));
        if word.load(Relaxed) & bit == 0 {
            word.fetch_or(bit, Relaxed);
        }
    }
}

pub fn count(tables: &Tables<'_>, root: &Position, resources: Resources<'_>) -> Result<Census> {
    // What is reachable is only as symmetric as the root, and colours count.
    let game = tables.tiers.moves.game;
    let (tiers, group) = (Tiers::new(game, false), game.symmetries.fixing(root));
    let (order, mut layouts) = (tiers.bottom_up(tiers.of(root)), Layouts::new(&group));
    let shapes = || order.iter().flatten().map(|tier| layouts.shape(tier.mover.into(), tier.opponent.into()));
    let entries: f64 = shapes().map(|(blocks, width)| blocks * width).sum();
    let widest = shapes().map(|(_, width)| width).fold(0.0, f64::max);
    let need = entries / 4.0 + 8.0 * widest + layouts.class_bytes(order.iter().flatten().map(|tier| tier.mover.into()));
    let need = need + tables.bytes() as f64;
    if need > resources.memory as f64 {
        return Err(too_large(Work::TheCensus, need, resources.memory));
    }
    let new_marks = |&tier: &Tier| (tier, Marks::new(layouts.get(tier.mover.into(), tier.opponent.into())));
    let marks: HashMap<Tier, Marks> = order.iter().flatten().map(new_marks).collect();
    marks[&tiers.of(root)].mark(tables.cpu, &group.key(root));

    resources.progress.enter(Stage::CountingPositions, Some(entries as u64));
    let sweeper = Sweeper { tables, tiers, group: &group, marks: &marks, resources };
    let mut census = Census::default();
    for together in order.iter().rev() {
        let mut unreached: u64 = together.iter().map(|tier| marks[tier].layout.entries() as u64).sum();
        loop {
            let (found, keys) = together.iter().map(|&tier| sweeper.sweep(tier)).fold(Tally::default(), add);
            resources.progress.go_on()?;
            if keys == 0 {
                break;
            }
            (census, unreached) = (census + found, unreached - keys);
        }
        resources.progress.advance(unreached);
    }
    Ok(census)
}

/// Positions, and the keys that stand for them.
type Tally = (Census, u64);

fn add(one: Tally, other: Tally) -> Tally {
    (one.0 + other.0, one.1 + other.1)
}

struct Sweeper<'a> {
    tables: &'a Tables<'a>,
    tiers: Tiers<'a>,
    group: &'a Group,
    marks: &'a HashMap<Tier, Marks>,
    resources: Resources<'a>,
}

impl Sweeper<'_> {
    /// Expands and counts the tier's positions that are reached but not yet expanded.
    fn sweep(&self, tier: Tier) -> Tally {
        let Marks { layout, reached, expanded } = &self.marks[&tier];
        let child = |exit: Exit| (exit, &self.marks[&self.tiers.after(tier, exit).0]);
        let children: ByExit<&Marks> = self.tiers.moves.exits(tier).map(child).collect();
        let columns: Vec<Points> = layout.columns.iter().collect();
        let tasks = reached.par_chunks(TASK_WORDS).zip(expanded.par_chunks(TASK_WORDS)).enumerate();
        let tallies = tasks.filter(|_| !self.resources.progress.has_stopped()).map(|(task, (reached, expanded))| {
            let (mut tally, mut keys) = (Tally::default(), self.group.keys());
            self.tables.cpu.run(
                #[inline(always)]
                |cpu| {
                    for (word, (reached, expanded)) in (task * TASK_WORDS..).zip(reached.iter().zip(expanded)) {
                        let fresh = reached.load(Relaxed) & !expanded.load(Relaxed);
                        expanded.store(expanded.load(Relaxed) | fresh, Relaxed);
                        for index in points_of(fresh).map(|bit| word * 64 + bit) {
                            let (mine, free) = layout.block(index / columns.len());
                            let position = tier.position(mine, cpu.spread(columns[index % columns.len()], free));
                            tally.0.add(self.tables.outcome(&position), self.group.orbit_size(&position));
                            tally.1 += 1;
                            self.tiers.moves.game.expand(&position, |played, next| {
                                let marks = children.get(Exit::of(played));
                                marks.expect("every move leads to a planned tier").mark(cpu, &keys.of(&next));
                            });
                        }
                    }
                },
            );
            self.resources.progress.advance(tally.1);
            tally
        });
        tallies.reduce(Tally::default, add)
    }
}
