//! Finds a cube again. A rules file has only a flat board, on which the layers lie side by side.

use super::Rulebook;
use super::lines::{Sets, runs};
use super::ways::Way;
use crate::rules::Definition;
use crate::views::words::say;
use serde::Serialize;
use std::collections::BTreeSet;

/// Equal rectangles, with one empty column between each two.
#[derive(Clone, Copy, Serialize)]
pub struct Layers {
    count: usize,
    width: usize,
    height: usize,
}

impl Layers {
    /// `None` unless the board has that shape, and most lines of some length through its layers count.
    pub fn of(rules: &Definition) -> Option<Layers> {
        let (right, top) = *rules.points.last()?;
        let width = (0..right).find(|&column| !rules.points.contains(&(column, 0))).filter(|&width| width > 1)?;
        let layers = Layers { count: (right + 2) / (width + 1), width, height: top + 1 };
        let whole = (0..=top).flat_map(|row| layers.columns().flatten().map(move |column| (column, row)));
        if whole.ne(rules.points.iter().copied()) {
            return None;
        }
        let are_joined = |lines: &Sets| {
            let lengths: BTreeSet<usize> = lines.iter().map(|line| line.points.len()).filter(|&n| n > 1).collect();
            let mut families = lengths.into_iter().map(|length| layers.lines(rules, length));
            families.any(|family| 2 * family.intersection(lines).count() > family.len())
        };
        rules.lines.iter().any(are_joined).then_some(layers)
    }

    /// The straight lines that go from layer to layer.
    pub(super) fn lines(self, rules: &Definition, length: usize) -> Sets {
        let period = self.width as isize + 1;
        let ways: Vec<Way> = (-1..=1).flat_map(|across| (-1..=1).map(move |up| (period + across, up))).collect();
        runs(rules, length, &ways, true)
    }

    fn columns(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        (0..self.count).map(move |layer| layer * (self.width + 1)).map(move |first| first..first + self.width)
    }
}

impl Rulebook<'_> {
    /// As in `The board is a cube of 4 layers, in which a1 lies under f1, k1 and p1.`
    pub(super) fn shape(&self) -> Option<String> {
        let (Layers { count, width, height }, language) = (self.layers?, self.language);
        let key = if count == width && count == height { "rules.cube" } else { "rules.stack" };
        let above = (1..count).map(|layer| layer * width);
        Some(say!(language, key, n = count, points = language.list(&self.names(above), "and")))
    }
}
