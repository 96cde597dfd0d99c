//! Reads rules that are spelled out as in the canonical text.

use super::{Game, O, Pattern, Side, X};
use sanzi_check::internal::RulesFile;

impl Game {
    /// Any rules file. The checker's parser spells it out first.
    pub fn of(text: &str) -> Game {
        Game::read(&RulesFile::parse_stored(text).unwrap().canonical_text())
    }

    pub fn read(text: &str) -> Game {
        let mut game = Game::default();
        for (row, marks) in (1..).zip(text.lines().rev().filter_map(|line| line.strip_prefix("board "))) {
            for (column, mark) in ('a'..).zip(marks.split(' ')).filter(|&(_, mark)| mark != "-") {
                game.names.push(format!("{column}{row}"));
                game.start.board.push(side(mark).map(|side| side as u8));
            }
        }
        for line in text.lines() {
            let words: Vec<&str> = line.split(' ').collect();
            match side(words[1]) {
                Some(side) => game.read_directive(words[0], side, &words[2..]),
                None => [X, O].into_iter().for_each(|side| game.read_directive(words[0], side, &words[1..])),
            }
        }
        game
    }

    fn read_directive(&mut self, directive: &str, side: Side, words: &[&str]) {
        let number = || words[0].parse().unwrap();
        let point = |name: &str| self.names.iter().position(|known| known == name).unwrap();
        let track = |word: &&str| word.split(['-', '>']).map(point).collect::<Vec<usize>>();
        let patterns = || Vec::from_iter(words[2..].iter().map(|word| Pattern::new(words[0], words[1], track(word))));
        let count = self.names.len();
        match directive {
            "board" => {}
            "hand" => self.start.hand[side] = number(),
            "turn" => self.start.turn = side,
            "slide" if words == ["anywhere"] => {
                self.steps[side].extend((0..count * count).map(|pair| (pair / count, pair % count)));
            }
            "slide" if words[0].contains('>') => self.steps[side].extend(words.iter().map(track).map(|s| (s[0], s[1]))),
            "slide" => self.steps[side].extend(words.iter().map(track).flat_map(|s| [(s[0], s[1]), (s[1], s[0])])),
            "line" => self.lines[side].extend(words[1..].iter().map(track)),
            "move" => self.leaps[side].extend(patterns()),
            "capture" => self.traps[side].extend(patterns()),
            "drop" => {
                for fall in words.iter().map(track) {
                    self.rests_on.extend(
                        (0..fall.len())
                            .flat_map(|low| (0..low).map(move |high| (high, low)))
                            .map(|(high, low)| (fall[high], fall[low])),
                    );
                }
            }
            "placing" => self.may_move_early = true,
            "on-line" => self.on_line[side] = words[0].into(),
            "blocked" => self.blocked[side] = words[0].into(),
            "first-slide" => self.first_slide = Some(side),
            "only" => drop(self.only.insert(number(), words[1..].iter().map(|&word| word.into()).collect())),
            "lose-below" => self.lose_below[side] = number(),
            "fly-at" => self.fly_at[side] = number(),
            _ => panic!("`{directive}` is not in the canonical text"),
        }
    }
}

fn side(word: &str) -> Option<Side> {
    ["X", "O"].iter().position(|&name| name == word)
}
