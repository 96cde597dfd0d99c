//! Completes a strategy, one move at a time: into the cover if it can, and else to where it adds least.

use super::cover::{Cover, Id};
use super::formations::Formations;
use super::noise::Noise;
use super::{GaveUp, Result};
use crate::engine::{Need, Outcome, Resources, Solution};
use crate::rules::{Game, Keys, Position, Side};
use sanzi_check::internal::Goal;
use sanzi_check::internal::v2::Setting;

/// A win that takes longer than this is taken to cost as much as a draw.
const LONG_WIN: u32 = 40;
/// The first strategy compares only this many moves. More take longer, and gain nothing on large games.
const SHORTLIST: usize = 3;
/// Choices between two reports of progress and checks of memory.
const STRIDE: u64 = 4096;

#[derive(Clone)]
pub struct StrategyBuilder<'a> {
    solution: &'a Solution<'a>,
    game: &'a Game,
    resources: Resources<'a>,
    keys: Keys<'a>,
    formations: Formations,
    prover: Side,
    pub cover: Cover,
    /// The positions looked at so far.
    pub effort: u64,
    /// The local search's source of variety; `None` in the first strategy.
    pub noise: Option<Noise>,
    /// A position to move to only if there is no other way.
    pub excluded: Option<Id>,
    /// The keys after the moves of the position last listed.
    listed: Vec<Position>,
    candidates: Vec<Candidate>,
    /// Nodes that must add to the cover. They wait, since by their turn the cover may have reached them.
    waiting: Vec<Id>,
    /// The weight of a position where play ends. It is low in a win, whose size grows fast with its length.
    least_weight: u32,
}

#[derive(Clone, Copy)]
struct Candidate {
    key: Position,
    formation: usize,
    /// A first guess, without a look at the replies. Higher is better.
    priority: f64,
}

/// What is clear about a position without comparing its moves.
enum Assessment {
    GameOver,
    Take(Position),
    /// `candidates` has several moves.
    Unclear,
}

impl<'a> StrategyBuilder<'a> {
    pub fn new(solution: &'a Solution<'a>, setting: &Setting, resources: Resources<'a>) -> StrategyBuilder<'a> {
        let (game, &Setting { prover, goal, .. }) = (solution.game, setting);
        StrategyBuilder {
            solution,
            game,
            resources,
            keys: game.symmetries.keys(),
            formations: Formations::default(),
            prover,
            cover: Cover::rooted_at(game.symmetries.key(&solution.root), Need::of(goal)),
            effort: 0,
            noise: None,
            excluded: None,
            listed: Vec::new(),
            candidates: Vec::new(),
            waiting: Vec::new(),
            least_weight: if matches!(goal, Goal::Wins(_)) { 1 } else { 8 },
        }
    }

    /// Completes the strategy greedily. `None` if that takes more than `most` choices.
    pub fn first_strategy(mut self, most: u64) -> Result<Option<StrategyBuilder<'a>>> {
        while !self.complete(most.min(self.choices() + STRIDE)) {
            if self.choices() > most {
                return Ok(None);
            }
            self.report(STRIDE)?;
        }
        Ok(Some(self))
    }

    /// Those made, and those that wait.
    fn choices(&self) -> u64 {
        self.cover.choices + self.waiting.len() as u64
    }

