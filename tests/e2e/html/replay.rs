//! Follows every play in a page's data on the real board, with the checker's rules as the referee.

use super::{built_in, data, page, proved};
use crate::views::WIDE_GAMES;
use sanzi_check::internal::{Move, Rules, Side, move_words};
use sanzi_check::{DEFAULT_MAX_POSITIONS, verify};
use sanzi_tests::{Sandbox, root};
use serde_json::{Value, from_value};
use std::collections::HashSet;

fn replay(sandbox: &Sandbox, certificate: &str, after: Option<&str>) {
    let theorem = verify(&sandbox.read(certificate), DEFAULT_MAX_POSITIONS).unwrap();
    let rules = Rules::parse(&theorem.rules_text()).unwrap();
    let data = data(&page(sandbox, certificate, &after.map_or(Vec::new(), |moves| vec!["--after", moves])));
    let root = rules.after(&after.map_or(theorem.opening().to_vec(), move_words)).unwrap();
    let symmetries: Vec<Vec<usize>> = from_value(data["symmetries"].clone()).unwrap();
    let moves: Vec<(Option<usize>, Option<usize>, Vec<usize>)> = from_value(data["moves"].clone()).unwrap();
    let provers: Vec<usize> = from_value(data["provers"].clone()).unwrap();
    assert_eq!(provers.len(), if theorem.plies().is_some() { 1 } else { 2 });
    assert_eq!(data["isWin"] == false, theorem.plies().is_none());
    for (nodes, prover) in
        data["nodes"].as_array().unwrap().iter().zip(provers.into_iter().map(|side| Side::BOTH[side]))
    {
        assert_eq!(nodes[0]["left"].is_null(), theorem.plies().is_none());
        let (mut stack, mut seen) = (vec![(0, root, symmetries[0].clone())], HashSet::new());
        while let Some((index, position, frame)) = stack.pop() {
            let (node, legal) = (&nodes[index], rules.moves(&position));
            assert_eq!(node["turn"], position.turn as usize);
            assert_eq!(node["end"].is_null(), !legal.is_empty());
            let edges = from_value::<Option<Vec<[usize; 3]>>>(node["edges"].clone()).unwrap().unwrap_or_default();
            if legal.is_empty() {
                let winner = rules.ending(&position).and_then(|ending| ending.winner);
                assert_eq!(
                    data["endings"][node["end"].as_u64().unwrap() as usize]["winner"],
                    Value::from(winner.map(|side| side as usize))
                );
                assert!(node["left"].is_null() || winner == Some(prover));
                assert_ne!(winner, Some(prover.other()));
            } else {
                assert_eq!(edges.len(), if position.turn == prover { 1 } else { legal.len() });
            }
            if let Some(left) = node["left"].as_u64() {
                let longest = edges.iter().map(|&[_, child, _]| nodes[child]["left"].as_u64().unwrap() + 1);
                assert_eq!(left, longest.max().unwrap_or(0));
            }
            let mut offered = HashSet::new();
            for [listed, child, symmetry] in edges {
                let (from, to, taken) = &moves[listed];
                let (from, captures) =
                    (from.map(|point| frame[point]), taken.iter().map(|&point| 1 << frame[point]).sum());
                let real = to.map_or(Move::Pass, |to| Move::Play { from, to: frame[to], captures });
                assert!(legal.contains(&real) && offered.insert(real), "{certificate}: {real:?} at {position:?}");
                let next = rules.play(&position, real);
                if seen.insert((child, next)) {
                    stack.push((child, next, symmetries[symmetry].iter().map(|&point| frame[point]).collect()));
                }
            }
        }
    }
}

#[test]
fn every_play_of_the_small_games_is_real() {
    let games = ["placing-three", "placing-three-swap", "sliding-three-charge", "nine-holes", "misere-tic-tac-toe"];
    for game in games.into_iter().chain(["achi", "pong-hau-ki", "shisima"]) {
        replay(&proved(&built_in(game), &[]), "game.cert", None);
    }
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn every_play_with_captures_and_exchanged_rings_is_real() {
    replay(&proved(&built_in("four-mens-morris"), &[]), "game.cert", None);
}

#[test]
fn every_play_of_the_corner_cases_is_real() {
    let sandbox = Sandbox::with_files_of(&root().join("tests/corners"));
    let certificates: Vec<String> = sandbox.files().into_iter().filter(|name| name.ends_with(".cert")).collect();
    assert!(!certificates.is_empty());
    certificates.iter().for_each(|certificate| replay(&sandbox, certificate, None));
}

#[test]
fn a_page_after_mirrored_moves_starts_on_the_real_board() {
    let sandbox = proved(&built_in("placing-three"), &["--after", "b2"]);
    for after in ["b2 a1", "b2 c3", "b2 a3", "b2 c2"] {
        replay(&sandbox, "game.cert", Some(after));
    }
}

#[test]
fn every_play_under_the_wider_rules_and_in_format_2_is_real() {
    for (_, rules) in WIDE_GAMES {
        replay(&proved(rules, &["--format", "2"]), "game.cert", None);
    }
    replay(&proved(&built_in("nine-holes"), &[]), "game.cert", None);
}
