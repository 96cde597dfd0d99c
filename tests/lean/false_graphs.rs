//! Zone proofs with one fault each, handed straight to Lean. The Rust decoder would stop them first.

use crate::form::{Form, all_refused, check_all};
use crate::proof::{Proof, cases};
use sanzi_check::internal::Line;
use sanzi_check::internal::v3::{Graph, Step};

fn line(points: &[usize], beside: &[usize]) -> Line {
    Line { points: points.into(), beside: beside.into() }
}

/// X plays b1, and then a1 or c1.
fn fork(more_rules: &str) -> Form {
    let steps = vec![
        Step::Won,
        Step::Move { to: 0, next: 0 },
        Step::Won,
        Step::Move { to: 2, next: 2 },
        cases(&[(0, 3)], 1),
        Step::Move { to: 1, next: 4 },
    ];
    let lines = [(0, line(&[0, 1], &[])), (2, line(&[1, 2], &[]))].into();
    let rules = format!("board .......\nhand 4\nline X 2 a1-b1-c1\nblocked draws\n{more_rules}").into();
    Form { rules, plies: 3, graphs: vec![Proof { graph: Graph { steps, root: 5 }, lines }], ..Form::default() }
}

/// Each side holds by two pairs.
fn pairing() -> Form {
    let rules = "board ......\nhand 3\nline 3 a1-b1-c1 c1-d1-e1\nblocked draws".into();
    let graph = Graph { steps: vec![Step::Paired([[0, 1], [3, 4]].into())], root: 0 };
    Form { rules, claim: [2, 0], graphs: vec![Proof { graph, ..Proof::default() }; 2], ..Form::default() }
}

fn with_step(form: &Form, number: usize, step: Step) -> Vec<u8> {
    form.with(|form| form.graphs[0].graph.steps[number] = step)
}

fn after(form: &Form, opening: &str) -> Vec<u8> {
    form.with(|form| form.opening = opening.into())
}

#[test]
fn the_proofs_that_the_others_start_from_are_true() {
    let win = fork("line O 2 f1-g1");
    check_all(&[win.bytes()]).success().prints("X wins in at most 3 plies");
    check_all(&[pairing().bytes()]).success().prints("the game is a draw");
    // The same steps serve other positions, and a step may answer both a listed reply and the pass.
    check_all(&[after(&win, "d1 e1"), with_step(&win, 4, cases(&[(0, 3), (2, 1), (6, 3)], 1))]).success();
}

#[test]
fn every_reply_must_be_covered_once() {
    let win = fork("");
    all_refused(&[with_step(&win, 4, cases(&[], 1))], "at step 4: no case covers the reply a1");
    all_refused(&[with_step(&win, 4, cases(&[(0, 3), (0, 3)], 1))], "at step 4: the reply a1 is listed twice");
    all_refused(&[with_step(&win, 4, cases(&[(0, 1)], 1))], "at step 4: a1 must not be the opponent's");
    all_refused(&[with_step(&win, 4, cases(&[(0, 3), (1, 1)], 1))], "at step 4: b1 must not be the opponent's");
}

#[test]
fn the_root_must_fit() {
    let refused = |form: Vec<u8>, why: &str| all_refused(&[form], &format!("the root does not fit X's proof: {why}"));
    refused(fork("line O 1 g1").bytes(), "the threat g1 must be blocked, or at least 2 short");
    refused(after(&fork("line O 2 f1-g1"), "d1 g1"), "the threat f1-g1 must be blocked, or at least 2 short");
    refused(after(&fork("line O 2 a1-g1"), "d1 g1"), "the threat a1-g1 must be blocked, or at least 2 short");
    refused(after(&fork(""), "d1 c1"), "c1 must not be the opponent's");
    refused(after(&fork(""), "d1"), "the wrong side is to move");
    refused(with_step(&fork(""), 3, Step::Move { to: 5, next: 2 }), "c1 must not be empty");
}

#[test]
fn a_step_must_follow_from_those_that_it_names() {
    let win = fork("");
    all_refused(&[with_step(&win, 5, Step::Move { to: 0, next: 4 })], "at step 5: a1 must not be the prover's");
    let out_of_turn = [(5, cases(&[], 4)), (5, cases(&[(0, 4)], 1)), (4, Step::Move { to: 6, next: 3 })];
    all_refused(&out_of_turn.map(|(number, step)| with_step(&win, number, step)), ": the wrong side is to move");
    all_refused(&[win.with(|form| drop(form.graphs[0].lines.insert(2, line(&[1, 5], &[]))))], "has no line b1-f1");
    all_refused(&[win.with(|form| form.plies = 2)], "takes 3 plies, more than is claimed");
    let unreadable = [Step::Move { to: 64, next: 4 }, Step::Image { symmetry: 1, of: 4 }];
    all_refused(&unreadable.map(|step| with_step(&win, 5, step)), "at step 5: it cannot be read");
}

