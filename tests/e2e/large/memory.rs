//! A game that will not fit is refused with its need, and one with few positions is solved on any board.

use sanzi_tests::Sandbox;

#[test]
fn a_game_that_will_not_fit_is_refused_with_its_need() {
    let sandbox = Sandbox::default();
    sandbox
        .write("game.rules", "board ........\n".repeat(8) + "hand 31\nline 5 rows columns diagonals\nblocked draws\n");
    for command in ["solve", "prove"] {
        let run = sandbox.sanzi(&[command, "nine-mens-morris", "--memory", "100MB", "--time", "100ms"]);
        run.failure(3, "this game needs about").failure(3, " GB of memory, and 100.0 MB is allowed");
        sandbox.sanzi(&[command, "game.rules", "--memory", "10MB"]).failure(3, "this game needs about");
    }
    sandbox.sanzi(&["play", "game.rules", "--memory", "10MB"]).failure(3, "this game needs about");
    assert_eq!(sandbox.files(), ["game.rules"]);
}

#[test]
fn a_proof_that_outgrows_the_memory_is_refused_although_the_tables_fit() {
    let sandbox = Sandbox::default();
    sandbox.sanzi(&["solve", "dao", "--memory", "2MB"]).success();
    sandbox.sanzi(&["prove", "dao", "--memory", "2MB"]).failure(3, "the proof needs more than the 2.0 MB");
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
fn few_reachable_positions_need_little_memory_however_large_the_board() {
    // Tables for sixteen pieces on 64 points would take terabytes, but only two of the pieces can move.
    let sandbox = Sandbox::default();
    let board = format!("board OOOOOOOO\n{}board XXXXXXXX\n", "board ........\n".repeat(6));
    sandbox.write("game.rules", board + "slide a1-a2-a3-a4-a5-a6-a7-a8\nblocked loses\n");
    sandbox.sanzi(&["prove", "game.rules", "--memory", "10MB"]).success().prints("O wins");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn lasker_placing_on_the_six_mens_board_takes_tables_and_so_little_memory() {
    let sandbox = Sandbox::default();
    sandbox.write("lasker.rules", sandbox.sanzi(&["games", "six-mens-morris"]).stdout + "placing optional\n");
    sandbox.sanzi(&["solve", "lasker.rules", "--memory", "20MB"]).success().prints("Six men's morris: draw");
}

#[test]
fn the_list_of_games_says_which_are_large() {
    let sandbox = Sandbox::default();
    let (games, table) = (sandbox.sanzi(&["games", "--json"]).success().json_lines(), sandbox.sanzi(&["games"]).stdout);
    let large: Vec<_> = games.iter().filter(|game| game["large"] == true).map(|game| &game["name"]).collect();
    let relatives = ["breakthrough-3x5", "hex-4x4", "dao", "liu-zi-chong"];
    let morris_and_teeko = ["five-mens-morris", "six-mens-morris", "nine-mens-morris", "teeko", "teeko-advanced"];
    assert_eq!(large, [&relatives[..], &morris_and_teeko, &["connect-four-4x4"]].concat());
    let marked = table.lines().filter(|row| row.contains("(large: ")).map(|row| row.split(' ').next().unwrap());
    assert_eq!(large, marked.collect::<Vec<_>>());
}
