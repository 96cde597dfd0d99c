//! Best-first search of a graph of positions, which shares out work by how hard each move seems to prove.

use super::attack::Attack;
use super::defence::Defence;
use super::forcing::Hunt;
use super::given::Given;
use super::guess::network::Network;
use super::guess::{Guesser, log2};
use super::lemma::{Lemma, Lemmas};
use super::lookahead::Lookahead;
use super::memory::USUAL_BYTES;
use super::path::Path;
use super::plan::Plan;
use super::recent::Recent;
use crate::game::{Game, PROVER, Pieces};
use crate::images::Images;
use crate::{Adviser, Problem};
use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use std::sync::Arc;

/// When the search comes back to a position, it tries so many of the latest lemmas again.
const LATEST_LEMMAS: usize = 64;
/// A move is searched for this share of the work that it has had, before the choice is made again.
const SLICE: f32 = 0.3;
/// A search that needs more than this for each move of the proof that it expects has guessed wrong.
const MOST_TICKS_A_MOVE: f32 = 150.0;
/// What a lemma takes in a search that goes well.
pub const TICKS_A_LEMMA: f32 = 100.0;

/// A search of a position pauses at these ticks, or when it seems harder than this.
#[derive(Clone, Copy)]
pub struct Until {
    pub ticks: u64,
    pub difficulty: f32,
}

impl Until {
    pub fn ticks(ticks: u64) -> Until {
        Until { ticks, difficulty: f32::MAX }
    }
}

#[derive(Clone)]
pub enum Outcome<const W: usize> {
    Proved(Lemma<W>),
    Lost,
    /// With its difficulty: the logarithm of a proof number.
    Open(f32),
}

/// A move or reply that is not settled.
#[derive(Clone, Copy)]
pub struct Edge {
    pub point: u16,
    /// Of a move, as guessed. Of a reply, the highest difficulty that it has had.
    pub promise: f32,
    pub difficulty: f32,
    /// In ticks, of which those that led to lemmas count for little.
    pub work: f32,
}

impl Edge {
    /// The difficulty, or more if the work so far belies it.
    pub fn cost(&self) -> f32 {
        self.difficulty.max(self.belied())
    }

    /// The least difficulty that the work so far leaves likely.
    pub fn belied(&self) -> f32 {
        log2(self.work / MOST_TICKS_A_MOVE)
    }

    /// The first steps count for little.
    pub fn log_work(&self) -> f32 {
        log2(self.work + 100.0)
    }
}

pub enum Node<const W: usize> {
    Settled,
    Attack(Attack),
    Defence(Box<Defence<W>>),
    /// The image under this symmetry is searched instead.
    Image(usize),
}

pub struct Entry<const W: usize> {
    pub outcome: Outcome<W>,
    pub work: f32,
    pub node: Node<W>,
}

/// The pieces, and the role to move.
pub type Key<const W: usize> = (Pieces<W>, usize);

/// What a search is told from outside.
#[derive(Clone)]
pub struct Aids<const W: usize> {
    pub adviser: Option<Arc<dyn Adviser>>,
    pub given: Arc<Given<W>>,
    /// The proof of the same root, but for a piece of the opponent.
    pub guide: Option<Lemma<W>>,
}

pub struct Searcher<const W: usize> {
    pub aids: Aids<W>,
    pub lookahead: Lookahead,
    /// Not behind a move that was only guessed. If that proves hard, the advice is needed before it.
    pub takes_advice: bool,
    /// The ticks that have gone to advice.
    pub advised_ticks: u64,
    /// Those of them that the adviser has not yet had.
    pub saved_ticks: u64,
    /// In bytes.
    pub forgets_at: u64,
    pub path: Path<W>,
    pub hunt: Hunt,
    pub guesser: Guesser,
    pub images: Images,
    pub lemmas: Lemmas<W>,
    pub recent: Recent<W>,
    pub table: IndexMap<Key<W>, Entry<W>, RandomState>,
    /// For the key of all images of a position, the symmetry that leads from it to the image that was met first.
    pub first_images: HashMap<Key<W>, usize>,
    /// The move that last won under each formation.
    pub hints: HashMap<u64, u16>,
    /// The prover must have a line with so many pieces.
    pub most_pieces: usize,
    /// How much easier than its guess a move is taken to be before it is tried.
    pub optimism: f32,
    /// With so many pieces of the prover or more, his moves share the work, and it does not all go to the easiest.
    pub broad_from: usize,
    /// The rounds so far that were broad, or proved little.
    pub rounds: usize,
}

