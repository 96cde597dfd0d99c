//! Finished proofs that a search builds on: its own parts, and those that the user gives.
//!
//! Their zones are computed again here. Under `exactly` a proof from a later root had fewer threats to meet, so some of
//! its steps may fail. Their moves are then still good to try.

use super::path::Path;
use super::search::Key;
use super::worth::Worth;
use crate::bits::Bits;
use crate::game::{OPPONENT, PROVER, Pieces};
use crate::images::Images;
use crate::{Graph, Point, Step, StepId};
use foldhash::HashMap;
use std::sync::Arc;

/// A smaller proof within a given one is found again sooner than it is looked up.
const LEAST_SIZE: f32 = 64.0;
/// A guide is followed down to proofs of this size.
const LEAST_GUIDING_SIZE: f32 = 3.0;

/// A step of a given graph, and the symmetry that takes the position asked about to the step's.
#[derive(Clone, Copy)]
pub struct Source {
    pub graph: u32,
    pub step: StepId,
    pub symmetry: u16,
}

#[derive(Clone, Copy)]
pub struct Proved<const W: usize> {
    pub source: Source,
    pub worth: Worth<W>,
    /// The most moves that the prover makes.
    pub moves: usize,
}

/// Positions are filed under the one image that stands for all.
#[derive(Clone)]
pub struct Given<const W: usize> {
    pub graphs: Vec<Arc<Graph>>,
    proved: HashMap<Key<W>, Proved<W>>,
    moves: HashMap<Pieces<W>, Point>,
    /// The numbers of pieces in those positions.
    counts: Bits<8>,
    least_size: f32,
}

impl<const W: usize> Given<W> {
    pub fn new() -> Self {
        let (proved, moves) = Default::default();
        Given { graphs: Vec::new(), proved, moves, counts: Bits::EMPTY, least_size: LEAST_SIZE }
    }

    /// For a proof whose moves are to be tried where the opponent has one piece more.
    pub fn guide() -> Self {
        Given { least_size: LEAST_GUIDING_SIZE, ..Given::new() }
    }

    /// For each point, how many of the proofs an extra piece there would spoil.
    pub fn disturbances(&self, points: usize) -> Vec<usize> {
        let mut counts = vec![0; points];
        self.proved.values().flat_map(|proved| proved.worth.zones.0[0].points()).for_each(|point| counts[point] += 1);
        counts
    }

    /// The first move of a position's proof, and that proof's size.
    pub fn first_move(&self, images: &Images, pieces: &Pieces<W>) -> Option<(Point, f32)> {
        let Proved { source, worth, .. } = self.proof_of(images, &(*pieces, PROVER))?;
        let Step::Move { to, .. } = self.graphs[source.graph as usize].steps[source.step as usize] else { return None };
        Some((images.point(images.inverse(source.symmetry.into()), to.into()), worth.size))
    }

    fn key(&self, images: &Images, pieces: &Pieces<W>) -> Option<(Pieces<W>, usize)> {
        self.counts.contains((pieces[PROVER] | pieces[OPPONENT]).len()).then(|| images.key(pieces))
    }

    pub fn proof_of(&self, images: &Images, (pieces, role): &Key<W>) -> Option<Proved<W>> {
        let (key, symmetry) = self.key(images, pieces)?;
        let proved = *self.proved.get(&(key, *role))?;
        let source = Source { symmetry: images.then(symmetry, proved.source.symmetry.into()) as u16, ..proved.source };
        Some(Proved { source, ..proved })
    }

    /// A move that won in a proof that does not stand here, or that leads to a given proof.
    pub fn move_in(&self, images: &Images, pieces: &Pieces<W>) -> Option<Point> {
        let (key, symmetry) = self.key(images, pieces)?;
        Some(images.point(images.inverse(symmetry), *self.moves.get(&key)?))
    }

    pub fn add_move(&mut self, images: &Images, pieces: &Pieces<W>, point: Point) {
        let (key, symmetry) = images.key(pieces);
        self.counts.insert((pieces[PROVER] | pieces[OPPONENT]).len());
        self.moves.entry(key).or_insert(images.point(symmetry, point));
    }

