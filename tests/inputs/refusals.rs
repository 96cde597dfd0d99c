//! Each refusal of `docs/rules.md` gives the line and the cause, and starts exactly at its boundary.

use crate::fixtures::{TEXT_LIMIT, canonical, padded, rules, sliding_rules};
use sanzi_check::internal::Rules;
use sanzi_check::internal::{Mistake, Place};

const BASE: &str = "board ...;board ...;board ...;blocked draws";

#[track_caller]
pub fn refused(text: &str, message: &str) {
    let error = Rules::parse(&text.replace(';', "\n")).expect_err(text);
    assert_eq!((error.to_string().as_str(), error.exit_status()), (message, 2), "{text}");
}

/// Adds the directives to a sound game, and expects the last of them to be blamed.
#[track_caller]
pub fn refused_last(directives: &str, cause: &str) {
    refused(&format!("{BASE};{directives}"), &format!("line {}: {cause}", 5 + directives.matches(';').count()));
}

#[track_caller]
pub fn accepted(directives: &str) -> String {
    canonical(&format!("{BASE};{directives}"))
}

#[test]
fn an_unknown_directive_is_a_typed_error_that_keeps_the_word() {
    refused_last("Slied rows", "unknown directive `Slied`");
    refused_last("hand3", "unknown directive `hand3`");
    refused_last(". . .", "unknown directive `.`");
    let error = Rules::parse("# comment\n\nbord .").unwrap_err();
    assert!(matches!(error.reason().find(), Some(Place::OnLine { number: 3, .. })));
    assert_eq!(error.reason().find(), Some(&Mistake::UnknownDirective { word: "bord".into() }));
}

#[test]
fn a_directive_without_arguments_shows_its_form() {
    for form in [
        "name TEXT",
        "board ROW",
        "hand [SIDE] N",
        "turn X|O",
        "slide [SIDE] TRACK...",
        "drop TRACK...",
        "move [SIDE] BEFORE AFTER TRACK...",
        "capture [SIDE] BEFORE AFTER TRACK...",
        "placing first|optional",
        "line [SIDE] [exactly] N TRACK...",
        "except [SIDE] TRACK...",
        "on-line [SIDE] wins|loses|captures",
        "blocked [SIDE] wins|loses|draws|passes",
        "first-slide X|O",
        "only PLY,PLY... MOVE...",
        "lose-below [SIDE] N",
        "fly-at [SIDE] N",
    ] {
        let directive = form.split(' ').next().unwrap();
        refused_last(directive, &format!("expected `{form}`"));
        refused_last(&format!("{directive}  # a comment is no argument"), &format!("expected `{form}`"));
    }
}

#[test]
fn wrong_arguments_show_the_form() {
    for (form, wrong) in [
        ("hand [SIDE] N", &["X", "3 3", "X O 3", "3 X", "Y 3"][..]),
        ("turn X|O", &["Y", "X O", "X X", "1"]),
        ("slide [SIDE] TRACK...", &["X", "O"]),
        ("line [SIDE] [exactly] N TRACK...", &["3", "X", "O 3", "rows"]),
        ("move [SIDE] BEFORE AFTER TRACK...", &["X", "A. .A", "O A. .A", "rows"]),
        ("capture [SIDE] BEFORE AFTER TRACK...", &["AB A.", "X AB A."]),
        ("placing first|optional", &["last", "X optional", "first optional"]),
        ("except [SIDE] TRACK...", &["X"]),
        ("on-line [SIDE] wins|loses|captures", &["win", "draws", "X O wins", "wins loses"]),
        ("first-slide X|O", &["both", "O X"]),
        ("only PLY,PLY... MOVE...", &["1", "1,2", "a1", "a1 1", ","]),
        ("lose-below [SIDE] N", &["3 X", "3 3"]),
        ("fly-at [SIDE] N", &["3 O", "3 3"]),
    ] {
        for arguments in wrong {
            refused_last(&format!("{} {arguments}", form.split(' ').next().unwrap()), &format!("expected `{form}`"));
        }
    }
    refused("board .;blocked win", "line 2: expected `blocked [SIDE] wins|loses|draws|passes`");
    refused("board .;blocked Y loses", "line 2: expected `blocked [SIDE] wins|loses|draws|passes`");
}

