//! `sanzi prove`

mod adviser;
mod earlier;
mod manifest;
mod report;

use super::failures::Failures;
use super::files::{Destination, Kind, default_stem};
use super::machine::Machine;
use super::messages::Trouble;
use super::output::note;
use super::using::Using;
use super::{Opening, Question};
use crate::error::{Error, Result};
use adviser::Adviser;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use earlier::Earlier;
use sanzi::Format;
use sanzi_check::Claim;
use sanzi_check::internal::printable;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

/// Solve a game, and write a certificate that the checker has accepted
#[derive(Args)]
#[command(after_help = "\
Examples:
  sanzi prove placing-three
  sanzi prove placing-three --after b1 --claim o-wins --exact -o edge.cert
  sanzi prove mnk-4-4-3 mnk-4-4-4 mnk-5-5-4
  sanzi prove --manifest certs/MANIFEST")]
pub struct ProveArgs {
    /// Built-in games, or the paths of rules files
    #[arg(required_unless_present = "manifest", value_name = "GAME")]
    games: Vec<PathBuf>,
    #[command(flatten)]
    opening: Opening,
    #[command(flatten)]
    using: Using,
    /// Ask this program, which speaks the Gomocup protocol, which moves to try first
    #[arg(long, value_name = "COMMAND", conflicts_with = "exact")]
    adviser: Option<String>,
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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["games", "after", "record", "position", "first_column", "claim", "exact", "output", "using", "adviser"])]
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
    /// The game as it was typed, if it is one of several.
    name: Option<String>,
}

pub fn run(args: &ProveArgs, machine: &Machine, failures: &mut Failures) -> Result<()> {
    if let Some(manifest) = &args.manifest {
        return manifest::run(manifest, args, machine, failures);
    }
    if args.output.is_some() && args.games.len() > 1 {
        return Err(Trouble::OneFileForSeveral.into());
    }
    let mut written: HashMap<String, String> = HashMap::new();
    for game in &args.games {
        let name = (args.games.len() > 1).then(|| game.to_string_lossy().into_owned());
        let given = args.output.as_ref().map(|path| Destination::new(path, Kind::Certificate));
        let done = args.opening.of(game).and_then(|question| {
            let file = format!("{}.cert", default_stem(&question));
            // Some file systems know no letter case.
            if let Some(other) = written.get(&file.to_lowercase()) {
                return Err(Trouble::SameFileName { file, other: other.clone() }.into());
            }
            let destination = given.unwrap_or_else(|| Destination::new(file.as_ref(), Kind::Certificate));
            Job { destination, question, claim: args.claim, within: None, exact: args.exact, name: name.clone() }
                .run(args, machine)?;
            written.extend(name.clone().map(|name| (file.to_lowercase(), name)));
            Ok(())
        });
        match (done, name) {
            (Err(error), Some(name)) => failures.add_for("game", &name, &error),
            (done, _) => done?,
        }
    }
    Ok(())
}

impl Job {
    fn run(&self, args: &ProveArgs, machine: &Machine) -> Result<()> {
        self.destination.check(args.using.files().chain(self.question.source.path.as_deref()))?;
        let machine = args.using.verify(&machine.timed_from_now())?;
        let earlier = self.destination.existing_file().and_then(Earlier::read);
        let start = |command: &str| Adviser::start(command, &self.question.source.rules, machine.stop());
        let adviser = args.adviser.as_deref().map(start).transpose()?;
        let proved = machine.with_options(|mut options| {
            (options.claim, options.within, options.exact) = (self.claim, self.within, self.exact);
            (options.format, options.adviser) = (args.format, adviser.map(|adviser| Arc::new(adviser) as _));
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
