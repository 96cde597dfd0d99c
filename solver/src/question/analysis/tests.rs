//! Answers against the graph engine's, the work that they take, and stopping that work.

use crate::engine::{Outcome, StateGraph};
use crate::progress::Silent;
use crate::rules::random;
use crate::{Analysis, Answer, Ask, Error, Options, Progress, Question, Stop};
use fastrand::Rng;
use std::sync::Mutex;

/// Counts each stage's steps, and cancels the work when a stage begins.
#[derive(Default)]
struct Listener {
    stages: Mutex<Vec<(String, u64)>>,
    cancels_at: Option<usize>,
    stop: Stop,
}

impl Progress for Listener {
    fn begin(&self, stage: &str, _steps: u64) {
        let mut stages = self.stages.lock().unwrap();
        if self.cancels_at == Some(stages.len()) {
            self.stop.cancel();
        }
        stages.push((stage.into(), 0));
    }

    fn advance(&self, steps: u64) {
        self.stages.lock().unwrap().last_mut().into_iter().for_each(|stage| stage.1 += steps);
    }

    fn stop(&self) -> Option<&Stop> {
        Some(&self.stop)
    }
}

fn game(name: &str, moves: &str) -> Question {
    Question::built_in(name).unwrap().after(moves).unwrap()
}

fn steps(analysis: &mut Analysis, question: &Question) -> u64 {
    let listener = Listener::default();
    analysis.solve(question, &Options { progress: &listener, ask: Ask::Plies, ..Options::default() }).unwrap();
    listener.stages.into_inner().unwrap().iter().map(|stage| stage.1).sum()
}

fn assert_true(answer: &Answer, question: &Question, graph: &StateGraph) {
    let ((game, root), place) = (question.on_small_board().unwrap(), format!("{}{question:?}", question.rules_text()));
    let truth = |position| graph.outcome(graph.node_of(&position).unwrap());
    let is_reached = |outcome: Outcome| match answer.within() {
        Some(most) => outcome.claim() == answer.result() && outcome.plies() <= Some(most),
        None => (outcome.claim(), outcome.plies()) == (answer.result(), answer.plies()),
    };
    let moves = game.successors(&root).into_iter();
    let moves: Vec<_> =
        moves.map(|(played, next)| (game.rules.move_name(played), truth(next).one_ply_earlier())).collect();
    let best: Vec<&String> = moves.iter().filter(|(_, outcome)| is_reached(*outcome)).map(|(name, _)| name).collect();
    assert!(is_reached(truth(root)) && (answer.ask == Ask::Result || answer.within().is_none()), "{place}");
    assert!(answer.best().iter().all(|name| best.contains(&name)), "{place}: {answer:?}");
    assert_eq!(answer.best().is_empty(), moves.is_empty(), "{place}");
    if answer.ask == Ask::Moves {
        let all = moves.iter().map(|(name, outcome)| (name.as_str(), outcome.claim(), outcome.plies()));
        assert!(answer.moves().eq(all) && answer.best().iter().eq(best), "{place}: {answer:?}");
    }
}

/// Asks about the positions of a random game, in random order. Returns whether the game was small enough to list.
fn compare(start: Question, memory: u64, rng: &mut Rng) -> bool {
    let (game, mut position) = start.on_small_board().unwrap();
    let Some(graph) = StateGraph::solve(game, &game.symmetries, &position, 8_000_000, &Silent) else { return false };
    let (mut questions, mut analysis) = (vec![start.clone()], Analysis::new());
    while let Some((played, next)) = rng.choice(game.successors(&position)).filter(|_| questions.len() < 8) {
        questions.push(questions[questions.len() - 1].clone().after(&game.rules.move_name(played)).unwrap());
        position = next;
    }
    rng.shuffle(&mut questions);
    for question in &questions {
        let options =
            Options { ask: [Ask::Result, Ask::Plies, Ask::Moves][rng.usize(..3)], memory, ..Options::default() };
        assert_true(&analysis.solve(question, &options).unwrap(), question, &graph);
    }
    true
}

#[test]
fn questions_in_any_order_get_true_values_and_best_moves_from_every_engine() {
    let (rng, memory) = (&mut Rng::with_seed(1), Options::default().memory);
    let random = (0..60).map(|seed| Question::from_rules(&random::rules_text(seed)).unwrap());
    assert!(random.filter(|start| compare(start.clone(), memory, rng)).count() > 30);
    for _ in 0..3 {
        assert!(compare(game("connect-four-5x4", "c1 c2 c3 c4 b1 d1 d2 b2"), memory, rng));
        assert!(compare(game("hex-5x5", "a1 b1 e5 d5 c3 c2 a5 e1 b3 a3 d3 e3 b5 c4 a2 e4"), memory, rng));
    }
}

