//! True certificates, with one byte altered and the hash made again: each is refused, or what it now states is true.

use sanzi_check::{DEFAULT_MAX_POSITIONS, verify};
use sanzi_tests::model::games::{coded_tic_tac_toe, coded_win};
use sanzi_tests::model::{Draft, assert_true, seal};
use sanzi_tests::root;
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;

/// The bytes before the hash.
fn body_of(path: &str) -> Vec<u8> {
    without_hash(&std::fs::read(root().join(path)).unwrap())
}

fn without_hash(file: &[u8]) -> Vec<u8> {
    verify(file, DEFAULT_MAX_POSITIONS).unwrap();
    file[..file.len() - 32].to_vec()
}

/// Each byte in turn, with the bits of each mask flipped. The size field is altered like any other.
fn replaced(body: &[u8], masks: impl Iterator<Item = u8> + Clone) -> impl Iterator<Item = Vec<u8>> {
    (0..body.len()).flat_map(move |index| {
        masks.clone().map(move |mask| {
            let mut file = body.to_vec();
            file[index] ^= mask;
            file.extend(Sha256::digest(&file));
            file
        })
    })
}

/// At each byte in turn: without it, with it twice, and cut off there. The size field is put right.
fn resized(body: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let parts = |at: usize| [[&body[..at], &body[at + 1..]], [&body[..=at], &body[at..]], [&body[..at], &[]]];
    (0..body.len()).flat_map(parts).map(|parts| seal(parts.concat()))
}

/// Returns how many different statements were verified.
fn assert_refused_or_true(files: impl Iterator<Item = Vec<u8>>) -> usize {
    let (mut statements, mut statuses) = (BTreeSet::new(), [0; 4]);
    for file in files {
        let verdict = verify(&file, DEFAULT_MAX_POSITIONS);
        statuses[verdict.as_ref().map_or_else(|error| error.exit_status().into(), |_| 0)] += 1;
        if let Ok(theorem) = verdict {
            let result = (theorem.claim().name(), theorem.plies(), theorem.is_exact());
            if statements.insert((theorem.rules_text(), theorem.opening().to_vec(), result)) {
                assert_true(&theorem);
            }
        }
    }
    println!("exit statuses {statuses:?}, {} statements", statements.len());
    // An altered comment is verified, which shows that the new hash is right. Status 2 would blame the user.
    assert!(statuses[0] > 0 && statuses[1] > 0 && statuses[2] == 0, "{statuses:?}");
    statements.len()
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn every_value_of_every_byte_of_an_exact_win() {
    assert_refused_or_true(replaced(&body_of("tests/inputs/data/sliding.cert"), 1..=255));
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn every_value_of_every_byte_of_a_draw_after_an_opening() {
    assert_refused_or_true(replaced(&body_of("tests/inputs/data/corner.cert"), 1..=255));
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn every_bit_and_every_length_of_the_other_small_certificates() {
    let names = std::fs::read_dir(root().join("tests/corners")).unwrap().map(|entry| entry.unwrap().file_name());
    let corners = names.map(|name| format!("tests/corners/{}", name.display())).filter(|path| path.ends_with(".cert"));
    let others = ["tests/inputs/data/edge.cert", "tests/inputs/data/every.cert", "certs/placing-three.cert"];
    let bodies: Vec<Vec<u8>> = corners.chain(others.map(String::from)).map(|path| body_of(&path)).collect();
    let files = bodies.iter().flat_map(|body| replaced(body, (0..8).map(|bit| 1 << bit)).chain(resized(body)));
    // Some alterations prove a new theorem, such as the same win with another piece in hand.
    assert!(assert_refused_or_true(files) > bodies.len());
}

/// The rules come first, and the tests above have tried every value of theirs.
#[test]
#[ignore = "slow: run by .ci/full"]
fn every_value_of_every_byte_after_the_rules_in_format_2() {
    for draft in [coded_win().exactly().played_well(), coded_tic_tac_toe().after("a1 b2").draws().played_well()] {
        let body = without_hash(&draft.sealed());
        let unaltered = seal(body.clone());
        assert_refused_or_true(replaced(&body, 1..=255).skip(255 * (32 + draft.rules.len())).chain([unaltered]));
    }
}

#[test]
fn every_bit_and_every_length_of_proofs_under_the_wider_rules() {
    let hexapawn = include_str!("../../solver/games/hexapawn.rules");
    let every_word = "board . . O\nboard X . .\nhand 1\nplacing optional\ndrop down\nslide X up right\nslide O a2>a1 left\n\
                      move A*. .*A rows\ncapture AB| A.| rows\nline 2 columns\non-line O loses\nlose-below X 2\n\
                      fly-at O 1\nblocked X wins\nblocked O passes\n";
    for rules in [hexapawn, every_word] {
        let body = without_hash(&Draft::about(rules).in_format_2().stating_the_truth().played_well().sealed());
        assert!(assert_refused_or_true(replaced(&body, (0..8).map(|bit| 1 << bit)).chain(resized(&body))) > 1);
    }
}
