//! Solves three-in-a-row and morris games, and writes certificates that [`sanzi_check`] verifies.
//!
//! A [`Question`] is a game and the position asked about. Solve it, or prove its result:
//!
//! ```
//! use sanzi::{Claim, Options, Question};
//!
//! let question = Question::built_in("placing-three")?;
//! let answer = question.solve(&Options::default())?;
//! assert_eq!((answer.result(), answer.plies()), (Claim::XWins, Some(9)));
//!
//! let proof = question.prove(&Options::default())?;
//! let theorem = sanzi_check::verify(proof.bytes(), sanzi_check::DEFAULT_MAX_POSITIONS)?;
//! assert_eq!(theorem.claim(), Claim::XWins);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Analysis`] keeps what it has learnt from one question to the next. A [`Stop`] sets a time limit, or cancels.
//!
//! The library never prints or exits. It works on the current [`rayon`] pool, and gives the same bytes on any
//! number of threads. Turn off the default feature `cli` to leave out the command line's dependencies.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr, clippy::exit))]

// Data flows one way: `rules` → `engine` → `prove` → the checker's verdict → `views`.
mod components;
mod engine;
mod error;
mod expand;
mod fairness;
#[cfg(feature = "machine")]
mod memory;
mod messages;
mod progress;
mod prove;
mod question;
mod records;
mod review;
mod rules;
mod stop;
mod units;
mod using;
mod views;

pub use error::{Error, Result};
#[cfg(feature = "machine")]
pub use memory::memory_to_use;
pub use progress::Progress;
pub use prove::{Format, Proof};
pub use question::{Analysis, Answer, Ask, Options, Question, Refutation, Unfinished};
pub use records::FirstColumn;
pub use review::{Ply, Review};
pub use sanzi_check::{Claim, Reason, Theorem};
pub use stop::Stop;
pub use using::Proofs;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// Shared with the command line and the web site of the same version. Not a stable interface.
#[doc(hidden)]
pub mod internal {
    macro_rules! share {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    share!(engine, error, expand, fairness, messages, progress, prove, question, records, rules, units, using, views);
}
