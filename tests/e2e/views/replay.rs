//! A text proof stands on its own: a reader who has only the rules can check every word of it.

use super::reader::verify;
use super::{built_in, corners, flowed, frozen, proved};
use crate::commands::random_rules::random;
use sanzi_check::internal::{Rules, Side, move_words};
use sanzi_tests::{Sandbox, all_expected, root};

/// Deep enough for every proof here to be shown whole.
const WHOLE: [&str; 2] = ["--depth", "1000"];

/// Reads each strategy of a certificate, compares the findings with the checker's verdict, and returns the texts.
pub fn read_whole(sandbox: &Sandbox, file: &str) -> String {
    let verdict = sandbox.check(&[file, "--json"]).success().json();
    let rules = Rules::parse(verdict["rules"].as_str().unwrap()).unwrap();
    let opening: Vec<String> = serde_json::from_value(verdict["after"].clone()).unwrap();
    let (provers, loser) = match verdict["result"].as_str().unwrap() {
        "x-wins" => (vec![Side::X], "O"),
        "o-wins" => (vec![Side::O], "X"),
        _ => (vec![Side::X, Side::O], ""),
    };
    let read = |flags: &[&str], provers: &[Side]| {
        let text = sandbox.sanzi(&[&["explain", file], &WHOLE[..], flags].concat()).success().stdout;
        // Shown only if the test fails.
        println!("{}\n{text}", rules.canonical_text());
        let found = verify(&rules, &text, &opening, 0).into_iter().map(|one| (one.prover, one.plies, one.is_whole));
        let stated = provers.iter().map(|&prover| (prover, verdict["plies"].as_u64(), true));
        assert_eq!(found.collect::<Vec<_>>(), stated.collect::<Vec<_>>());
        text
    };
    let mut text = read(&[], &provers);
    if verdict["exact"] == true {
        text += &read(&["--side", loser], &[provers[0].other()]);
    }
    text
}

#[track_caller]
pub fn assert_all_occur(texts: &str, phrases: &[&str]) {
    let words = flowed(texts);
    assert_eq!(phrases.iter().find(|&phrase| !words.contains(phrase)), None, "no proof here has tried this wording");
}

#[test]
fn the_proof_of_each_small_built_in_game_can_be_followed_to_its_end() {
    let games = all_expected().into_iter().map(|(game, _)| game).filter(|game| built_in(game).points.len() <= 12);
    let texts: String = games.map(|game| read_whole(&proved(&[&game, "--exact"]), "game.cert")).collect();
    let mirrorings = ["left to right", "top to bottom", "diagonal a1-c3", "diagonal a3-c1", "half round"];
    assert_all_occur(&texts, &mirrorings);
    assert_all_occur(&texts, &["quarter clockwise", "anticlockwise", "relabelled by R2, then", " again", "loops back"]);
    assert_all_occur(&texts, &["Likewise", "(forced)", "anything else", "has made the line", "lasted long enough"]);
}

#[test]
fn so_can_those_for_the_corners_of_the_rules() {
    let sandbox = corners();
    let certificates = sandbox.files().into_iter().filter(|file| file.ends_with(".cert"));
    let texts: String = certificates.map(|file| read_whole(&sandbox, &file)).collect();
    assert_all_occur(&texts, &["must pass", "has no move", "Here O wins", "Here the game is drawn"]);
}

#[test]
fn so_can_the_published_proof_of_advanced_teeko() {
    read_whole(&Sandbox::default(), root().join("certs/teeko-advanced.cert").to_str().unwrap());
}

#[test]
fn so_can_those_after_an_opening() {
    for (game, opening) in [("placing-three", "b1"), ("placing-three", "a1"), ("placing-three-swap", "b2 c3 b1 b3 a3")]
    {
        read_whole(&proved(&[game, "--after", opening, "--exact"]), "game.cert");
    }
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn so_can_those_for_random_rules() {
    let texts: String = (0..120)
        .map(|seed| {
            let sandbox = Sandbox::default();
            sandbox.write("game.rules", random::rules_text(seed));
            sandbox.sanzi(&["prove", "game.rules", "--exact"]).success();
            read_whole(&sandbox, "game.cert")
        })
        .collect();
    assert_all_occur(&texts, &["xb1", "must pass", "has fewer than", "is drawn as", "relabelled"]);
}

#[test]
fn a_side_that_moves_twice_makes_both_moves_in_one_case() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "twice.rules",
        "board ....\nhand 1\nslide rows\nline O 1 a1\nonly 2 b1 c1\nfirst-slide O\nblocked draws",
    );
    sandbox.sanzi(&["prove", "twice.rules", "--after", "d1"]).success();
    assert_all_occur(
        &read_whole(&sandbox, "twice-after-d1.cert"),
        &["O wins by b1 and then b1-a1, with a piece on a1."],
    );
}

