//! What is odd in valid rules, and what would mend it.

use crate::rules::Side;
use sanzi_check::internal::messages;

messages! {
    pub enum Warning {
        OfEachSide { oddity: Oddity } => "each side {oddity}",
        OfOneSide { side: Side, oddity: Oddity } => "{side} {oddity}",
        FitsNowhere { line: usize, rule: String } => "line {line}: `{rule}` fits nowhere on this board",
        FloatingPiece { point: String } => "no `drop` could have left a piece on {point}; rows are given from the top",
        HandRunsOut { side: Side, hand: u8, need: usize } =>
            "{side}'s hand of {hand} runs out before the board is full, though the game's own would not; \
            give it {need}, or leave the hands out",
        NoWinByZones { file: String } => "{file} proves no win by zones, so a proof by zones cannot build on it",
        ProofsFallShort => "the certificates do not show all that is to be proved, so it is proved without them",
    }
}

messages! {
    /// What is amiss for one side, in words that follow its name.
    pub enum Oddity {
        NoPieces => "has no pieces; give it a `hand`, or put some on the `board`",
        TooFewPieces => "has too few pieces to make any of its lines; see `hand` and `line`",
        NoWayToWin => "has no line to make, and no other way to win; see `line` and `blocked`",
        LinesOutOfReach => "cannot reach any of its lines; see `slide`",
        NothingToMove => "has no piece in hand and none that can move; see `hand` and `slide`",
        NoLaterMove => "has no move once its hand is empty; add a `slide`, or a `hand` that fills the board",
        IdlePlacing => "has no piece in hand, so `drop` and `placing` change nothing; they concern only placements",
        IdleCapture => "has a `capture` that takes more pieces to form than there are",
        IdleLoseBelow => "can lose no piece, so `lose-below` changes nothing; see `on-line captures` and `capture`",
        IdleFlyAt => "can lose no piece, so it never gets down to `fly-at`",
        OverAtOnce => "has no move at the start, so the game is over at once; see `board` and `turn`",
        OverByOnly => "has no move at the start, so the game is over at once; no move of `only 1` is legal",
        PassesAtOnce => "must pass at the start; see `board` and `turn`",
        PassesByOnly => "must pass at the start; no move of `only 1` is legal",
    }
}
