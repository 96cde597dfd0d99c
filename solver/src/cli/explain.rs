//! `sanzi explain`

use super::Opening;
use super::files::{Destination, Kind};
use super::machine::Machine;
use super::output::print;
use super::using::check_file;
use crate::error::Result;
use crate::rules::Side;
use crate::views::{Excerpt, Language, Part, Verified, dot, html, text};
use anstream::ColorChoice;
use anstream::adapter::strip_str;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use sanzi_check::DEFAULT_MAX_POSITIONS;
use sanzi_check::internal::printable;
use std::path::{Path, PathBuf};

/// Verify a certificate, and show its proof as text, as a graph or as a page to play against
#[derive(Args)]
#[command(after_help = "\
Examples:
  sanzi explain sliding-three.cert
  sanzi explain placing-three.cert --after \"b2 b1\" --depth 4
  sanzi explain sliding-three.cert --format dot | dot -Tsvg -o proof.svg
  sanzi explain placing-three.cert -o proof.html
  sanzi explain placing-three.cert --lang zh
  sanzi explain placing-three.cert --format rules -o mine.rules")]
#[command(
    mut_arg("after", |arg| arg.help("Show only what follows these moves from the start of the game")),
    mut_arg("record", |arg| arg.help("Show only what follows the moves, and any set-up, of this saved game")),
    mut_arg("position", |arg| arg.help("Show only what follows this position of the proof, as in '.O./.X./... X 2 2'; --after then starts there")),
)]
pub struct ExplainArgs {
    /// The certificate
    #[arg(value_name = "CERT")]
    certificate: PathBuf,
    /// How to show the proof, or `rules` for the game as a rules file [default: by the extension of --output, or else text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    opening: Opening,
    /// Show only this many plies
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    depth: Option<u64>,
    /// Show only this side's strategy
    #[arg(long, ignore_case = true, value_parser = side_parser())]
    side: Option<Side>,
    /// The language of the proof: English, or Chinese, which is model-translated
    #[arg(long, default_value = "en", ignore_case = true, value_parser = language_parser())]
    lang: Language,
    /// Give up once the check of a strategy has reached this many positions
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_POSITIONS)]
    max_positions: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Dot,
    Html,
    Rules,
}

impl Format {
    fn kind(self) -> Kind {
        match self {
            Format::Text => Kind::Text,
            Format::Dot => Kind::Dot,
            Format::Html => Kind::Html,
            Format::Rules => Kind::Rules,
        }
    }
}

pub fn run(args: &ExplainArgs, machine: &Machine) -> Result<()> {
    let format = args.format.unwrap_or_else(|| format_of(args.output.as_deref()));
    let kinds = &[Kind::Text, Kind::Dot, Kind::Html, Kind::Rules];
    let destination = args.output.as_ref().map(|path| Destination::new(path, format.kind()).among(kinds));
    destination.iter().try_for_each(|file| file.check(args.opening.files().chain([args.certificate.as_path()])))?;
    let verified = verify(&args.certificate, args.max_positions, machine)?;
    let after = args.opening.moves_in(&verified, args.side)?;
    let part = Part { after: after.as_deref(), depth: args.depth, side: args.side, language: args.lang };
    let excerpt = || Excerpt::new(&verified, part);
    let view = match format {
        Format::Text => text::article(&excerpt()?)?,
        Format::Dot => dot::proof(&excerpt()?)?,
        Format::Rules => rules_file(&verified),
        Format::Html => {
            let origin = html::Origin { path: &shown_path(&args.certificate), max_positions: args.max_positions };
            html::page(&excerpt()?, &origin)?
        }
    };
    deliver(&view, destination)
}

pub fn verify(path: &Path, max_positions: u64, machine: &Machine) -> Result<Verified> {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    check_file(path, max_positions, machine, |bytes, limits| Verified::new(&name, bytes, limits))
}

pub fn side_parser() -> impl TypedValueParser<Value = Side> {
    PossibleValuesParser::new(["X", "O"]).map(|word| if word.eq_ignore_ascii_case("X") { Side::X } else { Side::O })
}

fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(["en", "zh"]).map(|tag| Language::of_tag(&tag))
}

/// A path as typed, but without the current folder, which a page that is sent on need not give away.
fn shown_path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_string_lossy().into()
}

/// The game of a certificate. Its author's comments are left out, since nothing has checked them.
fn rules_file(verified: &Verified) -> String {
    let name = verified.referee().name().map(|name| format!("name {}\n", printable(name)));
    name.unwrap_or_default() + &verified.theorem().rules_text()
}

/// Writes a view to a file, or else prints it.
pub fn deliver(view: &str, destination: Option<Destination>) -> Result<()> {
    match destination {
        Some(destination) => destination.write(format!("{}\n", strip_str(view.trim_end())).as_bytes()),
        None => print(&for_stdout(view.trim_end())),
    }
}

/// Keeps the colours only for a terminal that wants them.
pub fn for_stdout(view: &str) -> String {
    match anstream::stdout().current_choice() {
        ColorChoice::AlwaysAnsi => view.into(),
        _ => strip_str(view).to_string(),
    }
}

fn format_of(file: Option<&Path>) -> Format {
    let named = file.and_then(Kind::named_by);
    Format::value_variants().iter().copied().find(|format| Some(format.kind()) == named).unwrap_or(Format::Text)
}
