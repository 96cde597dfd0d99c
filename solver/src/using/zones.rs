//! What a strategy of format 3 shows of any position.
//!
//! A step answers every board that fits its lemma, under any symmetry. So the order of the moves does not matter, and
//! neither do pieces that the proof has never seen.

use super::Bounds;
use super::facts::{Facts, Threats};
use super::lemmas::each_lemma;
use super::tree::{Entry, Tree};
use crate::rules::{Definition, Point, Side};
use sanzi_check::Theorem;
use sanzi_check::internal::v3::{Step, StepId, Strategy};
use sanzi_check::internal::{Board, ByZones, Goal, Line, Symmetry, Task, ZoneTest, replay_placing};
use sanzi_check::internal::{EMPTY, OPPONENT, PROVER};
use std::cell::LazyCell;

/// The lemmas of one strategy.
pub struct Index {
    prover: Side,
    goal: Goal,
    threats: Threats,
    /// The opponent's lines that are no threats, since he has a piece beside them at the root.
    spoilt: Vec<Line>,
    /// For each point, the facts that the prover's move there ends.
    ended: Vec<Facts>,
    /// For each side to move.
    lemmas: [Tree; 2],
    /// With what their margins rule out. A pairing goes on to the end of the game, long after its lemma fits.
    pairings: Vec<(Box<[[u16; 2]]>, Facts)>,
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
        let mut latest: Option<(StepId, Facts)> = None;
        let filed = each_lemma(test, strategy, root.turn, |id, turn, lemma| {
            let (first, ruled_out) = match (&strategy.graph.steps[id as usize], latest.take()) {
                (Step::Won | Step::Image { .. }, _) => return,
                (Step::Paired(pairs), _) => {
                    let anything = vec![EMPTY | PROVER | OPPONENT; lemma.allowed().len()];
                    return pairings.push((pairs.clone(), threats.ruled_out(&anything, lemma.margins())));
                }
                (&Step::Move { to, next }, Some((step, ruled_out))) if step == next => (Some(to), ruled_out),
                _ => (None, threats.ruled_out(lemma.allowed(), lemma.margins())),
            };
            latest = first.is_none().then(|| (id, ruled_out.clone()));
            lemmas[turn as usize].add(lemma.allowed(), Entry { plies: lemma.plies() as u32, first, ruled_out });
        });
        filed.expect("the kernel has accepted these steps");
        lemmas.iter_mut().for_each(Tree::sort);
        let ended = threats.ended_by_moves(root.owners.len());
        Index { prover: strategy.prover, goal: strategy.goal, threats, spoilt, ended, lemmas, pairings }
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
        let faster = |fewest: Option<u32>, symmetry| match fewest {
            Some(_) if self.goal == Goal::Holds => fewest,
            _ => self.plies(&image(symmetry), board.turn, fewest),
        };
        let fewest = symmetries.iter().fold(None, faster);
        fewest.map_or(Bounds::NOTHING, |plies| Bounds::of_goal(self.prover, self.goal.with_rank(plies.into())))
    }

    /// The fewest plies of any step that answers the board as it lies, unless those found so far are fewer.
    fn plies(&self, contents: &[u8], turn: Side, found: Option<u32>) -> Option<u32> {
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
        self.lemmas[turn as usize].fewest_plies(contents, found, |Entry { first, ruled_out, .. }| {
            match first.map(usize::from) {
                Some(point) => contents[point] == EMPTY && facts.avoid_after(&self.ended[point], ruled_out),
                None => facts.avoid(ruled_out),
            }
        })
    }
}