#[test]
fn an_unknown_point_is_named_with_its_track() {
    refused_last("slide a1-d1", "unknown point `d1` in `a1-d1`");
    refused_last("line 2 a3-a4", "unknown point `a4` in `a3-a4`");
    refused_last("slide a1--b1", "unknown point `` in `a1--b1`");
    refused_last("slide a01-b1", "unknown point `a01` in `a01-b1`");
    refused_last("line 1 a0", "unknown point `a0`");
    refused_last("slide row", "unknown point `row`");
    refused_last("slide rows anywhere", "unknown point `anywhere`");
    refused_last("except z9", "unknown point `z9`");
    refused("board .-.;blocked draws;slide a1-b1", "line 3: unknown point `b1` in `a1-b1`");
}

#[test]
fn an_only_move_is_a_placement_a_slide_or_a_pass() {
    let cure = "write a move as b2 or a1-a2, without a capture";
    refused_last("only 1 a1xb1", &format!("unknown point `a1xb1`; {cure}"));
    refused_last("only 1 a1 2", &format!("unknown point `2`; {cure}"));
    refused_last("only 1 a1-d4", &format!("unknown point `d4` in `a1-d4`; {cure}"));
    refused_last("only 1 a1-a1", "`a1-a1` is not a move");
    refused_last("only 1 a1-a2-a3", "`a1-a2-a3` is not a move");
}

#[test]
fn board_and_blocked_are_required() {
    for text in ["", "# nothing", "blocked loses", "board ---;board ---;blocked loses"] {
        refused(text, "`board` is missing, or has no points");
    }
    refused("board .", "`blocked` is missing: say whether a side with no move loses, draws or passes");
}

#[test]
fn a_board_has_known_marks_in_rows_of_one_width() {
    refused("board ...;board ..;board ...", "line 2: ragged board: this row is 2 wide, the others 3");
    refused("board . .;;board . . -", "line 1: ragged board: this row is 2 wide, the others 3");
    refused("board . . -;;board . .", "line 3: ragged board: this row is 2 wide, the others 3");
    refused("board ..;board ..;board ...", "line 3: ragged board: this row is 3 wide, the others 2");
    refused("board ..;board ...;board ...", "line 1: ragged board: this row is 2 wide, the others 3");
    refused("board .*.;board ...", "line 1: unknown mark `*` on the board; write . X O or -");
}

#[test]
fn a_board_has_at_most_400_points_26_columns_and_26_rows() {
    let too_large = "line 1: a board has at most 400 points, 26 columns and 26 rows";
    let board = |row: &str, rows: usize| format!("{}blocked draws", format!("board {row};").repeat(rows));
    for (row, rows, points) in [("........", 8, 64), ("........--", 8, 64), (&".".repeat(26), 1, 26), (".", 26, 26)] {
        assert_eq!(rules(&board(row, rows)).points.len(), points);
    }
    refused(&format!("board .{};{}", "-".repeat(19), board(&".".repeat(20), 20)), too_large);
    refused(&board(&".".repeat(27), 1), too_large);
    refused(&board(&format!(".{}", "-".repeat(26)), 1), too_large);
    refused(&board(".", 27), too_large);
    refused(&format!("board -;{}", board(".", 26)), too_large);
}

