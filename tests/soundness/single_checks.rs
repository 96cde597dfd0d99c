//! Checks of the kernel that a true certificate never needs, each with the least input that does.

use sanzi_check::Claim;
use sanzi_check::internal::{Definition, Evidence, Fault, Fill, Flaw, Game, Goal, Guide, Hint};
use sanzi_check::internal::{Members, Move, Position, Rules, RulesFile, Side, Statement, Symmetry, Task};

fn game(text: &str) -> Definition {
    RulesFile::parse(&text.replace(';', "\n")).unwrap().definition
}

fn statement(game: Definition, claim: Claim, plies: u64) -> Statement {
    Statement { game, opening: Vec::new(), claim, plies, exact: false }
}

fn placement(to: usize) -> Move {
    Move::Play { from: None, to, captures: 0 }
}

/// Offers its first slot for every position, and has no answers.
struct FirstSlot([Members; 1]);

impl FirstSlot {
    /// The root, with O to move, stands in the bytes of the first slot. The list owns up to this many slots.
    fn of_root(game: &Definition, rank: u64, slots: usize) -> FirstSlot {
        let mut members = Members::new(64, Side::O, true, rank);
        members.grow(1).unwrap();
        members.set(0, &Game::new(game.clone()).unwrap().start, rank);
        FirstSlot([Members { slots, ..members }])
    }
}

impl Evidence for FirstSlot {
    fn members(&self) -> &[Members] {
        &self.0
    }

    fn guide(&self) -> Box<dyn Guide + '_> {
        Box::new(self)
    }
}

impl Guide for &FirstSlot {
    fn answer(&mut self, _: &Position, _: Goal) -> Option<Move> {
        None
    }

    fn find(&mut self, _: &Position) -> Option<Hint> {
        Some(Hint { list: 0, slot: 0, symmetry: 0 })
    }
}

/// O must take the one point, and that has this outcome for him. The claim is that X wins.
fn by_one_member(outcome: &str, slots: usize, parts: usize) -> bool {
    let game = game(&format!("board .;hand 1;turn O;line 1 a1;on-line {outcome};blocked draws"));
    let evidence = FirstSlot::of_root(&game, 1, slots);
    let task = Task::new(statement(game, Claim::XWins, 1), vec![Symmetry(vec![0])]).unwrap();
    task.prove_by_members(&[&evidence], parts, |_| {}).is_ok()
}

#[test]
fn a_member_past_the_last_slot_is_not_tested_and_so_cannot_be_cited() {
    assert!(by_one_member("loses", 1, 1));
    assert!(!by_one_member("wins", 0, 1));
}

#[test]
fn members_are_tested_even_in_no_parts() {
    assert!(by_one_member("loses", 1, 0));
    assert!(!by_one_member("wins", 1, 0));
}

#[test]
fn the_test_by_members_takes_at_most_64_points() {
    let rows = |count: usize, row: &str| game(&format!("{}hand 40;blocked draws", row.repeat(count)));
    assert!(Game::new(rows(8, "board ........;")).is_some());
    let task = Task::new(statement(rows(13, "board .....;"), Claim::Draw, 0), Vec::new()).unwrap();
    assert_eq!(task.prove_by_members(&[], 1, |_| {}).err(), Some(Fault::WrongTest));
}

#[test]
fn an_opening_neither_goes_on_after_a_line_nor_passes_unless_the_rules_say_so() {
    let fault = |rules: &str, opening: Vec<Move>| {
        let statement = Statement { opening, ..statement(game(rules), Claim::OWins, 0) };
        Task::new(statement, Vec::new()).unwrap().prove_by_members(&[], 1, |_| {}).err()
    };
    let race = "board ..;hand 1;line 1 a1-b1;blocked draws";
    assert_eq!(fault(race, vec![placement(0), placement(1)]), Some(Fault::Opening(1)));
    for (blocked, may_pass) in [("passes", true), ("wins", false), ("loses", false), ("draws", false)] {
        let rules = Rules::parse(&format!("board X\nblocked {blocked}")).unwrap();
        assert_eq!(rules.is_legal(&rules.start, Move::Pass), may_pass, "{blocked}");
    }
}

#[test]
fn a_piece_that_two_captures_take_is_taken() {
    let rules = Rules::parse("board .OX\nhand X 1\ncapture AB A. right\ncapture ABA A.A rows\nblocked draws").unwrap();
    assert_eq!(rules.moves(&rules.start), [Move::Play { from: None, to: 0, captures: 0b10 }]);
}

#[test]
fn one_faulty_entry_spoils_a_drop_or_an_only_list() {
    let pair = || game("board ..;hand 1;blocked draws");
    let flaw_of_drop = |below: u64| Definition { supports: [(1, below)].into(), ..pair() }.flaw();
    assert_eq!([0b001, 0b011, 0b101].map(flaw_of_drop), [None, Some(Flaw::Unwritable), Some(Flaw::Unwritable)]);
    let flaw_of_only = |to| Definition { only: [(1, [placement(0), placement(to)].into())].into(), ..pair() }.flaw();
    assert_eq!([1, 2].map(flaw_of_only), [None, Some(Flaw::Unwritable)]);
}

#[test]
fn the_hands_of_a_placing_game_need_fill_only_the_empty_points() {
    assert_eq!(game("board XO..;hand 1;blocked draws").not_placing(), None);
    assert_eq!(game("board XO...;hand 1;blocked draws").not_placing(), Some("hand"));
}

#[test]
fn a_draw_by_zones_may_take_any_number_of_plies() {
    let task = Task::new(statement(game("board .;hand 1;blocked draws"), Claim::Draw, 0), Vec::new()).unwrap();
    let tests = [0, 1].map(|index| task.zone_test(index).unwrap());
    let x = tests[0].paired(Side::O, &[]).unwrap().before_move(0).unwrap();
    let o = tests[1].paired(Side::X, &[]).unwrap();
    assert_eq!(x.plies(), 1);
    assert!(task.prove_by_zones(&[x, o]).is_ok());
}
