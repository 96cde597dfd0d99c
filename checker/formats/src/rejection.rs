//! Why a certificate is rejected, or is too much to check.

use alloc::{format, string::String};
use sanzi_kernel::{Broken, Demands, Side, Statement, Unmet};
use sanzi_rules::{Error, Reason, RulesFile, messages};

messages! {
    pub enum Rejection {
        NoCertificate => "this is not a Sanzi certificate",
        LfsPointer => "this is a Git LFS pointer, not a certificate; run `git lfs pull`",
        HtmlPage => "this is an HTML page, not a certificate; download the raw file",
        TransferredAsText => "this was a certificate, but a transfer as text has changed its bytes or line endings",
        Stub { size: usize } => "the file is cut short: it has only {size} bytes",
        UnknownVersion { version: u64 } => "unknown format version {version}; this checker reads versions 1 to 3",
        CutShort { size: u64, stated: u64 } => "the file is cut short: it has {size} of its {stated} bytes",
        TrailingBytes { size: u64, stated: u64 } =>
            "the file has trailing bytes: it has {size} bytes and states {stated}",
        Damaged => "the file is damaged: its SHA-256 does not match; get it again",
        EndsWithin { what: Part } => "the fields end within {what}",
        NotUtf8 { what: Part } => "the text of {what} is not UTF-8",
        BytesAfterStrategies => "bytes are left over after the last strategy",

        FaultyRules { cause: Reason } => "the rules in it are faulty: {cause}",
        LaterWords => "the rules in it are faulty: they use words that only format 2 has",
        BoardTooLarge => "the rules in it are faulty: only format 3 holds a board of over 64 points",
        NotPlacing { directive: &'static str } => "zones are only for placing games, and `{directive}` makes this none",
        ExactByZones => "format 3 has no exact claim",
        IllegalOpening { cause: Reason } => "the opening is illegal: {cause}",
        NoStatement => "the claim, its exactness and its plies make no statement",
        Symmetry { number: usize, fault: Asymmetry } => "symmetry {number} {fault}",
        NotClosed => "the symmetries are not closed under composition",
        ThreatsNotKept { side: Side } => "a symmetry does not preserve the lines that {side} can still make",

        StrategyFails { side: Side, cause: Reason } => "{side}'s strategy fails: {cause}",
        At { cause: Failure, position: String } => "{cause}, at {position}",
        AtTheStart { cause: Failure } => "{cause}, at the start",
        After { cause: Failure, moves: String } => "{cause}, after {moves}",
        NeedsMore { what: Counted } => "it needs more {what} than it announces",
        LeftOver { left: u64, what: Counted } => "{left} of the {what} that it announces are left over",
        BytesRunOut => "the bytes of its choices run out",
        CodeOutOfRange => "a choice is out of range",
        Remainder => "the remainder after its last choice is not zero",
        BytesAfterChoices => "bytes are left over after its last choice",
        Padding => "the padding after its last choice is not zero",
        OverPlies { plies: u64, stated: u64 } => "its longest play takes {plies} plies, more than the {stated} stated",
        /// The decoders find every fault first, and say more about it, unless one of them is wrong.
        KernelRefuses { fault: String } => "the kernel refuses it: {fault}",

        Announces { count: u64, what: Counted, limit: u64 } => "it announces {count} {what}, over the limit of {limit}",
        OpeningTooLong { limit: usize } => "the opening is over the limit of {limit} bytes",
        OpeningPassesLimit { limit: u64 } => "the opening passes the limit of {limit} positions",
        WalkTooLong { limit: u64 } => "the walk passes the limit of {limit} positions",
        GroupTooLarge { limit: u64 } => "its symmetries generate more than the limit of {limit}",
        TooMuchWork { limit: u64 } => "checking it takes more work than the limit of {limit} positions allows",
    }
}

messages! {
    /// A field of a certificate.
    pub enum Part {
        Version => "the version",
        Size => "the size",
        Rules => "the rules",
        Opening => "the opening",
        Claim => "the claim",
        Plies => "the plies",
        Symmetry => "a symmetry",
        Strategy => "a strategy",
        CountOf { what: Counted } => "the count of {what}",
    }
}

messages! {
    /// What a certificate announces a number of.
    pub enum Counted {
        Symmetries => "symmetries",
        Choices => "choices",
        Positions => "positions",
        Moves => "moves",
        Steps => "steps",
        KeptSteps => "kept steps",
    }
}

messages! {
    /// What is wrong with a listed symmetry.
    pub enum Asymmetry {
        NoPermutation => "is no permutation of the points",
        Drops => "does not preserve the drops",
        Slides { side: Side } => "does not preserve the slides of {side}",
        Moves { side: Side } => "does not preserve the `move` patterns of {side}",
        Captures { side: Side } => "does not preserve the `capture` patterns of {side}",
        Lines { side: Side } => "does not preserve the lines of {side}",
        Only { ply: u8 } => "does not preserve the `only` list of ply {ply}",
        OutOfOrder => "is the identity, a repeat or out of order",
        Redundant => "follows from those before it",
    }
}

impl From<Broken> for Asymmetry {
    fn from(broken: Broken) -> Asymmetry {
        match broken {
            Broken::Points => Asymmetry::NoPermutation,
            Broken::Drops => Asymmetry::Drops,
            Broken::Pattern(side, step) if step.is_plain() => Asymmetry::Slides { side },
            Broken::Pattern(side, _) => Asymmetry::Moves { side },
            Broken::Captures(side) => Asymmetry::Captures { side },
            Broken::Lines(side) => Asymmetry::Lines { side },
            Broken::Only(ply) => Asymmetry::Only { ply },
        }
    }
}

messages! {
    /// How a strategy fails at one position.
    pub enum Failure {
        Loses => "it loses",
        Draws => "the game ends in a draw",
        TooSlow => "it has not won in the plies stated",
        Circle => "play goes round in a circle",
        OtherLength { plies: u64, stated: u64 } => "its longest play takes {plies} plies, not the {stated} stated",
        RankOutOfRange => "a rank is out of range",
        ChoiceOutOfRange { choice: usize } => "choice {choice} is out of range",
        MoreChoices => "it needs more choices than it announces",
        BitsRunOut => "the bits of its choices run out",
        NoLine => "the board is full, and it has no line",
        Overline => "a piece beside its line spoils it",
        NotYetProved => "it cites a position that is not yet proved",
        PairingForWin => "a pairing is offered for a win",
        PairsOverlap { point: String } => "{point} is in two pairs",
        IdlePair => "a pair blocks no further line",
        Unpaired { line: String } => "no pair lies in the line {line}",
    }
}

messages! {
    /// How a true theorem differs from the one that was asked for.
    pub enum Mismatch {
        RulesFileHas { rules: String } => "it is about another game; only the rules file has `{rules}`",
        CertificateHas { rules: String } => "it is about another game; only the certificate has `{rules}`",
        EachHas { wanted: String, stated: String } =>
            "it is about another game; only the rules file has `{wanted}`; only the certificate has `{stated}`",
        OtherOpening { stated: Reason, wanted: Reason } => "it is about the game {stated}, not {wanted}",
        FromTheStart => "from the start",
        AfterMoves { moves: String } => "after {moves}",
        OtherClaim { stated: &'static str, wanted: &'static str } => "it proves {stated}, not {wanted}",
        NoWin => "it proves a draw, not a win",
        NotExact => "it proves the win, but not that its length is exact",
        NotWithin { plies: u64, within: u64 } => "it proves a win within {plies} plies, not within {within}",
    }
}

/// Words a demand that the kernel has found unmet.
pub fn mismatch(statement: &Statement, demands: &Demands, unmet: Unmet) -> Error {
    let place = |opening: &[String]| match opening {
        [] => Mismatch::FromTheStart.into(),
        _ => Mismatch::AfterMoves { moves: opening.join(" ") }.into(),
    };
    let mismatch = match unmet {
        Unmet::Game => {
            let (stated, wanted) = (&statement.game, demands.game.as_ref().unwrap_or(&statement.game));
            match [(wanted, stated), (stated, wanted)]
                .map(|(one, other)| RulesFile::difference(one, other).join("`, `"))
            {
                [rules, none] if none.is_empty() => Mismatch::RulesFileHas { rules },
                [none, rules] if none.is_empty() => Mismatch::CertificateHas { rules },
                [wanted, stated] => Mismatch::EachHas { wanted, stated },
            }
        }
        Unmet::Opening => {
            let wanted = place(demands.opening.as_deref().unwrap_or_default());
            Mismatch::OtherOpening { stated: place(&statement.opening_names()), wanted }
        }
        Unmet::Claim => {
            let wanted = demands.claim.unwrap_or(statement.claim).name();
            Mismatch::OtherClaim { stated: statement.claim.name(), wanted }
        }
        Unmet::Win => Mismatch::NoWin,
        Unmet::Exact => Mismatch::NotExact,
        Unmet::Within => Mismatch::NotWithin { plies: statement.plies, within: demands.within.unwrap_or(0) },
    };
    Error::Rejected(mismatch.into())
}

pub(crate) fn kernel_refuses(fault: impl core::fmt::Debug) -> Error {
    Error::Rejected(Rejection::KernelRefuses { fault: format!("{fault:?}") }.into())
}
