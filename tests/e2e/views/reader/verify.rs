//! Plays a printed proof through, and panics at the first thing in it that is untrue or left out.

use super::article::{self, Aim, Article, Proof, Shown};
use super::mirrorings;
use super::sentence::{Case, Defences, Reference, Sequel, Written};
use sanzi_check::internal::{Move, Position, Rules, Side};
use std::collections::{BTreeMap, BTreeSet};

/// What one strategy's text has been found to show.
#[derive(Debug, PartialEq)]
pub struct Finding {
    pub prover: Side,
    /// Of a win, the longest play; of a strategy that only lasts, the plies that it lasts.
    pub plies: Option<u64>,
    /// Whether no case is marked as not shown.
    pub is_whole: bool,
}

/// `after` leads to the first position, which is `plies_in` past the position that the theorem is about.
pub fn verify(rules: &Rules, text: &str, after: &[String], plies_in: u64) -> Vec<Finding> {
    let article = article::read(rules, text);
    let finding = |proof: &Proof| {
        let first = *proof.positions.keys().next().expect("a proof has a position");
        let reached = BTreeMap::from([(first, (rules.after(after).unwrap(), plies_in))]);
        let mut replay = Replay { rules, article: &article, proof, reached, steps: BTreeMap::new(), is_whole: true };
        proof.positions.iter().for_each(|(&number, shown)| replay.position(number, shown));
        let longest = replay.check_plays(first);
        assert_eq!(proof.is_closed, replay.is_whole, "QED stands under a whole proof, and no other");
        let plies = match proof.aim {
            Aim::Wins => Some(longest),
            Aim::NeverLoses => None,
            Aim::Lasts(plies) => Some(plies),
        };
        Finding { prover: proof.prover, plies, is_whole: replay.is_whole }
    };
    article.proofs.iter().map(finding).collect()
}

/// The plies of a case, and the position that it refers to.
type Step = (u64, Option<(usize, Reference)>);

struct Replay<'a> {
    rules: &'a Rules,
    article: &'a Article,
    proof: &'a Proof,
    /// The positions that the text has introduced so far, and their depths.
    reached: BTreeMap<usize, (Position, u64)>,
    steps: BTreeMap<usize, Vec<Step>>,
    is_whole: bool,
}

