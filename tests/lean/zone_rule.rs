//! Lean accepts just the graphs that the Rust kernel accepts, and only of claims that brute force confirms: random
//! proofs of random games, and each with a slip in it.

use crate::form::{Form, check_all};
use crate::headlines;
use crate::proof::{Playing, Proof};
use fastrand::Rng;
use sanzi_check::internal::v3::{Step, StepId};
use sanzi_check::internal::{Claim, Definition, Lemma, RulesFile, Side, Symmetry, ZoneTest, goals};
use sanzi_tests::model::zones::{Prover, Truth, empty_points, task};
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

type Judged<'a> = HashMap<(StepId, Side), Lemma<'a>>;

/// What the kernel makes of a step.
fn judge<'a>(test: &'a ZoneTest<'a>, proof: &Proof, at: (StepId, Side), known: &mut Judged<'a>) -> Option<Lemma<'a>> {
    if let Some(lemma) = known.get(&at) {
        return Some(lemma.clone());
    }
    let (number, turn) = at;
    let mut later = |next: StepId| judge(test, proof, (next, turn.other()), known);
    let lemma = match &proof.graph.steps[number as usize] {
        Step::Won => test.won(turn, &proof.lines[&number]),
        Step::Paired(pairs) => test.paired(turn, &Vec::from_iter(pairs.iter().map(|pair| pair.map(usize::from)))),
        &Step::Move { to, next } => later(next)?.before_move(to.into()),
        Step::Cases { cases, otherwise } => {
            let lemmas: Vec<_> = cases.iter().map(|case| later(case.next)).collect::<Option<_>>()?;
            let listed = cases.iter().map(|case| case.reply.into()).zip(&lemmas);
            later(*otherwise)?.before_replies(&Vec::from_iter(listed))
        }
        &Step::Image { symmetry, of } => judge(test, proof, (of, turn), known)?.preimage(symmetry.into()),
    };
    Some(known.entry(at).or_insert(lemma.ok()?).clone())
}

/// Changes one thing in a step: a line, a pair, a point, a case, a symmetry, or a step that it names.
fn slip(proof: &mut Proof, game: &Definition, prover: Side, group: usize, rng: &mut Rng) {
    let (number, point) = (rng.u32(..=proof.graph.root), rng.choice(empty_points(&game.start)).unwrap() as u16);
    let (step, earlier) = (&mut proof.graph.steps[number as usize], rng.u32(..number.max(1)));
    let (named, is_relinked) = (rng.choice(Vec::from_iter(step.successors())), rng.u8(..4) == 0);
    match step {
        Step::Won => drop(proof.lines.insert(number, rng.choice(&game.lines[prover as usize]).unwrap().clone())),
        Step::Paired(pairs) if pairs.is_empty() || rng.bool() => *pairs = pairs.iter().skip(1).copied().collect(),
        Step::Paired(pairs) => pairs[0][0] = point,
        _ if is_relinked => *step = step.renumbered(|next| if Some(next) == named { earlier } else { next }),
        Step::Move { to, .. } => *to = point,
        Step::Cases { cases, .. } if cases.is_empty() => {}
        Step::Cases { cases, .. } => match (rng.usize(..cases.len()), rng.u8(..4)) {
            (index, 0) => cases[index].reply = point,
            (index, _) => *cases = [&cases[..index], &cases[index + 1..]].concat().into(),
        },
        Step::Image { symmetry, .. } => *symmetry = rng.u16(..group as u16),
    }
}

/// A form with a proof of the claim and some with a slip, each with whether the kernel accepts it.
fn forms(text: &str, symmetries: &[Symmetry], claim: Claim, rng: &mut Rng) -> Option<Vec<(Vec<u8>, bool)>> {
    let game = &RulesFile::parse(text).unwrap().definition;
    let (task, sides) =
        (task(game, claim, symmetries), Vec::from_iter(goals(claim, 0, false).iter().map(|goal| goal.0)));
    let tests: Vec<_> = (0..sides.len()).map(|index| task.zone_test(index).unwrap()).collect();
    let prove = |(test, &prover)| {
        let graph = &Prover::new(game, test, prover, symmetries).at_random(rng.u64(..)).graph(u32::MAX)?;
        Some(Playing { game, prover, symmetries, graph }.proof())
    };
    let graphs = tests.iter().zip(&sides).map(prove).collect::<Option<_>>()?;
    assert_eq!(Truth::of(game).claim(&game.start), claim, "{text}");
    let images = symmetries[1..].iter().map(|symmetry| symmetry.0.clone()).collect();
    let whole = Form { rules: text.into(), claim: [claim as u8, 0], symmetries: images, graphs, ..Form::default() };
    let with_slip = |count: usize| {
        let (mut form, index) = (whole.clone(), rng.usize(..sides.len()));
        if count > 0 {
            slip(&mut form.graphs[index], game, sides[index], symmetries.len(), rng);
        }
        let root =
            |(test, proof): (_, &Proof)| judge(test, proof, (proof.graph.root, game.start.turn), &mut Judged::new());
        let lemmas: Vec<_> = tests.iter().zip(&form.graphs).map_while(root).collect();
        form.plies = if claim == Claim::Draw { 0 } else { lemmas.first().map_or(99, Lemma::plies) };
        let is_accepted = task.prove_by_zones(&lemmas).is_ok();
        assert!(is_accepted || count > 0, "{text}");
        (form.bytes(), is_accepted)
    };
    Some((0..8).map(with_slip).collect())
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
    for seen in ["no case covers", "must be blocked", "must not be", "the pairs overlap"] {
        assert!(run.stderr.matches(seen).count() > 20, "few slips give `{seen}`");
    }
}
