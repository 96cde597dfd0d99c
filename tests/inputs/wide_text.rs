//! The words that need format 2: what is refused, and their canonical text.

use crate::canonical::rows;
use crate::fixtures::canonical;
use crate::refusals::{accepted, refused, refused_last};

const JUMP: &str = "a jump is `move AB. ..A rows`";
const FLANK: &str = "flanking is `capture ABA A.A rows`";

/// The canonical rows with this beginning. The whole text must read back to itself.
#[track_caller]
fn spelled(text: &str, beginning: &str) -> String {
    let whole = canonical(&format!("blocked draws;{text}"));
    assert_eq!(canonical(&whole), whole);
    rows(text, beginning)
}

#[test]
fn a_faulty_pattern_gets_its_line_its_cause_and_an_example() {
    for (directive, pattern, cause) in [
        ("move", "AC. ..A", "`C` is no mark: A is the mover's piece, B the enemy's, . none, * any"),
        ("move", "AB. .A", "BEFORE and AFTER differ in length"),
        ("move", "A*. ..A", "`*` cannot become `.`"),
        ("move", "A.| .A.", "`|` cannot become `.`"),
        ("move", "A.. .AB", "`.` cannot become `B`"),
        ("move", "A|. .|A", "`|` may only be the first or the last mark"),
        ("move", "A. AA", "exactly one `A` must become `.`"),
        ("move", "AA. ..A", "exactly one `A` must become `.`"),
        ("move", "AB ..", "exactly one `.` or `B` must become `A`"),
        ("move", "AB. .AA", "exactly one `.` or `B` must become `A`"),
        ("capture", "AB AA", "`B` cannot become `A`"),
        ("capture", "AB ..", "`A` cannot become `.`"),
        ("capture", "AB AB", "at least one `B` must become `.`"),
        ("capture", "*B *.", "an `A` must stand for the piece just played"),
    ] {
        let example = if directive == "move" { JUMP } else { FLANK };
        refused_last(
            &format!("{directive} {pattern} rows"),
            &format!("in the pattern `{pattern}`, {cause}; {example}"),
        );
    }
}

#[test]
fn a_written_track_must_have_a_place_for_the_pattern_without_a_point_twice() {
    refused_last("move AB. ..A a1-b1", &format!("the track `a1-b1` is shorter than 3 points; {JUMP}"));
    let twice = "`a1>b1>a1` has a point twice in one place of the pattern";
    refused_last("capture AB| A.| a1>b1>a1", &format!("{twice}; {FLANK}"));
    refused_last("move A. .A anywhere", &format!("unknown point `anywhere`; {JUMP}"));
    accepted("move |A.| |.A| a1-b1;move A.... ....A rows;move AB. ..A a1-b1-b2-a1-b1");
}

#[test]
fn a_faulty_track_gets_an_example() {
    let mixed = "the track `a1>b1-c1` mixes - and >; write a1-a2-a3 for both ways, a1>a2>a3 for one";
    for directive in ["slide", "drop", "line 2", "except"] {
        refused_last(&format!("{directive} a1>b1-c1"), mixed);
    }
    for word in ["columns", "a2-a1", "a1", "x"] {
        let cause = format!("`drop` takes one-way tracks, and `{word}` is none; write `drop down` or `drop a3>a2>a1`");
        refused_last(&format!("drop {word}"), &cause);
    }
    refused_last("drop a1>a2>a1", "`a1>a2>a1` has a point twice; write a track such as a3>a2>a1");
    refused_last("slide a1>a1", "`a1>a1` has a point twice in one line or step");
    refused_last("only 1 a1>a2", "unknown point `a1>a2`; write a move as b2 or a1-a2, without a capture");
}

#[test]
fn a_side_captures_by_lines_or_by_patterns_but_not_by_both() {
    let cause = |side: &str| format!("{side} has `on-line captures` and a pattern that captures; keep one of the two");
    refused_last("on-line captures;capture O AB A. rows", &cause("O"));
    refused_last("move AB .A rows;on-line X captures", &cause("X"));
    accepted("on-line X captures;capture O AB A. rows;move X AB. .BA rows");
}

#[test]
fn each_side_has_an_ending_once_and_needs_its_blocked() {
    for (directive, value) in [("on-line", "wins"), ("lose-below", "0"), ("fly-at", "0")] {
        refused_last(&format!("{directive} {value};{directive} O {value}"), &format!("`{directive} O` is given twice"));
        refused_last(&format!("{directive} X {value};{directive} {value}"), &format!("`{directive} X` is given twice"));
    }
    refused_last("placing first;placing first", "`placing` is given twice");
    refused("board .;blocked X wins", "`blocked` is missing for O: each side needs one");
    refused("board .;blocked O wins", "`blocked` is missing for X: each side needs one");
}

