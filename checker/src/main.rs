//! The command line: checks each certificate, then compares its theorem with what was asked for.
#![deny(unsafe_code)]

mod closed_output;
mod progress;
mod report;

use lexopt::prelude::*;
use sanzi_check::internal::{Demands, Entry, RulesFile, checked_move_words, limits, read_manifest};
use sanzi_check::internal::{read_certificate, read_text, sha256_hex};
use sanzi_check::{DEFAULT_MAX_POSITIONS, Error, Theorem};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const HELP: &str = include_str!("help.txt");

#[derive(Default)]
struct Options {
    certificates: Vec<PathBuf>,
    manifest: Option<PathBuf>,
    rules: Option<PathBuf>,
    demands: Demands,
    max_positions: Option<u64>,
    json: bool,
    /// A text to print in place of any check.
    about: Option<&'static str>,
}

fn main() -> ExitCode {
    let status = match read_options() {
        Ok(Options { about: Some(text), .. }) => report::print(text),
        Ok(options) => check_all(&options),
        Err(error) => {
            report::complain(&format!("sanzi-check: {error}"));
            HELP.lines().filter(|line| line.contains("sanzi-check [")).for_each(report::complain);
            2
        }
    };
    ExitCode::from(status)
}

fn read_options() -> Result<Options, lexopt::Error> {
    // A second value must not silently replace a demand.
    fn set<T>(slot: &mut Option<T>, flag: &str, value: T) -> Result<(), lexopt::Error> {
        slot.replace(value).map_or(Ok(()), |_| Err(format!("{flag} is given twice").into()))
    }
    let claim = |word: &str| word.parse().map_err(Error::from);
    let (mut options, mut parser) = (Options::default(), lexopt::Parser::from_env());
    while let Some(argument) = parser.next()? {
        let wanted = &mut options.demands;
        match argument {
            Value(path) => options.certificates.push(path.into()),
            Long("rules") => set(&mut options.rules, "--rules", parser.value()?.into())?,
            Long("expect") => set(&mut wanted.claim, "--expect", parser.value()?.parse_with(claim)?)?,
            Long("after") => set(&mut wanted.opening, "--after", parser.value()?.parse_with(checked_move_words)?)?,
            Long("within") => set(&mut wanted.within, "--within", parser.value()?.parse()?)?,
            Long("exact") => wanted.exact = true,
            Long("manifest") => set(&mut options.manifest, "--manifest", parser.value()?.into())?,
            Long("max-positions") => options.max_positions = Some(parser.value()?.parse()?),
            Long("json") => options.json = true,
            Short('h') | Long("help") => options.about = Some(HELP.trim_end()),
            Short('V') | Long("version") => options.about = Some(concat!("sanzi-check ", env!("CARGO_PKG_VERSION"))),
            _ => return Err(argument.unexpected()),
        }
    }
    let asks_directly =
        !options.certificates.is_empty() || options.rules.is_some() || options.demands != Demands::default();
    match (&options.manifest, &options.about) {
        (Some(_), None) if asks_directly => {
            Err("--manifest takes no CERT, --rules, --expect or --after, and no --within or --exact".into())
        }
        (None, None) if options.certificates.is_empty() => Err("no certificate is given".into()),
        // Otherwise a file named `-h` in `sanzi-check *` would exit 0 with nothing checked.
        (manifest, Some(_)) if asks_directly || manifest.is_some() => Err("--help and --version stand alone".into()),
        _ => Ok(options),
    }
}

/// Checks everything, and returns the lowest status of any failure, or 0 if something was verified.
fn check_all(options: &Options) -> u8 {
    let max_positions = options.max_positions.unwrap_or(DEFAULT_MAX_POSITIONS);
    let tell = |file: &Path, verdict: Result<(Theorem, String), Error>| match verdict {
        Ok((theorem, sha256)) if options.json => report::print(&report::json(file, &theorem, &sha256)),
        Ok((theorem, _)) if options.manifest.is_some() => report::print(&report::headline(file, &theorem)),
        Ok((theorem, sha256)) => report::print(&report::in_full(file, &theorem, &sha256)),
        Err(error) => report::failure(file, &error, options.json),
    };
    let check_one = |file: &Path, rules: Option<&Path>, demands| tell(file, check(file, rules, demands, max_positions));
    let check_directly = |file: &PathBuf| check_one(file, options.rules.as_deref(), options.demands.clone());
    let mut statuses: Vec<u8> = options.certificates.iter().map(check_directly).collect();
    if let Some(manifest) = &options.manifest {
        for entry in read_manifest(manifest).unwrap_or_else(|error| vec![Err(error)]) {
            statuses.push(match entry {
                Ok(Entry { certificate, rules, claim, exact, within, opening }) => {
                    let demands = Demands { game: None, claim: Some(claim), opening: Some(opening), exact, within };
                    check_one(&certificate, Some(&rules), demands)
                }
                Err(error) => tell(manifest, Err(error)),
            });
        }
    }
    let failures: Vec<u8> = statuses.iter().copied().filter(|&status| status != 0).collect();
    if statuses.len() > 1 && !failures.is_empty() {
        report::complain(&format!("{} of {} not verified", failures.len(), statuses.len()));
    }
    failures.into_iter().min().unwrap_or(if statuses.is_empty() { 2 } else { 0 })
}

/// The theorem, if it is of the game in `rules` and meets the demands, and the SHA-256 of the file.
fn check(file: &Path, rules: Option<&Path>, mut demands: Demands, limit: u64) -> Result<(Theorem, String), Error> {
    if let Some(path) = rules {
        let parsed = read_text(path).and_then(|text| RulesFile::parse(&text));
        demands.game = Some(parsed.map_err(|error| error.in_file(path.display()))?.definition);
    }
    let (bytes, name) = (read_certificate(file, limit)?, file.display().to_string());
    let (theorem, _) = progress::shown(&name, limits(limit), |limits| sanzi_check::internal::check(&bytes, limits))?;
    theorem.meets(&demands)?;
    Ok((theorem, sha256_hex(&bytes)))
}
