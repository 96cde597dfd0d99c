//! A set of positions, as one bitmap for each *stand*: a formation of the prover, with the hands, the turn and the number
//! of opposing pieces. The opponent's moves leave the formation as it is, so their look-ups stay in the cache.

use crate::engine::{Cpu, Subsets, binomial};
use crate::rules::{Game, Points, Position, Side, strength};
use foldhash::HashMap;

/// In one stand, at the very most.
const MOST_POSITIONS: u64 = 1 << 22;
const RECENT_BITS: u32 = 9;

/// A stand's number, and the number of a position within it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub stand: usize,
    pub index: usize,
}

pub struct Stand {
    /// The least image, with the number of opposing pieces in place of their set.
    pub outline: Position,
    /// The symmetries other than the identity that leave the formation as it is.
    fixing: Vec<usize>,
    subsets: usize,
}

/// What tells one stand from another, for one image of its formation.
type Label = [u64; 2];

/// How to find the place of a position with some label.
#[derive(Clone, Copy, Default)]
struct View {
    stand: u32,
    /// It leads to the stand's formation.
    symmetry: u16,
    is_symmetric: bool,
    subsets: u16,
    free: Points,
}

pub struct Stands<'a> {
    game: &'a Game,
    prover: usize,
    cpu: Cpu,
    pub list: Vec<Stand>,
    found: HashMap<Label, View>,
    /// Some of those, by a hash. The moves from one stand lead to few others.
    recent: Box<[(Label, View); 1 << RECENT_BITS]>,
    numberings: Vec<((u32, u32), Subsets)>,
}

impl<'a> Stands<'a> {
    pub fn new(game: &'a Game, prover: Side) -> Stands<'a> {
        let (list, found, numberings) = Default::default();
        let recent = Box::new([([u64::MAX; 2], View::default()); 1 << RECENT_BITS]);
        Stands { game, prover: prover as usize, cpu: Cpu::detect(), list, found, recent, numberings }
    }

    /// Whether the stands of every position that play reaches are small enough for bitmaps.
    pub fn fit(game: &Game, root: &Position) -> bool {
        let most_pieces = Side::BOTH.map(|side| strength(root, side) as usize).into_iter().fold(0, usize::max);
        let points = game.rules.points.len();
        binomial(points, most_pieces.min(points / 2)) <= MOST_POSITIONS
    }

    pub fn bytes(&self) -> u64 {
        (64 * self.found.len() + 256 * self.list.len()) as u64
    }

    pub fn size(&self, stand: usize) -> usize {
        self.numberings[self.list[stand].subsets].1.count()
    }

    /// The position that has these opposing pieces in a stand.
    pub fn position(&self, stand: usize, opposing: Points) -> Position {
        let mut position = self.list[stand].outline;
        position.pieces[1 - self.prover] = opposing;
        position
    }

    /// A position's place, and its opposing pieces as they stand there.
    #[inline(always)]
    pub fn locate(&mut self, position: &Position) -> (Place, Points) {
        let (group, label) = (&self.game.symmetries, self.label(position, position.pieces[self.prover]));
        let slot = ((label[0] ^ label[1]).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RECENT_BITS)) as usize;
        if self.recent[slot].0 != label {
            self.recent[slot] = (label, self.view(position));
        }
        let View { stand, symmetry, is_symmetric, subsets, free } = self.recent[slot].1;
        let image = group.apply(symmetry.into(), position.pieces[1 - self.prover]);
        let fixing = if is_symmetric { &self.list[stand as usize].fixing[..] } else { &[] };
        let least = fixing.iter().map(|&member| group.apply(member, image)).fold(image, Points::min);
        let index = self.numberings[usize::from(subsets)].1.rank(self.cpu.squeeze(least, free));
        (Place { stand: stand as usize, index }, least)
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
        let (stand, is_symmetric) = (self.list.len() as u32, !fixing.is_empty());
        let view = View { stand, symmetry: 0, is_symmetric, subsets: subsets as u16, free };
        let mut outline = Position { pieces: [sizes.1.into(); 2], ..*position };
        outline.pieces[self.prover] = formation;
        self.list.push(Stand { outline, fixing, subsets });
        self.found.insert(self.label(position, formation), view);
        view
    }
}

/// Some of the positions of the stands.
#[derive(Default)]
pub struct Marks {
    bitmaps: Vec<Box<[u64]>>,
    counts: Vec<u32>,
    pub bytes: u64,
}

impl Marks {
    #[inline]
    pub fn has(&self, Place { stand, index }: Place) -> bool {
        let word = self.bitmaps.get(stand).and_then(|bitmap| bitmap.get(index / 64));
        word.is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    #[inline]
    pub fn count(&self, stand: usize) -> u32 {
        self.counts.get(stand).copied().unwrap_or(0)
    }

    /// The position must be new.
    pub fn add(&mut self, stands: &Stands<'_>, Place { stand, index }: Place) {
        if self.count(stand) == 0 {
            self.bitmaps.resize(stands.list.len(), Box::default());
            self.counts.resize(stands.list.len(), 0);
            self.bitmaps[stand] = vec![0; stands.size(stand).div_ceil(64)].into();
            self.bytes += 8 * self.bitmaps[stand].len() as u64;
        }
        self.bitmaps[stand][index / 64] |= 1 << (index % 64);
        self.counts[stand] += 1;
    }
}
