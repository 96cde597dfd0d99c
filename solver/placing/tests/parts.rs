//! A search for a win with help: in parts, with an adviser, and on given proofs.

mod common;

use common::games::{Sample, five_in_a_row, grid, nearly_full, random_lines};
use common::{brute_force, kernel};
use sanzi_kernel::Claim;
use sanzi_placing::{Adviser, Board, Graph, Keeper, Limits, Point, Problem, Search, Side, Step, Winner};
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

fn verified(sample: &Sample, problem: &Problem, found: Search<Graph>) -> Graph {
    let Search::Proved(graph) = found else { panic!("{found:?}") };
    let claim = if problem.prover == Side::X { Claim::XWins } else { Claim::OWins };
    kernel::test(&sample.game, problem, claim, &graph).unwrap();
    graph
}

fn splitting(problem: &Problem) -> Winner {
    let mut winner = Winner::new(problem);
    winner.split_after(0);
    winner
}

#[derive(Default)]
struct Shelf {
    parts: Mutex<HashMap<Board, Graph>>,
    saves: AtomicU64,
    reports: Mutex<Vec<(usize, usize)>>,
}

impl Keeper for Shelf {
    fn load(&self, board: &Board) -> Option<Graph> {
        self.parts.lock().unwrap().get(board).cloned()
    }

    fn save(&self, board: &Board, graph: &Graph) {
        self.saves.fetch_add(1, Relaxed);
        self.parts.lock().unwrap().insert(board.clone(), graph.clone());
    }

    fn report(&self, proved: usize, replies: usize) {
        self.reports.lock().unwrap().push((proved, replies));
    }
}

/// Names any number as a point.
struct Liar(AtomicU64);

impl Adviser for Liar {
    fn advise(&self, board: &Board, _: u64) -> Option<Point> {
        Some(self.0.fetch_add(7, Relaxed) as usize % (board.owners.len() + 500 * (self.0.load(Relaxed) as usize % 2)))
    }
}

#[test]
fn a_search_in_parts_agrees_with_brute_force_whatever_it_is_advised() {
    let (saves, liar) = (AtomicU64::new(0), Arc::new(Liar(0.into())));
    for (seeds, sample) in [(0..300, random_lines as fn(&mut fastrand::Rng) -> Sample), (0..20, nearly_full)] {
        brute_force::compare(seeds, sample, |seed, sample, problem, winner| {
            let (mut prover, shelf, wins) = (splitting(problem), Shelf::default(), winner == Some(problem.prover));
            if seed % 2 == 0 {
                prover.ask(liar.clone());
            }
            match prover.prove(&problem.root, None, &Limits { keeper: &shelf, ..Limits::NONE }) {
                found if wins => drop(verified(sample, problem, found)),
                found => assert_eq!(found, Search::NoProof, "seed {seed}"),
            }
            saves.fetch_add(shelf.saves.into_inner(), Relaxed);
            wins
        });
    }
    assert!(saves.into_inner() > 200 && liar.0.load(Relaxed) > 700);
}

/// O is to move, and a quiet move of X has left many replies that matter.
fn before_the_replies(line: &str) -> Sample {
    let mut sample = five_in_a_row(line);
    sample.game.start.owners[113] = Some(Side::X);
    sample.game.start.turn = Side::O;
    sample
}

#[test]
fn parts_give_one_proof_on_any_threads_in_any_slices_and_after_a_restart() {
    let sample = before_the_replies("5");
    let (problem, shelf) = (sample.problem(Side::X), Shelf::default());
    let prove = |threads: usize, limits: Limits| {
        let (pool, mut winner) = (rayon::ThreadPoolBuilder::new().num_threads(threads).build(), splitting(&problem));
        let mut tries = std::iter::repeat_with(|| winner.prove(&problem.root, None, &limits));
        pool.unwrap().install(|| tries.find(|found| *found != Search::Stopped).unwrap())
    };
    let first = verified(&sample, &problem, prove(1, Limits { keeper: &shelf, ..Limits::NONE }));
    let (saves, (proved, replies)) =
        (shelf.saves.load(Relaxed), shelf.reports.lock().unwrap().drain(..).max().unwrap());
    assert!(replies > 3 && proved == replies && saves == 1 + replies as u64, "{saves}, {proved} of {replies}");
    assert_eq!(prove(3, Limits::NONE), Search::Proved(first.clone()));
    assert_eq!(prove(2, Limits { work: 1, ..Limits::NONE }), Search::Proved(first.clone()));
    assert_eq!(prove(2, Limits { keeper: &shelf, ..Limits::NONE }), Search::Proved(first));
    assert_eq!(shelf.saves.load(Relaxed), saves, "a kept part was proved again");
    assert_eq!(shelf.reports.lock().unwrap()[0], (replies, replies), "the kept parts are not reported at once");
}