impl<const W: usize> Searcher<W> {
    pub fn new(problem: &Problem) -> Self {
        let game = Game::new(problem);
        Searcher {
            aids: Aids { adviser: None, given: Arc::new(Given::new(&game)), guide: None },
            recent: Recent::new(game.points),
            lookahead: Lookahead::new(&game),
            takes_advice: true,
            advised_ticks: 0,
            saved_ticks: 0,
            forgets_at: USUAL_BYTES,
            guesser: Guesser::new(&game, Network::for_difficulties()),
            most_pieces: game.points,
            optimism: 0.0,
            broad_from: usize::MAX,
            rounds: 0,
            path: Path::new(game),
            hunt: Hunt::default(),
            images: Images::new(&problem.symmetries),
            lemmas: Lemmas::default(),
            table: IndexMap::default(),
            first_images: HashMap::default(),
            hints: HashMap::default(),
        }
    }

    pub fn moves_left(&self) -> usize {
        self.most_pieces.saturating_sub(self.path.pieces[PROVER].len())
    }

    /// Works on the path's last position until it is settled or must pause, and takes one step at least.
    pub fn search(&mut self, role: usize, plan: Plan<W>, until: Until) -> Outcome<W> {
        let (key, start) = ((self.path.pieces, role), self.path.ticks);
        let (index, is_new) = match self.table.get_index_of(&key) {
            Some(index) => (index, false),
            None => {
                let (outcome, node) = match (self.known_lemma(role, plan), self.first_image(&key, plan)) {
                    (Some(lemma), _) => (Outcome::Proved(lemma), Node::Settled),
                    (None, 0) if role == PROVER => self.expand_attack(plan),
                    (None, 0) => self.expand_defence(plan),
                    (None, symmetry) => (Outcome::Open(0.0), Node::Image(symmetry)),
                };
                let is_done = self.path.ticks >= until.ticks && !matches!(node, Node::Image(_));
                let index = self.table.insert_full(key, Entry { outcome: outcome.clone(), work: 0.0, node }).0;
                if is_done {
                    return outcome;
                }
                (index, true)
            }
        };
        let mut node = std::mem::replace(&mut self.table[index].node, Node::Settled);
        let is_stale = !is_new && !matches!(node, Node::Settled);
        let outcome = match (is_stale.then(|| self.recent_lemma(role, plan, LATEST_LEMMAS)).flatten(), &mut node) {
            (Some(lemma), _) => Outcome::Proved(lemma),
            (_, Node::Settled) => return self.table[index].outcome.clone(),
            (_, Node::Attack(attack)) => self.attack(attack, plan, until),
            (_, Node::Defence(defence)) => self.defend(defence, plan, until),
            (_, Node::Image(symmetry)) => self.search_image(*symmetry, role, plan, until),
        };
        let node = if matches!(outcome, Outcome::Open(_)) { node } else { Node::Settled };
        let work = self.table[index].work + (self.path.ticks - start) as f32;
        self.table[index] = Entry { outcome: outcome.clone(), work, node };
        outcome
    }

    /// Gives an edge its slice of work. The role has just played there.
    pub fn follow(
        &mut self,
        edge: &mut Edge,
        role: usize,
        point: Option<usize>,
        plan: Plan<W>,
        until: Until,
    ) -> Outcome<W> {
        let (start, lemmas, advised) = (self.path.ticks, self.lemmas.found, self.advised_ticks);
        self.path.push(role, point);
        let outcome =
            self.search(1 - role, plan, Until { ticks: until.ticks.min(start + (edge.work * SLICE) as u64), ..until });
        self.path.pop();
        let ticks = (self.path.ticks - start - (self.advised_ticks - advised) / 4 * 3) as f32;
        edge.work += (ticks - TICKS_A_LEMMA * (self.lemmas.found - lemmas) as f32).max(0.05 * ticks);
        if let Outcome::Open(difficulty) = outcome {
            edge.difficulty = difficulty;
        }
        outcome
    }
}
