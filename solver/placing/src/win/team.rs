//! Shares out a long search. One searcher leads. Once it has worked long alone, each reply to its favourite move becomes
//! a *part*, with a searcher of its own on any thread.
//!
//! The two take turns, in rounds of ever more work. Parts see each other's proofs only between rounds, so no race can
//! change a proof.

use super::TICKS_A_ROUND;
use super::lemma::Lemma;
use super::part::Part;
use super::search::{Aids, Entry, Key, Node, Outcome, Searcher};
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
    pub fn run(&mut self, role: usize, limits: &Limits) -> Search<Lemma<W>> {
        let root = Some((self.leader.path.pieces, role));
        if std::mem::replace(&mut self.root, root) != root {
            (self.round, self.leader_until, self.split) = (0, self.leader.path.ticks + self.ticks_alone, None);
        }
        loop {
            if let Some(end) = self.leader.run(role, self.leader_until, &self.leaders_limits(limits)) {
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

    /// With the memory that the parts and the finished proofs leave.
    pub fn leaders_limits<'a>(&self, limits: &Limits<'a>) -> Limits<'a> {
        let parts = self.split.iter().flat_map(|split| &split.parts).map(Part::bytes).sum::<u64>();
        limits.less_memory(parts + self.leader.given_bytes())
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
        let pass = || vec![Part::new(&self.leader.path.game, front, self.leader.aids.clone())];
        self.split =
            Some(Split { round, ..earlier.unwrap_or_else(|| Split { front, round, parts: pass(), proved: 0 }) });
        Poll::Ready(())
    }

    /// `None` once the round is over.
    fn work_in_parts(&mut self, limits: &Limits) -> Option<Search<Lemma<W>>> {
        let ticks = self.ticks(self.round);
        while let Some(split) = self.split.as_mut().filter(|split| !split.parts.is_empty()) {
            let is_pass = split.parts[0].pieces == split.front;
            let earlier = (!is_pass).then_some(split.proved);
            let limits = limits.less_memory(self.leader.bytes() + self.leader.given_bytes());
            if let Some(end) = Part::run_all(&mut split.parts, &self.problem, ticks, earlier, &limits) {
                return Some(end.map(|never| match never {}));
            }
            let leader = &mut self.leader;
            let is_lost = split.parts.iter().any(Part::is_lost);
            let mut guide = None;
            for (pieces, graph) in split.parts.extract_if(.., |part| part.is_proved()).filter_map(Part::into_proof) {
                let Searcher { aids, images, path, .. } = leader;
                path.push_pieces(pieces);
                guide = Arc::make_mut(&mut aids.given).add_graph(images, path, PROVER, &graph).filter(|_| is_pass);
                path.pop();
                leader.clear();
                split.proved += usize::from(!is_pass);
            }
            if is_lost {
                let entry = Entry { outcome: Outcome::Lost, work: f32::MAX, node: Node::Settled };
                leader.table.insert((split.front, OPPONENT), entry);
                split.parts.clear();
            }
            if let Some(guide) = guide {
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
fn replies<const W: usize>(leader: &mut Searcher<W>, front: Pieces<W>, guide: &Lemma<W>) -> Vec<Part<W>> {
    let Searcher { images, aids, path, lemmas, .. } = leader;
    path.push_pieces(front);
    let disturbances = aids.given.disturbances(path.game.points);
    let symmetries: Vec<usize> = images.keeping(&front).chain([0]).collect();
    let rank = |&reply: &usize| (disturbances[reply], reply);
    let images_of = |reply| symmetries.iter().map(|&symmetry| images.point(symmetry, reply)).min_by_key(rank);
    let mut replies: Vec<usize> = guide.pattern.spoilers(path).points().filter_map(images_of).collect();
    replies.sort_by_key(rank);
    replies.dedup();
    replies.retain(|&reply| {
        path.push(OPPONENT, Some(reply));
        let is_new = aids.given.find(images, lemmas, path, PROVER, usize::MAX).is_none();
        path.pop();
        is_new
    });
    path.pop();
    let aids = Aids { guide: Some(guide.clone()), ..aids.clone() };
    let part = |&reply: &usize| Part::new(&path.game, [front[PROVER], front[OPPONENT].with(reply)], aids.clone());
    replies.iter().rev().map(part).collect()
}
