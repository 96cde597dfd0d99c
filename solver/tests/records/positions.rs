//! Diagrams, what follows from their pieces, and finished positions.

use crate::{BREAKTHROUGH, CONNECT_FOUR, MORRIS, asked, game, is_refused};
use sanzi::{Claim, Options};

#[track_caller]
fn reads(name: &str, positions: &[&str], clean: &str) {
    for position in positions {
        assert_eq!(asked(game(name).at(position)), clean, "{position}");
    }
}

#[test]
fn a_diagram_is_read_however_it_is_drawn() {
    let diagrams = [
        "XO./..X/...",
        "\u{feff}xo.\r\n..x\r\n...\r\n",
        "x o .\n. . x\n. . .\n\nO to move",
        "x o . / . . x / . . . o",
        "XO./..X/... 3 3",
        "1 2 .\n. . 1\n. . .",
        "[[1, 2, 0], [0, 0, 1], [0, 0, 0]]",
        "XO-/--X/---",
        " X | O |\n---+---+---\n   |   | X\n---+---+---\n   |   |",
        "|X|O| |\n| | |X|\n| | | |\n-------\n 1 2 3",
        "+---+---+---+\n| X | O | _ |\n+---+---+---+\n| _ | _ | X |\n+---+---+---+\n| _ | _ | _ |\n+---+---+---+",
        "ＸＯ．\n．．Ｘ\n．．．",
    ];
    reads("tic-tac-toe", &diagrams, "XO./..X/... O 3 3");
    reads("tic-tac-toe", &[". . .\n. o .\n. . x", ".../.O./..X X"], ".../.O./..X X 4 3");
    reads("tic-tac-toe", &["0 1 2\n0 0 0\n0 1 2"], ".XO/.../.XO X 3 2");
}

#[test]
fn labels_decide_the_order() {
    let diagrams = [
        "3 x o .\n2 . . x\n1 . . .\n  a b c",
        "  A B C\n1 . . . 1\n2 . . x 2\n3 x o . 3\n  A B C",
        "cba\n.ox\nx..\n...",
        "  0 1 2\n0: . . .\n1: . . x\n2: x o .",
        "1 2 . 3\n. . 1 2\n. . . 1\n1 2 3",
        "  1 2 3\na . . x\nb . . o\nc . x .",
    ];
    reads("tic-tac-toe", &diagrams, "XO./..X/... O 3 3");
    let top_down = "1 ....\n2 ....\n3 ....\n4 .xo.";
    is_refused(game("connect-four-4x4").at(top_down), "by its labels a piece on b4 rests on nothing");
    is_refused(game("tic-tac-toe").at("3 x..\n2 ...\n2 ..."), "unknown mark `3`");
}

#[test]
fn a_board_with_gaps_may_be_drawn_with_its_points_alone() {
    let drawn = "5 X---.---.\n  |   |   |\n4 | .-O-. |\n3 .-.   .-.\n2 | .-.-. |\n1 .---.---.\n  a b c d e\nX 5 5";
    reads("six-mens-morris", &[drawn, "X../.O./..../.../... X 5 5"], "X-.-./-.O.-/..-../-...-/.-.-. X 5 5");
}

#[test]
fn the_side_and_the_hands_follow_where_nothing_is_captured() {
    reads("placing-three", &["XO./OX./X.."], "XO./OX./X.. O 0 1");
    reads("placing-three", &["XO./OX./X.O O"], "XO./OX./X.O O 0 0");
    reads(BREAKTHROUGH, &["O../.../.X./.../... O"], "O../.../.X./.../... O 0 0");
    // The hands are those that fill the board, as the game's own do.
    reads("connect-four-4x4", &["..../..../..../XX.X X"], "..../..../..../XX.X X 7 8");
}

#[test]
fn what_does_not_follow_is_asked_for_with_the_reason() {
    let morris = "X../.../.../....../.../.../..O";
    for (name, position, cause) in [
        (MORRIS, morris, "pieces can be captured, so the board does not tell the hands"),
        (MORRIS, &format!("{morris} X"), "pieces can be captured, so the board does not tell the hands"),
        (BREAKTHROUGH, "O../.../.X./.../...", "the board does not tell the side to move"),
        ("placing-three", "XO./OX./X.O", "the board does not tell the side to move"),
        ("tic-tac-toe", "XX./.../...", "X has 2 on the board and O has 0"),
        ("placing-three", "XX./XX./... O", "X has more pieces than the game's 3"),
        ("tic-tac-toe", "1 2 0\n. . .\n. . .", "a zero on the board"),
        ("tic-tac-toe", "x 2 .\n. . .\n. . .", "unknown mark `2`"),
        ("tic-tac-toe", "x . .\n. . .", "the position `x . ./. . .`: the board has other points"),
    ] {
        is_refused(game(name).at(position), cause);
    }
}

#[test]
fn hands_that_run_out_though_the_games_own_would_not_are_pointed_out() {
    let warnings = |name: &str, position: &str| game(name).at(position).unwrap().warnings().join("\n");
    let rows = "......./......./......./......./......./...XO..";
    assert!(
        warnings(CONNECT_FOUR, &format!("{rows} X 9 9")).contains("X's hand of 9 runs out before the board is full")
    );
    assert_eq!(warnings(CONNECT_FOUR, &format!("{rows} X 20 20")), "");
    assert_eq!(warnings("placing-three", "X../.../... O 2 3"), "");
}

#[test]
fn a_finished_position_has_its_result_and_a_proof() {
    for (name, position, result) in [
        ("tic-tac-toe", "XXX/OO./...", Claim::XWins),
        ("tic-tac-toe", "XXX/OO./... X 2 3", Claim::XWins),
        ("tic-tac-toe", "XOX/XOO/OXX", Claim::Draw),
        ("misere-tic-tac-toe", "XXX/OO./...", Claim::OWins),
        ("placing-three", "X.X/OOO/.X.", Claim::OWins),
        (BREAKTHROUGH, ".X./O../.../.../... O", Claim::XWins),
        ("six-mens-morris", "XXX/O../..../..O/... O 0 0", Claim::XWins),
        ("mnk-9-8-3", &format!("{}OOO.X.X.X", "........./".repeat(7)), Claim::OWins),
    ] {
        let question = game(name).at(position).unwrap();
        let answer = question.solve(&Options::default()).unwrap();
        assert_eq!((answer.result(), answer.plies().unwrap_or(0)), (result, 0), "{position}");
        assert_eq!(question.prove(&Options::default()).unwrap().theorem().claim(), result, "{position}");
    }
    reads("connect-four-4x4", &["X.../XO../XO../XO.."], "..../XO../XO../XO.. X 5 5 a4");
}

#[test]
fn a_finished_position_that_play_cannot_reach_is_refused() {
    is_refused(game("tic-tac-toe").at("XXX/OOO/..."), "each side has ended the game");
    is_refused(game("mnk-4-3-3").at("XXX./OO.O/XXX."), "X has won, but no legal last move leads here");
}
