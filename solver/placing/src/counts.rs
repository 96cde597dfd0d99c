//! A position with a count for each line, kept up as pieces are placed and taken back.

use crate::Point;
use crate::bits::Bits;
use crate::game::{Game, Pieces};

/// What each piece of the other role adds to a line's count.
pub const BLOCKED: u32 = 1 << 16;

#[derive(Clone)]
pub struct Counts<const W: usize> {
    pub pieces: Pieces<W>,
    /// For each role and line: the points that the role lacks, plus [`BLOCKED`] for each that the other holds.
    /// A line that a piece beside it spoils is counted like any other.
    pub lacking: [Vec<u32>; 2],
}

impl<const W: usize> Counts<W> {
    pub fn new(game: &Game<W>, pieces: &Pieces<W>) -> Self {
        let lacking = [0, 1].map(|role| {
            let count =
                |&line: &Bits<W>| (line - pieces[role]).len() as u32 + BLOCKED * (line & pieces[1 - role]).len() as u32;
            game.lines[role].iter().map(count).collect()
        });
        Counts { pieces: *pieces, lacking }
    }

    #[inline]
    pub fn place(&mut self, game: &Game<W>, role: usize, point: Point) {
        self.pieces[role].insert(point);
        game.through[role][point].iter().for_each(|&line| self.lacking[role][line as usize] -= 1);
        game.through[1 - role][point].iter().for_each(|&line| self.lacking[1 - role][line as usize] += BLOCKED);
    }

    #[inline]
    pub fn take_back(&mut self, game: &Game<W>, role: usize, point: Point) {
        self.pieces[role].remove(point);
        game.through[role][point].iter().for_each(|&line| self.lacking[role][line as usize] += 1);
        game.through[1 - role][point].iter().for_each(|&line| self.lacking[1 - role][line as usize] -= BLOCKED);
    }
}
