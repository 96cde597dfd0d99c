//! Answers the walk's questions from a strategy's graph.
//!
//! The walk computes the zones, and asks for the replies in them. So any true strategy can be written, and where an
//! earlier lemma fits, that takes the place of the graph's own steps.

use super::graph::{Graph, Step, StepId};
use super::questions::{Ask, Offer};
use crate::composed;
use alloc::vec::Vec;
use sanzi_kernel::{Point, Symmetry};

/// A checker holds each kept step to the end. So in a larger graph only the first plies are kept, where images are met.
const MOST_STEPS_TO_KEEP_ALL: usize = 200_000;
const PLIES_KEPT: usize = 12;
/// Once the kept steps count for so many bytes, still fewer are. So a win stays within a checker's default limit.
const MOST_KEPT_BYTES: usize = 700_000_000;
const PLIES_ALWAYS_KEPT: usize = 4;

/// A step of the graph, and the symmetry that takes the walk's position to the step's.
type Place = (StepId, usize);

pub struct Guide<'a> {
    graph: &'a Graph,
    symmetries: &'a [Symmetry],
    /// For each step, the most passes on a way from it to a leaf. Each of them widens the zones above it.
    orders: Vec<u8>,
    /// No other step may make the strategy longer than this.
    plies: u64,
    /// From the root on, each with the highest order that adds no case to the steps above it.
    path: Vec<(Place, u8)>,
    filed: Vec<Place>,
    kept_left: usize,
    /// The answer to the question that follows a citation.
    cited_by: usize,
}

impl<'a> Guide<'a> {
    pub fn new(graph: &'a Graph, symmetries: &'a [Symmetry], wins: bool, lemma_bytes: usize) -> Guide<'a> {
        let mut orders: Vec<u8> = Vec::with_capacity(graph.steps.len());
        for step in &graph.steps {
            let order = |next: StepId| orders.get(next as usize).copied().unwrap_or(0);
            let by_pass =
                if let Step::Cases { otherwise, .. } = step { order(*otherwise).saturating_add(1) } else { 0 };
            orders.push(step.successors().map(order).fold(by_pass, u8::max));
        }
        let plies = if wins { graph.plies()[graph.root as usize].into() } else { u64::MAX };
        let mut guide = Guide {
            graph,
            symmetries,
            orders,
            plies,
            path: Vec::new(),
            filed: Vec::new(),
            kept_left: MOST_KEPT_BYTES / lemma_bytes,
            cited_by: 0,
        };
        guide.path.push((guide.past_images((graph.root, 0)), u8::MAX));
        guide
    }

    pub fn descend(&mut self, played: Option<Point>) {
        let Some(&(here, most)) = self.path.last() else { return };
        let place = self.after(here, played);
        let most = if played.is_some() { most } else { self.orders[place.0 as usize].min(most.saturating_sub(1)) };
        self.path.push((place, most));
    }

    pub fn ascend(&mut self) {
        self.path.pop();
    }

    pub fn file(&mut self) {
        self.filed.extend(self.path.last().map(|&(place, _)| place));
    }

    pub fn answer(&mut self, ask: Ask<'_>) -> usize {
        let Some((&(place @ (id, symmetry), most), above)) = self.path.split_last() else { return 0 };
        let (step, image) = (&self.graph.steps[id as usize], |point: Point| self.symmetries[symmetry].0[point] as u16);
        let is_played = |point: Point| matches!(step, Step::Move { to, .. } if *to == image(point));
        let is_pair = |a: Point, b: Point| matches!(step, Step::Paired(pairs) if pairs.contains(&[image(a), image(b)]));
        let serves = |Offer { number, plies }: Offer| {
            let order = self.orders[self.filed[number].0 as usize];
            above.len() as u64 + plies <= self.plies
                && (self.plies == u64::MAX || order <= most.max(self.orders[id as usize]))
        };
        let is_yes = match ask {
            Ask::Cited(None) => above.iter().any(|&((earlier, _), _)| earlier == id),
            Ask::Cited(Some((offer, symmetries))) => {
                let (kept, then) = self.filed[offer.number];
                let is_same = |&first: &usize| kept == id && self.product(first, then) == symmetry;
                self.cited_by = symmetries.iter().position(is_same).unwrap_or(0);
                serves(offer)
            }
            Ask::Kept => {
                let is_wanted = self.graph.steps.len() <= MOST_STEPS_TO_KEEP_ALL || above.len() <= PLIES_KEPT;
                let is_kept = is_wanted && self.kept_left > 0 || above.len() <= PLIES_ALWAYS_KEPT;
                self.kept_left = self.kept_left.saturating_sub(is_kept.into());
                is_kept
            }
            Ask::Reused(offer) => serves(offer),
            // An image then comes after its original, whose lemmas are likelier to serve elsewhere.
            Ask::Later(reply) => self.after(place, Some(reply)).1 != symmetry,
            Ask::Won => *step == Step::Won,
            Ask::Paired => matches!(step, Step::Paired(_)),
            Ask::AnotherPair(threat) => {
                threat.is_some_and(|all| all.iter().any(|&a| all.iter().any(|&b| is_pair(a, b))))
            }
            Ask::Block(point) => is_played(point),
            Ask::Symmetry => return self.cited_by,
            Ask::Pair(options) => {
                return options.iter().position(|&[a, b]| is_pair(a, b) || is_pair(b, a)).unwrap_or(0);
            }
            Ask::Point(options) => return options.iter().position(|&point| is_played(point)).unwrap_or(options.len()),
        };
        is_yes.into()
    }

    /// A leaf where the walk needs a move stands for its own successor, and is then cited as a circle.
    fn after(&self, (id, symmetry): Place, played: Option<Point>) -> Place {
        let next = match (&self.graph.steps[id as usize], played) {
            (&Step::Move { next, .. }, _) | (&Step::Cases { otherwise: next, .. }, None) => Some(next),
            (step, Some(reply)) => step.after_reply(self.symmetries[symmetry].0[reply] as u16),
            _ => None,
        };
        self.past_images((next.unwrap_or(id), symmetry))
    }

    /// A circle of images is cut off.
    fn past_images(&self, mut place: Place) -> Place {
        for _ in &self.graph.steps {
            let Step::Image { symmetry, of } = self.graph.steps[place.0 as usize] else { break };
            place = (of, self.product(place.1, symmetry.into()));
        }
        place
    }

    /// The index of `first` followed by `second`.
    fn product(&self, first: usize, second: usize) -> usize {
        match (first, second) {
            (0, only) | (only, 0) => only,
            _ => {
                self.symmetries.binary_search(&composed(&self.symmetries[first], &self.symmetries[second])).unwrap_or(0)
            }
        }
    }
}
