//! An outline as headings and small boards, with the cases beside them.

use super::outline::{Case, Entry, Sequel};
use crate::rules::Move;
use crate::views::mirrors::Mirrors;
use crate::views::paint::{BOLD, FAINT, paint};
use crate::views::strategy::Strategy;
use crate::views::words::{Language, WIDTH, name_of, say, unbroken, wrap};
use crate::views::{Excerpt, diagram};

/// A deeper position names only the one before it, or the text would grow with the square of the depth.
const DEEPEST_SPELLED_OUT: u64 = 40;

pub struct Prose<'a> {
    pub excerpt: &'a Excerpt<'a>,
    pub strategy: &'a Strategy<'a>,
    pub language: Language,
    pub entries: &'a [Entry],
    /// The number of the first entry. The second strategy of a draw counts on from the first.
    pub first_number: usize,
}

impl Prose<'_> {
    /// A heading, and under it the board with its cases to the right.
    pub fn position(&self, index: usize, mirrors: &mut Mirrors<'_>) -> String {
        let entry = &self.entries[index];
        let board = diagram::small(self.excerpt.verified.referee(), &entry.place.state.owners);
        let mut sentences = Vec::from_iter(self.state(entry).map(|state| vec![state]));
        sentences.extend(self.sentences(entry, mirrors));
        format!("{}\n{}", self.heading(index), diagram::beside(&board, &sentences, "  ").join("\n"))
    }

    /// The moves from the start of the game to the first position that is not shown.
    pub fn first_cut(&self) -> Option<Vec<String>> {
        self.entries.iter().enumerate().find_map(|(index, entry)| {
            let cut = entry.cases.iter().find(|case| matches!(case.sequel, Sequel::NotShown(_)))?;
            Some(self.named(real_moves(&[self.cases_to(index), vec![cut]].concat())))
        })
    }

    fn cases_to(&self, index: usize) -> Vec<&Case> {
        let origins = std::iter::successors(self.entries[index].origin, |&(entry, _)| self.entries[entry].origin);
        let backwards: Vec<&Case> = origins.map(|(entry, case)| &self.entries[entry].cases[case]).collect();
        backwards.into_iter().rev().collect()
    }

    /// From the start of the game.
    fn named(&self, moves: impl IntoIterator<Item = Move>) -> Vec<String> {
        let name = |named: Move| match named {
            Move::Pass if self.excerpt.verified.has_zones() => say!(self.language, "text.idle"),
            _ => self.name(named),
        };
        self.excerpt.after.iter().cloned().chain(moves.into_iter().map(name)).collect()
    }

    fn heading(&self, index: usize) -> String {
        let (entry, language) = (&self.entries[index], self.language);
        let title = paint(BOLD, say!(language, "text.title", number = index + self.first_number));
        let heading = match entry.origin {
            None if self.excerpt.after.is_empty() => say!(language, "text.atStart", title = title),
            Some((from, _)) if entry.depth > DEEPEST_SPELLED_OUT => {
                say!(language, "text.from", title = title, number = from + self.first_number)
            }
            _ => {
                let moves = self.named(self.cases_to(index).into_iter().flat_map(Case::moves));
                say!(language, "text.after", title = title, moves = moves.join(" "))
            }
        };
        wrap(&heading, WIDTH, "  ").join("\n")
    }

    /// What the board does not show.
    fn state(&self, Entry { place, plies_left, .. }: &Entry) -> Option<String> {
        let (referee, position) = (self.excerpt.verified.referee(), &place.state);
        let (language, prover) = (self.language, name_of(self.strategy.prover));
        let goes_on = referee.ending(position).is_none();
        let mut state = Vec::from_iter(goes_on.then(|| say!(language, "text.toMove", side = name_of(position.turn))));
        state.extend(referee.hands(position).map(|hands| say!(language, "text.inHand", hands = language.hands(hands))));
        state.extend(plies_left.map(|left| say!(language, "text.within", side = prover, plies = language.plies(left))));
        // Painted one by one, so that no colour runs on into the board on the next line.
        (!state.is_empty()).then(|| language.together(state.into_iter().map(|one| paint(FAINT, unbroken(one)))))
    }

    pub(super) fn name(&self, named: Move) -> String {
        self.excerpt.verified.referee().move_name(named)
    }
}

/// A play through these cases, as far as each defence that is not drawn can have a point to itself.
fn real_moves(cases: &[&Case]) -> Vec<Move> {
    let (mut taken, mut moves) = (cases.iter().flat_map(|case| case.moves()).collect::<Vec<Move>>(), Vec::new());
    for case in cases {
        let mut defence = case.drawn;
        if case.drawn.is_some_and(|drawn| !case.defences.contains(&drawn)) {
            let Some(&idle) = case.defences.iter().find(|one| !taken.contains(one)) else { break };
            taken.push(idle);
            defence = Some(idle);
        }
        moves.extend(defence.iter().chain(&case.answers));
    }
    moves
}
