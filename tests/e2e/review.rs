//! `sanzi review`

use sanzi_tests::{Sandbox, root};
use serde_json::{Value, json};

fn review(sandbox: &Sandbox, args: &[&str]) -> Vec<Value> {
    sandbox.sanzi(&[&["review", "--json"], args].concat()).success().json_lines()
}

#[test]
fn each_ply_has_what_solve_says_of_the_position_before_it() {
    let (sandbox, mut verdicts) = (Sandbox::default(), Vec::new());
    for (game, moves) in [
        ("tic-tac-toe", "b2 b1 a2 c2 a1 c3 a3"),
        // O moves twice running.
        ("placing-three-swap", "b1 a1 b2 b3 c1 a3 a1-a2 b1-a1"),
        ("connect-four-5x4", "c1 c2 c3 c4 b1 a1 d1 b2 e1"),
    ] {
        let (plies, moves) = (review(&sandbox, &[game, "--after", moves]), Vec::from_iter(moves.split(' ')));
        assert_eq!(plies.len(), moves.len());
        for (index, ply) in plies.iter().enumerate() {
            let solved =
                sandbox.sanzi(&["solve", game, "--json", "--after", &moves[..index].join(" ")]).success().json();
            let is_mistake = solved["moves"][moves[index]]["result"] != solved["result"];
            let told = ["ply", "move", "result", "plies", "mistake"].map(|field| ply[field].clone());
            let truth = [
                json!(index + 1),
                json!(moves[index]),
                solved["result"].clone(),
                solved["plies"].clone(),
                json!(is_mistake),
            ];
            assert_eq!(told, truth, "{game}");
            let (best, all_best) = (ply["best"].as_array().unwrap(), solved["best"].as_array().unwrap());
            assert!(!best.is_empty() && best.iter().all(|played| all_best.contains(played)), "{game}: {ply}");
            verdicts.push(is_mistake);
        }
    }
    assert!(verdicts.iter().filter(|&&is_mistake| is_mistake).count() >= 5);
}

#[test]
fn what_stays_unknown_is_marked_and_a_proof_settles_what_it_can() {
    // In so little memory there are no large tables, and no search.
    let (sandbox, args) = (Sandbox::default(), ["teeko-advanced", "--after=c3 a1 e5", "--memory=1MB"]);
    let unknown = json!({"ply": 1, "move": "c3", "result": null, "plies": null, "best": [], "mistake": null});
    assert_eq!(review(&sandbox, &args)[0], unknown);
    let proof = format!("--using={}", root().join("certs/teeko-advanced.cert").display());
    let plies = review(&sandbox, &[&args[..], &[&proof]].concat());
    let won = json!({"ply": 1, "move": "c3", "result": "x-wins", "plies": null, "best": ["c3"], "mistake": false, "within": 13});
    assert_eq!((&plies[0], &plies[2]["result"], &plies[2]["mistake"]), (&won, &json!("x-wins"), &Value::Null));
    let text = sandbox.sanzi(&[&["review", &proof], &args[..]].concat()).success();
    assert!(text.prints("1 ply marked ? could not be judged.").stderr.contains("see --time"));
}

#[test]
fn a_missed_win_is_found_on_a_wide_board() {
    let plies = review(&Sandbox::default(), &["mnk-9-9-4", "--after=e5 a1 f5 a2 d5 a3 i9 a4", "--time=10m"]);
    let of_each = |field: &str| plies.iter().map(|ply| ply[field].clone()).collect::<Value>();
    assert_eq!(of_each("mistake"), json!([false, false, false, false, false, false, true, false]));
    assert!(plies[..7].iter().all(|ply| ply["result"] == "x-wins" && ply["best"][0].is_string()), "{plies:?}");
    assert_eq!(
        [&plies[6]["best"], &plies[7]["best"], &plies[7]["result"]],
        [&json!(["c5"]), &json!(["a4"]), &json!("o-wins")]
    );
}

#[test]
fn the_page_keeps_a_name_as_text_and_replaces_no_input() {
    let sandbox = Sandbox::default();
    sandbox.write("game.txt", "name </script><b>{{script}}\nboard ...\nhand 2\nline 2 rows\nblocked draws");
    sandbox
        .sanzi(&["review", "game.txt", "--after=a1 c1 b1", "-o", "game.html"])
        .success()
        .prints("O went wrong at ply 2.");
    let page = String::from_utf8(sandbox.read("game.html")).unwrap();
    assert_eq!((page.matches("</script>").count(), page.contains("<b>{{")), (2, false));
    sandbox.sanzi(&["review", "game.txt", "--after=a1", "-o", "game.txt"]).failure(2, "game.txt");
    sandbox.sanzi(&["review", "game.txt", "--after=a1", "-o", "game.pdf"]).failure(2, "game.pdf");
    sandbox.sanzi(&["review", "game.txt"]).failure(2, "no move to review");
}
