//! The kernel by itself, offered evidence that no decoder would give it.

use sanzi_check::Claim;
use sanzi_check::internal::{
    Evidence, Fault, Fill, Goal, Guide, Hint, Members, Move, Position, Rules, Side, Statement,
};
use sanzi_check::internal::{Strategies, Strategy, Symmetry, Task, check, limits};
use sanzi_tests::root;

/// A true strategy, with one slot changed and with hints that may lie.
struct Tampered<'a> {
    strategy: &'a Strategy,
    members: Vec<Members>,
    lie: Lie,
}

/// A list, and a slot in it.
type Place = (usize, usize);

#[derive(Clone, Copy, PartialEq)]
enum Lie {
    None,
    Answer(Move),
    Slot(Place),
    Symmetry(usize),
}

impl<'a> Tampered<'a> {
    fn new(strategy: &'a Strategy, lie: Lie, edit: impl Fn(Place, u64) -> Option<u64>) -> Tampered<'a> {
        let copy = |(list, old): (usize, &Members)| {
            let mut members = Members::new(64, strategy.prover.other(), true, 255);
            members.grow(old.slots).unwrap();
            for (slot, (member, rank)) in (0..old.slots).filter_map(|slot| Some((slot, old.get(slot)?))) {
                edit((list, slot), rank).into_iter().for_each(|rank| members.set(slot, &member, rank));
            }
            members
        };
        let members = strategy.members().iter().enumerate().map(copy).collect();
        Tampered { strategy, members, lie }
    }

    fn whole(strategy: &'a Strategy, lie: Lie) -> Tampered<'a> {
        Tampered::new(strategy, lie, |_, rank| Some(rank))
    }
}

impl Evidence for Tampered<'_> {
    fn members(&self) -> &[Members] {
        &self.members
    }

    fn guide(&self) -> Box<dyn Guide + '_> {
        Box::new(Lying(self.strategy.guide(), self.lie))
    }
}

struct Lying<'a>(Box<dyn Guide + 'a>, Lie);

impl Guide for Lying<'_> {
    fn answer(&mut self, position: &Position, goal: Goal) -> Option<Move> {
        if let Lie::Answer(played) = self.1 { Some(played) } else { self.0.answer(position, goal) }
    }

    fn find(&mut self, position: &Position) -> Option<Hint> {
        let hint = self.0.find(position)?;
        Some(match self.1 {
            Lie::Slot((list, slot)) => Hint { list, slot, ..hint },
            Lie::Symmetry(symmetry) => Hint { symmetry, ..hint },
            _ => hint,
        })
    }
}

struct Case {
    rules: Rules,
    symmetries: Vec<Symmetry>,
    strategies: Vec<Strategy>,
}

impl Case {
    fn of(file: &str) -> Case {
        let (_, strategies) = check(&std::fs::read(root().join(file)).unwrap(), limits(1_000_000)).unwrap();
        let Strategies::Members(checked) = strategies else { panic!("{file} is a zone proof") };
        let (rules, symmetries) = ((*checked.rules).clone(), checked.symmetries.all().to_vec());
        Case { rules, symmetries, strategies: checked.strategies }
    }

    fn statement(&self, claim: Claim, plies: u64) -> Statement {
        Statement { game: self.rules.definition().clone(), opening: Vec::new(), claim, plies, exact: false }
    }

    /// The same in one part and in three, and with a runner that does none of them.
    fn proves(&self, claim: Claim, plies: u64, evidence: &[&dyn Evidence]) -> bool {
        let task = || Task::new(self.statement(claim, plies), self.symmetries.clone()).unwrap();
        let [one, three] = [1, 3].map(|parts| task().prove_by_members(evidence, parts, limits(0).runner).is_ok());
        assert_eq!([one, one], [three, task().prove_by_members(evidence, 3, |_| {}).is_ok()]);
        one
    }
}

fn filled_slots(strategy: &Strategy) -> Vec<Place> {
    let lists = strategy.members();
    let places = (0..lists.len()).flat_map(|list| (0..lists[list].slots).map(move |slot| (list, slot)));
    places.filter(|&(list, slot)| lists[list].get(slot).is_some()).collect()
}

