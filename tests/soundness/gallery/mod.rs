//! The gallery of forgeries. Each has a valid hash, and is frozen in tests/forgeries/ for other checkers to try.
//!
//! After a change, write the files again with `SANZI_REWRITE=1 cargo test --test soundness gallery::the_frozen`.

mod bytes;
mod coded;
mod forgery;
mod patterns;
mod play;
mod statement;
mod symmetry;
mod wide;
mod zones;

use forgery::{Forgery, rejected};
use sanzi_tests::model::{Game, assert_replays};
use sanzi_tests::{Sandbox, root};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs;

/// Makes a test of each forgery, and lists them all.
macro_rules! gallery {
    ($($module:ident: $($name:ident)*;)*) => {
        $($(
            #[test]
            fn $name() {
                assert_fails($module::$name());
            }
        )*)*

        fn all() -> Vec<(&'static str, Forgery)> {
            vec![$($((stringify!($name), $module::$name())),*),*]
        }
    };
}

gallery! {
    play: win_that_goes_round_in_a_circle win_by_passing_for_ever win_that_ends_in_a_draw win_claimed_for_the_loser
        win_that_fails_against_one_defence bound_too_short bound_too_long bound_too_short_only_through_a_transposition
        draw_of_a_won_game draw_of_a_lost_game half_a_draw draw_with_the_strategy_of_x_twice
        draw_with_the_strategy_of_o_twice exact_for_a_slow_win exact_one_ply_too_long exact_without_the_second_strategy;
    bytes: choice_out_of_range choices_missing choices_left_over count_too_low count_too_high count_of_two_to_the_sixty
        byte_after_the_choices padding_not_zero strategy_left_over length_past_the_end rules_not_utf8 unknown_version
        unknown_claim exact_neither_zero_nor_one exact_draw draw_with_plies;
    symmetry: symmetry_that_is_no_permutation symmetry_that_leaves_the_board symmetry_that_breaks_a_slide_of_x
        symmetry_that_breaks_a_slide_of_o symmetry_that_breaks_a_line_of_x symmetry_that_breaks_a_line_of_o
        symmetry_that_breaks_an_only_list symmetry_that_breaks_a_later_only_list symmetry_that_is_the_identity
        symmetry_listed_twice symmetries_out_of_order symmetries_not_closed generator_that_follows_from_others
        generators_out_of_order generators_of_too_many_symmetries;
    statement: illegal_opening opening_past_the_end opening_with_terminal_escapes opening_that_imitates_the_verdict
        start_already_won proof_of_another_game proof_after_an_opening proof_after_another_opening
        proof_of_another_result name_that_imitates_the_verdict comment_with_escapes_and_direction_marks
        comment_that_looks_like_a_rule directive_with_a_direction_mark;
    coded: coded_win_that_goes_round_in_a_circle coded_win_that_ends_in_a_draw coded_win_claimed_for_the_loser
        coded_bound_too_short member_met_again_with_fewer_plies_left coded_draw_of_a_won_game coded_draw_of_a_lost_game
        coded_half_a_draw coded_exact_one_ply_too_long rank_stronger_than_the_truth rank_of_zero rank_above_the_plies
        positions_too_few positions_too_many moves_too_few moves_too_many positions_past_the_limit moves_past_the_limit
        code_beyond_the_last_option code_cut_short code_with_a_byte_more code_with_a_remainder
        plain_strategy_under_version_2;
    wide: placement_in_mid_air step_against_the_arrow jump_over_nothing glide_that_stops_short
        capture_by_pieces_that_were_not_played capture_that_counts_on_a_piece_already_taken defence_by_a_jump_left_out
        defence_by_moving_before_placing_left_out flight_with_a_piece_in_hand flight_of_the_other_side
        blockade_of_the_other_side line_of_the_other_side too_few_for_the_other_side wide_rules_in_format_1;
    patterns: connect_four_upside_down symmetry_that_breaks_a_drop symmetry_that_turns_a_one_way_track_round
        symmetry_that_breaks_the_own_pieces_of_a_move symmetry_that_breaks_the_enemies_of_a_move
        symmetry_that_breaks_the_occupied_points_of_a_move symmetry_that_breaks_the_empty_points_of_a_move
        symmetry_that_breaks_what_a_move_takes symmetry_that_breaks_a_move_of_o symmetry_that_breaks_a_capture_of_x
        symmetry_that_breaks_a_capture_of_o;
    zones: reply_left_out far_piece_that_makes_his_line far_piece_that_makes_his_four his_five_after_two_wide_cases
        win_after_his_line full_board_as_a_win pairs_that_overlap pairs_that_miss_a_line pairing_for_a_win
        circle_in_the_graph false_symmetry_of_zones symmetry_that_moves_a_spoilt_line overline_as_exactly_five
        his_line_spoilt_only_in_a_wide_case zones_with_too_few_plies zones_with_an_exact_claim zones_with_drops
        zones_with_slides zones_with_only zones_with_misere_play zones_with_hands_that_run_out steps_too_few
        steps_too_many steps_past_the_limit large_board_in_format_2;
}

fn assert_fails(forgery: Forgery) {
    let sandbox = Sandbox::default();
    sandbox.write("forged.cert", &forgery.file);
    sandbox.write("sliding-three.rules", sanzi_tests::model::games::SLIDING_THREE);
    let run = sandbox.check(&[&["forged.cert"], forgery.args].concat()).failure(forgery.status, forgery.reason);
    let message = run.stderr.trim_end();
    assert_eq!(run.stdout, "");
    assert!(message.chars().all(|c| matches!(c, ' '..='~')) && !message.contains("verified"), "{message:?}");
    // The reason of a zone forgery names its position in full.
    if message.contains("strategy fails") && forgery.draft.version != 3 {
        assert_replays(&forgery.draft, &Game::of(&forgery.draft.rules), message);
    }
}

#[test]
fn the_frozen_files_are_current() {
    let folder = root().join("tests/forgeries");
    let (mut index, mut files) = (Vec::new(), Vec::new());
    for (name, Forgery { file: bytes, args, status, reason, .. }) in all() {
        let name = name.replace('_', "-");
        let file = format!("{name}.cert");
        index.push(json!({"name": name, "file": file, "args": args, "status": status, "reason": reason}));
        files.push((folder.join(file), bytes));
    }
    if std::env::var_os("SANZI_REWRITE").is_some() {
        files.iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
        let lines: Vec<String> = index.iter().map(Value::to_string).collect();
        fs::write(folder.join("index.json"), format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
    }
    let frozen: Vec<Value> = serde_json::from_slice(&fs::read(folder.join("index.json")).unwrap()).unwrap();
    assert_eq!(frozen, index);
    for (path, bytes) in &files {
        assert!(fs::read(path).unwrap() == *bytes, "{} is not current", path.display());
    }
    let present = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let present: BTreeSet<_> = present.filter(|path| path.extension().is_some_and(|kind| kind == "cert")).collect();
    assert_eq!(present, files.into_iter().map(|(path, _)| path).collect());
}
