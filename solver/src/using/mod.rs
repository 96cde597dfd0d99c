//! Verified proofs as a source of answers.
//!
//! `members` and `zones` find what one strategy shows of a position, and `oracle` joins that for all the proofs.

mod bounds;
mod facts;
mod lemmas;
mod members;
mod oracle;
#[cfg(test)]
mod tests;
mod tree;
mod zones;

pub use bounds::Bounds;
pub use oracle::{Oracle, Shown};

use crate::error::{Error, Result};
use crate::messages::Refusal;
use crate::rules::Definition;
use sanzi_check::Theorem;
use sanzi_check::internal::{Demands, Limits, Strategies, check, limits};
use std::sync::OnceLock;

/// Certificates that the checker has accepted, to take answers from. See [`Options::using`](crate::Options::using).
///
/// ```
/// use sanzi::{Options, Proofs, Question};
///
/// let proof = Question::built_in("placing-three")?.prove(&Options::default())?;
/// let mut proofs = Proofs::default();
/// proofs.add("placing-three.cert", proof.bytes(), sanzi_check::DEFAULT_MAX_POSITIONS)?;
/// let mut options = Options::default();
/// options.using = Some(&proofs);
/// # Ok::<(), sanzi::Error>(())
/// ```
#[derive(Default)]
pub struct Proofs(Vec<Used>);

/// One certificate. Only a finished check constructs it.
pub struct Used {
    pub name: String,
    pub theorem: Theorem,
    /// With their graphs.
    pub strategies: Strategies,
    /// One for each strategy by zones. A proof that is only built on needs none.
    indices: OnceLock<Vec<zones::Index>>,
}

impl Used {
    fn indices(&self) -> &[zones::Index] {
        let Strategies::Zones(checked) = &self.strategies else { return &[] };
        self.indices.get_or_init(|| zones::Index::all(&self.theorem, checked))
    }
}

impl Proofs {
    /// Verifies a certificate of any format, and keeps its strategies. Messages call it by this name.
    ///
    /// # Errors
    /// [`Error::Untrue`] if the checker rejects it; [`Error::Limit`] if it is too large for `max_positions`.
    pub fn add(&mut self, name: &str, certificate: &[u8], max_positions: u64) -> Result<()> {
        self.add_within(name, certificate, limits(max_positions)).map(|_| ())
    }

    #[doc(hidden)]
    pub fn add_within(&mut self, name: &str, certificate: &[u8], limits: Limits<'_>) -> Result<&Theorem> {
        let (theorem, strategies) = check(certificate, Limits { keeps_graphs: true, ..limits })?;
        self.0.push(Used { name: name.into(), theorem, strategies, indices: OnceLock::new() });
        Ok(&self.0[self.0.len() - 1].theorem)
    }

    /// All of them, if they are of this game. It may start elsewhere, since the start is no rule of play.
    ///
    /// # Errors
    /// [`Error::Input`], with the rules that differ, if one is of another game.
    #[doc(hidden)]
    pub fn of(&self, game: &Definition) -> Result<&[Used]> {
        for Used { name, theorem, strategies, .. } in &self.0 {
            let (stated, mut wanted) = (&theorem.statement().game, game.clone());
            // Zones say nothing of a game in which the hands run out.
            if stated.points == game.points
                && (matches!(strategies, Strategies::Members(_)) || game.not_placing().is_none())
            {
                (wanted.start, wanted.hands) = (stated.start.clone(), stated.hands);
            }
            theorem.meets(&Demands { game: Some(wanted), ..Demands::default() }).map_err(|error| {
                Error::Input(Refusal::CannotUse { file: name.clone(), cause: error.reason().clone() }.into())
            })?;
        }
        Ok(&self.0)
    }
}

impl std::fmt::Debug for Proofs {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.0.iter().map(|used| &used.name)).finish()
    }
}