#[test]
fn a_win_needs_every_member_each_with_a_rank_that_is_not_too_low() {
    let case = Case::of("certs/placing-three.cert");
    let strategy = &case.strategies[0];
    assert!(case.proves(Claim::XWins, 9, &[&Tampered::whole(strategy, Lie::None)]));
    assert!(!case.proves(Claim::XWins, 8, &[&Tampered::whole(strategy, Lie::None)]));
    assert!(filled_slots(strategy).len() > 5);
    for changed in filled_slots(strategy) {
        let without = Tampered::new(strategy, Lie::None, |slot, rank| (slot != changed).then_some(rank));
        let hasty = Tampered::new(strategy, Lie::None, |slot, rank| Some(rank - u64::from(slot == changed)));
        assert!(!case.proves(Claim::XWins, 9, &[&without]) && !case.proves(Claim::XWins, 9, &[&hasty]), "{changed:?}");
    }
}

#[test]
fn a_false_member_is_found_in_any_slot_of_any_list() {
    let case = Case::of("certs/placing-three.cert");
    let far_from_won = Position { turn: Side::O, ..case.rules.start };
    let with_spare_lists = |place: Option<Place>| {
        let mut evidence = Tampered::whole(&case.strategies[0], Lie::None);
        for list in 0..3 {
            let mut spare = Members::new(9, Side::O, true, 9);
            spare.grow(4).unwrap();
            place.into_iter().filter(|place| place.0 == list).for_each(|(_, slot)| spare.set(slot, &far_from_won, 2));
            evidence.members.push(spare);
        }
        case.proves(Claim::XWins, 9, &[&evidence])
    };
    assert!(with_spare_lists(None));
    for place in (0..3).flat_map(|list| (0..4).map(move |slot| (list, slot))) {
        assert!(!with_spare_lists(Some(place)), "{place:?}");
    }
}

#[test]
fn false_hints_are_found_out() {
    let case = Case::of("certs/placing-three.cert");
    let strategy = &case.strategies[0];
    let plays = [4, 63, 64, usize::MAX].map(|to| Move::Play { from: None, to, captures: 0 });
    let answers = plays.into_iter().chain([Move::Pass]).map(Lie::Answer);
    let slots = filled_slots(strategy).into_iter().chain([(0, usize::MAX), (usize::MAX, 0)]).map(Lie::Slot);
    for lie in answers.chain(slots).chain([1, 8, usize::MAX].map(Lie::Symmetry)) {
        assert!(!case.proves(Claim::XWins, 9, &[&Tampered::whole(strategy, lie)]));
    }
}

#[test]
fn a_draw_needs_both_strategies_and_neither_is_a_win() {
    let case = Case::of("tests/frozen/v1/endless-draw.cert");
    let [x, o] = [0, 1].map(|side| Tampered::whole(&case.strategies[side], Lie::None));
    assert!(case.proves(Claim::Draw, 0, &[&x, &o]));
    for evidence in [&[&x as &dyn Evidence][..], &[&x, &x], &[&o, &o], &[&o, &x], &[]] {
        assert!(!case.proves(Claim::Draw, 0, evidence));
    }
    // Play that goes round in a circle cannot lower its ranks for ever.
    for rank in [0, 1, 2, 100] {
        let ranked = Tampered::new(&case.strategies[0], Lie::None, |_, _| Some(rank));
        assert!(!case.proves(Claim::XWins, 200, &[&ranked]));
    }
    let task = Task::new(case.statement(Claim::Draw, 0), case.symmetries.clone()).unwrap();
    assert_eq!(task.prove_by_members(&[&x], 1, |_| {}).unwrap_err(), Fault::Missing(Side::O));
}

#[test]
fn the_kernel_verifies_the_opening_and_the_symmetries_for_itself() {
    let case = Case::of("certs/placing-three.cert");
    let centre = Move::Play { from: None, to: 4, captures: 0 };
    let twice = Statement { opening: vec![centre, centre], ..case.statement(Claim::XWins, 9) };
    assert_eq!(Task::new(twice, Vec::new()).unwrap().prove_by_members(&[], 1, |_| {}).unwrap_err(), Fault::Opening(1));
    for images in [vec![1, 0, 2, 3, 4, 5, 6, 7, 8], vec![0; 9], vec![0]] {
        let task = Task::new(case.statement(Claim::XWins, 9), vec![Symmetry(images)]);
        assert!(matches!(task, Err(Fault::Symmetry(0, _))));
    }
}
