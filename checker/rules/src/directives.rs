//! What each directive adds to the definition of a game.

use crate::error::{Error, refuse};
use crate::mistake::Mistake;
use crate::patterns::Shape;
use crate::saved::{MAX_ITEMS, too_long};
use crate::spelling::{malformed, number};
use crate::tracks::{distinct, each_line, is_one_way, tracks, written};
use alloc::collections::BTreeSet;
use alloc::{format, string::String, vec::Vec};
use core::mem::take;
use sanzi_kernel::{Blocked, Definition, Line, Move, OnLine, Pattern, Placing, Point, Side};

/// Each may be given once for each side.
const ONCE_A_SIDE: [&str; 5] = ["hand", "on-line", "blocked", "lose-below", "fly-at"];
/// No `except` that fits in a file could bring more than this back within the limit.
const MOST_LINE_POINTS: usize = 3 * MAX_ITEMS;

#[derive(Default)]
pub struct Reader {
    pub game: Definition,
    pub name: Option<String>,
    /// What may be given only once, and has been.
    pub given: BTreeSet<String>,
    pub excepted: BTreeSet<(usize, Vec<Point>)>,
    /// The plies and the moves of each `only`.
    pub only: Vec<(Vec<u8>, BTreeSet<Move>)>,
    has_capturing_pattern: [bool; 2],
    line_points: [usize; 2],
}

impl Reader {
    pub fn new(board: Definition) -> Reader {
        Reader { game: board, ..Reader::default() }
    }

    fn once(&mut self, what: String) -> Result<(), Error> {
        if self.given.insert(what.clone()) { Ok(()) } else { refuse(Mistake::GivenTwice { what }) }
    }

    pub fn read(&mut self, directive: &str, rest: &str) -> Result<(), Error> {
        let lower = rest.to_ascii_lowercase();
        let words: Vec<&str> = lower.split_whitespace().collect();
        let (sides, words) = match &words[..] {
            _ if ["name", "board", "only", "drop", "placing"].contains(&directive) => (&Side::BOTH[..], &words[..]),
            ["0", rest @ ..] if !rest.is_empty() || ["turn", "first-slide"].contains(&directive) => {
                return refuse(Mistake::ZeroForSide);
            }
            ["x", rest @ ..] => (&Side::BOTH[..1], rest),
            ["o", rest @ ..] => (&Side::BOTH[1..], rest),
            all => (&Side::BOTH[..], all),
        };
        let is_an_ending = ONCE_A_SIDE[1..].contains(&directive);
        if ["name", "turn", "first-slide", "placing"].contains(&directive) || is_an_ending && sides.len() == 2 {
            self.once(directive.into())?;
        }
        match (directive, sides, words) {
            ("name", _, _) => self.name = Some(rest.into()),
            ("board", _, _) => {}
            ("turn", &[side], []) => self.game.start.turn = side,
            ("first-slide", &[side], []) => self.game.first_slide = Some(side),
            ("placing", _, ["first"]) => self.game.placing = Placing::First,
            ("placing", _, ["optional"]) => self.game.placing = Placing::Optional,
            ("drop", _, _) => words.iter().try_for_each(|word| self.read_drop(word))?,
            ("only", _, _) => self.read_only(&lower.replace(',', " ").split_whitespace().collect::<Vec<_>>())?,
            ("except", _, [_, ..]) => words.iter().try_for_each(|word| self.read_except(sides, word))?,
            _ => sides.iter().try_for_each(|&side| self.read_for_side(directive, side, words))?,
        }
        Ok(())
    }

    fn read_for_side(&mut self, directive: &str, side: Side, words: &[&str]) -> Result<(), Error> {
        let (game, me) = (&mut self.game, side as usize);
        match (directive, words) {
            ("hand", [count]) => game.hands[me] = number(count, 0, 255)?,
            ("lose-below", [count]) => game.lose_below[me] = number(count, 0, 255)?,
            ("fly-at", [count]) => game.fly_at[me] = number(count, 0, 255)?,
            ("on-line", ["wins"]) => game.on_line[me] = OnLine::Wins,
            ("on-line", ["loses"]) => game.on_line[me] = OnLine::Loses,
            ("on-line", ["captures"]) => game.on_line[me] = OnLine::Captures,
            ("blocked", ["wins"]) => game.blocked[me] = Blocked::Wins,
            ("blocked", ["loses"]) => game.blocked[me] = Blocked::Loses,
            ("blocked", ["draws"]) => game.blocked[me] = Blocked::Draws,
            ("blocked", ["passes"]) => game.blocked[me] = Blocked::Passes,
            ("slide", ["anywhere"]) if self.given.insert(format!("anywhere {side:?}")) => {
                for from in 0..game.points.len() {
                    let others = (0..game.points.len()).filter(|&to| to != from);
                    game.patterns[me].extend(others.map(|to| Pattern::plain(Some(from), to)));
                }
            }
            ("slide", ["anywhere"]) => {}
            ("slide", [_, ..]) => {
                for word in words {
                    for ends in tracks(game, word, 2)?.iter().flat_map(|track| track.windows(2)) {
                        distinct(ends, word)?;
                        game.patterns[me].insert(Pattern::plain(Some(ends[0]), ends[1]));
                    }
                }
            }
            ("line", ["exactly", length, tracks @ ..]) if !tracks.is_empty() => {
                self.read_lines(me, length, true, tracks)?;
            }
            ("line", [length, tracks @ ..]) if !tracks.is_empty() && *length != "exactly" => {
                self.read_lines(me, length, false, tracks)?;
            }
            ("move" | "capture", [before, after, tracks @ ..]) if !tracks.is_empty() => {
                self.read_patterns(directive, me, &Shape::read(directive, before, after)?, tracks)?;
            }
            _ => return malformed(directive),
        }
        if self.has_capturing_pattern[me] && self.game.on_line[me] == OnLine::Captures {
            return refuse(Mistake::TwoKindsOfCapture { side });
        }
        if ONCE_A_SIDE.contains(&directive) { self.once(format!("{directive} {side:?}")) } else { Ok(()) }
    }

