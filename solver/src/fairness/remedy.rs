//! The remedies for an unfair game, and what each does to a rules file.

use super::amend::{move_names, only_directives, with_remedy, without, without_only_up_to};
use super::diagonals;
use super::opening::{Limited, Limits};
use crate::messages::Remedied;
use crate::rules::{Rules, Side};
use sanzi_check::internal::Placing;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remedy {
    CentreDiagonals,
    AllDiagonals,
    OtherSlidesFirst,
    BanWinning,
    FixedOpening,
    SwapRule,
}

/// A remedy, applied.
pub struct Change {
    pub summary: Remedied,
    /// The changed rules file.
    pub text: String,
    /// `None` if more than the first plies has changed, so that the game needs a new study.
    pub limits: Option<Limits>,
}

impl Remedy {
    /// In the order in which a pair is applied: openings are chosen once the other rules are settled.
    pub const ALL: [Remedy; 6] = [
        Remedy::CentreDiagonals,
        Remedy::AllDiagonals,
        Remedy::OtherSlidesFirst,
        Remedy::BanWinning,
        Remedy::FixedOpening,
        Remedy::SwapRule,
    ];

    /// As in JSON and in the names of files.
    pub fn name(self) -> &'static str {
        ["centre-diagonals", "all-diagonals", "other-slides-first", "ban-winning", "fixed-opening", "swap-rule"]
            [self as usize]
    }

    /// Whether it changes more than the first plies, so that the game needs a new study.
    pub(super) fn is_costly(self) -> bool {
        self < Remedy::BanWinning
    }

    /// The remedies to try on top of this one. Diagonals everywhere include those through the centre.
    pub(super) fn partners(self) -> impl Iterator<Item = Remedy> {
        Remedy::ALL.into_iter().filter(move |&other| other > self && other != Remedy::AllDiagonals)
    }

    /// Changes `text`, the rules file of `game`; `None` if the remedy does not apply.
    pub(super) fn apply(self, text: &str, game: Limited<'_>) -> Option<Change> {
        let rules = &game.study.game.rules;
        let limit = |summary: Remedied, limits: Limits| {
            let text = with_remedy(&without_only_up_to(text, limits.len()), &summary, &only_directives(rules, &limits));
            Change { summary, text, limits: Some(limits) }
        };
        let listed = |limits: &Limits| move_names(rules, limits.iter().flatten());
        match self {
            Remedy::CentreDiagonals => add_steps(text, Remedied::CentreDiagonals, &diagonals::through_centre(rules)),
            Remedy::AllDiagonals => add_steps(text, Remedied::AllDiagonals, &diagonals::everywhere(rules)),
            Remedy::OtherSlidesFirst => exchange_first_slide(text, rules),
            Remedy::BanWinning => game.without_winning_moves().map(|left| limit(Remedied::WinningBanned, left)),
            Remedy::FixedOpening => {
                game.most_even_opening().map(|line| limit(Remedied::FixedOpening { moves: listed(&line) }, line))
            }
            Remedy::SwapRule => {
                game.most_even_move().map(|line| limit(Remedied::SwapRule { moves: listed(&line) }, line))
            }
        }
    }
}

fn add_steps(text: &str, summary: Remedied, slides: &[String]) -> Option<Change> {
    (!slides.is_empty()).then(|| Change { text: with_remedy(text, &summary, slides), summary, limits: None })
}

fn exchange_first_slide(text: &str, rules: &Rules) -> Option<Change> {
    let opener = rules.start.turn;
    let [first_hand, second_hand] = [opener, opener.other()].map(|side| u16::from(rules.start.hand[side as usize]));
    let (last_placer, last_placement) =
        if first_hand > second_hand { (opener, 2 * first_hand - 1) } else { (opener.other(), 2 * second_hand) };
    let slides = rules.fly_at != [0, 0] || rules.patterns.iter().any(|own| !own.is_empty());
    // Then either side may slide at any time.
    let is_unordered = rules.placing == Placing::Optional && last_placement > 0;
    // An `only` list for a later ply would fall to the side that it was not written for.
    if !slides || is_unordered || rules.only.keys().any(|&ply| u16::from(ply) > last_placement) {
        return None;
    }
    let (directive, side) = match last_placement {
        0 => ("turn", opener.other()),
        _ => ("first-slide", rules.first_slide.map_or(last_placer, Side::other)),
    };
    let summary = Remedied::SlidesFirst { side };
    let text = with_remedy(&without(text, directive), &summary, &[format!("{directive:7} {side:?}")]);
    Some(Change { summary, text, limits: None })
}
