//! Input that cannot be used. What is wrong with rules or with a certificate, the checker says.

use crate::rules::Side;
use sanzi_check::internal::{Reason, messages};

messages! {
    pub enum Refusal {
        NoSuchGame { name: String } => "no built-in game is named `{name}`",
        SizeTooLarge { name: String, side: u32, points: u32 } =>
            "{name}: this game's board may have at most {side} columns, {side} rows and {points} points",
        LineTooLong { name: String, length: u32, width: u32, height: u32 } =>
            "{name}: there is no line of {length} on a board {width} wide and {height} high",
        CertificateForRules => "this is a certificate, not a rules file",
        InPosition { position: String, cause: Reason } => "the position `{position}`: {cause}",
        NothingToRemedy => "the game is over after these moves, so nothing is left to remedy",
        CannotUse { file: String, cause: Reason } => "cannot use {file}: {cause}",
        NotForGomocup => "the Gomocup protocol knows only placing games on a rectangular board that starts empty",
        SolverBug { cause: Reason } => "the checker rejects the solver's proof, which is a bug in Sanzi: {cause}",

        NoSuchStep { name: String } => "this game has no step `{name}`",
        EarlierStep { name: String } => "the step `{name}` must be run first",
        CannotReadTable { path: String, cause: Reason } => "cannot read {path}: {cause}",
        CannotWriteTable { path: String, cause: Reason } => "cannot write {path}: {cause}",
        CannotKeepTables { path: String, cause: Reason } => "cannot keep tables in {path}: {cause}",
        NotAFolder => "it is not a folder",
        SystemSays { words: String } => "{words}",

        LeavesTheProof { cause: Reason } => "the moves leave the proof: {cause}",
        BeforeTheOpening { moves: String } => "the proof starts after {moves}, so --after must begin with that",
        PlaysOther { ply: usize, side: Side, own: String, played: String } =>
            "at ply {ply} {side}'s strategy plays {own}, not {played}",
        EndsBefore { ply: usize, side: Side } => "{side}'s strategy ends before ply {ply}",
        BothDepart { first: Reason, second: Reason } => "{first}, and {second}",
        OneStrategy { side: Side } => "the certificate holds only {side}'s strategy",
        NeverReached { position: String } => "no play of the proof comes to the position `{position}`",
        NoPageForLoser => "a page cannot play the loser's strategy; see that as text or as a graph",
    }
}
