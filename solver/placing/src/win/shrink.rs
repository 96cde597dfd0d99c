//! Makes a proof smaller: from the root down, each move has to compete with the others for a while.

use super::guess::log2;
use super::lemma::{LemmaId, Proof};
use super::memory::USUAL_BYTES;
use super::search::{Entry, Node, Outcome, Plan, Searcher, Until, plan_of};
use super::{TICKS_A_ROUND, TICKS_A_UNIT};
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER};
use crate::{Case, Limits, Search};
use foldhash::HashSet;

/// A proof of fewer moves is left as it is.
const LEAST_SIZE: f32 = 8.0;
/// Other moves are given up when they seem this much harder than the proof.
const MARGIN: f32 = 0.5;

/// How much a proof is worth shrinking.
#[derive(Clone, Copy)]
pub enum Effort {
    Whole,
    /// One of many, most of whose moves a guide has given.
    Part,
    /// Many others will follow it.
    Guide,
}

impl Effort {
    /// For each walk, the ticks that other moves get for each move of the proof that they would replace; and the most
    /// ticks in all.
    fn walks(self) -> (&'static [f32], u64) {
        match self {
            Effort::Whole => (&[60.0, 120.0, 240.0], 30_000_000),
            Effort::Part => (&[60.0], 500_000_000),
            Effort::Guide => (&[60.0, 120.0, 240.0], 500_000_000),
        }
    }
}

/// The state of the walks over a proof.
struct Walk<'a> {
    limits: &'a Limits<'a>,
    /// The ticks at which the work ends, and those that `progress` has been told of.
    end: u64,
    reported: u64,
    is_stopped: bool,
    effort: f32,
    finished: HashSet<LemmaId>,
}

impl<const W: usize> Searcher<W> {
    /// Walks over the proof of the path's last position a few times, with ever more effort.
    pub fn shrink(&mut self, role: usize, mut lemma: LemmaId, effort: Effort, limits: &Limits) -> Search<LemmaId> {
        let (efforts, most_ticks) = effort.walks();
        let (reported, finished) = (self.path.ticks, HashSet::default());
        let mut walk = Walk { limits, end: reported + most_ticks, reported, is_stopped: false, effort: 0.0, finished };
        self.takes_advice = false;
        for &effort in efforts {
            walk.effort = effort;
            walk.finished.clear();
            lemma = self.smaller(role, lemma, plan_of(self.path.pieces[PROVER]), &mut walk);
        }
        self.takes_advice = true;
        if walk.is_stopped { Search::Stopped } else { Search::Proved(lemma) }
    }

    fn may_go_on(&mut self, walk: &mut Walk) -> bool {
        if self.bytes() > self.forgets_at {
            self.forget_positions();
            self.forgets_at = self.bytes() + USUAL_BYTES / 2;
        }
        if self.path.ticks >= walk.reported + TICKS_A_ROUND {
            let ticks = self.path.ticks - std::mem::replace(&mut walk.reported, self.path.ticks);
            walk.is_stopped |= !(walk.limits.progress)(ticks / TICKS_A_UNIT);
        }
        !walk.is_stopped && self.path.ticks < walk.end && self.bytes() <= walk.limits.memory
    }

