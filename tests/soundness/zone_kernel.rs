//! The test by zones by itself, offered steps that no decoder would give it.

use sanzi_check::Claim;
use sanzi_check::internal::{Definition, Fault, Lemma, Line, Misstep, Move, RulesFile, Side, Statement};
use sanzi_check::internal::{Symmetry, Task, ZoneTest};
use sanzi_tests::model::zones::task;

fn game(text: &str) -> Definition {
    RulesFile::parse(&text.replace(';', "\n")).unwrap().definition
}

/// X wins by b1 and then a1 or c1. O's one line is d1 to f1.
fn row() -> Definition {
    game("board ......;hand 3;line X 2 a1-b1-c1;line O 3 d1-e1-f1;blocked draws")
}

fn line(points: [usize; 2]) -> Line {
    Line { points: points.into(), beside: Vec::new() }
}

/// X is to move, and completes the line with b1 at this point.
fn finish<'a>(test: &'a ZoneTest<'a>, point: usize) -> Lemma<'a> {
    test.won(Side::O, &line([point.min(1), point.max(1)])).unwrap().before_move(point).unwrap()
}

/// O is to move, and X has b1.
fn fork<'a>(test: &'a ZoneTest<'a>) -> Lemma<'a> {
    finish(test, 0).before_replies(&[(0, &finish(test, 2))]).unwrap()
}

fn root<'a>(test: &'a ZoneTest<'a>) -> Lemma<'a> {
    fork(test).before_move(1).unwrap()
}

/// For each point `.` if it must be empty, `X` if it must be the prover's, `-` if it must not be his, `?` if it may hold
/// anything, and `!` if nothing will do. Then the margins, and the plies.
fn spelled(lemma: &Lemma<'_>) -> String {
    let points: String = lemma.allowed().iter().map(|&allowed| char::from(b"!.X34-6?"[usize::from(allowed)])).collect();
    format!("{points} {:?} {}", lemma.margins(), lemma.plies())
}

fn statement(game: Definition, claim: Claim, plies: u64) -> Statement {
    Statement { game, opening: Vec::new(), claim, plies, exact: false }
}

#[test]
fn a_win_needs_a_line_of_the_provers_with_none_of_his_pieces_beside_it() {
    let rules = game("board ......;hand 3;line X exactly 2 a1-b1-c1;line O 2 e1-f1;blocked draws");
    let task = task(&rules, Claim::XWins, &[]);
    let test = &task.zone_test(0).unwrap();
    let won = |line: Line| test.won(Side::O, &line).map(|lemma| spelled(&lemma));
    assert_eq!(won(Line { beside: vec![2], ..line([0, 1]) }).unwrap(), "XX-??? [1] 0");
    for points in [[0, 1], [0, 2], [4, 5], [0, 9]] {
        assert_eq!(won(line(points)), Err(Misstep::NoLine));
    }
}

#[test]
fn a_pairing_holds_only_and_blocks_only_the_threats_that_have_both_points_of_a_pair() {
    let [draw, win] = [Claim::Draw, Claim::XWins].map(|claim| task(&row(), claim, &[]));
    assert_eq!(win.zone_test(0).unwrap().paired(Side::O, &[[4, 5]]).err(), Some(Misstep::PairingForWin));
    let test = draw.zone_test(0).unwrap();
    let paired = |pairs: &[[usize; 2]]| test.paired(Side::O, pairs).map(|lemma| spelled(&lemma));
    assert_eq!(paired(&[[5, 4]]).unwrap(), "????.. [0] 0");
    assert_eq!([paired(&[[2, 3]]).unwrap(), paired(&[[3, 2]]).unwrap()], ["??..?? [255] 0"; 2]);
    for (pairs, taken) in [(&[[3, 4], [4, 5]][..], 4), (&[[3, 4], [5, 3]], 3), (&[[4, 4]], 4), (&[[4, 6]], 6)] {
        assert_eq!(paired(pairs), Err(Misstep::PairTaken(taken)));
    }
}

#[test]
fn a_move_needs_an_empty_point_that_the_prover_may_have_and_blocks_the_threats_through_it() {
    let task = task(&row(), Claim::XWins, &[]);
    let test = &task.zone_test(0).unwrap();
    let before = |lemma: Lemma<'_>, point| lemma.before_move(point).map(|lemma| spelled(&lemma));
    assert_eq!(before(fork(test), 1).unwrap(), "...??? [2] 3");
    assert_eq!(before(fork(test), 3).unwrap(), ".X..?? [0] 3");
    for (lemma, point) in [(fork(test), 0), (fork(test), 6), (finish(test, 0), 1)] {
        assert_eq!(before(lemma, point), Err(Misstep::Unfit));
    }
}

