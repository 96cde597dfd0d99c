//! Proves wins: proof numbers over quiet moves and threats, forcing sequences at the leaves, and zones to skip replies.

mod advice;
mod attack;
mod defence;
#[cfg(feature = "fit")]
pub mod fit;
mod forcing;
mod given;
mod graph;
mod guess;
mod import;
mod lemma;
mod list;
mod lookahead;
mod memory;
mod part;
mod path;
mod pattern;
mod plan;
mod recent;
mod reuse;
mod search;
mod seen;
mod shrink;
mod team;

pub use advice::Advice;

use crate::game::{OPPONENT, PROVER};
use crate::limits::Budget;
use crate::{Adviser, Board, Graph, Limits, Problem, Search, Step, with_words};
use lemma::Lemma;
use plan::Plan;
use search::{Entry, Outcome, Searcher, TICKS_A_LEMMA, Until};
use shrink::Effort;
use std::sync::Arc;
use team::Team;

/// The positions made in forcing sequences that count as one unit of work.
const TICKS_A_UNIT: u64 = 4;
/// The limits are looked at after so many ticks.
const TICKS_A_ROUND: u64 = 1 << 15;
const BROAD_DEPTHS: usize = 4;

/// A small proof that the prover wins from the problem's root, in at most `within` plies if that is given.
pub fn win(problem: &Problem, within: Option<u32>, limits: &Limits) -> Search<Graph> {
    Winner::new(problem).prove_small(&problem.root, within, limits)
}

/// A search for wins that keeps what it has learnt from one call to the next.
pub struct Winner(Box<dyn Prove + Send + Sync>);

impl Winner {
    pub fn new(problem: &Problem) -> Winner {
        with_words!(problem.root.owners.len(), W => Winner(Box::new(Team::<W>::new(problem))))
    }

    pub fn ask(&mut self, adviser: Arc<dyn Adviser>) {
        self.0.ask(adviser);
    }

    /// Builds on the prover's win from the last of these boards, and tries the moves that lead from each to the next.
    /// The graph must be a proof there. Its images go by the problem's symmetries, and any other number stands for none.
    pub fn build_on(&mut self, boards: &[Board], graph: Graph) {
        self.0.build_on(boards, graph);
    }

    /// A look ahead within the limits, with the prover to move.
    pub fn advise(&mut self, board: &Board, limits: &Limits) -> Advice {
        self.0.advise(board, limits)
    }

    /// Sets the work after which a search is split into parts.
    pub fn split_after(&mut self, work: u64) {
        self.0.split_after(work);
    }

    /// Searches on, for a win in at most `within` plies if that is given. If the prover is to move and has no line yet,
    /// the proof starts with a move or an image of one. How the work is cut into calls does not change the proof.
    ///
    /// Under `exactly`, the proof holds for a board that has the same threats as the problem's root.
    pub fn prove(&mut self, board: &Board, within: Option<u32>, limits: &Limits) -> Search<Graph> {
        self.0.prove(board, within, limits, false)
    }

    /// As `prove`, and then spends some more work on making the proof smaller: little on a small proof, and some
    /// seconds on a large one. That work is not counted against `limits.work`, but `limits.progress` can stop it.
    pub fn prove_small(&mut self, board: &Board, within: Option<u32>, limits: &Limits) -> Search<Graph> {
        self.0.prove(board, within, limits, true)
    }
}

/// Hides the number of words.
trait Prove {
    fn ask(&mut self, adviser: Arc<dyn Adviser>);
    fn build_on(&mut self, boards: &[Board], graph: Graph);
    fn advise(&mut self, board: &Board, limits: &Limits) -> Advice;
    fn split_after(&mut self, work: u64);
    fn prove(&mut self, board: &Board, within: Option<u32>, limits: &Limits, shrinks: bool) -> Search<Graph>;
}

impl<const W: usize> Prove for Team<W> {
    fn ask(&mut self, adviser: Arc<dyn Adviser>) {
        self.leader.aids.adviser = Some(adviser);
    }

    fn build_on(&mut self, boards: &[Board], graph: Graph) {
        let Searcher { aids, images, path, .. } = &mut self.leader;
        let given = Arc::make_mut(&mut aids.given);
        for [before, after] in boards.windows(2).map(|pair| [&pair[0], &pair[1]].map(|board| path.game.pieces(board))) {
            (after[PROVER] - before[PROVER]).points().for_each(|point| given.add_move(images, &before, point));
        }
        if let Some(root) = boards.last() {
            path.push_pieces(path.game.pieces(root));
            given.add_graph(images, path, if root.turn == path.game.prover { PROVER } else { OPPONENT }, &graph);
            path.pop();
        }
        self.leader.clear();
    }

