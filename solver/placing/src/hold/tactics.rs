//! Lines that lack one piece or two, and the verdicts that they give without a search.

use super::proofs::{Proof, Zones};
use super::replies::Replies;
use super::search::Blocker;
use crate::Point;
use crate::bits::Bits;
use crate::game::{Game, OPPONENT, PROVER, Pieces};

pub fn after<const W: usize>(pieces: &Pieces<W>, role: usize, point: Point) -> Pieces<W> {
    let mut pieces = *pieces;
    pieces[role].insert(point);
    pieces
}

/// The empty points of each line that the prover can still make, judged exactly.
pub fn own_lines<const W: usize>(game: &Game<W>, pieces: &Pieces<W>) -> impl Iterator<Item = Bits<W>> {
    let lines = game.lines[PROVER].iter().zip(&game.beside);
    let open = lines.filter(|(line, beside)| !line.meets(pieces[OPPONENT]) && !beside.meets(pieces[PROVER]));
    open.map(|(&line, _)| line - pieces[PROVER])
}

/// The points that would complete one of the lines, which are given by their empty points.
fn completions<const W: usize>(lines: impl Iterator<Item = Bits<W>>) -> Bits<W> {
    lines.filter(|empty| !empty.has_two()).fold(Bits::EMPTY, |points, empty| points | empty)
}

/// The points that lie in two lines with two empty points, and so may threaten both at once.
pub fn forks<const W: usize>(lines: impl Iterator<Item = Bits<W>>) -> Bits<W> {
    let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
    for empty in lines.filter(|empty| empty.len() == 2) {
        twice |= once & empty;
        once |= empty;
    }
    twice
}

/// The zones of the opponent's win, if he can complete a line with his next move.
pub fn loss_in_one<const W: usize>(game: &Game<W>, pieces: &Pieces<W>) -> Option<Zones<W>> {
    let point = completions(game.open_threats(pieces)).first()?;
    let open = game.lines[PROVER].iter().filter(|line| !line.meets(pieces[OPPONENT].with(point)));
    // If the prover has a line that a piece beside it spoils, the win needs that piece, and so carries over to no move.
    let zones = Zones::against(open.map(|&line| line - pieces[PROVER])).unwrap_or(Zones::paired(game.board));
    Some(zones.before_move(point))
}

impl<const W: usize> Blocker<W> {
    /// With the prover to move: a proof by completing a line, or by threatening two.
    pub fn quick_win(&mut self, pieces: &Pieces<W>) -> Option<Proof<W>> {
        self.win_in_one(pieces)
            .or_else(|| forks(own_lines(&self.game, pieces)).points().find_map(|point| self.win_by_fork(pieces, point)))
    }

    fn win_in_one(&mut self, pieces: &Pieces<W>) -> Option<Proof<W>> {
        let point = completions(own_lines(&self.game, pieces)).first()?;
        let won = self.proofs.won(Zones::won(&self.game, &after(pieces, PROVER, point))?);
        Some(self.proofs.by_move(point, won))
    }

    fn win_by_fork(&mut self, pieces: &Pieces<W>, point: Point) -> Option<Proof<W>> {
        let next = after(pieces, PROVER, point);
        let threatened = completions(own_lines(&self.game, &next));
        if !threatened.has_two() || loss_in_one(&self.game, &next).is_some() {
            return None;
        }
        let mut replies = Replies::new(self.game.empty(&next).points().map(|point| point as u16).collect());
        replies.add(None, self.win_in_one(&next)?);
        while let Some(&reply) = replies.uncovered.first() {
            replies.add(Some(reply), self.win_in_one(&after(&next, OPPONENT, reply.into()))?);
        }
        let cases = replies.proof(&mut self.proofs);
        Some(self.proofs.by_move(point, cases))
    }
}
