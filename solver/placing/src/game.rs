//! The game as the provers see it: the prover's lines against the opponent's threats, as sets of points.

use crate::bits::Bits;
use crate::{Board, Line, Point, Problem, Side};

/// The two roles, which index every pair in this package.
pub const PROVER: usize = 0;
pub const OPPONENT: usize = 1;

/// The pieces of the prover and of the opponent.
pub type Pieces<const W: usize> = [Bits<W>; 2];

pub struct Game<const W: usize> {
    pub prover: Side,
    pub points: usize,
    /// The prover's pieces less the opponent's, whenever he is to move and nobody has passed.
    pub lead: isize,
    pub board: Bits<W>,
    /// The prover's lines, and the opponent's threats.
    pub lines: [Vec<Bits<W>>; 2],
    /// For each line of the prover, the points where a piece of his own spoils it.
    pub beside: Vec<Bits<W>>,
    /// For each role and point, the numbers of the role's lines that hold the point.
    pub through: [Vec<Vec<u32>>; 2],
}

impl<const W: usize> Game<W> {
    pub fn new(problem: &Problem) -> Self {
        let points = problem.root.owners.len();
        let set = |points: &[Point]| points.iter().copied().collect::<Bits<W>>();
        let own = &problem.lines[problem.prover as usize];
        let mut threats: Vec<_> = problem.threats().map(|line| set(&line.points)).collect();
        threats.dedup();
        let lines = [own.iter().map(|line| set(&line.points)).collect(), threats];
        let through = lines.each_ref().map(|lines: &Vec<Bits<W>>| {
            let mut through = vec![Vec::new(); points];
            (0..).zip(lines).for_each(|(number, line)| line.points().for_each(|point| through[point].push(number)));
            through
        });
        let beside = own.iter().map(|line: &Line| set(&line.beside)).collect();
        let count = |side: Side| problem.root.owners.iter().filter(|&&owner| owner == Some(side)).count() as isize;
        let lead =
            count(problem.prover) - count(problem.prover.other()) - isize::from(problem.root.turn != problem.prover);
        Game { prover: problem.prover, points, lead, board: (0..points).collect(), lines, beside, through }
    }

    pub fn pieces(&self, board: &Board) -> Pieces<W> {
        [self.prover, self.prover.other()]
            .map(|side| (0..self.points).filter(|&point| board.owners[point] == Some(side)).collect())
    }

    /// With the prover to move.
    pub fn board_of(&self, pieces: &Pieces<W>) -> Board {
        let sides = [self.prover, self.prover.other()];
        let owner = |point| pieces.iter().position(|set| set.contains(point)).map(|role| sides[role]);
        Board { owners: (0..self.points).map(owner).collect(), turn: self.prover }
    }

    #[inline]
    pub fn empty(&self, pieces: &Pieces<W>) -> Bits<W> {
        self.board - pieces[PROVER] - pieces[OPPONENT]
    }

    /// Whether the prover has a line, judged exactly.
    pub fn is_won(&self, pieces: &Pieces<W>) -> bool {
        let own = pieces[PROVER];
        self.lines[PROVER].iter().zip(&self.beside).any(|(&line, beside)| (line - own).is_empty() && !beside.meets(own))
    }

    /// The empty points of each threat that holds no piece of the prover.
    #[inline]
    pub fn open_threats(&self, pieces: &Pieces<W>) -> impl Iterator<Item = Bits<W>> {
        self.lines[OPPONENT].iter().filter(|line| !line.meets(pieces[PROVER])).map(|&line| line - pieces[OPPONENT])
    }
}
