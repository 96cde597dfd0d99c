//! Rules files of one's own: faulty, saved in other forms, or hostile.

use super::ROW;
use sanzi_tests::{Sandbox, saved_forms};

#[test]
fn a_fault_gives_file_line_and_cause() {
    let sandbox = Sandbox::default();
    sandbox.write("bad.rules", format!("{ROW}\nslide a1-d1\n"));
    for command in ["solve", "prove"] {
        sandbox.sanzi(&[command, "bad.rules"]).is(2, "", "sanzi: bad.rules: line 6: unknown point `d1` in `a1-d1`\n");
    }
    assert_eq!(sandbox.files(), ["bad.rules"]);
}

#[test]
fn a_mistyped_track_suggests_the_nearest() {
    let sandbox = Sandbox::default();
    for (line, ending) in [
        ("slide row", "`row`; did you mean `rows`?"),
        ("line 3 diagonal", "`diagonal`; did you mean `diagonals`?"),
        ("slide rows anywhere", "`anywhere`; `anywhere` stands alone after `slide`"),
        ("line 1 d1", "`d1`"),
    ] {
        sandbox.write("bad.rules", format!("{ROW}{line}"));
        let message = format!("sanzi: bad.rules: line 5: unknown point {ending}\n");
        sandbox.sanzi(&["solve", "bad.rules"]).is(2, "", &message);
    }
}

#[test]
fn a_mistyped_directive_suggests_the_nearest_or_lists_all() {
    let sandbox = Sandbox::default();
    for (typed, hint) in [
        ("Slied", "did you mean `slide`?"),
        ("online", "did you mean `on-line`?"),
        ("first_slide", "did you mean `first-slide`?"),
        ("repetition", "the directives are name, board, hand"),
    ] {
        sandbox.write("bad.rules", format!("{ROW}{typed} rows"));
        sandbox.sanzi(&["solve", "bad.rules"]).failure(2, &format!("line 5: unknown directive `{typed}`; {hint}"));
    }
}

#[test]
fn a_forgotten_extension_is_suggested() {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", ROW);
    sandbox.sanzi(&["solve", "row"]).failure(2, "did you mean `row.rules`?");
}

#[test]
fn a_file_in_any_form_gives_the_same_theorem_and_fingerprint() {
    let sandbox = Sandbox::default();
    let theorem = |rules: &[u8]| {
        sandbox.write("row.rules", rules);
        sandbox.sanzi(&["prove", "row.rules"]).success();
        let checked = sandbox.check(&["row.cert", "--json"]).success().json();
        ["result", "plies", "choices", "rules_sha256"].map(|field| checked[field].clone())
    };
    let clean = theorem(ROW.as_bytes());
    for (form, bytes) in saved_forms(ROW) {
        assert_eq!(theorem(&bytes), clean, "{form}");
    }
}

#[test]
fn line_endings_and_encoding_do_not_reach_the_certificate() {
    let (sandbox, clean) = (Sandbox::default(), format!("# 三子\n{ROW}"));
    let certificate = |rules: &[u8]| {
        sandbox.write("row.rules", rules);
        sandbox.sanzi(&["prove", "row.rules"]).success();
        sandbox.read("row.cert")
    };
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    assert_eq!(certificate(windows.as_bytes()), certificate(clean.as_bytes()));
    assert_eq!(certificate(&sanzi_tests::utf16(&windows, u16::to_le_bytes)), certificate(clean.as_bytes()));
}

const HOSTILE: &str = "a\x1b[2J\x07\u{9b}\u{202e}\"\\z";
const SHOWN: &str = "a\\u{1b}[2J\\u{7}\\u{9b}\\u{202e}\"\\z";

#[test]
fn a_name_stays_text() {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", format!("name {HOSTILE}\n{ROW}"));
    sandbox.sanzi(&["solve", "row.rules"]).failure(2, "row.rules: line 1: a control character, U+001B");
    sandbox.write("row.rules", format!("name a\u{200b}\u{2060}\"\\z\n{ROW}"));
    for args in [&["solve", "row.rules"][..], &["prove", "row.rules"], &["prove", "row.rules", "--claim", "draw"]] {
        sandbox.sanzi(args).prints("a\\u{200b}\\u{2060}\"\\z: X wins in 3 plies\n");
    }
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let sandbox = Sandbox::default();
    let (rules, shown) = (format!("{HOSTILE}\n.rules"), format!("{SHOWN}\\u{{a}}"));
    sandbox.write(&rules, ROW);
    sandbox.sanzi(&["prove", &rules]).success().prints(&format!("{shown}: X wins")).prints(&format!("{shown}.cert ("));
    let run = sandbox.sanzi(&["prove", &rules, "--json"]).success();
    assert!(run.stdout.trim_end().chars().all(|c| c == ' ' || c.is_ascii_graphic()), "{:?}", run.stdout);
    assert_eq!(run.json()["file"], format!("{HOSTILE}\n.cert"));
    sandbox.write(&rules, "bord");
    sandbox.sanzi(&["solve", &rules]).failure(2, &format!("{shown}.rules: line 1"));
}
