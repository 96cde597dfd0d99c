//! A proof as one would write it in an article.

mod cases;
mod forced;
mod outline;
mod prose;

use super::live::Departure;
use super::mirrors::Mirrors;
use super::paint::{BOLD, paint};
use super::rulebook::Rulebook;
use super::strategy::Strategy;
use super::tour::Overflow;
use super::words::{WIDTH, name_of, paragraph, say, wrap};
use super::{Excerpt, diagram, label};
use crate::error::{Error, Result};
use crate::messages::Limit;
use crate::units;
use outline::{Entry, outline};
use prose::Prose;
use sanzi_check::internal::{Goal, printable};

/// Without `--depth`, a strategy of up to this many numbered positions is shown whole.
const WHOLE: usize = 300;
/// Of a larger one, as many plies are shown as fit in this many positions.
const SAMPLE: usize = 30;
/// No `--depth` shows more.
const MOST: usize = 20_000;

/// The text, in colour.
///
/// # Errors
/// `Error::Limit` if the depth asked for takes too many positions.
pub fn article(excerpt: &Excerpt<'_>) -> Result<String> {
    let (verified, language) = (excerpt.verified, excerpt.language);
    let mut mirrors = Mirrors::new(verified.referee(), verified.symmetries(), language);
    let (mut body, mut first_number, mut has_pairing) = (Vec::new(), 1, false);
    for (strategy, entries) in excerpt.strategies.iter().zip(outlines(excerpt)?) {
        let prose = Prose { excerpt, strategy, language, entries: &entries, first_number };
        let title = paint(BOLD, say!(language, "text.proofThat", aim = strategy.aim(language)));
        let (side, opponent) = (name_of(strategy.prover), name_of(strategy.prover.other()));
        body.push(paragraph(
            &language.together([title, say!(language, "text.method", side = side, opponent = opponent)]),
        ));
        body.extend((0..entries.len()).map(|index| prose.position(index, &mut mirrors)));
        body.push(conclusion(excerpt, strategy, prose.first_cut()));
        has_pairing |= entries.iter().any(Entry::has_pairing);
        first_number += entries.len();
    }
    let theorem = [paint(BOLD, say!(language, "theorem.heading")), verified.theorem_in_words(language)];
    let mut blocks = vec![label(&verified.label(language), language), game(excerpt)];
    blocks.extend([language.together(theorem), say!(language, "text.terms")].map(|text| paragraph(&text)));
    let notes = [(verified.has_zones(), "text.zones"), (has_pairing, "text.pairings")];
    blocks.extend(notes.iter().filter(|note| note.0).map(|note| paragraph(&say!(language, note.1))));
    blocks.extend(relabellings(excerpt, &mirrors));
    blocks.extend(body);
    blocks.extend(omissions(excerpt).iter().map(|omission| paragraph(omission)));
    blocks.push(format!(
        "{}\n{}",
        say!(language, "text.verified", file = printable(verified.file())),
        verified.sha256()
    ));
    Ok(blocks.join("\n\n"))
}

fn outlines(excerpt: &Excerpt<'_>) -> Result<Vec<Vec<Entry>>> {
    let outlines = excerpt.views(|strategy| {
        let within = |depth, most| outline(excerpt, strategy, depth, most);
        if excerpt.depth.is_some() {
            return within(excerpt.depth, MOST);
        }
        within(None, WHOLE).or_else(|_| within(None, SAMPLE)).or_else(|Overflow(fits)| within(Some(fits), MOST))
    });
    outlines.map_err(|Overflow(fits)| {
        let limit = units::count(MOST as u64);
        Error::Limit(Limit::TextTooLong { limit, depth: fits }.into())
    })
}

fn game(excerpt: &Excerpt<'_>) -> String {
    let (rules, language) = (excerpt.verified.referee(), excerpt.language);
    let mut blocks = Rulebook::new(rules, language).blocks();
    blocks[0] = language.together([paint(BOLD, say!(language, "text.rules")), blocks[0].clone()]);
    diagram::beside(&diagram::large(rules, &rules.start.owners), &[blocks], "").join("\n")
}

fn conclusion(excerpt: &Excerpt<'_>, strategy: &Strategy<'_>, first_cut: Option<Vec<String>>) -> String {
    let language = excerpt.language;
    if let Some(moves) = first_cut {
        let advice =
            say!(language, "text.cut", side = name_of(strategy.prover), count = units::count(strategy.positions()));
        return format!("{}\n  --after \"{}\"", paragraph(&advice), moves.join(" "));
    }
    let reason = match strategy.goal {
        Goal::Wins(_) => say!(language, "text.allWon"),
        Goal::Holds if excerpt.verified.has_zones() => say!(language, "text.noneLostAtAll"),
        Goal::Holds => say!(language, "text.noneLost"),
        Goal::Lasts(_) => say!(language, "text.noneLostEarly"),
    };
    let (key, moves) = excerpt.later_start().map_or(("text.qed", String::new()), |moves| ("text.qedAfter", moves));
    paragraph(&say!(language, key, reason = reason, aim = strategy.aim(language), moves = moves))
}

fn relabellings(excerpt: &Excerpt<'_>, mirrors: &Mirrors<'_>) -> Option<String> {
    let legend: Vec<String> =
        mirrors.legend().iter().flat_map(|one| wrap(&format!("  {one}"), WIDTH, "      ")).collect();
    (!legend.is_empty())
        .then(|| format!("{}\n{}", paragraph(&say!(excerpt.language, "mirror.legend")), legend.join("\n")))
}

/// Why a strategy of the certificate is not in the text.
fn omissions(excerpt: &Excerpt<'_>) -> Vec<String> {
    let language = excerpt.language;
    let departed = |departure: &Departure| say!(language, "text.departs", departure = departure.in_words(language));
    let mut omissions: Vec<String> = excerpt.departures.iter().map(departed).collect();
    if let Some(Strategy { prover, goal: Goal::Lasts(count @ 2..), .. }) =
        excerpt.verified.strategy_of(excerpt.strategies[0].prover.other())
    {
        omissions.push(say!(language, "text.noFaster", side = name_of(prover), plies = language.plies(count)));
    }
    omissions
}