    /// Of two proofs of a position, the smaller stays.
    fn add_proof(&mut self, images: &Images, (pieces, role): &Key<W>, proved: Proved<W>) {
        let (key, symmetry) = images.key(pieces);
        self.counts.insert((pieces[PROVER] | pieces[OPPONENT]).len());
        let source = Source { symmetry: images.inverse(symmetry) as u16, ..proved.source };
        let known = self.proved.entry((key, *role)).or_insert(Proved { source, ..proved });
        if proved.worth.size < known.worth.size {
            *known = Proved { source, ..proved };
        }
    }

    /// Takes in the proof of the path's last position, and its larger steps.
    pub fn add_graph(&mut self, images: &Images, path: &mut Path<W>, role: usize, graph: Graph) {
        let mut import = Import { given: self, images, path, graph: &graph, known: HashMap::default() };
        if let Some(proved) = import.step(graph.root, role) {
            self.add_proof(images, &(path.pieces, role), proved);
        }
        self.graphs.push(Arc::new(graph));
    }
}

struct Import<'a, const W: usize> {
    given: &'a mut Given<W>,
    images: &'a Images,
    path: &'a mut Path<W>,
    graph: &'a Graph,
    /// Of the steps that are not small. Each of those is of one position.
    known: HashMap<StepId, Option<Proved<W>>>,
}

impl<const W: usize> Import<'_, W> {
    /// `None` if the step is no proof of the path's last position.
    fn step(&mut self, step: StepId, role: usize) -> Option<Proved<W>> {
        if let Some(&known) = self.known.get(&step) {
            return known;
        }
        let source = Source { graph: self.given.graphs.len() as u32, step, symmetry: 0 };
        let proved = self.worth(step, role).map(|(worth, moves)| Proved { source, worth, moves });
        if proved.is_none_or(|proved| proved.worth.size >= self.given.least_size) {
            self.known.insert(step, proved);
            match (proved, &self.graph.steps[step as usize]) {
                (Some(proved), _) => self.given.add_proof(self.images, &(self.path.pieces, role), proved),
                (None, &Step::Move { to, .. }) => self.given.add_move(self.images, &self.path.pieces, to.into()),
                _ => {}
            }
        }
        proved
    }

    fn after(&mut self, role: usize, point: Option<u16>, next: StepId) -> Option<Proved<W>> {
        self.path.push(role, point.map(Point::from));
        let proved = self.step(next, 1 - role);
        self.path.pop();
        proved
    }

    fn worth(&mut self, step: StepId, role: usize) -> Option<(Worth<W>, usize)> {
        match self.graph.steps[step as usize] {
            Step::Won | Step::Paired(_) => None,
            Step::Move { to, next } if self.graph.steps[next as usize] == Step::Won => {
                (self.path.least_lacking(OPPONENT) > 0).then(|| (Worth::finish(self.path, to.into()), 1))
            }
            Step::Move { to, next } => {
                self.after(PROVER, Some(to), next).map(|next| (next.worth.before_move(to), next.moves + 1))
            }
            Step::Image { symmetry, of } => {
                let symmetry = Some(usize::from(symmetry)).filter(|&symmetry| symmetry < self.images.count())?;
                self.path.push_pieces(self.path.pieces.map(|set| self.images.set(symmetry, set)));
                let proved = self.step(of, role);
                self.path.pop();
                proved.map(|proved| (proved.worth.preimage(self.images, symmetry), proved.moves))
            }
            Step::Cases(ref cases) => {
                let (mut worth, mut moves, mut uncovered, mut is_whole) = (Worth::NOTHING, 0, self.path.empty(), true);
                for case in cases {
                    let next = self.after(OPPONENT, case.reply, case.next);
                    is_whole &= next.is_some();
                    let Some(next) = next else { continue };
                    uncovered -= next.worth.covers(case, uncovered);
                    worth.add_case(&next.worth, case.is_wide);
                    (worth.size, moves) = (worth.size + next.worth.size, moves.max(next.moves));
                }
                (is_whole && uncovered.is_empty()).then_some((worth, moves))
            }
        }
    }
}
