//! PGN, SGF and `.psq`.

use crate::{game, reads, refuses};
use sanzi::Error;

#[test]
fn of_pgn_the_main_line_counts() {
    let records = [
        "[Event \"A [club] {night}\"]\n[Result \"1-0\"]\n\n1. b2 a1 2. c1 1-0",
        "1. b2! {best;\n(really} a1?! (1... a2 {bad)} (1... b1) 2. c3) 2. c1+ $14 *",
        "% saved\n# by me\n1. b2 ; a quiet start\n1... a1 2. c1 1/2-1/2",
        "[Site \"?\"]\n1. b2 a1 ; c3\n2. c1",
        "1. b2 a1; 2. c1",
        "b2;a1;c1",
        "1. b2 1. ... a1 2. c1,",
        "\u{feff}1.\u{a0}b2，a1\r\n2．c1。\r\n",
    ];
    reads("achi", &records, "b2 a1 c1");
    reads("achi", &["", " , ", "[Event \"?\"]\n\n*"], "");
    reads("achi", &["[FEN \".../.X./... O 3 4\"]\n1... a1"], ".../.X./... O 3 4 a1");
}

#[test]
fn pgn_of_several_games_or_cut_short_is_refused() {
    let faults = [
        ("[Event \"1\"]\n1. b2 a1\n\n[Event \"2\"]\n1. c1\n\n[Event \"3\"]\n1. c3", "several games, 3 in all"),
        ("b2 a1 1-0\nc1 c2 0-1", "several games, 2 in all"),
        ("1. b2 a1 2. c1 c2\n1. a3 a2", "several games, 2 in all"),
        ("1. b2 a1 1-0 White wins", "`white` is not a move"),
        ("1. b2\na1 {so 2. c1", "line 2: `{` is not closed"),
        ("1. b2 (1. a1\n2. c1", "line 1: `(` is not closed"),
        ("1. b2) a1", "`)` closes nothing"),
        ("[Event \"cut\n1. b2", "`[` begins no tag"),
        ("[FEN \"8/8 w - -\"]\n1. b2", "the position `8/8 w - -`"),
    ];
    refuses("achi", &faults);
}

#[test]
fn sgf_for_gomoku_counts_rows_from_the_top() {
    let records = [
        "(;GM[4]SZ[15];B[hh];W[hi]C[a \\] b;];B[aa](;W[ob])(;W[bb]))",
        "(;SZ[15]\n;B[hh] ;W[hi] ;B[aa] ;W[ob] ;B[resign])",
        "(;GM[1]SZ[15:15]PL[B];B[hh];W[hi];B[aa];W[ob])",
    ];
    reads("gomoku", &records, "h8 h7 a15 o14");
}

#[test]
fn sgf_for_hex_keeps_the_names_of_points() {
    reads("hex-4x4", &["(;GM[11]SZ[4];B[d1];W[B2])", "(;GM[11];B[da];W[swap-sides];W[bb])"], "d1 b2");
    reads("hex-4x4", &["(;GM[11];B[c1];W[swap-pieces];B[b2])"], "..../O.../..../.... X 8 7 b2");
}

#[test]
fn sgf_may_set_up_stones_and_the_side_to_move() {
    for (record, asked) in [
        ("(;GM[4]AB[aa]AW[cc])", "X../.../..O X 4 3"),
        ("(;GM[4]AB[aa]AW[cc];PL[W])", "X../.../..O O 4 4"),
        ("(;GM[4]AB[aa:ba];B[bb])", "XX./.../... X 4 4 b2"),
        ("(;AB[aa:ba];W[bb])", "XX./.../... O 3 4 b2"),
        ("(;GM[4];B[aa];W[bb];AE[aa]AB[cc];B[aa])", ".../.O./..X X 4 3 a3"),
    ] {
        reads("tic-tac-toe", &[record], asked);
    }
}

#[test]
fn sgf_that_is_not_one_whole_game_of_these_rules_is_refused() {
    let faults = [
        ("(;GM[4]SZ[19];B[hh])", "the record's board is 19x19, but the game's is 15x15"),
        ("(;GM[11]SZ[15];B[h8])", "`GM[11]` says that the record is of another game"),
        ("(;B[hh])(;B[aa])", "several games, 2 in all"),
        ("(;B[hh];W[h", "damaged or cut short"),
        ("(;B[hh];B[aa])", "`B[aa]` is out of turn: O is to move"),
        ("(;W[hh])", "`W[hh]` is out of turn: X is to move"),
        ("(;B[hh];W[hh])", "illegal move `h8` at ply 2; it is no empty point; the record has `W[hh]`"),
        ("(;B[hh];W[])", "illegal move `pass`"),
        ("(;GM[4]AB[zz])", "`AB[zz]` has a value that does not fit"),
        ("(;GM[4]AB[aa][bb])", "give the side to move"),
    ];
    refuses("gomoku", &faults);
    refuses("hex-4x4", &[("(;GM[4]SZ[4];B[aa])", "another game")]);
    let mirrored = "board ..\nboard ..\nhand 2\nline X 2 columns a1-b2\nline O 2 rows a1-b2\nblocked draws";
    refuses(mirrored, &[("(;GM[11]SZ[2];B[a1])", "another game")]);
}

#[test]
fn psq_counts_from_the_top_left_on_the_games_board() {
    let records = [
        "Piskvorky 7x5, 4:3, 0\r\n1,1,0\r\n7,4,12\r\n2bot.zip\r\nb.zip\r\n-1\r\n1,Freestyle\r\n",
        "Piskvorky 7x5\n1, 1, 0\n7, 4, 5",
    ];
    reads("mnk-7-5-4", &records, "a5 g2");
    let faults = [
        ("Piskvorky 20x20, 11:11, 0\n1,1,0", "the record's board is 20x20, but the game's is 7x5"),
        ("Piskvorky, 0\n1,1,0", "line 1: `Piskvorky, 0` gives no board size"),
        ("Piskvorky 7x5\n1,1,0\n0,2,0", "line 3: `0,2,0` is not a move"),
        ("Piskvorky 7x5\n1,1,0\n2,", "line 3: `2,` is not a move"),
        ("Piskvorky 7x5\n1,1,0\nlost\n2,2,0", "line 3: `lost` is not a move"),
        ("Piskvorky 7x5\n1,1,0\n-1\nPiskvorky 7x5\n2,2,0", "several games"),
    ];
    refuses("mnk-7-5-4", &faults);
}

#[test]
fn a_record_past_a_limit_is_refused_and_one_within_it_does_not_overflow_the_stack() {
    let nodes = |count: usize| format!("({})", ";".repeat(count));
    reads("achi", &[&nodes(5000)], "");
    reads("achi", &[&format!("b2 {}{}", "(".repeat(50_000), ")".repeat(50_000))], "b2");
    for record in [nodes(5001), " ".repeat(262_145)] {
        assert!(matches!(game("achi").after(&record), Err(Error::Limit(_))));
    }
}
