//! What the rules mean in a placing game, on a board of any size: the sides take turns to place on any empty point,
//! the first line wins, and a full board is a draw.

use crate::{Blocked, Board, Definition, Line, Move, OnLine, Side};

impl Line {
    pub fn is_held(&self, board: &Board, side: Side) -> bool {
        let holds = |&point: &usize| board.owners[point] == Some(side);
        self.points.iter().all(holds) && !self.beside.iter().any(holds)
    }
}

impl Definition {
    /// The first directive that makes this no placing game. With any of them an extra piece could help its opponent.
    pub fn not_placing(&self) -> Option<&'static str> {
        #[rustfmt::skip]
        let Definition {
            start, hands, supports, patterns, captures, on_line, blocked, first_slide, only, lose_below, fly_at,
            points: _, lines: _, placing: _,
        } = self;
        let empty = start.owners.iter().filter(|owner| owner.is_none()).count();
        let hand = |side: Side| usize::from(hands[side as usize]);
        let causes = [
            ("drop", !supports.is_empty()),
            ("move", patterns.iter().flatten().any(|pattern| !pattern.is_plain())),
            ("slide", patterns.iter().any(|own| !own.is_empty())),
            ("capture", captures.iter().any(|own| !own.is_empty())),
            ("only", !only.is_empty()),
            ("on-line", *on_line != [OnLine::Wins; 2]),
            ("first-slide", first_slide.is_some()),
            ("lose-below", *lose_below != [0; 2]),
            ("fly-at", *fly_at != [0; 2]),
            ("blocked", *blocked != [Blocked::Draws; 2]),
            ("hand", hand(start.turn) < empty.div_ceil(2) || hand(start.turn.other()) < empty / 2),
        ];
        causes.into_iter().find_map(|(directive, applies)| applies.then_some(directive))
    }

    pub fn has_line(&self, board: &Board, side: Side) -> bool {
        self.lines[side as usize].iter().any(|line| line.is_held(board, side))
    }

    /// The board after a move of a placing game. `None` if the move is illegal, or the game is over.
    pub fn place(&self, board: &Board, played: Move) -> Option<Board> {
        let Move::Play { from: None, to, captures: 0 } = played else { return None };
        if board.owners.get(to) != Some(&None) || Side::BOTH.iter().any(|&side| self.has_line(board, side)) {
            return None;
        }
        let mut next = Board { owners: board.owners.clone(), turn: board.turn.other() };
        next.owners[to] = Some(board.turn);
        Some(next)
    }
}
