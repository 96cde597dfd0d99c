//! Lean reads rules as the Rust checker does, and the specification, run as it stands, plays them alike.

use crate::random_rules;
use fastrand::Rng;
use sanzi_check::internal::{Rules, read_text};
use sanzi_tests::{Run, Sandbox, root, saved_forms};
use std::process::Command;

/// Some random games, and what is seen in them.
fn play(rules: &Rules, rng: &mut Rng, count: usize, plies: usize) -> (String, String) {
    let (mut games, mut seen) = (String::new(), rules.canonical_text());
    for _ in 0..count {
        let mut position = rules.start;
        for ply in 0..=plies {
            let moves = rules.moves(&position);
            let mut names: Vec<String> = moves.iter().map(|&legal| rules.move_name(legal)).collect();
            names.sort();
            let next = match rules.ending(&position) {
                Some(ending) => format!("over, won by {}", ending.winner.map_or("nobody", |s| ["X", "O"][s as usize])),
                None => names.join(" "),
            };
            seen += &format!("{} {}: {next}\n", rules.position_name(&position), position.ply);
            let Some(chosen) = rng.choice(moves).filter(|_| ply < plies) else { break };
            games += &format!("{} ", rules.move_name(chosen));
            position = rules.play(&position, chosen);
        }
        games.push('\n');
    }
    (games, seen)
}

/// Compares the two on each file, and returns all that was seen.
fn compare(files: &[Vec<u8>], count: usize, plies: usize) -> String {
    let (sandbox, mut rng, mut expected) = (Sandbox::default(), Rng::with_seed(1), Vec::new());
    for (number, bytes) in files.iter().enumerate() {
        sandbox.write(&number.to_string(), bytes);
        let rules = read_text(&sandbox.path(&number.to_string())).and_then(|text| Rules::parse(&text));
        let (games, seen) = rules.map_or((String::new(), "refused\n".into()), |r| play(&r, &mut rng, count, plies));
        sandbox.write(&format!("{number}.games"), games);
        expected.push(seen);
    }
    let paths = (0..files.len()).map(|number| sandbox.path(&number.to_string()));
    Run::of(Command::new("lake").current_dir(root().join("lean")).args(["exe", "moves"]).args(paths)).success();
    for (number, expected) in expected.iter().enumerate() {
        let seen = String::from_utf8(sandbox.read(&format!("{number}.seen"))).unwrap();
        let rules = String::from_utf8_lossy(&files[number]);
        seen.lines().zip(expected.lines()).for_each(|(lean, rust)| assert_eq!(lean, rust, "under\n{rules}"));
        assert_eq!(seen.len(), expected.len(), "under\n{rules}");
    }
    expected.concat()
}

#[test]
fn on_random_rules_of_the_whole_language() {
    let seen = compare(&(0..600).map(|seed| random_rules(seed).into()).collect::<Vec<_>>(), 3, 14);
    let directives = ["\ndrop ", "\nmove ", "\ncapture ", "placing optional", "\nonly ", "first-slide", "fly-at X"];
    let events = [": pass\n", "xa1", "won by X", "won by O", "won by nobody"];
    for wanted in directives.iter().chain(&events) {
        assert!(seen.contains(wanted), "no game has `{wanted}`");
    }
}

#[test]
fn on_the_built_in_games_and_the_corners() {
    let folders =
        ["solver/games", "certs/rules", "tests/corners"].map(|folder| std::fs::read_dir(root().join(folder)).unwrap());
    let paths = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|ending| ending == "rules")).collect();
    paths.sort();
    let mut files: Vec<Vec<u8>> = paths.iter().map(|path| std::fs::read(path).unwrap()).collect();
    let widest =
        "board XO........................\nboard ------------------------..\nhand 2\nline 2 rows\nblocked draws";
    let fullest = format!("{}hand 3\nslide rows\nline 2 columns\nblocked loses", "board ........\n".repeat(8));
    files.extend([widest.into(), fullest.into()]);
    assert!(!compare(&files, 1, 40).contains("refused"));
}

#[test]
fn on_files_as_people_save_them() {
    let forms = saved_forms("name 三子棋 𝄞\nboard . . .\nHAND 1 # each\nblocked Draws\n");
    assert!(!compare(&forms.into_iter().map(|(_, bytes)| bytes).collect::<Vec<_>>(), 1, 2).contains("refused"));
}

#[test]
fn on_rules_with_a_slip_in_them() {
    let slips = "x o 0 1 02 256 +1 1_0 a1 a01 z9 a1-a1 a1-b1 a1>b1 a1>b1-a2 a1-b1-a1 a1xb1 pass anywhere rows down wins \
                 captures first AB .A A.| |A| BA ABA A.A , 1,1 . - # ｘ \u{2028} \n except\trows \nexcept\ta1-b1";
    let slips: Vec<&str> = slips.split(' ').collect();
    let with_slip = |seed: u64| {
        let (text, mut rng) = (random_rules(seed / 8), Rng::with_seed(seed));
        let mut lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
        let (line, slip) = (rng.usize(..lines.len()), slips[rng.usize(..slips.len())]);
        let word = rng.usize(..lines[line].len());
        match rng.u8(..6) {
            0 => drop(lines.remove(line)),
            1 => lines.push(lines[line].clone()),
            2 => drop(lines[line].remove(word)),
            3 => lines[line].insert(word + 1, slip),
            _ => lines[line][word] = slip,
        }
        lines.iter().map(|words| words.join(" ") + "\n").collect::<String>().into_bytes()
    };
    let refused = compare(&(0..4000).map(with_slip).collect::<Vec<_>>(), 0, 0).matches("refused").count();
    assert!((1000..3500).contains(&refused), "{refused} are refused");
}
