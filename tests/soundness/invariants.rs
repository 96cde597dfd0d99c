//! The kernel checks what it assumes of a definition, whatever the rules reader lets through.

use sanzi_check::Claim;
use sanzi_check::internal::{Definition, Fault, Flaw, Line, Move, OnLine, Pattern, RulesFile, Side, Statement, Task};

fn game(text: &str) -> Definition {
    RulesFile::parse(&text.replace(';', "\n")).unwrap().definition
}

fn fault(game: Definition, claim: Claim, plies: u64, exact: bool) -> Option<Fault> {
    Task::new(Statement { game, opening: Vec::new(), claim, plies, exact }, Vec::new()).err()
}

#[track_caller]
fn assert_flaw(mut game: Definition, flaw: Flaw, change: impl FnOnce(&mut Definition)) {
    assert_eq!(fault(game.clone(), Claim::Draw, 0, false), None);
    change(&mut game);
    assert_eq!(fault(game.clone(), Claim::Draw, 0, false), Some(Fault::Game(flaw)), "{game:?}");
}

fn small() -> Definition {
    game("board ..;board XO;hand 1;line 2 rows;blocked draws")
}

fn large() -> Definition {
    game(&format!("{}hand 200;line 5 rows;blocked draws", format!("board {};", ".".repeat(20)).repeat(20)))
}

const JUMP: Pattern = Pattern { from: Some(0), to: 2, own: 1, enemy: 2, occupied: 0, empty: 4, takes: 2 };
const CAPTURE: Pattern = Pattern { from: None, to: 0, own: 1, enemy: 2, occupied: 0, empty: 0, takes: 2 };

#[test]
fn the_start_is_undecided() {
    for side in Side::BOTH {
        assert_flaw(small(), Flaw::StartsWithLine, |game| game.start.owners[2..].fill(Some(side)));
        assert_flaw(small(), Flaw::StartsShort, |game| game.lose_below[side as usize] = 3);
    }
    assert_eq!(Definition { lose_below: [2, 2], ..small() }.flaw(), None);
}

#[test]
fn a_side_has_one_kind_of_capture() {
    let by_lines = || Definition { on_line: [OnLine::Wins, OnLine::Captures], ..small() };
    assert_flaw(by_lines(), Flaw::TwoKindsOfCapture(Side::O), |game| _ = game.patterns[1].insert(JUMP));
    assert_flaw(by_lines(), Flaw::TwoKindsOfCapture(Side::O), |game| _ = game.captures[1].insert(CAPTURE));
    assert_eq!(
        Definition { patterns: [[JUMP].into(), [Pattern { takes: 0, ..JUMP }].into()], ..by_lines() }.flaw(),
        None
    );
}

#[test]
fn only_a_placing_game_is_large_or_has_exact_lines() {
    assert_flaw(large(), Flaw::NotPlacing("slide"), |game| _ = game.patterns[0].insert(Pattern::plain(Some(0), 1)));
    let misere = Definition { on_line: [OnLine::Loses; 2], ..small() };
    assert_flaw(misere, Flaw::NotPlacing("on-line"), |game| {
        _ = game.lines[1].insert(Line { points: vec![2], beside: vec![3] })
    });
}

#[test]
fn the_board_is_one_that_rows_can_show() {
    let changes: [fn(&mut Definition); 7] = [
        |game| *game = Definition::default(),
        |game| game.points.swap(0, 1),
        |game| game.points[1] = game.points[0],
        |game| game.points[3].0 = 26,
        |game| game.points[3].1 = 26,
        |game| _ = game.start.owners.pop(),
        |game| game.start.owners.push(None),
    ];
    changes.into_iter().for_each(|change| assert_flaw(small(), Flaw::Unwritable, change));
    assert_flaw(large(), Flaw::Unwritable, |game| (game.points.push((0, 20)), game.start.owners.push(None)).0);
}

#[test]
fn a_line_is_one_that_a_track_can_show() {
    let lines: [(&[usize], &[usize]); 8] = [
        (&[], &[]),
        (&[3, 2], &[]),
        (&[2, 2], &[]),
        (&[400], &[]),
        (&[2], &[400]),
        (&[2], &[2]),
        (&[2], &[3, 1]),
        (&[2], &[0, 1, 3]),
    ];
    let too_long = Line { points: (0..65).collect(), beside: Vec::new() };
    for line in lines
        .map(|(points, beside)| Line { points: points.into(), beside: beside.into() })
        .into_iter()
        .chain([too_long])
    {
        assert_flaw(large(), Flaw::Unwritable, |game| _ = game.lines[1].insert(line));
    }
}

#[test]
fn a_pattern_is_one_that_marks_can_show() {
    for pattern in [
        Pattern { from: None, ..JUMP },
        Pattern { from: Some(3), ..JUMP },
        Pattern { from: Some(64), ..JUMP },
        Pattern { to: 3, ..JUMP },
        Pattern { to: 1, takes: 0, ..JUMP },
        Pattern { takes: 3, ..JUMP },
        Pattern { occupied: 2, ..JUMP },
        Pattern { occupied: 16, ..JUMP },
    ] {
        assert_flaw(small(), Flaw::Unwritable, |game| _ = game.patterns[1].insert(pattern));
    }
    // The last would capture only for one of its two `A`s, and yet be printed as for both.
    for pattern in [
        Pattern { from: Some(0), ..CAPTURE },
        Pattern { takes: 0, ..CAPTURE },
        Pattern { takes: 6, ..CAPTURE },
        Pattern { own: 0, ..CAPTURE },
        Pattern { own: 5, ..CAPTURE },
    ] {
        assert_flaw(small(), Flaw::Unwritable, |game| _ = game.captures[1].insert(pattern));
    }
}

#[test]
fn drops_and_only_lists_are_on_the_board() {
    for (point, below) in [(2, 0), (2, 4), (2, 16), (4, 1)] {
        assert_flaw(small(), Flaw::Unwritable, |game| _ = game.supports.insert(point, below));
    }
    let play = |from, to, captures| vec![Move::Play { from, to, captures }];
    let lists = [vec![], play(None, 4, 0), play(Some(4), 2, 0), play(Some(2), 2, 0), play(None, 2, 2)];
    for (ply, list) in lists.into_iter().map(|list| (1, list)).chain([(0, vec![Move::Pass])]) {
        assert_flaw(small(), Flaw::Unwritable, |game| _ = game.only.insert(ply, list.into_iter().collect()));
    }
}

#[test]
fn a_draw_has_no_plies_and_is_not_exact() {
    assert_eq!(
        [fault(small(), Claim::Draw, 1, false), fault(small(), Claim::Draw, 0, true)],
        [Some(Fault::Claim), Some(Fault::Claim)]
    );
    assert_eq!(fault(small(), Claim::OWins, 1, true), None);
}
