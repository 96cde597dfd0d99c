use super::*;
use crate::engine::{Scope, StateGraph};
use crate::progress::Silent;
use crate::rules::{Game, Group, Rules, Side, Source, random};

const RESOURCES: Resources<'static> = Resources { memory: 1 << 30, progress: &Silent, tables: None };

/// Compares every reachable position, and the census, with the graph engine run without symmetry.
fn assert_engines_agree(text: &str, opening_plies: u64, cpu: Cpu) {
    let game = Game::new(&Rules::parse(text).unwrap());
    let mut rng = fastrand::Rng::with_seed(opening_plies);
    let root = (0..opening_plies).fold(game.rules.start, |at, _| rng.choice(game.successors(&at)).map_or(at, |m| m.1));
    let no_symmetry = Group::new(game.symmetries.members()[..1].to_vec());
    let graph = StateGraph::solve(&game, &no_symmetry, &root, 1 << 30, &Silent).unwrap();
    let tables = Tables::solve(Plan::new(&game, &root, Scope::AllReachable), cpu, RESOURCES).unwrap();
    for node in graph.nodes() {
        assert_eq!(tables.outcome(graph.position(node)), graph.outcome(node), "{text}\n{:?}", graph.position(node));
    }
    assert_eq!(tables.census(&root, RESOURCES).unwrap(), graph.census(), "{text}");

    let frugal = Tables::solve(Plan::new(&game, &root, Scope::RootAndItsMoves), cpu, RESOURCES).unwrap();
    for node in graph.children(0).chain([0]) {
        assert_eq!(frugal.outcome(graph.position(node)), graph.outcome(node), "{text}");
    }

    // The search, with a cache that is soon full in some of the games.
    let mut plan = Plan::new(&game, &root, Scope::SomeReachable);
    plan.leave_out_opening();
    let mut searching = Tables::solve(plan, cpu, RESOURCES).unwrap();
    let forgets = graph.nodes().len() < 300;
    searching.opening = Opening::new(if forgets { 1 << 10 } else { RESOURCES.memory });
    for node in graph.nodes().step_by(graph.nodes().len().div_ceil(100)) {
        let (position, outcome) = (graph.position(node), graph.outcome(node));
        assert_eq!(searching.outcome(position), outcome, "{text}\n{position:?}");
        let is_known = |child| searching.is_known_to_keep(position, outcome, graph.position(child));
        if outcome == Outcome::Draw && !forgets && graph.children(node).next().is_some() {
            assert!(graph.children(node).any(is_known), "the move that holds is lost: {text}\n{position:?}");
        }
        for child in graph.children(node) {
            let keeps = graph.outcome(child).one_ply_earlier() == outcome;
            assert!(keeps || !is_known(child), "{text}\n{position:?}");
            assert_eq!(
                searching.keeps(position, outcome, graph.position(child), &Silent).unwrap(),
                keeps,
                "{text}\n{position:?}"
            );
        }
    }
}

#[test]
fn the_engines_agree_on_random_rules() {
    assert_engines_agree_on_seeds(random::rules_text);
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn the_engines_agree_on_random_rules_of_the_wider_language() {
    assert_engines_agree_on_seeds(random::wide_rules_text);
}

/// On one thread, since waking others would take longer than these games do.
fn assert_engines_agree_on_seeds(rules_text: fn(u64) -> String) {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
        for seed in 0..1000 {
            assert_engines_agree(&rules_text(seed), seed % 3, Cpu::kinds()[(seed as usize % 4).min(2)]);
        }
    });
}

/// The random boards are too small for a cube.
#[test]
fn the_engines_agree_where_moves_are_taken_back_by_the_cube() {
    for rest in [
        "slide rows columns\ncapture AAB. AA.. rows columns\ncapture ABA A.A rows columns\nlose-below 3\nblocked wins",
        "slide X up rows\nmove O A*. .*A rows columns\nmove O A.| .A| diagonals\nblocked passes\nline 4 rows",
        "hand X 1\nplacing optional\nslide rows\nline 3 rows columns\non-line X captures\nlose-below 3\nblocked draws",
    ] {
        assert_engines_agree(&format!("board XO.X\nboard O.XO\nboard .X..\n{rest}"), 0, Cpu::detect());
    }
}

/// The figures are those of RESULTS.md in eigenraum/solving-nine-mens-morris.
#[test]
fn the_small_tables_of_nine_mens_morris_have_the_published_counts() {
    let game = Game::new(&Source::built_in("nine-mens-morris").unwrap().small_rules().unwrap());
    let tier = |mover, opponent| Tier { mover, opponent, hands: [0, 0], turn: Side::X, ply: 0 };
    let root = tier(4, 4).position(0x0f, 0xf0);
    let tables = Tables::solve(Plan::new(&game, &root, Scope::AllReachable), Cpu::detect(), RESOURCES).unwrap();
    for (mover, opponent, [wins, losses, draws], [longest_win, longest_loss]) in [
        (3, 3, [140_621, 28_736, 269], [25, 26]),
        (3, 4, [102_281, 0, 658_117], [33, 0]),
        (4, 3, [75_397, 3_095, 681_906], [1, 32]),
        (4, 4, [159, 29, 3_225_409], [9, 8]),
    ] {
        let counts = tables.solved[&tier(mover, opponent)].counts(tables.cpu);
        assert_eq!(counts, Counts { wins, losses, draws, longest_win, longest_loss }, "{mover} against {opponent}");
    }
}

#[test]
fn the_engines_agree_on_boards_too_large_for_rank_tables() {
    let board = "board ........\n".repeat(8);
    for rest in [
        "hand X 2\nhand O 1\nslide rows columns\nline 2 diagonals\nblocked loses",
        "hand X 1\nhand O 2\nslide rows diagonals\nline 2 columns\non-line captures\nlose-below 1\nblocked passes",
    ] {
        for cpu in Cpu::kinds() {
            assert_engines_agree(&format!("{board}{rest}"), 0, cpu);
        }
    }
}

#[test]
fn the_engines_agree_when_one_side_fills_all_64_points() {
    let board = format!("{}board XXXXXX..\n", "board XXXXXXXX\n".repeat(7));
    assert_engines_agree(&format!("{board}hand X 3\nslide rows\nblocked passes"), 0, Cpu::detect());
}

#[test]
fn the_engines_agree_on_a_morris_game_with_flying() {
    let text = "board ....\nboard ....\nboard ....\nhand 4\nslide rows columns\nline 3 rows columns\n\
        on-line captures\nlose-below 3\nfly-at 3\nblocked loses";
    assert_engines_agree(text, 2, Cpu::detect());
}

#[test]
fn tiers_are_freed_when_only_the_root_is_wanted() {
    let game = Game::new(&Source::built_in("four-mens-morris").unwrap().small_rules().unwrap());
    let plan = |scope| Plan::new(&game, &game.rules.start, scope);
    let kept = |scope| Tables::solve(plan(scope), Cpu::detect(), RESOURCES).unwrap().bytes();
    assert_eq!(kept(Scope::AllReachable) as f64, plan(Scope::AllReachable).entries);
    // The empty board, and two classes of first move.
    assert_eq!(kept(Scope::RootAndItsMoves), 3);
}
