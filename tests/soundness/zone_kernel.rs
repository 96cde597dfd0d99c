//! The test by zones by itself, offered steps that no decoder would give it.

use sanzi_check::Claim;
use sanzi_check::internal::{Board, Case, Definition, Fault, Lemma, Line, Misstep, Move, RulesFile, Side, Statement};
use sanzi_check::internal::{Symmetry, Task, ZoneTest};
use sanzi_tests::model::zones::task;

fn game(text: &str) -> Definition {
    RulesFile::parse(&text.replace(';', "\n")).unwrap().definition
}

/// X wins by b1 and then a1 or c1. O's one line is d1 to f1.
fn row() -> Definition {
    game("board ......;hand 3;line X 2 a1-b1-c1;line O 3 d1-e1-f1;blocked draws")
}

fn board(marks: &str, turn: Side) -> Board {
    Board { owners: marks.chars().map(|mark| "XO".find(mark).map(|side| Side::BOTH[side])).collect(), turn }
}

fn line(points: [usize; 2]) -> Line {
    Line { points: points.into(), beside: Vec::new() }
}

/// X is to move, and completes the line with b1 at this point.
fn finish<'a>(test: &'a ZoneTest<'a>, marks: &str, point: usize) -> Lemma<'a> {
    test.won(board(marks, Side::O), &line([point.min(1), point.max(1)])).unwrap().before_move(point).unwrap()
}

fn cases<'a>(test: &'a ZoneTest<'a>) -> Vec<Case<'a>> {
    let pass = Case { reply: None, is_wide: true, lemma: finish(test, "XX....", 0) };
    vec![pass, Case { reply: Some(0), is_wide: false, lemma: finish(test, "OXX...", 2) }]
}

fn root<'a>(test: &'a ZoneTest<'a>) -> Lemma<'a> {
    test.cases(cases(test)).unwrap().before_move(1).unwrap()
}

fn statement(game: Definition, claim: Claim, plies: u64) -> Statement {
    Statement { game, opening: Vec::new(), claim, plies, exact: false }
}

#[test]
fn the_slacks_are_those_of_the_manual() {
    let task = task(&row(), Claim::XWins, &[Symmetry(vec![2, 1, 0, 3, 4, 5])]);
    let test = &task.zone_test(0).unwrap();
    assert_eq!(finish(test, "XX.O..", 0).slack(), [0, 255, 255, 255, 1, 1]);
    assert_eq!(finish(test, "XX.O..", 0).preimage(0).unwrap().slack(), [255, 255, 0, 255, 1, 1]);
    assert_eq!(finish(test, "XX.OX.", 0).slack(), [0, 255, 255, 255, 255, 255]);
    assert_eq!((root(test).slack(), root(test).plies()), (&[0, 0, 0, 1, 1, 1][..], 3));
}

#[test]
fn a_leaf_needs_a_line_of_the_rules_on_a_board_of_the_game() {
    let task = task(&row(), Claim::XWins, &[]);
    let won = |marks: &str, points| task.zone_test(0).unwrap().won(board(marks, Side::O), &line(points)).err();
    assert_eq!(won("XX....", [0, 1]), None);
    assert_eq!([won("X.X...", [0, 2]), won("XO....", [0, 1]), won("XX....", [0, 9])], [Some(Misstep::NoLine); 3]);
    assert_eq!([won("XX...", [0, 1]), won("XX.....", [0, 1])], [Some(Misstep::Unfit); 2]);
    assert_eq!(won("XX.OOO", [0, 1]), Some(Misstep::Lost));
}

#[test]
fn a_pair_is_two_empty_points() {
    let task = task(&row(), Claim::Draw, &[]);
    let test = task.zone_test(0).unwrap();
    let paired = |marks: &str, pair| test.paired(board(marks, Side::O), &[pair]).map(|lemma| lemma.slack().to_vec());
    assert_eq!(paired("...O..", [5, 4]), Ok(vec![255, 255, 255, 255, 0, 0]));
    for (marks, pair, taken) in
        [("...O..", [3, 4], 3), ("X.....", [4, 0], 0), ("......", [4, 4], 4), ("......", [4, 6], 6)]
    {
        assert_eq!(paired(marks, pair), Err(Misstep::PairTaken(taken)));
    }
    assert_eq!(paired("......", [2, 3]), Err(Misstep::Unpaired(0)));
    assert_eq!(paired("...OOO", [0, 1]), Err(Misstep::Lost));
}

#[test]
fn a_move_is_taken_back_only_from_the_provers_piece_and_only_once() {
    let task = task(&row(), Claim::XWins, &[]);
    let test = &task.zone_test(0).unwrap();
    let won = || test.won(board("XX.O..", Side::O), &line([0, 1])).unwrap();
    assert!([2, 3, 6].iter().all(|&point| won().before_move(point).err() == Some(Misstep::Unfit)));
    assert_eq!(won().before_move(0).unwrap().before_move(1).err(), Some(Misstep::Unfit));
    assert_eq!(won().preimage(0).err(), Some(Misstep::Unfit));
}

