//! The limits that work can reach.

use sanzi_check::internal::{Reason, messages};

messages! {
    /// What needs the memory.
    pub enum Work {
        ThisGame => "this game",
        TheCensus => "the census",
        TheProof => "the proof",
        TheCheck => "checking the proof",
    }
}

messages! {
    pub enum Limit {
        NeedsMore { work: Work, memory: String } => "{work} needs more than the {memory} of memory allowed",
        NeedsAbout { work: Work, need: String, memory: String } =>
            "{work} needs about {need} of memory, and {memory} is allowed",
        WinTooLong { plies: u64 } => "a win in this game takes {plies} plies or more",

        OutOfTime { time: String, known: Reason } => "the search has used its {time}; known so far: {known}",
        TimeIsUp { time: String } => "the work has used its {time}",
        Cancelled => "the work was cancelled",
        KnownSoFar { cause: Reason, known: Reason } => "{cause}; known so far: {known}",
        OutOfPositions { count: String, known: Reason } =>
            "the search has reached its limit of {count} positions; known so far: {known}",
        MayLoop { plies: u32 } =>
            "neither side wins within {plies} plies, and a search proves no draw where play can loop",
        OnlyWins { cause: Reason } => "{cause}; where play can loop, a longer search can find a win but never a draw",
        NoZoneProof => "zones have no proof here, since they count a line of the opponent even with a piece beside it",
        NoFastestByZones { known: Reason } => "{known}; under `line exactly`, zones cannot rule out a faster win",
        NoExactTables => "a game with `line exactly` has no tables on disk",
        NorBySearch { tables: Reason, search: Reason } => "{tables}; {search}",
        AfterMove { name: String, cause: Reason } => "after {name}, {cause}",
        NotEachMove { outcome: Reason, cause: Reason } => "{outcome}, but not every move has its value: {cause}",
        PastTheChecker { cause: Reason } => "the proof is past a limit of the checker: {cause}",

        OddsNeedMemory { memory: String } =>
            "too large for the odds. They need every position and move, which do not fit in the {memory} allowed",
        OddsNeedFewer { millions: u64 } =>
            "too large for the odds. They need every position and move, and stop at about {millions} million positions",
        NotEachRemedy { cause: Reason } => "not every remedy was tried: {cause}",
        OddsDoNotSettle { slip: String } => "the odds at slip {slip} do not settle: play goes on for too long",

        DiskTooSmall { need: String, folder: String, free: String } =>
            "the tables need {need} more in {folder}, and its disk has {free} free",
        DiskFull => "the disk has no room for it; finished tables are kept for the next run",
        NoAddressSpace => "out of address space",

        TextTooLong { limit: String, depth: u64 } =>
            "the text would pass the limit of {limit} positions; use --depth {depth}, or --after",
        PageTooLarge { limit: String, depth: u64 } =>
            "the page would pass the limit of {limit} moves; cut it down with --depth {depth}, or with --after",
        GraphTooLarge { limit: String, flags: String } =>
            "the graph would pass the limit of {limit} positions; narrow it with {flags}",
        PositionTooDeep => "the position is not among the proof's first million; give the moves that lead there",
    }
}

messages! {
    /// What a game that does not fit would need with its tables on disk.
    pub enum InAFolder {
        WithAFolder { cause: Reason, disk: String, memory: String } =>
            "{cause}; with its tables in a folder, it needs {disk} of disk and {memory} of memory",
        WithAFolderAtLeast { cause: Reason, disk: String, memory: String } =>
            "{cause}; with its tables in a folder, it needs at least {disk} of disk and {memory} of memory",
    }
}
