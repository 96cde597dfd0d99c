//! `sanzi expand`

use super::game::refuse_as_certificate;
use super::messages::Trouble;
use super::streams::check_open;
use crate::error::{Error, Result};
use clap::Args;
use sanzi::internal::expand::Expanded;
use sanzi_check::DEFAULT_MAX_POSITIONS;
use sanzi_check::internal::read_certificate;
use std::io::{BufWriter, ErrorKind, IsTerminal, stdout};
use std::path::PathBuf;

/// Decode a certificate for lean/check, the checker that is proved sound. This alone verifies nothing
#[derive(Args)]
#[command(after_help = "\
Examples:
  sanzi expand placing-three.cert > placing-three.expanded")]
pub struct ExpandArgs {
    /// The certificate
    #[arg(value_name = "CERT")]
    certificate: PathBuf,
    /// Give up once a strategy has reached this many positions
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_POSITIONS)]
    max_positions: u64,
}

pub fn run(args: &ExpandArgs) -> Result<()> {
    if stdout().is_terminal() {
        return Err(Trouble::ExpandedOnTerminal.into());
    }
    let explained = |error: Error| refuse_as_certificate(&args.certificate).unwrap_or(error);
    let bytes = read_certificate(&args.certificate, args.max_positions).map_err(|error| explained(error.into()))?;
    let expanded = Expanded::new(&bytes, args.max_positions).map_err(explained)?;
    match check_open(1).and_then(|()| expanded.write(&mut BufWriter::with_capacity(1 << 16, stdout().lock()))) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Trouble::CannotPrint { cause: error.to_string() }.into())
        }
        _ => Ok(()),
    }
}
