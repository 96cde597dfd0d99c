//! Levels and the numbers of patterns.
//!
//! Lines through a point that share another point are one *bundle*, as are those of one direction on a grid. A bundle's
//! *level* says how few points its best lines lack, and how many such lines it has. A pattern is the three best levels.

use std::sync::LazyLock;

/// For the lines that lack one to four points, the level of a bundle with one such line, and the highest.
const LEVELS_BY_COUNT: [(u8, u8); 4] = [(9, 9), (7, 8), (4, 6), (1, 3)];
pub const LEVELS: usize = 10;
pub const PATTERNS: usize = LEVELS * (LEVELS + 1) * (LEVELS + 2) / 6;
/// A bundle's *tally* has three bits for its lines of each of those counts. This is what a line adds, by its count.
pub const TALLY_BY_COUNT: [u16; 6] = [0, 1, 1 << 3, 1 << 6, 1 << 9, 0];

/// The levels of each pattern, highest first.
pub fn levels() -> impl Iterator<Item = [usize; 3]> {
    (0..LEVELS).flat_map(|high| (0..=high).flat_map(move |middle| (0..=middle).map(move |low| [high, middle, low])))
}

fn number([high, middle, low]: [usize; 3]) -> u8 {
    (high * (high + 1) * (high + 2) / 6 + middle * (middle + 1) / 2 + low) as u8
}

/// For each pattern and level, the pattern with one more bundle, of that level.
pub static GROWN: LazyLock<[[u8; 16]; 256]> = LazyLock::new(|| {
    let mut grown = [[0; 16]; 256];
    for (grown, [high, middle, low]) in grown.iter_mut().zip(levels()) {
        for (level, grown) in grown.iter_mut().enumerate().take(LEVELS) {
            *grown = number([high.max(level), level.clamp(middle, high), level.clamp(low, middle)]);
        }
    }
    grown
});

/// The pattern of four bundles, by their levels in four bits each.
pub static OF_FOUR: LazyLock<Box<[u8; 1 << 16]>> = LazyLock::new(|| {
    let mut patterns = Box::new([0; 1 << 16]);
    (1..1 << 16).for_each(|levels| patterns[levels] = GROWN[usize::from(patterns[levels / 16])][levels % 16]);
    patterns
});

pub static LEVEL_BY_TALLY: LazyLock<[u8; 1 << 12]> = LazyLock::new(|| {
    std::array::from_fn(|tally| {
        let best = tally.trailing_zeros() as usize / 3;
        let level = |&(lowest, highest): &(u8, u8)| (lowest + (tally >> (3 * best) & 7) as u8 - 1).min(highest);
        LEVELS_BY_COUNT.get(best).map_or(0, level)
    })
});