#[test]
fn a_number_is_decimal_digits_within_its_range() {
    for (directive, least, most) in [
        ("hand #", 0, 255),
        ("hand O #", 0, 255),
        ("fly-at #", 0, 255),
        ("only # a1", 1, 255),
        ("line X # rows", 1, 64),
    ] {
        for number in [least, most] {
            accepted(&directive.replace('#', &number.to_string()));
        }
        let below = if least == 0 { "-1" } else { "0" };
        for word in [below, &(most + 1).to_string(), "99999999999999999999999", "3.0", "0x3", "1e1"] {
            let cause = format!("expected a number from {least} to {most}, found `{word}`");
            refused_last(&directive.replace('#', word), &cause);
        }
    }
    assert!(accepted("hand 255;lose-below 255").contains("lose-below 255\n"));
    assert_eq!(accepted("hand 003"), accepted("hand 3"));
    refused_last("lose-below 256", "expected a number from 0 to 255, found `256`");
    refused_last("hand +3", "expected a number from 0 to 255, found `+3`");
    refused_last("hand three", "expected a number from 0 to 255, found `three`");
    refused_last("line rows columns", "expected a number from 1 to 64, found `rows`");
}

#[test]
fn a_single_valued_directive_is_given_once_even_with_the_same_value() {
    for once in ["name A", "turn X", "on-line wins", "first-slide O", "lose-below 0", "fly-at 1"] {
        let directive = once.split(' ').next().unwrap();
        refused_last(&format!("{once};{}", once.to_uppercase()), &format!("`{directive}` is given twice"));
    }
    refused_last("blocked draws", "`blocked` is given twice");
    refused_last("hand 3;hand 3", "`hand X` is given twice");
    refused_last("hand 3;hand O 3", "`hand O` is given twice");
    refused_last("hand X 1;hand 2", "`hand X` is given twice");
    refused_last("only 1,3 a1;only 2,03 a1", "`only 3` is given twice");
    refused_last("only 2,2 a1", "`only 2` is given twice");
}

#[test]
fn no_line_or_step_has_a_point_twice() {
    refused_last("slide a1-b1-b1", "`a1-b1-b1` has a point twice in one line or step");
    refused_last("line 3 a1-b1-a1", "`a1-b1-a1` has a point twice in one line or step");
    refused_last("line 2 rows;except a1-b1-a1", "`a1-b1-a1` has a point twice in one line or step");
    assert_eq!(accepted("line 2 a1-b1-a1"), accepted("line 2 a1-b1"));
}

#[test]
fn a_written_track_is_long_enough() {
    refused_last("line 3 rows a1-b1", "the track `a1-b1` is shorter than 3 points");
    refused_last("slide a1", "the track `a1` is shorter than 2 points");
    assert_eq!(accepted("line 4 rows columns diagonals"), accepted(""));
}

#[test]
fn each_word_of_an_except_names_a_line_of_its_side() {
    refused_last("except a1-b1-c1", "`except a1-b1-c1` names no line");
    refused_last("line 3 rows;except a1-b1", "`except a1-b1` names no line");
    refused_last("line 2 rows;except a1-b1-c1", "`except a1-b1-c1` names no line");
    refused_last("line X 3 rows;except O a1-b1-c1", "`except a1-b1-c1` names no line");
    refused_last("line 3 rows;except a1-b1-c1 columns", "`except columns` names no line");
    assert_eq!(accepted("line O 3 a1-b1-c1;except a1-b1-c1"), accepted(""));
    assert_eq!(accepted("line 3 a1-b1-c1;except a1-b1-c1;except c1-a1-b1"), accepted(""));
}

#[test]
fn a_start_that_is_already_decided_blames_its_cause() {
    let full = "line 2: the start is already decided: a side has a full line; `except` can leave it out";
    refused("blocked draws;board XX.;line 2 rows", full);
    refused("blocked draws;board .OO;line 2 rows;on-line loses;lose-below 0", full);
    rules("blocked draws;board XX.;line 2 rows;on-line captures");
    rules("blocked draws;board XX.;line 2 rows;except X a1-b1");
    rules("blocked draws;board XX.;line O 2 rows");

    let short = "line 4: the start is already decided: a side has fewer pieces than `lose-below`";
    refused("blocked draws;board XO.;hand X 1;lose-below 2", short);
    refused("blocked draws;board XO.;hand O 1;lose-below 2", short);
    rules("blocked draws;board XO.;hand 1;lose-below 2");
}

