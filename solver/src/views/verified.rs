//! A certificate that the checker has just accepted. Every view of a proof is drawn from this and nothing else.

use super::strategy::Strategy;
use super::words::{Language, name_of, say};
use crate::error::{Error, Result};
use crate::messages::Refusal;
use crate::rules::{Rules, Side};
use sanzi_check::Theorem;
use sanzi_check::internal::{ByMembers, Limits, Strategies, Symmetries, check, printable, sha256_hex};

/// A larger certificate would undo the saving of `--depth`, so a page only names it.
const MOST_KEPT_BYTES: usize = 1 << 20;

/// The fields are private, so that only a finished check constructs one.
pub struct Verified {
    theorem: Theorem,
    checked: ByMembers,
    file: String,
    size: usize,
    bytes: Option<Vec<u8>>,
    sha256: String,
}

impl Verified {
    /// # Errors
    /// `Error::Untrue` if the checker rejects the bytes, `Error::Limit` if they are too much to check.
    pub fn new(file: &str, bytes: &[u8], limits: Limits<'_>) -> Result<Verified> {
        let ((theorem, strategies), size) = (check(bytes, limits)?, bytes.len());
        let Strategies::Members(checked) = strategies else {
            return Err(Error::Input(Refusal::NoViewOfZones.into()));
        };
        let kept = (size <= MOST_KEPT_BYTES).then(|| bytes.into());
        Ok(Verified { theorem, checked, file: file.into(), size, bytes: kept, sha256: sha256_hex(bytes) })
    }

    pub fn theorem(&self) -> &Theorem {
        &self.theorem
    }

    pub fn rules(&self) -> &Rules {
        &self.checked.rules
    }

    pub fn symmetries(&self) -> &Symmetries {
        &self.checked.symmetries
    }

    /// The file's name without its folder. It is a user's text: escape it.
    pub fn file(&self) -> &str {
        &self.file
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// The certificate, if it is small enough to come with a page.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.bytes.as_deref()
    }

    pub fn sha256(&self) -> &str {
        &self.sha256
    }

    /// What to call the game, safe to print on a terminal. Nothing has checked it, so mark it as a label.
    pub fn label(&self, language: Language) -> String {
        printable(&self.rules().name.as_ref().map_or(self.file.clone(), |name| language.game_name(name)))
    }

    /// The winner's strategy and, if the win is exact, the loser's; for a draw, X's and then O's.
    pub fn strategies(&self) -> impl Iterator<Item = Strategy<'_>> {
        self.checked.strategies.iter().map(|checked| Strategy::new(self, checked))
    }

    pub fn strategy_of(&self, prover: Side) -> Option<Strategy<'_>> {
        self.strategies().find(|strategy| strategy.prover == prover)
    }

    /// As in `From the start, X wins in at most 9 plies.`
    pub fn theorem_in_words(&self, language: Language) -> String {
        let theorem = self.theorem();
        let place = match theorem.opening() {
            [] => say!(language, "theorem.fromStart"),
            opening => say!(language, "theorem.after", moves = opening.join(" ")),
        };
        let key = match theorem.plies() {
            None => "theorem.draw",
            Some(0) => "theorem.hasWon",
            Some(_) if theorem.is_exact() => "theorem.exactly",
            Some(_) => "theorem.atMost",
        };
        let (winner, plies) = (self.checked.strategies[0].prover, language.plies(theorem.plies().unwrap_or(0)));
        say!(language, key, place = place, side = name_of(winner), plies = plies)
    }
}
