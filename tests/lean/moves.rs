//! Lean reads rules as the Rust checker does, and the specification, run as it stands, plays them alike.

use crate::random_rules;
use fastrand::Rng;
use sanzi_check::internal::{Rules, RulesFile, Side, placing_moves, read_text};
use sanzi_tests::{Run, Sandbox, root, saved_forms, utf16};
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

/// The same for a board of over 64 points, which the Rust checker plays by other code.
fn play_large(game: &RulesFile, rng: &mut Rng, count: usize, plies: usize) -> (String, String) {
    let (mut games, mut seen) = (String::new(), game.canonical_text());
    for _ in 0..count {
        let (mut board, mut hands) = (game.start.clone(), game.hands);
        for ply in 0..=plies {
            let moves = placing_moves(game, &board);
            let mut names: Vec<String> = moves.iter().map(|&legal| game.move_name(legal)).collect();
            names.sort();
            let winner = Side::BOTH.into_iter().find(|&side| game.has_line(&board, side));
            let next = match winner {
                Some(side) => format!("over, won by {side}"),
                None if moves.is_empty() => "over, won by nobody".into(),
                None => names.join(" "),
            };
            let rows = game.rows(&board.owners).join("/").replace(' ', "");
            seen += &format!("{rows} {} {} {} 0: {next}\n", board.turn, hands[0], hands[1]);
            let Some(chosen) = rng.choice(moves).filter(|_| ply < plies && winner.is_none()) else { break };
            games += &format!("{} ", game.move_name(chosen));
            hands[board.turn as usize] -= 1;
            board = game.place(&board, chosen).unwrap();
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
        let rules = read_text(&sandbox.path(&number.to_string())).and_then(|text| RulesFile::parse(&text));
        let (games, seen) = rules.map_or((String::new(), "refused\n".into()), |file| match Rules::new(&file) {
            Some(rules) => play(&rules, &mut rng, count, plies),
            None => play_large(&file, &mut rng, count, plies),
        });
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
fn on_characters_that_could_hide_a_rule() {
    let with_comment =
        |code: u32| format!("board ..\nblocked draws # {} #\n", char::from_u32(code).unwrap()).into_bytes();
    let codes = (0..=0xa1).chain(0x61b..=0x61d).chain(0x200a..=0x2030).chain(0x2064..=0x206b);
    assert_eq!(compare(&codes.map(with_comment).collect::<Vec<_>>(), 0, 0).matches("refused").count(), 63 + 14);
    let whole = utf16("\u{feff}board ..\nblocked draws # 𝄞", u16::to_le_bytes);
    let damaged = [1, 2].map(|cut| whole[..whole.len() - cut].to_vec());
    assert_eq!(compare(&damaged, 0, 0), "refused\n".repeat(2));
}

fn placing_game(columns: usize, rows: usize, rest: &str) -> Vec<u8> {
    format!("{}hand 200\nblocked draws\n{rest}", format!("board {}\n", ".".repeat(columns)).repeat(rows)).into()
}

#[test]
fn on_large_boards_and_exact_lines() {
    let lines =
        ["line exactly 2 rows columns", "line X exactly 3 diagonals right\nline O 3 columns\nline O exactly 2 rows"];
    let sizes = [(3, 3), (4, 4), (8, 8), (13, 5)];
    let mut files: Vec<_> = sizes.iter().flat_map(|&(w, h)| lines.map(|rest| placing_game(w, h, rest))).collect();
    files.push(placing_game(
        3,
        3,
        "line exactly 2 (a1)-b1-c1-(c3) a2>b2>c2>(a1) (b3)-a3-b2 a1-b1-c1-a1\nexcept X a1-b1",
    ));
    files.push(placing_game(3, 3, "line exactly 3 rows\nslide rows"));
    let seen = compare(&files, 2, 30);
    assert!(!seen.contains("refused") && seen.contains("won by X") && seen.contains("won by O"));

    let largest = [(15, "line exactly 5 rows columns diagonals"), (20, "line 2 diagonals\nplacing optional")];
    assert!(!compare(&largest.map(|(side, rest)| placing_game(side, side, rest)), 1, 2).contains("refused"));

    let rules = ["slide rows", "drop down", "only 1 a1", "on-line loses", "lose-below 1", "fly-at 1", "first-slide O"];
    let mut files: Vec<_> = rules.iter().map(|rule| placing_game(13, 5, rule)).collect();
    files.extend(rules.map(|rule| placing_game(3, 3, &format!("line exactly 2 rows\n{rule}"))));
    let tracks = ["(a1)-b1", "a1-(b1)-c1", "(a1-b1-c1", "a1-b1-a1", "(rows)", "(a1)>b1-c1", "()-a1-b1", "(a1)-(b1)"];
    files.extend(tracks.map(|track| placing_game(3, 3, &format!("line exactly 2 {track}"))));
    files.extend([placing_game(3, 3, "line 2 (a1)-b1-c1"), placing_game(21, 20, ""), placing_game(27, 1, "")]);
    assert_eq!(compare(&files, 0, 0), "refused\n".repeat(files.len()));
}

#[test]
fn on_rules_with_a_slip_in_them() {
    let slips = "x o 0 1 02 256 +1 1_0 a1 a01 z9 a1-a1 a1-b1 a1>b1 a1>b1-a2 a1-b1-a1 a1xb1 pass anywhere rows down wins \
                 captures first exactly (a1)-b1-a2 AB .A A.| |A| BA ABA A.A , 1,1 . - # ｘ \u{2028} \n except\trows \nexcept\ta1-b1";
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
