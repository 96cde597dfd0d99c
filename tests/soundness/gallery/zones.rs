//! Forged zone proofs. Most are true proofs of a slightly easier game.

use super::{Forgery, rejected};
use sanzi_check::Claim;
use sanzi_check::internal::v3::{self, Case, Graph, Step};
use sanzi_check::internal::{RulesFile, Side, Symmetry, goals};
use sanzi_tests::model::zones::{Prover, task};
use sanzi_tests::model::{Draft, X, seal};

/// Rows are parted by `/`, and directives by `;`.
fn rules(rows: &str, rest: &str) -> String {
    format!("board {}\nhand 99\nblocked draws\n{}\n", rows.replace('/', "\nboard "), rest.replace(';', "\n"))
}

fn identity(text: &str) -> Vec<Symmetry> {
    vec![Symmetry((0..RulesFile::parse(text).unwrap().points.len()).collect())]
}

/// The last step is the root.
fn graph(steps: &[Step]) -> Graph {
    Graph { steps: steps.to_vec(), root: steps.len() as u32 - 1 }
}

/// A file, and the symmetries and graphs that it was written from.
type Written = (Vec<u8>, (Vec<Symmetry>, Vec<Graph>));

fn written_with(text: &str, claim: Claim, group: Vec<Symmetry>, graphs: &[&Graph]) -> Written {
    let file = v3::write(text, &[], claim, &group, graphs).unwrap().bytes;
    (file, (group, graphs.iter().copied().cloned().collect()))
}

fn written(text: &str, claim: Claim, graphs: &[&Graph]) -> Written {
    written_with(text, claim, identity(text), graphs)
}

/// A true proof, for the goal with this index, in which the prover moves once, or else twice.
fn proof(text: &str, claim: Claim, index: usize) -> Graph {
    let (game, symmetries) = (RulesFile::parse(text).unwrap().definition, identity(text));
    let task = task(&game, claim, &symmetries);
    let (test, side): (_, Side) = (task.zone_test(index).unwrap(), goals(claim, 0, false)[index].0);
    let mut prover = Prover::new(&game, &test, side, &symmetries);
    (1..=2).find_map(|moves| prover.graph(moves)).expect("the easier game has a proof")
}

fn forged((file, zones): Written, reason: &'static str) -> Forgery {
    Forgery { draft: Draft { version: 3, ..Draft::default() }, file, args: &[], status: 1, reason, zones }
}

/// X's win where only X has lines, offered for the game in which O has them too.
fn ignoring_his_lines(rows: &str, reason: &'static str) -> Forgery {
    let easier = proof(&rules(rows, "turn O;line X 5 rows"), Claim::XWins, 0);
    forged(written(&rules(rows, "turn O;line 5 rows"), Claim::XWins, &[&easier]), reason)
}

const OPEN_PAIR: [&str; 2] = [".....", "line X 2 rows"];

/// The fields after the rules are changed, and the rules are replaced.
fn altered(file: &[u8], text: &str, change: impl FnOnce(&mut [u8])) -> Vec<u8> {
    let length = u64::from_le_bytes(file[24..32].try_into().unwrap()) as usize;
    let mut rest = file[32 + length..file.len() - 32].to_vec();
    change(&mut rest);
    seal([&file[..24], &(text.len() as u64).to_le_bytes(), text.as_bytes(), &rest].concat())
}

/// X's true win on five points in a row, with another rule or other fields.
fn open_pair(more: &str, change: impl FnOnce(&mut [u8]), reason: &'static str) -> Forgery {
    let text = rules(OPEN_PAIR[0], OPEN_PAIR[1]);
    let (file, zones) = written(&text, Claim::XWins, &[&proof(&text, Claim::XWins, 0)]);
    assert_eq!(sanzi_check::verify(&file, 100).unwrap().plies(), Some(3));
    let text = if more.starts_with("hand") { text.replace("hand 99", more) } else { text + more };
    forged((altered(&file, &text, change), zones), reason)
}

// After the rules come an empty opening, the claim, `exact`, the plies, no symmetry, `kept` and `steps`.
const EXACT: usize = 9;
const PLIES: usize = 10;
const STEPS: usize = 34;

fn cases(cases: &[(u16, u32)], otherwise: u32) -> Step {
    Step::Cases { cases: cases.iter().map(|&(reply, next)| Case { reply, next }).collect(), otherwise }
}

/// No file can leave a reply unread, so this strategy answers b1 as it does a pass.
pub fn reply_left_out() -> Forgery {
    let steps = [Step::Won, Step::Move { to: 1, next: 0 }, cases(&[], 1)];
    let file = written(&rules("X.", "turn O;line X 2 rows"), Claim::XWins, &[&graph(&steps)]);
    forged(file, "the board is full, and it has no line, at XO X")
}

pub fn far_piece_that_makes_his_line() -> Forgery {
    ignoring_his_lines(".XXXX./OOOO..", "it loses, at .XXXX./OOOOO. X")
}

/// Each of X's threes would become an open four, but O's would first.
pub fn far_piece_that_makes_his_four() -> Forgery {
    ignoring_his_lines("..XXX../..XXX../..OOO..", "it loses, at ..XXX../.XXXX../OOOOO.. X")
}

/// No four of O's is open, but two free moves would fill his line.
pub fn his_five_after_two_wide_cases() -> Forgery {
    ignoring_his_lines("..XXX../..XXX../O.O.O--", "it loses, at ..XXX../.XXXX../OOOOO-- X")
}

/// X answers O's line with one of his own.
pub fn win_after_his_line() -> Forgery {
    let easier = proof(&rules("X./X./O.", "turn O;line X 2 rows"), Claim::XWins, 0);
    forged(written(&rules("X./X./O.", "turn O;line 2 rows"), Claim::XWins, &[&easier]), "it loses, at X./X./OO X")
}

