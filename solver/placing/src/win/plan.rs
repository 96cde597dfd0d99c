//! What the way to a position tells about how to win it.

use super::lemma::{Lemma, Proof};
use crate::Point;
use crate::bits::Bits;
use crate::images::Images;
use std::hash::BuildHasher;

#[derive(Clone, Copy)]
pub struct Plan<'a, const W: usize> {
    /// Stands for the prover's pieces, but for forced blocks. Positions with the same formation tend to fall to the same move.
    pub formation: u64,
    /// His last free move plus 1, or 0 if none is known.
    pub last: usize,
    pub is_after_pass: bool,
    /// The lemma of a position that differs little from this one.
    pub guide: Option<&'a Lemma<W>>,
}

fn code(point: Point) -> u64 {
    foldhash::quality::FixedState::default().hash_one(point)
}

impl<'a, const W: usize> Plan<'a, W> {
    pub fn of(pieces: Bits<W>, guide: Option<&'a Lemma<W>>) -> Self {
        Plan {
            formation: pieces.points().map(code).fold(0, |all, one| all ^ one),
            last: 0,
            is_after_pass: false,
            guide,
        }
    }

    pub fn after_move(self, point: u16, is_forced: bool) -> Self {
        let guide = self.guide.and_then(|guide| match &guide.proof {
            Proof::Move(own, next) if *own == point => Some(next),
            _ => None,
        });
        if is_forced {
            return Plan { guide, ..self };
        }
        Plan { formation: self.formation ^ code(point.into()), last: usize::from(point) + 1, guide, ..self }
    }

    /// For the image of the position, in which the prover has these pieces. The guide goes along if it is an image under the same symmetry.
    pub fn image(self, images: &Images, symmetry: usize, pieces: Bits<W>) -> Self {
        let guide = self.guide.and_then(|guide| match &guide.proof {
            Proof::Image(own, of) if usize::from(*own) == symmetry => Some(of),
            _ => None,
        });
        let last = self.last.checked_sub(1).map_or(0, |last| images.point(symmetry, last) + 1);
        Plan { last, is_after_pass: self.is_after_pass, ..Plan::of(pieces, guide) }
    }

    pub fn after_reply(self, reply: Option<Point>) -> Self {
        Plan { is_after_pass: reply.is_none(), guide: self.guide.and_then(|guide| guide.after_reply(reply)), ..self }
    }
}
