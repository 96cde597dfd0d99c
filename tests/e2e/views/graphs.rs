//! What the DOT files say. `.ci/parts/graphs` has Graphviz draw them.

use super::reader::mirrorings;
use super::{built_in, corners, frozen, proved};
use sanzi_check::internal::{Position, Rules};
use sanzi_tests::{Sandbox, expected};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

struct Node {
    /// The text of its label without spaces, as in `X••XOtomove`.
    text: String,
    colour: String,
    /// Each move as it is written, and the node that it leads to.
    arrows: Vec<(String, usize)>,
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).unwrap().1.split_once(after).unwrap().0
}

fn nodes(dot: &str) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::new();
    for line in dot.lines().filter(|line| line.starts_with("  n") && !line.starts_with("  node")) {
        let name = between(line, "n", " [");
        if let Some((from, to)) = name.split_once(" -> n") {
            let moves = between(line, "label=\"", "\"").replace("\\n", " ");
            let arrows = moves.split_whitespace().map(|word| (word.to_string(), to.parse().unwrap()));
            nodes[from.parse::<usize>().unwrap()].arrows.extend(arrows);
        } else {
            let parts = between(line, "label=<", ">]").split('<').filter_map(|tag| tag.split_once('>'));
            let text = parts.map(|(_, text)| text.replace(' ', "")).collect();
            nodes.push(Node { text, colour: between(line, "bgcolor=\"", "\"").into(), arrows: Vec::new() });
        }
    }
    nodes
}

/// Follows every arrow from the first board, and returns the moves that lead to each board as it is drawn.
fn follow(rules: &Rules, nodes: &[Node], motions: &[&str]) -> BTreeMap<usize, Vec<String>> {
    let symmetries: Vec<_> = motions.iter().map(|name| mirrorings::named(rules, &BTreeMap::new(), name)).collect();
    let images = |position: Position| symmetries.iter().map(move |one| one.of_position(&position));
    let (mut paths, mut met) = (BTreeMap::from([(0, Vec::new())]), BTreeSet::new());
    for (index, node) in nodes.iter().enumerate() {
        let position = rules.after(&paths[&index]).unwrap();
        let marks = rules.board_rows(position.pieces).concat().replace([' ', '-'], "").replace('.', "•");
        assert!(node.text.starts_with(&marks), "{} is not {marks}", node.text);
        assert!(images(position).all(|image| !met.contains(&image)) && met.insert(position), "a board is drawn twice");
        for (word, to) in &node.arrows {
            let path = [&paths[&index][..], &[word.replace('*', "")]].concat();
            let next = rules.after(&path).unwrap();
            let drawn = rules.after(paths.entry(*to).or_insert(path)).unwrap();
            assert_eq!(word.ends_with('*'), next != drawn, "{word}");
            assert!(next == drawn || images(drawn).any(|image| image == next), "{word} leads elsewhere");
        }
    }
    paths
}

fn moves_of(node: &Node) -> BTreeSet<String> {
    node.arrows.iter().map(|(word, _)| word.replace('*', "")).collect()
}

fn legal(rules: &Rules, path: &[String]) -> BTreeSet<String> {
    rules.moves(&rules.after(path).unwrap()).into_iter().map(|one| rules.move_name(one)).collect()
}

fn solve(game: &str, path: &[String]) -> Value {
    Sandbox::default().sanzi(&["solve", game, "--after", &path.join(" "), "--json"]).success().json()
}

fn graph(args: &[&str]) -> String {
    Sandbox::default().sanzi(&[&["graph"], args].concat()).success().stdout
}

const MIRROR: [&str; 1] = ["mirrored left to right"];
const SQUARE: [&str; 7] = [
    "mirrored left to right",
    "mirrored top to bottom",
    "mirrored in the diagonal a1-c3",
    "mirrored in the diagonal a3-c1",
    "turned half round",
    "turned a quarter clockwise",
    "turned a quarter anticlockwise",
];

#[test]
fn a_games_graph_has_every_move_and_each_position_once_up_to_symmetry() {
    for (game, count) in [("pong-hau-ki", 30), ("sliding-three", 784)] {
        let (rules, nodes) = (built_in(game), nodes(&graph(&[game])));
        let (mirror, mut positions) = (mirrorings::named(&rules, &BTreeMap::new(), MIRROR[0]), BTreeSet::new());
        for (index, path) in follow(&rules, &nodes, &MIRROR) {
            assert_eq!(moves_of(&nodes[index]), legal(&rules, &path));
            let position = rules.after(&path).unwrap();
            positions.extend([position, mirror.of_position(&position)]);
        }
        assert_eq!(nodes.len(), count);
        assert_eq!(expected(game)["census"]["positions"], positions.len());
    }
}