#[test]
fn an_image_turns_the_points_and_the_margins_the_right_way_round() {
    let rules = game("board ...;board ...;hand 3;line X 1 a1-b1-c1;line O 1 a2-b2-c2;blocked draws");
    let point = |name: &str| (0..6).find(|&point| rules.point_name(point) == name).unwrap();
    let task = task(&rules, Claim::XWins, &[Symmetry(vec![1, 2, 0, 4, 5, 3])]);
    let test = &task.zone_test(0).unwrap();
    let lemma = |own: &str, played: &str| {
        let won = test.won(Side::O, &Line { points: vec![point(own)], beside: Vec::new() });
        won.unwrap().before_move(point(played)).unwrap()
    };
    assert_eq!(spelled(&lemma("b1", "c2").preimage(0).unwrap()), spelled(&lemma("a1", "b2")));
    assert_eq!(lemma("b1", "c2").preimage(1).err(), Some(Misstep::Unfit));
}

#[test]
fn each_case_is_of_the_same_test_with_the_prover_to_move_and_allows_its_reply_once() {
    let task = task(&row(), Claim::XWins, &[]);
    let (test, twin) = (&task.zone_test(0).unwrap(), &task.zone_test(0).unwrap());
    let with = |reply, lemma| finish(test, 0).before_replies(&[(0, &finish(test, 2)), (reply, &lemma)]).err();
    assert_eq!(with(3, finish(test, 0)), None);
    let faulty = [(3, finish(twin, 0)), (3, fork(test)), (0, finish(test, 2))];
    for (reply, lemma) in faulty.into_iter().chain([1, 2, 6].map(|reply| (reply, finish(test, 2)))) {
        assert_eq!(with(reply, lemma), Some(Misstep::Unfit), "{reply}");
    }
    assert_eq!(test.won(Side::O, &line([0, 1])).unwrap().before_replies(&[]).err(), Some(Misstep::Unfit));
}

#[test]
fn no_reply_in_the_zone_of_the_pass_is_left_out() {
    let task = task(&row(), Claim::XWins, &[]);
    let test = &task.zone_test(0).unwrap();
    assert_eq!(finish(test, 2).before_replies(&[]).err(), Some(Misstep::Uncovered(2)));
    assert_eq!(finish(test, 2).before_replies(&[(3, &finish(test, 0))]).err(), Some(Misstep::Uncovered(2)));
    assert_eq!(root(test).before_replies(&[(0, &finish(test, 2))]).err(), Some(Misstep::Uncovered(1)));
}

