//! Zone proofs with one fault each, handed straight to Lean. The Rust decoder would stop them first.

use crate::form::{Form, all_refused, check_all};
use sanzi_check::internal::v3::{Case, Graph, Step};

fn case(reply: Option<u16>, is_wide: bool, next: u32) -> Case {
    Case { reply, is_wide, next }
}

/// The last step is the root.
fn graph(steps: Vec<Step>) -> Graph {
    Graph { root: steps.len() as u32 - 1, steps }
}

/// X plays b1, and then a1 or c1.
fn fork(more_rules: &str) -> Form {
    let steps = vec![
        Step::Won,
        Step::Move { to: 0, next: 0 },
        Step::Won,
        Step::Move { to: 2, next: 2 },
        Step::Cases([case(None, true, 1), case(Some(0), false, 3)].into()),
        Step::Move { to: 1, next: 4 },
    ];
    let rules = format!("board .......\nhand 4\nline X 2 a1-b1-c1\nblocked draws\n{more_rules}").into();
    Form { rules, plies: 3, graphs: vec![graph(steps)], ..Form::default() }
}

/// Each side holds by two pairs.
fn pairing() -> Form {
    let rules = "board ......\nhand 3\nline 3 a1-b1-c1 c1-d1-e1\nblocked draws".into();
    let graphs = vec![graph(vec![Step::Paired([[0, 1], [3, 4]].into())]); 2];
    Form { rules, claim: [2, 0], graphs, ..Form::default() }
}

fn with_step(form: &Form, number: usize, step: Step) -> Vec<u8> {
    form.with(|form| form.graphs[0].steps[number] = step)
}

#[test]
fn the_proofs_that_the_others_start_from_are_true() {
    check_all(&[fork("line O 2 f1-g1").bytes()]).success().prints("X wins in at most 3 plies");
    check_all(&[pairing().bytes()]).success().prints("the game is a draw");
}

#[test]
fn every_reply_must_be_covered() {
    let wide_alone = Step::Cases([case(None, true, 1)].into());
    all_refused(&[with_step(&fork(""), 4, wide_alone)], "no case covers the reply a1");
    all_refused(&[with_step(&fork(""), 4, Step::Cases([].into()))], "a step has no case");
    all_refused(&[fork("line O 1 g1").bytes()], "no case covers the reply g1");
    all_refused(&[fork("line O 2 a1-g1").with(|form| form.opening = "d1 g1".into())], "the opponent has a1-g1");
}

#[test]
fn a_step_must_fit_its_position() {
    let win = fork("");
    all_refused(&[with_step(&win, 3, Step::Move { to: 0, next: 2 })], "a1 is not empty");
    all_refused(&[with_step(&win, 4, Step::Cases([case(Some(1), true, 1)].into()))], "b1 is not empty");
    all_refused(&[with_step(&win, 3, Step::Move { to: 5, next: 2 })], "the prover has no line");
    all_refused(&[with_step(&win, 4, Step::Move { to: 0, next: 0 })], "the side that is not to move");
    all_refused(&[win.with(|form| form.plies = 2)], "takes 3 plies, more than is claimed");
    all_refused(&[win.with(|form| form.graphs[0].root = 6)], "a step cannot be read");
    // Step 1 has been proved by then, but of another position.
    let cited = Step::Cases([case(None, true, 1), case(Some(0), false, 1)].into());
    all_refused(&[with_step(&win, 4, cited)], "a1 is not empty");
}

#[test]
fn a_circle_proves_nothing() {
    let mirrored = Form { symmetries: vec![vec![2, 1, 0, 3, 4, 5, 6]], ..fork("") };
    check_all(&[with_step(&mirrored, 1, Step::Image { symmetry: 1, of: 3 })]).success();
    let circles = [(4, 0), (4, 1)].map(|(of, symmetry)| with_step(&mirrored, 4, Step::Image { symmetry, of }));
    all_refused(&circles, "the steps go round in a circle");
    all_refused(&[with_step(&pairing(), 0, Step::Image { symmetry: 0, of: 0 })], "the steps go round in a circle");
    all_refused(&[with_step(&mirrored, 1, Step::Move { to: 6, next: 4 })], "g1 is not empty");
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
    let (draw, pairs) = (pairing(), |pairs: &[[u16; 2]]| Step::Paired(pairs.into()));
    let overlaps = [[[1, 2], [2, 3]], [[0, 0], [3, 4]], [[0, 1], [1, 0]]];
    all_refused(&overlaps.map(|list| with_step(&draw, 0, pairs(&list))), "the pairs overlap");
    all_refused(&[with_step(&draw, 0, pairs(&[[0, 1], [4, 5]]))], "no pair lies in c1-d1-e1");
    all_refused(&[draw.with(|form| form.opening = "a1".into())], "a1 is not empty");
    all_refused(&[draw.with(|form| form.graphs.truncate(1))], "O has no proof");
    let as_win = draw.with(|form| (form.claim, form.plies, form.graphs) = ([0, 0], 9, draw.graphs[..1].into()));
    all_refused(&[as_win], "a pairing shows no win");
}

#[test]
fn an_overline_is_no_line() {
    let exact = Form { rules: "board .......\nhand 4\nline X exactly 2 rows\nblocked draws".into(), ..fork("") };
    check_all(&[exact.with(|form| form.opening = "f1 g1".into())]).success();
    all_refused(&[exact.with(|form| form.opening = "d1 g1".into())], "the prover has no line");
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
