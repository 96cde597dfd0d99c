//! True proofs with one field made false.

use super::{Forgery, rejected};
use sanzi_tests::model::games::{true_draw, true_win};
use sanzi_tests::model::{Draft, Strategy, seal};

fn win_with_strategy(change: impl FnOnce(&mut Strategy)) -> Draft {
    true_win().changed(|draft| change(&mut draft.strategies[0]))
}

/// The true win, with these bytes of its rules field, counted from the length, set to 255.
fn win_with_rules_bytes(offsets: std::ops::Range<usize>, reason: &'static str) -> Forgery {
    let mut body = true_win().body();
    body[24..][offsets].fill(255);
    Forgery { file: seal(body), ..rejected(true_win(), reason) }
}

/// Two bits hold the first choice, which is among three moves.
pub fn choice_out_of_range() -> Forgery {
    rejected(win_with_strategy(|strategy| strategy.bits[..2].fill(true)), "choice 3 is out of range, at the start")
}

pub fn choices_missing() -> Forgery {
    rejected(win_with_strategy(|strategy| strategy.bits.truncate(8)), "the bits of its choices run out, after")
}

pub fn choices_left_over() -> Forgery {
    rejected(win_with_strategy(|strategy| strategy.push(1, 2)), "1 of the choices that it announces are left over")
}

pub fn count_too_low() -> Forgery {
    rejected(win_with_strategy(|strategy| strategy.count -= 1), "it needs more choices than it announces, after")
}

pub fn count_too_high() -> Forgery {
    rejected(
        win_with_strategy(|strategy| strategy.count += 1000),
        "1000 of the choices that it announces are left over",
    )
}

pub fn count_of_two_to_the_sixty() -> Forgery {
    let draft = win_with_strategy(|strategy| strategy.count = 1 << 60);
    Forgery { status: 3, ..rejected(draft, "it announces 1152921504606846976 choices, over the limit") }
}

pub fn byte_after_the_choices() -> Forgery {
    rejected(
        win_with_strategy(|strategy| strategy.bits.extend([false; 8])),
        "bytes are left over after its last choice",
    )
}

pub fn padding_not_zero() -> Forgery {
    rejected(win_with_strategy(|strategy| strategy.bits.push(true)), "the padding after its last choice is not zero")
}

pub fn strategy_left_over() -> Forgery {
    let draft = true_win().changed(|draft| draft.strategies.push(Strategy::default()));
    rejected(draft, "bytes are left over after the last strategy")
}

pub fn length_past_the_end() -> Forgery {
    win_with_rules_bytes(0..8, "the fields end within the rules")
}

pub fn rules_not_utf8() -> Forgery {
    win_with_rules_bytes(16..17, "the text of the rules is not UTF-8")
}

pub fn unknown_version() -> Forgery {
    rejected(Draft { version: 4, ..true_win() }, "unknown format version 4")
}

pub fn unknown_claim() -> Forgery {
    rejected(Draft { claim: 3, ..true_draw() }, "make no statement")
}

pub fn exact_neither_zero_nor_one() -> Forgery {
    rejected(Draft { exact: 2, ..true_win() }, "make no statement")
}

pub fn exact_draw() -> Forgery {
    rejected(true_draw().exactly(), "make no statement")
}

pub fn draw_with_plies() -> Forgery {
    rejected(Draft { plies: 9, ..true_draw() }, "make no statement")
}
