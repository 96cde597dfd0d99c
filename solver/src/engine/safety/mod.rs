//! In a mill game: can one side avoid losing while it keeps so many pieces? One bit a position, and no distances.
//!
//! A table has a bitmap for each formation of the prover, over all sets of opposing pieces, so that a move is a pass
//! over whole words. A yes is true of the real game. A no may not be: the prover never flies or passes here, and loses
//! when it is blocked.

mod attractor;
mod bitmap;
mod classes;
mod fill;
mod step;
#[cfg(test)]
mod tests;
mod tier;

pub use attractor::Attractor;

use super::{Cpu, Resources, TableFile, TableFolder, show_bytes, too_large};
use crate::error::Result;
use crate::messages::{InAFolder, Stage, Work};
use crate::rules::{Blocked, Definition, Game, OnLine, Placing, Position, Side, strength};
use bitmap::IN_A_WORD;
use classes::Classes;
use fill::Filler;
use tier::{Terms, Tier};

/// A formation is looked up in a list of all sets of points.
const MOST_POINTS: usize = 25;
/// A side that must give up more pieces than these floors allow has most likely lost.
const FLOORS: usize = 4;

enum Table {
    Held(Vec<u64>),
    Filed(TableFile),
}

impl Table {
    #[inline]
    fn words(&self) -> &[u64] {
        match self {
            Table::Held(words) => words,
            Table::Filed(file) => bytemuck::cast_slice(file),
        }
    }
}

pub struct Safety<'a> {
    terms: Terms<'a>,
    classes: Classes,
    cpu: Cpu,
    tables: foldhash::HashMap<Tier, Table>,
}

impl<'a> Safety<'a> {
    pub fn supports(game: &Game, root: &Position) -> bool {
        #[rustfmt::skip]
        let Definition {
            points, supports, patterns, captures, placing, on_line, blocked, only,
            start: _, hands: _, lines: _, first_slide: _, lose_below: _, fly_at: _,
        } = &**game.rules;
        let has_room = |side: Side| strength(root, side) as usize + IN_A_WORD <= points.len();
        points.len() <= MOST_POINTS
            && Side::BOTH.into_iter().all(has_room)
            && supports.is_empty()
            && patterns.iter().flatten().all(|pattern| pattern.is_plain())
            && captures.iter().all(|own| own.is_empty())
            && (*placing, *on_line) == (Placing::First, [OnLine::Captures; 2])
            && blocked.iter().all(|ending| matches!(ending, Blocked::Loses | Blocked::Draws))
            && only.is_empty()
    }

    /// The tables of the highest floor with which the prover holds the root, if one of those tried does.
    pub fn highest(game: &'a Game, root: &Position, prover: Side, resources: Resources<'_>) -> Result<Option<Self>> {
        for floor in (game.rules.lose_below[prover as usize].into()..=strength(root, prover)).rev().take(FLOORS) {
            let safety = Safety::solve(game, root, prover, floor, resources)?;
            if safety.holds(root) {
                return Ok(Some(safety));
            }
        }
        Ok(None)
    }

    /// The tables for every position that the root reaches, in a game that is supported.
    pub fn solve(game: &'a Game, root: &Position, prover: Side, floor: u32, resources: Resources<'_>) -> Result<Self> {
        let terms = Terms { game, prover, floor, opposing: strength(root, prover.other()) };
        let classes = Classes::new(game, strength(root, prover));
        let mut safety = Safety { terms, classes, cpu: Cpu::detect(), tables: Default::default() };
        let tiers: Vec<Tier> = terms.reached(Tier::of(root, prover));
        let kept = || tiers.iter().filter(|tier| !tier.prover_moves);
        let largest = tiers.iter().map(|&tier| safety.bytes_of(tier)).max().unwrap_or(0);
        let folder = resources.tables.map(|path| TableFolder::new(path, game));
        let in_memory = if folder.is_some() { 0 } else { kept().map(|&tier| safety.bytes_of(tier)).sum() };
        // The prover's tables for one state of the hands, and the table in work.
        let need = in_memory + largest * u64::from(strength(root, prover) - floor + 2);
        if need > resources.memory {
            let (disk, memory) = (show_bytes(in_memory as f64), show_bytes((need - in_memory) as f64));
            return Err(too_large(Work::ThisGame, need as f64, resources.memory).within(|cause| match folder {
                None => InAFolder::WithAFolderAtLeast { cause, disk, memory }.into(),
                Some(_) => cause,
            }));
        }
        for &tier in kept() {
            safety.tables.retain(|other, _| !other.prover_moves || other.in_hand() + 1 >= tier.in_hand());
            safety.add(tier, folder.as_ref(), resources)?;
        }
        safety.tables.retain(|tier, _| !tier.prover_moves);
        Ok(safety)
    }

