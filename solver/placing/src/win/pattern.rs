//! What a proof asks of a position, by the kernel's rule.

use super::path::{DEAD, Path};
use crate::Point;
use crate::bits::Bits;
use crate::game::{Game, OPPONENT, PROVER, Pieces};
use crate::images::Images;
use wide::u8x16;

#[derive(Clone)]
pub struct Pattern<const W: usize> {
    /// The points that must be the prover's.
    pub own: Bits<W>,
    /// Those that must be empty.
    pub zone: Bits<W>,
    /// Those beside an exact line, which must not be the prover's.
    pub barred: Bits<W>,
    /// For each threat, how many of its points must be empty unless it is blocked. As wide as the path's counts.
    pub margins: Box<[u8]>,
}

#[inline]
fn raised(margin: u8) -> u8 {
    margin + u8::from(margin > 0 && margin < DEAD - 1)
}

impl<const W: usize> Pattern<W> {
    /// Of a forcing sequence, given the points of the lines that it threatens and those beside them.
    pub fn of_sequence(path: &Path<W>, sequence: &[u16], lines: Bits<W>, barred: Bits<W>) -> Self {
        let (game, mut margins) = (&path.game, vec![1; path.counts(OPPONENT).len()].into_boxed_slice());
        for step in sequence.chunks(2).rev() {
            if let &[_, reply] = step {
                let through = &game.through[OPPONENT][usize::from(reply)];
                let own: Vec<u8> = through.iter().map(|&line| raised(margins[line as usize])).collect();
                margins.iter_mut().for_each(|margin| *margin = 2.max(*margin));
                through.iter().zip(own).for_each(|(&line, margin)| margins[line as usize] = margin);
            }
            game.through[OPPONENT][usize::from(step[0])].iter().for_each(|&line| margins[line as usize] = 0);
        }
        let zone: Bits<W> = sequence.iter().map(|&point| point.into()).collect();
        Pattern { own: lines - zone, zone, barred, margins }
    }

    pub fn before_move(&self, game: &Game<W>, point: Point) -> Self {
        let mut before = Pattern { own: self.own - Bits::single(point), zone: self.zone.with(point), ..self.clone() };
        game.through[OPPONENT][point].iter().for_each(|&line| before.margins[line as usize] = 0);
        before
    }

    /// This pattern answers any reply that is not listed.
    pub fn before_replies(&self, game: &Game<W>, listed: Bits<W>) -> Self {
        let mut margins = vec![0_u8; self.margins.len()].into_boxed_slice();
        for &line in listed.points().flat_map(|reply| &game.through[OPPONENT][reply]) {
            margins[line as usize] = margins[line as usize].saturating_add(1);
        }
        margins
            .iter_mut()
            .zip(&self.margins)
            .for_each(|(listed, &own)| *listed = if *listed < own { raised(own) } else { 0 });
        Pattern { zone: listed, margins, ..*self }
    }

    /// Adds the pattern that answers some of the listed replies.
    pub fn add_case(&mut self, game: &Game<W>, replies: Bits<W>, case: &Self) {
        (self.own, self.zone, self.barred) = (self.own | case.own, self.zone | case.zone, self.barred | case.barred);
        self.margins.iter_mut().zip(&case.margins).for_each(|(own, &other)| *own = other.max(*own));
        for line in replies.points().flat_map(|reply| &game.through[OPPONENT][reply]).map(|&line| line as usize) {
            self.margins[line] = self.margins[line].max(raised(case.margins[line]));
        }
    }

    /// For the positions that the symmetry takes to those that fit this one.
    pub fn preimage(&self, game: &Game<W>, images: &Images, symmetry: usize) -> Self {
        let mut margins = self.margins.clone();
        for (margin, &image) in margins.iter_mut().zip(images.threats(game, symmetry)) {
            *margin = self.margins[image as usize];
        }
        let [own, zone, barred] =
            [self.own, self.zone, self.barred].map(|set| images.set(images.inverse(symmetry), set));
        Pattern { own, zone, barred, margins }
    }

    /// Without a look at the margins.
    #[inline]
    pub fn allows(&self, pieces: &Pieces<W>) -> bool {
        let misplaced = (self.own - pieces[PROVER]) | (self.zone | self.barred) & pieces[PROVER];
        (misplaced | self.zone & pieces[OPPONENT]).is_empty()
    }

    #[inline]
    pub fn fits(&self, path: &Path<W>) -> bool {
        let lacks = |most: u8, (&margin, &count): (&u8, &u8)| most.max(margin.saturating_sub(count));
        self.allows(&path.pieces) && self.margins.iter().zip(path.counts(OPPONENT)).fold(0, lacks) == 0
    }

    /// The replies after which it no longer fits the path's last position.
    pub fn spoilers(&self, path: &Path<W>) -> Bits<W> {
        let (mut points, counts) = (self.zone, path.counts(OPPONENT).as_chunks::<16>().0);
        for (block, (margins, counts)) in self.margins.as_chunks::<16>().0.iter().zip(counts).enumerate() {
            let tight = u8x16::new(*margins).cmp_eq(u8x16::new(*counts)).move_mask();
            Bits([tight as u64]).points().for_each(|line| points |= path.game.lines[OPPONENT][16 * block + line]);
        }
        points - path.pieces[OPPONENT]
    }
}
