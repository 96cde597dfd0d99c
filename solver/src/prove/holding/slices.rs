//! A set of positions, as one bitmap for each *slice*: a formation of the prover, with the hands, the turn and the
//! number of opposing pieces. The opponent's moves leave the formation as it is, so their look-ups stay in the
//! cache.

use crate::engine::{Cpu, Subsets, binomial};
use crate::rules::{Game, Points, Position, Side, strength};
use foldhash::HashMap;

/// In one slice, at the very most.
const MOST_POSITIONS: u64 = 1 << 22;
const RECENT_BITS: u32 = 9;

/// A slice's number, and the number of a position within it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub slice: usize,
    pub index: usize,
}

pub struct Slice {
    /// The least image, with the number of opposing pieces in place of their set.
    pub outline: Position,
    /// The symmetries other than the identity that leave the formation as it is.
    fixing: Vec<usize>,
    subsets: usize,
}

/// What tells one slice from another, for one image of its formation.
type Label = [u64; 2];

/// How to find the place of a position with some label.
#[derive(Clone, Copy, Default)]
struct View {
    slice: u32,
    /// It leads to the slice's formation.
    symmetry: u16,
    is_symmetric: bool,
    subsets: u16,
    free: Points,
}

pub struct Slices<'a> {
    game: &'a Game,
    prover: usize,
    cpu: Cpu,
    pub list: Vec<Slice>,
    found: HashMap<Label, View>,
    /// Some of those, by a hash. The moves from one slice lead to few others.
    recent: Box<[(Label, View); 1 << RECENT_BITS]>,
    numberings: Vec<((u32, u32), Subsets)>,
}

impl<'a> Slices<'a> {
    pub fn new(game: &'a Game, prover: Side) -> Slices<'a> {
        let (list, found, numberings) = Default::default();
        let recent = Box::new([([u64::MAX; 2], View::default()); 1 << RECENT_BITS]);
        Slices { game, prover: prover as usize, cpu: Cpu::detect(), list, found, recent, numberings }
    }

    /// Whether the slices of every position that play reaches are small enough for bitmaps.
    pub fn fit(game: &Game, root: &Position) -> bool {
        let most_pieces = Side::BOTH.map(|side| strength(root, side) as usize).into_iter().fold(0, usize::max);
        let points = game.rules.points.len();
        binomial(points, most_pieces.min(points / 2)) <= MOST_POSITIONS
    }

    pub fn bytes(&self) -> u64 {
        (64 * self.found.len() + 256 * self.list.len()) as u64
    }

    pub fn size(&self, slice: usize) -> usize {
        self.numberings[self.list[slice].subsets].1.count()
    }

    /// The position that has these opposing pieces in a slice.
    pub fn position(&self, slice: usize, opposing: Points) -> Position {
        let mut position = self.list[slice].outline;
        position.pieces[1 - self.prover] = opposing;
        position
    }

    /// A position's place, and its opposing pieces as they lie there.
    #[inline(always)]
    pub fn locate(&mut self, position: &Position) -> (Place, Points) {
        let (group, label) = (&self.game.symmetries, self.label(position, position.pieces[self.prover]));
        let slot = ((label[0] ^ label[1]).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RECENT_BITS)) as usize;
        if self.recent[slot].0 != label {
            self.recent[slot] = (label, self.view(position));
        }
        let View { slice, symmetry, is_symmetric, subsets, free } = self.recent[slot].1;
        let image = group.apply(symmetry.into(), position.pieces[1 - self.prover]);
        let fixing = if is_symmetric { &self.list[slice as usize].fixing[..] } else { &[] };
        let least = fixing.iter().map(|&member| group.apply(member, image)).fold(image, Points::min);
        let index = self.numberings[usize::from(subsets)].1.rank(self.cpu.squeeze(least, free));
        (Place { slice: slice as usize, index }, least)
    }

    #[inline(always)]
    fn label(&self, &Position { pieces, hand, turn, ply }: &Position, formation: Points) -> Label {
        let opposing = pieces[1 - self.prover].count_ones() as u8;
        [formation, u64::from_le_bytes([0, 0, 0, hand[0], hand[1], turn as u8, ply, opposing])]
    }

    #[inline(never)]
    fn view(&mut self, position: &Position) -> View {
        let (group, formation) = (&self.game.symmetries, position.pieces[self.prover]);
        let images = (0..group.order()).map(|member| (group.apply(member, formation), member as u16));
        let (least, symmetry) = images.min().expect("a group has the identity");
        let label = self.label(position, least);
        let view = self.found.get(&label).copied().unwrap_or_else(|| self.add(position, least));
        View { symmetry, ..view }
    }

    fn add(&mut self, position: &Position, formation: Points) -> View {
        let (group, free) = (&self.game.symmetries, self.game.board ^ formation);
        let sizes = (free.count_ones(), position.pieces[1 - self.prover].count_ones());
        let subsets = self.numberings.iter().position(|known| known.0 == sizes).unwrap_or_else(|| {
            self.numberings.push((sizes, Subsets::new(sizes.0 as usize, sizes.1 as usize)));
            self.numberings.len() - 1
        });
        let fixing: Vec<usize> = (1..group.order()).filter(|&one| group.apply(one, formation) == formation).collect();
        let (slice, is_symmetric) = (self.list.len() as u32, !fixing.is_empty());
        let view = View { slice, symmetry: 0, is_symmetric, subsets: subsets as u16, free };
        let mut outline = Position { pieces: [sizes.1.into(); 2], ..*position };
        outline.pieces[self.prover] = formation;
        self.list.push(Slice { outline, fixing, subsets });
        self.found.insert(self.label(position, formation), view);
        view
    }
}

/// Some of the positions of the slices.
#[derive(Default)]
pub struct Marks {
    bitmaps: Vec<Box<[u64]>>,
    counts: Vec<u32>,
    pub bytes: u64,
}

impl Marks {
    #[inline]
    pub fn has(&self, Place { slice, index }: Place) -> bool {
        let word = self.bitmaps.get(slice).and_then(|bitmap| bitmap.get(index / 64));
        word.is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    #[inline]
    pub fn count(&self, slice: usize) -> u32 {
        self.counts.get(slice).copied().unwrap_or(0)
    }

    /// The position must be new.
    pub fn add(&mut self, slices: &Slices<'_>, Place { slice, index }: Place) {
        if self.count(slice) == 0 {
            self.bitmaps.resize(slices.list.len(), Box::default());
            self.counts.resize(slices.list.len(), 0);
            self.bitmaps[slice] = vec![0; slices.size(slice).div_ceil(64)].into();
            self.bytes += 8 * self.bitmaps[slice].len() as u64;
        }
        self.bitmaps[slice][index / 64] |= 1 << (index % 64);
        self.counts[slice] += 1;
    }
}
