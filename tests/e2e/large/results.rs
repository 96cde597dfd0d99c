//! The large built-in games have the values that other solvers found.

use sanzi_tests::{Sandbox, expected};
use serde_json::{Value, json};

fn solve(args: &[&str]) -> Value {
    Sandbox::default().sanzi(&[&["solve", "--json"], args].concat()).success().json()
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn the_morris_games_and_four_in_a_row_match_in_result_and_census() {
    for game in ["four-mens-morris", "six-mens-morris", "mnk-4-4-4"] {
        let solved = solve(&[game, "--census"]);
        for field in ["result", "plies", "census"] {
            assert_eq!(solved[field], expected(game)[field], "{field} of {game}");
        }
    }
    // The count is from Brian Liou's tables: see docs/results.md.
    let five = solve(&["five-mens-morris", "--census"]);
    assert_eq!((&five["result"], &five["census"]["positions"]), (&json!("draw"), &json!(17_844_721)));
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn teeko_is_drawn_after_every_first_move_and_advanced_teeko_is_won_from_the_centre_only() {
    for game in ["teeko", "teeko-advanced"] {
        let solved = solve(&[game]);
        assert_eq!((&solved["result"], &solved["plies"]), (&expected(game)["result"], &expected(game)["plies"]));
        let moves = solved["moves"].as_object().unwrap();
        assert_eq!(moves.len(), 25);
        for (point, outcome) in moves {
            let wanted = match (game, point.as_str()) {
                ("teeko-advanced", "c3") => json!({"result": "x-wins", "plies": 13}),
                _ => json!({"result": "draw", "plies": null}),
            };
            assert_eq!(*outcome, wanted, "{game} after {point}");
        }
    }
}
