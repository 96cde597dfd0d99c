//! What is wrong with a record or a position, or could be read in two ways.

use crate::error::Error;
use crate::rules::Side;
use sanzi_check::internal::{Reason, messages};

messages! {
    pub enum RecordFault {
        TooLong { limit: usize } => "the text is over the limit of {limit} bytes",
        NoMoves => "the record holds no move",
        Diagram => "this is the diagram of a position, and not a list of moves",
        MissingMove => "a move is missing before a comma",
        SeveralGames { count: usize } => "the record holds several games, {count} in all; give one at a time",
        OtherSize { stated: String, own: String } => "the record's board is {stated}, but the game's is {own}",
        SeveralFit { word: String, ply: usize, fitting: String } =>
            "`{word}` at ply {ply} fits several legal moves: {fitting}",

        ColumnZero => "there is no column 0, since columns count from 1",
        NoSuchColumn { word: String, first: usize, last: usize } =>
            "there is no column {word}; columns count from {first} to {last}",
        ColumnsRunTogether { word: String, last: usize } =>
            "there is no column {word}; columns count to {last}, so part them by spaces or commas",
        OneColumnOrTwo { word: String } =>
            "there is no column {word}; if it is two moves, part them as the others are parted",
        ColumnTakesNothing { word: String, ply: usize, legal: String } =>
            "illegal move at ply {ply}: no piece can be dropped into column {word}; legal moves: {legal}",
        NoSuchNumber { word: String, last: usize } =>
            "there is no point {word}; points count from 1 to {last}, in reading order",
        MoveOrNumber { number: usize } =>
            "`{number}.` is written as a move number, but is out of turn or has no move; write a move without a dot",

        NotClosed { mark: char } => "`{mark}` is not closed",
        NotOpened { mark: char } => "`{mark}` closes nothing",
        VariationFirst => "`(` begins a variation, but no move stands before it",
        BadTag => "`[` begins no tag; a tag has a name and a value in double quotes, on one line",

        BadSgf { cause: String } => "the SGF is damaged or cut short: {cause}",
        TooManyNodes { limit: usize } => "the SGF is over the limit of {limit} nodes; save its main line alone",
        BadProperty { property: String } => "`{property}` has a value that does not fit this game",
        OtherGame { property: String } => "`{property}` says that the record is of another game",
        OutOfTurn { property: String, side: Side } => "`{property}` is out of turn: {side} is to move, and Black is X",

        BadPsqHeader { line: String } => "`{line}` gives no board size, as `Piskvorky 20x20` does",
        BadPsqMove { line: String } => "`{line}` is not a move; expected a column and a row of the board, and a time",
    }
}

messages! {
    /// What is wrong with a position such as `.O./.X./... X 2 2`.
    pub enum PositionFault {
        PliesAreCounted => "the rules have `only`, which counts plies, so give the moves that lead there",
        NoPosition { start: String } => "expected the rows, the side to move and both hands, as in the start, `{start}`",
        BadHand { form: Reason } => "a hand is from 0 to 255; {form}",
        StrayMark { mark: char } => "unknown mark `{mark}`; write . for an empty point, and either X and O or 1 and 2",
        OtherPoints { rows: String } => "the board has other points than that of the game, which starts as `{rows}`",
        FloatsByLabels { point: String } =>
            "by its labels a piece on {point} rests on nothing; number the rows from the bottom, or leave the labels out",

        CapturesHideHands => "pieces can be captured, so the board does not tell the hands; \
            after the rows, give the side to move, X's hand and O's",
        MovesHideSide => "not every ply adds a piece, so the board does not tell the side to move; \
            give X or O after the rows",
        UnevenPieces { x: usize, o: usize, first: Side } => "X has {x} on the board and O has {o}, \
            which taking turns does not give, since {first} begins; if that is meant, give the side to move",
        TooManyPieces { side: Side, most: usize } =>
            "{side} has more pieces than the game's {most}; if that is meant, give the side to move and both hands",

        BothHaveEnded => "each side has ended the game, so play cannot have come here",
        NoLastMove { winner: Side } => "{winner} has won, but no legal last move leads here",
    }
}

impl From<RecordFault> for Error {
    fn from(fault: RecordFault) -> Error {
        Error::Input(fault.into())
    }
}

impl From<PositionFault> for Error {
    fn from(fault: PositionFault) -> Error {
        Error::Input(fault.into())
    }
}
