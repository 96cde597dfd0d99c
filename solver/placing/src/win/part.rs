//! A part of a long search: one position with the prover to move, which is proved, shrunk and kept by itself.

use super::graph::graph;
use super::search::{Aids, Searcher};
use super::{memory::USUAL_BYTES, shrink::Effort};
use crate::game::{Game, PROVER, Pieces};
use crate::{Board, Graph, Limits, Problem, Search, Step};
use rayon::prelude::*;
use std::convert::Infallible;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

pub struct Part<const W: usize> {
    pub pieces: Pieces<W>,
    board: Board,
    aids: Aids<W>,
    state: State<W>,
}

enum State<const W: usize> {
    New,
    Open(Box<Searcher<W>>),
    Proved(Graph),
    Lost,
}

/// Why the parts have not had their round.
type Halt = Search<Infallible>;

impl<const W: usize> Part<W> {
    pub fn new(game: &Game<W>, pieces: Pieces<W>, aids: Aids<W>) -> Self {
        Part { pieces, board: game.board_of(&pieces), aids, state: State::New }
    }

    pub fn is_proved(&self) -> bool {
        matches!(self.state, State::Proved(_))
    }

    pub fn is_lost(&self) -> bool {
        matches!(self.state, State::Lost)
    }

    pub fn bytes(&self) -> u64 {
        match &self.state {
            State::Open(searcher) => searcher.bytes(),
            // The cases take about as much as the steps.
            State::Proved(graph) => 2 * size_of_val::<[Step]>(&graph.steps) as u64,
            State::New | State::Lost => 0,
        }
    }

    pub fn into_proof(self) -> Option<(Pieces<W>, Graph)> {
        if let State::Proved(graph) = self.state { Some((self.pieces, graph)) } else { None }
    }

    /// Searches each until it is settled or has had so many ticks. `earlier` counts the replies that earlier rounds
    /// have proved, unless the one part is the pass.
    pub fn run_all(
        parts: &mut [Self],
        problem: &Problem,
        ticks: u64,
        earlier: Option<usize>,
        limits: &Limits,
    ) -> Option<Halt> {
        // All at once, or a run that goes on would report little until its hard parts had had their turn.
        for part in parts.iter_mut().filter(|part| matches!(part.state, State::New)) {
            part.state = limits.keeper.load(&part.board).map_or(State::New, State::Proved);
        }
        let (all, proved) = (parts.len(), AtomicUsize::new(parts.iter().filter(|part| part.is_proved()).count()));
        let report = |proved: usize| earlier.map(|earlier| limits.keeper.report(earlier + proved, earlier + all));
        report(proved.load(Relaxed));
        let workers = (limits.memory / USUAL_BYTES).clamp(1, rayon::current_num_threads().min(all) as u64);
        // The bytes of the parts that no thread is working on.
        let paused = AtomicU64::new(parts.iter().map(Part::bytes).sum());
        let (spent, queue) = (AtomicU64::new(0), Mutex::new(parts.iter_mut().filter(|part| !part.is_proved())));
        let progress = |work| {
            spent.fetch_add(work, Relaxed);
            (limits.progress)(work)
        };
        let work = |_| {
            // In a function of its own, so that the lock is not held while the part runs.
            let next = || queue.lock().expect("no thread panics with the lock").next();
            while let Some(part) = next() {
                let Some(work) = limits.work.checked_sub(spent.load(Relaxed)) else { return Some(Search::Stopped) };
                let others = paused.fetch_sub(part.bytes(), Relaxed) - part.bytes();
                let memory = limits.memory.saturating_sub(others) / workers;
                let own = Limits { work, memory, progress: &progress, ..*limits };
                let effort = if earlier.is_some() { Effort::Part } else { Effort::Guide };
                let halt = part.run(problem, ticks, effort, &own);
                paused.fetch_add(part.bytes(), Relaxed);
                if halt.is_some() {
                    return halt;
                } else if part.is_proved() {
                    report(proved.fetch_add(1, Relaxed) + 1);
                }
            }
            None
        };
        (0..workers as usize)
            .into_par_iter()
            .with_max_len(1)
            .filter_map(work)
            .reduce_with(|one, other| if one == Search::OutOfMemory { one } else { other })
    }

    fn run(&mut self, problem: &Problem, ticks: u64, effort: Effort, limits: &Limits) -> Option<Halt> {
        if let State::New = self.state {
            let mut searcher = Searcher { aids: self.aids.clone(), ..Searcher::new(problem) };
            searcher.clear();
            searcher.path.push_pieces(self.pieces);
            self.state = State::Open(searcher.into());
        }
        let State::Open(searcher) = &mut self.state else { return None };
        let Some(found) = searcher.run(PROVER, ticks, limits) else {
            searcher.pack();
            return None;
        };
        let found = match found {
            Search::Proved(lemma) => searcher.shrink(PROVER, lemma, effort, limits),
            other => other,
        };
        self.state = match found {
            Search::Proved(lemma) => {
                let graph = graph(&lemma);
                limits.keeper.save(&self.board, &graph);
                State::Proved(graph)
            }
            Search::NoProof => State::Lost,
            Search::Stopped => return Some(Search::Stopped),
            Search::OutOfMemory => return Some(Search::OutOfMemory),
        };
        None
    }
}
