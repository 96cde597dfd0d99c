//! The names of games and of outputs: none is mistaken for another, and none misleads.

use super::ROW;
use sanzi_tests::Sandbox;

fn written(sandbox: &Sandbox, args: &[&str]) -> String {
    sandbox.sanzi(&[&["prove", "--json"], args].concat()).success().json()["file"].as_str().unwrap().into()
}

#[test]
fn each_position_has_a_default_name_of_its_own() {
    let sandbox = Sandbox::default();
    let name = |flags: &[&str]| written(&sandbox, &[&["placing-three"], flags].concat());
    assert_eq!(name(&["--exact"]), "placing-three.cert");
    assert_eq!(name(&["--after=b1"]), "placing-three-after-b1.cert");
    assert_eq!(name(&["--after=1. B2 b3"]), "placing-three-after-b2-b3.cert");
    let placed = name(&["--position=.O./.X./... X 2 2"]);
    assert_eq!(placed, name(&["--position= . o . / . x . / . . . x 2 2"]));
    assert_eq!(name(&["--position=.O./.X./... X 2 2", "--after=a1"]), placed.replace(".cert", "-after-a1.cert"));
    name(&["--position=.O./.X./... O 2 2"]);
    assert_eq!(sandbox.files().len(), 6);
    sandbox.check(&["placing-three.cert", "--expect=x-wins", "--exact"]).success();
}

#[test]
fn a_slide_is_not_two_placements_and_long_openings_still_differ() {
    let sandbox = Sandbox::default();
    sandbox.write("loose.rules", "board ....\nhand 2\nplacing optional\nslide rows\nblocked draws");
    let name = |moves: &str| written(&sandbox, &["loose.rules", "--after", moves]);
    assert_eq!(name("a1 d1 a1-b1"), "loose-after-a1-d1-a1b1.cert");
    let long = format!("a1 d1 {}", "a1-b1 d1-c1 b1-a1 c1-d1 ".repeat(20));
    let names = ["b1", "c1"].map(|last| name(&format!("{long}{last}")));
    assert!(names[0] != names[1] && names[0].len() < 40, "{names:?}");
}

#[test]
fn the_variants_of_a_position_are_named_after_it() {
    let sandbox = Sandbox::default();
    sandbox.sanzi(&["fairness", "placing-three", "--after=b2", "--suggest", "-o", "."]).success();
    let files = sandbox.files();
    assert!(!files.is_empty() && files.iter().all(|file| file.starts_with("placing-three-after-b2+")), "{files:?}");
}

#[test]
fn a_file_that_is_named_like_a_built_in_game_is_not_passed_over() {
    let sandbox = Sandbox::default();
    sandbox.write("tic-tac-toe", ROW);
    for command in ["solve", "prove", "graph", "play", "fairness", "tables"] {
        assert_eq!(
            sandbox.sanzi(&[command, "tic-tac-toe"]).failure(2, "write `./tic-tac-toe` for the file").stdout,
            ""
        );
    }
    sandbox.sanzi(&["solve", "./tic-tac-toe"]).success().prints("X wins in 3 plies");
    // A folder, as of tables, holds no rules.
    sandbox.write("achi/table", "");
    assert_eq!(sandbox.sanzi(&["solve", "achi"]).success().stderr, "");
    sandbox.write("achi.rules", sandbox.sanzi(&["games", "achi"]).stdout);
    assert_eq!(sandbox.sanzi(&["solve", "achi"]).success().stderr, "");
    sandbox.write("achi.rules", ROW);
    sandbox.sanzi(&["solve", "achi"]).failure(0, "`achi` is the built-in game; write `achi.rules` for your own rules");
}

#[test]
fn an_ending_that_promises_other_content_is_refused_with_what_can_be_written() {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", ROW);
    sandbox.sanzi(&["prove", "row.rules"]).success();
    let views = "text (.txt); the command also writes a graph for Graphviz (.dot), a page (.html), rules (.rules)";
    type Words<'a> = &'a [&'a str];
    let commands: [(Words, &str, Words, Words); 5] = [
        (&["explain", "row.cert", "-o"], views, &["p.pdf", "p.SVG", "p.docx", "p.cert", "p.json"], &["p.md", "p.v2"]),
        (&["explain", "row.cert", "--format=dot", "-o"], "(.dot)", &["d.html", "d.rules"], &["d.gv", "d.txt"]),
        (&["graph", "row.rules", "-o"], "a graph for Graphviz (.dot)", &["g.png", "g.svg"], &["g.DOT", "g"]),
        (&["prove", "row.rules", "-o"], "a certificate (.cert)", &["c.html", "c.txt", "c.rules"], &["c.bin", "c"]),
        (&["fairness", "row.rules", "--plot"], "SVG (.svg)", &["o.png", "o.html"], &["o.svg"]),
    ];
    for (command, kinds, refused, written) in commands {
        for file in refused {
            sandbox.sanzi(&[command, &[file]].concat()).failure(2, "its ending promises other").failure(2, kinds);
            assert!(!sandbox.path(file).exists());
        }
        for file in written {
            sandbox.sanzi(&[command, &[file]].concat()).success();
            assert!(!sandbox.read(file).is_empty());
        }
    }
}
