//! `sanzi engine`

use super::machine::Machine;
use super::output::{is_unread, print};
use super::play::read_line;
use super::using::check_file;
use crate::engine::ZoneSearch;
use crate::error::Result;
use crate::progress::Silent;
use crate::rules::RulesFile;
use crate::using::Oracle;
use crate::views::play::Engine;
use clap::Args;
use sanzi::Proofs;
use sanzi_check::DEFAULT_MAX_POSITIONS;
use std::path::PathBuf;

/// Play a proof as a gomoku engine, by the Gomocup protocol on standard input and output
#[derive(Args)]
#[command(after_help = "\
It checks the certificate before its first answer, so let the other program wait for that.

Example:
  printf 'START 15\\nBEGIN\\nTURN 8,8\\nEND\\n' | sanzi engine gomoku.cert")]
pub struct EngineArgs {
    /// A certificate of a placing game on a rectangular board
    certificate: PathBuf,
    /// Give up once the check of the certificate has reached this many positions
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_POSITIONS)]
    max_positions: u64,
}

pub fn run(args: &EngineArgs, machine: &Machine) -> Result<()> {
    let (mut proofs, name) = (Proofs::default(), args.certificate.display().to_string());
    // `--time` is a move's, and not the check's.
    let game = check_file(&args.certificate, args.max_positions, &machine.untimed(), |bytes, limits| {
        proofs.add_within(&name, bytes, limits).map(|theorem| theorem.statement().game.clone())
    });
    let rules = RulesFile { name: None, definition: game? };
    let oracle = Oracle::new(&proofs, &rules)?;
    let (memory, time) = machine.with_options(|options| (options.memory, options.time));
    let mut engine =
        Engine::new(&oracle, ZoneSearch::new(&rules, &rules.start, None, memory, (time, &Silent), None), time)?;
    while let Some((line, _)) = read_line()?.filter(|(line, _)| !line.eq_ignore_ascii_case("END") && !is_unread()) {
        engine.answer(&line).map_or(Ok(()), |answer| print(&answer))?;
    }
    Ok(())
}
