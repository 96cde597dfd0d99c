//! Tries the remedies on a game, alone and in pairs, and ranks what they make of it.

use super::odds::Prospect;
use super::opening::{Limited, Limits};
use super::remedy::Remedy;
use super::study::Study;
use crate::engine::Resources;
use crate::error::{Error, Result};
use crate::messages::{Reason, Remedied};
use crate::rules::edit::renamed;
use crate::rules::{Rules, Source};
use indexmap::IndexMap;

/// Remedies in the order applied, each with what it did in words. There are none for the game as it is.
pub type Recipe = Vec<(Remedy, Remedied)>;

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

/// The game and its variants, most even first, and an error for each variant that could not be judged.
///
/// # Errors
/// `Error::Limit` if the game itself is too large for the odds.
pub fn suggest(source: &Source, slip: f64, resources: Resources<'_>) -> Result<(Vec<Suggestion>, Vec<Error>)> {
    let study = Study::new(&source.small_rules()?, slip, resources)?;
    let unchanged = Suggestion { recipe: vec![], same: vec![], text: source.text.clone(), prospect: study.start() };
    let mut search = RemedySearch { title: source.title(), resources, found: Vec::new(), failures: Vec::new() };
    search.explore(unchanged, source.rules.canonical_text(), Limited { study: &study, limits: &[] });

    // Of the recipes for one game, the shortest stands for it.
    search.found.sort_by_key(|(_, suggestion)| suggestion.recipe.len());
    let mut distinct: IndexMap<String, Suggestion> = IndexMap::new();
    for (canonical, suggestion) in search.found {
        match distinct.get_mut(&canonical) {
            Some(first) if first.recipe.len() == suggestion.recipe.len() => first.same.push(suggestion.recipe),
            Some(_) => {}
            None => _ = distinct.insert(canonical, suggestion),
        }
    }
    let mut ranked: Vec<Suggestion> = distinct.into_values().collect();
    ranked.sort_by_key(|suggestion| suggestion.prospect.unevenness());
    Ok((ranked, search.failures))
}

struct RemedySearch<'a> {
    title: String,
    resources: Resources<'a>,
    /// Each with its canonical text.
    found: Vec<(String, Suggestion)>,
    failures: Vec<Error>,
}

impl RemedySearch<'_> {
    /// Records a variant, and those that one more remedy makes of it.
    fn explore(&mut self, variant: Suggestion, canonical: String, game: Limited<'_>) {
        let remedies: Vec<Remedy> = match variant.recipe[..] {
            [] => Remedy::ALL.into(),
            [(first, _)] => first.partners().collect(),
            _ => Vec::new(),
        };
        let (recipe, text) = (variant.recipe.clone(), variant.text.clone());
        self.found.push((canonical, variant));
        for remedy in remedies {
            let Some(change) = remedy.apply(&text, game) else { continue };
            let recipe = [&recipe[..], &[(remedy, change.summary)]].concat();
            let text = renamed(&change.text, &format!("{}, {}", self.title, in_words(&recipe)));
            if let Err(error) = self.judge(&recipe, text, change.limits, game.study) {
                self.failures.push(error.within(|cause| Remedied::WithRemedies { remedies: in_words(&recipe), cause }));
            }
        }
    }

    fn judge(&mut self, recipe: &Recipe, text: String, limits: Option<Limits>, before: &Study) -> Result<()> {
        let rules = Rules::parse(&text)?;
        let canonical = rules.canonical_text();
        if canonical == before.game.rules.canonical_text() {
            return Ok(());
        }
        let study;
        let game = match &limits {
            Some(limits) => Limited { study: before, limits },
            None => {
                study = Study::new(&rules, before.slip, self.resources)?;
                // Such as steps that no piece can ever take, or the other side beginning an even-handed game.
                if study.is_like(before) {
                    return Ok(());
                }
                Limited { study: &study, limits: &[] }
            }
        };
        let variant = Suggestion { recipe: recipe.clone(), same: vec![], text, prospect: game.prospect() };
        self.explore(variant, canonical, game);
        Ok(())
    }
}

fn in_words(recipe: &Recipe) -> Reason {
    let summaries = recipe.iter().map(|(_, summary)| Reason::from(summary.clone()));
    summaries.reduce(|first, second| Remedied::BothRemedies { first, second }.into()).expect("there is a remedy")
}
