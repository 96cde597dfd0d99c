//! The expanded form is not trusted: these hand false strategies straight to Lean.

use crate::confirm_theorems;
use crate::form::{Form, MAGIC, all_refused, check_all};

#[test]
fn a_win_needs_each_member_and_each_ply() {
    let win = Form::of(&["sliding-three"]);
    check_all(&[win.bytes()]).success().prints("X wins in at most 9 plies");
    let mut forms = vec![win.with(|form| form.plies = 8), win.with(|form| form.symmetries.clear())];
    for member in 0..win.strategies[0].len() {
        forms.push(win.with(|form| drop(form.strategies[0].remove(member))));
        forms.push(win.with(|form| form.strategies[0][member][7] -= 1));
    }
    all_refused(&forms, "X's strategy fails");
    all_refused(&[win.with(|form| form.claim = [1, 0])], "O's strategy fails");
    all_refused(&[win.with(|form| form.claim = [0, 1])], "O has no strategy");
    all_refused(&[Form::of(&["sliding-three", "--exact"]).with(|form| form.plies = 11)], "O's strategy fails");
}

#[test]
fn a_draw_needs_both_halves_and_is_no_win() {
    let draw = Form::of(&["placing-three-swap"]);
    check_all(&[draw.bytes()]).success().prints("the game is a draw");
    all_refused(&[draw.with(|form| form.strategies.truncate(1))], "O has no strategy");
    all_refused(&[draw.with(|form| form.strategies[1] = form.strategies[0].clone())], "O's strategy fails");
    let circling = |rank: u8| {
        draw.with(|form| {
            (form.claim, form.plies) = ([0, 0], 255);
            form.strategies.truncate(1);
            form.strategies[0].iter_mut().for_each(|member| member.push(rank));
        })
    };
    all_refused(&[0, 1, 2, 100, 254, 255].map(circling), "X's strategy fails");
}

#[test]
fn the_opening_and_the_symmetries_are_verified() {
    let win = Form::of(&["sliding-three"]);
    let openings = ["a1-a3", "a3-a2", "pass", "a1-a2xa3", "a1-a2 a2-a1", "z9"];
    all_refused(&openings.map(|moves| win.with(|form| form.opening = moves.into())), "the opening is illegal");
    let added = |images: [usize; 9]| win.with(|form| form.symmetries.push(images.into()));
    all_refused(&[[6, 7, 8, 3, 4, 5, 0, 1, 2], [1, 0, 2, 3, 4, 5, 6, 7, 8]].map(added), "symmetry 2 does not preserve");
    all_refused(&[[0; 9], [0, 1, 2, 3, 4, 5, 6, 7, 9], [64, 1, 2, 3, 4, 5, 6, 7, 8]].map(added), "no permutation");
}

#[test]
fn a_form_that_is_cut_short_or_goes_on_is_refused() {
    let whole = Form::of(&["sliding-three", "--exact"]).bytes();
    let mut forms: Vec<Vec<u8>> = (0..whole.len()).map(|length| whole[..length].to_vec()).collect();
    forms.push([&whole[..], &[0]].concat());
    all_refused(&forms, ": REJECTED: ");
}

#[test]
fn with_any_bit_after_its_rules_flipped_a_form_is_refused_or_true() {
    let win = Form::of(&["sliding-three"]);
    let whole = win.bytes();
    let bits = 8 * (MAGIC.len() + 8 + win.rules.len())..8 * whole.len();
    let flipped = |bit: usize| {
        let mut form = whole.clone();
        form[bit / 8] ^= 1 << (bit % 8);
        form
    };
    let run = check_all(&bits.clone().map(flipped).collect::<Vec<_>>()).failure(1, "strategy fails");
    assert_eq!(confirm_theorems(&run) + run.stderr.lines().count(), bits.len());
}
