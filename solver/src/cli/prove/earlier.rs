//! The certificate that a new one replaces.

use sanzi_check::internal::{decode, read_certificate};
use sanzi_check::{Claim, Theorem};
use std::path::Path;

/// What a certificate states. It is not checked.
pub struct Earlier {
    rules: String,
    opening: Vec<String>,
    claim: Claim,
    plies: Option<u64>,
    exact: bool,
}

impl Earlier {
    /// `None` if the file states nothing that can be read.
    pub fn read(file: &Path) -> Option<Earlier> {
        let bytes = read_certificate(file, file.metadata().ok()?.len()).ok()?;
        let stated = decode(&bytes, u64::MAX).ok()?;
        let (claim, exact, plies) = (stated.claim, stated.exact, (stated.claim != Claim::Draw).then_some(stated.plies));
        Some(Earlier { rules: stated.rules.canonical_text(), opening: stated.opening, claim, plies, exact })
    }

    /// What it states, in words, unless that is this theorem.
    pub fn unlike(&self, theorem: &Theorem) -> Option<String> {
        let is_same_game = self.rules == theorem.rules_text();
        let result = (theorem.claim(), theorem.plies(), theorem.is_exact());
        if is_same_game && self.opening == theorem.opening() && (self.claim, self.plies, self.exact) == result {
            return None;
        }
        let game = if is_same_game { "" } else { "under other rules, " };
        let place =
            if self.opening.is_empty() { "from the start".into() } else { format!("after {}", self.opening.join(" ")) };
        let result = match self.plies {
            None => "a draw".into(),
            Some(plies) => {
                let winner = if self.claim == Claim::XWins { "X" } else { "O" };
                let (bound, unit) =
                    (if self.exact { "exactly" } else { "at most" }, if plies == 1 { "ply" } else { "plies" });
                format!("{winner} wins in {bound} {plies} {unit}")
            }
        };
        Some(format!("{game}{place}, {result}"))
    }
}
