//! `sanzi prove --manifest`

use super::{Job, ProveArgs};
use crate::cli::failures::Failures;
use crate::cli::files::{Destination, real_path};
use crate::cli::game::load_file;
use crate::cli::machine::Machine;
use crate::cli::messages::Trouble;
use crate::cli::output::note;
use crate::error::Result;
use sanzi::Question;
use sanzi_check::internal::{Entry, read_manifest};
use std::collections::HashSet;
use std::path::Path;

/// Goes on after a failure.
pub fn run(manifest: &Path, args: &ProveArgs, machine: &Machine, failures: &mut Failures) -> Result<()> {
    let entries = read_manifest(manifest).map_err(|error| error.in_file(manifest.display()))?;
    let (total, mut listed, mut warned) = (entries.len(), HashSet::new(), HashSet::new());
    let mut run_entry = |Entry { certificate, rules, claim, exact, within, opening }: Entry| {
        if !listed.insert(real_path(&certificate)) {
            return Err(Trouble::ListedTwice.into());
        }
        let destination = Destination::listed(&certificate);
        destination.check([manifest])?;
        let question = Question::new(load_file(&rules, warned.insert(real_path(&rules)))?, opening)?;
        Job { question, claim: Some(claim), within, exact, destination, name: None }.run(args, machine)
    };
    for entry in entries {
        match entry {
            Ok(entry) => {
                let name = entry.certificate.display().to_string();
                run_entry(entry).unwrap_or_else(|error| failures.add_for("certificate", &name, &error));
            }
            Err(error) => failures.add(&error.in_file(manifest.display()).into()),
        }
    }
    if failures.count() > 0 {
        note(&format!("{} of {total} not written", failures.count()));
    }
    Ok(())
}
