//! The cases of one position, in sentences.

use super::forced::forced_move;
use super::outline::{Case, Entry, Sequel};
use super::prose::Prose;
use crate::rules::{Move, Point};
use crate::views::mirrors::Mirrors;
use crate::views::tour::{Place, Plays};
use crate::views::words::{name_of, say, unbroken};

/// More defences than this with one answer are called `anything else`.
const MOST_LISTED: usize = 3;

impl Prose<'_> {
    /// The cases that go on come first, and last the one that covers the most defences.
    pub(super) fn sentences(&self, entry: &Entry, mirrors: &mut Mirrors<'_>) -> Vec<Vec<String>> {
        let (rules, language) = (self.strategy.referee(), self.language);
        if let Some(end) = &entry.end {
            return vec![vec![say!(language, "text.here", ending = self.clause(end))]];
        }
        let (mut cases, forced) = (entry.cases.iter().collect::<Vec<&Case>>(), forced_move(rules, &entry.place.state));
        cases.sort_by_key(|case| (case.is_rest, case.is_final(), case.defences.len()));
        let sentence = |(index, case): (usize, &&Case)| {
            let condition = self.condition(entry, case, forced, index + 1 == cases.len());
            let moves: Vec<String> = condition.into_iter().chain(self.answer(case)).collect();
            let moves = moves.join(&say!(language, "comma"));
            let main = say!(language, "text.case", moves = moves, sequel = self.sequel(case, mirrors));
            [main].into_iter().chain(self.twins(&entry.place, case, mirrors)).collect()
        };
        cases.iter().enumerate().map(sentence).collect()
    }

    fn condition(&self, entry: &Entry, case: &Case, forced: Option<Move>, is_last: bool) -> Option<String> {
        let side = name_of(entry.place.state.turn);
        let key = match case.defences[..] {
            [] => return None,
            [Move::Pass] => "text.mustPass",
            [_, _, ..] if entry.cases.len() == 1 => "text.whatever",
            _ if case.is_rest || is_last && case.defences.len() > MOST_LISTED => "text.otherwise",
            _ => "text.if",
        };
        let names: Vec<String> = case.defences.iter().map(|&one| self.marked(one, forced)).collect();
        Some(say!(self.language, key, side = side, moves = self.language.list(&names, "or")))
    }

    /// Whether the prover can be said to win by the answer, which a pass cannot.
    fn is_won(&self, case: &Case) -> bool {
        case.answers != [Move::Pass]
            && matches!(&case.sequel, Sequel::Ended(told) if told.ending.winner == Some(self.strategy.prover))
    }

    fn answer(&self, case: &Case) -> Option<String> {
        let (rules, language, mut position) = (self.strategy.referee(), self.language, case.defended.state.clone());
        let verb = match case.defences.len() {
            _ if self.is_won(case) => "text.winsBy",
            0 => "text.plays",
            _ => "text.answers",
        };
        // Moves that share a case may differ in what they force.
        let is_marked = !self.is_won(case) && case.defences == case.drawn.as_slice();
        let mut words = Vec::new();
        for &answer in &case.answers {
            let name = self.marked(answer, is_marked.then(|| forced_move(rules, &position)).flatten());
            words.push(match answer {
                Move::Pass => say!(language, "text.passes"),
                _ if words.is_empty() => say!(language, verb, name = name),
                _ => name,
            });
            position = rules.play(&position, answer);
        }
        let key = if case.defences == [Move::Pass] { "text.answerToPass" } else { "text.answer" };
        let moves = words.join(&say!(language, "text.andThen"));
        (!words.is_empty()).then(|| say!(language, key, side = name_of(self.strategy.prover), moves = moves))
    }

    fn sequel(&self, case: &Case, mirrors: &mut Mirrors<'_>) -> String {
        let language = self.language;
        let mut refer = |key: &str, entry: usize| {
            let drawn = &self.entries[entry].place;
            let name = mirrors.name(|one| self.strategy.takes(one, drawn, &case.reached)).expect("one node has both");
            let mirroring = if name.is_empty() { name } else { say!(language, "comma") + &unbroken(name) };
            let position = unbroken(say!(language, "text.position", number = entry + self.first_number));
            say!(language, key, position = position, mirroring = mirroring)
        };
        let then = if case.answers.is_empty() && case.defences != [Move::Pass] { "text.then" } else { "text.andSo" };
        match case.sequel {
            Sequel::New(entry) => refer("text.new", entry),
            Sequel::Again(entry) => refer("text.again", entry),
            Sequel::Loop(entry) => refer("text.loop", entry),
            Sequel::Ended(ref told) if !case.answers.is_empty() && self.is_won(case) => {
                say!(language, "text.then", clause = unbroken(told.reason.clone()))
            }
            Sequel::Ended(_) | Sequel::Paired(_) | Sequel::Lasted => {
                say!(language, then, clause = self.clause(&case.sequel))
            }
            Sequel::NotShown(Some(left)) => {
                say!(language, "text.colon") + &unbroken(say!(language, "text.wonWithin", plies = language.plies(left)))
            }
            Sequel::NotShown(None) => say!(language, "space") + &unbroken(say!(language, "text.notShown")),
        }
    }

    fn twins(&self, place: &Place, case: &Case, mirrors: &mut Mirrors<'_>) -> Option<String> {
        let (language, mut named) = (self.language, Vec::new());
        for &(twin, ref next) in &case.twins {
            let fitting: Vec<_> = case.twinning(self.strategy, place, twin, next).collect();
            let name = mirrors.name(|one| fitting.contains(&one));
            let mirroring = name.expect("a symmetry made the twin");
            named.push(unbroken(say!(language, "text.twin", name = self.name(twin), mirroring = mirroring)));
        }
        (!named.is_empty()).then(|| say!(language, "text.likewise", twins = language.list(&named, "and")))
    }

    /// Why the strategy ends.
    fn clause(&self, end: &Sequel) -> String {
        let (language, prover) = (self.language, self.strategy.prover);
        let name = |pair: &[Point; 2]| self.strategy.referee().track_name(pair, "+");
        match end {
            Sequel::Ended(told) => told.clause(language),
            Sequel::Paired(pairs) if pairs.is_empty() => {
                say!(language, "text.noLineLeft", side = name_of(prover.other()))
            }
            Sequel::Paired(pairs) => {
                let names = language.list(&pairs.iter().map(name).collect::<Vec<_>>(), "and");
                say!(language, "text.paired", side = name_of(prover), n = pairs.len(), pairs = names)
            }
            _ => say!(language, "text.lasted", side = name_of(prover)),
        }
    }

    fn marked(&self, named: Move, forced: Option<Move>) -> String {
        if forced == Some(named) {
            say!(self.language, "text.forced", name = self.name(named))
        } else {
            self.name(named)
        }
    }
}
