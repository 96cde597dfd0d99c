//! Drops as columns that fill from the floor, and the parity that they bring.

use crate::rules::{Game, Points, Position, points_of};

pub struct Columns {
    floor: Points,
    /// The points that have another on top of them, whose number is greater by `step`, modulo 64.
    bearing: Points,
    step: u32,
    /// The top point of each column, and every second one below it.
    pub upper: Points,
    /// For each point, those above it and those below it.
    pub above: [Points; 64],
    pub below: [Points; 64],
}

impl Columns {
    /// `None` unless the drops are such columns, with no piece afloat. Without drops, each point is a column.
    pub fn of(game: &Game, root: &Position) -> Option<Columns> {
        let (mut below, mut above) = ([0_u64; 64], [0_u64; 64]);
        for (&point, &support) in &game.rules.supports {
            below[point] = support;
            points_of(support).for_each(|lower| above[lower] |= 1 << point);
        }
        let (mut floor, mut bearing, mut step) = (0, 0, None);
        for point in points_of(game.board) {
            if below[point] == 0 {
                floor |= 1 << point;
                continue;
            }
            let support = points_of(below[point]).find(|&lower| below[lower] | 1 << lower == below[point])?;
            let rise = (point + 64 - support) as u32 % 64;
            bearing |= 1 << support;
            if *step.get_or_insert(rise) != rise {
                return None;
            }
        }
        let occupied = root.pieces[0] | root.pieces[1];
        let is_afloat = points_of(occupied).any(|point| below[point] & !occupied != 0);
        let upper = points_of(game.board).filter(|&point| above[point].count_ones() % 2 == 0).map(|point| 1 << point);
        let columns = Columns { floor, bearing, step: step.unwrap_or(0), upper: upper.sum(), above, below };
        (!is_afloat).then_some(columns)
    }

    #[inline(always)]
    pub fn has_drops(&self) -> bool {
        self.bearing != 0
    }

    #[inline(always)]
    pub fn on_top_of(&self, set: Points) -> Points {
        (set & self.bearing).rotate_left(self.step)
    }

    #[inline(always)]
    pub fn beneath(&self, set: Points) -> Points {
        (set & !self.floor).rotate_right(self.step)
    }

    #[inline(always)]
    pub fn playable(&self, empty: Points) -> Points {
        (self.on_top_of(!empty) | self.floor) & empty
    }
}
