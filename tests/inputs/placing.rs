//! What only placing games may have: over 64 points, and `line exactly`.

use crate::fixtures::{canonical, rules};
use crate::refusals::refused;
use sanzi_check::internal::{RulesFile, Side, move_words, replay_placing};

/// The board takes the first `side` lines.
fn square(side: usize, rest: &str) -> String {
    format!("{}{rest}", format!("board {};", ".".repeat(side)).repeat(side))
}

fn file(text: &str) -> RulesFile {
    RulesFile::parse(&text.replace(';', "\n")).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn line_rows(text: &str) -> Vec<String> {
    let text = canonical(&format!("board ......;hand 3;blocked draws;{text}"));
    assert_eq!(canonical(&text), text);
    text.lines().filter(|row| row.starts_with("line")).map(String::from).collect()
}

#[test]
fn a_placing_game_has_up_to_400_points_and_a_canonical_text_that_reads_back() {
    for (side, line, count) in [(15, "5", 572), (15, "exactly 5", 572), (20, "exactly 5", 1152), (9, "9", 20)] {
        let game = file(&square(side, &format!("hand 200;line {line} rows columns diagonals;blocked draws")));
        assert_eq!((game.points.len(), game.lines[1].len()), (side * side, count));
        assert_eq!(file(&game.canonical_text()).definition, game.definition);
    }
}

#[test]
fn a_larger_game_that_is_no_placing_game_is_refused_at_the_directive_that_is_the_cause() {
    let cause = |directive: &str| {
        format!("a board of over 64 points is only for placing games, and `{directive}` makes this none")
    };
    let only_placements = "the sides place on any empty point, nothing else happens, and the first line wins";
    let rules = "slide rows;drop down;move AB. ..A rows;capture ABA A.A rows;only 1 i9;on-line loses;first-slide X";
    for rule in rules.split(';').chain(["lose-below 3", "fly-at 3"]) {
        let message = format!("line 12: {}: {only_placements}", cause(rule.split(' ').next().unwrap()));
        refused(&square(9, &format!("hand 41;blocked draws;{rule}")), &message);
    }
    let short = format!("{}: the hands must suffice to fill the board", cause("hand"));
    refused(&square(9, "hand 40;blocked draws"), &format!("line 10: {short}"));
    refused(&square(9, "blocked draws"), &short);
    let message = format!("line 11: {}: a full board must be a draw, so write `blocked draws`", cause("blocked"));
    refused(&square(9, "hand 41;blocked loses"), &message);
}

#[test]
fn exactly_is_only_for_placing_games() {
    let cause = "`line exactly` is only for placing games, and `hand` makes this none: the hands must suffice to fill the board";
    refused("board ....;line exactly 3 rows;hand 1;blocked draws", &format!("line 3: {cause}"));
}

#[test]
fn an_exact_line_has_the_points_of_its_track_beside_it() {
    assert_eq!(
        line_rows("line exactly 4 rows"),
        ["line exactly 4 (e1)-a1-b1-c1-d1 (a1)-b1-c1-d1-e1-(f1) (b1)-c1-d1-e1-f1"]
    );
    assert_eq!(line_rows("line exactly 6 rows"), line_rows("line 6 rows"));
    assert_eq!(
        line_rows("line O exactly 2 (f1)>a1>c1;line O 3 a1-b1-c1"),
        ["line O 3 a1-b1-c1", "line O exactly 2 (f1)-a1-c1"]
    );
    assert_eq!(line_rows("line exactly 2 (a1)-b1-c1-(a1)"), ["line exactly 2 (a1)-b1-c1"]);
    assert_eq!(line_rows("line exactly 5 rows;except b1-c1-d1-e1-f1"), ["line exactly 5 (f1)-a1-b1-c1-d1-e1"]);
}

#[test]
fn a_faulty_exact_line_is_refused() {
    for (line, cause) in [
        ("exactly 3 a1-b1-c1-a1", "`a1-b1-c1-a1` has a point twice in one line or step"),
        ("exactly 2 (a1)-b1", "the track `a1-b1` is shorter than 3 points"),
        ("exactly 2 a1-(b1)-c1", "unknown point `(b1)` in `a1-(b1)-c1`"),
        ("exactly 2 (a1)b1-c1", "unknown point `(a1)b1` in `(a1)b1-c1`"),
        ("exactly 2 (rows)", "unknown point `(rows)`"),
        ("2 (a1)-b1-c1", "unknown point `(a1)` in `(a1)-b1-c1`"),
        ("exactly 2", "expected `line [SIDE] [exactly] N TRACK...`"),
    ] {
        refused(&format!("board ....;hand 2;blocked draws;line {line}"), &format!("line 4: {cause}"));
    }
}

#[test]
fn an_overline_does_not_end_the_game_on_any_board() {
    for (row, winner) in [("XX.XX.", None), ("XX.X..", Some(Side::X)), ("XX.XO.", Some(Side::X))] {
        let text = format!("board {row};hand 3;line exactly 4 rows;blocked draws");
        let (game, opening) = (rules(&text), move_words("c1"));
        assert_eq!(game.ending(&game.after(&opening).unwrap()).and_then(|ending| ending.winner), winner, "{row}");
        let (_, board) = replay_placing(game.definition(), &opening).unwrap();
        assert_eq!(game.has_line(&board, Side::X), winner.is_some(), "{row}");
    }
}

#[test]
fn an_illegal_move_on_a_large_board_is_named_without_a_list_of_hundreds() {
    let game = file(&square(15, "hand 113;line 2 rows;blocked draws"));
    let error = |moves: &str| replay_placing(&game, &move_words(moves)).unwrap_err().to_string();
    assert_eq!(error("h8 h8"), "illegal move `h8` at ply 2; it is no empty point");
    assert_eq!(error("h8 o15xh8"), "illegal move `o15xh8` at ply 2; it is no empty point");
    assert_eq!(error("h8 a1 i8 b1"), "illegal move `b1` at ply 4; legal moves: none, the game is over");
}
