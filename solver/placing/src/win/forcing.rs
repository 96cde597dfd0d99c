//! Forcing sequences: each move threatens a line, so that the reply is forced, and the last but one threatens two.

use super::path::Path;
use crate::Point;
use crate::bits::Bits;
use crate::images::Images;

/// The positions that one hunt may look at.
const EFFORT: u32 = 200;

/// Moves and their forced replies in turn, and at last the move that completes a line.
pub type Sequence = Box<[u16]>;

/// A line that lacks two points.
#[derive(Clone, Copy)]
struct Pair {
    line: u32,
    points: [u16; 2],
}

/// A depth-first search of few positions. What it misses is left to the search above it.
#[derive(Default)]
pub struct Hunt {
    /// Those of each position on the way, one list after the other.
    pairs: Vec<Pair>,
    /// Last move first.
    found: Vec<u16>,
    effort: u32,
}

impl Hunt {
    /// A short sequence of at most `moves` moves for this role, which is to move.
    pub fn find<const W: usize>(&mut self, path: &mut Path<W>, role: usize, moves: usize) -> Option<Sequence> {
        if let Some(point) = path.gaps(role, 1).first() {
            return (moves > 0).then(|| [point as u16].into());
        }
        self.pairs.clear();
        self.pairs.extend(path.lacking(role, 2).map(|line| pair(path, role, line)));
        let pairs = self.pairs.len();
        if pairs == 0 {
            return None;
        }
        let (blocks, board) = (path.gaps(1 - role, 1), path.game.board);
        let (mut shortest, mut moves) = (None, moves);
        loop {
            self.found.clear();
            self.pairs.truncate(pairs);
            self.effort = EFFORT;
            if !self.wins(path, role, 0, blocks, board, moves) {
                return shortest;
            }
            moves = self.found.len() / 2;
            shortest = Some(self.found.iter().rev().copied().collect());
        }
    }

    /// The role's moves that are not too slow against a sequence of the other, and no images of each other.
    pub fn timely_moves<const W: usize>(&mut self, path: &mut Path<W>, images: &Images, role: usize) -> Bits<W> {
        let stopping = self.find(path, 1 - role, usize::MAX).map(|sequence| defences(path, 1 - role, &sequence));
        images.unlike(&path.pieces, stopping.map_or(path.empty(), |points| points & path.empty()))
    }

    /// The position's pairs start at `first`. Unless it must block, the role plays a `related` point or a fork.
    fn wins<const W: usize>(
        &mut self,
        path: &mut Path<W>,
        role: usize,
        first: usize,
        blocks: Bits<W>,
        related: Bits<W>,
        moves: usize,
    ) -> bool {
        let block = blocks.first();
        if moves < 2 || block.is_some_and(|block| blocks != Bits::single(block)) {
            return false;
        }
        let (end, mut attacks) = (self.pairs.len(), Bits::<W>::EMPTY);
        for index in first..end {
            let [low, high] = self.pairs[index].points;
            for (point, reply) in [(low, high), (high, low)] {
                if attacks.contains(point.into()) && block.is_none_or(|block| block == point.into()) {
                    let other = self.reply_to(first, point);
                    if other != reply {
                        self.found.extend([reply.max(other), reply.min(other), point]);
                        return true;
                    }
                }
                attacks.insert(point.into());
            }
        }
        if moves == 2 {
            return false;
        }
        for point in (attacks & if block.is_some() { blocks } else { related }).points() {
            if self.effort == 0 {
                break;
            }
            self.effort -= 1;
            let reply = self.reply_to(first, point as u16);
            path.push(role, Some(point));
            path.place(1 - role, reply.into());
            let (blocks, related) = self.follow(path, role, first, point, reply.into());
            let wins = self.wins(path, role, end, blocks, related, moves - 1);
            path.pop();
            if wins {
                self.found.extend([reply, point as u16]);
                return true;
            }
            self.pairs.truncate(end);
        }
        false
    }

    fn reply_to(&self, first: usize, point: u16) -> u16 {
        let pair = self.pairs[first..].iter().find(|pair| pair.points.contains(&point)).expect("the point attacks");
        pair.points[0] ^ pair.points[1] ^ point
    }

    /// Lists the pairs after a move and its reply. Gives the points to block, and those that build on the move.
    #[inline]
    fn follow<const W: usize>(
        &mut self,
        path: &Path<W>,
        role: usize,
        first: usize,
        point: Point,
        reply: Point,
    ) -> (Bits<W>, Bits<W>) {
        let (game, own, other) = (&path.game, path.counts(role), path.counts(1 - role));
        for index in first..self.pairs.len() {
            if own[self.pairs[index].line as usize] == 2 {
                self.pairs.push(self.pairs[index]);
            }
        }
        let (mut blocks, mut related) = (Bits::EMPTY, Bits::EMPTY);
        for line in game.through[role][point].iter().map(|&line| line as usize).filter(|&line| own[line] <= 3) {
            related |= game.lines[role][line];
            if own[line] == 2 {
                self.pairs.push(pair(path, role, line));
            }
        }
        for &line in game.through[1 - role][reply].iter().filter(|&&line| other[line as usize] == 1) {
            blocks |= game.lines[1 - role][line as usize];
        }
        (blocks - path.pieces[1 - role], related)
    }
}

#[inline]
fn pair<const W: usize>(path: &Path<W>, role: usize, line: usize) -> Pair {
    let mut gaps = (path.game.lines[role][line] - path.pieces[role]).points();
    Pair { line: line as u32, points: [(); 2].map(|()| gaps.next().expect("the line lacks two points") as u16) }
}

/// The points where one more piece of the other role could stop a sequence: its own, and those that make a threat.
pub fn defences<const W: usize>(path: &mut Path<W>, role: usize, sequence: &[u16]) -> Bits<W> {
    let mut points: Bits<W> = sequence.iter().map(|&point| point.into()).collect();
    path.push(role, None);
    for step in sequence.chunks_exact(2) {
        path.place(role, step[0].into());
        points |= path.gaps(1 - role, 2);
        path.place(1 - role, step[1].into());
    }
    path.pop();
    points
}
