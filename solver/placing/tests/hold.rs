//! The prover of draws: its values against brute force, its proofs against the kernel, their sizes, and its limits.

mod common;

use common::games::{Sample, grid, grid_rules, nearly_full, random_lines};
use common::{brute_force, kernel};
use fastrand::Rng;
use sanzi_kernel::Claim;
use sanzi_placing::{Board, Graph, Holder, Limits, Line, Problem, Search, Side, Step, Symmetry, hold};
use std::collections::HashSet;
use std::sync::Mutex;

fn splitting(problem: &Problem) -> Holder {
    let mut holder = Holder::new(problem);
    holder.split_from(0);
    holder
}

/// Returns how many strategies held, and how many could not.
fn agree_with_brute_force(seeds: std::ops::Range<u64>, sample: fn(&mut Rng) -> Sample) -> [usize; 2] {
    brute_force::compare(seeds, sample, |seed, sample, problem, winner| {
        let is_lost = winner == Some(problem.prover.other());
        for mut holder in [Holder::new(problem), splitting(problem)] {
            match holder.prove(&problem.root, &Limits::NONE) {
                Search::Proved(graph) if !is_lost => {
                    let tested = kernel::test(&sample.game, problem, Claim::Draw, &graph);
                    assert_eq!(tested.err(), None, "seed {seed}, {:?}", problem.prover);
                }
                Search::NoProof if is_lost => {}
                found => panic!("seed {seed}, {:?}: {found:?}", problem.prover),
            }
        }
        !is_lost
    })
}

#[test]
fn random_lines_agree_with_brute_force() {
    let [held, lost] = agree_with_brute_force(0..400, random_lines);
    assert!(held > 200 && lost > 100, "{held} held, {lost} lost");
}

