//! Proving the result of a question.

use super::{Options, Question};
use crate::engine::{Outcome, Safety, Scope, Solver};
use crate::error::{Error, Result};
use crate::messages::{Finding, Limit, outermost};
use crate::prove::searched::Found;
use crate::prove::{Format, LineEnd, Proof, Statement, best_line, floors, from_floors, prove};
use crate::rules::Move;
use sanzi_check::Claim;
use sanzi_check::internal::Rejection;

/// Why the claim of [`Options::claim`] is false.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Refutation {
    /// What was claimed.
    pub claim: Claim,
    /// The most plies that the win was to take, if [`Options::within`] said so.
    pub within: Option<u64>,
    /// The moves of one game, under best play unless the board is too wide for that. A long drawn one is cut off.
    pub line: Vec<String>,
    #[doc(hidden)]
    pub outcome: Outcome,
    #[doc(hidden)]
    pub is_fastest: bool,
    #[doc(hidden)]
    pub is_best_play: bool,
    #[doc(hidden)]
    pub end: LineEnd,
}

impl Refutation {
    /// The true result.
    pub fn result(&self) -> Claim {
        self.outcome.claim()
    }
}

impl Question {
    /// Solves the position, and makes a certificate of its result that the checker has accepted.
    ///
    /// ```
    /// use sanzi::{Claim, Error, Options, Question};
    ///
    /// let mut options = Options::default();
    /// options.claim = Some(Claim::XWins);
    /// match Question::built_in("tic-tac-toe")?.prove(&options) {
    ///     Err(Error::Refuted(refutation)) => assert_eq!(refutation.result(), Claim::Draw),
    ///     _ => panic!("tic-tac-toe is a draw"),
    /// }
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Refuted`] if [`Options::claim`] is not the result; [`Error::Memory`] or [`Error::Limit`] if the game
    /// or its proof is too large.
    pub fn prove(&self, options: &Options<'_>) -> Result<Proof> {
        if self.takes_zones(options)?
            && let Some(proof) = self.prove_by_zones(options)?
        {
            return Ok(proof);
        } else if let Some(proof) = self.prove_from_proofs(options)? {
            return Ok(proof);
        }
        let (Question { source, opening, .. }, resources) = (self, options.resources());
        let (game, ref root) = self.on_small_board()?;
        if let Some(search) = Solver::for_a_short_win(game, *root, options.memory, (options.time, options.progress)) {
            return self.prove_by(&search, options);
        }
        let draw = Statement { game, rules_text: &source.text, opening, claim: Claim::Draw, exact: false, plies: 0 };
        match self.tries_floors(options).then(|| floors(game, root, resources)) {
            None | Some(Ok(None)) => self.prove_by_outcome(options),
            // The draw is now known. If its proof does not fit, exact outcomes would only fill the disk.
            Some(Ok(Some(safeties))) => {
                from_floors(&draw, root, safeties, resources).map_err(|error| error.knowing(Finding::Drawn))
            }
            // A search may still find a win. If not, the draw is the nearer to fitting.
            Some(Err(refusal @ Error::Memory(_))) => self.prove_by_outcome(options).map_err(|error| {
                let reason = error.reason();
                let has_no_tables = matches!(outermost(&reason), Some(Limit::NorBySearch { .. }));
                let is_undecided = reason.find::<Finding>().is_none_or(|known| known.value().is_none());
                if is_undecided && (has_no_tables || matches!(error, Error::Memory(_))) { refusal } else { error }
            }),
            Some(Err(error)) => Err(error),
        }
    }

    fn prove_by_outcome(&self, options: &Options<'_>) -> Result<Proof> {
        let ((game, root), clock) = (self.on_small_board()?, (options.time, options.progress));
        self.prove_by(&Solver::new(game, root, Scope::AllReachable, options.resources(), clock)?, options)
    }

    fn prove_by(&self, solver: &Solver<'_>, options: &Options<'_>) -> Result<Proof> {
        let (Question { source, opening, .. }, resources) = (self, options.resources());
        let (game, root) = (solver.game(), &solver.root());
        let refuse = |claim: Claim, outcome: Outcome, is_fastest: bool, (line, end): (Vec<Move>, LineEnd)| {
            let line = line.into_iter().map(|played| game.rules.move_name(played)).collect();
            let (within, is_best_play) = (options.within, is_fastest);
            Err(Error::Refuted(Box::new(Refutation { claim, within, line, outcome, is_fastest, is_best_play, end })))
        };
        let is_too_slow = |plies: u32| options.within.is_some_and(|most| u64::from(plies) > most);
        let false_claim = |outcome: Outcome| {
            options.claim.filter(|&claim| claim != outcome.claim() || outcome.plies().is_some_and(is_too_slow))
        };
        match solver {
            Solver::Tables(solution) => match false_claim(solution.outcome(root)) {
                Some(claim) => refuse(claim, solution.outcome(root), true, best_line(solution)),
                None => prove(solution, &source.text, opening, options.exact, resources)
                    .map_err(|error| error.knowing(solution.outcome(root).worded(true))),
            },
            Solver::Search(search) => {
                let found = Found::by(search, options.exact, is_too_slow)?;
                match false_claim(found.outcome) {
                    Some(claim) => refuse(claim, found.outcome, found.is_fastest(), (found.line()?, LineEnd::GameOver)),
                    None => {
                        let known = found.outcome.worded(found.is_fastest());
                        found.prove(&source.text, opening, resources).map_err(|error| error.knowing(known))
                    }
                }
            }
        }
    }

    /// A placing game gets a zone proof, unless the options ask for every reply to be played out.
    fn takes_zones(&self, options: &Options<'_>) -> Result<bool> {
        match (options.format, self.source.rules.not_placing()) {
            (Some(Format::V3), Some(directive)) => Err(Error::Input(Rejection::NotPlacing { directive }.into())),
            (Some(Format::V3), None) if options.exact => Err(Error::Input(Rejection::ExactByZones.into())),
            (format, cause) => Ok(cause.is_none() && !options.exact && format != Some(Format::V2)),
        }
    }

    /// Whether to try for the draw of a mill game before any exact outcome is known. That takes far less, and gives
    /// a smaller proof.
    fn tries_floors(&self, options: &Options<'_>) -> bool {
        matches!(options.claim, None | Some(Claim::Draw))
            && self.on_small_board().is_ok_and(|(game, root)| Safety::supports(game, &root))
    }
}

impl Proof {
    /// The certificate, as `sanzi-check` reads it from a file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What the checker found that the certificate proves.
    pub fn theorem(&self) -> &sanzi_check::Theorem {
        &self.theorem
    }

    /// Whether no faster win can be forced, on the solver's word. [`Options::exact`] has that proved too.
    pub fn is_fastest(&self) -> bool {
        self.fastest
    }

    /// A limit under which [`sanzi_check::verify`] finishes.
    pub fn max_positions(&self) -> u64 {
        self.max_positions
    }

    #[doc(hidden)]
    pub fn outcome(&self) -> Outcome {
        let plies = self.theorem.plies().unwrap_or(0) as u32;
        match self.theorem.claim() {
            Claim::XWins => Outcome::Win { winner: crate::rules::Side::X, plies },
            Claim::OWins => Outcome::Win { winner: crate::rules::Side::O, plies },
            Claim::Draw => Outcome::Draw,
        }
    }
}

impl std::fmt::Debug for Proof {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (claim, plies, bytes) = (self.theorem.claim(), self.theorem.plies(), self.bytes.len());
        f.debug_struct("Proof").field("claim", &claim).field("plies", &plies).field("bytes", &bytes).finish()
    }
}
