//! `sanzi fairness --suggest`, and the rules files that it writes.

use super::report::{found, found_heading, ranking, suggestion_json};
use super::{FairnessArgs, Named, inputs};
use crate::cli::files::{Destination, Kind, default_stem, real_path};
use crate::cli::machine::Machine;
use crate::cli::messages::Trouble;
use crate::cli::output::{note, print, print_json};
use crate::error::{Error, Result};
use crate::fairness::{Suggestion, starting_at, suggest};
use crate::rules::{Rules, Source};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub fn run<'a>(
    args: &FairnessArgs,
    games: &'a [Named],
    machine: &Machine,
    failed: &mut Vec<(&'a str, Error)>,
) -> Result<()> {
    args.output.iter().try_for_each(|folder| prepare_folder(folder, games))?;
    // Whether the next heading needs an empty line before it.
    let has_printed = AtomicBool::new(false);
    let gap = || if has_printed.swap(true, Relaxed) { "\n" } else { "" };
    for (name, question) in games {
        let suggested = machine.with_bar(|options, bar| {
            let show = |suggestion: &Suggestion| {
                let heading = suggestion.recipe.is_empty().then(|| found_heading(&question.subject()));
                // The objects are in order of rank, so they must wait. If printing fails, the ranking's will too.
                bar.aside(|| match args.json {
                    true => note(&format!("found: {}", found(suggestion).trim_start())),
                    false => {
                        _ = print(
                            &(heading.map_or(String::new(), |text| format!("{}{text}\n", gap())) + &found(suggestion)),
                        )
                    }
                });
            };
            suggest(&starting_at(question)?, args.slip, options.resources(), &show)
        });
        let Ok((suggestions, unjudged)) = suggested.map_err(|error| failed.push((name, error))) else { continue };
        let is_whole = unjudged.is_empty();
        failed.extend(unjudged.into_iter().map(|error| (name.as_str(), error)));
        let mut rows = Vec::new();
        for suggestion in suggestions {
            // The game as it is gets no file.
            let folder = args.output.as_deref().filter(|_| !suggestion.recipe.is_empty());
            let written = folder.map(|folder| write(folder, &default_stem(question), &suggestion, games));
            rows.push((suggestion, written.and_then(|file| file.map_err(|error| failed.push((name, error))).ok())));
        }
        if args.json {
            rows.iter().try_for_each(|row| print_json(&suggestion_json(name, args.slip, row)))?;
        } else {
            let ranking = ranking(&question.subject(), args.slip, &rows, args.output.is_some(), is_whole);
            print(&format!("{}{ranking}", gap()))?;
        }
    }
    Ok(())
}

fn prepare_folder(folder: &Path, games: &[Named]) -> Result<()> {
    if folder == Path::new("-") {
        return Err(Trouble::VariantsNeedFolder.into());
    }
    for (place, (name, question)) in games.iter().enumerate() {
        if let Some((other, _)) = games[..place].iter().find(|(_, other)| other.source.stem == question.source.stem) {
            return Err(Trouble::VariantsClash { one: other.clone(), other: name.clone() }.into());
        }
    }
    std::fs::create_dir_all(folder).map_err(|error| {
        let cause = if folder.exists() { "a file has that name".into() } else { error.kind().to_string() };
        Trouble::CannotMakeFolder { folder: folder.display().to_string(), cause }.into()
    })
}

/// Someone may have edited an earlier variant, so none is replaced. One that states this very game serves as it is.
fn write(folder: &Path, stem: &str, suggestion: &Suggestion, games: &[Named]) -> Result<PathBuf> {
    let remedies: String = suggestion.recipe.iter().map(|(remedy, _)| format!("+{}", remedy.name())).collect();
    let file = Destination::new(&folder.join(format!("{stem}{remedies}.rules")), Kind::Rules);
    let is_input = inputs(games).any(|input| real_path(input) == real_path(&file.path));
    match file.existing_file().and_then(|earlier| Source::from_file(earlier).ok()) {
        Some(earlier) if earlier.rules.canonical_text() == Rules::parse(&suggestion.text)?.canonical_text() => {}
        Some(_) if !is_input => return Err(file.refusal("it is a rules file of another game; remove it first")),
        _ => file.check(inputs(games)).and_then(|()| file.write(suggestion.text.as_bytes()))?,
    }
    Ok(file.path)
}
