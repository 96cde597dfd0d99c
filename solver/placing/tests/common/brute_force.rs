//! The result of a placing game with few empty points, by trying every move.

use super::games::Sample;
use fastrand::Rng;
use sanzi_placing::{Board, Line, Problem, Side};
use std::collections::HashMap;

/// Gives `test` each side's problem in each seed's game, with the true winner. `test` returns whether the prover's
/// goal is met. Returns how often it was, and how often not.
pub fn compare(
    seeds: std::ops::Range<u64>,
    sample: fn(&mut Rng) -> Sample,
    test: impl Fn(u64, &Sample, &Problem, Option<Side>) -> bool,
) -> [usize; 2] {
    let mut counts = [0, 0];
    for seed in seeds {
        let sample = sample(&mut Rng::with_seed(seed));
        for problem in Side::BOTH.map(|prover| sample.problem(prover)) {
            let is_met = test(seed, &sample, &problem, winner(&problem));
            counts[usize::from(!is_met)] += 1;
        }
    }
    counts
}

/// Who wins from the root. The opponent's lines count as they do in a zone proof: as the plain sets of his threats.
pub fn winner(problem: &Problem) -> Option<Side> {
    let mut lines: [Vec<Line>; 2] = problem.lines.each_ref().map(|lines| lines.iter().cloned().collect());
    let threats = problem.threats().map(|line| Line { points: line.points.clone(), beside: Vec::new() });
    lines[problem.prover.other() as usize] = threats.collect();
    for side in Side::BOTH {
        let is_open = |line: &Line| line.points.iter().all(|&point| problem.root.owners[point] != Some(side.other()));
        lines[side as usize].retain(is_open);
    }
    let empty = (0..problem.root.owners.len()).filter(|&point| problem.root.owners[point].is_none()).collect();
    Tree { lines, empty, known: HashMap::new() }.winner(&mut problem.root.clone(), 0)
}

struct Tree {
    lines: [Vec<Line>; 2],
    empty: Vec<usize>,
    /// By two bits for each point that is empty at the root.
    known: HashMap<u64, Option<Side>>,
}

impl Tree {
    fn winner(&mut self, board: &mut Board, key: u64) -> Option<Side> {
        if let Some(&winner) = self.known.get(&key) {
            return winner;
        }
        let (mover, mut results) = (board.turn, Vec::new());
        for (index, point) in self.empty.clone().into_iter().enumerate() {
            if board.owners[point].is_none() && !results.contains(&Some(mover)) {
                (board.owners[point], board.turn) = (Some(mover), mover.other());
                let has_line = self.lines[mover as usize].iter().any(|line| line.is_held(board, mover));
                results.push(if has_line {
                    Some(mover)
                } else {
                    self.winner(board, key | 1 << (2 * index + mover as usize))
                });
                (board.owners[point], board.turn) = (None, mover);
            }
        }
        let winner =
            [Some(mover), None, Some(mover.other())].into_iter().find(|result| results.contains(result)).flatten();
        self.known.insert(key, winner);
        winner
    }
}
