//! docs/ci.md, run as written. Its installation is run by `.ci/slow/install`.

use super::markdown::page;
use sanzi_tests::{Run, Sandbox, program};
use std::process::Command;

/// The language and text of each block of code.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn shell(sandbox: &Sandbox, script: &str) -> Run {
    let mut path = ["sanzi", "sanzi-check"].map(|name| program(name).parent().unwrap().to_owned()).to_vec();
    path.extend(std::env::split_paths(&std::env::var_os("PATH").unwrap()));
    let mut shell = Command::new("sh");
    shell.current_dir(sandbox.path("")).env("PATH", std::env::join_paths(path).unwrap());
    Run::of(shell.arg("-c").arg(format!("exec 2>&1\n{script}")))
}

#[test]
fn each_step_succeeds_and_each_transcript_is_what_the_commands_print() {
    let (page, sandbox, mut transcripts) = (page("ci.md"), Sandbox::default(), 0);
    for (language, text) in blocks(&page) {
        if language == "sh" && !text.contains("cargo install") {
            shell(&sandbox, &format!("set -e\n{text}")).success();
        } else if language == "console" {
            let (typed, shown): (Vec<&str>, _) = text.split_inclusive('\n').partition(|line| line.starts_with("$ "));
            let script: String = typed.iter().map(|line| &line[2..]).collect();
            assert_eq!(shell(&sandbox, &script).success().stdout, shown.concat(), "{script}");
            transcripts += 1;
        }
    }
    assert_eq!(transcripts, 3);
}

#[test]
fn the_workflow_runs_the_commands_that_are_tried() {
    let page = page("ci.md");
    let (workflow, tried): (Vec<_>, Vec<_>) = blocks(&page).partition(|(language, _)| *language == "yaml");
    let steps: Vec<&str> = workflow[0].1.lines().filter_map(|line| line.trim().strip_prefix("- run: ")).collect();
    assert_eq!(steps.len(), 2);
    for step in steps {
        let mut lines = tried.iter().flat_map(|(_, text)| text.lines());
        assert!(lines.any(|line| line.trim_start_matches("$ ") == step), "{step}");
    }
}
