//! What has been proved: lemmas, each built from earlier ones, and good for every position that fits its pattern.

use super::forcing::Sequence;
use super::path::Path;
use super::pattern::Pattern;
use crate::Point;
use crate::bits::Bits;
use crate::game::{Game, OPPONENT, PROVER};
use crate::images::Images;
use foldhash::HashMap;
use std::sync::Arc;

/// What the proof of a lemma takes on average, with the allocator's share.
const PROOF_BYTES: usize = 128;

pub type Lemma<const W: usize> = Arc<Proved<W>>;

pub enum Proof<const W: usize> {
    Forcing(Sequence),
    Move(u16, Lemma<W>),
    /// Each case with the replies that it answers.
    Cases {
        cases: Box<[(Bits<W>, Lemma<W>)]>,
        otherwise: Lemma<W>,
    },
    /// The image of the position under this symmetry has that lemma.
    Image(u16, Lemma<W>),
}

pub struct Proved<const W: usize> {
    pub proof: Proof<W>,
    pub pattern: Pattern<W>,
    /// The most passes on one way to a leaf. Each of them raises the margins.
    pub order: u8,
    /// The most moves that the prover makes.
    pub moves: u16,
    /// The prover's moves in the proof, as a tree in which cases that are the same or images of each other count once.
    pub size: f32,
    _counted: Arc<()>,
}

impl<const W: usize> Proved<W> {
    /// The lemma of which this one is an image, or else itself.
    fn original(&self) -> &Self {
        if let Proof::Image(_, of) = &self.proof { of.original() } else { self }
    }

    /// Whether it proves the path's last position in at most so many moves.
    #[inline]
    pub fn proves(&self, path: &Path<W>, moves: usize) -> bool {
        usize::from(self.moves) <= moves && self.pattern.fits(path)
    }

    pub fn first_move(&self) -> Option<u16> {
        match &self.proof {
            Proof::Forcing(sequence) => Some(sequence[0]),
            Proof::Move(point, _) => Some(*point),
            _ => None,
        }
    }

    /// The lemma that answers a reply or a pass, if this one has cases.
    pub fn after_reply(&self, reply: Option<Point>) -> Option<&Lemma<W>> {
        let Proof::Cases { cases, otherwise } = &self.proof else { return None };
        let own = reply.and_then(|reply| cases.iter().find(|(replies, _)| replies.contains(reply)));
        Some(own.map_or(otherwise, |(_, case)| case))
    }
}

/// Makes one searcher's lemmas. A lemma lives as long as something names it.
#[derive(Clone, Default)]
pub struct Lemmas<const W: usize> {
    /// By a sequence and the points of its lines.
    sequences: HashMap<(Sequence, Bits<W>), Lemma<W>>,
    living: Arc<()>,
    /// Counts each time that a position has got a lemma, new or not.
    pub found: u64,
}

impl<const W: usize> Lemmas<W> {
    /// Its lemmas are counted with those of the other.
    pub fn beside(other: &Self) -> Self {
        Lemmas { living: other.living.clone(), ..Lemmas::default() }
    }

    /// Of its lemmas that live.
    pub fn bytes(&self, game: &Game<W>) -> usize {
        (Arc::strong_count(&self.living) - 1) * (size_of::<Proved<W>>() + game.lines[OPPONENT].len() + PROOF_BYTES)
    }

    pub fn forget(&mut self) {
        self.sequences.clear();
    }

    fn add(&mut self, proof: Proof<W>, pattern: Pattern<W>, (order, moves, size): (u8, u16, f32)) -> Lemma<W> {
        self.found += 1;
        Arc::new(Proved { proof, pattern, order, moves, size, _counted: self.living.clone() })
    }

