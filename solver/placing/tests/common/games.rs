//! Placing games with their symmetries: m,n,k games, random lines, and large boards that are nearly full.

use fastrand::Rng;
use sanzi_kernel::{Blocked, Definition};
use sanzi_placing::{Board, Line, Problem, Side, Symmetry};
use sanzi_rules::RulesFile;
use std::collections::BTreeSet;

pub struct Sample {
    pub game: Definition,
    /// A whole group, in rising order.
    pub symmetries: Vec<Symmetry>,
}

impl Sample {
    /// From the game's start, with the symmetries that keep the threats there.
    pub fn problem(&self, prover: Side) -> Problem {
        let (lines, root) = (self.game.lines.clone(), self.game.start.clone());
        let mut problem = Problem { lines, root, prover, symmetries: self.symmetries.clone() };
        let threats: BTreeSet<_> = problem.threats().map(|line| line.points.clone()).collect();
        problem.symmetries.retain(|symmetry| threats.iter().all(|threat| threats.contains(&symmetry.of_list(threat))));
        problem
    }
}

/// `line` is what follows that word in the rules, before the tracks: `5`, or `exactly 5`.
pub fn grid_rules(width: usize, height: usize, line: &str) -> String {
    let board = format!("board {}\n", ".".repeat(width)).repeat(height);
    format!("{board}hand {}\nline {line} rows columns diagonals\nblocked draws\n", (width * height).div_ceil(2))
}

pub fn grid(width: usize, height: usize, line: &str) -> Sample {
    let image = |flips: usize, point: usize| {
        let (column, row) = (point % width, point / width);
        let column = if flips & 1 == 0 { column } else { width - 1 - column };
        let row = if flips & 2 == 0 { row } else { height - 1 - row };
        if flips & 4 == 0 { row * width + column } else { column * width + row }
    };
    let symmetry = |flips| Symmetry((0..width * height).map(|point| image(flips, point)).collect());
    let symmetries: BTreeSet<_> = (0..if width == height { 8 } else { 4 }).map(symmetry).collect();
    let game = RulesFile::parse(&grid_rules(width, height, line)).unwrap().definition;
    Sample { game, symmetries: symmetries.into_iter().collect() }
}

/// Up to 12 points, with lines of 1 to 5 that may differ between the sides, and may be spoilt by points beside them.
pub fn random_lines(random: &mut Rng) -> Sample {
    let order = random.usize(1..=3);
    let size = random.usize(7..=12) / order * order;
    let turn = |by: usize| Symmetry((0..size).map(|point| point / order * order + (point + by) % order).collect());
    let symmetries: Vec<Symmetry> = (0..order).map(turn).collect();
    let is_exact = random.u8(..3) == 0;
    let mut lines = [(); 2].map(|()| {
        let mut lines = BTreeSet::new();
        for _ in 0..random.usize(..=24).div_ceil(order) {
            let mut points: Vec<usize> = (0..size).collect();
            random.shuffle(&mut points);
            let length = if random.u8(..12) == 0 { random.usize(1..=5) } else { random.usize(3..=4) };
            let (points, rest) = points.split_at(length);
            let beside = &rest[..if is_exact { random.usize(..=2).min(rest.len()) } else { 0 }];
            lines
                .extend(symmetries.iter().map(|one| Line { points: one.of_list(points), beside: one.of_list(beside) }));
        }
        lines
    });
    if random.bool() {
        lines[1] = lines[0].clone();
    }
    let (points, start) =
        ((0..size).map(|point| (point, 0)).collect(), Board { owners: vec![None; size], turn: Side::X });
    let mut game =
        Definition { points, start, hands: [6; 2], lines, blocked: [Blocked::Draws; 2], ..Definition::default() };
    for _ in 0..random.usize(size.saturating_sub(10)..=3) {
        place_without_line(&mut game, random.usize(..size), side(random));
    }
    game.start.turn = side(random);
    Sample { game, symmetries }
}

/// Up to 400 points, of which at most 10 are empty, near each other. Few pieces there block the lines of one side.
pub fn nearly_full(random: &mut Rng) -> Sample {
    let (width, height) = (random.usize(7..=20), random.usize(7..=20));
    let mut sample = grid(width, height, ["4", "5", "exactly 4", "exactly 5"][random.usize(..4)]);
    let game = &mut sample.game;
    // This pattern has no three in a row.
    game.start.owners = game.points.iter().map(|&(column, row)| Some(Side::BOTH[(column / 2 + row) % 2])).collect();
    let (left, bottom) = (random.usize(..=width - 6), random.usize(..=height - 6));
    let near = |random: &mut Rng, margin: usize| {
        (bottom + random.usize(margin..6 - margin)) * width + left + random.usize(margin..6 - margin)
    };
    for _ in 0..10 {
        game.start.owners[near(random, 1)] = None;
    }
    let favoured = side(random);
    for _ in 0..random.usize(..30) {
        let point = near(random, 0);
        if game.start.owners[point].is_some() {
            place_without_line(game, point, favoured);
        }
    }
    game.start.turn = side(random);
    sample
}

fn side(random: &mut Rng) -> Side {
    Side::BOTH[random.usize(..2)]
}

fn place_without_line(game: &mut Definition, point: usize, side: Side) {
    let before = game.start.owners[point].replace(side);
    if Side::BOTH.iter().any(|&side| game.has_line(&game.start, side)) {
        game.start.owners[point] = before;
    }
}

/// X is to move on 15x15, with h8 and h7 against two far pieces. The win needs quiet moves.
pub fn five_in_a_row(line: &str) -> Sample {
    let mut sample = grid(15, 15, line);
    for (point, side) in [(112, Side::X), (0, Side::O), (97, Side::X), (181, Side::O)] {
        sample.game.start.owners[point] = Some(side);
    }
    sample
}
