//! A check, and the kernel's theorem as the library's users see it.

use sanzi_formats::{Checked, Limits, Size, Strategies, mismatch};
use sanzi_kernel::{Claim, Demands, Job, Statement};
use sanzi_rules::{Error, RulesFile};
use std::hash::{BuildHasher, RandomState};
use std::thread::{Builder, available_parallelism, scope};

/// The limit on a check's memory and work, unless the caller allows more. The largest published proof needs about half.
pub const DEFAULT_MAX_POSITIONS: u64 = 50_000_000;

/// A verified statement. It holds a value that only the kernel can construct.
#[derive(Debug)]
pub struct Theorem {
    proved: sanzi_kernel::Theorem,
    opening: Vec<String>,
    #[doc(hidden)]
    pub size: Size,
}

/// Verifies a certificate within the memory and the work that `max_positions` allows. A large one is checked on every core.
///
/// # Errors
/// [`Error::Rejected`] if the file does not prove what it states; [`Error::Limit`] if it is too large to tell.
pub fn verify(file: &[u8], max_positions: u64) -> Result<Theorem, Error> {
    check(file, limits(max_positions)).map(|(theorem, _)| theorem)
}

/// As [`verify`], but keeps the strategies.
pub fn check(file: &[u8], limits: Limits<'_>) -> Result<(Theorem, Strategies), Error> {
    let Checked { theorem: proved, size, strategies } = sanzi_formats::check(file, limits)?;
    Ok((Theorem { opening: proved.statement().opening_names(), proved, size }, strategies))
}

/// Every core, and no report of progress.
pub fn limits(max_positions: u64) -> Limits<'static> {
    // The kernel itself does a job for which no thread can be had.
    let runner =
        |jobs: Vec<Job<'_>>| scope(|all| jobs.into_iter().for_each(|job| _ = Builder::new().spawn_scoped(all, job)));
    let (threads, seed) = (available_parallelism().map_or(1, usize::from), RandomState::new().hash_one(0));
    Limits { threads, runner, seed, ..Limits::plain(max_positions) }
}

impl Theorem {
    /// The result of the game after the opening.
    pub fn claim(&self) -> Claim {
        self.statement().claim
    }

    /// The moves from the start that lead to the position that the claim is about.
    pub fn opening(&self) -> &[String] {
        &self.opening
    }

    /// The win takes at most this many plies after the opening. `None` for a draw.
    pub fn plies(&self) -> Option<u64> {
        (self.claim() != Claim::Draw).then_some(self.statement().plies)
    }

    /// Whether it is also proved that no faster win can be forced.
    pub fn is_exact(&self) -> bool {
        self.statement().exact
    }

    /// The moves of the strategies that the certificate gives. No verdict rests on this or the next two figures.
    pub fn choices(&self) -> u64 {
        self.size.choices
    }

    /// The positions, symmetry merged, at which every move against a strategy was covered.
    pub fn positions(&self) -> u64 {
        self.size.positions
    }

    /// The format version of the certificate.
    pub fn format(&self) -> u64 {
        self.size.format
    }

    /// The game, as canonical rules text.
    pub fn rules_text(&self) -> String {
        self.statement().game.canonical_text()
    }

    /// Makes sure that the theorem is about the game of this rules text, as `sanzi-check --rules` does.
    ///
    /// # Errors
    /// [`Error::Rejected`], with the rules that differ, if it is about another game. An error with exit status 2 or 3
    /// if the text is faulty or too long.
    pub fn check_rules(&self, rules_text: &str) -> Result<(), Error> {
        let game = Some(RulesFile::parse(rules_text.trim_start_matches('\u{feff}'))?.definition);
        self.meets(&Demands { game, ..Demands::default() })
    }

    #[doc(hidden)]
    pub fn meets(&self, demands: &Demands) -> Result<(), Error> {
        self.statement().unmet(demands).map_or(Ok(()), |unmet| Err(mismatch(self.statement(), demands, unmet)))
    }

    #[doc(hidden)]
    pub fn statement(&self) -> &Statement {
        self.proved.statement()
    }
}
