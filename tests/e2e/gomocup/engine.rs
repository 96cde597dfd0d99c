//! `sanzi engine`, as a gomoku program drives it.

use sanzi_tests::{Run, Sandbox};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

/// Four in a row on a board 6 wide and 5 high, which X wins.
fn with_a_proof() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.sanzi(&["prove", "mnk-6-5-4", "-o=a.cert"]).success();
    sandbox
}

fn transcript(sandbox: &Sandbox, input: &str) -> Run {
    sandbox.write("input", input);
    Run::of(sandbox.command("sanzi", &["engine", "a.cert"]).stdin(std::fs::File::open(sandbox.path("input")).unwrap()))
}

fn has_four(own: &[[i32; 2]]) -> bool {
    let runs =
        |&[x, y]: &[i32; 2], [dx, dy]: [i32; 2]| (1..4).all(|step| own.contains(&[x + step * dx, y + step * dy]));
    own.iter().any(|first| [[1, 0], [0, 1], [1, 1], [1, -1]].into_iter().any(|way| runs(first, way)))
}

#[test]
fn it_wins_every_game_by_the_proof_whether_it_is_told_moves_or_boards() {
    let sandbox = with_a_proof();
    let mut command = sandbox.command("sanzi", &["engine", "a.cert"]);
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()).lines());
    let mut ask = |text: &str, lines: usize| {
        write!(input, "{text}\r\n").unwrap();
        output.by_ref().take(lines).map(Result::unwrap).collect::<Vec<_>>()
    };
    let mut random = fastrand::Rng::with_seed(1);
    for game in 0..40 {
        assert_eq!(ask(if game == 0 { "RECTSTART 6,5" } else { "RESTART" }, 1), ["OK"]);
        let (mut pieces, mut question, mut promised) = ([Vec::new(), Vec::new()], "BEGIN".to_string(), u32::MAX);
        loop {
            let answer = ask(&question, 2);
            let bound = answer[0].strip_prefix("MESSAGE by the proof, X wins within ").expect(&answer[0]);
            let bound: u32 = bound.strip_suffix(" plies").unwrap().parse().unwrap();
            assert!(bound + 2 <= std::mem::replace(&mut promised, bound), "{pieces:?}");
            let (x, y) = answer[1].split_once(',').unwrap();
            let mut empty: Vec<_> = (0..30).map(|point| [point % 6, point / 6]).collect();
            empty.retain(|point| !pieces.concat().contains(point));
            let played =
                empty.iter().position(|&point| point == [x, y].map(|one| one.parse::<i32>().unwrap())).unwrap();
            pieces[0].push(empty.remove(played));
            if has_four(&pieces[0]) {
                break;
            }
            let [x, y] = random.choice(empty).unwrap();
            pieces[1].push([x, y]);
            assert!(!has_four(&pieces[1]));
            let mut listed: Vec<_> = (0..2)
                .flat_map(|side| pieces[side].iter().map(move |[x, y]| format!("{x},{y},{}\n", side + 1)))
                .collect();
            random.shuffle(&mut listed);
            question = if game % 2 == 0 { format!("TURN {x},{y}") } else { format!("BOARD\n{}DONE", listed.concat()) };
        }
    }
    ask("END", 0);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn outside_the_proof_it_searches_and_says_so() {
    let blocks = "RECTSTART 6,5\nINFO timeout_turn 0\nBOARD\n0,0,2\n5,4,1\n1,0,2\n5,2,1\n2,0,2\nDONE\n";
    transcript(&with_a_proof(), blocks).is(
        0,
        "OK\nMESSAGE the proof has no move here, so this one is from a search\n3,0\n",
        "",
    );
}

#[test]
fn a_faulty_command_is_answered_and_changes_nothing() {
    let exchanges = [
        ("about", "name=\"Sanzi\", version=\"0.1.0\""),
        ("START 15", "ERROR the proof is of a board 6 wide and 5 high"),
        ("TURN 6,0", "ERROR 6,0 is off the board"),
        ("TURN c3", "ERROR expected a point, as in 7,7"),
        ("TAKEBACK 1,1", "ERROR 1,1 is empty"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR 1,1 is taken"),
        ("TAKEBACK 1,1", "OK"),
        ("INFO folder x\nINFO rule 4\nBEGIN", "ERROR the proof is of rule 0, not of rule 4"),
        ("\n\u{1b}[2J", "UNKNOWN command"),
        ("INFO rule 0\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\nDONE", "ERROR the game is over"),
    ];
    let (input, output): (String, String) =
        exchanges.map(|(told, answer)| (format!("{told}\n"), format!("{answer}\n"))).into_iter().unzip();
    let sandbox = with_a_proof();
    transcript(&sandbox, &format!("{input}END\nABOUT\n")).is(0, &output, "");
    sandbox.sanzi(&["prove", "achi", "-o=a.cert"]).success();
    transcript(&sandbox, "").failure(2, "only placing games on a rectangular board");
}
