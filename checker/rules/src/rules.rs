//! A game to play through: the kernel's rules of play, with a label, lists of moves and openings.

use crate::error::{Error, give_up};
use crate::mistake::Mistake;
use crate::parse::RulesFile;
use crate::words::read_move;
use alloc::collections::BTreeSet;
use alloc::{format, string::String, vec, vec::Vec};
use sanzi_kernel::{Board, Definition, Game, Line, Move, Pattern, Point, Points, Position, Side, points_of};

/// Why a game has ended: the side has made this line, has fallen below `lose-below`, or has no move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Line(Side, Points),
    TooFew(Side),
    Blocked(Side),
}

/// A game on at most 64 points.
#[derive(Debug, Clone)]
pub struct Rules {
    /// A label. The checker never shows it.
    pub name: Option<String>,
    /// Each side's lines as sets, without the points beside them.
    pub lines: [BTreeSet<Points>; 2],
    game: Game,
    /// Otherwise the kernel offers the moves once each, and in their order.
    needs_sorting: bool,
}

impl core::ops::Deref for Rules {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl Rules {
    /// `None` if the board has more than 64 points.
    pub fn new(file: &RulesFile) -> Option<Rules> {
        let game = Game::new(file.definition.clone())?;
        let set = |line: &Line| line.points.iter().fold(0, |set: Points, point| set | 1 << point);
        let lines = file.lines.each_ref().map(|own| own.iter().map(set).collect());
        let needs_sorting = !file.supports.is_empty() || file.patterns.iter().flatten().any(|one| !one.is_plain());
        Some(Rules { name: file.name.clone(), lines, game, needs_sorting })
    }

    pub fn parse(text: &str) -> Result<Rules, Error> {
        Rules::new(&RulesFile::parse(text)?).map_or_else(|| give_up(Mistake::NeedsSmallBoard), Ok)
    }

    pub fn definition(&self) -> &Definition {
        &self.game
    }

    /// Whether any line has points beside it, which `lines` leaves out.
    pub fn has_exact_lines(&self) -> bool {
        self.definition().lines.iter().flatten().any(|line| !line.beside.is_empty())
    }

    /// For each point, whose piece stands there.
    pub fn owners(&self, pieces: [Points; 2]) -> Vec<Option<Side>> {
        let owner = |point: Point| Side::BOTH.into_iter().find(|&side| pieces[side as usize] >> point & 1 == 1);
        (0..self.points.len()).map(owner).collect()
    }

    /// The rows of a board with these pieces on it, top row first.
    pub fn board_rows(&self, pieces: [Points; 2]) -> Vec<String> {
        self.rows(&self.owners(pieces))
    }

    /// For each point, where a plain step leads from it.
    pub fn steps(&self, side: Side) -> Vec<Points> {
        let mut steps = vec![0; self.points.len()];
        for pattern in self.patterns[side as usize].iter().filter(|pattern| pattern.is_plain()) {
            pattern.from.into_iter().for_each(|from| steps[from] |= 1 << pattern.to);
        }
        steps
    }

    /// For each point, those that `drop` wants occupied before a piece is placed on it.
    pub fn supports(&self) -> Vec<Points> {
        (0..self.points.len()).map(|point| self.supports.get(&point).copied().unwrap_or(0)).collect()
    }

    /// The patterns that are no plain steps.
    pub fn shaped_moves(&self, side: Side) -> impl Iterator<Item = &Pattern> {
        self.patterns[side as usize].iter().filter(|pattern| !pattern.is_plain())
    }

    /// The legal moves, ordered by `from`, then `to`, then `captures`. None means that the game is over.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.ending(position).is_none() {
            self.list_moves(position, &mut moves);
        }
        moves
    }

    /// As `moves`, for a position that is known not to be over.
    pub fn list_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        moves.clear();
        self.any_move(position, |legal| {
            moves.push(legal);
            false
        });
        if self.needs_sorting {
            moves.sort_unstable();
            moves.dedup();
        }
    }

    /// For a position at which the game is over.
    pub fn cause(&self, position: &Position) -> Cause {
        let decided_by = |side: Side| {
            let pieces = position.pieces[side as usize];
            self.decided_by(side, position, pieces)?;
            let line = points_of(pieces).filter_map(|point| self.full_line(side, pieces, point)).min();
            let is_by_line = self.decided_by(side, position, 0).is_none();
            Some(line.filter(|_| is_by_line).map_or(Cause::TooFew(side.other()), |line| Cause::Line(side, line)))
        };
        Side::BOTH.into_iter().find_map(decided_by).unwrap_or(Cause::Blocked(position.turn))
    }

    /// The position after these moves from the start.
    pub fn after(&self, opening: &[String]) -> Result<Position, Error> {
        self.replay(opening).map(|(_, position)| position)
    }

    /// The moves of these names, and the position after them.
    pub fn replay(&self, opening: &[String]) -> Result<(Vec<Move>, Position), Error> {
        let (mut moves, mut position, mut is_over) = (Vec::new(), self.start, self.ending(&self.start).is_some());
        for (ply, word) in (1..).zip(opening) {
            let legal = read_move(self, word).filter(|&named| !is_over && self.is_legal(&position, named));
            let played = legal.ok_or_else(|| illegal(self, word, ply, &self.moves(&position)))?;
            let next = self.play(&position, played);
            (position, is_over) = (next, self.ending_after(position.turn, played, &next).is_some());
            moves.push(played);
        }
        Ok((moves, position))
    }

    /// As in `.O./.X./... X 2 2`: the rows, the side to move and the hands.
    pub fn position_name(&self, position: &Position) -> String {
        let ([x, o], rows) = (position.hand, self.board_rows(position.pieces).join("/").replace(' ', ""));
        format!("{rows} {} {x} {o}", position.turn)
    }

    /// As in `a1-b2-c3`.
    pub fn line_name(&self, line: Points) -> String {
        self.track_name(&points_of(line).collect::<Vec<_>>(), "-")
    }
}

/// The legal moves of a placing game of any size. None means that the game is over.
pub fn placing_moves(game: &Definition, board: &Board) -> Vec<Move> {
    let is_over = Side::BOTH.iter().any(|&side| game.has_line(board, side));
    let empty = (0..board.owners.len()).filter(|&point| !is_over && board.owners[point].is_none());
    empty.map(|to| Move::Play { from: None, to, captures: 0 }).collect()
}

/// As `Rules::replay`, for a placing game of any size.
pub fn replay_placing(game: &Definition, opening: &[String]) -> Result<(Vec<Move>, Board), Error> {
    let (mut moves, mut board) = (Vec::new(), game.start.clone());
    for (ply, word) in (1..).zip(opening) {
        let placed = read_move(game, word).and_then(|named| Some((named, game.place(&board, named)?)));
        let (played, next) = placed.ok_or_else(|| illegal(game, word, ply, &placing_moves(game, &board)))?;
        moves.push(played);
        board = next;
    }
    Ok((moves, board))
}

fn illegal(game: &Definition, word: &str, ply: usize, legal: &[Move]) -> Error {
    let (word, names): (_, Vec<String>) = (word.into(), legal.iter().map(|&one| game.move_name(one)).collect());
    Error::Input(match names.len() {
        0 => Mistake::MoveAfterTheEnd { word, ply }.into(),
        _ if game.points.len() > 64 => Mistake::NotAnEmptyPoint { word, ply }.into(),
        _ => Mistake::IllegalMove { word, ply, legal: names.join(" ") }.into(),
    })
}