pub fn full_board_as_a_win() -> Forgery {
    let steps = [Step::Won, cases(&[], 0), Step::Move { to: 1, next: 1 }];
    let file = written(&rules("O.", "line 2 rows"), Claim::XWins, &[&graph(&steps)]);
    forged(file, "the board is full, and it has no line, at OX X")
}

/// X wins by b1, and O has no line.
fn held_by_pairs(pairs: &[[u16; 2]], reason: &'static str) -> Forgery {
    let graphs = [graph(&[Step::Paired([].into())]), graph(&[Step::Paired(pairs.into())])];
    forged(written(&rules("...", "line X 2 rows"), Claim::Draw, &graphs.each_ref()), reason)
}

pub fn pairs_that_overlap() -> Forgery {
    held_by_pairs(&[[0, 1], [1, 2]], "O's strategy fails: b1 is in two pairs, at ... X")
}

pub fn pairs_that_miss_a_line() -> Forgery {
    held_by_pairs(&[[0, 1]], "O's strategy fails: no pair lies in the line b1-c1, at ... X")
}

pub fn pairing_for_a_win() -> Forgery {
    let file = written(&rules("..", "line 2 rows"), Claim::XWins, &[&graph(&[Step::Paired([[0, 1]].into())])]);
    forged(file, "a pairing is offered for a win, at .. X")
}

pub fn circle_in_the_graph() -> Forgery {
    let steps = [cases(&[], 1), Step::Move { to: 0, next: 0 }];
    let file = written(&rules("...", "line 3 rows"), Claim::XWins, &[&graph(&steps)]);
    forged(file, "it cites a position that is not yet proved, at X.. X")
}

fn mirrored(text: &str, other: &str, reason: &'static str) -> Forgery {
    let [same] = &identity(text)[..] else { unreachable!() };
    let group = vec![same.clone(), Symmetry(same.0.iter().rev().copied().collect())];
    let (file, zones) = written_with(text, Claim::XWins, group, &[&proof(text, Claim::XWins, 0)]);
    assert!(sanzi_check::verify(&file, 100).is_ok());
    forged((altered(&file, other, |_| {}), zones), reason)
}

pub fn false_symmetry_of_zones() -> Forgery {
    let text = rules(OPEN_PAIR[0], OPEN_PAIR[1]);
    mirrored(&text, &format!("{text}except a1-b1"), "symmetry 1 does not preserve the lines of X")
}

/// O's piece spoils his line on b1 to d1, but not its mirror image.
pub fn symmetry_that_moves_a_spoilt_line() -> Forgery {
    let lines = "line X 2 rows;line O exactly 3 rows";
    let reason = "a symmetry does not preserve the lines that O can still make";
    mirrored(&rules("......", lines), &rules("O.....", lines), reason)
}

pub fn overline_as_exactly_five() -> Forgery {
    let steps = [Step::Won, Step::Move { to: 3, next: 0 }];
    let file = written(&rules("XXX.XX", "line exactly 5 rows"), Claim::XWins, &[&graph(&steps)]);
    forged(file, "a piece beside its line spoils it, at XXXXXX O")
}

/// O's reply a1 would spoil his line on b1 and c1. But its step also answers anything else.
pub fn his_line_spoilt_only_in_a_wide_case() -> Forgery {
    let moves = [3, 5].map(|to| Step::Move { to, next: 0 });
    let steps = [&[Step::Won], &moves[..], &[cases(&[(0, 1), (3, 2)], 1)]].concat();
    let text = rules(".X./.O.", "turn O;line X 2 a2-b2-c2;line O exactly 2 (a1)-b1-c1");
    forged(written(&text, Claim::XWins, &[&graph(&steps)]), "it loses, at .X./.OO X")
}

pub fn zones_with_too_few_plies() -> Forgery {
    open_pair("", |fields| fields[PLIES] = 2, "its longest play takes 3 plies, more than the 2 stated")
}

pub fn zones_with_an_exact_claim() -> Forgery {
    open_pair("", |fields| fields[EXACT] = 1, "format 3 has no exact claim")
}

pub fn zones_with_drops() -> Forgery {
    open_pair("drop left", |_| {}, "zones are only for placing games, and `drop` makes this none")
}

pub fn zones_with_slides() -> Forgery {
    open_pair("slide O rows\nplacing optional", |_| {}, "zones are only for placing games, and `slide` makes this none")
}

pub fn zones_with_only() -> Forgery {
    open_pair("only 1 a1", |_| {}, "zones are only for placing games, and `only` makes this none")
}

pub fn zones_with_misere_play() -> Forgery {
    open_pair("on-line loses", |_| {}, "zones are only for placing games, and `on-line` makes this none")
}

pub fn zones_with_hands_that_run_out() -> Forgery {
    open_pair("hand 1", |_| {}, "zones are only for placing games, and `hand` makes this none")
}

pub fn steps_too_few() -> Forgery {
    open_pair("", |fields| fields[STEPS] -= 1, "it needs more steps than it announces")
}

pub fn steps_too_many() -> Forgery {
    open_pair("", |fields| fields[STEPS] += 1, "1 of the steps that it announces are left over")
}

pub fn steps_past_the_limit() -> Forgery {
    let past = |fields: &mut [u8]| fields[STEPS..STEPS + 8].copy_from_slice(&1_200_000_001u64.to_le_bytes());
    Forgery { status: 3, ..open_pair("", past, "it announces 1200000001 steps, over the limit") }
}

pub fn large_board_in_format_2() -> Forgery {
    let draft = Draft::about(&rules(&["............."; 5].join("/"), "line 1 rows")).in_format_2().wins(X, 1);
    rejected(draft, "only format 3 holds a board of over 64 points")
}
