//! What can be wrong with a rules file, a manifest or a list of moves.

use crate::error::Error;
use crate::message::Reason;
use crate::messages;
use alloc::string::String;
use sanzi_kernel::{Side, UnknownClaim};

messages! {
    pub enum Mistake {
        Unreadable { cause: String } => "cannot read the file: {cause}",
        FileTooLarge { limit: u64 } => "the file is over the limit of {limit} bytes",
        OutOfMemory => "out of memory",
        CertificateForText => "this is a certificate, where a text file belongs",
        DamagedUtf16 => "the file is damaged UTF-16; save it as UTF-8",
        NotUtf8 => "not UTF-8: is this a legacy encoding? Save the file as UTF-8",
        NulByte => "a NUL byte: is this UTF-16 without a byte-order mark? Save it as UTF-8",
        OddLineBreak { code: String } => "an unusual line break, {code}; use a plain one",
        LoneReturn => "a carriage return within the line, which can hide what stands before it; use one kind of line ending",
        ControlCharacter { code: String } => "a control character, {code}, which can hide or reorder text; delete it",
        FullWidth { character: char, code: String } => "full-width character `{character}` ({code}); write plain ASCII",
        NotAscii { character: char, code: String } => "unexpected character `{character}` ({code}); write plain ASCII",
        RulesTooLong { limit: usize } => "the rules are over the limit of {limit} bytes",
        SpelledOutTooLong { limit: usize } => "the rules, spelled out, are over the limit of {limit} bytes",

        NoBoard => "`board` is missing, or has no points",
        BoardTooLarge => "a board has at most 400 points, 26 columns and 26 rows",
        ZeroOnBoard => "a zero on the board; write the letter O",
        UnknownMark { mark: char } => "unknown mark `{mark}` on the board; write . X O or -",
        RaggedBoard { width: usize, others: usize } => "ragged board: this row is {width} wide, the others {others}",
        LargeBoard { directive: &'static str, cause: Reason } =>
            "a board of over 64 points is only for placing games, and `{directive}` makes this none: {cause}",
        ExactlyNeedsPlacing { directive: &'static str, cause: Reason } =>
            "`line exactly` is only for placing games, and `{directive}` makes this none: {cause}",
        NeedsSmallBoard => "this needs a board of at most 64 points",
        HandsMustFill => "the hands must suffice to fill the board",
        FullBoardMustDraw => "a full board must be a draw, so write `blocked draws`",
        OnlyPlacements => "the sides place on any empty point, nothing else happens, and the first line wins",

        UnknownDirective { word: String } => "unknown directive `{word}`",
        Malformed { directive: String, form: &'static str } => "expected `{directive} {form}`",
        BadNumber { least: u8, most: u8, word: String } => "expected a number from {least} to {most}, found `{word}`",
        GivenTwice { what: String } => "`{what}` is given twice",
        ZeroForSide => "a zero where a side belongs; write the letter O",
        NoBlocked => "`blocked` is missing: say whether a side with no move loses, draws or passes",
        NoBlockedFor { side: Side } => "`blocked` is missing for {side}: each side needs one",
        TwoKindsOfCapture { side: Side } =>
            "{side} has `on-line captures` and a pattern that captures; keep one of the two",
        StartsShort => "the start is already decided: a side has fewer pieces than `lose-below`",
        StartsWithLine => "the start is already decided: a side has a full line; `except` can leave it out",
        Unwritable => "these rules cannot be written as canonical text",

        UnknownPoint { name: String } => "unknown point `{name}`",
        UnknownPointIn { name: String, word: String } => "unknown point `{name}` in `{word}`",
        MixedTrack { word: String } =>
            "the track `{word}` mixes - and >; write a1-a2-a3 for both ways, a1>a2>a3 for one",
        ShortTrack { word: String, shortest: usize } => "the track `{word}` is shorter than {shortest} points",
        PointTwice { word: String } => "`{word}` has a point twice in one line or step",
        PointTwiceInDrop { word: String } => "`{word}` has a point twice; write a track such as a3>a2>a1",
        PointTwiceInPattern { word: String } => "`{word}` has a point twice in one place of the pattern",
        TwoWayDrop { word: String } =>
            "`drop` takes one-way tracks, and `{word}` is none; write `drop down` or `drop a3>a2>a1`",
        ExceptsNothing { word: String } => "`except {word}` names no line",
        InPattern { before: String, after: String, cause: PatternFault } => "in the pattern `{before} {after}`, {cause}",
        WithJumpExample { cause: Reason } => "{cause}; a jump is `move AB. ..A rows`",
        WithFlankingExample { cause: Reason } => "{cause}; flanking is `capture ABA A.A rows`",
        WithOnlyExample { cause: Reason } => "{cause}; write a move as b2 or a1-a2, without a capture",
        NotAnOnlyMove { word: String } => "`{word}` is not a move",

        NotAMove { word: String } => "`{word}` is not a move; write one as b2, a1-a2, b2xc3 or pass",
        IllegalMove { word: String, ply: usize, legal: String } =>
            "illegal move `{word}` at ply {ply}; legal moves: {legal}",
        NotAnEmptyPoint { word: String, ply: usize } => "illegal move `{word}` at ply {ply}; it is no empty point",
        MoveAfterTheEnd { word: String, ply: usize } =>
            "illegal move `{word}` at ply {ply}; legal moves: none, the game is over",

        EmptyManifest => "the manifest lists no certificate",
        OpenQuote => "a quote is not closed",
        MalformedEntry => "expected `CERTIFICATE RULES CLAIM [exact] [within N] [after MOVES]`, parted by spaces",
        UnknownClaim { word: String } => "unknown claim `{word}`; write x-wins, o-wins or draw",
        OnlyForWins { word: String } => "only a win can be `{word}`",
        WithinNeedsPlies => "`within` takes a number of plies, as in `within 9`",
        PliesForMove { plies: String } =>
            "`{plies}` is not a move; for a win in that many plies, write `within {plies}`",
    }
}

messages! {
    /// What is wrong with the marks of a pattern.
    pub enum PatternFault {
        NoMark { mark: char } => "`{mark}` is no mark: A is the mover's piece, B the enemy's, . none, * any",
        LengthsDiffer => "BEFORE and AFTER differ in length",
        CannotBecome { before: char, after: char } => "`{before}` cannot become `{after}`",
        BarInside => "`|` may only be the first or the last mark",
        NotOneStart => "exactly one `A` must become `.`",
        NotOneEnd => "exactly one `.` or `B` must become `A`",
        TakesNothing => "at least one `B` must become `.`",
        NoPlayedPiece => "an `A` must stand for the piece just played",
    }
}

impl From<alloc::collections::TryReserveError> for Error {
    fn from(_: alloc::collections::TryReserveError) -> Error {
        Error::Limit(Mistake::OutOfMemory.into())
    }
}

impl From<UnknownClaim> for Error {
    fn from(UnknownClaim(word): UnknownClaim) -> Error {
        Error::Input(Mistake::UnknownClaim { word }.into())
    }
}

/// As in `U+001B`.
pub fn code_of(character: char) -> String {
    alloc::format!("U+{:04X}", u32::from(character))
}
