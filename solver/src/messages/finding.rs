//! What is known of a game, and what a remedy does to one.

use crate::rules::Side;
use sanzi_check::internal::{Reason, messages};

messages! {
    pub enum Finding {
        Drawn => "draw",
        HasWon { side: Side } => "{side} has won",
        WinsInOne { side: Side } => "{side} wins in 1 ply",
        WinsIn { side: Side, plies: u32 } => "{side} wins in {plies} plies",
        WinsInAtMost { side: Side, plies: u32 } => "{side} wins in at most {plies} plies",
        WinsInBetween { side: Side, least: u32, most: u32 } => "{side} wins in {least} to {most} plies",
        KnownDrawn => "it is a draw",
        CannotWin { side: Side } => "{side} cannot win",
        NoWinInOne { side: Side } => "{side} has no win within 1 ply",
        NoWinWithin { side: Side, plies: u32 } => "{side} has no win within {plies} plies",
        BothFindings { first: Reason, second: Reason } => "{first} and {second}",
        NothingKnown => "nothing",
        FalseClaim { claim: &'static str, truth: Reason } => "the claim {claim} is false ({truth})",
        FalseBound { claim: &'static str, plies: u64, truth: Reason } =>
            "the claim {claim} within {plies} is false ({truth})",
    }
}

messages! {
    /// A remedy with its side or its moves.
    pub enum Remedied {
        CentreDiagonals => "diagonal steps through the centre",
        AllDiagonals => "diagonal steps everywhere",
        SlidesFirst { side: Side } => "{side} slides first",
        WinningBanned => "winning openings banned",
        FixedOpening { moves: String } => "fixed opening {moves}",
        SwapRule { moves: String } => "swap rule ({moves})",
        BothRemedies { first: Reason, second: Reason } => "{first} + {second}",
        WithRemedies { remedies: Reason, cause: Reason } => "with {remedies}: {cause}",
    }
}
