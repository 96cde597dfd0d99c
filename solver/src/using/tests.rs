//! What the oracle shows, against the tables: in play that keeps to a proof, and in play that strays from it.

use super::{Bounds, Oracle, Proofs};
use crate::engine::{Scope, Solution};
use crate::rules::{Outcome, Side};
use crate::views::State;
use crate::{Options, Question};
use sanzi_check::DEFAULT_MAX_POSITIONS;

fn proofs(game: impl Fn() -> Question, openings: &[&str], exact: bool) -> Proofs {
    let mut proofs = Proofs::default();
    for opening in openings {
        let proof = game().after(opening).unwrap().prove(&Options { exact, ..Options::default() }).unwrap();
        proofs.add(opening, proof.bytes(), DEFAULT_MAX_POSITIONS).unwrap();
    }
    proofs
}

fn allows(bounds: Bounds, truth: Outcome) -> bool {
    Side::BOTH.into_iter().all(|side| bounds.least(side).merit(side) <= truth.merit(side))
}

/// Plays random games from the start, and returns at how many positions the proofs gave the result.
fn compare(question: &Question, proofs: &Proofs, games: usize) -> usize {
    let ((game, start), oracle) =
        (question.on_small_board().unwrap(), Oracle::new(proofs, &question.source.rules).unwrap());
    let tables = Solution::new(game, start, Scope::AllReachable, Options::default().resources()).unwrap();
    let (mut rng, mut decided) = (fastrand::Rng::with_seed(1), 0);
    for round in 0..games {
        let (mut position, keeper) = (start, Side::BOTH[round % 2]);
        let mut promised = Bounds::NOTHING.least(keeper);
        for _ in 0..30 {
            let shown = oracle.judge(&State::of(&game.rules, &position));
            let (moves, place) = (tables.moves(&position), game.rules.position_name(&position));
            assert!(allows(shown.bounds, tables.outcome(&position)), "{:?} at {place}", shown.bounds);
            assert!(
                shown.moves.iter().zip(&moves).all(|(one, truth)| one.0 == truth.0 && allows(one.1, truth.2)),
                "{place}"
            );
            let now = shown.bounds.least(keeper);
            let is_kept = now.one_ply_earlier().merit(keeper) >= promised.merit(keeper);
            assert!(is_kept, "{promised:?} was shown a ply before {place}, and now {now:?}");
            decided += usize::from(shown.bounds.at_worst().is_some() && !moves.is_empty());
            let strays = position.turn == keeper && rng.u8(..8) == 0;
            let open =
                if position.turn == keeper && !strays { shown.best() } else { moves.iter().map(|one| one.0).collect() };
            let Some(played) = rng.choice(open) else { break };
            promised = if strays { Bounds::NOTHING.least(keeper) } else { now };
            position = game.rules.play(&position, played);
        }
    }
    decided
}

#[test]
fn no_proof_shows_more_than_is_true_and_none_loses_its_thread() {
    let exactly = "board .....\nboard .....\nboard ...--\nhand 7\nline exactly 3 rows columns diagonals\nblocked draws";
    for (name, openings, exact) in [
        ("tic-tac-toe", &["", "a1 b1"][..], false),
        ("mnk-4-3-3", &["b2 a1", "a1 b2", "b1", "b2 d3 c2 a2"], false),
        ("mnk-7-2-3", &["", "c1 g2", "a1 g1 b1"], false),
        (exactly, &["c2 a1", "b3 d3 e2"], false),
        ("placing-three", &["", "b1"], true),
        ("placing-three-swap", &[""], false),
        ("mu-torere", &[""], false),
    ] {
        let game = || Question::built_in(name).or_else(|_| Question::from_rules(name)).unwrap();
        let decided = compare(&game(), &proofs(game, openings, exact), 120);
        assert!(decided > 100, "{decided} positions decided in {name}");
    }
}

#[test]
fn a_hold_is_no_draw_and_a_bound_no_length() {
    let judge = |name: &str, after: &str| {
        let game = || Question::built_in(name).unwrap();
        let proofs = proofs(game, &[""], false);
        let question = game().after(after).unwrap();
        let oracle = Oracle::new(&proofs, &question.source.rules).unwrap();
        oracle.judge(&oracle.referee.replay(&question.opening).unwrap().1).bounds
    };
    // O has thrown the draw away, which X's strategy need not know.
    let bounds = judge("tic-tac-toe", "b2 b1");
    assert_eq!((bounds.at_worst(), bounds.least(Side::X)), (None, Outcome::Draw));
    let bounds = judge("placing-three", "");
    assert_eq!((bounds.at_worst(), bounds.outcome()), (Some(Outcome::Win { winner: Side::X, plies: 9 }), None));
}

/// What a proof of the position after `opening` shows that X can force after the other moves.
fn shown_to_x(rules: &str, opening: &str, other: &str) -> Outcome {
    let game = || Question::from_rules(&rules.replace(';', "\n")).unwrap();
    let (proofs, question) = (proofs(game, &[opening], false), game().after(other).unwrap());
    Oracle::new(&proofs, &question.source.rules).unwrap().look_up(&question.state()).least(Side::X)
}

#[test]
fn a_step_answers_a_board_with_more_or_fewer_pieces_of_either_side() {
    let rules = "board .........;board .........;hand 9;line X 2 a2-b2-c2 g2-h2-i2;line O 3 rows;blocked draws";
    let shown = |other: &str| shown_to_x(rules, "a1 c1 b2", other);
    for other in ["b2", "h2", "e1 g1 b2", "b2 i1 e2 a1 e1"] {
        assert_eq!(shown(other), Outcome::Win { winner: Side::X, plies: 2 }, "{other}");
    }
    for other in ["e1", "b2 a2 e1", "a1 e1 i1 f1 b2"] {
        assert_eq!(shown(other), Bounds::NOTHING.least(Side::X), "{other}");
    }
}

#[test]
fn a_line_that_is_spoilt_at_the_root_must_be_spoilt_or_blocked_on_the_board() {
    let rules = "board .....;board .....;hand 5;turn O;line X 2 a2-b2-c2;line O exactly 2 (a1)-b1-c1;blocked draws";
    let shown = |other: &str| shown_to_x(rules, "a1 e1 b1 b2", other);
    assert_eq!(["b1 e2 a1 b2", "b1 c1 d1 b2"].map(shown), [Outcome::Win { winner: Side::X, plies: 2 }; 2]);
    assert_eq!(shown("b1 b2"), Bounds::NOTHING.least(Side::X));
}
