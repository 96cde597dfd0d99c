//! `sanzi review`

use super::Opening;
use super::explain::for_stdout;
use super::files::{Destination, Kind};
use super::machine::Machine;
use super::messages::Trouble;
use super::output::{note, print, print_json};
use super::using::Using;
use crate::error::Result;
use crate::views::{html, review};
use clap::Args;
use sanzi::{Ask, Ply};
use serde_json::{Value, json};
use std::path::PathBuf;

/// Go through a game, and show where each side threw away a win or a draw
#[derive(Args)]
#[command(after_help = "\
Examples:
  sanzi review tic-tac-toe --after \"b2 b1 a2 c2 a1\"
  sanzi review connect-four --after 4453 --using connect-four.cert
  sanzi review gomoku --record game.psq --time 1m -o game.html")]
pub struct ReviewArgs {
    /// A built-in game, or the path of a rules file
    game: PathBuf,
    #[command(flatten)]
    opening: Opening,
    #[command(flatten)]
    using: Using,
    /// Also write a page with a board to step through, and a chart of the value; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object a ply
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &ReviewArgs, machine: &Machine) -> Result<()> {
    let page = args.output.as_ref().map(|path| Destination::new(path, Kind::Html));
    let question = args.opening.of(&args.game)?;
    if question.opening.is_empty() {
        return Err(Trouble::NothingToReview.into());
    }
    let inputs = || args.using.files().chain(args.opening.files()).chain(question.source.path.as_deref());
    page.iter().try_for_each(|file| file.check(inputs()))?;
    let reviewed = args.using.verify(&machine.timed_from_now())?.with_options(|mut options| {
        options.ask = if question.on_small_board().is_ok() { Ask::Plies } else { Ask::Result };
        question.review(&options)
    })?;
    if args.json {
        reviewed.plies.iter().try_for_each(|ply| print_json(&as_json(ply)))?;
    } else {
        print(&for_stdout(&review::text(&question, &reviewed)?))?;
    }
    if reviewed.plies.iter().any(|ply| ply.mistake().is_none()) {
        note("some plies could not be judged within the limits; see --time, --memory, --tables and --using");
    }
    page.map_or(Ok(()), |file| file.write(html::review_page(&question, &reviewed)?.as_bytes()))
}

fn as_json(ply: &Ply) -> Value {
    let mut object = json!({
        "ply": ply.number,
        "move": ply.name,
        "result": ply.result().map(|result| result.name()),
        "plies": ply.plies(),
        "best": ply.best(),
        "mistake": ply.mistake(),
    });
    ply.within().into_iter().for_each(|most| object["within"] = most.into());
    object
}