#[test]
fn a_circle_proves_nothing() {
    let mirrored = Form { symmetries: vec![vec![2, 1, 0, 3, 4, 5, 6]], ..fork("") };
    check_all(&[with_step(&mirrored, 3, Step::Image { symmetry: 1, of: 1 })]).success();
    let circles = [(4, 0), (4, 1)].map(|(of, symmetry)| with_step(&mirrored, 4, Step::Image { symmetry, of }));
    all_refused(&circles, "at step 4: it rests on step 4, which is not proved before it");
    all_refused(&[with_step(&pairing(), 0, Step::Image { symmetry: 0, of: 0 })], "it rests on step 0, which is not");
    all_refused(
        &[with_step(&mirrored, 1, Step::Move { to: 6, next: 4 })],
        "at step 1: it rests on step 4, which is not",
    );
}

#[test]
fn a_lemma_that_was_freed_or_never_made_is_not_used() {
    // The form ends with the cases' one reply and its pass, and each ends with its link.
    let mut freed = fork("").bytes();
    let end = freed.len();
    freed.copy_within(end - 12..end - 8, end - 4);
    all_refused(&[freed], "at step 4: it rests on step 3, which was marked as no longer needed");
    // O's graph is its root, one step and two pairs, each list with its count.
    let mut rootless = pairing().bytes();
    let root = rootless.len() - 6 * 8;
    rootless[root] = 1;
    all_refused(&[rootless], "O's proof fails at step 1: it cannot be read");
}

#[test]
fn a_symmetry_must_keep_the_lines_and_the_threats() {
    let with_symmetry = |form: Form, images: [usize; 7]| form.with(|form| form.symmetries.push(images.into()));
    let (mirror, blocked) = ([2, 1, 0, 3, 4, 6, 5], "line O exactly 2 a1-e1-(f1) c1-e1-(g1)");
    let forms = [
        with_symmetry(fork(""), [1, 0, 2, 3, 4, 5, 6]),
        with_symmetry(fork("line O 3 a1-e1-f1"), mirror),
        with_symmetry(Form { opening: "d1 f1".into(), ..fork(blocked) }, mirror),
    ];
    all_refused(&forms, "symmetry 1 does not preserve");
    check_all(&[with_symmetry(fork(blocked), mirror)]).success();
}

#[test]
fn pairs_must_be_apart_and_in_every_threat_and_win_nothing() {
    let draw = pairing();
    let with_pairs = |pairs: [[u16; 2]; 2]| with_step(&draw, 0, Step::Paired(pairs.into()));
    all_refused(&[[[1, 2], [2, 3]], [[2, 2], [3, 4]], [[1, 2], [3, 2]]].map(with_pairs), "the pairs overlap at c1");
    all_refused(&[with_pairs([[0, 1], [4, 5]])], "the threat c1-d1-e1 must be blocked\n");
    all_refused(&[after(&draw, "f1 a1")], "a1 must not be the opponent's");
    all_refused(&[draw.with(|form| form.graphs.truncate(1))], "O has no proof");
    let as_win = draw.with(|form| (form.claim, form.plies, form.graphs) = ([0, 0], 9, draw.graphs[..1].into()));
    all_refused(&[as_win], "a pairing shows no win");
}

#[test]
fn an_overline_is_no_line() {
    let mut exact = Form { rules: "board .......\nhand 4\nline X exactly 2 rows\nblocked draws".into(), ..fork("") };
    all_refused(&[exact.bytes()], "the prover has no line a1-b1");
    exact.graphs[0].lines = [(0, line(&[0, 1], &[2])), (2, line(&[1, 2], &[0, 3]))].into();
    check_all(&[after(&exact, "f1 g1")]).success();
    all_refused(&[after(&exact, "d1 g1")], "d1 must not be the prover's");
}

#[test]
fn zones_are_for_placing_games_and_inexact_claims() {
    let rules = "drop a1>b1|slide O rows|move AB. ..A rows|capture ABA A.A rows|only 2 g1|first-slide X|lose-below 1|\
                 fly-at O 1|on-line X loses|on-line O captures";
    for rule in rules.split('|') {
        all_refused(&[fork(rule).bytes()], &format!("`{}` makes this one none", rule.split(' ').next().unwrap()));
    }
    let changed =
        |old, new| fork("").with(|form| form.rules = String::from_utf8_lossy(&form.rules).replace(old, new).into());
    all_refused(&[changed("hand 4", "hand 3"), changed("hand 4", "hand X 4\nhand O 2")], "`hand` makes this one none");
    all_refused(&[changed("draws", "loses"), changed("draws", "passes")], "`blocked` makes this one none");
    let exact = fork("").with(|form| (form.claim, form.graphs) = ([0, 1], vec![form.graphs[0].clone(); 2]));
    all_refused(&[exact], "zones show no exact length");
}

#[test]
fn a_graph_that_is_cut_short_or_goes_on_is_refused() {
    let whole = fork("").bytes();
    let mut forms: Vec<Vec<u8>> = (0..whole.len()).map(|length| whole[..length].to_vec()).collect();
    forms.push([&whole[..], &[0]].concat());
    all_refused(&forms, ": REJECTED: ");
}