#[test]
fn the_words_decide_whether_format_2_is_needed() {
    let is_wide = |words: &str| {
        canonical(&format!("board .X;{words}"));
        sanzi_check::internal::v1::has_later_words(&words.replace(';', "\n"))
    };
    let idle = ["placing first", "drop up", "move A. .A up", "capture AB A. up", "slide up", "line 2 a1>b1"];
    for words in idle.into_iter().chain(["on-line X wins", "lose-below O 0", "fly-at X 0"]) {
        assert!(is_wide(&format!("blocked draws;{words}")), "{words}");
    }
    assert!(is_wide("blocked wins") && is_wide("blocked X draws;blocked O draws"));
    assert!(!is_wide("name up a1>a2;hand X 1;slide O rows;line X 2 rows;on-line wins;blocked draws # drop down"));
}

#[test]
fn a_drop_is_spelled_in_whole_stacks_if_it_can_be_and_else_in_pairs() {
    assert_eq!(spelled("board ..;board ..;board ..;drop down a2>a1", "drop"), "drop a3>a2>a1 b3>b2>b1");
    assert_eq!(spelled("board ....;drop d1>b1>a1 c1>b1>a1", "drop"), "drop c1>b1>a1 d1>b1>a1");
    assert_eq!(spelled("board ...;drop c1>b1 b1>a1", "drop"), "drop b1>a1 c1>b1");
    assert_eq!(spelled("board ..;drop left right", "drop"), "drop a1>b1 b1>a1");
    assert_eq!(spelled("board ..;drop up", "drop"), "");
}

#[test]
fn steps_both_ways_come_before_those_one_way_however_they_were_written() {
    let steps = "board ...;slide right;slide X b1>a1;move O .A A. b1>c1";
    assert_eq!(spelled(steps, "slide"), "slide X a1-b1;slide O b1-c1;slide X b1>c1;slide O a1>b1");
    assert_eq!(spelled("board ..;move A.| .A| rows", "slide"), "slide anywhere");
    assert_eq!(spelled("board ...;slide left;move A.| .A| right", "slide"), "slide b1-c1;slide b1>a1");
}

#[test]
fn a_placed_pattern_is_spelled_along_its_points_in_order_and_without_a_bar() {
    assert_eq!(spelled("board ...;move ab. ..a rows", "move"), "move AB. ..A a1>b1>c1 c1>b1>a1");
    assert_eq!(spelled("board ...;move X BA. B.A c1>a1>b1", "move"), "move X A.B .AB a1>b1>c1");
    assert_eq!(spelled("board ...;move A.| .A| right", "move"), "move A.* .A* a1>b1>c1");
    assert_eq!(spelled("board ...;capture ABA A.A left", "capture"), "capture ABA A.A a1>b1>c1");
    assert_eq!(spelled("board ...;capture BAA .AA right", "capture"), "capture AAB AA. c1>b1>a1");
    let groups = "board ..;capture O AB A. right;move X AB .A right;move AB .A left";
    assert_eq!(
        spelled(groups, "move") + ";" + &spelled(groups, "capture"),
        "move AB .A b1>a1;move X AB .A a1>b1;capture O AB A. a1>b1"
    );
}

#[test]
fn every_wider_rule_has_its_place_and_sides_that_agree_share_a_row() {
    let text = "fly-at O 2;lose-below X 1;lose-below O 1;blocked O wins;blocked X passes;on-line X loses;line 2 up;\
                capture AB A. up;move AB .A down;slide right;drop down;placing optional;board X.;board .O";
    let expected = "board X .;board . O;hand X 0;hand O 0;turn X;placing optional;drop a2>a1 b2>b1;slide a1>b1 a2>b2;\
                    move AB .A a2>a1 b2>b1;capture AB A. a1>a2 b1>b2;line 2 a1-a2 b1-b2;on-line X loses;on-line O wins;\
                    blocked X passes;blocked O wins;lose-below 1;fly-at X 0;fly-at O 2;";
    assert_eq!([canonical(text), canonical(expected)], [(); 2].map(|()| expected.replace(';', "\n")));
    assert_eq!(canonical("board .;placing first;blocked X draws;blocked O draws"), canonical("board .;blocked draws"));
}
