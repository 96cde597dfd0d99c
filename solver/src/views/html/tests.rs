//! The answers that a table gets one position at a time.

use super::{open_scene, scene, source};
use crate::rules::{Move, Outcome, Side};
use crate::views::{Language, State, Verified};
use crate::{Format, Options, Question};
use sanzi_check::internal::{limits, move_words};
use serde_json::json;

fn verified(game: &str) -> Verified {
    let proof =
        Question::built_in(game).unwrap().prove(&Options { format: Some(Format::V2), ..Options::default() }).unwrap();
    Verified::new("game.cert", proof.bytes(), limits(1_000_000)).unwrap()
}

#[test]
fn a_win_has_one_answer_and_every_defence_with_the_plies_left() {
    let proof = verified("placing-three");
    assert_eq!(source(&proof), json!({ "opening": [], "provers": [0], "isWin": true, "hasZones": false }));
    let after = |moves: &str| scene(&proof, Side::X, &move_words(moves));
    let answer = json!({ "move": [null, 4, []], "left": 8, "isExact": true });
    assert_eq!(after("").unwrap(), json!({ "turn": 0, "options": [answer], "left": 9 }));
    assert_eq!(after("b2").unwrap()["options"].as_array().unwrap().len(), 8);
    assert!(after("a1").unwrap_err().to_string().contains("plays b2, not a1"));
}

#[test]
fn a_draw_names_a_safe_move_until_the_reader_has_lost() {
    let proof = verified("tic-tac-toe");
    let (mut moves, rules) = (Vec::new(), proof.referee());
    let mut scenes = vec![scene(&proof, Side::X, &moves).unwrap()];
    // The reader always takes the lowest point that is not the safe one.
    while let Some(last) = scenes.last().filter(|last| last["end"].is_null()) {
        let option = last["options"].as_array().unwrap().iter().find(|option| option["move"] != last["safe"]).unwrap();
        moves.push(rules.point_name(option["move"][1].as_u64().unwrap() as usize));
        scenes.push(scene(&proof, Side::X, &moves).unwrap());
    }
    assert_eq!(scenes.last().unwrap()["end"], json!({ "winner": 0, "cause": "line", "side": 0 }));
    assert!(scenes[1]["safe"].is_array() && scenes[1]["left"].is_null());
    let before_the_last_defence = &scenes[scenes.len() - 3];
    assert!(before_the_last_defence["left"].is_number() != before_the_last_defence["safe"].is_array());
}

#[test]
fn values_rank_a_fast_win_first_and_a_fast_loss_last() {
    let proof = verified("tic-tac-toe");
    let win = |winner, plies| Some(Outcome::Win { winner, plies });
    let values = [win(Side::X, 1), win(Side::X, 5), Some(Outcome::Draw), win(Side::O, 6), win(Side::O, 2)];
    let value = |played| if let Move::Play { to, .. } = played { values.get(to).copied().flatten() } else { None };
    let scene = open_scene(proof.referee(), &State::start(proof.referee()), Language::English, true, value);
    let labels: Vec<_> = scene["options"].as_array().unwrap().iter().filter_map(|option| option.get("label")).collect();
    assert_eq!(labels.iter().map(|label| &label["text"]).collect::<Vec<_>>(), ["W1", "W5", "=", "L6", "L2"]);
    assert!(labels.is_sorted_by(|better, worse| better["merit"].as_i64() > worse["merit"].as_i64()));
}
