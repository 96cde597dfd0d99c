//! Tries the remedies on a game, alone and in pairs, and ranks what they make of it.

use super::odds::Prospect;
use super::opening::Limited;
use super::remedy::Remedy;
use super::study::Study;
use super::trial::{Recipe, Trial, Tried, in_words};
use crate::engine::Resources;
use crate::error::{Error, Result};
use crate::messages::{Limit, Stage};
use crate::progress::Progress;
use crate::rules::Source;
use crate::stop::Stop;
use indexmap::IndexMap;
use rayon::prelude::*;
use std::collections::HashSet;
use std::sync::Mutex;

/// A game with fewer positions is ranked in a moment.
const MANY_POSITIONS: u64 = 50_000;

pub struct Suggestion {
    pub recipe: Recipe,
    /// Other recipes, no longer than this one, that give the same rules.
    pub same: Vec<Recipe>,
    /// The rules file.
    pub text: String,
    pub prospect: Prospect,
}

impl Suggestion {
    /// In words. Where another recipe differs in its last remedy alone, that remedy is named too.
    pub fn summary(&self) -> String {
        let Some((_, first)) = self.recipe.split_last() else { return "no change".into() };
        let others = self.same.iter().filter_map(|recipe| recipe.split_last().filter(|(_, rest)| *rest == first));
        others.fold(in_words(&self.recipe).to_string(), |summary, ((_, other), _)| format!("{summary} or {other}"))
    }
}

/// The game and its variants, most even first, and an error for each variant that could not be judged. If the work is
/// stopped, those that were judged by then are ranked.
///
/// Unless the game is small, `found` is told of each variant as soon as it is judged, from any thread.
///
/// # Errors
/// `Error::Limit` if the game itself is too large for the odds, and those of the stop.
pub fn suggest(
    source: &Source,
    slip: f64,
    resources: Resources<'_>,
    found: &(dyn Fn(&Suggestion) + Sync),
) -> Result<(Vec<Suggestion>, Vec<Error>)> {
    let study = Study::for_variants(&source.small_rules()?, slip, resources, None)?;
    let (is_large, told) = (study.census.positions() >= MANY_POSITIONS, Mutex::new(HashSet::new()));
    let tell = |canonical: &str, variant: &Suggestion| {
        if is_large && told.lock().expect("no thread panics with the lock").insert(canonical.to_string()) {
            found(variant);
        }
    };
    let unchanged = Suggestion { recipe: vec![], same: vec![], text: source.text.clone(), prospect: study.start() };
    let (canonical, title, resources) = (source.rules.canonical_text(), source.title(), resources.less(study.bytes()));
    tell(&canonical, &unchanged);
    let try_within = |remedy: Remedy, resources: Resources<'_>| {
        Trial { title: &title, resources, tell: &tell }.of(remedy, &unchanged, Limited { study: &study, limits: &[] })
    };
    // The remedies that need no study of their own come first.
    let (costly, cheap): (Vec<Remedy>, Vec<Remedy>) = Remedy::ALL.into_iter().partition(|remedy| remedy.is_costly());
    let cheap: Vec<Tried> = cheap.into_iter().map(|remedy| try_within(remedy, resources)).collect();
    let costly = match is_large && rayon::current_num_threads() > 1 {
        true => side_by_side(&costly, resources, &try_within),
        false => costly.into_iter().map(|remedy| try_within(remedy, resources)).collect(),
    };
    let (mut variants, mut failures) = (vec![(canonical, unchanged)], Vec::new());
    for tried in costly.into_iter().chain(cheap) {
        variants.extend(tried.variants);
        failures.extend(tried.failures);
    }
    let is_stop = |error: &Error| matches!(error, Error::Time(_) | Error::Cancelled(_));
    let stop = resources.progress.go_on().err().filter(|_| failures.iter().any(is_stop));
    failures.retain(|error| !is_stop(error));
    failures.extend(stop.map(|error| error.within(|cause| Limit::NotEachRemedy { cause })));
    Ok((ranked(variants), failures))
}

/// Each with its share of the memory. One for which that is too little is then tried alone.
fn side_by_side(
    remedies: &[Remedy],
    resources: Resources<'_>,
    try_within: &(dyn Fn(Remedy, Resources<'_>) -> Tried + Sync),
) -> Vec<Tried> {
    resources.progress.enter(Stage::TryingRemedies, None);
    let (memory, progress) = (resources.memory / remedies.len() as u64, &WithoutStages(resources.progress));
    let share = Resources { memory, progress, ..resources };
    let tried: Vec<Tried> = remedies.par_iter().with_max_len(1).map(|&remedy| try_within(remedy, share)).collect();
    let again = |(tried, &remedy): (Tried, &Remedy)| {
        let lacks_memory = tried.failures.iter().any(|error| matches!(error, Error::Memory(_)));
        if lacks_memory && !resources.progress.has_stopped() { try_within(remedy, resources) } else { tried }
    };
    tried.into_iter().zip(remedies).map(again).collect()
}

/// For studies that run side by side, whose stages would be a muddle.
struct WithoutStages<'a>(&'a dyn Progress);

impl Progress for WithoutStages<'_> {
    fn begin(&self, _stage: &str, _steps: u64) {}

    fn advance(&self, steps: u64) {
        self.0.advance(steps);
    }

    fn stop(&self) -> Option<&Stop> {
        self.0.stop()
    }
}

/// Each variant comes with its canonical text. Of the recipes for one game, the shortest stands for it.
fn ranked(mut variants: Vec<(String, Suggestion)>) -> Vec<Suggestion> {
    variants.sort_by_key(|(_, suggestion)| suggestion.recipe.len());
    let mut distinct: IndexMap<String, Suggestion> = IndexMap::new();
    for (canonical, suggestion) in variants {
        match distinct.get_mut(&canonical) {
            Some(first) if first.recipe.len() == suggestion.recipe.len() => first.same.push(suggestion.recipe),
            Some(_) => {}
            None => _ = distinct.insert(canonical, suggestion),
        }
    }
    let mut ranked: Vec<Suggestion> = distinct.into_values().collect();
    ranked.sort_by_key(|suggestion| suggestion.prospect.unevenness());
    ranked
}