    /// One of so many copies that go their own ways, and share the memory.
    pub fn fork(&self, seed: u64, copies: u64) -> StrategyBuilder<'a> {
        let resources = Resources { memory: self.resources.memory / copies, ..self.resources };
        StrategyBuilder { resources, noise: Some(Noise::new(seed)), ..self.clone() }
    }

    /// Tells of progress, and stops the search before it outgrows its memory.
    pub fn report(&self, steps: u64) -> Result<()> {
        self.resources.progress.advance(steps);
        let fits = self.cover.bytes() + self.formations.bytes() <= self.resources.memory && !self.cover.is_full();
        if fits && !self.resources.progress.has_stopped() { Ok(()) } else { Err(GaveUp) }
    }

    /// Opens every held node, unless that takes more than `most` choices. It can be called again to go on.
    pub fn complete(&mut self, most: u64) -> bool {
        while self.choices() <= most {
            let (id, may_wait) = match self.cover.pending.pop() {
                Some(id) => (id, true),
                None => match self.waiting.pop() {
                    Some(id) => (id, false),
                    None => return true,
                },
            };
            self.open(id, may_wait);
        }
        false
    }

    /// Forgets what `complete` had still to do.
    pub fn abandon(&mut self) {
        self.waiting.clear();
    }

    fn open(&mut self, id: Id, may_wait: bool) {
        let (position, node) = (*self.cover.position(id), *self.cover.node(id));
        if !node.is_held() || node.need.horizon() == 0 {
            return;
        }
        let later = node.need.one_ply_later();
        if position.turn != self.prover {
            if self.cover.replies(id).is_empty() {
                self.list(&position);
                self.cover.set_replies(id, &self.listed);
            }
            return self.cover.open_replies(id);
        }
        if let Some(chosen) = node.choice()
            && later.is_met_by(self.solution.outcome(self.cover.position(chosen)), self.prover)
        {
            return self.cover.tighten(chosen, later);
        }
        let key = match self.assess(&position, later) {
            Assessment::GameOver => return,
            Assessment::Take(key) => key,
            Assessment::Unclear if may_wait => return self.waiting.push(id),
            Assessment::Unclear => self.cheapest(later, node.former_choice()),
        };
        self.cover.choose(id, key);
    }

    fn list(&mut self, position: &Position) {
        self.listed.clear();
        self.game.expand(position, |_, next| self.listed.push(self.keys.of(&next)));
        // Long lists are searched for repeats pair by pair.
        self.effort += (self.listed.len() * (1 + self.listed.len() / 64)) as u64;
    }

    /// `need` is what the position after the move must meet.
    fn assess(&mut self, position: &Position, need: Need) -> Assessment {
        self.list(position);
        let won_in = |plies: u32| Outcome::Win { winner: self.prover, plies };
        // Ending the game costs nothing, and is what a reader expects.
        if self.solution.outcome(position) == won_in(1)
            && let Some(&ended) = self.listed.iter().find(|key| self.solution.outcome(key) == won_in(0))
        {
            return Assessment::Take(ended);
        }
        let excluded = self.excluded.map(|id| *self.cover.position(id));
        let options = self.listed.iter().filter(|&key| Some(key) != excluded.as_ref());
        if let Some(&covered) = options.clone().find(|key| self.cover.need_at(key) >= Some(need)) {
            return Assessment::Take(covered);
        }
        self.candidates.clear();
        for &key in options {
            let outcome = self.solution.outcome(&key);
            let pieces = key.pieces[self.prover as usize];
            let formation = self.formations.offer(&self.game.symmetries, pieces, outcome.merit(self.prover));
            if need.is_met_by(outcome, self.prover) && self.candidates.iter().all(|other| other.key != key) {
                let priority = self.formations.priority(formation) / f64::from(self.weight(outcome, need));
                self.candidates.push(Candidate { key, formation, priority });
            }
        }
        match self.candidates[..] {
            [] => excluded.filter(|key| self.listed.contains(key)).map_or(Assessment::GameOver, Assessment::Take),
            [only] => {
                self.formations.choose(only.formation);
                Assessment::Take(only.key)
            }
            _ => Assessment::Unclear,
        }
    }

    /// The candidate that seems to add least. Going back to a former choice recovers the work done below it.
    fn cheapest(&mut self, need: Need, former: Option<Id>) -> Position {
        self.candidates.sort_by(|one, other| other.priority.total_cmp(&one.priority));
        self.candidates.truncate(if self.noise.is_none() { SHORTLIST } else { usize::MAX });
        let former = former.map(|id| *self.cover.position(id));
        let (mut least, mut best) = (f64::INFINITY, self.candidates[0]);
        for index in 0..self.candidates.len() {
            let candidate = self.candidates[index];
            let jitter = match &mut self.noise {
                _ if Some(candidate.key) == former => 0.5,
                Some(noise) => 1.0 + noise.fraction() / 2.0,
                None => 1.0,
            };
            let scale = jitter / candidate.priority.sqrt().sqrt();
            let cost = scale * f64::from(self.added_weight(&candidate.key, need, (least / scale) as u32));
            if cost < least {
                (least, best) = (cost, candidate);
            }
        }
        self.formations.choose(best.formation);
        best.key
    }

    /// The weight of what a move to this key adds to the cover. It stops counting once past `enough`.
    fn added_weight(&mut self, key: &Position, need: Need, enough: u32) -> u32 {
        if need.horizon() == 0 || self.cover.need_at(key).is_some() {
            return 1;
        } else if key.turn == self.prover {
            return self.weight(self.solution.outcome(key), need);
        }
        self.list(key);
        let mut sum = 0;
        for (index, reply) in self.listed.iter().enumerate() {
            if sum <= enough && self.cover.need_at(reply).is_none() && !self.listed[..index].contains(reply) {
                sum += self.weight(self.solution.outcome(reply), need.one_ply_later());
            }
        }
        sum
    }

    /// A guess at what covering a position takes: the sooner play ends from there, the less.
    fn weight(&self, outcome: Outcome, need: Need) -> u32 {
        let plies = outcome.plies().filter(|_| outcome.merit(self.prover) > 0).unwrap_or(LONG_WIN);
        self.least_weight + plies.min(LONG_WIN).min(need.horizon())
    }
}
