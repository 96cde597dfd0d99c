//! The built-in games have the values that other solvers found, and their certificates verify.

use sanzi_tests::model::Game;
use sanzi_tests::{Sandbox, all_expected, rules_path};
use serde_json::{Value, json};

#[test]
fn small_games_match_in_result_plies_moves_and_census_and_their_proofs_verify() {
    let sandbox = Sandbox::default();
    let small: Vec<_> = all_expected().into_iter().filter(|(_, expected)| expected.get("moves").is_some()).collect();
    assert_eq!(small.len(), 22);
    for (game, expected) in small {
        let solved = sandbox.sanzi(&["solve", &game, "--census", "--json"]).success().json();
        for field in ["result", "plies", "moves", "census"] {
            assert_eq!(solved[field], expected[field], "{field} of {game}");
        }
        let (file, claim) = (format!("{game}.cert"), expected["result"].as_str().unwrap());
        let proved = sandbox.sanzi(&["prove", &game, "--exact", "--json"]).success().json();
        let checked =
            sandbox.check(&[&file, "--rules", &rules_path(&game), "--expect", claim, "--json"]).success().json();
        assert_eq!(checked["plies"], expected["plies"], "{game}");
        assert_eq!(checked["exact"], claim != "draw", "{game}");
        assert_eq!(checked["choices"], proved["choices"], "{game}");
        assert_eq!(proved["bytes"], sandbox.read(&file).len(), "{game}");
    }
}

fn solve(args: &[&str]) -> Value {
    Sandbox::default().sanzi(&[&["solve", "--json"], args].concat()).success().json()
}

fn rules(game: &str) -> String {
    std::fs::read_to_string(rules_path(game)).unwrap()
}

#[test]
fn hexapawn_mu_torere_and_the_smallest_connect_four_have_their_known_values() {
    let [hexapawn, mu_torere, connect_four] =
        ["hexapawn", "mu-torere", "connect-four-4x4"].map(|game| solve(&[game, "--census"]));
    assert_eq!([&hexapawn["result"], &hexapawn["plies"]], [&json!("o-wins"), &json!(6)]);
    assert_eq!([&mu_torere["result"], &mu_torere["census"]["positions"]], [&json!("draw"), &json!(1_180)]);
    assert_eq!([&connect_four["result"], &connect_four["census"]["positions"]], [&json!("draw"), &json!(161_029)]);
}

#[test]
fn picaria_is_a_draw_unless_the_centre_is_banned_and_tant_fant_is_a_sliding_three() {
    let result = |game: &str| Sandbox::default().sanzi(&["solve", game, "--json"]).success().json()["result"].clone();
    assert_eq!([result("picaria"), result("picaria-centre-ban")], ["draw", "x-wins"]);
    let canonical = |text: &str| sanzi_check::internal::Rules::parse(text).unwrap().canonical_text();
    assert_eq!(canonical(&rules("picaria-centre-ban").replace("only ", "# ")), canonical(&rules("picaria")));
    assert_eq!(canonical(&rules("tant-fant")), canonical(&rules("sliding-three-star")));
}

/// The file lists chains, and a slip in the list would make another game.
#[test]
fn a_side_has_a_line_in_hex_exactly_if_its_pieces_join_its_edges() {
    let game = Game::of(&rules("hex-4x4"));
    let neighbours = |set: u32| {
        set << 4 | set >> 4 | (set & 0x7777) << 1 | (set & 0xeeee) >> 1 | (set & 0xeeee) << 3 | (set & 0x7777) >> 3
    };
    for (lines, (near, far)) in game.lines.iter().zip([(0x000f, 0xf000), (0x1111, 0x8888)]) {
        let lines: Vec<u32> = lines.iter().map(|line| line.iter().map(|point| 1 << point).sum()).collect();
        for pieces in 0..1 << 16 {
            let joined = (0..16).fold(pieces & near, |joined, _| joined | neighbours(joined) & pieces);
            assert_eq!(lines.iter().any(|line| line & !pieces == 0), joined & far != 0, "{pieces:016b}");
        }
    }
}

#[test]
fn in_dao_the_side_that_shuts_an_enemy_into_a_corner_loses_one_ply_later() {
    let solved = solve(&["dao", "--position", "O..X--/..O.--/XXO.--/O..X-. X 0 0"]);
    assert_eq!(solved["moves"]["d1-b1xa1"], json!({"result": "o-wins", "plies": 2}));
}
