//! `sanzi explain --lang zh`

use super::{WIDE_GAMES, corners, frozen, proved};
use sanzi_tests::Sandbox;

/// The moves and points that a text names, in order.
fn moves(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    words.filter(|word| matches!(word.as_bytes(), [b'a'..=b'z', b'1'..=b'9', ..])).collect()
}

fn assert_is_translated(sandbox: &Sandbox, file: &str) {
    let [english, chinese] = ["en", "zh"].map(|tag| sandbox.sanzi(&["explain", file, "--lang", tag]).success().stdout);
    let [mut of_english, mut of_chinese] = [&english, &chinese].map(|text| moves(text));
    // A sentence may name its moves in another order.
    of_english.sort_unstable();
    of_chinese.sort_unstable();
    assert_eq!(of_english, of_chinese, "{chinese}");
    let body = chinese.split_once("\n\n").unwrap().1.split_once("model-translated").unwrap().0;
    let is_english = |word: &&str| word.len() > 2 && !["side", "after", "depth", "pass"].contains(word);
    assert_eq!(body.split(|c: char| !c.is_ascii_lowercase()).find(is_english), None, "{chinese}");
    let width = |line: &str| line.chars().map(|c| if c >= '\u{3000}' { 2 } else { 1 }).sum::<usize>();
    assert_eq!(body.lines().find(|&line| width(line) > 80), None);
}

#[test]
fn the_text_names_the_same_moves_has_no_english_left_and_fits_eighty_columns() {
    for sandbox in [corners(), frozen()] {
        sandbox
            .files()
            .iter()
            .filter(|file| file.ends_with(".cert"))
            .for_each(|file| assert_is_translated(&sandbox, file));
    }
    for game in ["mnk-4-4-4", "mnk-9-9-4"] {
        assert_is_translated(&proved(&[game]), "game.cert");
    }
    for (_, rules) in WIDE_GAMES {
        let sandbox = Sandbox::default();
        sandbox.write("game.rules", rules);
        sandbox.sanzi(&["prove", "game.rules"]).success();
        assert_is_translated(&sandbox, "game.cert");
    }
}

#[test]
fn every_form_has_the_chinese_name_and_says_that_a_model_translated_it() {
    for format in ["text", "dot", "html"] {
        let run = frozen().sanzi(&["explain", "placing-three.cert", "--lang", "ZH", "--format", format]).success();
        run.prints("落子三子棋").prints("从开局起，X 必胜，至多需 9 步。").prints("model-translated");
    }
    frozen().sanzi(&["explain", "placing-three.cert", "--lang", "fr"]).failure(2, "en, zh");
}
