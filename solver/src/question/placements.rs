//! A quick way through plain placements. A batch has thousands, and reading a record takes longer than an easy search.

use super::Question;
use crate::records::{FirstColumn, Notation, Written};
use crate::rules::{Move, OnLine, Position};
use sanzi_check::internal::Board;

impl Question {
    /// Plays a run of column numbers, or points parted by spaces, in a game whose pieces stay where they are placed.
    /// For any other text, or a fault, it changes nothing and returns `None`.
    pub(super) fn place(&mut self, text: &str, first_column: FirstColumn) -> Option<()> {
        let ((game, root), rules) = (self.small.as_mut()?, &self.source.rules);
        let pieces_stay = rules.patterns.iter().chain(&rules.captures).all(|own| own.is_empty())
            && !rules.on_line.contains(&OnLine::Captures)
            && rules.fly_at == [0; 2];
        let is_number = |word: &str| !word.is_empty() && word.bytes().all(|mark| mark.is_ascii_digit());
        let is_point = |word: &str| word.strip_prefix(|mark: char| mark.is_ascii_lowercase()).is_some_and(is_number);
        if !pieces_stay || !(is_number(text) || text.split(' ').all(is_point)) {
            return None;
        }
        let (notation, mut position, mut names) = (Notation::new(rules, first_column), *root, Vec::new());
        for word in text.split(' ') {
            for written in notation.read(word).ok()? {
                let mut fitting: (u32, Option<(usize, Position)>) = (0, None);
                game.expand(&position, |played, next| match (played, &written) {
                    (Move::Play { to, .. }, Written::Column(column)) if rules.points[to].0 != *column => {}
                    (Move::Play { to, .. }, Written::Play { to: point, .. }) if rules.points[to] != *point => {}
                    (Move::Play { to, .. }, _) => fitting = (fitting.0 + 1, Some((to, next))),
                    (Move::Pass, _) => {}
                });
                let (1, Some((to, next))) = fitting else { return None };
                names.push(rules.point_name(to));
                position = next;
            }
        }
        self.opening.append(&mut names);
        (*root, self.board) = (position, Board { owners: game.rules.owners(position.pieces), turn: position.turn });
        Some(())
    }
}

#[test]
fn it_reads_what_a_record_would_and_leaves_it_the_rest() {
    use crate::records::Record;
    let (mut rng, mut quick) = (fastrand::Rng::with_seed(0), 0);
    for (name, words) in [("connect-four-5x4", "0 1 2 3 4 5 6"), ("tic-tac-toe", "a1 b1 c1 a2 b2 c3 a02 d1 x1 5")] {
        let (start, words) = (Question::built_in(name).unwrap(), Vec::from_iter(words.split(' ')));
        for round in 0..300 {
            let chosen: Vec<&str> = (0..rng.usize(1..9)).map(|_| words[rng.usize(..words.len())]).collect();
            let text = chosen.join(if name == "tic-tac-toe" { " " } else { "" });
            let (mut placed, first_column) = (start.clone(), [FirstColumn::Zero, FirstColumn::One][round % 2]);
            let read = Record::new(start.source.clone(), Vec::new()).unwrap().after(&text, first_column);
            let is_placed = placed.place(&text, first_column).is_some();
            let expected = if is_placed { read.unwrap().moves } else { Vec::new() };
            let (game, root) = placed.on_small_board().unwrap();
            assert_eq!((&placed.opening, root), (&expected, game.rules.after(&expected).unwrap()), "{text}");
            quick += u32::from(is_placed);
        }
    }
    assert!((100..500).contains(&quick), "{quick}");
}
