//! `sanzi play`, fed from a file.

use super::{assert_says, built_in, corners, play};
use sanzi_check::internal::{Side, move_words};
use sanzi_tests::{Run, Sandbox, expected};

fn game(args: &[&str], input: &str) -> Run {
    play(&Sandbox::default(), args, input).success()
}

#[test]
fn the_board_has_its_coordinates_and_its_tracks() {
    let pong_hau_ki =
        "  3  X       X\n     | \\   / |\n  2  |   .   |\n     | /   \\ |\n  1  O-------O\n     a   b   c\n";
    game(&["pong-hau-ki"], "").prints("You are X. With best play it is a draw.").prints(pong_hau_ki);
    game(&["placing-three-king"], "").prints("     |\\ /|\\ /|\n     |/ \\|/ \\|\n").prints("In hand: X 3, O 3");
}

#[test]
fn a_hint_gives_the_true_result_of_each_move() {
    for name in ["placing-three", "achi", "sliding-three", "misere-tic-tac-toe"] {
        let run = game(&[name], "hint\n");
        let hints: Vec<&str> = run.stdout.split("> hint\n").nth(1).unwrap().lines().collect();
        for (played, outcome) in expected(name)["moves"].as_object().unwrap() {
            let result = match outcome["result"].as_str().unwrap() {
                "x-wins" => format!("you win in {} plies", outcome["plies"]),
                "o-wins" => format!("you lose in {} plies", outcome["plies"]),
                _ => "it is a draw".into(),
            };
            let lines: Vec<_> = hints.iter().filter(|line| line.split(' ').any(|word| word == played)).collect();
            assert!(lines.len() == 1 && lines[0].contains(&result), "{played}: {result}: {}", run.stdout);
        }
    }
}

#[test]
fn against_random_moves_each_reply_is_a_best_one_and_each_blunder_gets_a_note() {
    let games = ["placing-three", "placing-three-swap", "sliding-three", "sliding-three-charge", "pong-hau-ki"];
    for (seed, (name, side)) in (0..).zip(games.into_iter().flat_map(|name| Side::BOTH.map(|side| (name, side)))) {
        let (rules, mut random) = (built_in(name), fastrand::Rng::with_seed(seed));
        let mut point = || rules.point_name(random.usize(..rules.points.len()));
        let input: String = (0..2000).map(|_| format!("{}\n{}-{}\n", point(), point(), point())).collect();
        let run = game(&[name, "--as", &format!("{side:?}")], &input).prints("Game over: ");
        let moves = move_words(run.stdout.rsplit_once("Moves: ").unwrap().1);
        let mut blunders = 0;
        for (ply, played) in moves.iter().enumerate() {
            let before = moves[..ply].join(" ");
            let solved = Sandbox::default().sanzi(&["solve", name, "--after", &before, "--json"]).json();
            let kept = |field: &str| solved["moves"][played][field] == solved[field];
            match rules.after(&moves[..ply]).unwrap().turn == side {
                true => blunders += usize::from(!kept("result")),
                false => assert!(kept("result") && kept("plies"), "{name}: {played} after {before}"),
            }
        }
        assert_eq!(run.stdout.matches("That throws away").count(), blunders, "{}", run.stdout);
    }
}

#[test]
fn a_note_says_what_was_thrown_away_and_what_was_better() {
    assert_says(&game(&["placing-three"], "a1\n"), "That throws away the win: now it is a draw. Better was b2.");
    let note = "That throws away the draw: now you lose in 5 plies. Better was a1, c1 or a3.";
    assert_says(&game(&["tic-tac-toe", "--after", "b2"], "b1\n"), note);
}

#[test]
fn an_illegal_move_gets_its_reason_and_the_legal_moves() {
    let reasons = [
        ("sliding-three", "a1-b2", "No step leads from a1 to b2."),
        ("sliding-three", "a1-b1", "There is already a piece on b1."),
        ("sliding-three", "a3-a2", "You have no piece on a3."),
        ("sliding-three", "b2", "You have no piece in hand, so name two points: from and to."),
        ("sliding-three", "d1-d2", "The board has no point d1."),
        ("sliding-three", "a1-a2xa3", "No piece is ever taken in this game."),
        ("sliding-three", "pass", "You may not pass while you can move."),
        ("sliding-three", "hnit", "That is neither a move nor a command; did you mean `hint`?"),
        ("sliding-three", "三子", "That is neither a move nor a command."),
    ];
    for (name, typed, reason) in reasons {
        let run = game(&[name], &format!("{typed}\n")).prints("No move was played.");
        assert_says(&run, &format!("{reason} You can play a1-a2, b1-b2 or c1-c2."));
    }
    game(&["placing-three"], "a1-a2\n").prints("You still have a piece in hand");
    game(&["sliding-three-charge", "--after", "b1-b2 a3-a2"], "a1-b1\n").prints("At ply 3 the rules allow only");
}

