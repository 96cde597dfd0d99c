//! Colour and progress, on a real terminal and off it.

use super::frozen;
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use sanzi_tests::{Run, Sandbox};
use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;

const EXPLAIN: [&str; 2] = ["explain", "placing-three.cert"];
const PLAY: [&str; 2] = ["play", "placing-three"];

/// Whatever the tests' own environment says about colour is left out.
fn sanzi(sandbox: &Sandbox, args: &[&str], variables: &[(&str, &str)]) -> Command {
    let mut command = sandbox.command("sanzi", args);
    command.env_clear().env("TERM", "xterm").envs(variables.iter().copied());
    command
}

/// What a terminal receives when these keys are typed ahead.
fn on_terminal(command: Command, keys: &str) -> String {
    with_terminal_as(Command::stdout::<File>, command, keys)
}

/// The terminal is the input, and the output that `stream` sets.
fn with_terminal_as(stream: fn(&mut Command, File) -> &mut Command, mut command: Command, keys: &str) -> String {
    let controller = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&controller).and_then(|()| unlockpt(&controller)).unwrap();
    let name = ptsname(&controller, Vec::new()).unwrap().into_string().unwrap();
    let terminal = File::options().read(true).write(true).open(name).unwrap();
    let mut controller = File::from(controller);
    controller.write_all(keys.as_bytes()).unwrap();
    let mut child = stream(command.stdin(terminal.try_clone().unwrap()), terminal).spawn().unwrap();
    drop(command);
    // Linux reports the closing of the other end as an error.
    let mut shown = Vec::new();
    let _ = controller.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    String::from_utf8(shown).unwrap().replace("\r\n", "\n")
}

fn without_colour(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap();
    parts.fold(first.into(), |plain, part| plain + part.split_once('m').unwrap().1)
}

#[test]
fn a_terminal_gets_colour_unless_it_declines() {
    let sandbox = frozen();
    for (args, keys) in [(EXPLAIN, ""), (PLAY, "b1\nquit\n")] {
        let coloured = on_terminal(sanzi(&sandbox, &args, &[]), keys);
        assert!(coloured.contains("\x1b[31mX") && coloured.contains("\x1b[36mO"), "{coloured}");
        for refusal in [("NO_COLOR", "1"), ("TERM", "dumb")] {
            assert_eq!(on_terminal(sanzi(&sandbox, &args, &[refusal]), keys), without_colour(&coloured));
        }
        assert_eq!(on_terminal(sanzi(&sandbox, &args, &[("NO_COLOR", "")]), keys), coloured);
    }
}

#[test]
fn a_pipe_gets_none_unless_it_is_forced() {
    let sandbox = frozen();
    for args in [EXPLAIN, PLAY] {
        let plain = Run::of(&mut sanzi(&sandbox, &args, &[])).success().stdout;
        let forced = Run::of(&mut sanzi(&sandbox, &args, &[("CLICOLOR_FORCE", "1")])).success().stdout;
        assert!(forced.contains('\x1b'));
        assert_eq!(plain, without_colour(&forced));
    }
}

#[test]
fn a_file_or_a_graph_never_gets_colour() {
    let sandbox = frozen();
    assert_eq!(on_terminal(sanzi(&sandbox, &[&EXPLAIN[..], &["-o", "proof.txt"]].concat(), &[]), ""), "");
    assert!(!sandbox.read("proof.txt").contains(&0x1b));
    assert!(!on_terminal(sanzi(&sandbox, &["graph", "pong-hau-ki"], &[]), "").contains('\x1b'));
}

#[test]
fn control_d_ends_a_game_on_a_line_of_its_own() {
    let shown = on_terminal(sanzi(&frozen(), &PLAY, &[("NO_COLOR", "1")]), "\x04");
    assert!(shown.ends_with("Your move (X)> \nNo move was played.\n"), "{shown}");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn long_work_shows_its_stage_and_time_left_on_a_terminal_and_plain_lines_in_a_log() {
    let (sandbox, args) = (Sandbox::default(), ["solve", "teeko", "--threads", "1"]);
    let mut command = sanzi(&sandbox, &args, &[]);
    command.stdout(File::create(sandbox.path("result")).unwrap());
    let shown = with_terminal_as(Command::stderr::<File>, command, "");
    assert!(shown.contains("Solving") && shown.contains("s left"), "{shown}");
    let result = String::from_utf8(sandbox.read("result")).unwrap();
    let logged = Run::of(&mut sanzi(&sandbox, &args, &[])).success();
    let is_plain =
        |line: &str| line.starts_with("sanzi: ") && line.ends_with("s so far") && !line.contains(char::is_control);
    assert_eq!(logged.stdout, result);
    assert!(logged.stderr.lines().all(is_plain), "{}", logged.stderr);
}
