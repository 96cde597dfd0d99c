//! The command line. Each command has a file with its arguments and its output.

mod bar;
mod completions;
mod engine;
mod expand;
mod explain;
mod failures;
mod fairness;
mod files;
mod game;
mod games;
mod graph;
mod machine;
mod messages;
mod opening;
mod output;
mod play;
mod prove;
mod review;
mod solve;
mod streams;
mod tables;
mod usage;
mod using;

use clap::{Parser, Subcommand};
use failures::Failures;
use machine::{Machine, MachineArgs};
use opening::Opening;
use sanzi::Question;
use std::process::ExitCode;

/// Proves who wins board games of the three-in-a-row and morris family
#[derive(Parser)]
#[command(
    name = "sanzi",
    version,
    after_help = "\
Examples:
  sanzi games                   List the built-in games
  sanzi solve placing-three     Who wins, and with which first move
  sanzi prove placing-three     Write placing-three.cert, for sanzi-check to verify

Exit status:
  0 done   1 the claim is false   2 wrong usage or a faulty file   3 a limit was reached"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    machine: MachineArgs,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::SolveArgs),
    Prove(prove::ProveArgs),
    Review(review::ReviewArgs),
    Games(games::GamesArgs),
    Fairness(fairness::FairnessArgs),
    Explain(explain::ExplainArgs),
    Graph(graph::GraphArgs),
    Play(play::PlayArgs),
    Engine(engine::EngineArgs),
    Tables(tables::TablesArgs),
    Expand(expand::ExpandArgs),
    Completions(completions::CompletionsArgs),
}

pub fn main() -> ExitCode {
    files::signals::survive_file_size_limit();
    let cli = usage::parse();
    let json = match &cli.command {
        Command::Solve(args) => args.json || args.batch,
        Command::Prove(args) => args.json,
        Command::Review(args) => args.json,
        Command::Games(args) => args.json,
        Command::Fairness(args) => args.json,
        Command::Tables(args) => args.json,
        _ => false,
    };
    let mut failures = Failures::new(json);
    let done = Machine::start(&cli.machine).and_then(|machine| match cli.command {
        Command::Solve(args) => solve::run(&args, &machine, &mut failures),
        Command::Prove(args) => prove::run(&args, &machine, &mut failures),
        Command::Review(args) => review::run(&args, &machine),
        Command::Games(args) => games::run(&args),
        Command::Fairness(args) => fairness::run(&args, &machine, &mut failures),
        Command::Explain(args) => explain::run(&args, &machine),
        Command::Graph(args) => graph::run(&args, &machine),
        Command::Play(args) => play::run(&args, &machine),
        Command::Engine(args) => engine::run(&args, &machine),
        Command::Tables(args) => tables::run(&args, &machine),
        Command::Expand(args) => expand::run(&args),
        Command::Completions(args) => completions::run(&args),
    });
    done.unwrap_or_else(|error| failures.add(&error));
    failures.exit_code()
}