struct Names(Point);

impl Adviser for Names {
    fn advise(&self, _: &Board, _: u64) -> Option<Point> {
        Some(self.0)
    }
}

#[test]
fn an_advised_move_is_tried_first() {
    let sample = grid(7, 7, "4");
    let problem = Problem { symmetries: sample.symmetries[..1].into(), ..sample.problem(Side::X) };
    for point in [16, 25] {
        let mut winner = splitting(&problem);
        winner.ask(Arc::new(Names(point)));
        let graph = verified(&sample, &problem, winner.prove(&problem.root, None, &Limits::NONE));
        assert!(matches!(graph.steps[graph.root as usize], Step::Move { to, .. } if usize::from(to) == point));
    }
}

#[test]
fn a_given_proof_serves_under_any_symmetry() {
    let sample = five_in_a_row("5");
    let problem = sample.problem(Side::X);
    let graph = verified(&sample, &problem, Winner::new(&problem).prove(&problem.root, None, &Limits::NONE));
    for symmetry in &problem.symmetries {
        let mut turned = Sample { game: sample.game.clone(), symmetries: sample.symmetries.clone() };
        turned.game.start.owners = symmetry.0.iter().map(|&point| problem.root.owners[point]).collect();
        let (image, one_round) = (turned.problem(Side::X), Limits { work: 1, ..Limits::NONE });
        let mut winner = Winner::new(&image);
        assert_eq!(winner.prove(&image.root, None, &one_round), Search::Stopped);
        let mut winner = Winner::new(&image);
        winner.build_on(std::slice::from_ref(&problem.root), graph.clone());
        verified(&turned, &image, winner.prove(&image.root, None, &one_round));
    }
}

#[test]
fn a_given_proof_counts_against_the_memory() {
    let (problem, other) = (before_the_replies("5").problem(Side::X), grid(15, 15, "5").problem(Side::X).root);
    let Search::Proved(graph) = Winner::new(&problem).prove(&problem.root, None, &Limits::NONE) else { panic!() };
    let search = |copies: usize| {
        let mut winner = Winner::new(&problem);
        (0..copies).for_each(|_| winner.build_on(std::slice::from_ref(&problem.root), graph.clone()));
        winner.prove(&other, None, &Limits { work: 1, memory: 2_000_000, ..Limits::NONE })
    };
    assert_eq!([search(0), search(20)], [Search::Stopped, Search::OutOfMemory]);
}

/// Under `exactly`, the pieces of a later root spoil lines of the opponent that count from an earlier one.
#[test]
fn a_given_proof_that_met_fewer_threats_is_mended() {
    let mended = AtomicU64::new(0);
    brute_force::compare(0..600, random_lines, |_, sample, problem, winner| {
        let wins = winner == Some(problem.prover) && problem.root.turn != problem.prover;
        if let (true, Search::Proved(_)) = (wins, Winner::new(problem).prove(&problem.root, None, &Limits::NONE)) {
            let mut joiner = Winner::new(problem);
            for reply in (0..problem.root.owners.len()).filter(|&point| problem.root.owners[point].is_none()) {
                let mut later = Problem { symmetries: problem.symmetries[..1].into(), ..problem.clone() };
                (later.root.owners[reply], later.root.turn) = (Some(problem.root.turn), problem.prover);
                let Search::Proved(part) = Winner::new(&later).prove(&later.root, None, &Limits::NONE) else {
                    panic!()
                };
                mended.fetch_add(u64::from(later.threats().count() < problem.threats().count()), Relaxed);
                joiner.build_on(&[problem.root.clone(), later.root], part);
            }
            verified(sample, problem, joiner.prove(&problem.root, None, &Limits::NONE));
        }
        wins
    });
    assert!(mended.load(Relaxed) > 20, "{mended:?}");
}