    /// A lemma for the path's last position that is no larger than this one.
    fn smaller(&mut self, role: usize, mut lemma: LemmaId, plan: Plan, walk: &mut Walk) -> LemmaId {
        let key = (self.path.pieces, role);
        if let Some(&Entry { outcome: Outcome::Proved(known), .. }) = self.table.get(&key) {
            lemma = self.lesser(known, lemma);
        }
        if self.lemmas[lemma].size < LEAST_SIZE || walk.finished.contains(&lemma) || !self.may_go_on(walk) {
            return lemma;
        }
        let other = match *self.lemmas.proof(lemma) {
            Proof::Forcing(_) | Proof::Given(_) => return lemma,
            Proof::Move(..) => self.smaller_move(lemma, plan, walk),
            Proof::Cases(ref cases) => self.smaller_cases(cases.to_vec(), lemma, plan, walk),
            Proof::Image(symmetry, of) => {
                let image = self.path.pieces.map(|pieces| self.images.set(symmetry.into(), pieces));
                self.path.push_pieces(image);
                let of = self.smaller(role, of, plan_of(image[PROVER]), walk);
                self.path.pop();
                self.lemmas.image(&self.images, symmetry.into(), of)
            }
        };
        lemma = self.lesser(lemma, other);
        walk.finished.insert(lemma);
        self.table
            .insert(key, Entry { outcome: Outcome::Proved(lemma), work: self.lemmas[lemma].size, node: Node::Settled });
        lemma
    }

    fn smaller_cases(&mut self, mut cases: Vec<Case>, lemma: LemmaId, plan: Plan, walk: &mut Walk) -> LemmaId {
        let mut is_changed = false;
        for case in &mut cases {
            self.path.push(OPPONENT, case.reply.map(usize::from));
            let next = self.smaller(PROVER, case.next, plan, walk);
            self.path.pop();
            is_changed |= std::mem::replace(&mut case.next, next) != next;
        }
        if !is_changed {
            return lemma;
        } else if self.lemmas.cover(&cases, self.path.empty()) {
            return self.lemmas.cases(cases, self.path.empty());
        }
        // The new cases have other zones, and need more beside them.
        let (outcome, node) = self.expand_defence();
        self.finish(outcome, node, lemma, plan, walk)
    }

    fn smaller_move(&mut self, lemma: LemmaId, plan: Plan, walk: &mut Walk) -> LemmaId {
        let (outcome, mut node) = self.expand_attack();
        let is_forced = matches!(&node, Node::Attack(attack) if attack.is_forced);
        if let (Node::Attack(attack), Proof::Move(point, _)) = (&mut node, self.lemmas.proof(lemma)) {
            attack.exclude(*point);
        }
        let rival = self.finish(outcome, node, lemma, plan, walk);
        let lemma = self.lesser(lemma, rival);
        let Proof::Move(point, next) = *self.lemmas.proof(lemma) else { return lemma };
        let mut plan = plan;
        if !is_forced {
            self.hints.insert(plan, point);
            plan ^= plan_of(Bits::<W>::single(point.into()));
        }
        self.path.push(PROVER, Some(point.into()));
        let next = self.smaller(OPPONENT, next, plan, walk);
        self.path.pop();
        self.lemmas.after_move(point, next)
    }

    /// Searches a position that has just been expanded again. Gives its new lemma, or else the old one.
    fn finish(
        &mut self,
        mut outcome: Outcome,
        mut node: Node<W>,
        old: LemmaId,
        plan: Plan,
        walk: &mut Walk,
    ) -> LemmaId {
        let size = self.lemmas[old].size;
        let end = self.path.ticks + (walk.effort * size) as u64;
        // Cases that are nearly complete are always worth finishing.
        let ceiling = if matches!(node, Node::Attack(_)) { log2(size) + MARGIN } else { f32::MAX };
        while matches!(outcome, Outcome::Open(difficulty) if difficulty < ceiling)
            && self.path.ticks < end
            && self.may_go_on(walk)
        {
            let until = Until { ticks: end.min(self.path.ticks + TICKS_A_ROUND), difficulty: ceiling };
            outcome = match &mut node {
                Node::Attack(attack) => self.attack(attack, plan, until),
                Node::Defence(defence) => self.defend(defence, plan, until),
                Node::Settled | Node::Image(_) => break,
            };
        }
        if let Outcome::Proved(new) = outcome { new } else { old }
    }

    /// The first, if they are of one size.
    fn lesser(&self, first: LemmaId, second: LemmaId) -> LemmaId {
        if self.lemmas[first].size <= self.lemmas[second].size { first } else { second }
    }
}
