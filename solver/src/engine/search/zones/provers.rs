//! Runs the four provers of a placing game in turns, since it is not known which will succeed: each side's win, and
//! each side's hold.

use super::super::clock::Clock;
use super::aids::Aids;
use super::has_exact_lines;
use super::parts::PartsKeeper;
use super::shares::{Round, Share};
use crate::progress::Progress;
use crate::rules::{Definition, Point, Side};
use rayon::prelude::*;
use sanzi_check::Claim;
use sanzi_check::internal::{Board, Symmetry};
use sanzi_placing::{Graph, Holder, Limits, Problem, Search, Winner};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// For each side, the opponent's lines that count against it.
type Threats = [BTreeSet<Vec<Point>>; 2];

/// What they have learnt holds for every board with the same threats.
pub struct Provers {
    threats: Threats,
    /// Those of the game's that keep the threats.
    pub symmetries: Vec<Symmetry>,
    problems: [Problem; 2],
    winners: [Option<Winner>; 2],
    holders: [Option<Holder>; 2],
}

/// What the provers may use.
#[derive(Clone, Copy)]
pub struct Means<'a> {
    pub memory: u64,
    pub clock: &'a Clock,
    pub progress: &'a dyn Progress,
    pub aids: &'a Aids<'a>,
}

/// How each side's win, and each side's hold, has fared. `Stopped` is still open.
pub struct Attempts {
    pub wins: [Search<Graph>; 2],
    pub holds: [Search<Graph>; 2],
}

fn problems(game: &Definition, root: &Board, symmetries: &[Symmetry]) -> [Problem; 2] {
    let symmetries = symmetries.to_vec();
    Side::BOTH.map(|prover| Problem {
        lines: game.lines.clone(),
        root: root.clone(),
        prover,
        symmetries: symmetries.clone(),
    })
}

fn threats(game: &Definition, root: &Board) -> Threats {
    problems(game, root, &[]).map(|problem| problem.threats().map(|line| line.points.clone()).collect())
}

impl Provers {
    pub fn new(game: &Definition, root: &Board, group: &[Symmetry]) -> Provers {
        let threats = threats(game, root);
        let keeps = |one: &&Symmetry| threats.iter().all(|all| all.iter().all(|set| all.contains(&one.of_list(set))));
        let symmetries: Vec<Symmetry> = group.iter().filter(keeps).cloned().collect();
        let problems = problems(game, root, &symmetries);
        Provers { threats, symmetries, problems, winners: [None, None], holders: [None, None] }
    }

    pub fn serve(&self, game: &Definition, board: &Board) -> bool {
        !has_exact_lines(game) || self.threats == threats(game, board)
    }

    /// `is_small` spends a fixed amount of further work on making the proof smaller.
    pub fn win(
        &mut self,
        board: &Board,
        side: Side,
        within: Option<u32>,
        is_small: bool,
        means: Means<'_>,
    ) -> Search<Graph> {
        let (problem, progress) = (&self.problems[side as usize], &|work| means.goes_on(work));
        let winner = self.winners[side as usize].get_or_insert_with(|| means.aids.winner(problem));
        let limits = Limits { work: u64::MAX, memory: means.memory / 3, progress, keeper: &means.keeper(problem) };
        if is_small { winner.prove_small(board, within, &limits) } else { winner.prove(board, within, &limits) }
    }

    /// Whether a prover that might well have succeeded has run out of memory.
    pub fn lack_memory(&self, Attempts { wins, holds }: &Attempts) -> bool {
        let likely_holds = holds.iter().zip(&self.holders).filter(|(_, holder)| seems_to_hold(holder));
        wins.iter().chain(likely_holds.map(|(hold, _)| hold)).any(|found| *found == Search::OutOfMemory)
    }

    /// By a prover of its own, since advice must not change a later proof.
    pub fn advise(&self, board: &Board, means: Means<'_>) -> Option<Point> {
        let limits = Limits { memory: means.memory / 3, progress: &|work| means.goes_on(work), ..Limits::NONE };
        Winner::new(&self.problems[board.turn as usize]).advise(board, &limits).best
    }

