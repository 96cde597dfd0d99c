//! True proofs of every format are verified, with the theorem that the Rust checker prints.

use crate::{headlines, lean_check, random_rules};
use sanzi_tests::{Sandbox, root};

fn assert_same_theorems(sandbox: &Sandbox, files: &[String]) {
    let rust = sandbox.check(&files.iter().map(String::as_str).collect::<Vec<_>>()).success();
    assert_eq!(headlines(&rust).len(), files.len());
    assert_eq!(headlines(&lean_check(sandbox, files).success()), headlines(&rust));
}

#[test]
fn proofs_about_random_rules() {
    let (sandbox, mut files) = (Sandbox::default(), Vec::new());
    let exact_lines = ["2 rows columns", "3 rows diagonals"]
        .map(|lines| format!("board ....\nboard .X..\nboard ..O.\nhand 5\nblocked draws\nline exactly {lines}"));
    for (number, rules) in (0..120).map(random_rules).chain(exact_lines).enumerate() {
        sandbox.write("game.rules", rules);
        let is_win = sandbox.sanzi(&["solve", "game.rules", "--json"]).success().json()["result"] != "draw";
        files.push(format!("{number}.cert"));
        let prove = ["prove", "game.rules", "--format", "2", "-o", &files[number], "--exact"];
        sandbox.sanzi(&prove[..6 + usize::from(is_win)]).success();
    }
    assert_same_theorems(&sandbox, &files);
}

#[test]
fn proofs_by_zones() {
    let (sandbox, mut files) = (Sandbox::default(), Vec::new());
    let games = [("mnk-5-5-4", ""), ("mnk-6-6-5", "c3"), ("mnk-20-20-4", ""), ("gomoku-standard", "h8 a1 i8 a3 j8 a5")];
    for (game, opening) in games {
        let file = format!("{game}.cert");
        sandbox.sanzi(&["prove", game, "--after", opening, "-o", &file]).success();
        assert_eq!(sandbox.read(&file)[8], 3, "{game} is not in format 3");
        files.push(file);
    }
    assert_same_theorems(&sandbox, &files);
}

#[test]
fn the_corners_and_the_frozen_samples() {
    let frozen = std::fs::read_dir(root().join("tests/frozen")).unwrap().map(|entry| entry.unwrap().path());
    for folder in frozen.filter(|path| path.is_dir()).chain([root().join("tests/corners")]) {
        let (sandbox, args) = (Sandbox::with_files_of(&folder), ["--manifest", "./MANIFEST"]);
        lean_check(&sandbox, &args).is(0, &sandbox.check(&args).success().stdout, "");
    }
}
