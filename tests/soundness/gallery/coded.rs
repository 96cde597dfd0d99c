//! Each way in which a strategy of format 2 can be false or malformed.

use super::{Forgery, rejected};
use sanzi_tests::model::games::{coded_tic_tac_toe, coded_win, pong_hau_ki, true_win};
use sanzi_tests::model::{Draft, O, Strategy, X};

fn with_strategy(change: impl FnOnce(&mut Strategy)) -> Draft {
    coded_win().changed(|draft| change(&mut draft.strategies[0]))
}

/// The member with this number, counted from 0 through both strategies, is strengthened so many times.
fn strengthened(draft: Draft, member: u64, times: u64) -> Draft {
    let mut members = 0..;
    draft.coded_well(&mut |_| if members.next() == Some(member) { times } else { 0 }).0
}

pub fn coded_win_that_goes_round_in_a_circle() -> Forgery {
    rejected(pong_hau_ki().in_format_2().wins(X, 20).played_well(), "it has not won in the plies stated, at")
}

pub fn coded_win_that_ends_in_a_draw() -> Forgery {
    rejected(coded_tic_tac_toe().wins(X, 9).played_well(), "X's strategy fails: the game ends in a draw, at")
}

pub fn coded_win_claimed_for_the_loser() -> Forgery {
    rejected(coded_tic_tac_toe().after("b2 b1").wins(O, 7).played_well(), "O's strategy fails: it loses, at")
}

pub fn coded_bound_too_short() -> Forgery {
    rejected(coded_win().wins(X, 8).played_well(), "it has not won in the plies stated, at")
}

/// X can start only once O stands on a1. O's detour by b2 leads to the same member, two plies later.
pub fn member_met_again_with_fewer_plies_left() -> Forgery {
    let rules = "board O . - -\nboard . X . .\nturn O\nslide O a2>a1 a2>b2>a1\nmove X BA. B.A a1>b1>c1\nslide X c1>d1\n\
                 line X 1 d1\nblocked passes\n";
    rejected(Draft::about(rules).in_format_2().wins(X, 4).played_well(), "it has not won in the plies stated, at")
}

pub fn coded_draw_of_a_won_game() -> Forgery {
    rejected(coded_win().draws().played_well(), "O's strategy fails: it loses, at")
}

pub fn coded_draw_of_a_lost_game() -> Forgery {
    rejected(coded_tic_tac_toe().after("a1 b2 a2 a3 b1").draws().played_well(), "X's strategy fails: it loses, at")
}

pub fn coded_half_a_draw() -> Forgery {
    rejected(coded_win().draws(), "the fields end within the count of positions")
}

/// A bound may be loose in format 2, but then it is not exact.
pub fn coded_exact_one_ply_too_long() -> Forgery {
    rejected(coded_win().wins(X, 10).exactly().played_well(), "O's strategy fails: it loses, at")
}

/// The first member is said to win in 7 plies, where it needs 8.
pub fn rank_stronger_than_the_truth() -> Forgery {
    rejected(strengthened(coded_win(), 0, 1), "it has not won in the plies stated, at")
}

pub fn rank_of_zero() -> Forgery {
    rejected(strengthened(coded_win(), 0, 8), "X's strategy fails: a rank is out of range")
}

pub fn rank_above_the_plies() -> Forgery {
    let first_of_o = coded_win().strategies[0].count;
    rejected(strengthened(coded_win().exactly(), first_of_o, 1), "O's strategy fails: a rank is out of range")
}

pub fn positions_too_few() -> Forgery {
    rejected(with_strategy(|strategy| strategy.count -= 1), "it needs more positions than it announces")
}

pub fn positions_too_many() -> Forgery {
    rejected(with_strategy(|strategy| strategy.count += 1), "1 of the positions that it announces are left over")
}

pub fn moves_too_few() -> Forgery {
    rejected(with_strategy(|strategy| strategy.moves -= 1), "it needs more moves than it announces")
}

pub fn moves_too_many() -> Forgery {
    rejected(with_strategy(|strategy| strategy.moves += 1), "1 of the moves that it announces are left over")
}

pub fn positions_past_the_limit() -> Forgery {
    let draft = with_strategy(|strategy| strategy.count = 240_000_001);
    Forgery { status: 3, ..rejected(draft, "it announces 240000001 positions, over the limit") }
}

pub fn moves_past_the_limit() -> Forgery {
    let draft = with_strategy(|strategy| strategy.moves = 24 * 50_000_000 + 1);
    Forgery { status: 3, ..rejected(draft, "it announces 1200000001 moves, over the limit") }
}

/// Three moves do not divide the range evenly, and the highest code lies beyond the last of them.
pub fn code_beyond_the_last_option() -> Forgery {
    rejected(with_strategy(|strategy| strategy.bits.fill(true)), "a choice is out of range")
}

pub fn code_cut_short() -> Forgery {
    rejected(
        with_strategy(|strategy| strategy.bits.truncate(strategy.bits.len() - 8)),
        "the bytes of its choices run out",
    )
}

pub fn code_with_a_byte_more() -> Forgery {
    rejected(with_strategy(|strategy| strategy.bits.extend([false; 8])), "bytes are left over after its last choice")
}

/// A slightly higher code gives the same choices.
pub fn code_with_a_remainder() -> Forgery {
    let draft = with_strategy(|strategy| *strategy.bits.iter_mut().rfind(|bit| !**bit).unwrap() = true);
    rejected(draft, "the remainder after its last choice is not zero")
}

pub fn plain_strategy_under_version_2() -> Forgery {
    rejected(true_win().in_format_2(), "X's strategy fails")
}
