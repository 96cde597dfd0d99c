//! `sanzi solve`

use super::machine::Machine;
use super::output::{census_json, ending, outcome_json, print, print_json};
use super::{Opening, Question};
use crate::engine::Outcome;
use crate::error::Result;
use crate::units::{count, counted};
use crate::views::diagram;
use anstream::adapter::strip_str;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sanzi::{Answer, Ask};
use sanzi_check::Claim;
use serde_json::{Value, json};
use std::cmp::Reverse;
use std::path::PathBuf;

/// Show the result of a game, and of each legal move
#[derive(Args)]
#[command(after_help = "\
Examples:
  sanzi solve placing-three
  sanzi solve placing-three --after \"b2 b3\"
  sanzi solve mine.rules --census --json")]
pub struct SolveArgs {
    /// A built-in game, or the path of a rules file
    game: PathBuf,
    #[command(flatten)]
    opening: Opening,
    /// How much to find out: who wins, in how many plies, or that for each move too [default: moves; over 64 points, result]
    #[arg(long, value_name = "WHAT", ignore_case = true, value_parser = ask_parser())]
    ask: Option<Ask>,
    /// Also count the reachable positions, by result
    #[arg(long)]
    census: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

fn ask_parser() -> impl TypedValueParser<Value = Ask> {
    PossibleValuesParser::new(["result", "plies", "moves"]).map(|word| match word.to_lowercase().as_str() {
        "result" => Ask::Result,
        "plies" => Ask::Plies,
        _ => Ask::Moves,
    })
}

pub fn run(args: &SolveArgs, machine: &Machine) -> Result<()> {
    let question = args.opening.of(&args.game)?;
    let answer = machine.with_options(|mut options| {
        let usual = if question.on_small_board().is_ok() { Ask::Moves } else { Ask::Result };
        (options.ask, options.census) = (args.ask.unwrap_or(usual), args.census);
        question.solve(&options)
    })?;
    if args.json { print_json(&as_json(answer)) } else { print(&as_text(&question, answer)) }
}

fn as_json(answer: Answer) -> Value {
    let mut object = match answer.ask {
        Ask::Result => json!({"result": answer.result().name()}),
        _ => outcome_json(answer.outcome),
    };
    if answer.ask == Ask::Moves {
        object["moves"] = answer.moves.into_iter().map(|(name, result)| (name, outcome_json(result))).collect();
    }
    if let Some(census) = answer.census {
        object["census"] = census_json(census);
    }
    object
}

fn as_text(question: &Question, mut answer: Answer) -> String {
    let turn = question.board.turn;
    let verdict = match answer.outcome {
        Outcome::Win { winner, .. } if answer.ask == Ask::Result => format!("{winner:?} wins"),
        outcome => outcome.to_string(),
    };
    let mut lines = vec![format!("{}: {verdict}\n", question.subject())];
    lines.extend(
        diagram::small(&question.source.rules, &question.board.owners).iter().map(|row| strip_str(row).to_string()),
    );
    lines.push(match ending(&question.source.rules, &question.opening) {
        Some(ending) => format!("\nThe game is over.\n{ending}"),
        None => format!("\n{turn:?} to move{}", if answer.moves.is_empty() { "." } else { ":" }),
    });
    answer.moves.sort_by_key(|(_, outcome)| Reverse(outcome.merit(turn)));
    for alike in answer.moves.chunk_by(|one, other| one.1 == other.1) {
        let names: Vec<&str> = alike.iter().map(|(name, _)| name.as_str()).collect();
        lines.push(format!("  {:20} {}", alike[0].1.to_string(), names.join(" ")));
    }
    if let Some(census) = answer.census {
        let [x, o, drawn] = [Claim::XWins, Claim::OWins, Claim::Draw].map(|result| count(census.of(result)));
        let all = counted(census.positions(), "reachable position");
        lines.push(format!("\n{all}: {x} won by X, {o} won by O, {drawn} drawn"));
    }
    lines.join("\n")
}