#[test]
fn a_zero_for_the_letter_o_is_named() {
    refused("board ...;board X.0", "line 2: a zero on the board; write the letter O");
    for directive in ["turn 0", "first-slide 0", "hand 0 3", "slide 0 rows", "line 0 3 rows", "except 0 a1-b1-c1"] {
        refused_last(directive, "a zero where a side belongs; write the letter O");
    }
}

#[test]
fn outside_names_and_comments_only_ascii_is_read() {
    refused_last("turn Ｘ", "full-width character `Ｘ` (U+FF38); write plain ASCII");
    refused_last("ｎame A", "full-width character `ｎ` (U+FF4E); write plain ASCII");
    refused_last("only 1，3 a1", "full-width character `，` (U+FF0C); write plain ASCII");
    refused_last("slide a1–b1", "unexpected character `–` (U+2013); write plain ASCII");
    refused_last("turn О", "unexpected character `О` (U+041E); write plain ASCII");
    refused_last("hand 3\u{200b}", "unexpected character `\u{200b}` (U+200B); write plain ASCII");
    refused_last("hand \x1b3", "a control character, U+001B, which can hide or reorder text; delete it");
    assert_eq!(accepted("NAME 三子棋 Ｘ;hand 3 # 三枚，各"), accepted("hand 3"));
}

#[test]
fn a_break_that_only_some_editors_show_is_refused_even_in_a_comment() {
    for odd in ['\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'] {
        let cause = format!("an unusual line break, U+{:04X}; use a plain one", odd as u32);
        refused_last(&format!("# comment{odd}turn O"), &cause);
    }
    refused_last("name A\0", "a NUL byte: is this UTF-16 without a byte-order mark? Save it as UTF-8");
}

#[test]
fn rules_past_the_size_limit_are_a_limit_and_no_fault() {
    assert!(Rules::parse(&padded(&sliding_rules(), TEXT_LIMIT)).is_ok());
    let error = Rules::parse(&padded(&sliding_rules(), TEXT_LIMIT + 1)).unwrap_err();
    assert_eq!((error.exit_status(), &**error.reason()), (3, "the rules are over the limit of 262144 bytes"));
}

#[test]
fn short_rules_whose_canonical_text_is_past_the_limit_are_a_limit() {
    // One list of moves is written out for each of its plies. `hand X` tunes the length by single bytes.
    let points: Vec<String> = ('a'..='h').flat_map(|c| (1..=8).map(move |row| format!("{c}{row}"))).collect();
    let slides = |count: usize| -> String {
        let pairs =
            points.iter().flat_map(|a| points.iter().filter(move |&b| a != b).map(move |b| format!(" {a}-{b}")));
        pairs.take(count).collect()
    };
    let plies: String = (100..200).map(|ply| format!(" {ply}")).collect();
    let text =
        |last: &str| format!("{}blocked draws;only{plies}{};only 1{last}", "board ........;".repeat(8), slides(434));
    let missing = TEXT_LIMIT - canonical(&text(" a1")).len();
    let placements = if missing % 6 < 3 { " a1" } else { " a1 a2" };
    let fitting =
        format!("{};hand X {}", text(&format!("{placements}{}", slides(missing / 6))), 10u8.pow(missing as u32 % 3));
    assert_eq!(canonical(&fitting).len(), TEXT_LIMIT);
    let error = Rules::parse(&format!("{fitting};hand O 10").replace(';', "\n")).unwrap_err();
    assert_eq!(
        (error.exit_status(), &**error.reason()),
        (3, "the rules, spelled out, are over the limit of 262144 bytes")
    );
}