#[test]
fn cases_ask_all_that_their_lemmas_ask_and_a_point_to_spare_in_each_threat() {
    let rules = game("board ........;hand 4;line X 2 a1-b1-c1;line O 4 d1-e1-f1-g1;blocked draws");
    let task = task(&rules, Claim::XWins, &[]);
    let test = &task.zone_test(0).unwrap();
    let (quick, other) = (finish(test, 0), finish(test, 2));
    // X first plays an idle move, or one that blocks the threat.
    let [idle, block] = [7, 6].map(|point| fork(test).before_move(point).unwrap());
    assert_eq!([&quick, &idle, &block].map(spelled), [".X?????? [1] 1", ".X.????. [2] 3", ".X.???.? [0] 3"]);
    let joined = |more: &[(usize, &Lemma<'_>)]| {
        let listed = [&[(0, &other)], more].concat();
        spelled(&quick.clone().before_replies(&listed).unwrap())
    };
    assert_eq!(joined(&[]), ".X.????? [2] 2", "the pass is raised");
    assert_eq!(joined(&[(3, &block)]), ".X..??.? [1] 4", "a listed point meets its margin, and 0 is not raised");
    assert_eq!(joined(&[(3, &idle)]), ".X..???. [3] 4", "a reply in the threat is raised");
    assert_eq!(joined(&[(3, &idle), (4, &block)]), ".X...?.. [3] 4", "the greatest counts");
}

#[test]
fn cases_take_one_ply_more_than_the_longest_and_raise_no_margin_of_a_reply_elsewhere() {
    let rules = game("board .........;hand 5;line X 1 a1-b1-c1;line O 3 d1-e1-f1;blocked draws");
    let task = task(&rules, Claim::XWins, &[]);
    let test = &task.zone_test(0).unwrap();
    let won = |point| test.won(Side::O, &Line { points: vec![point], beside: Vec::new() }).unwrap();
    let quick = |point| won(point).before_move(point).unwrap();
    let slow = quick(1).before_replies(&[(1, &quick(2))]).unwrap().before_move(8).unwrap();
    let (first, second) = (quick(0), quick(1));
    for listed in [[(0, &slow), (7, &second)], [(7, &second), (0, &slow)]] {
        assert_eq!(spelled(&first.clone().before_replies(&listed).unwrap()), "...????.. [2] 4");
    }
    assert_eq!(slow.before_replies(&[1, 2, 8].map(|reply| (reply, &first))).unwrap().plies(), 4);
}

#[test]
fn no_number_of_empty_or_listed_points_meets_the_margin_of_a_threat_without_a_pair() {
    let task = task(&game("board ....;hand 2;line O 4 rows;blocked draws"), Claim::Draw, &[]);
    let tests = [0, 1].map(|index| task.zone_test(index).unwrap());
    let [unpaired, o] = tests.each_ref().map(|test| test.paired(Side::X, &[]).unwrap());
    let paired = tests[0].paired(Side::X, &[[0, 1]]).unwrap();
    assert_eq!(unpaired.clone().before_replies(&[(2, &paired), (3, &paired)]).unwrap().margins(), [255]);
    assert!(task.prove_by_zones(&[paired, o.clone()]).is_ok());
    assert_eq!(task.prove_by_zones(&[unpaired, o]).err(), Some(Fault::Missing(Side::X)));
}

#[test]
fn a_threat_that_each_case_blocks_needs_no_margin() {
    let task = task(&game("board ....;hand 2;line O 4 rows;blocked draws"), Claim::Draw, &[]);
    let test = &task.zone_test(0).unwrap();
    let block = |point| test.paired(Side::O, &[]).unwrap().before_move(point).unwrap();
    assert_eq!(spelled(&block(0).before_replies(&[(0, &block(1))]).unwrap()), "..?? [0] 2");
}

#[test]
fn the_root_must_fit_in_its_turn_its_points_and_its_margins() {
    let is_proved = |start: &str| {
        let rules = game(&format!("board {start};hand 3;line X 2 a1-b1-c1;line O 3 d1-e1-f1;blocked draws"));
        let task = task(&rules, Claim::XWins, &[]);
        task.prove_by_zones(&[root(&task.zone_test(0).unwrap())]).is_ok()
    };
    assert_eq!(["......", "...O..", "...OOX"].map(is_proved), [true; 3]);
    assert_eq!(["......;turn O", "O.....", "X.....", "...OO."].map(is_proved), [false; 4]);
}

#[test]
fn only_a_piece_of_its_owner_beside_it_at_the_root_takes_a_line_from_the_threats() {
    let threats = |start: &str| {
        let rules = game(&format!("board {start};hand 3;line O exactly 2 (a1)-b1-c1-(d1);blocked draws"));
        task(&rules, Claim::XWins, &[]).zone_test(0).unwrap().threats().len()
    };
    assert_eq!(["....", "X...", "O...", "...O"].map(threats), [1, 1, 0, 0]);
}

#[test]
fn a_theorem_needs_the_lemma_of_its_own_root_side_and_task_in_time() {
    let [hasty, task, twin] = [2, 3, 3].map(|plies| Task::new(statement(row(), Claim::XWins, plies), vec![]).unwrap());
    let tests = [&hasty, &task, &twin].map(|task| task.zone_test(0).unwrap());
    assert_eq!(task.prove_by_zones(&[root(&tests[1])]).unwrap().statement().plies, 3);
    assert_eq!(hasty.prove_by_zones(&[root(&tests[0])]).err(), Some(Fault::Missing(Side::X)));
    for lemmas in [vec![], vec![root(&tests[2])], vec![finish(&tests[1], 0)]] {
        assert_eq!(task.prove_by_zones(&lemmas).err(), Some(Fault::Missing(Side::X)));
    }
    let draw = Task::new(statement(game("board ..;hand 1;line 2 rows;blocked draws"), Claim::Draw, 0), vec![]).unwrap();
    let tests = [0, 1].map(|index| draw.zone_test(index).unwrap());
    let [x, o] = tests.each_ref().map(|test| test.paired(Side::X, &[[0, 1]]).unwrap());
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
