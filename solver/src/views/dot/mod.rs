//! Graphs in the DOT language of Graphviz: of a proof, and of a whole game.

mod key;
mod label;
mod layout;
mod picture;
mod states;
mod write;

pub use states::States;

use super::Excerpt;
use super::words::say;
use crate::error::Result;
use label::Shade;
use picture::{boards, too_many};
use sanzi_check::internal::Goal;
use write::Drawing;

/// The strategies of a proof, side by side.
///
/// # Errors
/// `Error::Limit` if a strategy has too many positions to draw.
pub fn proof(excerpt: &Excerpt<'_>) -> Result<String> {
    let (verified, rules, language) = (excerpt.verified, excerpt.verified.referee(), excerpt.language);
    let pictures = excerpt.views(|strategy| boards(strategy, strategy.root(&excerpt.root), excerpt.depth));
    let pictures = pictures.map_err(|overflow| too_many(rules, overflow, "--after MOVES"))?;
    let mut drawing = Drawing::new(rules, language);
    for (strategy, (boards, tour)) in excerpt.strategies.iter().zip(pictures) {
        let plies_left = strategy.longest_wins(&tour);
        // A strategy that holds proves no more than that, even where the opponent has thrown the game away.
        let shade = |board: usize| match (rules.ending(&boards[board].position), strategy.goal) {
            _ if boards[board].pairs.is_some() => (Shade::Held, None),
            (Some(ending), _) => (ending.winner.map_or(Shade::Drawn, Shade::Won), None),
            (None, Goal::Wins(_)) => (Shade::Won(strategy.prover), plies_left[board]),
            (None, Goal::Lasts(_)) => (Shade::Delayed, None),
            (None, Goal::Holds) => (Shade::Held, None),
        };
        let heading = (!matches!(strategy.goal, Goal::Wins(_))).then(|| strategy.aim(language));
        drawing.add(&boards, heading.as_deref(), shade);
    }
    let mut lines = vec![verified.theorem_in_words(language)];
    lines.extend(excerpt.later_start().map(|moves| say!(language, "graph.part", moves = moves)));
    let name = language.together([say!(language, "label"), verified.label(language)]);
    Ok(drawing.finish(&name, &lines))
}
