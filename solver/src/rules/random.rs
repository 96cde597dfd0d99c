//! Seeded random rule sets, small enough to solve in a test, that between them use every directive.

use super::Rules;
use fastrand::Rng;

/// The text of a valid rules file with placements, slides and lines.
pub fn rules_text(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(|| draft(&mut rng)).find(|text| Rules::parse(text).is_ok()).unwrap()
}

/// As `rules_text`, with some of the drops, patterns and rules for one side.
pub fn wide_rules_text(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let mut drafts = std::iter::repeat_with(|| {
        let text = draft(&mut rng);
        widened(&text, &mut rng)
    });
    drafts.find(|text| Rules::parse(text).is_ok()).unwrap()
}

fn widened(text: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let pick = |rng: &mut Rng, words: &[&str]| words[rng.usize(..words.len())].to_string();
    let side = |rng: &mut Rng| pick(rng, &["", "", "X", "O"]);
    let one_way = ["up", "down", "left", "right", "up-left up-right", "down-left", "down-right"];
    let tracks = |rng: &mut Rng| match rng.u8(..3) {
        0 => pick(rng, &one_way),
        _ => pick(rng, &["rows", "rows columns", "rows columns", "diagonals"]),
    };
    let moves = ["AB. ..A", "A*. .*A", "AB .A", "A.| .A|", "A.. ..A", "A.B .A.", "|A. |.A", "AA. .AA"];
    let captures = ["ABA A.A", "AAB AA.", "AB| A.|", "BAB .A.", "AB. A..", "A*B A*."];
    for _ in 0..rng.u8(1..4) {
        lines.push(match rng.u8(..6) {
            0 => format!("drop {}", pick(rng, &one_way)),
            1 => format!("slide {} {}", side(rng), pick(rng, &one_way)),
            2 | 3 => format!("move {} {} {}", side(rng), pick(rng, &moves), tracks(rng)),
            4 => format!("capture {} {} {}", side(rng), pick(rng, &captures), tracks(rng)),
            _ => "placing optional".into(),
        });
    }
    let for_one_side: [(&str, &[&str]); 4] = [
        ("blocked", &["wins", "loses", "draws", "passes"]),
        ("on-line", &["wins", "loses", "captures"]),
        ("lose-below", &["0", "1", "2", "3"]),
        ("fly-at", &["0", "1", "2", "3"]),
    ];
    for (directive, values) in for_one_side {
        if rng.u8(..4) == 0 {
            lines.retain(|line| !line.starts_with(directive));
            lines.extend(["X", "O"].map(|side| format!("{directive} {side} {}", pick(rng, values))));
        }
    }
    lines.join("\n")
}

fn draft(rng: &mut Rng) -> String {
    let (width, height) = [(2, 2), (3, 2), (4, 2), (3, 3), (3, 3), (5, 1)][rng.usize(..6)];
    // Regular games keep symmetries, which irregular ones almost never have.
    let is_regular = rng.bool();
    let marks = [if is_regular { "......" } else { "......-" }, ".....XO", "...XXOO"][rng.usize(..3)].as_bytes();
    let (mut lines, mut points) = (vec!["name Random".to_string()], Vec::new());
    for row in (1..=height).rev() {
        let marks: String = (0..width).map(|_| marks[rng.usize(..marks.len())] as char).collect();
        points.extend(('a'..='z').zip(marks.chars()).filter(|pair| pair.1 != '-').map(|(x, _)| format!("{x}{row}")));
        lines.push(format!("board {marks}"));
    }
    if points.len() < 3 {
        return String::new();
    }
    let pick = |rng: &mut Rng, words: &[&str]| words[rng.usize(..words.len())].to_string();
    let side = |rng: &mut Rng| pick(rng, &["", "", "", "", "X", "O"]);
    let written = |rng: &mut Rng, length: usize| {
        let mut track = points.clone();
        rng.shuffle(&mut track);
        track[..length].join("-")
    };
    let tracks = |rng: &mut Rng| match is_regular || rng.bool() {
        true => pick(rng, &["rows", "rows columns", "rows columns", "diagonals", "rows columns diagonals"]),
        false => written(rng, 3),
    };
    match rng.u8(..4) {
        0 => {}
        1 => lines.extend([format!("hand X {}", rng.u8(..5)), format!("hand O {}", rng.u8(..5))]),
        _ => lines.push(format!("hand {}", rng.u8(1..5))),
    }
    for _ in 0..rng.u8(..4) {
        let reach = if rng.u8(..8) == 0 { "anywhere".into() } else { tracks(rng) };
        lines.push(format!("slide {} {reach}", side(rng)));
    }
    for _ in 0..rng.u8(..4) {
        let length = pick(rng, &["1", "2", "2", "2", "3", "3", "3", "3", "3", "3"]);
        lines.push(format!("line {} {length} {}", side(rng), tracks(rng)));
    }
    let mut allowed = Vec::new();
    for _ in 0..rng.u8(1..12) {
        let length = rng.usize(1..3);
        allowed.push(written(rng, length));
    }
    let (line, excepted) = (written(rng, 3), side(rng));
    let optional = [
        (5, format!("line 3 {line}\nexcept {excepted} {line}")),
        (3, format!("turn {}", pick(rng, &["X", "O"]))),
        (1, format!("on-line {}", pick(rng, &["wins", "loses", "captures", "captures"]))),
        (1, format!("blocked {}", pick(rng, &["loses", "draws", "passes"]))),
        (3, format!("first-slide {}", pick(rng, &["X", "O"]))),
        (4, format!("only {} {}", pick(rng, &["1", "2", "1,3", "2,5", "6"]), allowed.join(" "))),
        (3, format!("lose-below {}", rng.u8(..4))),
        (4, format!("fly-at {}", rng.u8(..4))),
    ];
    lines.extend(optional.into_iter().filter(|(one_in, _)| rng.u8(..*one_in) == 0).map(|(_, line)| line));
    lines.join("\n")
}
