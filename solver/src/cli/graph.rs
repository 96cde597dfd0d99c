//! `sanzi graph`

use super::Opening;
use super::explain::deliver;
use super::files::{Destination, Kind};
use super::machine::Machine;
use super::messages::Trouble;
use crate::engine::{Resources, Scope, Solution};
use crate::error::Result;
use crate::views::dot::States;
use clap::Args;
use std::path::PathBuf;

/// Write the positions and moves of a game as a graph, in the DOT language of Graphviz
#[derive(Args)]
#[command(after_help = "\
Examples:
  sanzi graph pong-hau-ki | dot -Tsvg -o pong-hau-ki.svg
  sanzi graph placing-three-swap --best-play -o cycles.dot
  sanzi graph tic-tac-toe --after \"b2 a1\" --depth 2")]
pub struct GraphArgs {
    /// A built-in game, or the path of a rules file
    game: PathBuf,
    #[command(flatten)]
    opening: Opening,
    /// Keep only the best moves of both sides, and the positions that they reach
    #[arg(long)]
    best_play: bool,
    /// Show only this many plies
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    depth: Option<u64>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &GraphArgs, machine: &Machine) -> Result<()> {
    let question = args.opening.of(&args.game)?;
    let (source, (game, ref root)) = (&question.source, question.on_small_board()?);
    let destination = args.output.as_ref().map(|path| Destination::new(path, Kind::Dot));
    destination.iter().try_for_each(|file| file.check(args.opening.files().chain(source.path.as_deref())))?;
    let all = (!args.best_play).then(|| States::all(game, *root, args.depth)).transpose()?;
    let machine = machine.timed_from_now();
    let solution = machine.work(|resources| Solution::new(game, *root, Scope::SomeReachable, resources));
    let solution = solution.map_err(|error| error.within(|cause| Trouble::GraphNeedsResults { cause }))?;
    let graph = machine.work(|Resources { progress, .. }| {
        let states = all.map_or_else(|| States::of_best_play(&solution, args.depth, progress), Ok)?;
        states.draw(&solution, &question.subject(), progress)
    });
    deliver(&graph?, destination)
}
