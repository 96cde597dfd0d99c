//! Makes a proof smaller: from the root down, each move has to compete with the others for a while.

use super::guess::log2;
use super::lemma::{Lemma, Proof, Proved};
use super::memory::USUAL_BYTES;
use super::plan::Plan;
use super::search::{Entry, Node, Outcome, Searcher, Until};
use super::{TICKS_A_ROUND, TICKS_A_UNIT};
use crate::game::{OPPONENT, PROVER};
use crate::{Limits, Point, Search};
use foldhash::HashMap;
use std::sync::Arc;

/// A proof of fewer moves is left as it is.
const LEAST_SIZE: f32 = 8.0;
/// Other moves are given up when they seem this much harder than the proof.
const MARGIN: f32 = 0.5;

/// For each walk, the ticks that other moves get for each move of the proof that they would replace.
const EFFORTS: [f32; 3] = [6.0, 12.0, 24.0];

/// How much a proof is worth shrinking.
#[derive(Clone, Copy)]
pub enum Effort {
    Whole,
    /// One of many, most of whose lemmas are a guide's.
    Part,
    /// Many others will follow it.
    Guide,
}

/// The state of the walks over a proof.
struct Walk<'a, const W: usize> {
    limits: &'a Limits<'a>,
    /// The ticks at which the work ends, and those that `progress` has been told of.
    end: u64,
    reported: u64,
    is_stopped: bool,
    effort: f32,
    /// For each lemma that this walk has met, itself, which keeps its address taken, and what has become of it.
    finished: HashMap<*const Proved<W>, [Lemma<W>; 2]>,
}

impl<const W: usize> Searcher<W> {
    /// Walks over the proof of the path's last position a few times, with ever more effort.
    pub fn shrink(&mut self, role: usize, mut lemma: Lemma<W>, effort: Effort, limits: &Limits) -> Search<Lemma<W>> {
        let (walks, most_ticks) = match effort {
            Effort::Whole => (EFFORTS.len(), 30_000_000),
            Effort::Part => (1, self.path.ticks / 4),
            Effort::Guide => (EFFORTS.len(), 100_000_000),
        };
        let (reported, finished) = (self.path.ticks, HashMap::default());
        let mut walk = Walk { limits, end: reported + most_ticks, reported, is_stopped: false, effort: 0.0, finished };
        self.takes_advice = false;
        for &effort in &EFFORTS[..walks] {
            walk.effort = effort;
            walk.finished.clear();
            lemma = self.smaller(role, lemma, Plan::of(self.path.pieces[PROVER], None), &mut walk);
        }
        self.takes_advice = true;
        if walk.is_stopped { Search::Stopped } else { Search::Proved(lemma) }
    }

    fn may_go_on(&mut self, walk: &mut Walk<W>) -> bool {
        if self.bytes() > self.forgets_at {
            self.forget();
            self.forgets_at = self.bytes() + USUAL_BYTES / 2;
        }
        if self.path.ticks >= walk.reported + TICKS_A_ROUND {
            let ticks = self.path.ticks - std::mem::replace(&mut walk.reported, self.path.ticks);
            walk.is_stopped |= !(walk.limits.progress)(ticks / TICKS_A_UNIT);
        }
        !walk.is_stopped && self.path.ticks < walk.end && self.bytes() <= walk.limits.memory
    }

