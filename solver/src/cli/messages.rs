//! The errors that only the program has: of flags, files and the terminal. It speaks English, so none is translated.

use crate::error::Error;
use sanzi_check::internal::{Reason, Side, messages};

messages! {
    pub enum Trouble {
        NoThreads { cause: String } => "cannot start threads: {cause}; lower --threads",
        CannotWrite { path: String, cause: String } => "cannot write {path}: {cause}",
        CannotPrint { cause: String } => "cannot write to standard output: {cause}",
        CannotReadInput { cause: String } => "cannot read standard input: {cause}",
        InputTooLong { limit: u64 } => "a line of standard input is over the limit of {limit} bytes",
        Utf16TooLong { limit: u64 } => "standard input is UTF-16 and over the limit of {limit} bytes; save it as UTF-8",
        BatchOfSeveral => "--batch answers questions about one game",
        OneFileForSeveral => "-o names one file, and there are several games; leave it out, and each is named after its game",
        SameFileName { file: String, other: String } => "its certificate would replace {file}, which is that of `{other}`; prove it alone, with -o",
        ExpandedOnTerminal => "the expanded form is not text; send it to a file, with `> FILE`",

        GameAndFile { name: String } =>
            "`{name}` is both a built-in game and a file; write `./{name}` for the file, or rename it to use the built-in game",
        NeitherGameNorFile { name: String } => "`{name}` is neither a built-in game nor a file",
        SeeRecord { cause: Reason } => "{cause}; for the moves in a file, give --record",
        SeePosition { cause: Reason } => "{cause}; give it with --position",
        SeeFirstColumn { cause: Reason } => "{cause}; if yours count from 0, give --first-column 0",
        SeeGames { cause: Reason } => "{cause}; `sanzi games` lists the built-in ones",
        SeeExplain { cause: Reason, file: String } =>
            "{cause}; `sanzi explain {file} --format rules` prints the rules in it",
        GameForCertificate { what: &'static str, name: String, stem: String } =>
            "this is {what}, not a certificate; `sanzi prove {name}` writes {stem}.cert",
        Verdict { file: String, verdict: &'static str, cause: Reason } => "{file}: {verdict}: {cause}",
        ProofPlaysWinner { winner: Side, loser: Side } =>
            "the certificate proves a win for {winner}, so you can play only {loser} against it",
        UsingNeedsGame => "to play with several certificates, name the game, and give each of them with --using",
        NothingToReview => "there is no move to review; give the game's moves with --after or --record",
        AdviserIsNoCommand => "--adviser takes a program and its arguments, with any quotes closed",
        AdviserFails { command: String, fault: AdviserFault } => "the adviser `{command}` {fault}",
        AdviserIsDropped { fault: AdviserFault } => "the adviser {fault}, so the search goes on without it",
        ListedTwice => "the manifest lists it twice",

        GraphNeedsResults { cause: Reason } =>
            "a graph of any depth shows results, so the game must be solved, but {cause}",
        NoTableFolder => "name a folder for the tables with --tables, or ask for --list",
        SeeMemory { cause: Reason } => "{cause} (see --memory)",
        SeeSolve { cause: Reason } => "{cause}; `sanzi solve` gives the result of far larger games",
        VariantsNeedFolder => "the variants are several files, so -o takes a folder; --json prints their rules",
        VariantsClash { one: String, other: String } =>
            "the variants of `{one}` and `{other}` would have the same file names; give each its own folder",
        CannotMakeFolder { folder: String, cause: String } => "cannot make the folder {folder}: {cause}",
    }
}

messages! {
    /// In words that follow its name.
    pub enum AdviserFault {
        DoesNotStart { cause: String } => "does not start: {cause}",
        HasEnded => "has ended without an answer",
        Hangs { seconds: u64 } => "has not answered in {seconds} s",
        Floods => "writes on and on without an answer",
        Says { words: String } => "says `{words}`",
        PointIsTaken { named: String, point: String } => "names {named}, but {point} is taken",
        OffTheBoard { named: String } => "names {named}, which is off the board",
    }
}

/// As wrong usage, which most are.
impl From<Trouble> for Error {
    fn from(trouble: Trouble) -> Error {
        Error::Input(trouble.into())
    }
}
