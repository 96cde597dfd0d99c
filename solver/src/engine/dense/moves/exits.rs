//! The endings of a tier, and the best of its moves into tiers that are solved.

use super::mills::best_captures;
use super::{BlockMoves, ByExit, Exit, Moves};
use crate::engine::dense::cpu::Cpu;
use crate::engine::dense::layout::Layouts;
use crate::engine::dense::score::Score;
use crate::engine::dense::subsets::Subsets;
use crate::engine::dense::table::Table;
use crate::engine::dense::tier::Tier;
use crate::progress::Progress;
use crate::rules::{Move, OnLine, Points, points_of};
use std::sync::Arc;

/// So many look-ups are under way at a time.
const BATCH: usize = 256;

/// A solved tier, as seen by the side that moves into it.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// The score of every such move.
    Settled(Score),
    /// With whether the mover moves again.
    Table(&'a Table, bool),
    /// Scores of moves, laid out by the mover's pieces first.
    Captures(&'a Table),
}

impl Target<'_> {
    /// Where the move that leaves these pieces has its score, which the processor is told to fetch.
    #[inline(always)]
    fn locate(self, cpu: Cpu, mine: Points, theirs: Points) -> usize {
        match self {
            Target::Settled(_) => 0,
            Target::Table(table, true) => table.fetch(cpu, theirs, mine),
            Target::Table(table, false) | Target::Captures(table) => table.fetch(cpu, mine, theirs),
        }
    }

    #[inline(always)]
    fn at(self, index: usize) -> Score {
        match self {
            Target::Settled(score) => score,
            Target::Table(table, moves_again) => table.scores.get(index).one_ply_earlier(moves_again),
            Target::Captures(table) => table.scores.get(index),
        }
    }

    #[inline(always)]
    pub(super) fn score(self, cpu: Cpu, mine: Points, theirs: Points) -> Score {
        self.at(self.locate(cpu, mine, theirs))
    }
}

/// The placements, or else the moves on the board, by the mover's squeezed pieces afterwards.
struct Arrivals {
    places: bool,
    sets: Vec<Points>,
    captures: Option<Table>,
}

pub struct Exits<'a> {
    moves: &'a Moves<'a>,
    tier: Tier,
    /// Without the moves that stay in a loop.
    targets: ByExit<Target<'a>>,
    ranks: Arc<Subsets>,
    columns: Vec<Points>,
    arrivals: Vec<Arrivals>,
}

#[derive(Default)]
pub struct Scratch {
    block: BlockMoves,
    lined: Vec<Points>,
}

/// Sets `lined` to the pieces of each squeezed set that stand in a full line.
#[inline(always)]
pub(super) fn mark_lines(cpu: Cpu, lines: &[Points], free: Points, sets: &[Points], lined: &mut Vec<Points>) {
    lined.clear();
    lined.resize(sets.len(), 0);
    let size = sets.first().map_or(0, |set| set.count_ones());
    for (lined, sets) in lined.chunks_mut(4 * BATCH).zip(sets.chunks(4 * BATCH)) {
        for line in lines.iter().filter(|&line| line & !free == 0 && line.count_ones() <= size) {
            let line = cpu.squeeze(*line, free);
            lined.iter_mut().zip(sets).for_each(|(lined, set)| *lined |= if line & !set == 0 { line } else { 0 });
        }
    }
}

impl<'a> Exits<'a> {
    /// Work that is stopped leaves exits that must not be used.
    pub fn new(
        cpu: Cpu,
        moves: &'a Moves<'a>,
        tier: Tier,
        targets: ByExit<Target<'a>>,
        layouts: &mut Layouts,
        progress: &dyn Progress,
    ) -> Self {
        let (mover, opponent) = (usize::from(tier.mover), usize::from(tier.opponent));
        let ranks = layouts.get(opponent, mover).columns;
        let mut arrivals = Vec::new();
        for places in [true, false].into_iter().filter(|_| !moves.captures_by_pattern(tier)) {
            let ([quiet, mill], moved) =
                ([0, 1].map(|takes| targets.get(Exit { places, takes })), mover + usize::from(places));
            if quiet.or(mill).is_some() {
                let mill = mill.filter(|target| !matches!(target, Target::Settled(_)));
                let captures =
                    mill.map(|&target| best_captures(cpu, moves, tier, layouts.get(moved, opponent), target, progress));
                arrivals.push(Arrivals {
                    places,
                    sets: layouts.get(opponent, moved).columns.iter().collect(),
                    captures,
                });
            }
        }
        Exits { moves, tier, targets, columns: ranks.iter().collect(), ranks, arrivals }
    }