    /// A sequence from the path's last position. After each move, a line answers all replies but the forced one.
    pub fn forcing(&mut self, path: &mut Path<W>, sequence: Sequence) -> Lemma<W> {
        let (game, mut own, mut lines, mut barred) = (&path.game, path.pieces[PROVER], Bits::EMPTY, Bits::EMPTY);
        for step in sequence.chunks(2) {
            own.insert(step[0].into());
            let last = step[step.len() - 1].into();
            let is_made =
                |&line: &usize| (game.lines[PROVER][line] - own.with(last)).is_empty() && !game.beside[line].meets(own);
            let line = game.through[PROVER][last].iter().map(|&line| line as usize).find(is_made);
            let line = line.expect("each move of a sequence threatens a line");
            (lines, barred) = (lines | game.lines[PROVER][line], barred | game.beside[line]);
        }
        path.ticks += sequence.len() as u64;
        let key = (sequence, lines);
        if let Some(known) = self.sequences.get(&key).filter(|known| known.pattern.barred == barred) {
            self.found += 1;
            return known.clone();
        }
        let (pattern, fours) = (Pattern::of_sequence(path, &key.0, lines, barred), key.0.len() as u16 / 2);
        let lemma = self.add(Proof::Forcing(key.0.clone()), pattern, ((fours > 0).into(), fours + 1, fours.into()));
        self.sequences.insert(key, lemma.clone());
        lemma
    }

    pub fn after_move(&mut self, game: &Game<W>, point: u16, next: Lemma<W>) -> Lemma<W> {
        let (pattern, worth) =
            (next.pattern.before_move(game, point.into()), (next.order, next.moves + 1, next.size + 1.0));
        self.add(Proof::Move(point, next), pattern, worth)
    }

    pub fn image(&mut self, game: &Game<W>, images: &Images, symmetry: usize, of: Lemma<W>) -> Lemma<W> {
        let (pattern, worth) = (of.pattern.preimage(game, images, symmetry), (of.order, of.moves, of.size));
        self.add(Proof::Image(symmetry as u16, of), pattern, worth)
    }

    /// From lemmas that fit the path's last position with the prover to move. It keeps as few of them as answer every
    /// reply, and the small ones. `None` if they leave a reply open.
    pub fn cases(&mut self, path: &Path<W>, mut lemmas: Vec<Lemma<W>>) -> Option<Lemma<W>> {
        lemmas.sort_by(|left, right| right.size.total_cmp(&left.size));
        let mut cases: Vec<_> = lemmas.into_iter().map(|lemma| (lemma.pattern.spoilers(path), lemma)).collect();
        let narrowest = (0..cases.len()).rev().min_by_key(|&index| (cases[index].1.order, cases[index].0.len()))?;
        let (listed, otherwise) = cases.remove(narrowest);
        // What the cases from each one on leave open.
        let mut open_from = vec![listed; cases.len() + 1];
        (0..cases.len()).rev().for_each(|index| open_from[index] = open_from[index + 1] & cases[index].0);
        if !open_from[0].is_empty() {
            return None;
        }
        let (mut later, mut left) = (open_from.into_iter().skip(1), listed);
        cases.retain(|&(spoilers, _)| {
            let is_needed = later.next().is_some_and(|open| open.meets(left));
            left &= if is_needed { spoilers } else { left };
            is_needed
        });
        let (mut pattern, mut left) = (otherwise.pattern.before_replies(&path.game, listed), listed);
        for (points, case) in cases.iter_mut().rev() {
            (*points, left) = (left - *points, left & *points);
            pattern.add_case(&path.game, *points, &case.pattern);
        }
        let all = || cases.iter().map(|(_, case)| case).chain([&otherwise]);
        let order = all().map(|case| case.order).fold(otherwise.order.saturating_add(1), u8::max);
        let is_first = |&(index, case): &(usize, &Lemma<W>)| {
            all().take(index).all(|earlier| !std::ptr::eq(earlier.original(), case.original()))
        };
        let size = all().enumerate().filter(is_first).map(|(_, case)| case.size).sum();
        let moves = all().map(|case| case.moves).max()?;
        debug_assert!(pattern.fits(path));
        Some(self.add(Proof::Cases { cases: cases.into(), otherwise }, pattern, (order, moves, size)))
    }
}