    fn advise(&mut self, board: &Board, limits: &Limits) -> Advice {
        self.leader.path.push_pieces(self.leader.path.game.pieces(board));
        let advice = self.leader.advice_within(limits);
        self.leader.path.pop();
        advice
    }

    fn split_after(&mut self, work: u64) {
        self.ticks_alone = work * TICKS_A_UNIT;
    }

    fn prove(&mut self, board: &Board, within: Option<u32>, limits: &Limits, shrinks: bool) -> Search<Graph> {
        let game = &self.leader.path.game;
        let (pieces, role) = (game.pieces(board), if board.turn == game.prover { PROVER } else { OPPONENT });
        if game.open_threats(&pieces).any(|empty| empty.is_empty()) {
            return Search::NoProof;
        } else if game.is_won(&pieces) {
            return Search::Proved(Graph { steps: vec![Step::Won], root: 0 });
        }
        let moves =
            within.map_or(game.points, |plies| (plies as usize).saturating_add(usize::from(role == PROVER)) / 2);
        let most_pieces = (pieces[PROVER].len() + moves).min(game.points);
        let is_bounded = most_pieces < game.points;
        if std::mem::replace(&mut self.leader.most_pieces, most_pieces) != most_pieces {
            self.leader.clear();
        }
        // How the work is cut into calls must not count as work.
        let ticks = self.leader.path.ticks;
        self.leader.path.push_pieces(pieces);
        self.leader.path.ticks = ticks;
        let own = self.leaders_limits(limits);
        let found = if is_bounded { self.leader.run(role, u64::MAX, &own) } else { Some(self.run(role, limits)) };
        let own = self.leaders_limits(limits);
        let found = match found.unwrap_or(Search::Stopped) {
            Search::Proved(lemma) if shrinks => self.leader.shrink(role, lemma, Effort::Whole, &own),
            found => found,
        };
        self.leader.path.pop();
        found.map(|lemma| graph::graph(&lemma))
    }
}

impl<const W: usize> Searcher<W> {
    /// Keeping to the easiest moves finishes large proofs, but a wrong guess can hold it for long. So a round that
    /// proves little is followed by a broad one, from one of the prover's first few moves on.
    fn round(&mut self, role: usize, plan: Plan<W>) -> Outcome<W> {
        let (is_broad, lemmas) = (self.rounds % 2 == 1, self.lemmas.found);
        if is_broad {
            self.broad_from = self.path.pieces[PROVER].len() + self.rounds.div_ceil(2) % BROAD_DEPTHS;
        }
        let outcome = self.search(role, plan, Until::ticks(self.path.ticks + TICKS_A_ROUND));
        let goes_well = (self.lemmas.found - lemmas) as f32 * TICKS_A_LEMMA > TICKS_A_ROUND as f32;
        self.broad_from = usize::MAX;
        self.rounds += usize::from(is_broad || !goes_well);
        outcome
    }

    /// `None` if the search comes to these ticks first.
    fn run(&mut self, role: usize, until: u64, limits: &Limits) -> Option<Search<Lemma<W>>> {
        let guide = self.aids.guide.clone();
        let (mut budget, plan) = (Budget::new(limits), Plan::of(self.path.pieces[PROVER], guide.as_ref()));
        if let Some(Entry { outcome: Outcome::Proved(lemma), .. }) = self.table.get(&(self.path.pieces, role)) {
            return Some(Search::Proved(lemma.clone()));
        }
        while self.path.ticks < until {
            let start = self.path.ticks;
            let outcome = self.round(role, plan);
            let goes_on = budget.spend((self.path.ticks - start) / TICKS_A_UNIT);
            match outcome {
                Outcome::Proved(lemma) => return Some(Search::Proved(lemma)),
                Outcome::Lost => return Some(Search::NoProof),
                Outcome::Open(_) if !self.fits(limits.memory) => return Some(Search::OutOfMemory),
                Outcome::Open(_) if !goes_on => return Some(Search::Stopped),
                Outcome::Open(_) => {}
            }
        }
        None
    }
}