impl Replay<'_> {
    fn position(&mut self, number: usize, shown: &Shown) {
        let (position, _) = *self.reached.get(&number).expect("a case leads to each position");
        self.check_picture(&position, shown);
        let is_defended = position.turn != self.proof.prover;
        let mut uncovered = if is_defended { self.rules.moves(&position) } else { Vec::new() };
        for case in &shown.cases {
            let defences: Vec<Move> = match &case.defences {
                Defences::None => {
                    if matches!(case.sequel, Sequel::Lasted) && case.answers.is_empty() {
                        uncovered.clear();
                    }
                    assert!(uncovered.is_empty(), "the prover moves out of turn");
                    self.play_out(number, position, 0, case);
                    continue;
                }
                Defences::Listed(written) => written.iter().map(|one| self.legal(&position, one, true)).collect(),
                Defences::Rest => uncovered.clone(),
            };
            for &defence in &defences {
                self.play_out(number, self.rules.play(&position, defence), 1, case);
            }
            let twins = case.twins.iter().map(|twin| self.twin(&position, defences[0], twin));
            for covered in twins.chain(defences.iter().copied()) {
                uncovered.remove(uncovered.iter().position(|&one| one == covered).expect("no defence has two cases"));
            }
        }
        assert!(!shown.cases.is_empty() && uncovered.is_empty(), "position {number} leaves out a defence");
    }

    fn check_picture(&self, position: &Position, shown: &Shown) {
        let rows = self.rules.board_rows(position.pieces).into_iter().map(|row| row.replace('-', " "));
        assert_eq!(shown.rows, rows.map(|row| row.trim_end().to_string()).collect::<Vec<_>>(), "the board is wrong");
        if let Some(moves) = &shown.moves {
            assert_eq!(self.rules.after(moves).unwrap(), *position, "the heading's moves lead elsewhere");
        }
        let [x, o] = position.hand;
        let turn = (!self.rules.moves(position).is_empty()).then(|| format!("{:?} to move", position.turn));
        let can_run_out = self.rules.not_placing().is_some();
        let hands = (can_run_out && (x > 0 || o > 0)).then(|| format!("In hand: X {x}, O {o}"));
        assert_eq!(shown.state, turn.into_iter().chain(hands).collect::<Vec<_>>());
    }

    fn twin(&self, position: &Position, original: Move, (name, mirroring): &(String, String)) -> Move {
        let symmetry = mirrorings::named(self.rules, &self.article.relabellings, mirroring);
        let twin = symmetry.of_move(original);
        let is_right = symmetry.of_position(position) == *position && self.rules.move_name(twin) == *name;
        assert!(is_right, "{name} is not alike when {mirroring}");
        twin
    }

    /// A mark of `forced` must be true, and in some places it must be there if it is true.
    fn legal(&self, position: &Position, written: &Written, needs_mark: bool) -> Move {
        let moves = self.rules.moves(position);
        let played = *moves.iter().find(|&&one| self.rules.move_name(one) == written.name).expect("the move is legal");
        let is_safe = |&&one: &&Move| !self.loses_at_once(position.turn, &self.rules.play(position, one));
        let is_forced = moves.len() == 1 || moves.iter().filter(is_safe).eq([&played]);
        if written.is_forced || needs_mark {
            assert_eq!(written.is_forced, is_forced, "{} is wrongly marked", written.name);
        }
        played
    }

    fn loses_at_once(&self, side: Side, position: &Position) -> bool {
        let has_lost = |end: &Position| self.winner(end) == Some(side.other());
        let mut replies = self.rules.moves(position).into_iter().filter(|_| position.turn != side);
        has_lost(position) || replies.any(|reply| has_lost(&self.rules.play(position, reply)))
    }

    fn winner(&self, position: &Position) -> Option<Side> {
        self.rules.ending(position).and_then(|ending| ending.winner)
    }

    fn play_out(&mut self, from: usize, mut position: Position, defences: u64, case: &Case) {
        for answer in &case.answers {
            assert_eq!(position.turn, self.proof.prover, "the prover moves out of turn");
            let needs_mark = matches!(case.sequel, Sequel::Position { .. });
            position = self.rules.play(&position, self.legal(&position, answer, needs_mark));
        }
        let mut step: Step = (defences + case.answers.len() as u64, None);
        let depth = self.reached[&from].1 + step.0;
        match case.sequel {
            Sequel::Position { number, ref mirroring, kind } => {
                assert!(self.proof.positions.contains_key(&number), "position {number} is not in the text");
                if kind == Reference::First {
                    assert!(self.reached.insert(number, (position, depth)).is_none(), "{number} is not new");
                }
                let (drawn, _) = self.reached.get(&number).expect("a reference goes back");
                let symmetry = mirrorings::named(self.rules, &self.article.relabellings, mirroring);
                assert_eq!(symmetry.of_position(drawn), position, "that is not position {number} {mirroring}");
                step.1 = Some((number, kind));
            }
            Sequel::Ending(ref words) => self.check_ending(&position, depth, words),
            Sequel::Lasted => {
                let is_enough = matches!(self.proof.aim, Aim::Lasts(plies) if depth + 1 >= plies);
                assert!(is_enough && !self.rules.moves(&position).is_empty(), "that is not long enough");
            }
            Sequel::NotShown { plies } => (self.is_whole, step.0) = (false, step.0 + plies),
        }
        self.steps.entry(from).or_default().push(step);
    }

    fn check_ending(&self, position: &Position, depth: u64, words: &str) {
        assert!(self.rules.moves(position).is_empty(), "the game is not over where {words}");
        let winner = self.winner(position);
        assert!(words.starts_with(&winner.map_or("the game is drawn as ".into(), |side| format!("{side:?} wins "))));
        let (said, is_loss) = words.split_once(", ").map_or((words, false), |(said, _)| (said, true));
        if let Some((reason, line)) = said.split_once(" the line ").or(said.split_once(" a piece on ")) {
            assert_eq!(is_loss, !reason.ends_with("with"), "{words}");
            let owner = if is_loss { winner.unwrap().other() } else { winner.unwrap() } as usize;
            let points: u64 = line.split('-').map(|name| 1 << mirrorings::point(self.rules, name)).sum();
            let is_full = self.rules.lines[owner].contains(&points) && points & !position.pieces[owner] == 0;
            assert!(is_full, "{line} is no full line");
        } else {
            let is_blocked = Side::BOTH
                .iter()
                .all(|&side| self.rules.decided_by(side, position, position.pieces[side as usize]).is_none());
            let is_full = position.pieces[0] | position.pieces[1] == self.rules.all_points();
            assert_eq!(said.ends_with("has no move") || said.ends_with("is full"), is_blocked, "{words}");
            assert!(is_full || !said.contains("is full"), "{words}");
        }
        let is_good = match self.proof.aim {
            Aim::Wins => winner == Some(self.proof.prover),
            Aim::Lasts(plies) if depth >= plies => true,
            _ => winner != Some(self.proof.prover.other()),
        };
        assert!(is_good, "the strategy fails where {words}");
    }

    /// Each marked loop is one, no other is left, and each bound is the longest play. Returns the first bound.
    fn check_plays(&self, first: usize) -> u64 {
        for (&from, steps) in &self.steps {
            for (to, _) in steps.iter().filter_map(|step| step.1).filter(|&(_, kind)| kind == Reference::Loop) {
                assert!(self.proof.aim != Aim::Wins && self.leads_to(to, from), "position {from} is in no such loop");
            }
        }
        let mut longest: BTreeMap<usize, u64> = BTreeMap::new();
        while longest.len() < self.steps.len() {
            let length = |&(plies, to): &Step| match to {
                None | Some((_, Reference::Loop)) => Some(plies),
                Some((to, _)) => longest.get(&to).map(|rest| plies + rest),
            };
            let open = self.steps.iter().rev().filter(|(number, _)| !longest.contains_key(number));
            let mut ready = open.filter_map(|(&number, steps)| {
                Some((number, steps.iter().map(length).collect::<Option<Vec<u64>>>()?.into_iter().max()?))
            });
            let (number, plies) = ready.next().expect("every loop is marked");
            let bound = Some(plies).filter(|&plies| plies > 0 && self.proof.aim == Aim::Wins);
            assert_eq!(self.proof.positions[&number].plies_left, bound, "the bound at position {number} is wrong");
            longest.insert(number, plies);
        }
        longest[&first]
    }

    fn leads_to(&self, from: usize, to: usize) -> bool {
        let (mut met, mut stack) = (BTreeSet::new(), vec![from]);
        while let Some(number) = stack.pop() {
            if met.insert(number) {
                stack.extend(self.steps[&number].iter().filter_map(|step| step.1).map(|(next, _)| next));
            }
        }
        met.contains(&to)
    }
}
