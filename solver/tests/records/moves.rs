//! The ways to write a move.

use crate::{BREAKTHROUGH, CONNECT_FOUR, MORRIS, asked, game, is_refused, reads, refuses};
use sanzi::FirstColumn;

#[test]
fn columns_are_moves_where_pieces_drop() {
    let typed =
        ["4453", "4, 4, 5, 3", "d d e c", "DDEC", "44 53", "445 3", "4; 4; 5; 3", "d; d; e; c", "４４５３", "d1 4 e 3"];
    reads(CONNECT_FOUR, &typed, "d1 d2 e1 c1");
    let saved = ["1. 4 4 2. 5 3", "1.4 4 2.5 3 3.", "1. 4 2. 4 3. 5 4. 3", "[4, 4, 5, 3]", "['d', 'd', 'e', 'c']"];
    reads(CONNECT_FOUR, &saved, "d1 d2 e1 c1");
    reads("connect-four-12x5", &["11 1 12", "k a l"], "k1 a1 l1");
}

#[test]
fn columns_count_from_zero_only_if_that_is_said() {
    let from_zero = |moves: &str| game(CONNECT_FOUR).after_counting_from(moves, FirstColumn::Zero);
    assert_eq!(asked(from_zero("3306 d")), "d1 d2 a1 g1 d3");
    is_refused(from_zero("37"), "there is no column 7; columns count from 0 to 6");
    // The zero is the cause, though a column is full before it.
    refuses(CONNECT_FOUR, &[("330", "there is no column 0"), ("3 3 3 3 3 3 3 0", "there is no column 0")]);
}

#[test]
fn columns_that_could_be_read_otherwise_are_refused() {
    let faults = [
        ("4. 4. 5. 3.", "`4.` is written as a move number"),
        ("4.4.5.3", "`4.` is written as a move number"),
        ("4.4", "`4.` is written as a move number"),
        ("4453.", "`4453.` is written as a move number"),
        ("4 4 5 3.", "`3.` is written as a move number"),
        ("1. 4 4 2. 5 3.", "`3.` is written as a move number"),
        ("4,,5,3", "a move is missing before a comma"),
        (", 4, 5, 3", "a move is missing before a comma"),
        ("4, 4, #N/A, 3", "`#n/a` is not a move"),
        ("d; d; oops; c", "`oops` is not a move"),
        (". . 1 2\n. 1 2 1", "`.` is not a move"),
        ("..12..", "is not a move"),
        ("4, 12, 3", "there is no column 12"),
        ("(4, 4, 5, 3)", "`(` begins a variation"),
        ("{4, 4, 5, 3}", "the record holds no move"),
        ("48", "there is no column 8; columns count from 1 to 7"),
        ("4444444", "at ply 7: no piece can be dropped into column d; legal moves: a1 b1 c1 e1 f1 g1"),
        ("12121212", "at ply 8; legal moves: none, the game is over"),
    ];
    refuses(CONNECT_FOUR, &faults);
    refuses("connect-four-4x4", &[("1212\n2121\n2121\n1212", "this is the diagram of a position")]);
    refuses("connect-four-12x5", &[("4453", "so part them by spaces or commas")]);
}

#[test]
fn points_may_run_together() {
    reads("gomoku", &["h8h9i8a15", "H8H9 I8A15"], "h8 h9 i8 a15");
    reads("mnk-25-3-4", &["w1x1x2y3"], "w1 x1 x2 y3");
    reads("sliding-three", &["a1a2 b3b2", "a1a2b3b2", "a1-a2b3-b2", "a1 - a2, b3–b2"], "a1-a2 b3-b2");
    reads("placing-three", &["a1a2b1b2c2c1c2c3"], "a1 a2 b1 b2 c2 c1 c2-c3");
}

#[test]
fn a_capture_may_be_short_where_only_one_move_fits() {
    for capture in ["b3xa4", "b3 x a4", "b3×a4", "b3-a4", "b3a4", "b3-a4xa4"] {
        reads(BREAKTHROUGH, &[&format!("b2-b3 c4-c3 {capture}")], "b2-b3 c4-c3 b3-a4xa4");
    }
    reads("board XO..O\nmove AB. ..A rows\nblocked loses", &["a1xc1", "a1xb1"], "a1-c1xb1");
    refuses(BREAKTHROUGH, &[("b2xb3", "illegal move `b2xb3` at ply 1")]);
    refuses(MORRIS, &[("a1 a7 d1 d7 g1", "`g1` at ply 5 fits several legal moves: g1xa7 g1xd7")]);
    let two_ways = "board .O.\nboard .XO\nboard ...\nmove A.B .A. b2>a2>b3 b2>b1>b3\nblocked loses";
    refuses(two_ways, &[("b2xb3", "fits several legal moves: b2-b1xb3 b2-a2xb3")]);
}

#[test]
fn only_a_mill_game_has_numbered_points() {
    reads(MORRIS, &["1. 23 11 2. 18 12 3. 7 10x18", "23 11 18 12 7 10 x18"], "d1 b4 e3 c4 c5 a4xe3");
    let faults = [
        ("25", "there is no point 25; points count from 1 to 24"),
        ("5 0", "there is no point 0"),
        ("23 23", "illegal move `d1` at ply 2"),
        ("23 23", "; the record has `23`"),
    ];
    refuses(MORRIS, &faults);
    refuses("gomoku", &[("7,8", "`7` is not a move")]);
}

#[test]
fn a_word_that_is_no_move_is_called_that() {
    for word in ["hello", "9", "b", "b01", "b1-", "-b1", "a1-a2-a3", "xb1", "b1xa1-a2", "三", "a1é"] {
        is_refused(game("achi").after(word), &format!("`{word}` is not a move"));
    }
    refuses("achi", &[("z9", "illegal move `z9`"), ("a1\nb2\nfoo", "line 3: `foo` is not a move")]);
}
