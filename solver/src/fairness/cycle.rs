//! The odds within a set of positions where play can go round, given the odds of the moves that leave it.
//!
//! Each sweep finds how much more play has left the set, and with which results. If slips are rare, almost none
//! leaves, and waiting for all of it would take about `1 / slip` sweeps. But a sweep's gains are sums of the last
//! sweep's gains with weights that are never negative. So if a result has at least some share of the gain at every
//! node, it has that share of all gains to come, and the play that remains can be shared out at once. The shares
//! agree as soon as play has forgotten where it began, however rare slips are. On a long, narrow board that takes
//! thousands of sweeps, and `level` cuts them short.
//!
//! The expected length is one more part of the gains, to which every node adds a ply. Its least and its greatest share
//! bound it in the same way.

use super::flow::{Flow, PLIES, Shares, add, total};
use super::level::level;
use super::odds::Odds;
use crate::progress::Progress;
use rayon::prelude::*;

/// The part of its gain that a node keeps for the next sweep. With none, shares could go round for ever.
const KEPT: f64 = 0.1;
const MOST_SWEEPS: usize = 1_000_000;
/// Finding the shares costs as much as a sweep, so it is done only this often.
const SWEEPS_A_CHECK: usize = 8;
/// Gains may be levelled after this many sweeps, and again each time that their number has doubled.
const FIRST_LEVELLING: usize = 128;
/// They are not if, at the pace so far, this many sweeps in all will do.
const CHEAPER_THAN_LEVELLING: usize = 800;

#[derive(Default)]
pub struct Cycle {
    /// For each node, its number of moves within the set, and where its other moves lead.
    move_counts: Vec<u32>,
    exits: Vec<Flow>,
    /// The moves within the set, node by node.
    targets: Vec<u32>,
    chances: Vec<f64>,
    /// Whether some exit leads to play that may never end.
    is_endless: bool,
}

impl Cycle {
    /// The moves and exits that follow are this node's.
    pub fn add_node(&mut self) {
        self.move_counts.push(0);
        self.exits.push([0.0, 0.0, 0.0, 0.0, 1.0]);
    }

    pub fn add_move(&mut self, chance: f64, target: usize) {
        *self.move_counts.last_mut().expect("a node comes before its moves") += 1;
        self.targets.push(target as u32);
        self.chances.push(chance);
    }

    pub fn add_exit(&mut self, chance: f64, odds: Odds) {
        let ([x_wins, o_wins, draw], is_endless) = (odds.chances, odds.length.is_infinite());
        self.is_endless |= is_endless && chance > 0.0;
        let flow = [x_wins, o_wins, draw, odds.unknown(), if is_endless { 0.0 } else { odds.length }];
        add(self.exits.last_mut().expect("a node comes before its exits"), chance, &flow);
    }

    /// Lower bounds for each node's odds, which lack at most `tolerance`; `None` if they do not come so near, or
    /// the work is stopped.
    pub fn solve(&self, tolerance: f64, progress: &dyn Progress) -> Option<Vec<Odds>> {
        let count = self.exits.len();
        if self.exits.iter().all(|exits| total(exits) == 0.0) {
            progress.advance(count as u64);
            return Some(vec![Odds::ENDLESS; count]);
        }
        let (mut gains, mut gone) = (vec![Flow::default(); count], vec![Flow::default(); count]);
        let mut reported = 0;
        self.sweep(|node| self.exits[node], &mut gains, &mut gone);
        for sweep in 1..MOST_SWEEPS {
            self.sweep(|_| Flow::default(), &mut gains, &mut gone);
            if progress.has_stopped() {
                break;
            } else if sweep % SWEEPS_A_CHECK != 0 {
                progress.advance(0);
                continue;
            }
            let shares = Shares::of(&gains);
            let error = gone.iter().map(|gone| shares.error(gone)).fold(0.0, f64::max);
            let part_done = (error.max(tolerance).ln() / tolerance.ln()).max(0.0);
            let done = ((part_done * count as f64) as u64).max(reported);
            progress.advance(done - std::mem::replace(&mut reported, done));
            if error <= tolerance {
                let endless = if self.is_endless { f64::INFINITY } else { 0.0 };
                let odds = |[x_wins, o_wins, draw, _, plies]: Flow| Odds {
                    chances: [x_wins, o_wins, draw],
                    length: plies + endless,
                };
                return Some(gone.iter().map(|gone| odds(shares.in_all(gone))).collect());
            }
            let is_slow = part_done < sweep as f64 / CHEAPER_THAN_LEVELLING as f64;
            if is_slow && sweep >= FIRST_LEVELLING && sweep.is_power_of_two() {
                self.level(&mut gains, &mut gone, 8 * sweep, progress);
            }
        }
        None
    }

    /// Makes each part's gain nearly the same at every node, so that the shares agree.
    fn level(&self, gains: &mut [Flow], gone: &mut [Flow], most_steps: usize, progress: &dyn Progress) {
        let sweep = |gains: &mut [f64]| {
            // What is no number ends the levelling.
            if progress.has_stopped() {
                gains.fill(f64::NAN)
            } else {
                self.sweep_part(gains)
            }
            progress.advance(0);
        };
        // Two at a time, for the memory's sake.
        for parts in [0, 1, 2, 3, PLIES].chunks(2) {
            let levelled =
                |&part: &usize| level(&gains.iter().map(|gain| gain[part]).collect::<Vec<_>>(), sweep, most_steps);
            for (&part, levelled) in parts.iter().zip(parts.par_iter().map(levelled).collect::<Vec<_>>()) {
                let Some(levelled) = levelled else { continue };
                gains.iter_mut().zip(&levelled.gains).for_each(|(gain, level)| gain[part] = *level);
                gone.iter_mut().zip(&levelled.gone).for_each(|(gone, more)| gone[part] += more);
            }
        }
    }

    /// What a sweep after the first makes of one part of the gains.
    fn sweep_part(&self, gains: &mut [f64]) {
        let mut moves = self.targets.iter().zip(&self.chances);
        for (node, &move_count) in self.move_counts.iter().enumerate() {
            let flows =
                moves.by_ref().take(move_count as usize).map(|(&target, chance)| chance * gains[target as usize]);
            let inflow: f64 = flows.sum();
            gains[node] = KEPT * gains[node] + (1.0 - KEPT) * inflow;
        }
    }

    /// One Gauss-Seidel sweep. Only in the first does anything flow in from the exits.
    fn sweep(&self, from_exits: impl Fn(usize) -> Flow, gains: &mut [Flow], gone: &mut [Flow]) {
        let mut first = 0;
        for (node, &move_count) in self.move_counts.iter().enumerate() {
            let (mut inflow, moves) = (from_exits(node), first..first + move_count as usize);
            for (&target, &chance) in self.targets[moves.clone()].iter().zip(&self.chances[moves.clone()]) {
                add(&mut inflow, chance, &gains[target as usize]);
            }
            let mut gain = gains[node].map(|part| KEPT * part);
            add(&mut gain, 1.0 - KEPT, &inflow);
            add(&mut gone[node], 1.0, &gain);
            (gains[node], first) = (gain, moves.end);
        }
    }
}
