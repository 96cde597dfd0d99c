//! The rules in words.

use super::{built_in, contents, page, proved};

fn in_words(rules: &str) -> String {
    let page = page(&proved(rules, &[]), "game.cert", &[]);
    contents(&page, "rules", "ul").replace("<li>", "").replace("</li>", "\n")
}

/// The words for a large game's lines. Without its pieces it is proved at once.
fn lines_of(game: &str) -> String {
    let rules = built_in(game);
    let kept = rules.lines().filter(|line| !line.starts_with("hand") && !line.starts_with("lose-below"));
    let words = in_words(&kept.collect::<Vec<_>>().join("\n"));
    words.split_once("A line is ").expect("it has lines").1.lines().next().unwrap().into()
}

#[test]
fn sliding_three_with_its_exceptions_and_a_fixed_opening() {
    let expected = "\
X starts on a1, b1 and c1. O starts on a3, b3 and c3. X moves first, and the sides take turns.
A side slides a piece one step along a track of the board, to an empty point.
At plies 1, 3, 5 and 7 the move must be a1-a2, b1-b2, c1-c2, a2-a3, b2-b3 or c2-c3.
A side that completes a line of its own pieces wins. \
For X a line is any 3 neighbouring points of a row, column or diagonal, except a1-b1-c1. \
For O a line is any 3 neighbouring points of a row, column or diagonal, except a3-b3-c3.
A side with no legal move loses. Endless play is a draw.
";
    assert_eq!(in_words(&built_in("sliding-three-charge")), expected);
}

#[test]
fn every_other_directive() {
    let rules = "board . . O . .\nhand X 2\nhand O 1\nturn O\nfirst-slide X\nslide X anywhere\nslide O rows\n\
                 line X 2 a1-e1\non-line captures\nlose-below 2\nfly-at 1\nonly 2 pass\nblocked passes";
    let expected = "\
O starts on c1. O moves first, and the sides take turns.
X has 2 pieces in hand. O has 1 piece in hand. A side with a piece in hand must place it on an empty point. \
Whoever places the last piece, X moves next.
X with an empty hand moves a piece to any empty point. \
O with an empty hand slides a piece one step along a track of the board, to an empty point. \
With none in hand and at most 1 piece on the board, a side flies to any empty point.
At ply 2 no move is legal.
A side that completes a line of its own pieces captures one enemy piece, \
and may take one from a full line only if all stand in one. For X a line is a1-e1. O has no lines.
A side with fewer than 2 pieces, board and hand together, has lost. A side with no legal move passes. \
Endless play is a draw.
";
    assert_eq!(in_words(rules), expected);
}

#[test]
fn a_line_that_loses_and_pieces_that_stay() {
    let words = in_words(&built_in("misere-tic-tac-toe"));
    for part in ["Pieces on the board do not move.", "own pieces loses.", "no legal move, the game is drawn."] {
        assert!(words.contains(part), "{words}");
    }
}

#[test]
fn families_of_lines_are_named() {
    let straight = "any 4 neighbouring points of a row, column or diagonal";
    assert_eq!(lines_of("teeko"), format!("{straight}, or a square of 4 neighbouring points."));
    assert_eq!(lines_of("teeko-advanced"), format!("{straight}, or the corners of an upright square of any size."));
    assert_eq!(lines_of("nine-holes"), "any 3 neighbouring points of a row or column.");
    assert_eq!(lines_of("nine-mens-morris"), "any 3 successive, evenly spaced points of a straight track.");
    assert_eq!(lines_of("shisima"), "any 3 neighbouring points of a diagonal, or a2-b2-c2 or b1-b2-b3.");
}

#[test]
fn lines_through_the_layers_of_a_cube_and_chains_across_a_board_are_named() {
    let lines =
        |rules: &str| in_words(rules).split_once("pieces wins. ").unwrap().1.lines().next().unwrap().to_string();
    let cube = "board ..-..\nboard ..-..\nline 2 rows columns diagonals a1-d1 a1-e1 a1-d2 a1-e2 b1-d1 b1-e1 b1-d2 b1-e2\n\
                line 2 a2-d1 a2-e1 a2-d2 a2-e2 b2-d1 b2-e1 b2-d2 b2-e2\nblocked draws";
    assert!(lines(cube).ends_with(", or any 2 points in a straight line through the layers."));
    assert!(in_words(cube).starts_with("The board is a cube of 2 layers, in which a1 lies under d1."));
    assert!(!in_words("board ..-..\nboard ..-..\nline 2 rows a1-d1\nblocked draws").contains("layers"));
    let chains = "board ...\nboard ...\nboard ...\nline X 3 columns\nline X 4 a1-a2-b2-b3 b1-b2-a2-a3 b1-b2-c2-c3 c1-c2-b2-b3\n\
                  line X 5 a1-a2-b2-c2-c3 c1-c2-b2-a2-a3\nblocked draws";
    let expected =
        "For X a line is a chain from the bottom row to the top, by steps up, down, left or right. O has no lines.";
    assert_eq!(lines(chains), expected);
    assert!(!lines(&chains.replace(" c1-c2-b2-a2-a3", "")).contains("chain"));
}
