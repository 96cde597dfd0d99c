//! `sanzi fairness`

mod report;
mod variants;

use super::Opening;
use super::failures::Failures;
use super::files::{Destination, Kind};
use super::game::load;
use super::machine::Machine;
use super::messages::Trouble;
use super::output::{print, print_json};
use crate::error::{Error, Result};
use crate::fairness::{Curve, Study, plot};
use clap::Args;
use report::{comparison, study_json};
use sanzi::Question;
use sanzi_check::internal::{Place, printable};
use std::path::{Path, PathBuf};

/// Show who is favoured when players err, and which rule changes even it out
#[derive(Args)]
#[command(after_help = "\
Examples:
  sanzi fairness placing-three placing-three-swap
  sanzi fairness tic-tac-toe --slip 0.3 --plot odds.svg
  sanzi fairness placing-three --after a1
  sanzi fairness mine.rules --suggest -o variants")]
pub struct FairnessArgs {
    /// Built-in games, or the paths of rules files
    #[arg(required = true, value_name = "GAME")]
    games: Vec<PathBuf>,
    #[command(flatten)]
    opening: Opening,
    /// The chance, from 0 to 1, that a player picks a move at random instead of a best one
    #[arg(long, value_name = "P", default_value = "0.1", value_parser = parse_slip, allow_negative_numbers = true)]
    slip: f64,
    /// Also draw the odds against the slip rate, as SVG; - is standard output
    #[arg(long, value_name = "FILE", conflicts_with = "suggest")]
    plot: Option<PathBuf>,
    /// Try remedies, alone and in pairs, and rank them, most even first
    #[arg(long)]
    suggest: bool,
    /// With --suggest, write each variant's rules file into this folder
    #[arg(short, long, value_name = "FOLDER", requires = "suggest", conflicts_with = "plot")]
    output: Option<PathBuf>,
    /// Print one JSON object a game or variant
    #[arg(long)]
    pub json: bool,
}

fn parse_slip(text: &str) -> std::result::Result<f64, String> {
    let slip = text.parse::<f64>().ok().filter(|slip| (0.0..=1.0).contains(slip));
    // `abs` turns -0 into 0.
    slip.map(f64::abs).ok_or("expected a chance from 0 to 1, such as 0.1 for one move in ten".into())
}

/// A game as the user named it, and the position to study.
type Named = (String, Question);

pub fn run(args: &FairnessArgs, machine: &Machine, failures: &mut Failures) -> Result<()> {
    let machine = &machine.timed_from_now();
    let plot_file = args.plot.as_ref().map(|path| Destination::new(path, Kind::Svg));
    let named = |game: &PathBuf| {
        let name = game.display().to_string();
        let question = args.opening.within(load(game)?);
        Ok((name.clone(), question.map_err(|error| error.within(|cause| Place::InFile { file: name, cause }))?))
    };
    let games: Vec<Named> = args.games.iter().map(named).collect::<Result<_>>()?;
    // One game past a limit does not hide the others.
    let mut failed = Vec::new();
    let shown = match args.suggest {
        true => variants::run(args, &games, machine, &mut failed),
        false => compare(args, &games, plot_file, machine, &mut failed),
    };
    failed.into_iter().for_each(|(name, error)| failures.add_for("game", name, &with_advice(error)));
    shown
}

fn with_advice(error: Error) -> Error {
    match error {
        Error::Memory(cause) => Error::Limit(Trouble::SeeSolve { cause: Trouble::SeeMemory { cause }.into() }.into()),
        Error::Limit(cause) => Error::Limit(Trouble::SeeSolve { cause }.into()),
        other => other,
    }
}

/// What a plot calls a game and its position.
fn legend(Question { source, opening, .. }: &Question) -> String {
    let start = source.start.as_ref().map(|position| format!(", from {position}"));
    let after = (!opening.is_empty()).then(|| format!(", after {}", opening.join(" ")));
    [Some(printable(&source.stem)), start, after].into_iter().flatten().collect()
}

fn inputs(games: &[Named]) -> impl Iterator<Item = &Path> {
    games.iter().filter_map(|(_, question)| question.source.path.as_deref())
}

fn compare<'a>(
    args: &FairnessArgs,
    games: &'a [Named],
    plot_file: Option<Destination>,
    machine: &Machine,
    failed: &mut Vec<(&'a str, Error)>,
) -> Result<()> {
    plot_file.iter().try_for_each(|file| file.check(inputs(games).chain(args.opening.files())))?;
    let (mut studies, mut curves) = (Vec::new(), Vec::new());
    for (name, question) in games {
        let study = machine.work(|resources| match (question.on_small_board()?, &plot_file) {
            ((game, root), None) => Study::at(&game.rules, root, args.slip, resources),
            ((game, root), Some(_)) => {
                Curve::with_study(&game.rules, root, args.slip, resources).map(|(study, curve)| {
                    curves.push((legend(question), curve));
                    study
                })
            }
        });
        match study {
            Ok(study) => studies.push((name.as_str(), study)),
            Err(error) => failed.push((name, error)),
        }
    }
    // A plot that lacks a game must not replace a whole one.
    if let Some(file) = plot_file.filter(|_| failed.is_empty()) {
        file.write(plot(&curves).as_bytes())?;
    }
    if args.json || studies.is_empty() {
        return studies.iter().try_for_each(|(name, study)| print_json(&study_json(name, study)));
    }
    print(&comparison(&studies, args.slip))
}
