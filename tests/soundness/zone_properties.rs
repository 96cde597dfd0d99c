//! The zone rule against brute force, on seeded games with random lines: small boards, and large ones that are nearly full.

use fastrand::Rng;
use sanzi_check::internal::v3::{self, Graph};
use sanzi_check::internal::{Board, Definition, Goal, Lemma, Line, OPPONENT, Side, Symmetry, ZoneTest, goals};
use sanzi_check::{Claim, verify};
use sanzi_tests::model::zones::{Prover, Truth, after, empty_points, fits, task};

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

/// Every board that differs from the start on the first six points that lie in lines: with more or fewer pieces of
/// either side. Only a piece that takes a line from the threats stays.
fn boards(game: &Definition, opponent: Side) -> Vec<Board> {
    let lines = || game.lines.iter().flatten();
    let spoils = |point: &usize| game.lines[opponent as usize].iter().any(|line| line.beside.contains(point));
    let mut points = Vec::from_iter(0..game.points.len());
    points.retain(|point| lines().any(|line| line.points.contains(point) || line.beside.contains(point)));
    points.retain(|point| !(spoils(point) && game.start.owners[*point] == Some(opponent)));
    points.sort_by_key(|&point| game.start.owners[point].is_some());
    points.into_iter().take(6).fold(vec![game.start.clone()], |boards, point| {
        let with = |board: &Board, owner| {
            let mut board = board.clone();
            board.owners[point] = owner;
            board
        };
        boards.iter().flat_map(|board| [None, Some(Side::X), Some(Side::O)].map(|owner| with(board, owner))).collect()
    })
}

/// Adds whatever the kernel makes of steps that are picked with no board in mind. Each lemma comes with its side to move.
fn add_random_steps<'a>(test: &'a ZoneTest<'a>, lemmas: &mut Vec<(Side, Lemma<'a>)>, points: &[usize], rng: &mut Rng) {
    for _ in 0..200 {
        let Some((turn, lemma)) = rng.choice(&*lemmas).cloned() else { return };
        let made = match rng.u8(..4) {
            0 => {
                test.paired(turn.other(), &Vec::from_iter(rng.choose_multiple(points.as_chunks().0.iter().copied(), 2)))
            }
            1 => lemma.before_move(rng.choice(points).copied().unwrap_or(0)),
            _ => {
                let mut listed = Vec::new();
                for &reply in points {
                    let is_free =
                        |(side, case): &&(Side, Lemma<'_>)| *side == turn && case.allowed()[reply] & OPPONENT > 0;
                    if rng.u8(..8) < if lemma.allowed()[reply] & OPPONENT == 0 { 7 } else { 2 } {
                        listed.extend(
                            rng.choice(Vec::from_iter(lemmas.iter().filter(is_free))).map(|(_, case)| (reply, case)),
                        );
                    }
                }
                lemma.before_replies(&listed)
            }
        };
        lemmas.extend(made.map(|made| (turn.other(), made)));
    }
}

/// By trying every move.
fn wins_within(truth: &Truth<'_>, board: &Board, side: Side, plies: u64) -> bool {
    let (empty, wins) = (empty_points(board), |point| wins_within(truth, &after(board, Some(point)), side, plies - 1));
    match board.turn == side {
        _ if truth.has_line(board, side.other()) => false,
        _ if truth.has_line(board, side) => true,
        _ if plies == 0 || empty.is_empty() => false,
        true => empty.into_iter().any(wins),
        false => empty.into_iter().all(wins),
    }
}

#[test]
fn every_position_that_fits_a_lemma_is_truly_held_or_won_in_time() {
    // Positions in all, under `exactly`, and those that lack a piece of the prover that the start has.
    let mut counts = [0; 3];
    for (seed, (game, symmetries)) in (1000..1120).filter_map(|seed| Some((seed, random_game(seed)?))) {
        let (mut truth, rng) = (Truth::of(&game), &mut Rng::with_seed(seed));
        for (claim, index) in [(Claim::XWins, 0), (Claim::OWins, 0), (Claim::Draw, 0), (Claim::Draw, 1)] {
            let (task, (side, goal)) = (task(&game, claim, &symmetries), goals(claim, 0, false)[index]);
            let test = &task.zone_test(index).unwrap();
            let mut prover = Prover::new(&game, test, side, &symmetries).at_random(seed);
            prover.graph(u32::MAX);
            let mut proved = Vec::from_iter(prover.proved.iter().filter_map(|(at, one)| Some((&at.0, one.as_ref()?))));
            proved.sort_by_key(|(_, (_, step))| step);
            let mut lemmas = Vec::from_iter(proved.iter().map(|(board, (lemma, _))| (board.turn, lemma.clone())));
            add_random_steps(test, &mut lemmas, &empty_points(&game.start), rng);
            lemmas
                .sort_by_cached_key(|(turn, one)| (one.plies(), *turn, one.allowed().to_vec(), one.margins().to_vec()));
            lemmas.dedup_by(|a, b| (a.0, a.1.allowed(), a.1.margins()) == (b.0, b.1.allowed(), b.1.margins()));
            for owners in boards(&game, side.other()).into_iter().map(|board| board.owners) {
                for board in Side::BOTH.map(|turn| Board { owners: owners.clone(), turn }) {
                    let fastest =
                        lemmas.iter().find(|(turn, one)| *turn == board.turn && fits(test, side, one, &board));
                    let Some((_, lemma)) = fastest else { continue };
                    let is_true = match goal {
                        Goal::Holds => {
                            !truth.has_line(&board, side.other()) && truth.winner(&board) != Some(side.other())
                        }
                        _ => wins_within(&truth, &board, side, lemma.plies()),
                    };
                    assert!(is_true, "seed {seed}: {board:?} fits {:?} {:?}", lemma.allowed(), lemma.margins());
                    let lacks = owners.iter().zip(&game.start.owners).any(|(now, &at)| at == Some(side) && *now != at);
                    counts = [counts[0] + 1, counts[1] + u32::from(is_exact(&game)), counts[2] + u32::from(lacks)];
                }
            }
        }
    }
    assert!(counts[0] > 50_000 && counts[1] > 10_000 && counts[2] > 2_000, "{counts:?}");
}

/// A true proof of the game with fewer lines for the opponent.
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
            let Some(graphs) = proofs(&easier, symmetries, claim, seed) else { continue };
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
