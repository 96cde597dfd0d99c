//! `--plot`

use super::built_in;
use sanzi_tests::Sandbox;

fn plot_of(sandbox: &Sandbox, game: &str) -> String {
    sandbox.sanzi(&["fairness", game, "--plot", "odds.svg"]).success().prints("Odds at slip 0.1");
    String::from_utf8(sandbox.read("odds.svg")).unwrap()
}

#[test]
fn only_results_that_occur_are_drawn() {
    let sandbox = Sandbox::default();
    sandbox.write("endless.rules", "board X O\nblocked passes");
    for (game, drawn) in
        [("tic-tac-toe", [true; 3]), ("achi", [true, true, false]), ("endless.rules", [false, false, true])]
    {
        let svg = plot_of(&sandbox, game);
        assert_eq!(["X wins", "O wins", "draw"].map(|label| svg.lines().any(|line| line == label)), drawn, "{game}");
    }
}

#[cfg(unix)]
#[test]
fn a_files_name_stays_text() {
    let (sandbox, name) = (Sandbox::default(), "<b>&\x1b[2J\u{ffff}.rules");
    sandbox.write(name, built_in("pong-hau-ki"));
    assert!(plot_of(&sandbox, name).contains("&lt;b&gt;&amp;\\u{1b}[2J\\u{ffff}"));
    for args in [&[name][..], &[name, "--json"], &[name, "--suggest", "-o", "."]] {
        assert!(!sandbox.sanzi(&[&["fairness"], args].concat()).success().stdout.contains('\x1b'));
    }
}

#[test]
fn a_plot_replaces_no_rules_file_and_is_whole_or_not_written() {
    let sandbox = Sandbox::default();
    sandbox.write("mine.rules", built_in("achi"));
    sandbox.sanzi(&["fairness", "achi", "mine.rules", "--plot", "mine.rules"]).failure(2, "the command reads");
    assert_eq!(sandbox.read("mine.rules"), built_in("achi").as_bytes());
    sandbox.sanzi(&["fairness", "achi", "--plot", "missing/odds.svg"]).failure(2, "its folder does not exist");
    sandbox.sanzi(&["fairness", "achi", "--plot", "odds.png"]).failure(2, "other content than SVG (.svg)");
    sandbox.sanzi(&["fairness", "pong-hau-ki", "mnk-4-3-3", "--memory=1MB", "--plot=odds.svg"]).failure(3, "too large");
    assert_eq!(sandbox.files(), ["mine.rules"]);
}
