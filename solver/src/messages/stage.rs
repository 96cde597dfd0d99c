//! The stages of long work.

use crate::rules::Side;
use sanzi_check::internal::messages;

messages! {
    pub enum Stage {
        ListingPositions => "Listing positions",
        CountingPositions => "Counting positions",
        CheckingTables => "Checking tables",
        Solving => "Solving",
        Searching => "Searching",
        ProvingReplies { proved: usize, replies: usize } => "Searching: {proved} of {replies} replies are proved",
        Keeping { side: Side, floor: u32, pieces: u32, hand: u32 } =>
            "{side} keeps {floor}: {pieces} on the board, {hand} in hand",
        ChoosingMoves => "Choosing moves",
        ShrinkingTheProof => "Shrinking the proof",
        RecordingChoices => "Recording choices",
        CheckingTheProof => "Checking the proof",
        ComputingTheOdds => "Computing the odds",
        TryingRemedies => "Trying remedies",
    }
}