#[test]
fn what_is_learnt_is_not_worked_out_again() {
    let mut analysis = Analysis::new();
    for question in [game("connect-four", "d1 d2 d3 d4 d5 c1 c2 c3 c4 e1"), game("achi", "b2 a1")] {
        assert!(steps(&mut analysis, &question) > 1000, "{question:?}");
        assert_eq!(steps(&mut analysis, &question), 0, "{question:?}");
    }
    assert!(steps(&mut analysis, &game("achi", "")) * 10 < steps(&mut Analysis::new(), &game("achi", "")));
}

#[test]
fn a_question_about_another_game_gets_nothing_of_the_last() {
    let mut analysis = Analysis::new();
    for (name, plies) in [("placing-three", Some(9)), ("tic-tac-toe", None), ("achi", Some(11))] {
        assert_eq!(analysis.solve(&game(name, ""), &Options::default()).unwrap().plies(), plies);
    }
}

#[test]
fn every_stage_of_a_proof_can_be_cancelled() {
    let mut seen = std::collections::BTreeSet::new();
    for name in ["achi", "mnk-4-3-3", "four-mens-morris"] {
        let question = game(name, "");
        for stage in 0.. {
            let listener = Listener { cancels_at: Some(stage), ..Listener::default() };
            let proved = question.prove(&Options { progress: &listener, ..Options::default() });
            let stages = listener.stages.into_inner().unwrap();
            let Some((stage, _)) = stages.get(stage) else { break };
            assert!(matches!(proved, Err(Error::Cancelled(_))), "{name}, {stage}: {proved:?}");
            seen.insert(stage.split(' ').next().unwrap().to_string());
            if stage.starts_with("X keeps") {
                break;
            }
        }
    }
    assert_eq!(Vec::from_iter(seen), ["Checking", "Choosing", "Recording", "Searching", "Shrinking", "Solving", "X"]);
}

#[test]
fn an_analysis_that_was_cancelled_goes_on_to_the_true_answer() {
    let (mut analysis, listener) = (Analysis::new(), Listener { cancels_at: Some(0), ..Listener::default() });
    let cancelled = analysis.solve(&game("achi", ""), &Options { progress: &listener, ..Options::default() });
    assert!(matches!(cancelled.unwrap_err().error, Error::Cancelled(_)));
    let go_on = move || analysis.solve(&game("achi", ""), &Options::default()).unwrap().plies();
    assert_eq!(std::thread::spawn(go_on).join().unwrap(), Some(11));
}

#[test]
fn a_short_win_takes_no_tables_however_much_memory_there_is() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/data/short-wins");
    let moves = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    for (question, plies) in [
        (Question::from_file(folder.join("win-in-one.rules")).unwrap(), 1),
        (Question::from_file(folder.join("win-in-one.rules")).unwrap().after("e3").unwrap(), 1),
        (game("hex-5x5", &moves("short-win-hex.txt")), 1),
        (game("nine-mens-morris", &moves("short-win-morris.txt")), 1),
        (game("nine-mens-morris", &moves("short-win-morris.txt")).after("a1-d1").unwrap(), 2),
    ] {
        let listener = Listener::default();
        let options = Options { progress: &listener, ask: Ask::Plies, memory: 1 << 40, ..Options::default() };
        assert_eq!(question.solve(&options).unwrap().plies(), Some(plies), "{question:?}");
        assert_eq!(question.prove(&options).unwrap().theorem().plies(), Some(plies.into()), "{question:?}");
        let mut stages = listener.stages.into_inner().unwrap();
        stages.retain(|(stage, _)| !stage.starts_with("Checking"));
        assert!(stages.iter().all(|(stage, steps)| stage != "Solving" && *steps < 10_000), "{question:?}: {stages:?}");
    }
}

#[test]
fn a_search_that_finds_nothing_takes_a_small_share_of_the_work() {
    let listener = Listener::default();
    game("four-mens-morris", "").solve(&Options { progress: &listener, ..Options::default() }).unwrap();
    let stages = listener.stages.into_inner().unwrap();
    let steps = |name: &str| stages.iter().filter(|stage| stage.0 == name).map(|stage| stage.1).sum::<u64>();
    assert!(steps("Searching") > 0 && steps("Searching") * 1000 < steps("Solving"), "{stages:?}");
}
