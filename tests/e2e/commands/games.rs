//! `sanzi games`

use sanzi_check::internal::Rules;
use sanzi_tests::{Sandbox, root, rules_path};

#[test]
fn every_rules_file_is_listed_and_printed_as_written() {
    let sandbox = Sandbox::default();
    let listed = sandbox.sanzi(&["games", "--json"]).success().json_lines();
    let table = sandbox.sanzi(&["games"]).success().stdout;
    assert_eq!(table.lines().count(), listed.len());
    let mut files = Vec::new();
    for (game, row) in listed.iter().zip(table.lines()) {
        let (name, title) = (game["name"].as_str().unwrap(), game["title"].as_str().unwrap());
        assert!(row.starts_with(&format!("{name} ")) && row.contains(title), "{row}");
        let text = std::fs::read_to_string(rules_path(name)).unwrap().replace("\r\n", "\n");
        assert!(text.starts_with("# "), "{name} tells a newcomer what it is");
        assert_eq!(game["rules"], text);
        sandbox.sanzi(&["games", name]).is(0, &text, "");
        files.push(format!("{name}.rules"));
    }
    files.sort();
    let folders = ["solver/games", "certs/rules"];
    let mut present = folders.map(|folder| Sandbox::with_files_of(&root().join(folder)).files()).concat();
    present.sort();
    assert_eq!(files, present);
}

#[test]
fn a_family_has_a_game_of_every_size_that_fits() {
    let sandbox = Sandbox::default();
    let proved = |game: &str| {
        sandbox.sanzi(&["prove", game, "-o", "game.cert"]).success();
        sandbox.check(&["game.cert", "--json"]).success().json()
    };
    sandbox.write("mine.rules", "board ...\n".repeat(3) + "hand 5\nline 3 rows columns diagonals\nblocked draws");
    assert_eq!(proved("MNK-3-3-3")["rules_sha256"], proved("mine.rules")["rules_sha256"]);
    let printed =
        |game: &str| Rules::parse(&sandbox.sanzi(&["games", game]).success().stdout).unwrap().canonical_text();
    assert_eq!(printed("connect-four-7x6"), printed("connect-four"));
    for (game, result) in [("mnk-1-1-1", "x-wins"), ("mnk-9-1-2", "x-wins"), ("connect-four-1x4", "draw")] {
        assert_eq!(proved(game)["result"], result, "{game}");
    }
}

#[test]
fn a_size_that_does_not_fit_is_refused_with_the_cause() {
    let sandbox = Sandbox::default();
    for (game, cause) in [
        ("mnk-3-3-4", "mnk-3-3-4: there is no line of 4 on a board 3 wide and 3 high"),
        ("mnk-0-5-3", "there is no line of 3"),
        ("mnk-3-3-0", "there is no line of 0"),
        ("connect-four-3x3", "there is no line of 4"),
        ("mnk-27-1-3", "at most 26 columns, 26 rows and 400 points"),
        ("mnk-21-20-5", "400 points"),
        ("mnk-4000000000-4000000000-5", "400 points"),
        ("connect-four-9x8", "64 points"),
        ("mnk-7-6", "as in `mnk-7-6-5`"),
        ("mnk-07-6-5", "as in `mnk-7-6-5`"),
        ("connect-four-7-6", "as in `connect-four-8x7`"),
    ] {
        for command in ["games", "solve"] {
            sandbox.sanzi(&[command, game]).failure(2, cause);
        }
    }
}

#[test]
fn printed_rules_give_the_same_certificate_as_the_built_in_game() {
    let sandbox = Sandbox::default();
    sandbox.write("mine.rules", sandbox.sanzi(&["games", "ACHI"]).success().stdout);
    sandbox.sanzi(&["prove", "mine.rules"]).success();
    sandbox.sanzi(&["prove", "Achi"]).success();
    assert_eq!(sandbox.read("mine.cert"), sandbox.read("achi.cert"));
}

#[test]
fn a_mistyped_game_suggests_the_nearest() {
    let sandbox = Sandbox::default();
    for command in ["games", "solve", "prove"] {
        for (typed, meant) in [("placing-tree", "placing-three"), ("tictactoe", "tic-tac-toe"), ("pong", "pong-hau-ki")]
        {
            sandbox.sanzi(&[command, typed]).failure(2, &format!("did you mean `{meant}`?"));
        }
        sandbox.sanzi(&[command, "backgammon"]).failure(2, "`sanzi games` lists");
    }
    assert_eq!(sandbox.files(), [""; 0]);
}
