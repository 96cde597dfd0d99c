//! Lean accepts just the graphs that the Rust kernel accepts: random proofs of random games, and each with a slip in it.

use crate::form::{Form, check_all};
use crate::headlines;
use fastrand::Rng;
use sanzi_check::internal::v3::{Case, Graph, Step, StepId};
use sanzi_check::internal::{
    self as kernel, Board, Claim, Lemma, RulesFile, Side, Statement, Symmetry, Task, ZoneTest,
};
use std::cell::RefCell;
use std::collections::HashMap;

/// Lines at random on a few empty points of the top row. The rest of the board is full, and may be large.
fn random_game(rng: &mut Rng, is_large: bool) -> (String, Vec<Symmetry>) {
    let (free, is_mirrored) = (rng.usize(5..=8), rng.bool());
    let (margin, rows) = if is_large { (4, 24) } else { (0, 1) };
    let width = free + 2 * margin;
    let mut text = format!("hand 5\nblocked draws\nboard {0}{1}{0}\n", "X".repeat(margin), ".".repeat(free));
    text += &format!("board {}\n", "O".repeat(width)).repeat(rows - 1);
    text += if rng.bool() { "turn X\n" } else { "turn O\n" };
    for side in ["X", "O"].repeat(rng.usize(2..7)) {
        let mut columns: Vec<usize> = (margin..margin + free).collect();
        rng.shuffle(&mut columns);
        let (length, is_exact) = ([2, 3, 3, 3, 4][rng.usize(..5)], rng.u8(..6) == 0);
        for is_image in [false, is_mirrored] {
            let name = |column: usize| if is_image { width - 1 - column } else { column } as u8 + b'a';
            let names: Vec<_> = columns.iter().map(|&column| format!("{}{rows}", name(column) as char)).collect();
            let beside = if is_exact { format!("-({})", names[length]) } else { String::new() };
            text += &format!("line {side} exactly {length} {}{beside}\n", names[..length].join("-"));
        }
    }
    let mirror = (0..width * rows).map(|point| point / width * width + width - 1 - point % width).collect();
    (text, [Symmetry((0..width * rows).collect()), Symmetry(mirror)][..1 + usize::from(is_mirrored)].into())
}

struct Prover<'a> {
    game: &'a RulesFile,
    symmetries: &'a [Symmetry],
    test: &'a ZoneTest<'a>,
    side: Side,
    graph: Graph,
    /// The step of each position that has been tried.
    tried: HashMap<Board, Option<StepId>>,
    lemmas: RefCell<HashMap<StepId, Lemma<'a>>>,
}

fn after(board: &Board, point: Option<u16>) -> Option<Board> {
    let mut next = Board { owners: board.owners.clone(), turn: board.turn.other() };
    point.is_none_or(|point| next.owners[usize::from(point)].replace(board.turn).is_none()).then_some(next)
}

impl<'a> Prover<'a> {
    fn image(&self, board: &Board, symmetry: usize) -> Board {
        // Each of them is its own inverse.
        Board { owners: self.symmetries[symmetry].0.iter().map(|&point| board.owners[point]).collect(), ..*board }
    }

    /// Each step is of one position.
    fn lemma(&self, step: StepId, board: Board) -> Option<Lemma<'a>> {
        let known = self.lemmas.borrow().get(&step).cloned();
        let lemma = known.or_else(|| self.judge(&self.graph.steps[step as usize], board))?;
        self.lemmas.borrow_mut().insert(step, lemma.clone());
        Some(lemma)
    }

    /// What the kernel makes of a step at a position.
    fn judge(&self, step: &Step, board: Board) -> Option<Lemma<'a>> {
        let later = |next: StepId, board: Board| self.lemma(next, board);
        match step {
            Step::Won => {
                let line = self.game.lines[self.side as usize].iter().find(|line| line.is_held(&board, self.side))?;
                self.test.won(board, line).ok()
            }
            Step::Paired(pairs) => {
                self.test.paired(board, &pairs.iter().map(|pair| pair.map(usize::from)).collect::<Vec<_>>()).ok()
            }
            &Step::Move { to, next } => later(next, after(&board, Some(to))?)?.before_move(to.into()).ok(),
            &Step::Image { symmetry, of } => {
                later(of, self.image(&board, symmetry.into()))?.preimage(symmetry.into()).ok()
            }
            Step::Cases(cases) => {
                let judged = |&Case { reply, is_wide, next }: &Case| {
                    Some(kernel::Case {
                        reply: reply.map(usize::from),
                        is_wide,
                        lemma: later(next, after(&board, reply)?)?,
                    })
                };
                self.test.cases(cases.iter().map(judged).collect::<Option<_>>()?).ok()
            }
        }
    }

    fn prove(&mut self, board: Board, rng: &mut Rng) -> Option<StepId> {
        if let Some(&known) = self.tried.get(&board) {
            return known;
        }
        let step = match self.tried.get(&self.image(&board, self.symmetries.len() - 1)) {
            Some(known) => known.map(|of| Step::Image { symmetry: 1, of }),
            None => self.find(&board, rng),
        };
        let number = step.is_some().then_some(self.graph.steps.len() as StepId);
        self.graph.steps.extend(step);
        self.tried.insert(board, number);
        number
    }

    fn find(&mut self, board: &Board, rng: &mut Rng) -> Option<Step> {
        let mut empty: Vec<u16> = (0..).zip(&board.owners).filter(|(_, owner)| owner.is_none()).map(|p| p.0).collect();
        rng.shuffle(&mut empty);
        let pairs = Step::Paired(empty.as_chunks().0[..rng.usize(..=empty.len() / 2)].into());
        if let Some(leaf) = [Step::Won, pairs].into_iter().find(|leaf| self.judge(leaf, board.clone()).is_some()) {
            return Some(leaf);
        } else if board.turn == self.side {
            return empty
                .iter()
                .find_map(|&to| Some(Step::Move { to, next: self.prove(after(board, Some(to))?, rng)? }));
        }
        let (mut cases, mut passes) = (Vec::new(), !empty.is_empty() && rng.bool());
        while passes || !empty.is_empty() {
            let reply = if std::mem::take(&mut passes) { None } else { empty.pop() };
            let Some(next) = self.prove(after(board, reply)?, rng) else {
                reply.is_none().then_some(())?;
                continue;
            };
            let (lemma, is_wide) = (self.lemma(next, after(board, reply)?)?, rng.u8(..8) > 0);
            empty.retain(|&point| !is_wide || lemma.slack()[usize::from(point)] == 0);
            cases.push(Case { reply, is_wide, next });
        }
        (!cases.is_empty()).then(|| Step::Cases(cases.into()))
    }

    /// Drops a pair or a case, or changes a case's width, at the end of a random path.
    fn slip(&mut self, rng: &mut Rng) {
        let mut number = self.graph.root;
        loop {
            number = match &mut self.graph.steps[number as usize] {
                &mut (Step::Move { next, .. } | Step::Image { of: next, .. }) => next,
                Step::Won => return,
                Step::Paired(pairs) => return *pairs = pairs.iter().skip(1).copied().collect(),
                Step::Cases(cases) => match (rng.usize(..cases.len()), rng.u8(..4)) {
                    (index, 0) => return *cases = [&cases[..index], &cases[index + 1..]].concat().into(),
                    (index, 1) => return cases[index].is_wide ^= true,
                    (index, _) => cases[index].next,
                },
            };
        }
    }
}

