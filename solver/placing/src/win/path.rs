//! The positions from the root to the one being searched, each with a byte for every line.

use crate::Point;
use crate::bits::Bits;
use crate::game::{Game, PROVER, Pieces};
use wide::u8x16;

/// The count of a line that holds a piece of the other role, or that is spoilt.
pub const DEAD: u8 = u8::MAX;
/// The count of a line that lacks this many points or more.
const MANY: u8 = DEAD - 1;
/// Counts are compared so many at a time, and padded with dead ones to a multiple of that.
const BLOCK: usize = 64;

/// A bit for each byte that is the one wanted.
#[inline]
pub fn matches(block: &[u8; BLOCK], wanted: u8) -> u64 {
    let matches = |part: &[u8; 16]| u8x16::new(*part).cmp_eq(u8x16::splat(wanted)).move_mask() as u64;
    block.as_chunks().0.iter().rev().fold(0, |found, part| found << 16 | matches(part))
}

pub struct Path<const W: usize> {
    pub game: Game<W>,
    /// For each point, the prover's lines that his piece there spoils.
    spoilt: Vec<Vec<u32>>,
    has_long_lines: bool,
    /// For each position, the points that each line lacks: the prover's lines, then the opponent's.
    counts: Vec<u8>,
    /// For each role, its counts with their padding.
    widths: [usize; 2],
    earlier: Vec<Pieces<W>>,
    pub pieces: Pieces<W>,
    /// The positions made so far, which is the measure of work.
    pub ticks: u64,
}

impl<const W: usize> Path<W> {
    pub fn new(game: Game<W>) -> Self {
        let mut spoilt = vec![Vec::new(); game.points];
        (0..).zip(&game.beside).for_each(|(line, beside)| beside.points().for_each(|point| spoilt[point].push(line)));
        let has_long_lines = game.lines.iter().flatten().any(|line| line.len() >= MANY.into());
        let widths = game.lines.each_ref().map(|lines| lines.len().next_multiple_of(BLOCK));
        Path {
            game,
            widths,
            spoilt,
            has_long_lines,
            counts: Vec::new(),
            earlier: Vec::new(),
            pieces: [Bits::EMPTY; 2],
            ticks: 0,
        }
    }

    /// Goes on to any position.
    pub fn push_pieces(&mut self, pieces: Pieces<W>) {
        self.earlier.push(std::mem::replace(&mut self.pieces, pieces));
        for (role, lines) in self.game.lines.iter().enumerate() {
            self.counts.extend(lines.iter().enumerate().map(|(number, &line)| {
                let is_spoilt = role == PROVER && self.game.beside[number].meets(pieces[role]);
                let is_dead = is_spoilt || line.meets(pieces[1 - role]);
                if is_dead { DEAD } else { (line - pieces[role]).len().min(MANY.into()) as u8 }
            }));
            self.counts.resize(self.counts.len().next_multiple_of(BLOCK), DEAD);
        }
        self.ticks += 20;
    }

    /// Goes on to the position after a piece is placed, or after a pass.
    #[inline]
    pub fn push(&mut self, role: usize, point: Option<Point>) {
        self.earlier.push(self.pieces);
        self.counts.extend_from_within(self.start()..);
        self.ticks += 1;
        if let Some(point) = point {
            self.place(role, point);
        }
    }

    #[inline]
    pub fn pop(&mut self) {
        self.pieces = self.earlier.pop().expect("each pop follows a push");
        self.counts.truncate(self.start());
    }

    /// Changes the last position.
    #[inline]
    pub fn place(&mut self, role: usize, point: Point) {
        self.pieces[role].insert(point);
        let start = self.start();
        let (first, second) = self.counts[start..].split_at_mut(self.widths[PROVER]);
        let (own, other) = if role == PROVER { (first, second) } else { (second, first) };
        for &line in &self.game.through[role][point] {
            let count = &mut own[line as usize];
            *count -= u8::from(*count < MANY);
        }
        if self.has_long_lines {
            for (count, &line) in own.iter_mut().zip(&self.game.lines[role]).filter(|(count, _)| **count == MANY) {
                *count = (line - self.pieces[role]).len().min(MANY.into()) as u8;
            }
        }
        self.game.through[1 - role][point].iter().for_each(|&line| other[line as usize] = DEAD);
        if role == PROVER {
            self.spoilt[point].iter().for_each(|&line| own[line as usize] = DEAD);
        }
    }

    #[inline]
    fn start(&self) -> usize {
        self.counts.len() - self.widths[0] - self.widths[1]
    }

    #[inline]
    pub fn counts(&self, role: usize) -> &[u8] {
        let (first, second) = self.counts[self.start()..].split_at(self.widths[PROVER]);
        if role == PROVER { first } else { second }
    }

    /// The fewest points that a line of this role lacks, or [`DEAD`].
    #[inline]
    pub fn least_lacking(&self, role: usize) -> u8 {
        self.counts(role).iter().fold(DEAD, |least, &count| least.min(count))
    }

    /// The numbers of the live lines that lack so many points.
    #[inline]
    pub fn lacking(&self, role: usize, count: u8) -> impl Iterator<Item = usize> {
        let mut blocks = self.counts(role).as_chunks().0.iter();
        let (mut end, mut found) = (0, 0_u64);
        std::iter::from_fn(move || {
            while found == 0 {
                found = matches(blocks.next()?, count);
                end += BLOCK;
            }
            let line = end - BLOCK + found.trailing_zeros() as usize;
            found &= found - 1;
            Some(line)
        })
    }

    /// The empty points of those lines.
    #[inline]
    pub fn gaps(&self, role: usize, count: u8) -> Bits<W> {
        self.lacking(role, count).fold(Bits::EMPTY, |all, line| all | self.game.lines[role][line]) - self.pieces[role]
    }

    #[inline]
    pub fn empty(&self) -> Bits<W> {
        self.game.empty(&self.pieces)
    }
}