#[test]
fn a_move_may_be_typed_loosely() {
    for typed in ["B1-B2\r\n", "\u{feff}b1b2\n", "\n  b1 b2  \n", "b1-b2"] {
        game(&["sliding-three"], typed).prints("Moves: b1-b2 ");
    }
    play(&Sandbox::default(), &["sliding-three"], b"\xff\xfe\nb1-b2\n").success().prints("Moves: b1-b2 ");
}

#[test]
fn a_capture_asks_which_piece_unless_there_is_one() {
    let sandbox = Sandbox::default();
    sandbox.write("take.rules", "board OO.O\nboard X...\nhand X 1\nline 2 rows\non-line captures\nblocked draws");
    play(&sandbox, &["take.rules"], "b1\n").success().prints("Moves: b1xd2");
    play(&sandbox, &["take.rules"], "b1xa2\n").success().prints("You may not take a2, so choose b1xd2.");
    sandbox.write("take.rules", "board O..O\nboard X...\nhand X 1\nline 2 rows\non-line captures\nblocked draws");
    let run = play(&sandbox, &["take.rules"], "b1\nb1xa2\n").success().prints("Moves: b1xa2");
    run.prints("say which piece you take: b1xa2 or b1xd2.");
}

#[test]
fn undo_takes_back_the_move_and_the_reply() {
    let run = game(&["placing-three"], "undo\nb1\nundo\nquit\nb2\n").prints("You have no move to take back.");
    assert!(run.stdout.ends_with("In hand: X 3, O 3\n\nYour move (X)> quit\nNo move was played.\n"), "{}", run.stdout);
    run.prints("You take back b1.");
}

#[test]
fn a_lost_game_can_be_taken_back_and_a_won_one_ends() {
    let run = game(&["tic-tac-toe", "--after", "b2 b1 a1"], "a2\nundo\nc3\n");
    run.prints("Game over: X wins with the line a1-b2-c3.\nType undo to try again").prints("Moves: b2 b1 a1 c3 ");
    let won = game(&["tic-tac-toe", "--after", "b2 b1 a1 a2"], "c3\nhint\n");
    assert!(won.stdout.ends_with("X wins with the line a1-b2-c3.\nMoves: b2 b1 a1 a2 c3\n"), "{}", won.stdout);
}

#[test]
fn a_repetition_ends_the_game() {
    let run = play(&corners(), &["endless-passes.rules"], "pass\npass\npass\n").success();
    let end = "Game over: this position has occurred before, and endless play is a draw.\nMoves: pass pass\n";
    assert!(run.stdout.ends_with(end), "{}", run.stdout);
    run.prints("You have no move, so type pass> pass\nSanzi has no move, and passes.");
}

#[test]
fn a_side_that_slides_first_moves_twice() {
    let opening = ["placing-three-swap", "--after", "b2 b3 a1 c3 a3"];
    game(&opening, "a2\n").prints("You move again, as the first to slide.");
    assert_eq!(game(&[&opening[..], &["--as", "x"]].concat(), "").stdout.matches("Sanzi plays").count(), 2);
}

#[test]
fn a_game_that_is_over_at_the_start_asks_nothing() {
    let run = play(&corners(), &["no-move-loses.rules"], "a1\n").success();
    assert!(run.stdout.ends_with("Game over: O wins as X has no move.\nNo move was played.\n"), "{}", run.stdout);
}

#[test]
fn a_line_without_end_is_refused() {
    play(&Sandbox::default(), &["achi"], "a".repeat(5000)).failure(2, "over the limit of 4096 bytes");
}

#[test]
fn a_column_may_be_typed_as_its_number() {
    let moves = |flags: &[&str], input: &str| {
        let run = game(&[&["connect-four-4x4", "--after=a a a a"], flags].concat(), input);
        run.stdout.rsplit_once("Moves: a1 a2 a3 a4 ").map(|(_, moves)| moves[..2].to_string()).unwrap_or(run.stdout)
    };
    assert_eq!([moves(&[], "3\n"), moves(&[], "c\n"), moves(&["--first-column=0"], "2\n")], ["c1"; 3]);
    assert!(moves(&[], "1\n").contains("No piece can be dropped into column 1."));
    assert!(moves(&[], "0\n").contains("There is no column 0, since columns count from 1."));
}
