//! The position at which the walk stands, with all that the model and the look-up of kept steps need of it.

use super::lines::Lines;
use super::set::Set;
use super::walk::Setting;
use crate::mixer::Mixer;
use crate::model::hash;
use alloc::{vec, vec::Vec};
use sanzi_kernel::{Board, Lemma, Line, OPPONENT, Point, Side, Symmetry};

pub struct Sight<'a> {
    setting: Setting<'a>,
    pub board: Board,
    /// The prover's, and the opponent's.
    pub pieces: [Set; 2],
    /// The plies since the root; `None` is a pass.
    pub played: Vec<Option<Point>>,
    /// The prover's lines, in the order of `exact`.
    pub own: Lines,
    exact: Vec<&'a Line>,
    pub threats: Lines,
    /// The hash of the prover's pieces that the format defines.
    pub formation: u64,
    /// For each symmetry, a hash of the board's image. Two boards with one hash would only cause a rejection.
    pub keys: Vec<u64>,
    /// For each point and side in turn, what a piece adds to each of the keys.
    codes: Vec<u64>,
    pub empty_points: usize,
}

impl<'a> Sight<'a> {
    pub fn new(setting: Setting<'a>, seed: u64) -> Sight<'a> {
        let (size, exact): (_, Vec<&Line>) =
            (setting.root.owners.len(), setting.game.lines[setting.prover as usize].iter().collect());
        let code = |piece: usize, symmetry: &Symmetry| {
            Mixer(seed).of_word(Mixer(seed).of_word((2 * symmetry.0[piece / 2] + piece % 2 + 1) as u64))
        };
        let mut sight = Sight {
            setting,
            board: setting.root.clone(),
            pieces: Default::default(),
            played: Vec::new(),
            own: Lines::new(exact.iter().map(|line| line.points.clone()).collect(), size),
            exact,
            threats: Lines::new(setting.test.threats().to_vec(), size),
            formation: 0,
            keys: vec![0; setting.symmetries.len()],
            codes: (0..2 * size).flat_map(|piece| setting.symmetries.iter().map(move |one| code(piece, one))).collect(),
            empty_points: size,
        };
        for (point, owner) in setting.root.owners.iter().enumerate() {
            owner.iter().for_each(|&side| sight.change(point, side, 1));
        }
        sight
    }

    pub fn play(&mut self, point: Option<Point>) {
        if let Some(point) = point {
            self.board.owners[point] = Some(self.board.turn);
            self.change(point, self.board.turn, 1);
        }
        self.board.turn = self.board.turn.other();
        self.played.push(point);
    }

    pub fn take_back(&mut self) {
        self.board.turn = self.board.turn.other();
        if let Some(point) = self.played.pop().flatten() {
            self.board.owners[point] = None;
            self.change(point, self.board.turn, -1);
        }
    }

    fn change(&mut self, point: Point, side: Side, sign: i16) {
        let is_own = side == self.setting.prover;
        self.pieces[usize::from(!is_own)].toggle(point);
        self.own.change(point, is_own, sign);
        self.threats.change(point, !is_own, sign);
        self.formation ^= if is_own { formation_of(point) } else { 0 };
        self.empty_points = self.empty_points.wrapping_add_signed((-sign).into());
        let codes = &self.codes[(2 * point + side as usize) * self.keys.len()..];
        self.keys.iter_mut().zip(codes).for_each(|(key, code)| *key ^= code);
    }

    pub fn is_provers_turn(&self) -> bool {
        self.board.turn == self.setting.prover
    }

    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        self.board.owners[point].is_none()
    }

    pub fn empty(&self) -> impl Iterator<Item = Point> {
        (0..self.board.owners.len()).filter(|&point| self.is_empty(point))
    }

    /// The ply so many before the last, unless it was a pass or lies before the root.
    pub fn earlier(&self, plies: usize) -> Option<Point> {
        *self.played.iter().rev().nth(plies)?
    }

    /// The same for a position and all its images.
    pub fn least_key(&self) -> u64 {
        self.keys.iter().copied().min().unwrap_or(0)
    }

    pub fn is_symmetric(&self) -> bool {
        self.keys[1..].contains(&self.keys[0])
    }

    /// A full line of the prover: if there is one, one that no piece beside it spoils.
    pub fn line(&self) -> Option<&'a Line> {
        let lines = 0..if self.own.open[0] > 0 { self.exact.len() } else { 0 };
        let full = lines.filter(|&line| self.own.shortfall(line) == Some(0)).map(|line| self.exact[line]);
        full.max_by_key(|line| line.is_held(&self.board, self.setting.prover))
    }

    /// The lowest empty point that would give the prover a line, and the first such line.
    pub fn finish(&self) -> Option<(Point, &'a Line)> {
        let is_free =
            |line: &&Line| line.beside.iter().all(|&point| self.board.owners[point] != Some(self.setting.prover));
        let line_at = |point: Point| self.own.nearly_full(point).map(|line| self.exact[line]).find(is_free);
        let empty = self.own.in_nearly_full().filter(|&point| self.is_empty(point));
        empty.filter_map(|point| Some((point, line_at(point)?))).min_by_key(|&(point, _)| point)
    }

    /// The replies after which a lemma that fits the board no longer does.
    pub fn spoilers(&self, lemma: &Lemma<'_>) -> impl Iterator<Item = Point> {
        let mut points = Set::of(lemma.allowed(), |allowed| allowed & OPPONENT == 0);
        self.threats.each_at(lemma.margins(), |threat| threat.iter().for_each(|&point| points.insert(point)));
        points.points().filter(|&point| self.is_empty(point))
    }

    /// The lowest empty point that would complete a threat.
    pub fn block(&self) -> Option<Point> {
        self.threats.in_nearly_full().filter(|&point| self.is_empty(point)).min()
    }
}

/// What one piece of the prover adds to the formation.
pub fn formation_of(point: Point) -> u64 {
    hash(&[1, point as u64])
}