#[test]
fn a_large_proof_is_cut_short_and_its_advice_opens_the_next_part() {
    let (sandbox, rules) = (proved(&["four-mens-morris"]), built_in("four-mens-morris"));
    let mut after = String::new();
    for part in 0..3 {
        let text = sandbox.sanzi(&["explain", "game.cert", "--side", "O", "--after", &after]).success().stdout;
        let found = verify(&rules, &text, &move_words(&after), 0);
        if part > 0 && found[0].is_whole {
            break;
        }
        assert!(found.len() == 1 && !found[0].is_whole && text.matches("\nPosition ").count() <= 30, "{text}");
        let next = text.split("--after \"").nth(1).unwrap().split('"').next().unwrap();
        assert!(next.starts_with(&after) && next.len() > after.len(), "{text}");
        after = next.into();
    }
    let deeper = sandbox.sanzi(&["explain", "game.cert", "--depth", "8"]).success().stdout;
    assert_eq!(verify(&rules, &deeper, &[], 0).len(), 2);
    assert_all_occur(&deeper, &["relabelled by R1", "(not shown)"]);
}

#[test]
fn each_depth_shows_more_of_a_win_and_keeps_its_bound() {
    let (sandbox, rules) = (proved(&["placing-three"]), built_in("placing-three"));
    let mut counts = Vec::new();
    for depth in ["1", "3", "5", "7", "9"] {
        let text = sandbox.sanzi(&["explain", "game.cert", "--depth", depth]).success().stdout;
        let found = verify(&rules, &text, &[], 0);
        assert_eq!((found[0].plies, found[0].is_whole), (Some(9), depth == "9"), "{text}");
        counts.push(text.matches("\nPosition ").count());
    }
    assert!(counts[0] == 1 && counts.is_sorted_by(|fewer, more| fewer < more), "{counts:?}");
}

#[test]
fn the_part_after_any_defence_is_drawn_on_the_real_board() {
    let (sandbox, rules) = (proved(&["placing-three"]), built_in("placing-three"));
    for defence in ["a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"] {
        let after = format!("b2 {defence}");
        let text = sandbox.sanzi(&["explain", "game.cert", "--after", &after]).success().stdout;
        let found = verify(&rules, &text, &move_words(&after), 2);
        assert_eq!((found[0].plies, found[0].is_whole), (Some(7), true), "{text}");
        assert!(text.contains(&format!("so X wins if play begins {after}. QED")), "{text}");
    }
}

#[test]
fn the_reader_catches_a_false_text() {
    let sandbox = frozen();
    let faults = [
        ("placing-three", "(mirrored left to right)", "(mirrored top to bottom)", "is not alike"),
        ("placing-three", "b1, b3 or c3", "b1 or c3", "leaves out a defence"),
        ("placing-three", "X answers b2-b3", "X answers b2-b1", "the board is wrong"),
        ("placing-three", "a2 (forced)", "a2", "wrongly marked"),
        ("placing-three", "X wins by c2-c3", "X wins by c2-b2", "the game is not over"),
        ("placing-three", "the line a2-b2-c2", "the line a1-b2-c3", "no full line"),
        ("placing-three", "within 8 plies", "within 6 plies", "the bound at position 2 is wrong"),
        ("pong-hau-ki", "mirrored left to right.", "mirrored top to bottom.", "is no symmetry"),
        ("pong-hau-ki", ", mirrored left to right.", ".", "that is not position"),
        ("pong-hau-ki", "play loops back to position 2", "position 2 again", "every loop is marked"),
    ];
    for (game, right, wrong, finding) in faults {
        let text = sandbox.sanzi(&["explain", &format!("{game}.cert")]).success().stdout;
        verify(&built_in(game), &text, &[], 0);
        assert!(text.contains(right), "expected `{right}` in: {text}");
        let panic = std::panic::catch_unwind(|| verify(&built_in(game), &text.replacen(right, wrong, 1), &[], 0));
        let message = *panic.expect_err(wrong).downcast::<String>().unwrap();
        assert!(message.contains(finding), "{wrong}: {message}");
    }
}
