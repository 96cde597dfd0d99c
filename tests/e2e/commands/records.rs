//! Records and positions as people save them, in every command that takes moves.

use sanzi_tests::{Sandbox, root, saved_forms};

/// X's third piece makes a line, and takes a piece.
const RULES: &str = "board ...\nboard ...\nboard ...\nhand 3\nslide rows columns\nline 3 rows\n\
                     on-line captures\nlose-below 2\nblocked loses\n";
const PLAIN: &str = "a1 a3 b1 b3 c1xa3";
const RECORDS: [&str; 5] = [
    "1. a1 a3 2. b1 b3 3. c1xa3",
    "1. A1 A3\r\n2. B1 B3\r\n3. C1 xA3\r\n",
    "1.a1 a3 2.b1 b3 3.c1 xa3",
    "a1，a3，b1、b3，c1xa3",
    "1. a1 1... a3, 2. b1 2... b3, 3. c1xa3",
];

#[test]
fn a_game_record_is_the_same_as_its_moves() {
    let sandbox = Sandbox::default();
    sandbox.write("mill.rules", RULES);
    sandbox.write("game.pgn", "[Site \"?\"]\n\n1. 7 1 {corners} 2. 8 2 3. 9x1 *\n");
    sandbox.sanzi(&["prove", "mill.rules", "--after", PLAIN, "-o", "after.cert"]).success();
    for command in [
        &["solve", "mill.rules"][..],
        &["prove", "mill.rules", "-o", "-"],
        &["fairness", "mill.rules"],
        &["graph", "mill.rules", "--depth=1"],
        &["play", "mill.rules"],
        &["explain", "after.cert", "--depth=1"],
    ] {
        let output = |moves: &str| sandbox.sanzi(&[command, &["--after", moves]].concat()).success().stdout;
        let plain = output(PLAIN);
        RECORDS.iter().for_each(|record| assert_eq!(output(record), plain, "{command:?} {record}"));
        assert_eq!(sandbox.sanzi(&[command, &["--record=game.pgn"]].concat()).success().stdout, plain, "{command:?}");
    }
}

fn with_saved_files() -> Sandbox {
    Sandbox::with_files_of(&root().join("tests/data/records"))
}

#[test]
fn saved_records_and_positions_have_their_known_values() {
    let sandbox = with_saved_files();
    let text = |file: &str| String::from_utf8(sandbox.read(file)).unwrap();
    for row in text("expected.tsv").lines().skip(1) {
        let [game, flags, file, result, plies] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let given = if flags == "--record" { file.into() } else { text(file) };
        let ask = if plies.is_empty() { "--ask=result" } else { "--ask=plies" };
        let solve = ["solve", game, ask, "--json", "--memory=32MB"];
        let answer =
            sandbox.sanzi(&[&solve[..], &Vec::from_iter(flags.split(' ')), &[&given]].concat()).success().json();
        assert_eq!(answer["result"], result, "{file}");
        assert!(plies.is_empty() || answer["plies"].as_u64() == plies.parse().ok(), "{file}: {answer}");
    }
}

#[test]
fn a_record_or_a_position_may_be_saved_in_any_form_that_rules_may() {
    let sandbox = Sandbox::default();
    let solved =
        |flag: &str, given: &str| sandbox.sanzi(&["solve", "tic-tac-toe", "--json", flag, given]).success().stdout;
    let clean = solved("--after", "a3 b3");
    for (flag, text) in [
        ("--record", "[Site \"A B\"]\n\n1. a3 ; a corner\nb3 *\n"),
        ("--record", "(;GM[4] SZ[3]\n;B[aa] ;W[ba])\n"),
        ("--record", "Piskvorky 3x3, 2:2, 0\n1,1,0\n2,1,0\n-1\n"),
        ("--position", "3 x o .\n2 . . .\n1 . . .\n  a b c\n"),
    ] {
        for (form, bytes) in saved_forms(text) {
            sandbox.write("saved", bytes);
            assert_eq!(solved(flag, "saved"), clean, "{form}: {text}");
        }
    }
}

#[test]
fn a_fault_names_its_file_or_the_flag_that_mends_it() {
    let sandbox = with_saved_files();
    sandbox.write("empty.pgn", "\n");
    for (args, cause) in [
        (
            "connect-four --after=330",
            "there is no column 0, since columns count from 1; if yours count from 0, give --first-column 0",
        ),
        ("connect-four --record=c4-zero-based.txt", "--first-column 0"),
        ("gomoku --record=gomoku.psq", "gomoku.psq: the record's board is 20x20, but the game's is 15x15"),
        ("gomoku --after=gomoku.sgf", "for the moves in a file, give --record"),
        ("achi --record=morris.pgn", "morris.pgn: line 6: illegal move `g7` at ply 1"),
        ("connect-four --record=c4-diagram-digits.txt", "not a list of moves; give it with --position"),
        ("achi --record=empty.pgn", "empty.pgn: the record holds no move"),
        ("achi --record=missing.pgn", "missing.pgn: "),
    ] {
        sandbox.sanzi(&Vec::from_iter(["solve"].into_iter().chain(args.split(' ')))).failure(2, cause);
    }
}

#[test]
fn hands_that_run_out_get_a_warning() {
    let run =
        Sandbox::default().sanzi(&["solve", "connect-four-4x4", "--position=..../..../..../.XO. X 3 7"]).success();
    assert!(run.stderr.starts_with("sanzi: warning: X's hand of 3 runs out before the board is full"), "{run:?}");
}

#[test]
fn a_set_up_is_proved_and_found_in_a_proof_as_its_position_is() {
    let sandbox = Sandbox::default();
    sandbox.write("puzzle.sgf", "(;GM[4]AB[bb]AW[ba];B[ac])");
    let output = |args: &[&str]| sandbox.sanzi(args).success().stdout;
    let proof = |flags: &[&str]| output(&[&["prove", "placing-three", "-o", "-"], flags].concat());
    assert_eq!(proof(&["--record=puzzle.sgf"]), proof(&["--position=.O./.X./... X 2 2", "--after=a1"]));
    sandbox.write("puzzle.sgf", "(;GM[4]AB[bb]AW[ba])");
    output(&["prove", "placing-three"]);
    let explained = |flag: &str| output(&["explain", "placing-three.cert", flag]);
    assert_eq!(explained("--record=puzzle.sgf"), explained("--after=b2 b3"));
}

#[test]
fn no_output_replaces_a_record_or_a_position_that_the_command_reads() {
    let sandbox = Sandbox::default();
    sandbox.sanzi(&["prove", "placing-three", "-o", "a.cert"]).success();
    for (flag, text) in [("--record=mine", "b2"), ("--position=mine", ".../.X./...")] {
        sandbox.write("mine", text);
        for [command, game, output] in
            [["explain", "a.cert", "-o"], ["graph", "placing-three", "-o"], ["fairness", "placing-three", "--plot"]]
        {
            sandbox.sanzi(&[command, game, flag, output, "mine"]).failure(2, "it is the file that the command reads");
        }
        assert_eq!(sandbox.read("mine"), text.as_bytes());
    }
}
