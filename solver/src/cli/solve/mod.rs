//! `sanzi solve`

mod batch;
mod report;

use super::Opening;
use super::failures::Failures;
use super::machine::Machine;
use super::messages::Trouble;
use super::output::{joined, print, print_json};
use super::using::Using;
use crate::error::Result;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sanzi::{Analysis, Answer, Ask, Options, Question, Unfinished};
use serde_json::{Value, json};
use std::path::PathBuf;

/// Show the result of a game, a best move, and the result of each legal move
#[derive(Args)]
#[command(after_help = "\
Examples:
  sanzi solve placing-three
  sanzi solve placing-three --after \"b2 b3\"
  sanzi solve mine.rules --census --json
  sanzi solve mnk-4-4-3 mnk-4-4-4 --ask result
  sanzi solve connect-four --batch --ask plies < positions.txt")]
pub struct SolveArgs {
    /// Built-in games, or the paths of rules files
    #[arg(required = true, value_name = "GAME")]
    games: Vec<PathBuf>,
    #[command(flatten)]
    opening: Opening,
    #[command(flatten)]
    using: Using,
    /// How much to find out: who wins, in how many plies, or that for each move too [default: moves; over 64 points, result]
    #[arg(long, value_name = "WHAT", ignore_case = true, value_parser = ask_parser())]
    ask: Option<Ask>,
    /// Also count the reachable positions, by result
    #[arg(long)]
    census: bool,
    /// Read MOVES from standard input, a position a line, and print one JSON object for each. What is learnt is kept
    #[arg(long)]
    pub batch: bool,
    /// Print one JSON object a game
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

/// Goes on after a failure.
pub fn run(args: &SolveArgs, machine: &Machine, failures: &mut Failures) -> Result<()> {
    // The time is for each question, and a single one shares it with the check of its certificates.
    let is_single = args.games.len() == 1 && !args.batch;
    let machine = &args.using.verify(&if is_single { machine.timed_from_now() } else { machine.clone() })?;
    match &args.games[..] {
        [game] if args.batch => return batch::run(args, &args.opening.of(game)?, machine, failures),
        _ if args.batch => return Err(Trouble::BatchOfSeveral.into()),
        _ => {}
    }
    let mut gap = "";
    for game in &args.games {
        let name = (args.games.len() > 1).then(|| game.to_string_lossy());
        let mut object = name.as_ref().map_or(json!({}), |name| json!({"game": name}));
        let question = match args.opening.of(game) {
            Ok(question) => question,
            Err(error) => {
                failures.add_beside(object, name.as_deref(), &error);
                continue;
            }
        };
        let solved = args.solve(&question, machine, Analysis::once);
        if let Some(answer) = known(&solved) {
            object = joined(object, report::as_json(answer));
            if !args.json {
                print(&format!("{}{}", std::mem::replace(&mut gap, "\n"), report::as_text(&question, answer)))?;
            }
        }
        conclude(&solved, object, name.as_deref(), args.json, failures)?;
    }
    Ok(())
}

type Solved = std::result::Result<Answer, Unfinished>;

impl SolveArgs {
    fn solve(
        &self,
        question: &Question,
        machine: &Machine,
        by: impl FnOnce(&Question, &Options<'_>) -> Solved,
    ) -> Solved {
        machine.with_options(|mut options| {
            let usual = if question.on_small_board().is_ok() { Ask::Moves } else { Ask::Result };
            (options.ask, options.census) = (self.ask.unwrap_or(usual), self.census);
            by(question, &options)
        })
    }
}

fn known(solved: &Solved) -> Option<&Answer> {
    solved.as_ref().map_or_else(|unfinished| unfinished.known.as_deref(), Some)
}

/// Prints the object, which has all that is known, or else reports the failure with it.
fn conclude(solved: &Solved, object: Value, name: Option<&str>, json: bool, failures: &mut Failures) -> Result<()> {
    match solved {
        Ok(_) if json => print_json(&object)?,
        Ok(_) => {}
        Err(unfinished) => failures.add_beside(object, name, &unfinished.error),
    }
    Ok(())
}
