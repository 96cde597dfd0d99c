//! What a strategy of format 3 shows of any position.
//!
//! A step answers every board that fits its lemma, under any symmetry. So the order of the moves does not matter, and
//! neither do pieces that the proof has never seen.

use super::Bounds;
use super::facts::{Facts, Threats};
use super::lemmas::each_lemma;
use crate::rules::{Definition, Point, Side};
use sanzi_check::Theorem;
use sanzi_check::internal::v3::{Step, Strategy};
use sanzi_check::internal::{Board, ByZones, Goal, Line, Symmetry, Task, ZoneTest, replay_placing};
use sanzi_check::internal::{EMPTY, OPPONENT, PROVER};
use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap};

/// The lemmas of one strategy.
pub struct Index {
    prover: Side,
    goal: Goal,
    threats: Threats,
    /// The opponent's lines that are no threats, since he has a piece beside them at the root.
    spoilt: Vec<Line>,
    /// For each side to move.
    lemmas: [Tree; 2],
    /// With what their margins rule out. A pairing goes on to the end of the game, long after its lemma fits.
    pairings: Vec<(Box<[[u16; 2]]>, Facts)>,
}

/// Lemmas by the points that must be the prover's, in rising order, so that a look-up passes over nearly all.
#[derive(Default)]
struct Tree {
    /// Those that need no further point, with their plies.
    lemmas: HashMap<Facts, u64, foldhash::fast::FixedState>,
    further: BTreeMap<Point, Tree>,
}

impl Index {
    /// One for each strategy.
    pub fn all(theorem: &Theorem, ByZones { rules, symmetries, strategies }: &ByZones) -> Vec<Index> {
        const CHECKED: &str = "the checker has done the same";
        let task = Task::new(theorem.statement().clone(), symmetries.clone()).expect(CHECKED);
        let (_, root) = replay_placing(rules, theorem.opening()).expect(CHECKED);
        let index = |(number, strategy)| Index::new(&task.zone_test(number).expect(CHECKED), rules, &root, strategy);
        strategies.iter().enumerate().map(index).collect()
    }

    fn new<'a>(test: &'a ZoneTest<'a>, game: &Definition, root: &Board, strategy: &Strategy) -> Index {
        let is_spoilt = |line: &&Line| test.threats().binary_search(&line.points).is_err();
        let spoilt = game.lines[strategy.prover.other() as usize].iter().filter(is_spoilt).cloned().collect();
        let threats = Threats::new(test.threats());
        let (mut lemmas, mut pairings) = (<[Tree; 2]>::default(), Vec::new());
        let filed = each_lemma(test, strategy, root.turn, |step, turn, lemma| match step {
            Step::Won | Step::Image { .. } => {}
            Step::Paired(pairs) => {
                let anything = vec![EMPTY | PROVER | OPPONENT; lemma.allowed().len()];
                pairings.push((pairs.clone(), threats.ruled_out(&anything, lemma.margins())));
            }
            Step::Move { .. } | Step::Cases { .. } => {
                let own = (0..).zip(lemma.allowed()).filter(|&(_, &allowed)| allowed == PROVER);
                let tree = own.fold(&mut lemmas[turn as usize], |tree, (at, _)| tree.further.entry(at).or_default());
                let plies = tree.lemmas.entry(threats.ruled_out(lemma.allowed(), lemma.margins())).or_insert(u64::MAX);
                *plies = lemma.plies().min(*plies);
            }
        });
        filed.expect("the kernel has accepted these steps");
        Index { prover: strategy.prover, goal: strategy.goal, threats, spoilt, lemmas, pairings }
    }

    /// The game must not be over on this board.
    pub fn bounds(&self, symmetries: &[Symmetry], board: &Board) -> Bounds {
        let has = |side: Side, points: &[Point]| points.iter().any(|&point| board.owners[point] == Some(side));
        // No lemma guards against these. Every symmetry takes them to each other.
        if !self.spoilt.iter().all(|line| has(self.prover.other(), &line.beside) || has(self.prover, &line.points)) {
            return Bounds::NOTHING;
        }
        let content =
            |owner: Option<Side>| owner.map_or(EMPTY, |side| if side == self.prover { PROVER } else { OPPONENT });
        let image = |one: &Symmetry| Vec::from_iter(one.0.iter().map(|&point| content(board.owners[point])));
        let mut plies = symmetries.iter().filter_map(|symmetry| self.plies(&image(symmetry), board.turn));
        let fewest = if self.goal == Goal::Holds { plies.next() } else { plies.min() };
        fewest.map_or(Bounds::NOTHING, |plies| Bounds::of_goal(self.prover, self.goal.with_rank(plies)))
    }

    /// The fewest plies of any step that answers the board as it lies.
    fn plies(&self, contents: &[u8], turn: Side) -> Option<u64> {
        let facts = LazyCell::new(|| self.threats.facts(contents));
        // The prover needs a point of each pair, and can answer one that has been entered only if he is to move.
        let keeps = |pairs: &[[u16; 2]]| {
            let open = pairs.iter().map(|pair| pair.map(|point| contents[usize::from(point)]));
            let entered = open.filter(|pair| !pair.contains(&PROVER)).flatten().filter(|&held| held == OPPONENT);
            entered.count() <= usize::from(turn == self.prover)
        };
        if self.pairings.iter().any(|(pairs, ruled_out)| facts.avoid(ruled_out) && keeps(pairs)) {
            return Some(0);
        }
        let (mut trees, mut fewest) = (vec![&self.lemmas[turn as usize]], None);
        while let Some(Tree { lemmas, further }) = trees.pop() {
            let fitting = lemmas.iter().filter(|(ruled_out, _)| facts.avoid(ruled_out));
            fewest = fitting.map(|(_, &plies)| plies).chain(fewest).min();
            trees.extend(further.iter().filter(|&(&point, _)| contents[point] == PROVER).map(|(_, tree)| tree));
        }
        fewest
    }
}
