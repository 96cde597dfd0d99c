//! What the manual says of the folk games and of first moves, beyond any one certificate.

use super::markdown::{page, with_commas};
use super::{Published, published};
use sanzi_check::Claim;
use sanzi_check::internal::{Position, Rules, Symmetries, Symmetry, move_words, read_text};
use sanzi_tests::{Sandbox, rules_path};
use std::collections::BTreeSet;

fn rules_of(game: &str) -> Rules {
    Rules::parse(&read_text(rules_path(game).as_ref()).unwrap()).unwrap()
}

/// Those of the square's symmetries that the checker finds to preserve the rules.
fn symmetries_of(rules: &Rules) -> Symmetries {
    let size = rules.points.len().isqrt();
    let image = |code: usize, point: usize| {
        let (column, row) = if code & 4 == 0 { (point % size, point / size) } else { (point / size, point % size) };
        (if code & 1 == 0 { column } else { size - 1 - column })
            + size * (if code & 2 == 0 { row } else { size - 1 - row })
    };
    let of_square = (1..8).map(|code| Symmetry((0..size * size).map(|point| image(code, point)).collect()));
    let kept: BTreeSet<Symmetry> = of_square.filter(|symmetry| symmetry.broken(rules).is_none()).collect();
    Symmetries::verify(rules, kept.into_iter().collect()).unwrap()
}

fn up_to(symmetries: &Symmetries, positions: &BTreeSet<Position>) -> usize {
    positions.iter().map(|position| symmetries.key(position)).collect::<BTreeSet<_>>().len()
}

#[test]
fn sliding_three_has_the_stated_numbers_of_arrangements_and_positions() {
    let rules = rules_of("sliding-three");
    let triples = || (0..1 << 9).filter(|set: &u64| set.count_ones() == 3);
    let pairs = triples().flat_map(|x| triples().filter(move |o| x & o == 0).map(move |o| [x, o]));
    let arrangements: BTreeSet<Position> = pairs.map(|pieces| Position { pieces, ..rules.start }).collect();

    let (mut reached, mut waiting) = (BTreeSet::new(), vec![rules.start]);
    while let Some(position) = waiting.pop() {
        if reached.insert(position) {
            waiting.extend(rules.moves(&position).into_iter().map(|played| rules.play(&position, played)));
        }
    }
    let (square, mirror) = (symmetries_of(&rules_of("placing-three")), symmetries_of(&rules));
    assert_eq!((square.list().len(), mirror.list()), (7, &[Symmetry(vec![2, 1, 0, 5, 4, 3, 8, 7, 6])][..]));
    let counts = [arrangements.len(), up_to(&square, &arrangements), reached.len(), up_to(&mirror, &reached)];
    assert_eq!(counts, [1680, 228, 1540, 784]);

    let results = page("results.md");
    let paragraph = results.split("\n\n").find(|text| text.starts_with("Sliding three is said")).unwrap();
    let stated: Vec<&str> = paragraph.split_whitespace().filter(|word| word.starts_with(char::is_numeric)).collect();
    assert_eq!(stated, counts.map(|count| with_commas(count as u64)));
}

#[test]
fn wherever_the_winning_moves_are_named_every_move_has_a_certificate_up_to_symmetry() {
    let proofs = published();
    for (game, opening, winning) in [
        ("sliding-three", "", "a1-a2 b1-b2 c1-c2"),
        ("placing-three", "", "b2"),
        ("placing-three", "b2 b3", "a1 c1"),
        ("placing-three", "b2 c3", "b1 a2"),
        ("teeko", "", ""),
        ("teeko-advanced", "", "c3"),
    ] {
        let rules = rules_of(game);
        let (symmetries, position) = (symmetries_of(&rules), rules.after(&move_words(opening)).unwrap());
        let root_of = |proof: &Published| symmetries.key(&rules.after(&proof.entry.opening).unwrap());
        let mut wins = Vec::new();
        for played in rules.moves(&position) {
            let (name, next) = (rules.move_name(played), symmetries.key(&rules.play(&position, played)));
            let proof = proofs.iter().find(|proof| proof.game == game && root_of(proof) == next);
            let proof = proof.unwrap_or_else(|| panic!("no certificate of {game} covers {name} after `{opening}`"));
            wins.extend((proof.entry.claim == Claim::XWins).then_some(name));
        }
        assert_eq!(wins.join(" "), winning, "{game} after `{opening}`");
    }
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn all_ten_variants_and_their_openings_keep_their_results_whatever_happens_to_a_blocked_side() {
    let mut proofs = published();
    proofs.retain(|proof| proof.game.starts_with("sliding-three") || proof.game.starts_with("placing-three"));
    assert_eq!(proofs.iter().filter(|proof| proof.entry.opening.is_empty()).count(), 10);
    for blocked in ["blocked loses", "blocked draws", "blocked passes"] {
        let sandbox = Sandbox::default();
        for proof in &proofs {
            sandbox.write(&proof.game, read_text(&proof.entry.rules).unwrap().replace("blocked loses", blocked));
        }
        sandbox.write("MANIFEST", proofs.iter().map(Published::manifest_line).collect::<String>());
        sandbox.sanzi(&["prove", "--manifest", "MANIFEST"]).success();
        let verdicts = sandbox.check(&["--manifest", "MANIFEST", "--json"]).success().json_lines();
        assert_eq!(verdicts.len(), proofs.len());
        for (proof, verdict) in proofs.iter().zip(verdicts) {
            assert!(verdict["rules"].as_str().unwrap().contains(blocked), "{verdict}");
            assert_eq!(verdict["plies"].as_u64().unwrap_or(0), proof.statement().plies, "{}, {blocked}", proof.file);
        }
    }
}
