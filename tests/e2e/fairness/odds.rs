//! The comparison of games: its figures, its table and its limits.

use super::{built_in, fairness, odds_of};
use sanzi_tests::{Run, Sandbox, all_expected, closed_pipe};

fn odds(rules: &str, slip: &str) -> [f64; 3] {
    let sandbox = Sandbox::default();
    sandbox.write("game.rules", rules);
    odds_of(&fairness(&sandbox, &["game.rules", "--slip", slip])[0])
}

#[test]
fn figures_are_the_known_ones() {
    let known: Vec<_> = all_expected().into_iter().filter(|(_, game)| game.get("moves").is_some()).collect();
    let names: Vec<&str> = known.iter().map(|(name, _)| name.as_str()).collect();
    let (found, mut with_odds) = (fairness(&Sandbox::default(), &names), 0);
    assert_eq!(found.len(), known.len());
    for ((name, expected), mut found) in known.iter().zip(found) {
        assert_eq!((&found["game"], &found["slip"]), (&name.as_str().into(), &0.1.into()));
        if let Some(odds) = expected.get("odds-at-slip-0.1") {
            let [x, o] = ["x-wins", "o-wins"].map(|result| odds[result].as_f64().unwrap());
            let errors = odds_of(&found).into_iter().zip([x, o, 1.0 - x - o]).map(|(one, other)| (one - other).abs());
            assert!(errors.fold(0.0, f64::max) < 2e-5, "{found}");
            with_odds += 1;
        }
        for played in found["moves"].as_object_mut().unwrap().values_mut() {
            assert!((odds_of(played).iter().sum::<f64>() - 1.0).abs() < 2e-6);
            played.as_object_mut().unwrap().retain(|field, _| field != "odds" && field != "length");
        }
        for field in ["result", "plies", "moves", "census"] {
            assert_eq!(found[field], expected[field], "{field} of {name}");
        }
    }
    assert_eq!(with_odds, 11);
}

#[test]
fn without_slips_the_result_is_certain() {
    for (game, certain) in [("placing-three", [1.0, 0.0, 0.0]), ("placing-three-swap", [0.0, 0.0, 1.0])] {
        assert_eq!(odds(&built_in(game), "0"), certain);
    }
}

#[test]
fn random_tic_tac_toe_has_its_exact_odds() {
    let exact = [737.0, 363.0, 160.0].map(|games: f64| (games / 1260.0 * 1e6).round() / 1e6);
    assert_eq!(odds(&built_in("tic-tac-toe"), "1"), exact);
}

#[test]
fn the_length_is_the_expected_number_of_plies() {
    let length = |game: &str, slip: &str| fairness(&Sandbox::default(), &[game, "--slip", slip])[0]["length"].as_f64();
    // Random tic-tac-toe ends at ply 5 to 9 in 1440 · 4!, 5328 · 3!, 47952 · 2!, 72576 and 127872 of the 9! orders.
    assert_eq!(length("tic-tac-toe", "1"), Some(7.6262));
    assert_eq!((length("placing-three", "0"), length("placing-three-swap", "0")), (Some(9.0), None));
}

#[test]
fn the_rarest_slip_still_decides_a_game_that_goes_round() {
    for slip in ["1e-9", "1e-100", "5e-324"] {
        assert_eq!(odds(&built_in("placing-three-swap"), slip), [0.464932, 0.535068, 0.0]);
    }
}

#[test]
fn endless_play_is_a_draw() {
    // X either makes a line at once, or places where it can only step to and fro.
    let one_way = "board . . .\nboard O . -\nhand X 1\nslide b2-c2 a1-b1\nline X 1 a2\nonly 1 a2 b2\nblocked loses\n";
    assert_eq!(odds(one_way, "0.5"), [0.75, 0.0, 0.25]);
    assert_eq!(odds("board X O\nblocked passes", "0.5"), [0.0, 0.0, 1.0]);
}

#[test]
fn first_moves_are_judged_for_the_side_that_makes_them() {
    let sandbox = Sandbox::default();
    sandbox.write("second.rules", built_in("placing-three") + "turn O\n");
    sandbox.write("区字.rules", "board X O\nblocked loses");
    let table = [
        "                             Share of positions     Odds at slip 0.1",
        "Game           Result        X wins O wins   Draw   X wins O wins   Draw   Gap        Length   First moves",
        "second.rules   O wins in 9    39.5%  36.2%  24.3%    19.9%  80.1%   0.0%   O +60.2      12.5   win  b2",
        "                                                                                               draw a1 c1 a3 c3",
        "                                                                                               lose b1 a2 c2 b3",
        "区字.rules     O wins in 0     0.0% 100.0%   0.0%     0.0% 100.0%   0.0%   O +100.0      0.0   none\n",
    ];
    let run = sandbox.sanzi(&["fairness", "second.rules", "区字.rules"]).success();
    assert_eq!(run.stdout, table.join("\n"));
    assert!(run.stderr.lines().all(|line| line.starts_with("sanzi: warning: 区字.rules: ")), "{}", run.stderr);
}

#[test]
fn a_game_too_large_for_the_odds_is_refused_and_hides_no_other() {
    let sandbox = Sandbox::default();
    let run = sandbox.sanzi(&["fairness", "nine-mens-morris", "achi", "--json"]);
    let objects = run.failure(3, "nine-mens-morris: too large for the odds").json_lines();
    let games: Vec<_> = objects.iter().map(|object| (object["game"].as_str(), object["status"].as_u64())).collect();
    assert_eq!(games, [(Some("achi"), None), (Some("nine-mens-morris"), Some(3))]);
    assert_eq!(sandbox.sanzi(&["fairness", "teeko", "--suggest"]).failure(3, "`sanzi solve`").stdout, "");
    sandbox.sanzi(&["fairness", "mnk-4-3-3", "--memory", "1MB"]).failure(3, "1.0 MB allowed (see --memory)");
}

#[test]
fn wrong_usage_is_refused_before_any_work() {
    let sandbox = Sandbox::default();
    for slip in ["1.5", "-0.1", "10%", "0,1", "NaN", "inf", ""] {
        sandbox.sanzi(&["fairness", "achi", "--slip", slip]).failure(2, "expected a chance from 0 to 1");
    }
    sandbox.sanzi(&["fairness"]).failure(2, "<GAME>");
    sandbox.sanzi(&["fairness", "achi", "-o", "variants"]).failure(2, "--suggest");
    sandbox.sanzi(&["fairness", "achi", "-o", "variants", "--plot", "odds.svg"]).failure(2, "cannot be used with");
    sandbox.sanzi(&["fairness", "achi", "--suggest", "--plot", "odds.svg"]).failure(2, "cannot be used with");
    assert_eq!(sandbox.sanzi(&["fairness", "achi", "shisma"]).failure(2, "did you mean `shisima`?").stdout, "");
    assert!(sandbox.files().is_empty());
}

#[test]
fn a_closed_pipe_changes_no_status_and_loses_no_file() {
    let sandbox = Sandbox::default();
    let unread = |args: &[&str]| Run::of(sandbox.command("sanzi", args).stdout(closed_pipe()));
    unread(&["fairness", "achi", "tic-tac-toe", "--suggest", "-o", "."]).is(0, "", "");
    assert!(sandbox.path("tic-tac-toe+fixed-opening.rules").is_file());
    unread(&["fairness", "pong-hau-ki", "mnk-4-3-3", "--memory", "1MB"]).failure(3, "too large");
}
