//! What a search needs to know of a proof: its zones and its size.

use super::path::{DEAD, Path};
use crate::bits::Bits;
use crate::game::OPPONENT;
use crate::images::Images;
use crate::zones::Zones;
use crate::{Case, Point};

const LEVELS: usize = 5;

#[derive(Clone, Copy)]
pub struct Worth<const W: usize> {
    pub zones: Zones<W, LEVELS>,
    /// The most wide cases on one way to a leaf. Each of them widens the zones, unless the opponent has no line left.
    pub order: u8,
    /// The prover's moves in the proof, as a tree in which cases that are images of each other count once.
    pub size: f32,
}

impl<const W: usize> Worth<W> {
    pub const NOTHING: Self = Worth { zones: Zones::EMPTY, order: 0, size: 0.0 };

    /// Of the move that completes the prover's line at this point, in the path's last position.
    pub fn finish(path: &mut Path<W>, last: Point) -> Self {
        path.ticks += 4;
        let (mut zones, mut zone) = (Zones::EMPTY, Bits::EMPTY);
        let lines = &path.game.lines[OPPONENT];
        for level in 0..LEVELS - 1 {
            let open = path.lacking(OPPONENT, level as u8 + 1).filter(|&line| !lines[line].contains(last));
            zone = open.fold(zone, |zone, line| zone | lines[line]);
            zones.0[level] = zone - path.pieces[OPPONENT];
        }
        // Lines that lack more are too many to list, and reach nearly everywhere.
        let mut counts = path.counts(OPPONENT).iter().zip(lines);
        let has_more = counts.any(|(&count, line)| (LEVELS as u8..DEAD).contains(&count) && !line.contains(last));
        zones.0[LEVELS - 1] = if has_more { path.empty() } else { zones.0[LEVELS - 2] };
        Worth { zones: zones.before_move(last), ..Self::NOTHING }
    }

    pub fn before_move(self, point: u16) -> Self {
        Worth { zones: self.zones.before_move(point.into()), size: self.size + 1.0, ..self }
    }

    /// For the position that the symmetry takes to this one's.
    pub fn preimage(self, images: &Images, symmetry: usize) -> Self {
        Worth { zones: Zones(self.zones.0.map(|zone| images.set(images.inverse(symmetry), zone))), ..self }
    }

    /// Leaves the size as it is.
    pub fn add_case(&mut self, case: &Self, is_wide: bool) {
        self.zones.add_case(&case.zones, is_wide);
        self.order = self.order.max(case.order.saturating_add(is_wide.into()));
    }

    /// The replies that it covers as the proof of this case.
    pub fn covers(&self, case: &Case, empty: Bits<W>) -> Bits<W> {
        if case.is_wide { (empty - self.zones.0[0]) | own(case) } else { own(case) }
    }
}

pub fn own<const W: usize>(case: &Case) -> Bits<W> {
    case.reply.map_or(Bits::EMPTY, |reply| Bits::single(reply.into()))
}
