//! A certificate that the checker has accepted, kept to play against.

use crate::{BadRequest, Result};
use sanzi::Progress;
use sanzi::internal::messages::Stage;
use sanzi::internal::rules::Side;
use sanzi::internal::views::{Language, Verified, html};
use sanzi_check::internal::{Demands, Limits, decode, limits, sha256_hex};
use serde_json::{Value, json};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// What a file states, with the rules that it is about.
pub fn inspect(file: &[u8]) -> Result<Value> {
    Ok(json!({"stated": sanzi_catalogue::stated(file)?.json, "text": decode(file, u64::MAX)?.rules_text}))
}

pub struct Held {
    verified: Verified,
    /// The rules as their author wrote them.
    text: String,
}

impl Held {
    pub fn check(file: &[u8], progress: &dyn Progress) -> Result<Held> {
        const STEPS: u64 = 10_000;
        progress.enter(Stage::CheckingTheProof, Some(STEPS));
        let reported = AtomicU64::new(0);
        let report = |done: u64, total: u64| {
            let steps = (done as f64 / total.max(1) as f64 * STEPS as f64) as u64;
            progress.advance(steps.saturating_sub(reported.fetch_max(steps, Relaxed)));
        };
        let max_positions = sanzi_catalogue::stated(file)?.max_positions;
        let verified = Verified::new("", file, Limits { threads: 1, progress: &report, ..limits(max_positions) })?;
        Ok(Held { verified, text: decode(file, max_positions)?.rules_text.into() })
    }

    pub fn theorem(&self, language: Language) -> Value {
        let Held { verified, text } = self;
        let canonical = verified.theorem().rules_text();
        json!({
            "words": verified.theorem_in_words(language),
            "rules": html::describe(verified.referee(), language),
            "source": html::source(verified),
            "text": text,
            "positions": verified.theorem().positions(),
            "sha256": verified.sha256(),
            "fingerprint": sha256_hex(canonical.as_bytes()),
            "canonical": canonical,
        })
    }

    pub fn compare(&self, text: &str) -> Result<()> {
        let game = Some(crate::game::source(text)?.rules.definition);
        Ok(self.verified.theorem().meets(&Demands { game, ..Demands::default() })?)
    }

    pub fn defend(&self, prover: Option<usize>, moves: &[String]) -> Result<Value> {
        let prover = prover.and_then(|side| Side::BOTH.get(side)).ok_or(BadRequest::NoSide)?;
        Ok(html::scene(&self.verified, *prover, moves)?)
    }
}