    /// A lemma for the path's last position that is no larger than this one.
    fn smaller(&mut self, role: usize, mut lemma: Lemma<W>, plan: Plan<W>, walk: &mut Walk<W>) -> Lemma<W> {
        let key = (self.path.pieces, role);
        if let Some(Entry { outcome: Outcome::Proved(known), .. }) = self.table.get(&key) {
            lemma = lesser(lemma, known.clone());
        }
        if let Some([_, new]) = walk.finished.get(&Arc::as_ptr(&lemma)) {
            return if new.proves(&self.path, self.moves_left()) { new.clone() } else { lemma };
        } else if lemma.size < LEAST_SIZE || !self.may_go_on(walk) {
            return lemma;
        }
        let other = match &lemma.proof {
            Proof::Forcing(_) => return lemma,
            Proof::Move(point, _) => self.smaller_move(&lemma, *point, plan, walk),
            Proof::Cases { cases, otherwise } => {
                let cases = cases.iter().rev().map(|(replies, case)| (replies.first(), case));
                self.smaller_cases([(None, otherwise)].into_iter().chain(cases), &lemma, plan, walk)
            }
            Proof::Image(symmetry, of) => {
                let symmetry = usize::from(*symmetry);
                let image = self.path.pieces.map(|pieces| self.images.set(symmetry, pieces));
                self.path.push_pieces(image);
                let of = self.smaller(role, of.clone(), plan.image(&self.images, symmetry, image[PROVER]), walk);
                self.path.pop();
                self.lemmas.image(&self.path.game, &self.images, symmetry, of)
            }
        };
        let new = lesser(lemma.clone(), other);
        walk.finished.insert(Arc::as_ptr(&lemma), [lemma, new.clone()]);
        walk.finished.insert(Arc::as_ptr(&new), [new.clone(), new.clone()]);
        let outcome = self.proved(role, plan, new.clone());
        self.table.insert(key, Entry { outcome, work: new.size, node: Node::Settled });
        new
    }

    fn smaller_cases<'a>(
        &mut self,
        cases: impl Iterator<Item = (Option<Point>, &'a Lemma<W>)>,
        lemma: &Lemma<W>,
        plan: Plan<W>,
        walk: &mut Walk<W>,
    ) -> Lemma<W> {
        let (mut lemmas, mut is_changed) = (Vec::new(), false);
        for (reply, case) in cases {
            self.path.push(OPPONENT, reply);
            let new = self.smaller(PROVER, case.clone(), plan.after_reply(reply), walk);
            self.path.pop();
            // The old one stays, for the replies that the new one leaves open.
            if !Arc::ptr_eq(&new, case) {
                is_changed = true;
                lemmas.push(new);
            }
            lemmas.push(case.clone());
        }
        is_changed.then(|| self.lemmas.cases(&self.path, lemmas)).flatten().unwrap_or_else(|| lemma.clone())
    }

    fn smaller_move(&mut self, lemma: &Lemma<W>, point: u16, plan: Plan<W>, walk: &mut Walk<W>) -> Lemma<W> {
        let lemma =
            self.rival(point, lemma.size, plan, walk).map_or(lemma.clone(), |rival| lesser(lemma.clone(), rival));
        let Proof::Move(point, ref next) = lemma.proof else { return lemma };
        let is_forced = !self.path.gaps(OPPONENT, 1).is_empty();
        if !is_forced {
            self.hints.insert(plan.formation, point);
        }
        self.path.push(PROVER, Some(point.into()));
        let next = self.smaller(OPPONENT, next.clone(), plan.after_move(point, is_forced), walk);
        self.path.pop();
        self.lemmas.after_move(&self.path.game, point, next)
    }

    /// A proof by another move, if one is soon found.
    fn rival(&mut self, point: u16, size: f32, plan: Plan<W>, walk: &mut Walk<W>) -> Option<Lemma<W>> {
        let (mut outcome, mut node) = self.expand_attack(plan);
        let (end, ceiling) = (self.path.ticks + (walk.effort * size) as u64, log2(size) + MARGIN);
        if let Node::Attack(attack) = &mut node {
            attack.exclude(point);
            while matches!(outcome, Outcome::Open(difficulty) if difficulty < ceiling)
                && self.path.ticks < end
                && self.may_go_on(walk)
            {
                let until = Until { ticks: end.min(self.path.ticks + TICKS_A_ROUND), difficulty: ceiling };
                outcome = self.attack(attack, plan, until);
            }
        }
        if let Outcome::Proved(new) = outcome { Some(new) } else { None }
    }
}

/// The first, if they are of one size.
fn lesser<const W: usize>(first: Lemma<W>, second: Lemma<W>) -> Lemma<W> {
    if first.size <= second.size { first } else { second }
}