    fn bytes_of(&self, tier: Tier) -> u64 {
        (self.classes.of_size(tier.pieces).len() << self.terms.coordinates(tier)) as u64 / 8
    }

    /// Those with the prover to move are one pass from the others, so they are not kept.
    fn add(&mut self, tier: Tier, folder: Option<&TableFolder>, resources: Resources<'_>) -> Result<()> {
        let (terms, progress, name) = (self.terms, resources.progress, self.terms.name(tier));
        let own_folder = folder.filter(|_| !tier.prover_moves);
        if terms.is_lost(tier) || self.tables.contains_key(&tier) {
            return Ok(());
        } else if let Some(folder) = own_folder {
            if let Some(file) = folder.read(&name, progress)? {
                self.tables.insert(tier, Table::Filed(file));
                return Ok(());
            }
            folder.prepare(self.bytes_of(tier) as f64)?;
        }
        let loops = tier.in_hand() == 0 && !tier.prover_moves;
        let (next, captured) = ((!loops).then(|| terms.next(tier)), terms.next_after_capture(tier));
        next.into_iter().chain(captured).try_for_each(|later| self.add(later, folder, resources))?;
        let words = |later: Option<Tier>| Some(self.tables.get(&later?)?.words());
        let filler = Filler { terms, classes: &self.classes, cpu: self.cpu, progress };
        let [floor, pieces, hand] = [terms.floor, tier.pieces, tier.hands[0].into()];
        let stage = Stage::Keeping { side: terms.prover, floor, pieces, hand };
        progress.enter(stage.clone(), Some(self.classes.of_size(tier.pieces).len() as u64));
        let mut table = filler.one_pass(tier, words(next), words(captured));
        if loops {
            progress.enter(stage, None);
            filler.settle(tier, &mut table, &Vec::from_iter(0..self.classes.of_size(tier.pieces).len()));
        }
        progress.go_on()?;
        let table = match own_folder {
            Some(folder) => Table::Filed(folder.write(&name, &[bytemuck::cast_slice(&table)])?),
            None => Table::Held(table),
        };
        self.tables.insert(tier, table);
        Ok(())
    }

    /// Whether the prover holds, from a position that the root reaches.
    #[inline]
    pub fn holds(&self, position: &Position) -> bool {
        let Terms { game, prover, .. } = self.terms;
        let tier = Tier::of(position, prover);
        if self.terms.is_lost(tier) {
            return false;
        } else if tier.prover_moves {
            let mut has_safe_move = false;
            let ending = game.expand(position, |_, next| has_safe_move = has_safe_move || self.holds(&next));
            return ending.map_or(has_safe_move, |outcome| outcome.merit(prover) > 0);
        }
        bitmap::contains(self.tables[&tier].words(), self.bit_of(position, tier))
    }

    /// Whether the opponent has too few pieces.
    #[inline]
    pub fn has_won(&self, position: &Position) -> bool {
        let opponent = self.terms.prover.other();
        strength(position, opponent) < self.terms.game.rules.lose_below[opponent as usize].into()
    }

    #[inline]
    fn bit_of(&self, position: &Position, tier: Tier) -> u64 {
        let Terms { game, prover, .. } = self.terms;
        let (own, opposing) = (position.pieces[prover as usize], position.pieces[prover.other() as usize]);
        let (class, symmetry) = self.classes.find(own);
        let free = game.board ^ game.symmetries.apply(symmetry, own);
        let set = self.cpu.squeeze(game.symmetries.apply(symmetry, opposing), free);
        (class as u64) << self.terms.coordinates(tier) | set
    }

    /// The memory that the tables hold.
    pub fn bytes(&self) -> u64 {
        let held = self.tables.iter().filter(|(_, table)| matches!(table, Table::Held(_)));
        held.map(|(&tier, _)| self.bytes_of(tier)).sum()
    }
}
