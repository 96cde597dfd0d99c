//! What `sanzi prove` says of a proof, and of a false claim.

use super::Job;
use crate::cli::output::{self, joined, outcome_json, print, print_json};
use crate::engine::Outcome;
use crate::error::Result;
use crate::prove::LineEnd;
use crate::units::counted;
use sanzi::{Proof, Question, Refutation};
use sanzi_check::DEFAULT_MAX_POSITIONS;
use sanzi_check::internal::printable;
use serde_json::json;

pub fn proof(job: &Job, proof: &Proof, json: bool) -> Result<()> {
    let (file, outcome, choices) =
        (job.destination.path.display().to_string(), proof.outcome(), proof.theorem.choices());
    if json {
        let mut object =
            joined(job.name.as_ref().map_or(json!({}), |name| json!({"game": name})), outcome_json(outcome));
        object["exact"] = proof.theorem.is_exact().into();
        object["choices"] = choices.into();
        object["bytes"] = proof.bytes.len().into();
        object["file"] = file.into();
        object["format"] = proof.theorem.format().into();
        object["positions"] = proof.theorem.positions().into();
        object["fastest"] = proof.is_fastest().into();
        return print_json(&object);
    }
    let file = if job.destination.is_stdout() { "to standard output".into() } else { printable(&file) };
    let size = format!("{}, {}", counted(choices, "choice"), counted(proof.bytes.len() as u64, "byte"));
    let outcome = outcome.worded(proof.is_fastest());
    print(&format!("{}: {outcome}\nChecked, and wrote {file} ({size})", job.question.subject()))?;
    match proof.max_positions {
        limit if limit > DEFAULT_MAX_POSITIONS => print(&format!("Give sanzi-check --max-positions {limit}")),
        _ => Ok(()),
    }
}

pub fn refutation(
    question: &Question,
    Refutation { outcome, line, end, is_fastest, is_best_play, .. }: &Refutation,
) -> Result<()> {
    let ending = match (end, outcome) {
        (LineEnd::GameOver, Outcome::Win { winner, .. }) => format!("{winner:?} has won"),
        (LineEnd::GameOver, Outcome::Draw) => "the game ends in a draw".into(),
        (LineEnd::Repetition, _) => "a position repeats".into(),
        (LineEnd::GoesOn, _) => "so on for ever".into(),
    };
    let kind = if *is_best_play { "Best play" } else { "One game" };
    let outcome = outcome.worded(*is_fastest);
    let play = if line.is_empty() { "No move is left".into() } else { format!("{kind}: {}", line.join(" ")) };
    let cause = output::ending(&question.source.rules, &[&question.opening[..], line].concat())
        .map_or(String::new(), |cause| format!("\n{cause}"));
    print(&format!("{}: {outcome}\n{play}, and {ending}{cause}", question.subject()))
}
