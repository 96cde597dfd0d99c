//! `sanzi games`

use sanzi_tests::{Sandbox, root, rules_path};

#[test]
fn every_file_of_the_games_folder_is_listed_and_printed_as_written() {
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
    assert_eq!(files, Sandbox::with_files_of(&root().join("solver/games")).files());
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