#[test]
fn nearly_full_large_boards_agree_with_brute_force() {
    let [held, lost] = agree_with_brute_force(0..100, nearly_full);
    assert!(held > 50 && lost > 25, "{held} held, {lost} lost");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn many_more_games_agree_with_brute_force() {
    agree_with_brute_force(400..20_000, random_lines);
    agree_with_brute_force(100..2_000, nearly_full);
}

/// The size of the certificate, once it is verified.
fn certify_draw(width: usize, height: usize, line: &str) -> usize {
    let sample = grid(width, height, line);
    let graphs = sanzi_kernel::goals(Claim::Draw, 0, false).into_iter().map(|(prover, _)| {
        let Search::Proved(graph) = hold(&sample.problem(prover), &Limits::NONE) else {
            panic!("{prover:?} does not hold")
        };
        graph
    });
    let (rules, graphs) = (grid_rules(width, height, line), graphs.collect::<Vec<Graph>>());
    let written =
        sanzi_formats::v3::write(&rules, &[], Claim::Draw, &sample.symmetries, &[&graphs[0], &graphs[1]]).unwrap();
    let checked = sanzi_formats::check(&written.bytes, sanzi_formats::Limits::plain(u64::MAX)).unwrap();
    assert_eq!(checked.theorem.statement().claim, Claim::Draw);
    written.bytes.len()
}

/// The values are those of Uiterwijk and van den Herik (2000), and of Hsu and others (2020).
#[test]
fn published_draws_have_small_certificates() {
    let games = [(5, 5, "5", 300), (6, 6, "5", 350), (5, 5, "4", 750), (6, 4, "4", 750), (7, 7, "5", 2000)];
    let sizes = games.map(|(width, height, line, _)| certify_draw(width, height, line));
    assert!(sizes.iter().zip(games).all(|(&size, (.., most))| size <= most), "{sizes:?}");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn eight_by_seven_has_a_small_certificate() {
    let size = certify_draw(8, 7, "5");
    assert!(size <= 66_000, "{size}");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn nine_in_a_row_is_paired_on_every_large_board() {
    for (width, height) in (9..=20).flat_map(|width| (9..=20).map(move |height| (width, height))) {
        let (sample, limits) = (grid(width, height, "9"), Limits { work: 3_000_000, ..Limits::NONE });
        let problem = sample.problem(Side::O);
        let Search::Proved(graph) = hold(&problem, &limits) else { panic!("{width} by {height}") };
        assert_eq!(kernel::test(&sample.game, &problem, Claim::Draw, &graph), Ok(0), "{width} by {height}");
    }
}

#[test]
fn nine_in_a_row_is_drawn_by_a_pairing_of_the_largest_board() {
    let size = certify_draw(20, 20, "9");
    assert!(size <= 950, "{size}");
}

#[test]
fn the_second_player_does_not_hold_the_published_wins() {
    for (width, height, line) in [(4, 3, "3"), (6, 5, "4")] {
        assert_eq!(hold(&grid(width, height, line).problem(Side::O), &Limits::NONE), Search::NoProof);
    }
}

#[test]
fn a_proof_starts_with_a_move_if_the_prover_is_to_move() {
    for (width, height, line) in [(5, 5, "5"), (5, 5, "4"), (18, 18, "9")] {
        let Search::Proved(graph) = hold(&grid(width, height, line).problem(Side::X), &Limits::NONE) else { panic!() };
        assert!(matches!(graph.steps[graph.root as usize], Step::Move { .. }));
    }
}

#[test]
fn the_proof_is_the_same_however_the_work_is_cut() {
    for (width, height, line) in [(5, 5, "4"), (16, 17, "9")] {
        let problem = grid(width, height, line).problem(Side::O);
        let whole = hold(&problem, &Limits::NONE);
        for work in [0, 500] {
            let (mut holder, limits) = (Holder::new(&problem), Limits { work, ..Limits::NONE });
            let calls = std::iter::repeat_with(|| holder.prove(&problem.root, &limits));
            let (stops, found) = calls.enumerate().find(|(_, found)| *found != Search::Stopped).unwrap();
            assert!(stops > 0 && matches!(found, Search::Proved(_)) && found == whole);
        }
    }
}

#[test]
fn parts_give_one_result_on_any_threads_and_in_any_slices() {
    for (width, height, line, first_move) in [(5, 5, "4", None), (7, 7, "5", Some(24)), (6, 5, "4", None)] {
        let mut sample = grid(width, height, line);
        if let Some(point) = first_move {
            (sample.game.start.owners[point], sample.game.start.turn) = (Some(Side::X), Side::O);
        }
        let problem = sample.problem(Side::O);
        let prove = |threads: usize, work: u64| {
            let (pool, mut holder) =
                (rayon::ThreadPoolBuilder::new().num_threads(threads).build(), splitting(&problem));
            let mut tries = std::iter::repeat_with(|| holder.prove(&problem.root, &Limits { work, ..Limits::NONE }));
            pool.unwrap().install(|| tries.find(|found| *found != Search::Stopped).unwrap())
        };
        let first = prove(1, u64::MAX);
        match &first {
            Search::Proved(graph) => assert_eq!(kernel::test(&sample.game, &problem, Claim::Draw, graph).err(), None),
            found => assert_eq!((found, width), (&Search::NoProof, 6)),
        }
        assert!(prove(4, u64::MAX) == first && prove(3, 0) == first, "{width} by {height}");
    }
}

#[test]
fn parts_work_side_by_side() {
    let (problem, workers) = (grid(8, 7, "5").problem(Side::O), Mutex::new(HashSet::new()));
    let progress = |_| {
        let mut workers = workers.lock().unwrap();
        workers.insert(rayon::current_thread_index());
        workers.len() < 2
    };
    let (pool, mut holder) = (rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap(), Holder::new(&problem));
    assert!(!holder.seems_to_hold());
    assert_eq!(
        pool.install(|| holder.prove(&problem.root, &Limits { progress: &progress, ..Limits::NONE })),
        Search::Stopped
    );
    assert!(holder.seems_to_hold());
    let mut other = problem.root.clone();
    (other.owners[0], other.turn) = (Some(Side::X), Side::O);
    assert_eq!(holder.prove(&other, &Limits { work: 0, ..Limits::NONE }), Search::Stopped);
    assert!(!holder.seems_to_hold());
}

#[test]
fn what_was_learnt_serves_other_boards() {
    let mut sample = grid(5, 5, "4");
    let problem = sample.problem(Side::O);
    let mut holder = Holder::new(&problem);
    assert!(matches!(holder.prove(&problem.root, &Limits::NONE), Search::Proved(_)));
    // The points beside the centre are images of each other.
    for point in [7, 11, 13, 17] {
        sample.game.start = problem.root.clone();
        (sample.game.start.owners[point], sample.game.start.turn) = (Some(Side::X), Side::O);
        let Search::Proved(graph) = holder.prove(&sample.game.start, &Limits { work: 0, ..Limits::NONE }) else {
            panic!()
        };
        assert_eq!(kernel::test(&sample.game, &problem, Claim::Draw, &graph).err(), None);
    }
}

#[test]
fn a_search_stops_when_told_to_or_out_of_memory() {
    let problem = grid(15, 15, "5").problem(Side::O);
    for mut holder in [Holder::new(&problem), splitting(&problem)] {
        assert_eq!(holder.prove(&problem.root, &Limits { progress: &|_| false, ..Limits::NONE }), Search::Stopped);
        assert_eq!(holder.prove(&problem.root, &Limits { memory: 100_000, ..Limits::NONE }), Search::OutOfMemory);
    }
}

/// WebAssembly has a stack of one megabyte.
#[test]
fn a_forced_sequence_over_the_whole_board_fits_a_small_stack() {
    // X takes each even point in turn, and O must take the odd one before it. The last threatens two.
    let lines = (0..198).map(|link| vec![2 * link, 2 * link + 1, 2 * link + 2]).chain([vec![394, 396, 397]]);
    let lines = [lines.map(|points| Line { points, beside: Vec::new() }).collect(), Default::default()];
    let root = Board { owners: (0..400).map(|point| (point == 0).then_some(Side::X)).collect(), turn: Side::X };
    let problem = Problem { lines, root, prover: Side::O, symmetries: vec![Symmetry((0..400).collect())] };
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(move || hold(&problem, &Limits::NONE));
    assert_eq!(thread.unwrap().join().unwrap(), Search::NoProof);
}
