//! Plays by a printed zone proof on a real board, with every piece on it, and panics if that ever fails.

use super::article::{self, Aim, Article, Proof, Shown};
use super::mirrorings::{named, point};
use super::sentence::{Case, Defences, Sequel};
use sanzi_check::internal::{Move, Position, Rules, Side, Symmetry, composed};
use std::collections::HashSet;

/// Tries up to `breadth` defences in each position, and returns the sides whose strategies the text gives.
pub fn follow(rules: &Rules, text: &str, after: &[String], breadth: usize) -> Vec<Side> {
    let article = article::read(rules, text);
    for proof in &article.proofs {
        assert!(proof.is_closed, "the proof is not whole");
        let (seen, random) = (HashSet::new(), fastrand::Rng::with_seed(1));
        let first = *proof.positions.keys().next().expect("a proof has a position");
        let mut player = Player { rules, article: &article, proof, breadth, seen, random };
        player.position(first, &named(rules, &article.relabellings, ""), rules.after(after).unwrap(), u64::MAX);
    }
    article.proofs.iter().map(|proof| proof.prover).collect()
}

struct Player<'a> {
    rules: &'a Rules,
    article: &'a Article,
    proof: &'a Proof,
    breadth: usize,
    seen: HashSet<(usize, Vec<usize>, Position)>,
    random: fastrand::Rng,
}

impl<'a> Player<'a> {
    /// The frame takes the points of the board that is drawn to the real ones.
    fn position(&mut self, number: usize, frame: &Symmetry, real: Position, most_plies: u64) {
        let (shown, prover) = (&self.proof.positions[&number], self.proof.prover);
        let plies = shown.plies_left.unwrap_or(u64::MAX / 2);
        assert!(plies <= most_plies || self.proof.aim != Aim::Wins, "position {number} takes too long");
        if !self.seen.insert((number, frame.0.clone(), real)) {
            return;
        }
        assert_eq!(frame.of_points(self.drawn(shown, prover)), real.pieces[prover as usize], "the board is wrong");
        if let [case @ Case { defences: Defences::None, .. }] = &shown.cases[..] {
            return self.play_out(case, frame, real, plies);
        }
        let mut defences = self.rules.moves(&real);
        self.random.shuffle(&mut defences);
        for &defence in defences.iter().take(self.breadth) {
            let Move::Play { to, .. } = defence else { panic!("a placing game has no pass") };
            let (case, turn) = self.case_for(shown, frame.0.iter().position(|&image| image == to).unwrap());
            self.play_out(case, &composed(&turn, frame), self.rules.play(&real, defence), plies - 1);
        }
    }

    fn drawn(&self, shown: &Shown, side: Side) -> u64 {
        let mark = |&(column, row): &(usize, usize)| shown.rows[shown.rows.len() - 1 - row].as_bytes()[2 * column];
        let marks = self.rules.points.iter().map(mark).enumerate();
        marks.filter(|&(_, mark)| mark == b"XO"[side as usize]).map(|(point, _)| 1 << point).sum()
    }

    /// The case that the text gives for a defence, and how to mirror it.
    fn case_for(&self, shown: &'a Shown, defence: usize) -> (&'a Case, Symmetry) {
        let name = self.rules.point_name(defence);
        let naming = shown.cases.iter().find_map(|case| match &case.defences {
            Defences::Listed(listed) if listed.iter().any(|one| one.name == name) => Some((case, "")),
            _ => case.twins.iter().find(|twin| twin.0 == name).map(|twin| (case, &twin.1[..])),
        });
        let rest = shown.cases.iter().find(|case| matches!(case.defences, Defences::Rest));
        let any = shown.cases.first().filter(|_| self.drawn(shown, self.proof.prover.other()) >> defence & 1 == 1);
        let (case, mirroring) = naming.or(rest.or(any).map(|case| (case, ""))).expect("a defence is left out");
        (case, named(self.rules, &self.article.relabellings, mirroring))
    }

    fn play_out(&mut self, case: &Case, frame: &Symmetry, mut real: Position, plies: u64) {
        let (rules, prover) = (self.rules, self.proof.prover);
        for answer in &case.answers {
            if rules.ending(&real).is_none() {
                let played = Move::Play { from: None, to: frame.0[point(rules, &answer.name)], captures: 0 };
                assert!(real.turn == prover && rules.is_legal(&real, played), "{} cannot be played", answer.name);
                real = rules.play(&real, played);
            }
        }
        let plies = plies.checked_sub(case.answers.len() as u64).expect("the bound is passed");
        if let Some(ending) = rules.ending(&real) {
            let is_enough = ending.winner.map_or(self.proof.aim != Aim::Wins, |winner| winner == prover);
            return assert!(is_enough, "the strategy fails at {}", rules.position_name(&real));
        }
        match &case.sequel {
            Sequel::Position { number, mirroring, .. } => {
                let turn = named(rules, &self.article.relabellings, mirroring);
                self.position(*number, &composed(&turn, frame), real, plies);
            }
            Sequel::Ending(words) => self.check_pairing(words, frame, &real),
            other => panic!("{other:?} ends no whole proof"),
        }
    }

    fn check_pairing(&self, words: &str, frame: &Symmetry, real: &Position) {
        let is_pairing = words.contains(" holds by the pair") || words.ends_with(" can no longer make a line");
        assert!(is_pairing && self.proof.aim == Aim::NeverLoses, "the game is not over where {words}");
        let set = |pair: &str| pair.split('+').map(|name| 1 << frame.0[point(self.rules, name)]).sum();
        let pairs: Vec<u64> = words.split([' ', ',']).filter(|word| word.contains('+')).map(set).collect();
        let paired = pairs.iter().fold(0, |all, pair| all | pair);
        assert_eq!((paired & !(real.pieces[0] | real.pieces[1])).count_ones() as usize, 2 * pairs.len(), "{words}");
        let own = real.pieces[self.proof.prover as usize];
        for line in self.rules.lines[self.proof.prover.other() as usize].iter().filter(|&line| line & own == 0) {
            assert!(pairs.iter().any(|pair| pair & !line == 0), "no pair is in {}", self.rules.line_name(*line));
        }
    }
}
