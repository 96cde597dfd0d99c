//! The ranking of `--suggest`, and the files that it writes.

use super::{built_in, fairness, lead, recipe};
use sanzi_tests::{Sandbox, saved_forms};

#[test]
fn drawn_games_come_first_and_then_the_smaller_gap() {
    let rows = fairness(&Sandbox::default(), &["placing-three", "--suggest"]);
    assert!(rows.is_sorted_by_key(|row| (row["result"] != "draw", lead(row).abs())));
    assert_eq!((&rows[0]["result"], recipe(&rows.last().unwrap()["remedies"])), (&"draw".into(), String::new()));
    // With random play, a game that is won can have a smaller gap than one that is drawn.
    let rows = fairness(&Sandbox::default(), &["placing-three", "--suggest", "--slip", "1"]);
    assert!(rows.is_sorted_by_key(|row| (row["result"] != "draw", lead(row).abs())));
    assert!(!rows.is_sorted_by_key(|row| lead(row).abs()));
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn each_written_file_proves_the_result_shown() {
    let sandbox = Sandbox::default();
    let rows = fairness(&sandbox, &["placing-three", "sliding-three-charge", "--suggest", "-o", "new/variants"]);
    let (unchanged, written): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row["file"].is_null());
    assert_eq!((unchanged.len(), written.len()), (2, 16));
    assert_eq!(std::fs::read_dir(sandbox.path("new/variants")).unwrap().count(), written.len());
    for row in written {
        let [file, claim, rules] = ["file", "result", "rules"].map(|field| row[field].as_str().unwrap());
        assert_eq!(sandbox.read(file), rules.as_bytes());
        let proved = sandbox.sanzi(&["prove", file, "--claim", claim, "-o", "variant.cert", "--json"]).success().json();
        assert_eq!(proved["plies"], row["plies"], "{file}");
        sandbox.check(&["variant.cert", "--rules", file, "--expect", claim]).success();
    }
}

#[test]
fn a_variant_keeps_the_authors_text_however_it_was_saved() {
    let sandbox = Sandbox::default();
    let text = built_in("placing-three");
    let changed = text.replace("name    Placing three", "name    Placing three, O slides first");
    sandbox.write("mine.rules", &text);
    let clean = sandbox.sanzi(&["fairness", "mine.rules", "--suggest", "-o", "."]).success().stdout;
    let written = String::from_utf8(sandbox.read("mine+other-slides-first.rules")).unwrap();
    assert_eq!(written, changed + "\n# Remedy: O slides first\nfirst-slide O\n");

    let table = |stdout: &str| stdout.lines().skip(1).map(String::from).collect::<Vec<_>>();
    for (form, bytes) in saved_forms(&text) {
        sandbox.write("mine.rules", bytes);
        let run = sandbox.sanzi(&["fairness", "mine.rules", "--suggest", "-o", "."]).success();
        assert_eq!(table(&run.stdout), table(&clean), "{form}");
    }
}

#[test]
fn a_variant_replaces_neither_an_input_nor_another_games_variant() {
    let sandbox = Sandbox::default();
    let mine = "achi+ban-winning.rules";
    sandbox.write(mine, built_in("pong-hau-ki"));
    sandbox.sanzi(&["fairness", "achi", mine, "--suggest", "-o", "."]).failure(2, "the command reads");
    sandbox.sanzi(&["fairness", "achi", "--suggest", "-o", mine]).failure(2, "a file has that name");
    assert_eq!(sandbox.read(mine), built_in("pong-hau-ki").as_bytes());
    sandbox.write("achi.rules", built_in("achi"));
    sandbox.sanzi(&["fairness", "achi", "achi.rules", "--suggest", "-o", "."]).failure(2, "the same file names");
}

#[test]
fn a_variant_too_large_for_the_odds_hides_no_other() {
    let sandbox = Sandbox::default();
    sandbox.write("rows.rules", "board OO...\nboard .....\nboard .....\nboard XX...\nslide rows\nblocked loses");
    let run = sandbox.sanzi(&["fairness", "rows.rules", "--suggest", "--memory", "1MB"]);
    run.failure(3, "rows.rules: with diagonal steps everywhere: too large for the odds").prints("fixed opening");
}

#[test]
fn the_ranking_says_so_when_no_remedy_helps() {
    let sandbox = Sandbox::default();
    // Whoever begins, and wherever, has a line at once or next.
    sandbox
        .write("won.rules", "board ...\nboard ...\nhand 2\nline 2 rows columns diagonals\nslide rows\nblocked draws");
    let verdict = |args: &[&str]| {
        let stdout = sandbox.sanzi(&[&["fairness", "--suggest"], args].concat()).success().stdout;
        stdout.lines().filter(|line| line.starts_with("No remedy")).collect::<String>()
    };
    assert_eq!(verdict(&["tic-tac-toe", "--slip=0"]), "No remedy helps: none makes the game more even than it is.");
    assert_eq!(verdict(&["won.rules", "--slip=1"]), "No remedy makes the game a draw.");
    assert_eq!(verdict(&["placing-three"]), "");
}
