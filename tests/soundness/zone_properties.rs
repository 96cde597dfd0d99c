//! The zone rule against brute force, on seeded games with random lines: small boards, and large ones that are nearly full.

use fastrand::Rng;
use sanzi_check::internal::v3::{self, Graph, Step};
use sanzi_check::internal::{Board, Definition, Goal, Line, Side, Symmetry, goals};
use sanzi_check::{Claim, verify};
use sanzi_tests::model::zones::{Prover, Truth, empty_points, task};

const CLAIMS: [Claim; 3] = [Claim::XWins, Claim::OWins, Claim::Draw];

/// With its symmetries. One game in three has `exactly`, one in three a mirror, and one in four a large board.
fn random_game(seed: u64) -> Option<(Definition, Vec<Symmetry>)> {
    let rng = &mut Rng::with_seed(seed);
    let size = if seed.is_multiple_of(4) { rng.usize(65..=400) } else { rng.usize(5..=8) };
    let mut live: Vec<usize> = (0..size).collect();
    rng.shuffle(&mut live);
    live.truncate(9);
    let mut symmetries = vec![Symmetry((0..size).collect()); 1 + usize::from(seed % 3 == 1)];
    symmetries[1..].iter_mut().for_each(|mirror| live[..4].chunks(2).for_each(|two| mirror.0.swap(two[0], two[1])));
    let mut game =
        Definition { hands: [200; 2], blocked: [sanzi_check::internal::Blocked::Draws; 2], ..Default::default() };
    game.points = (0..size).map(|point| (point % 20, point / 20)).collect();
    game.start =
        Board { owners: (0..size).map(|_| rng.choice(Side::BOTH)).collect(), turn: Side::BOTH[rng.usize(..2)] };
    live.iter().take(7).filter(|_| rng.u8(..8) > 0).for_each(|&point| game.start.owners[point] = None);
    for side in 0..2 {
        for _ in 0..rng.usize(2..=8) {
            rng.shuffle(&mut live);
            let (points, rest) = live.split_at([2, 3, 3, 3, 4][rng.usize(..5)]);
            let beside = &rest[..if seed % 3 == 2 { rng.usize(..=2).min(rest.len()) } else { 0 }];
            let image = |one: &Symmetry| Line { points: one.of_list(points), beside: one.of_list(beside) };
            game.lines[side].extend(symmetries.iter().map(image));
        }
    }
    game.flaw().is_none().then_some((game, symmetries))
}

fn is_exact(game: &Definition) -> bool {
    game.lines.iter().flatten().any(|line| !line.beside.is_empty())
}

fn proofs(game: &Definition, symmetries: &[Symmetry], claim: Claim, seed: u64) -> Option<Vec<Graph>> {
    let task = task(game, claim, symmetries);
    let prove = |(index, (side, _))| {
        Prover::new(game, &task.zone_test(index).unwrap(), side, symmetries).at_random(seed).graph(u32::MAX)
    };
    goals(claim, 0, false).into_iter().enumerate().map(prove).collect()
}

#[test]
fn only_the_true_result_has_a_proof_and_its_certificate_verifies() {
    let mut proved = [0; 3];
    for (seed, (game, symmetries)) in (0..400).filter_map(|seed| Some((seed, random_game(seed)?))) {
        let truth = Truth::of(&game).claim(&game.start);
        for claim in CLAIMS {
            let Some(graphs) = proofs(&game, &symmetries, claim, seed) else {
                assert!(claim != truth || is_exact(&game), "seed {seed}: the rule is incomplete");
                continue;
            };
            assert_eq!(claim, truth, "seed {seed}");
            let written = v3::write(&game.canonical_text(), &[], claim, &symmetries, &Vec::from_iter(&graphs)).unwrap();
            let theorem = verify(&written.bytes, 1000).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
            assert_eq!((theorem.claim(), &theorem.statement().game), (truth, &game));
            proved[claim as usize] += 1;
        }
    }
    assert!(proved.iter().all(|&count| count > 40), "{proved:?}");
}