    fn read_lines(&mut self, me: usize, length: &str, is_exact: bool, words: &[&str]) -> Result<(), Error> {
        let (length, mut own) = (number(length, 1, 64)?.into(), take(&mut self.game.lines[me]));
        let points = &mut self.line_points[me];
        // A word for runs stands for thousands of lines, so it is spelled out only once.
        for word in words.iter().filter(|word| self.given.insert(format!("line {me} {is_exact} {length} {word}"))) {
            each_line(&self.game, word, length, is_exact, |line| {
                *points += length * usize::from(*points <= MOST_LINE_POINTS && own.insert(line));
            })?;
        }
        self.game.lines[me] = own;
        if *points > MOST_LINE_POINTS { too_long() } else { Ok(()) }
    }

    fn read_patterns(&mut self, directive: &str, me: usize, shape: &Shape, words: &[&str]) -> Result<(), Error> {
        let mut found = BTreeSet::new();
        for word in words {
            shape.each_pattern(&self.game, word, |pattern| match found.insert(pattern) {
                _ if found.len() > MAX_ITEMS => too_long(),
                _ => Ok(()),
            })?;
        }
        let own = if directive == "move" { &mut self.game.patterns[me] } else { &mut self.game.captures[me] };
        own.extend(found);
        self.has_capturing_pattern[me] |= shape.captures();
        if own.len() > MAX_ITEMS { too_long() } else { Ok(()) }
    }

    fn read_drop(&mut self, word: &str) -> Result<(), Error> {
        if !is_one_way(word) {
            return refuse(Mistake::TwoWayDrop { word: word.into() });
        }
        for track in tracks(&self.game, word, 2)? {
            distinct(&track, word).or_else(|_| refuse(Mistake::PointTwiceInDrop { word: word.into() }))?;
            let mut later = 0;
            for point in track.into_iter().rev() {
                if later != 0 {
                    *self.game.supports.entry(point).or_default() |= later;
                }
                later |= 1 << point;
            }
        }
        Ok(())
    }

    fn read_except(&mut self, sides: &[Side], word: &str) -> Result<(), Error> {
        let mut names_a_line = false;
        for track in tracks(&self.game, word, 1)? {
            let first = Line { points: distinct(&track, word)?, beside: Vec::new() };
            let has_it = |side: &&Side| {
                self.game.lines[**side as usize].range(&first..).next().is_some_and(|line| line.points == first.points)
            };
            for &side in sides.iter().filter(has_it) {
                self.excepted.insert((side as usize, first.points.clone()));
                names_a_line = true;
            }
        }
        if names_a_line { Ok(()) } else { refuse(Mistake::ExceptsNothing { word: word.into() }) }
    }

    fn read_only(&mut self, words: &[&str]) -> Result<(), Error> {
        let is_ply = |word: &&&str| word.starts_with(|c: char| c.is_ascii_digit());
        let (plies, moves) = words.split_at(words.iter().take_while(is_ply).count());
        if plies.is_empty() || moves.is_empty() {
            return malformed("only");
        }
        let read_move = |word: &&str| match written(&self.game, word, '-').as_deref() {
            _ if *word == "pass" => Ok(Move::Pass),
            Ok(&[to]) => Ok(Move::Play { from: None, to, captures: 0 }),
            Ok(&[from, to]) if from != to => Ok(Move::Play { from: Some(from), to, captures: 0 }),
            Ok(_) => refuse(Mistake::NotAnOnlyMove { word: (*word).into() }),
            Err(error) => Err(error.clone().within(|cause| Mistake::WithOnlyExample { cause })),
        };
        let moves = moves.iter().map(read_move).collect::<Result<_, _>>()?;
        let read_ply =
            |word: &&str| number(word, 1, 255).and_then(|ply| self.once(format!("only {ply}")).map(|()| ply));
        let plies = plies.iter().map(read_ply).collect::<Result<_, _>>()?;
        self.only.push((plies, moves));
        Ok(())
    }
}
