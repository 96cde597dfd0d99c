//! Shares out a long search. One searcher leads. Once it has worked long alone, each reply to its favourite move becomes
//! a *part*, with a searcher of its own on any thread.
//!
//! The two take turns, in rounds of ever more work. Parts see each other's proofs only between rounds, so no race can
//! change a proof.

use super::TICKS_A_ROUND;
use super::given::Given;
use super::lemma::LemmaId;
use super::part::Part;
use super::search::{Aids, Entry, Key, Node, Outcome, Searcher};
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER, Pieces};
use crate::{Limits, Problem, Search};
use std::sync::Arc;
use std::task::{Poll, ready};

/// The leader's first turn, which is some 15 seconds. Whatever takes less is not split.
const TICKS_ALONE: u64 = 1 << 27;

pub struct Team<const W: usize> {
    pub leader: Searcher<W>,
    problem: Problem,
    pub ticks_alone: u64,
    /// The position that the rest is about.
    root: Option<Key<W>>,
    round: u32,
    leader_until: u64,
    split: Option<Split<W>>,
}

struct Split<const W: usize> {
    /// The opponent is to move there.
    front: Pieces<W>,
    round: u32,
    /// The pass alone until it is proved, and then the replies that it leaves.
    parts: Vec<Part<W>>,
    /// Of the replies.
    proved: usize,
}

impl<const W: usize> Team<W> {
    pub fn new(problem: &Problem) -> Self {
        let (leader, problem) = (Searcher::new(problem), problem.clone());
        Team { leader, problem, ticks_alone: TICKS_ALONE, root: None, round: 0, leader_until: 0, split: None }
    }

    /// Searches the last position of the leader's path.
    pub fn run(&mut self, role: usize, limits: &Limits) -> Search<LemmaId> {
        let root = Some((self.leader.path.pieces, role));
        if std::mem::replace(&mut self.root, root) != root {
            (self.round, self.leader_until, self.split) = (0, self.leader.path.ticks + self.ticks_alone, None);
        }
        loop {
            if let Some(end) = self.leader.run(role, self.leader_until, limits) {
                return end;
            }
            while self.split.as_ref().is_none_or(|split| split.round < self.round)
                && self.choose_front(role).is_pending()
            {
                if !(limits.progress)(0) {
                    return Search::Stopped;
                }
            }
            if let Some(end) = self.work_in_parts(limits) {
                return end;
            }
            self.round += 1;
            self.leader_until = self.leader.path.ticks + self.ticks(self.round) / 16;
        }
    }

    /// What a part may have had by the end of a round.
    fn ticks(&self, round: u32) -> u64 {
        self.ticks_alone.max(TICKS_A_ROUND).saturating_mul(2 << round.min(40))
    }

    fn choose_front(&mut self, role: usize) -> Poll<()> {
        let (mut front, round, ticks) = (self.leader.path.pieces, self.round, self.ticks(self.round) / 32);
        if role == PROVER {
            let Some(favourite) = ready!(self.leader.advice(ticks)).or_else(|| self.leader.most_searched()) else {
                self.split = None;
                return Poll::Ready(());
            };
            front[PROVER].insert(favourite);
        }
        let earlier = self.split.take().filter(|split| split.front == front);
        let pass = || vec![Part::new(front, self.leader.aids.clone())];
        self.split =
            Some(Split { round, ..earlier.unwrap_or_else(|| Split { front, round, parts: pass(), proved: 0 }) });
        Poll::Ready(())
    }

    /// `None` once the round is over.
    fn work_in_parts(&mut self, limits: &Limits) -> Option<Search<LemmaId>> {
        let ticks = self.ticks(self.round);
        while let Some(split) = self.split.as_mut().filter(|split| !split.parts.is_empty()) {
            let is_pass = split.parts[0].pieces == split.front;
            let earlier = (!is_pass).then_some(split.proved);
            if let Some(end) = Part::run_all(&mut split.parts, &self.problem, ticks, earlier, limits) {
                return Some(end.map(|never| match never {}));
            }
            let leader = &mut self.leader;
            let is_lost = split.parts.iter().any(Part::is_lost);
            for (pieces, graph) in split.parts.extract_if(.., |part| part.is_proved()).filter_map(Part::into_proof) {
                leader.path.push_pieces(pieces);
                let Searcher { aids, images, path, .. } = leader;
                if is_pass {
                    let mut guide = Given::guide();
                    guide.add_graph(images, path, PROVER, graph.clone());
                    aids.guide = Some((Arc::new(guide), Bits::EMPTY));
                }
                Arc::make_mut(&mut aids.given).add_graph(images, path, PROVER, graph);
                leader.path.pop();
                leader.clear();
                split.proved += usize::from(!is_pass);
            }
            if is_lost {
                let entry = Entry { outcome: Outcome::Lost, work: f32::MAX, node: Node::Settled };
                leader.table.insert((split.front, OPPONENT), entry);
                split.parts.clear();
            }
            if let Some((guide, _)) = leader.aids.guide.take() {
                split.parts = replies(leader, split.front, &guide);
            }
            if split.parts.is_empty() && !is_lost {
                let (root, given) = (leader.path.pieces, Arc::make_mut(&mut leader.aids.given));
                (split.front[PROVER] - root[PROVER])
                    .points()
                    .for_each(|won| given.add_move(&leader.images, &root, won));
            } else if !is_pass || split.parts.iter().any(|part| part.pieces == split.front) {
                break;
            }
        }
        None
    }
}

/// A part for each reply that the pass does not cover, the hardest first. Of replies that are images of each other,
/// that one is taken which least disturbs the proof of the pass.
fn replies<const W: usize>(leader: &Searcher<W>, front: Pieces<W>, guide: &Arc<Given<W>>) -> Vec<Part<W>> {
    let Searcher { images, aids, path, .. } = leader;
    let (empty, disturbances) = (path.game.empty(&front), guide.disturbances(path.game.points));
    let pass = guide.proof_of(images, &(front, PROVER));
    let zone = pass.map_or(empty, |pass| pass.worth.preimage(images, pass.source.symmetry.into()).zones.0[0]);
    let symmetries: Vec<usize> = images.keeping(&front).chain([0]).collect();
    let rank = |&reply: &usize| (disturbances[reply], reply);
    let images_of = |reply| symmetries.iter().map(move |&symmetry| images.point(symmetry, reply));
    let mut replies: Vec<usize> = (empty & zone).points().filter_map(|one| images_of(one).min_by_key(rank)).collect();
    replies.sort_by_key(rank);
    replies.dedup();
    let part = |&reply: &usize| {
        let aids = Aids { guide: Some((guide.clone(), Bits::single(reply))), ..aids.clone() };
        Part::new([front[PROVER], front[OPPONENT].with(reply)], aids)
    };
    let is_new = |part: &Part<W>| aids.given.proof_of(images, &(part.pieces, PROVER)).is_none();
    replies.iter().rev().map(part).filter(is_new).collect()
}
