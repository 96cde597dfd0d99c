//! The sentences that state a case. Any word that is not understood fails the test.

use sanzi_check::internal::Side;

#[derive(Debug)]
pub struct Written {
    pub name: String,
    pub is_forced: bool,
}

#[derive(Debug)]
pub enum Defences {
    /// The prover moves first.
    None,
    Listed(Vec<Written>),
    /// All that no earlier case names.
    Rest,
}

#[derive(Debug)]
pub enum Sequel {
    Position {
        number: usize,
        mirroring: String,
        kind: Reference,
    },
    /// As in `X wins with the line a1-a2-a3`.
    Ending(String),
    Lasted,
    NotShown {
        plies: u64,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reference {
    First,
    Again,
    Loop,
}

#[derive(Debug)]
pub struct Case {
    pub defences: Defences,
    pub answers: Vec<Written>,
    pub sequel: Sequel,
    /// Each defence that is said to be like the first, and the mirroring.
    pub twins: Vec<(String, String)>,
}

pub fn number_at(text: &str) -> u64 {
    text.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().expect(text)
}

/// Takes a sentence without its full stop.
pub fn case(sentence: &str, prover: Side) -> Case {
    let (mut rest, defender) = (Rest(sentence), prover.other());
    let defences = if rest.take(&format!("If {defender:?} plays anything else"))
        || rest.take(&format!("Whatever {defender:?} plays"))
    {
        Defences::Rest
    } else if rest.take(&format!("If {defender:?} plays ")) {
        let listed = rest.moves(&[", ", " or "]);
        if rest.take(" or anything else") { Defences::Rest } else { Defences::Listed(listed) }
    } else if rest.take(&format!("{defender:?} ")) {
        Defences::Listed(rest.moves(&[]))
    } else {
        Defences::None
    };
    rest.take_any(&[", and ", ", ", "Here "]);
    let has_won = rest.take(&format!("{prover:?} wins by "));
    let has_moved = has_won
        || rest.take_any(&[&format!("{prover:?} answers "), &format!("{prover:?} plays ")])
        || rest.0.starts_with(&format!("{prover:?} must pass")) && rest.take(&format!("{prover:?} "));
    let answers = if has_moved { rest.moves(&[" and then "]) } else { Vec::new() };
    rest.take_any(&[", and ", ", ", ": ", " "]);
    let sequel = if has_won { Sequel::Ending(format!("{prover:?} wins {}", rest.0)) } else { rest.sequel(prover) };
    Case { defences, answers, sequel, twins: Vec::new() }
}

/// Reads `a1 (mirrored …), b1 (…) and c1 (…)`.
pub fn twins(list: &str) -> Vec<(String, String)> {
    let twin = |item: &str| {
        let (name, mirroring) = item.trim_start_matches(", ").trim_start_matches(" and ").split_once(" (").unwrap();
        (name.to_string(), mirroring.to_string())
    };
    list.split_terminator(')').map(twin).collect()
}

struct Rest<'a>(&'a str);

impl Rest<'_> {
    fn take(&mut self, words: &str) -> bool {
        self.0.strip_prefix(words).inspect(|rest| self.0 = rest).is_some()
    }

    fn take_any(&mut self, choices: &[&str]) -> bool {
        choices.iter().any(|words| self.take(words))
    }

    fn written(&mut self) -> Option<Written> {
        if self.take("must pass") {
            return Some(Written { name: "pass".into(), is_forced: true });
        }
        let name = self.0.split([' ', ',', ':']).next()?.to_string();
        let is_move = matches!(name.as_bytes(), [b'a'..=b'z', b'1'..=b'9', ..]) && self.take(&name);
        is_move.then(|| Written { name, is_forced: self.take(" (forced)") })
    }

    fn moves(&mut self, joints: &[&str]) -> Vec<Written> {
        let mut moves = vec![self.written().expect(self.0)];
        loop {
            let before = self.0;
            match self.take_any(joints).then(|| self.written()).flatten() {
                Some(next) => moves.push(next),
                None => {
                    self.0 = before;
                    return moves;
                }
            }
        }
    }

    fn sequel(&mut self, prover: Side) -> Sequel {
        let is_loop = self.take("play loops back to ");
        if self.take("position ") {
            let number = number_at(self.0) as usize;
            self.take(&number.to_string());
            let kind = match self.take(" again") {
                _ if is_loop => Reference::Loop,
                true => Reference::Again,
                false => Reference::First,
            };
            self.take(", ");
            Sequel::Position { number, mirroring: self.0.into(), kind }
        } else if self.0.ends_with("(not shown)") {
            Sequel::NotShown { plies: if self.take("won within ") { number_at(self.0) } else { 0 } }
        } else if self.0 == format!("{prover:?} has lasted long enough") {
            Sequel::Lasted
        } else {
            Sequel::Ending(self.0.into())
        }
    }
}
