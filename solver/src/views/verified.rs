//! A certificate that the checker has just accepted. Every view of a proof is drawn from this and nothing else.

use super::Referee;
use super::strategy::{Checked, Strategy};
use super::words::{Language, name_of, say};
use super::zones::Zones;
use crate::error::Result;
use crate::rules::Side;
use sanzi_check::Theorem;
use sanzi_check::internal::{ByMembers, ByZones, Limits, Strategies, Symmetry, check, printable, sha256_hex};

/// A larger certificate would undo the saving of `--depth`, so a page only names it.
const MOST_KEPT_BYTES: usize = 1 << 20;

/// The fields are private, so that only a finished check constructs one.
pub struct Verified {
    theorem: Theorem,
    referee: Referee,
    symmetries: Vec<Symmetry>,
    evidence: Evidence,
    file: String,
    size: usize,
    bytes: Option<Vec<u8>>,
    sha256: String,
}

enum Evidence {
    Members(ByMembers),
    Zones(Vec<Zones>),
}

impl Verified {
    /// # Errors
    /// `Error::Untrue` if the checker rejects the bytes, `Error::Limit` if they are too much to check.
    pub fn new(file: &str, bytes: &[u8], limits: Limits<'_>) -> Result<Verified> {
        let (theorem, strategies) = check(bytes, Limits { keeps_graphs: true, ..limits })?;
        let (referee, symmetries, evidence) = match strategies {
            Strategies::Members(checked) => {
                (Referee::from(&*checked.rules), checked.symmetries.all().to_vec(), Evidence::Members(checked))
            }
            Strategies::Zones(ByZones { rules, symmetries, strategies }) => {
                let zones = strategies.into_iter().map(|checked| Zones::new(checked, symmetries.clone())).collect();
                (Referee::new(&rules), symmetries, Evidence::Zones(zones))
            }
        };
        let (size, sha256) = (bytes.len(), sha256_hex(bytes));
        let bytes = (size <= MOST_KEPT_BYTES).then(|| bytes.into());
        Ok(Verified { theorem, referee, symmetries, evidence, file: file.into(), size, bytes, sha256 })
    }

    pub fn theorem(&self) -> &Theorem {
        &self.theorem
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// The whole group, with the identity first.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// Whether one case may answer many moves.
    pub fn has_zones(&self) -> bool {
        matches!(self.evidence, Evidence::Zones(_))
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
        printable(&self.referee.name().map_or(self.file.clone(), |name| language.game_name(name)))
    }

    /// The winner's strategy and, if the win is exact, the loser's; for a draw, X's and then O's.
    pub fn strategies(&self) -> impl Iterator<Item = Strategy<'_>> {
        let checked: Vec<Checked<'_>> = match &self.evidence {
            Evidence::Members(all) => all.strategies.iter().map(|one| Checked::Members(one, &all.symmetries)).collect(),
            Evidence::Zones(all) => all.iter().map(Checked::Zones).collect(),
        };
        checked.into_iter().map(|one| Strategy::new(self, one))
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
        let winner = self.strategies().next().map_or(' ', |first| name_of(first.prover));
        say!(language, key, place = place, side = winner, plies = language.plies(theorem.plies().unwrap_or(0)))
    }
}
