//! `sanzi play`

use super::Opening;
use super::explain::{for_stdout, side_parser, verify};
use super::machine::Machine;
use super::messages::Trouble;
use super::output::{is_unread, print};
use super::using::Using;
use crate::engine::search::Search;
use crate::engine::{Scope, Solver, ZoneSearch};
use crate::error::Result;
use crate::messages::InAFolder;
use crate::progress::Silent;
use crate::rules::{Game, Position, Side, is_certificate};
use crate::using::Oracle;
use crate::views::play::Match;
use crate::views::{Excerpt, Part, Referee};
use clap::Args;
use sanzi::Options;
use sanzi_check::Claim;
use sanzi_check::internal::printable;
use std::cell::OnceCell;
use std::io::{BufRead, IsTerminal, Read, Write, stdin, stdout};
use std::path::PathBuf;

/// No move is near this long, and a line without an end must not fill the memory.
const LONGEST_LINE: u64 = 4096;

/// Play a game in the terminal, against perfect play or against a proof
#[derive(Args)]
#[command(after_help = "\
In the game, type a move such as b2 or a1-a2, a column where pieces drop, or hint, replies, undo, help or quit.

Examples:
  sanzi play placing-three
  sanzi play sliding-three --as O
  sanzi play gomoku --time 3s
  sanzi play qubic.cert
  sanzi play connect-four --using connect-four.cert
  sanzi play mine.rules --after \"b2 a1\"")]
pub struct PlayArgs {
    /// A built-in game, or the path of a rules file or a certificate
    game: PathBuf,
    /// The side that you play [default: the one to move, or the loser of a proved win]
    #[arg(long = "as", value_name = "SIDE", ignore_case = true, value_parser = side_parser())]
    side: Option<Side>,
    #[command(flatten)]
    opening: Opening,
    #[command(flatten)]
    using: Using,
}

pub fn run(args: &PlayArgs, machine: &Machine) -> Result<()> {
    let is_proof =
        is_certificate(&args.game) || args.game.extension().is_some_and(|end| end.eq_ignore_ascii_case("cert"));
    if is_proof { against_proof(args, machine) } else { against_solver(args, machine) }
}

fn against_proof(args: &PlayArgs, machine: &Machine) -> Result<()> {
    if args.using.files().next().is_some() {
        return Err(Trouble::UsingNeedsGame.into());
    }
    let (verified, side) = (verify(&args.game, args.using.max_positions, machine)?, args.side.map(Side::other));
    if let (Claim::XWins, Some(side @ Side::X)) | (Claim::OWins, Some(side @ Side::O)) =
        (verified.theorem().claim(), args.side)
    {
        return Err(Trouble::ProofPlaysWinner { winner: side, loser: side.other() }.into());
    }
    let after = args.opening.moves_in(&verified, side)?;
    let (play, greeting) =
        Match::against_proof(Excerpt::new(&verified, Part { after: after.as_deref(), side, ..Part::default() })?);
    converse(play.counting_from(args.opening.first_column), &greeting)
}

fn against_solver(args: &PlayArgs, machine: &Machine) -> Result<()> {
    let question = args.opening.of(&args.game)?;
    let (opening, referee) = (&question.opening, Referee::new(&question.source.rules));
    let proofs = args.using.verify(machine)?.proofs;
    let oracle = proofs.as_ref().map(|proofs| Oracle::new(proofs, &question.source.rules)).transpose()?;
    let solver = OnceCell::new();
    let when_needed;
    let (play, greeting) = if let Ok((game, root)) = question.on_small_board() {
        if oracle.is_none() {
            _ = solver.set(solver_for(game, root, machine)?);
        }
        // A match that has begun goes on, even without tables.
        let search = move |options: Options<'_>| Search::new(game, root, options.memory, options.time, &Silent);
        let make = move || {
            solver_for(game, root, machine).unwrap_or_else(|_| Solver::Search(machine.with_options(search).into()))
        };
        let solver = &solver;
        when_needed = move || -> &Solver<'_> { solver.get_or_init(make) };
        Match::against_solver(&when_needed, oracle, &referee, opening, args.side)?
    } else {
        let search = machine.with_options(|options| {
            warn_of_search(&options);
            ZoneSearch::new(&referee, &question.board, None, options.memory, (options.time, &Silent), None)
        });
        Match::against_zones(search, oracle, &referee, opening, args.side)?
    };
    converse(play.counting_from(args.opening.first_column), &format!("{}\n{greeting}", question.subject()))
}

fn solver_for<'a>(game: &'a Game, root: Position, machine: &Machine) -> Result<Solver<'a>> {
    machine.with_options(|options| {
        let solver = Solver::new(game, root, Scope::SomeReachable, options.resources(), (options.time, &Silent));
        if let Ok(Solver::Search(search)) = &solver {
            if let Some(refusal) = search.why_no_tables.as_ref().filter(|cause| cause.find::<InAFolder>().is_some()) {
                options.progress.warn(&format!("{refusal}; see --tables"));
            }
            warn_of_search(&options);
        }
        solver
    })
}

fn warn_of_search(options: &Options<'_>) {
    let time = humantime::format_duration(options.time);
    options.progress.warn(&format!("this game is searched, for up to {time} a position; see --time"));
}

fn converse(mut play: Match<'_>, greeting: &str) -> Result<()> {
    print(&for_stdout(greeting))?;
    while let Some(prompt) = play.prompt().filter(|_| !is_unread()) {
        let answer = match ask(&prompt)? {
            Some(line) => play.answer(&line),
            None => play.quit(),
        };
        if !answer.is_empty() {
            print(&for_stdout(&answer))?;
        }
    }
    Ok(())
}

/// The next line of input; `None` at its end.
fn ask(prompt: &str) -> Result<Option<String>> {
    // If standard output has failed, the next `print` says so.
    let _ = write!(stdout(), "{}", for_stdout(prompt)).and_then(|()| stdout().flush());
    let read = read_line().or_else(|error| print("").and(Err(error)))?;
    let (line, is_whole) = read.clone().unwrap_or_default();
    // A terminal shows what is typed; a transcript needs it too.
    if !(stdin().is_terminal() && stdout().is_terminal()) {
        print(&printable(&line))?;
    } else if !is_whole {
        print("")?;
    }
    Ok(read.map(|(line, _)| line))
}

/// The next line of input, and whether it had a line ending; `None` at the input's end.
pub fn read_line() -> Result<Option<(String, bool)>> {
    let mut bytes = Vec::new();
    let read = stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut bytes);
    let length = read.map_err(|error| Trouble::CannotReadInput { cause: error.to_string() })?;
    let is_whole = bytes.ends_with(b"\n");
    if length as u64 == LONGEST_LINE && !is_whole {
        return Err(Trouble::InputTooLong { limit: LONGEST_LINE }.into());
    }
    let line = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_string();
    Ok((length > 0).then_some((line, is_whole)))
}