/// The opponent gets extra pieces on any of the empty points, and loses any one that he has gained since the root.
fn covered(root: &Board, board: &Board, slack: &[u8], opponent: Side) -> Vec<Board> {
    let (empty, mut boards) = (empty_points(board), Vec::new());
    for set in 0..1 << empty.len() {
        let extra: Vec<usize> = (0..empty.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| empty[bit]).collect();
        if (0..8).all(|zone| extra.iter().filter(|&&point| slack[point] <= zone).count() <= zone.into()) {
            let mut with = board.clone();
            extra.iter().for_each(|&point| with.owners[point] = Some(opponent));
            for gained in empty_points(root).into_iter().filter(|&point| board.owners[point] == Some(opponent)) {
                boards.push(with.clone());
                boards.last_mut().unwrap().owners[gained] = None;
            }
            boards.push(with);
        }
    }
    boards
}

#[test]
fn every_position_that_a_lemma_covers_is_truly_won_or_held() {
    let mut positions = 0;
    for (seed, (game, symmetries)) in (1000..1200).filter_map(|seed| Some((seed, random_game(seed)?))) {
        let mut truth = Truth::of(&game);
        for (claim, index) in [(Claim::XWins, 0), (Claim::OWins, 0), (Claim::Draw, 0), (Claim::Draw, 1)] {
            let (task, (side, goal)) = (task(&game, claim, &symmetries), goals(claim, 0, false)[index]);
            let test = task.zone_test(index).unwrap();
            let mut prover = Prover::new(&game, &test, side, &symmetries).at_random(seed);
            prover.graph(u32::MAX);
            for ((board, _), (lemma, _)) in prover.proved.iter().filter_map(|(at, proof)| Some((at, proof.as_ref()?))) {
                for board in covered(&game.start, board, lemma.slack(), side.other()) {
                    let winner = truth.winner(&board);
                    assert!(!truth.has_line(&board, side.other()), "seed {seed}: {board:?}");
                    assert!(winner == Some(side) || winner.is_none() && goal == Goal::Holds, "seed {seed}: {board:?}");
                    positions += 1;
                }
            }
        }
    }
    assert!(positions > 50_000, "{positions}");
}

/// A true proof of the game with one line fewer for the opponent, and with cases made wide at random.
#[test]
fn no_proof_of_an_easier_game_passes_for_a_false_claim() {
    let mut rejected = 0;
    for (seed, (game, symmetries)) in (2000..2300).filter_map(|seed| Some((seed, random_game(seed)?))) {
        let (truth, rng, symmetries) =
            (Truth::of(&game).claim(&game.start), &mut Rng::with_seed(seed), &symmetries[..1]);
        for claim in CLAIMS.into_iter().filter(|&claim| claim != truth) {
            let mut easier = game.clone();
            let favoured = if truth == Claim::Draw { 1 - claim as usize } else { truth as usize };
            easier.lines[favoured].retain(|_| rng.bool());
            let Some(mut graphs) = proofs(&easier, symmetries, claim, seed) else { continue };
            for step in graphs.iter_mut().flat_map(|graph| &mut graph.steps) {
                let Step::Cases(cases) = step else { continue };
                cases.iter_mut().for_each(|case| case.is_wide |= rng.bool());
            }
            let written = v3::write(&game.canonical_text(), &[], claim, symmetries, &Vec::from_iter(&graphs)).unwrap();
            assert_eq!(verify(&written.bytes, 1000).unwrap_err().exit_status(), 1, "seed {seed}");
            rejected += 1;
        }
    }
    assert!(rejected > 50, "{rejected}");
}

/// Any byte after the rules, with the hash made again.
#[test]
fn an_altered_zone_proof_is_refused_or_still_true() {
    let mut rejected = 0;
    for (seed, (game, symmetries)) in (3000..3060).filter_map(|seed| Some((seed, random_game(seed)?))) {
        let (truth, text, rng) =
            (Truth::of(&game).claim(&game.start), game.canonical_text(), &mut Rng::with_seed(seed));
        let Some(graphs) = proofs(&game, &symmetries, truth, seed) else { continue };
        let file = v3::write(&text, &[], truth, &symmetries, &Vec::from_iter(&graphs)).unwrap().bytes;
        for _ in 0..20 {
            let mut body = file[..file.len() - 32].to_vec();
            let index = if rng.bool() { rng.usize(32 + text.len()..body.len()) } else { body.len() - rng.usize(1..=6) };
            body[index] ^= 1 << rng.u8(..8);
            match verify(&sanzi_tests::model::seal(body), 1000) {
                Ok(theorem) => assert_eq!(theorem.claim(), truth, "seed {seed}"),
                Err(_) => rejected += 1,
            }
        }
    }
    assert!(rejected > 500, "{rejected}");
}
