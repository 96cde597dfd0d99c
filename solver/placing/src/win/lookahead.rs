//! Sanzi's own advice: alpha-beta over a network's guesses of who wins, which looks further along likely moves.
//!
//! It prunes, and so proves nothing. But it sees a far win long before proof numbers do, which go astray there.

use super::forcing::Hunt;
use super::guess::network::{Network, ease};
use super::guess::{Guesser, log2};
use super::path::Path;
use super::seen::{Branch, LEAST_WIN, MOST_GUESS, Node, Seen, WIN, key_after, key_of};
use crate::Point;
use crate::game::Game;
use crate::images::Images;

/// The network has learnt from no shorter lines. With those, wins are near enough for proof numbers alone.
const SHORTEST_LINE: usize = 5;
const MOST_MOVES: usize = 20;
/// The depth that a best move takes. A forced block takes none.
const PLY: i16 = 8;
/// Another move takes so much more for each halving of its promise, and for each doubling of its rank.
const REDUCTION_BY_PROMISE: f32 = 2.0;
const REDUCTION_BY_RANK: f32 = 4.0;
/// A move that would pass the depth by more than this is not tried, unless all others lose.
const MOST_OVERDRAFT: i16 = 12;
/// A guess that passes the window by this, and by so much for each unit of depth, is taken as it is.
const MARGIN: (i16, i16) = (50, 12);
/// Each deepening first looks for a value this near to the last.
const FIRST_WINDOW: i16 = 20;

pub struct Lookahead {
    pub guesser: Guesser,
    /// Whether its advice is better than a proof search without it.
    pub is_fit: bool,
    pub seen: Seen,
    hunt: Hunt,
    /// The ticks at which the search pauses.
    end: u64,
}

/// How far the search of one position has come.
#[derive(Clone, Copy, Default)]
pub struct Deepening {
    depth: i16,
    /// To the role that is to move.
    pub value: i16,
    pub ticks: u64,
    /// Whether more search would not change the move.
    pub is_done: bool,
}

/// The values between which a search is exact.
#[derive(Clone, Copy)]
struct Window(i16, i16);

impl Lookahead {
    pub fn new<const W: usize>(game: &Game<W>) -> Lookahead {
        let guesser = Guesser::new(game, Network::for_values());
        let is_fit = guesser.patterns.is_some() && game.lines.iter().flatten().all(|line| line.len() >= SHORTEST_LINE);
        Lookahead { guesser, is_fit, seen: Seen::default(), hunt: Hunt::default(), end: 0 }
    }

    /// Goes on with the path's last position for so many ticks. Its best move is then the first that `seen` has.
    pub fn deepen<const W: usize>(
        &mut self,
        path: &mut Path<W>,
        images: &Images,
        role: usize,
        ticks: u64,
    ) -> Deepening {
        let (key, start) = (key_of(path, role), path.ticks);
        let mut so_far = self.seen.deepenings.get(&key).copied().unwrap_or_default();
        self.end = start + ticks;
        'deeper: while !so_far.is_done {
            let (mut width, depth) = (FIRST_WINDOW, so_far.depth + PLY);
            let mut window = Window(so_far.value - width, so_far.value + width);
            so_far.value = loop {
                let Some(value) = self.search(path, images, (role, key), depth, window) else { break 'deeper };
                width = (2 * width).min(WIN);
                match window {
                    _ if value >= LEAST_WIN => break value,
                    Window(low, high) if value <= low => window = Window(value - width, high),
                    Window(low, high) if value >= high => window = Window(low, value + width),
                    _ => break value,
                }
            };
            so_far.depth = depth;
            so_far.is_done = so_far.value.abs() >= LEAST_WIN || depth as usize > PLY as usize * path.empty().len();
        }
        so_far.ticks += path.ticks - start;
        self.seen.deepenings.insert(key, so_far);
        so_far
    }