#[test]
fn cases_must_be_of_one_board_one_test_and_the_opponents_move() {
    let task = task(&row(), Claim::XWins, &[]);
    let (test, twin) = (&task.zone_test(0).unwrap(), &task.zone_test(0).unwrap());
    let with =
        |reply, lemma| test.cases(cases(test).into_iter().chain([Case { reply, is_wide: false, lemma }]).collect());
    assert!(with(Some(3), finish(test, "XX.O..", 0)).is_ok());
    for (reply, lemma) in [
        (Some(3), finish(twin, "XX.O..", 0)),
        (Some(3), finish(test, "XX.OO.", 0)),
        (None, finish(test, "XX.O..", 0)),
        (Some(3), finish(test, "XX....", 0)),
        (Some(3), finish(test, "XX.X..", 0)),
        (Some(6), finish(test, "XX....", 0)),
        (None, test.cases(cases(test)).unwrap()),
    ] {
        assert_eq!(with(reply, lemma).err(), Some(Misstep::Unfit));
    }
    assert_eq!(test.cases(Vec::new()).err(), Some(Misstep::Unfit));
    let narrow = cases(test).into_iter().map(|case| Case { is_wide: false, ..case }).collect();
    assert_eq!(test.cases(narrow).err(), Some(Misstep::Uncovered(2)));
}

#[test]
fn a_theorem_needs_the_lemma_of_its_own_root_side_and_task_in_time() {
    let [hasty, task, twin] = [2, 3, 3].map(|plies| Task::new(statement(row(), Claim::XWins, plies), vec![]).unwrap());
    let tests = [&hasty, &task, &twin].map(|task| task.zone_test(0).unwrap());
    assert_eq!(task.prove_by_zones(&[root(&tests[1])]).unwrap().statement().plies, 3);
    assert_eq!(hasty.prove_by_zones(&[root(&tests[0])]).err(), Some(Fault::Missing(Side::X)));
    for lemmas in [vec![], vec![root(&tests[2])], vec![finish(&tests[1], "XX....", 0)]] {
        assert_eq!(task.prove_by_zones(&lemmas).err(), Some(Fault::Missing(Side::X)));
    }
    let draw = Task::new(statement(game("board ..;hand 1;line 2 rows;blocked draws"), Claim::Draw, 0), vec![]).unwrap();
    let tests = [0, 1].map(|index| draw.zone_test(index).unwrap());
    let [x, o] = tests.each_ref().map(|test| test.paired(board("..", Side::X), &[[0, 1]]).unwrap());
    assert!(draw.prove_by_zones(&[x.clone(), o.clone()]).is_ok());
    assert_eq!(draw.prove_by_zones(&[x.clone(), x]).err(), Some(Fault::Missing(Side::O)));
    assert_eq!(draw.prove_by_zones(&[o.clone(), o]).err(), Some(Fault::Missing(Side::X)));
}

#[test]
fn zones_are_refused_for_any_game_but_a_placing_game_and_for_an_exact_claim() {
    let refusal = |statement: Statement, index| Task::new(statement, vec![]).unwrap().zone_test(index).err();
    let placing = "board .....;line 2 rows";
    for (rest, directive) in [
        ("hand X 3;hand O 2;blocked draws;placing optional", None),
        ("hand X 2;hand O 3;turn O;blocked draws", None),
        ("hand X 2;hand O 3;blocked draws", Some("hand")),
        ("hand X 3;hand O 1;blocked draws", Some("hand")),
        ("hand 3;blocked X draws;blocked O loses", Some("blocked")),
    ] {
        assert_eq!(game(&format!("{placing};{rest}")).not_placing(), directive, "{rest}");
    }
    let rules =
        "drop left;move O A*. .*A rows;slide O rows;capture O AB A. rows;only 9 a1;on-line O loses;first-slide X";
    for rule in rules.split(';').chain(["lose-below O 1", "fly-at O 1"]) {
        let game = game(&format!("{placing};hand 3;blocked draws;{rule}"));
        assert_eq!(game.not_placing(), rule.split(' ').next());
        assert_eq!(refusal(statement(game, Claim::XWins, 3), 0), Some(Fault::WrongTest), "{rule}");
    }
    assert_eq!(refusal(Statement { exact: true, ..statement(row(), Claim::XWins, 3) }, 0), Some(Fault::WrongTest));
    assert_eq!(refusal(statement(row(), Claim::XWins, 3), 1), Some(Fault::WrongTest));
}

#[test]
fn the_opening_of_a_placing_game_is_placements_on_empty_points_until_a_line() {
    let refusal = |opening: &[Move]| {
        let statement = Statement { opening: opening.into(), ..statement(row(), Claim::XWins, 3) };
        Task::new(statement, vec![]).unwrap().zone_test(0).err()
    };
    let [a, b, c, d, outside] = [0, 1, 2, 3, 6].map(|to| Move::Play { from: None, to, captures: 0 });
    assert_eq!([refusal(&[a, c, b]), refusal(&[a, d, b, c])], [None, Some(Fault::Opening(3))]);
    let (slide, capture) =
        (Move::Play { from: Some(0), to: 1, captures: 0 }, Move::Play { from: None, to: 1, captures: 1 });
    for second in [a, outside, slide, capture, Move::Pass] {
        assert_eq!(refusal(&[a, second]), Some(Fault::Opening(1)));
    }
}
