//! Fits a network that guides the search for wins, and writes its weights.
//!
//! `cargo run --release -p sanzi-placing --features fit --example fit -- difficulties|values ROUNDS WEIGHTS RULES...`
//!
//! A rules file that is named twice gets twice the share.

use sanzi_placing::win::fit::{Subject, fit};
use sanzi_placing::{Problem, Side, Symmetry};
use sanzi_rules::RulesFile;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    const USAGE: &str = "usage: fit difficulties|values ROUNDS WEIGHTS RULES...";
    let [subject, rounds, weights, _, ..] = &words[..] else { return Err(USAGE.into()) };
    let subject = match subject.as_str() {
        "difficulties" => Subject::Difficulties,
        "values" => Subject::Values,
        _ => return Err(USAGE.into()),
    };
    let problems = words[3..].iter().map(|path| problem(path).map_err(|error| format!("{path}: {error}")));
    let problems = problems.collect::<Result<Vec<_>, _>>()?;
    let mut report = |round, [ease, bits]: [f32; 2]| println!("round {round}: error {ease:.4}, {bits:.3} bits a move");
    Ok(std::fs::write(weights, fit(subject, &problems, rounds.parse()?, &mut report))?)
}

fn problem(path: &str) -> Result<Problem, Box<dyn Error>> {
    let game = RulesFile::parse(&std::fs::read_to_string(path)?).map_err(|error| error.to_string())?.definition;
    if game.not_placing().is_some() || game.lines[0] != game.lines[1] || game.points.len() < 16 {
        return Err("it is not a placing game of 16 points or more, with the same lines for both sides".into());
    }
    let symmetries = vec![Symmetry((0..game.points.len()).collect())];
    Ok(Problem { lines: game.lines, root: game.start, prover: Side::X, symmetries })
}
