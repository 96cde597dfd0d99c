//! Tries one remedy on a game, alone and with each of its partners.

use super::opening::{Limited, Limits};
use super::remedy::Remedy;
use super::study::Study;
use super::suggest::Suggestion;
use crate::engine::Resources;
use crate::error::{Error, Result};
use crate::messages::{Reason, Remedied};
use crate::rules::Rules;
use crate::rules::edit::renamed;

/// Remedies in the order applied, each with what it did in words. There are none for the game as it is.
pub type Recipe = Vec<(Remedy, Remedied)>;

#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub title: &'a str,
    pub resources: Resources<'a>,
    /// Is told each variant, with its canonical text.
    pub tell: &'a dyn Fn(&str, &Suggestion),
}

#[derive(Default)]
pub struct Tried {
    /// Each with its canonical text.
    pub variants: Vec<(String, Suggestion)>,
    pub failures: Vec<Error>,
}

impl Trial<'_> {
    /// What the remedy makes of a variant, whose figures are those of `game`.
    pub fn of(self, remedy: Remedy, variant: &Suggestion, game: Limited<'_>) -> Tried {
        let Some(change) = remedy.apply(&variant.text, game) else { return Tried::default() };
        let recipe = [&variant.recipe[..], &[(remedy, change.summary)]].concat();
        let text = renamed(&change.text, &format!("{}, {}", self.title, in_words(&recipe)));
        self.judge(&recipe, text, change.limits, game.study).unwrap_or_else(|error| {
            let failure = error.within(|cause| Remedied::WithRemedies { remedies: in_words(&recipe), cause });
            Tried { variants: Vec::new(), failures: vec![failure] }
        })
    }

    fn judge(self, recipe: &Recipe, text: String, limits: Option<Limits>, before: &Study) -> Result<Tried> {
        let rules = Rules::parse(&text)?;
        let (canonical, mut tried) = (rules.canonical_text(), Tried::default());
        if canonical == before.game.rules.canonical_text() {
            return Ok(tried);
        }
        let mut resources = self.resources;
        let own;
        let game = match &limits {
            Some(limits) => Limited { study: before, limits },
            None => {
                resources.progress.go_on()?;
                own = Study::for_variants(&rules, before.slip, resources, Some(before))?;
                // Such as steps that no piece can ever take, or the other side beginning an even-handed game.
                if own.is_like(before) {
                    return Ok(tried);
                }
                resources = resources.less(own.bytes());
                Limited { study: &own, limits: &[] }
            }
        };
        let variant = Suggestion { recipe: recipe.clone(), same: vec![], text, prospect: game.prospect() };
        (self.tell)(&canonical, &variant);
        if let [(first, _)] = recipe[..] {
            for more in first.partners().map(|partner| Trial { resources, ..self }.of(partner, &variant, game)) {
                tried.variants.extend(more.variants);
                tried.failures.extend(more.failures);
            }
        }
        tried.variants.insert(0, (canonical, variant));
        Ok(tried)
    }
}

pub fn in_words(recipe: &Recipe) -> Reason {
    let summaries = recipe.iter().map(|(_, summary)| Reason::from(summary.clone()));
    summaries.reduce(|first, second| Remedied::BothRemedies { first, second }.into()).expect("there is a remedy")
}