    /// Until a side wins, both hold, all have given up, or the time is over. A prover's graph does not hang on its
    /// share of the work, so neither `expected` nor a race between the threads can change one.
    pub fn attempt(&mut self, board: &Board, expected: Option<Claim>, means: Means<'_>) -> Attempts {
        let mut all = Attempts { wins: [Search::Stopped, Search::Stopped], holds: [Search::Stopped, Search::Stopped] };
        let (mut round, mut lookahead) = (Round::first(board, expected, means.memory), None);
        while !all.is_decided() && means.goes_on(0) {
            if round.wants_look_ahead() {
                let lookahead = lookahead.get_or_insert_with(|| Winner::new(&self.problems[board.turn as usize]));
                let wins = lookahead.advise(board, &Limits { work: round.work, ..Limits::NONE }).seems_to_win;
                round.likely = wins.map(|wins| if wins { board.turn } else { board.turn.other() });
            }
            let is_open = |own: &Search<Graph>, rival: &Search<Graph>| *own == Search::Stopped && !is_proved(rival);
            let wins_open = [0, 1].map(|side| is_open(&all.wins[side], &all.holds[1 - side]));
            let holds_open = [0, 1].map(|side| is_open(&all.holds[side], &all.wins[1 - side]));
            if !wins_open.contains(&true) && !holds_open.contains(&true) {
                break;
            }
            // For each side: whether it wins is settled, so that both provers of that question can stop.
            let is_settled = [AtomicBool::new(false), AtomicBool::new(false)];
            let is_won = AtomicBool::new(false);
            let run = |attacker: usize, share: Share, prove: &mut dyn FnMut(&Limits<'_>) -> Search<Graph>| {
                let is_needed = || !is_settled[attacker].load(Relaxed) && !is_won.load(Relaxed);
                let (progress, keeper) =
                    (&|work| means.goes_on(work) && is_needed(), &means.keeper(&self.problems[attacker]));
                let limits = Limits { work: share.work, memory: share.memory, progress, keeper };
                let found = if is_needed() { prove(&limits) } else { Search::Stopped };
                is_settled[attacker].fetch_or(is_proved(&found), Relaxed);
                found
            };
            let (run, is_won, problems) = (&run, &is_won, &self.problems);
            let mut jobs: Vec<(Share, Box<dyn FnOnce() + Send + '_>)> = Vec::new();
            let sides = self.winners.iter_mut().zip(&mut all.wins).zip(self.holders.iter_mut().zip(&mut all.holds));
            for (side, ((winner, win), (holder, hold))) in sides.enumerate() {
                let has_wins_memory = !wins_open[side] && seems_to_hold(holder);
                if has_wins_memory {
                    *winner = None;
                } else if wins_open[side] {
                    let share = round.of_win(Side::BOTH[side]);
                    let job = move || {
                        *win = run(side, share, &mut |limits| {
                            winner.get_or_insert_with(|| means.aids.winner(&problems[side])).prove(board, None, limits)
                        });
                        is_won.fetch_or(is_proved(win), Relaxed);
                    };
                    jobs.push((share, Box::new(job)));
                }
                if holds_open[side] {
                    let share = round.of_hold(Side::BOTH[side], has_wins_memory);
                    let job = move || {
                        *hold = run(1 - side, share, &mut |limits| {
                            holder.get_or_insert_with(|| Holder::new(&problems[side])).prove(board, limits)
                        });
                    };
                    jobs.push((share, Box::new(job)));
                }
            }
            // The likeliest may spare the others their turn.
            jobs.sort_by_key(|(share, _)| Reverse(share.work));
            jobs.into_par_iter().with_max_len(1).for_each(|(_, job)| job());
            round.advance(self.holders.iter().any(seems_to_hold));
        }
        all
    }
}

impl<'a> Means<'a> {
    fn keeper(&self, problem: &'a Problem) -> PartsKeeper<'a> {
        PartsKeeper { problem, tables: self.aids.tables, progress: self.progress }
    }

    fn goes_on(&self, work: u64) -> bool {
        self.progress.advance(work);
        self.clock.count(work).is_ok()
    }
}

impl Attempts {
    fn is_decided(&self) -> bool {
        self.wins.iter().any(is_proved) || self.holds.iter().all(is_proved)
    }
}

fn seems_to_hold(holder: &Option<Holder>) -> bool {
    holder.as_ref().is_some_and(Holder::seems_to_hold)
}

pub fn is_proved(found: &Search<Graph>) -> bool {
    matches!(found, Search::Proved(_))
}
