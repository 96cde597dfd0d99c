//! `sanzi prove`

mod earlier;
mod manifest;
mod report;

use super::failures::Failures;
use super::files::{Destination, Kind, default_stem};
use super::machine::Machine;
use super::output::note;
use super::{Opening, Question};
use crate::error::{Error, Result};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use earlier::Earlier;
use sanzi::Format;
use sanzi_check::Claim;
use sanzi_check::internal::printable;
use std::path::PathBuf;

/// Solve a game, and write a certificate that the checker has accepted
#[derive(Args)]
#[command(after_help = "\
Examples:
  sanzi prove placing-three
  sanzi prove placing-three --after b1 --claim o-wins --exact -o edge.cert
  sanzi prove --manifest certs/MANIFEST")]
pub struct ProveArgs {
    /// A built-in game, or the path of a rules file
    #[arg(required_unless_present = "manifest")]
    game: Option<PathBuf>,
    #[command(flatten)]
    opening: Opening,
    /// Write nothing, and exit with 1, unless this is the result
    #[arg(long, ignore_case = true, value_parser =
        PossibleValuesParser::new(["x-wins", "o-wins", "draw"]).try_map(|word| word.parse::<Claim>().map_err(sanzi_check::Error::from)))]
    claim: Option<Claim>,
    /// For a win, also prove that there is no faster one
    #[arg(long)]
    exact: bool,
    /// The format to write: 2 or 3 [default: 3 for a placing game without --exact, and else 2]
    #[arg(long, value_parser = format)]
    format: Option<Format>,
    /// Where to write the certificate, or - for standard output [default: named after the game and the position, with .cert]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write again every certificate that this manifest lists
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "after", "record", "position", "first_column", "claim", "exact", "output"])]
    manifest: Option<PathBuf>,
    /// Print one JSON object a certificate
    #[arg(long)]
    pub json: bool,
}

fn format(word: &str) -> std::result::Result<Format, &'static str> {
    match word {
        "2" => Ok(Format::V2),
        "3" => Ok(Format::V3),
        "1" => Err("format 1 is read, but no longer written; leave out --format, or give --format 2"),
        _ => Err("the formats that can be written are 2 and 3"),
    }
}

struct Job {
    question: Question,
    claim: Option<Claim>,
    within: Option<u64>,
    exact: bool,
    destination: Destination,
}

pub fn run(args: &ProveArgs, machine: &Machine, failures: &mut Failures) -> Result<()> {
    if let Some(manifest) = &args.manifest {
        return manifest::run(manifest, args, machine, failures);
    }
    let given = args.output.as_ref().map(|path| Destination::new(path, Kind::Certificate));
    let question = args.opening.of(args.game.as_ref().expect("clap requires a game or a manifest"))?;
    let by_name = || Destination::new(format!("{}.cert", default_stem(&question)).as_ref(), Kind::Certificate);
    Job { destination: given.unwrap_or_else(by_name), question, claim: args.claim, within: None, exact: args.exact }
        .run(args, machine)
}

impl Job {
    fn run(&self, args: &ProveArgs, machine: &Machine) -> Result<()> {
        self.destination.check(self.question.source.path.as_deref())?;
        let earlier = self.destination.existing_file().and_then(Earlier::read);
        let proved = machine.with_options(|mut options| {
            (options.claim, options.within, options.exact) = (self.claim, self.within, self.exact);
            options.format = args.format;
            self.question.prove(&options)
        });
        if let (Err(Error::Refuted(refutation)), false) = (&proved, args.json) {
            // Whether or not the report gets through, the status must say that the claim is false.
            let _ = report::refutation(&self.question, refutation);
        }
        let proof = proved?;
        self.destination.write(proof.bytes())?;
        if let Some(stated) = earlier.and_then(|earlier| earlier.unlike(proof.theorem())) {
            let file = self.destination.path.display();
            note(&printable(&format!("replaced {file}, which stated another theorem: {stated}")));
        }
        report::proof(self, &proof, args.json)
    }
}
