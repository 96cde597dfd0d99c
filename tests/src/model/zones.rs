//! Tools for zone proofs: the truth about a placing game by brute force, and a prover that picks at random, to try
//! many shapes of proof.

use fastrand::Rng;
use sanzi_check::Claim;
use sanzi_check::internal::v3::{Case, Graph, Step, StepId};
use sanzi_check::internal::{Board, Definition, Lemma, Misstep, Point, Side, Statement, Symmetry, Task, ZoneTest};
use sanzi_check::internal::{EMPTY, OPPONENT, PROVER};
use std::collections::HashMap;

pub fn empty_points(board: &Board) -> Vec<Point> {
    (0..board.owners.len()).filter(|&point| board.owners[point].is_none()).collect()
}

/// After a placement, or a pass.
pub fn after(board: &Board, point: Option<Point>) -> Board {
    let mut next = Board { owners: board.owners.clone(), turn: board.turn.other() };
    point.into_iter().for_each(|point| next.owners[point] = Some(board.turn));
    next
}

/// Whether the board's pieces fit a lemma of this test and prover, as the manual defines it.
pub fn fits(test: &ZoneTest<'_>, prover: Side, lemma: &Lemma<'_>, board: &Board) -> bool {
    let content = |point: Point| match board.owners[point] {
        None => EMPTY,
        Some(side) if side == prover => PROVER,
        Some(_) => OPPONENT,
    };
    let count = |threat: &[Point], wanted: u8| threat.iter().filter(|&&point| content(point) == wanted).count();
    let meets = |(threat, &margin): (&Vec<Point>, &u8)| {
        count(threat, PROVER) > 0 || margin < 255 && count(threat, EMPTY) >= margin.into()
    };
    (0..board.owners.len()).all(|point| lemma.allowed()[point] & content(point) != 0)
        && test.threats().iter().zip(lemma.margins()).all(meets)
}

/// The results of one game's positions. It uses nothing of the checker but the lists of lines.
pub struct Truth<'a> {
    game: &'a Definition,
    known: HashMap<Board, Option<Side>>,
}

impl<'a> Truth<'a> {
    pub fn of(game: &'a Definition) -> Truth<'a> {
        Truth { game, known: HashMap::new() }
    }

    pub fn has_line(&self, board: &Board, side: Side) -> bool {
        let count = |points: &[Point]| points.iter().filter(|&&point| board.owners[point] == Some(side)).count();
        let lines = &self.game.lines[side as usize];
        lines.iter().any(|line| count(&line.points) == line.points.len() && count(&line.beside) == 0)
    }

    pub fn winner(&mut self, board: &Board) -> Option<Side> {
        if let Some(&known) = self.known.get(board) {
            return known;
        } else if let Some(side) = Side::BOTH.into_iter().find(|&side| self.has_line(board, side)) {
            return Some(side);
        }
        let mut best = None;
        for point in empty_points(board) {
            let winner = self.winner(&after(board, Some(point)));
            best = best.max(Some((winner.map_or(0, |side| if side == board.turn { 1 } else { -1 }), winner)));
            if winner == Some(board.turn) {
                break;
            }
        }
        *self.known.entry(board.clone()).or_insert(best.and_then(|(_, winner)| winner))
    }

    pub fn claim(&mut self, board: &Board) -> Claim {
        self.winner(board).map_or(Claim::Draw, |side| [Claim::XWins, Claim::OWins][side as usize])
    }
}

/// The kernel's task for a claim about the start, with room for any length.
pub fn task(game: &Definition, claim: Claim, symmetries: &[Symmetry]) -> Task {
    let plies = if claim == Claim::Draw { 0 } else { 1000 };
    let statement = Statement { game: game.clone(), opening: Vec::new(), claim, plies, exact: false };
    Task::new(statement, symmetries.to_vec()).expect("the game and its symmetries are valid")
}

pub struct Prover<'a> {
    game: &'a Definition,
    test: &'a ZoneTest<'a>,
    side: Side,
    symmetries: &'a [Symmetry],
    /// Without it, points are tried in order, and only the replies that need a case get one.
    rng: Option<Rng>,
    steps: Vec<Step>,
    /// By the board and the prover's moves left.
    pub proved: HashMap<(Board, u32), Option<(Lemma<'a>, StepId)>>,
}

impl<'a> Prover<'a> {
    pub fn new(game: &'a Definition, test: &'a ZoneTest<'a>, side: Side, symmetries: &'a [Symmetry]) -> Prover<'a> {
        Prover { game, test, side, symmetries, rng: None, steps: Vec::new(), proved: HashMap::new() }
    }