#[test]
fn each_board_has_the_colour_and_the_caption_of_its_result() {
    let dot = graph(&["pong-hau-ki"]);
    let nodes = nodes(&dot);
    for (index, path) in follow(&built_in("pong-hau-ki"), &nodes, &MIRROR) {
        let (solved, node) = (solve("pong-hau-ki", &path), &nodes[index]);
        let side = solved["result"].as_str().unwrap()[..1].to_uppercase();
        let (meaning, caption) = match solved["plies"].as_u64() {
            None => ("draw".into(), "tomove".into()),
            Some(0) => (format!("{side} wins"), format!("{side}haswon")),
            Some(plies) => (format!("{side} wins"), format!("{side}in{plies}")),
        };
        assert!(dot.contains(&format!("<td bgcolor=\"{}\">{meaning}</td>", node.colour)), "{path:?}");
        assert!(node.text.ends_with(&caption), "{path:?}: {}", node.text);
    }
    assert_eq!(nodes.iter().map(|node| &node.colour).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn best_play_keeps_just_the_best_moves() {
    for game in ["placing-three-king-swap", "placing-three"] {
        let nodes = nodes(&graph(&[game, "--best-play"]));
        for (index, path) in follow(&built_in(game), &nodes, &SQUARE) {
            let solved = solve(game, &path);
            let is_best = |outcome: &Value| ["result", "plies"].iter().all(|field| outcome[field] == solved[field]);
            let best = solved["moves"].as_object().unwrap().iter().filter(|(_, outcome)| is_best(outcome));
            assert_eq!(moves_of(&nodes[index]), best.map(|(name, _)| name.clone()).collect(), "{path:?}");
        }
    }
}

#[test]
fn a_box_holds_the_boards_that_lead_to_each_other() {
    let dot = graph(&["placing-three-swap", "--best-play"]);
    let nodes = nodes(&dot);
    let ahead = |from: usize| {
        let (mut met, mut stack) = (BTreeSet::new(), vec![from]);
        while let Some(node) = stack.pop() {
            stack.extend(nodes[node].arrows.iter().map(|&(_, to)| to).filter(|&to| met.insert(to)));
        }
        met
    };
    let loop_of = |node: usize| ahead(node).into_iter().filter(|&other| ahead(other).contains(&node)).collect();
    let loops: BTreeSet<Vec<usize>> = (0..nodes.len()).map(loop_of).filter(|all: &Vec<_>| !all.is_empty()).collect();
    let members = |line: &str| line.split(' ').filter_map(|word| word.strip_prefix('n')?.parse().ok()).collect();
    assert_eq!(dot.lines().filter(|line| line.contains("subgraph")).map(members).collect::<BTreeSet<_>>(), loops);
    assert_eq!(loops.len(), 2);
    assert!(!graph(&["tic-tac-toe", "--best-play"]).contains("purple"));
}

#[test]
fn a_proofs_graph_has_one_move_for_the_winner_and_every_defence() {
    assert_eq!(winners_moves(&proved(&["placing-three"]), "game.cert"), 25);
    // Format 1 spells out every one of them.
    let stated = frozen().check(&["placing-three.cert", "--json"]).json()["choices"].clone();
    assert_eq!(stated, winners_moves(&frozen(), "placing-three.cert"));
}

/// How many moves X makes in the graph of a win in placing three, each of whose nodes is checked.
fn winners_moves(sandbox: &Sandbox, certificate: &str) -> u64 {
    let rules = built_in("placing-three");
    let nodes = nodes(&sandbox.sanzi(&["explain", certificate, "--format", "dot"]).success().stdout);
    let mut choices = 0;
    for (index, path) in follow(&rules, &nodes, &SQUARE) {
        if path.len() % 2 == 0 {
            assert_eq!(nodes[index].arrows.len(), 1);
            choices += 1;
        } else {
            assert_eq!(moves_of(&nodes[index]), legal(&rules, &path));
            assert_eq!(nodes[index].arrows.is_empty(), nodes[index].text.ends_with("Xhaswon"));
        }
    }
    assert!(nodes[0].text.ends_with("Xin9"));
    choices
}

#[test]
fn a_draws_graph_has_both_strategies_and_claims_no_more_than_they_prove() {
    let dot = frozen().sanzi(&["explain", "pong-hau-ki.cert", "--format", "dot"]).success().stdout;
    let nodes = nodes(&dot);
    for heading in ["Xneverloses", "Oneverloses"] {
        assert_eq!(nodes.iter().filter(|node| node.text.starts_with(heading)).count(), 1);
    }
    assert!(dot.contains(">the strategy does not lose<") && !dot.contains(">draw<"));
}

#[test]
fn boards_with_the_same_pieces_differ_in_their_captions() {
    let nodes = nodes(&corners().sanzi(&["graph", "two-passes.rules"]).success().stdout);
    assert_eq!(nodes.iter().map(|node| &node.text).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn after_and_depth_narrow_a_graph() {
    let dot = graph(&["tic-tac-toe", "--after", "b2", "--depth", "1"]);
    let texts: Vec<String> = nodes(&dot).into_iter().map(|node| node.text).collect();
    assert_eq!(texts, ["••••X••••Otomove", "••••X•O••Xtomove…", "••••X••O•XtomoveXin5…"]);
    assert!(dot.contains("Tic-tac-toe, after b2") && dot.contains("within 1 ply"), "{dot}");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn a_graph_past_the_limit_says_how_to_narrow_it() {
    let sandbox = proved(&["mnk-4-4-4", "--format", "2"]);
    for command in [&["graph", "mnk-4-4-4"][..], &["explain", "game.cert", "--format", "dot"]] {
        let refusal = sandbox.sanzi(&[command, &["-o", "graph.dot"]].concat());
        let refusal = refusal.failure(3, "limit of 2,000 positions; narrow it with --depth ").failure(3, "--after");
        assert_eq!(sandbox.files(), ["game.cert"]);
        let depth = between(&refusal.stderr, "--depth ", ",");
        sandbox.sanzi(&[command, &["--depth", depth]].concat()).success();
    }
    // The refusal comes before the solving, which could not be done in this memory.
    sandbox.sanzi(&["graph", "nine-mens-morris", "--memory", "1MB"]).failure(3, "--after MOVES or --best-play");
}
