//! The gallery's forged zone proofs, handed to Lean as graphs, since the Rust decoder stops at their faults.

#[allow(dead_code, reason = "the rest of a forgery is for the Rust checker")]
#[path = "../soundness/gallery/forgery.rs"]
mod forgery;
#[path = "../soundness/gallery/zones.rs"]
mod zones;

use crate::form::{Form, check_all};
use crate::proof::Playing;
use crate::{confirm_theorems, forgeries};
use forgery::{Forgery, rejected};
use sanzi_check::internal::{Claim, RulesFile, goals};

type Forge = fn() -> Forgery;

/// Each forgery, with Lean's reason. `None` is a true proof in faulty packing, which the expanded form does not show.
const GALLERY: &[(Forge, Option<&str>)] = &[
    (zones::reply_left_out, Some("at step 2: no case covers the reply b1")),
    (zones::far_piece_that_makes_his_line, Some("the threat a1-b1-c1-d1-e1 must be blocked, or at least 2 short")),
    (zones::far_piece_that_makes_his_four, Some("-e1 must be blocked, or at least 3 short")),
    (zones::his_five_after_two_wide_cases, Some("a1-b1-c1-d1-e1 must be blocked, or at least 3 short")),
    (zones::win_after_his_line, Some("the threat a1-b1 must be blocked, or at least 2 short")),
    (zones::full_board_as_a_win, Some("the root does not fit X's proof: a1 must not be the opponent's")),
    (zones::pairs_that_overlap, Some("O's proof fails at step 0: the pairs overlap at b1")),
    (zones::pairs_that_miss_a_line, Some("the root does not fit O's proof: the threat b1-c1 must be blocked")),
    (zones::pairing_for_a_win, Some("a pairing shows no win")),
    (zones::circle_in_the_graph, Some("at step 0: it rests on step 1, which is not proved before it")),
    (zones::false_symmetry_of_zones, Some("symmetry 1 does not preserve")),
    (zones::symmetry_that_moves_a_spoilt_line, Some("symmetry 1 does not preserve")),
    (zones::overline_as_exactly_five, Some("the root does not fit X's proof: f1 must not be the prover's")),
    (zones::his_line_spoilt_only_in_a_wide_case, Some("the threat b1-c1 must be blocked, or at least 2 short")),
    (zones::zones_with_too_few_plies, Some("takes 3 plies, more than is claimed")),
    (zones::zones_with_an_exact_claim, Some("zones show no exact length")),
    (zones::zones_with_drops, Some("`drop` makes this one none")),
    (zones::zones_with_slides, Some("`slide` makes this one none")),
    (zones::zones_with_only, Some("`only` makes this one none")),
    (zones::zones_with_misere_play, Some("`on-line` makes this one none")),
    (zones::zones_with_hands_that_run_out, Some("`hand` makes this one none")),
    (zones::steps_too_few, None),
    (zones::steps_too_many, None),
    (zones::steps_past_the_limit, None),
    (zones::large_board_in_format_2, Some("a game of over 64 points needs a proof by zones")),
];

/// The statement is the file's own. An exact claim offers its one graph for both goals.
fn expanded(Forgery { file, zones: (group, graphs), .. }: &Forgery) -> Vec<u8> {
    let rest = &mut &file[24..];
    let number = |rest: &mut &[u8]| u64::from_le_bytes(rest.split_off(..8).unwrap().try_into().unwrap());
    let [rules, opening] = [(); 2].map(|()| {
        let length = number(rest) as usize;
        rest.split_off(..length).unwrap().to_vec()
    });
    let (claim, plies): ([u8; 2], _) = (rest.split_off(..2).unwrap().try_into().unwrap(), number(rest));
    let symmetries = group.iter().skip(1).map(|symmetry| symmetry.0.clone()).collect();
    let game = &RulesFile::parse(str::from_utf8(&rules).unwrap()).unwrap().definition;
    let goals = goals([Claim::XWins, Claim::OWins, Claim::Draw][usize::from(claim[0])], plies, false);
    let played =
        goals.iter().zip(graphs).map(|(&(prover, _), graph)| Playing { game, prover, symmetries: group, graph });
    let graphs = vec![Vec::from_iter(played.map(|one| one.proof())); 1 + usize::from(claim[1])].concat();
    Form { rules, opening, claim, plies, symmetries, strategies: Vec::new(), graphs }.bytes()
}

#[test]
fn each_is_refused_by_lean_for_its_own_reason() {
    let forged: Vec<Forgery> = GALLERY.iter().map(|(forge, _)| forge()).collect();
    let run = check_all(&forged.iter().map(expanded).collect::<Vec<_>>());
    for (number, (_, reason)) in GALLERY.iter().enumerate() {
        let said = run.stderr.lines().find_map(|line| line.strip_prefix(&format!("{number}: REJECTED: ")));
        let agrees = said.zip(*reason).map_or(said == *reason, |(said, reason)| said.contains(reason));
        assert!(agrees, "forgery {number}: expected {reason:?}, found {said:?}");
    }
    assert_eq!(confirm_theorems(&run), GALLERY.iter().filter(|(_, reason)| reason.is_none()).count());

    let (sandbox, index) = forgeries::gallery();
    for name in index.iter().map(|forgery| forgery["file"].as_str().unwrap()) {
        let file = sandbox.read(name);
        assert!(file[8] != 3 || forged.iter().any(|one| one.file == file), "{name} is not tried on Lean");
    }
}