/// A form with a proof of the claim and some with a slip, each with whether the kernel accepts it.
fn forms(text: &str, symmetries: &[Symmetry], claim: Claim, rng: &mut Rng) -> Option<Vec<(Vec<u8>, bool)>> {
    let game = &RulesFile::parse(text).unwrap();
    let statement = Statement { game: game.definition.clone(), opening: Vec::new(), claim, plies: 0, exact: false };
    let (task, goals) = (Task::new(statement, symmetries.into()).unwrap(), kernel::goals(claim, 0, false));
    let tests: Vec<_> = (0..goals.len()).map(|index| task.zone_test(index).unwrap()).collect();
    let mut provers = Vec::new();
    for (test, &(side, _)) in tests.iter().zip(&goals) {
        let mut prover = Prover {
            game,
            symmetries,
            test,
            side,
            graph: Graph::default(),
            tried: HashMap::new(),
            lemmas: RefCell::default(),
        };
        prover.graph.root = prover.prove(game.start.clone(), rng)?;
        provers.push(prover);
    }
    let graphs: Vec<Graph> = provers.iter().map(|prover| prover.graph.clone()).collect();
    let symmetries = symmetries[1..].iter().map(|symmetry| symmetry.0.clone()).collect();
    let whole = Form { rules: text.into(), claim: [claim as u8, 0], symmetries, graphs, ..Form::default() };
    let with_slips = |slips: usize| {
        let index = rng.usize(..provers.len());
        let prover = &mut provers[index];
        prover.lemmas.take();
        prover.graph = whole.graphs[index].clone();
        (0..slips).for_each(|_| prover.slip(rng));
        let lemma = prover.lemma(prover.graph.root, game.start.clone());
        let plies = if claim == Claim::Draw { 0 } else { lemma.as_ref().map_or(99, Lemma::plies) };
        (whole.with(|form| (form.plies, form.graphs[index]) = (plies, prover.graph.clone())), lemma.is_some())
    };
    Some([0, 1, 1, 1, 1].map(with_slips).into())
}

#[test]
fn on_random_games() {
    let (mut rng, mut all) = (Rng::with_seed(1), Vec::new());
    for number in 0..120 {
        let (text, symmetries) = random_game(&mut rng, number < 2);
        let claims = [Claim::XWins, Claim::OWins, Claim::Draw].into_iter();
        all.extend(claims.filter_map(|claim| forms(&text, &symmetries, claim, &mut rng)).flatten());
    }
    let (forms, verdicts): (Vec<Vec<u8>>, Vec<bool>) = all.into_iter().unzip();
    let run = check_all(&forms);
    let by_lean: Vec<usize> =
        headlines(&run).iter().map(|line| line.split(':').next().unwrap().parse().unwrap()).collect();
    assert_eq!(by_lean, (0..forms.len()).filter(|&number| verdicts[number]).collect::<Vec<_>>(), "{}", run.stderr);
    for seen in ["X wins", "O wins", "a draw", "line X exactly", "O O O O O O O O O O O O O"] {
        assert!(run.stdout.contains(seen), "no theorem has `{seen}`");
    }
    for seen in ["no case covers", "no pair lies"] {
        assert!(run.stderr.matches(seen).count() > 20, "few slips give `{seen}`");
    }
}