    pub fn at_random(self, seed: u64) -> Prover<'a> {
        Prover { rng: Some(Rng::with_seed(seed)), ..self }
    }

    /// A proof of the start in which the prover moves at most so often.
    pub fn graph(&mut self, moves: u32) -> Option<Graph> {
        let (_, root) = self.prove(&self.game.start, moves)?;
        Some(Graph { steps: self.steps.clone(), root })
    }

    fn add(&mut self, lemma: Lemma<'a>, step: Step) -> Option<(Lemma<'a>, StepId)> {
        self.steps.push(step);
        Some((lemma, self.steps.len() as StepId - 1))
    }

    fn strays(&mut self) -> bool {
        self.rng.as_mut().is_some_and(|rng| rng.u8(..10) < 3)
    }

    fn prove(&mut self, board: &Board, moves: u32) -> Option<(Lemma<'a>, StepId)> {
        for (index, Symmetry(images)) in self.symmetries.iter().enumerate() {
            let mut image = board.clone();
            images.iter().zip(&board.owners).for_each(|(&point, &owner)| image.owners[point] = owner);
            if let Some(known) = self.proved.get(&(image, moves)) {
                let (lemma, of) = known.as_ref()?;
                return self.add(lemma.preimage(index).unwrap(), Step::Image { symmetry: index as u16, of: *of });
            }
        }
        let proof = self.search(board, moves);
        self.proved.insert((board.clone(), moves), proof.clone());
        proof
    }

    fn search(&mut self, board: &Board, moves: u32) -> Option<(Lemma<'a>, StepId)> {
        let count = |threat: &[Point], side: Side| threat.iter().filter(|&&p| board.owners[p] == Some(side)).count();
        let open: Vec<&Vec<Point>> = self.test.threats().iter().filter(|one| count(one, self.side) == 0).collect();
        let mut empty = empty_points(board);
        self.rng.iter_mut().for_each(|rng| rng.shuffle(&mut empty));
        if open.iter().any(|threat| count(threat, self.side.other()) == threat.len()) {
            return None;
        } else if let Some(line) = self.game.lines[self.side as usize].iter().find(|one| one.is_held(board, self.side))
        {
            return self.add(self.test.won(board.turn, line).unwrap(), Step::Won);
        } else if self.test.paired(board.turn, &[]).err() != Some(Misstep::PairingForWin)
            && let Some(pairs) = pairing(&open, &empty)
        {
            let step = Step::Paired(pairs.iter().map(|pair| pair.map(|point| point as u16)).collect());
            return self.add(self.test.paired(board.turn, &pairs).unwrap(), step);
        } else if board.turn != self.side {
            return self.cases(board, empty, moves);
        }
        let later = if moves == u32::MAX { moves } else { moves.checked_sub(1)? };
        let (to, (lemma, next)) =
            empty.iter().find_map(|&to| Some((to, self.prove(&after(board, Some(to)), later)?)))?;
        self.add(lemma.before_move(to).unwrap(), Step::Move { to: to as u16, next })
    }

    fn cases(&mut self, board: &Board, mut empty: Vec<Point>, moves: u32) -> Option<(Lemma<'a>, StepId)> {
        let ((pass, otherwise), mut proved) = (self.prove(&after(board, None), moves)?, Vec::new());
        empty.sort_unstable();
        for reply in empty {
            let next = after(board, Some(reply));
            if !fits(self.test, self.side, &pass, &next) {
                proved.push((reply, self.prove(&next, moves)?));
            } else if self.strays() {
                proved.extend(self.prove(&next, moves).map(|proof| (reply, proof)));
            }
        }
        let cases = proved.iter().map(|&(reply, (_, next))| Case { reply: reply as u16, next }).collect();
        let listed: Vec<_> = proved.iter().map(|(reply, (lemma, _))| (*reply, lemma)).collect();
        self.add(pass.before_replies(&listed).unwrap(), Step::Cases { cases, otherwise })
    }
}

/// Disjoint pairs of the free points, one within each of the threats.
fn pairing(threats: &[&Vec<Point>], free: &[Point]) -> Option<Vec<[Point; 2]>> {
    let Some(first) = threats.first() else { return Some(Vec::new()) };
    let inside = || free.iter().copied().filter(|point| first.contains(point));
    inside().flat_map(|a| inside().filter(move |&b| a < b).map(move |b| [a, b])).find_map(|pair| {
        let rest: Vec<_> =
            threats.iter().copied().filter(|one| !pair.iter().all(|point| one.contains(point))).collect();
        let free: Vec<Point> = free.iter().copied().filter(|point| !pair.contains(point)).collect();
        Some([pairing(&rest, &free)?, vec![pair]].concat())
    })
}