    /// `None` if the ticks run out.
    fn search<const W: usize>(
        &mut self,
        path: &mut Path<W>,
        images: &Images,
        (role, key): (usize, u64),
        depth: i16,
        Window(low, high): Window,
    ) -> Option<i16> {
        path.ticks += 2;
        let (is_forced, mut is_read) = (!path.gaps(1 - role, 1).is_empty(), false);
        let node = self.seen.nodes.entry(key).or_insert_with(|| {
            known_value(&mut self.hunt, path, role).map(Node::settled).unwrap_or_else(|| {
                is_read = !is_forced;
                Node::guessed(if is_forced { 0.5 } else { ease(self.guesser.difficulty(path, role)) })
            })
        });
        let is_far_ahead =
            high == low + 1 && high.abs() <= MOST_GUESS && node.guess - MARGIN.0 - MARGIN.1 * depth >= high;
        if let known @ Some(_) = node.value_within(depth, low, high) {
            return known;
        } else if !is_forced && (depth <= 0 || is_far_ahead) {
            return Some(node.guess);
        } else if path.ticks >= self.end {
            return None;
        }
        let mut branches = std::mem::take(&mut node.branches);
        if branches.is_empty() {
            branches = self.branches(path, images, role, is_read);
        }
        let found = self.try_moves(
            path,
            images,
            (role, key),
            depth - if is_forced { 0 } else { PLY },
            Window(low, high),
            &mut branches,
        );
        let node = self.seen.nodes.get_mut(&key)?;
        node.branches = branches;
        found.inspect(|&value| node.learn(depth, low, high, value))
    }

    /// Puts the best first. A later one must first pass at a lesser depth.
    fn try_moves<const W: usize>(
        &mut self,
        path: &mut Path<W>,
        images: &Images,
        (role, key): (usize, u64),
        depth: i16,
        Window(low, high): Window,
        branches: &mut [Branch],
    ) -> Option<i16> {
        let mut best = -WIN;
        for index in 0..branches.len() {
            let Branch { point, reduction } = branches[index];
            let (reduced, bar) = (depth - i16::from(reduction), low.max(best));
            if best >= high || best >= LEAST_WIN {
                break;
            } else if index > 0 && best > -LEAST_WIN && reduced < -MOST_OVERDRAFT {
                continue;
            }
            path.push(role, Some(point.into()));
            let next = (1 - role, key_after(key, role, point.into()));
            let mut look =
                |depth, high: i16| self.search(path, images, next, depth, Window(-high, -bar)).map(|value| -value);
            let mut value = if index == 0 { look(depth, high) } else { look(reduced, bar + 1) };
            if index > 0 && reduction > 0 && value.is_some_and(|value| value > bar) {
                value = look(depth, bar + 1);
            }
            if index > 0 && value.is_some_and(|value| bar < value && value < high) {
                value = look(depth, high);
            }
            path.pop();
            best = best.max(value?);
            if best > bar {
                branches[..=index].rotate_right(1);
            }
        }
        Some(best)
    }

    /// `is_read` says that the guesser's last position is this one.
    fn branches<const W: usize>(
        &mut self,
        path: &mut Path<W>,
        images: &Images,
        role: usize,
        is_read: bool,
    ) -> Box<[Branch]> {
        if let Some(block) = path.gaps(1 - role, 1).first() {
            return [Branch { point: block as u16, reduction: 0 }].into();
        }
        let among = self.hunt.timely_moves(path, images, role);
        if !is_read {
            self.guesser.difficulty(path, role);
        }
        let branch = |(rank, &(point, promise)): (usize, &(Point, f32))| {
            let reduction = REDUCTION_BY_RANK * log2(1.0 + rank as f32) - REDUCTION_BY_PROMISE * promise;
            Branch { point: point as u16, reduction: reduction.min(60.0) as u8 }
        };
        self.guesser.moves(path, among, MOST_MOVES).iter().enumerate().map(branch).collect()
    }
}

/// If a forcing sequence decides the position, or the board is full.
fn known_value<const W: usize>(hunt: &mut Hunt, path: &mut Path<W>, role: usize) -> Option<i16> {
    let pieces = (path.pieces[0] | path.pieces[1]).len() as i16;
    match hunt.find(path, role, usize::MAX) {
        Some(sequence) => Some(WIN - pieces - sequence.len() as i16),
        None if path.gaps(1 - role, 1).has_two() => Some(pieces + 2 - WIN),
        None => path.empty().is_empty().then_some(0),
    }
}