    /// Scores the block in which the opponent has `theirs`. `NONE` is left where a position has no way out of the loop.
    #[inline(always)]
    pub fn score(&self, cpu: Cpu, theirs: Points, loops: bool, scores: &mut [i16], scratch: &mut Scratch) {
        let (moves, tier, free) = (self.moves, self.tier, self.moves.game.board ^ theirs);
        let [mover, opponent] = [moves.mover(tier), moves.opponent(tier)];
        let for_a_line = |on_line: OnLine| match on_line {
            OnLine::Wins => Some(Score::win(0).0),
            OnLine::Loses => Some(Score::loss(0).0),
            OnLine::Captures => None,
        };
        if let Some(score) = for_a_line(opponent.on_line).filter(|_| opponent.lines.iter().any(|line| line & free == 0))
        {
            return scores.fill(-score);
        }
        scores.fill(Score::NONE.0);
        if moves.captures_by_pattern(tier) {
            self.list_moves(cpu, theirs, free, scores);
        } else if !self.arrivals.is_empty() {
            scratch.block.enter(cpu, moves, tier, theirs);
            for arrivals in &self.arrivals {
                self.take_back(cpu, theirs, arrivals, scores, scratch);
            }
        }
        if let Some(ending) = for_a_line(mover.on_line) {
            mark_lines(cpu, &mover.lines, free, &self.columns, &mut scratch.lined);
            let lined = scores.iter_mut().zip(&scratch.lined);
            lined.for_each(|(score, &lined)| *score = if lined == 0 { *score } else { ending });
        }
        if !loops {
            for (score, &mine) in scores.iter_mut().zip(&self.columns).filter(|(score, _)| **score == Score::NONE.0) {
                let pass = || self.targets.get(Exit::STAY).expect("a pass is planned");
                *score = moves.blocked(tier).unwrap_or_else(|| pass().score(cpu, cpu.spread(mine, free), theirs)).0;
            }
        }
    }

    /// Looks up each set of pieces after a move once, and offers its score to all the positions that lead to it.
    #[inline(always)]
    fn take_back(&self, cpu: Cpu, theirs: Points, arrivals: &Arrivals, scores: &mut [i16], scratch: &mut Scratch) {
        let (free, places, Scratch { block, lined }) = (self.moves.game.board ^ theirs, arrivals.places, scratch);
        let [quiet, mill] = [0, 1].map(|takes| self.targets.get(Exit { places, takes }).copied());
        let mill = arrivals.captures.as_ref().map(Target::Captures).or(mill);
        let mills = if mill.is_some() { &self.moves.mover(self.tier).lines[..] } else { &[] };
        mark_lines(cpu, mills, free, &arrivals.sets, lined);
        // Each set, those of its pieces that may have arrived, and where its score is.
        let mut batch = [(0, 0, 0); BATCH];
        for (target, captures) in [(quiet, false), (mill, true)] {
            let Some(target) = target else { continue };
            for (sets, lined) in arrivals.sets.chunks(BATCH).zip(lined.chunks(BATCH)) {
                let mut count = 0;
                for (&after, &lined) in sets.iter().zip(lined) {
                    let moved = if places { block.placed(after) } else { after };
                    let arrived = moved & if captures { lined } else { !lined };
                    batch[count % BATCH] = (after, arrived, 0);
                    count += usize::from(arrived != 0);
                }
                for (after, _, index) in &mut batch[..count] {
                    *index = target.locate(cpu, cpu.spread(*after, free), theirs);
                }
                for &(after, arrived, index) in &batch[..count] {
                    let score = target.at(index).0;
                    let mut offer = |before: Points| {
                        let best = &mut scores[self.ranks.rank(before)];
                        *best = score.max(*best);
                    };
                    match places {
                        true => points_of(arrived).for_each(|to| offer(after ^ 1 << to)),
                        false => block.unslide(after, arrived, offer),
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn list_moves(&self, cpu: Cpu, theirs: Points, free: Points, scores: &mut [i16]) {
        let (mover, opponent) = (self.tier.turn as usize, self.tier.turn.other() as usize);
        for (score, &mine) in scores.iter_mut().zip(&self.columns) {
            self.moves.game.expand(&self.tier.position(cpu.spread(mine, free), theirs), |played, next| {
                if let Some(target) = self.targets.get(Exit::of(played)).filter(|_| played != Move::Pass) {
                    *score = target.score(cpu, next.pieces[mover], next.pieces[opponent]).0.max(*score);
                }
            });
        }
    }
}
