//! Full disks and interruptions: nothing is lost.

use super::{EARLIER, ROW};
use sanzi_tests::{Run, Sandbox};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

/// An earlier certificate, and rules whose certificate is larger than one block of `ulimit -f`.
fn about_to_replace() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("row.rules", format!("{ROW}{}", "#".repeat(5000)));
    sandbox.write("row.cert", EARLIER);
    sandbox
}

#[test]
fn a_disk_that_fills_during_the_write_leaves_the_earlier_file_and_no_other() {
    let sandbox = about_to_replace();
    let run = sandbox.limited("trap '' XFSZ && ulimit -f 1", "sanzi", &["prove", "row.rules"]);
    assert_eq!(run.failure(2, "cannot write row.cert: ").stdout, "");
    assert_eq!(sandbox.read("row.cert"), EARLIER);
    assert_eq!(sandbox.files(), ["row.cert", "row.rules"]);
}

#[test]
fn a_limit_on_the_size_of_files_is_an_error_and_not_a_signal() {
    let sandbox = about_to_replace();
    sandbox
        .limited("ulimit -f 1", "sanzi", &["prove", "row.rules"])
        .failure(2, "cannot write row.cert: file too large");
    assert_eq!(sandbox.read("row.cert"), EARLIER);
    assert_eq!(sandbox.files(), ["row.cert", "row.rules"]);
    sandbox.limited("ulimit -f 1 && exec >list", "sanzi", &["games", "--json"]).failure(2, "File too large");
    sandbox.sanzi(&["prove", "row.rules"]).success();
    sandbox.check(&["row.cert", "--expect", "x-wins"]).success();
}

/// Ctrl-C goes to any thread that takes it. So only the one that writes may, since it alone can hold it back.
#[test]
#[cfg(target_os = "linux")]
fn only_the_thread_that_writes_takes_ctrl_c() {
    use std::io::Read;
    use std::process::Stdio;
    const SIGINT: i32 = 2;

    let sandbox = about_to_replace();
    let mut play = sandbox.command("sanzi", &["play", "row.rules", "--threads=3"]);
    let mut play = play.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    play.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let takes = |thread: &std::fs::DirEntry| {
        let status = std::fs::read_to_string(thread.path().join("status")).unwrap_or_default();
        let blocked = status.lines().find_map(|line| line.strip_prefix("SigBlk:"));
        blocked.is_some_and(|mask| u64::from_str_radix(mask.trim(), 16).unwrap() >> (SIGINT - 1) & 1 == 0)
    };
    let threads: Vec<_> = std::fs::read_dir(format!("/proc/{}/task", play.id())).unwrap().flatten().collect();
    let takers: Vec<_> = threads.iter().filter(|thread| takes(thread)).map(|thread| thread.file_name()).collect();
    assert!(threads.len() > 3 && takers == [play.id().to_string().as_str()], "{takers:?} of {threads:?}");
    assert!(play.wait().unwrap().success());
}

#[test]
fn a_limit_reached_while_solving_leaves_the_earlier_file() {
    let sandbox = about_to_replace();
    sandbox.sanzi(&["prove", "teeko", "--memory", "1MB", "-o", "row.cert"]).failure(3, "memory");
    assert_eq!(sandbox.read("row.cert"), EARLIER);
    assert_eq!(sandbox.files(), ["row.cert", "row.rules"]);
}

#[test]
fn a_replaced_file_keeps_its_permissions_and_its_links() {
    let sandbox = about_to_replace();
    std::fs::set_permissions(sandbox.path("row.cert"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("row.cert", sandbox.path("link")).unwrap();
    sandbox.sanzi(&["prove", "row.rules", "-o", "link"]).success();
    sandbox.check(&["row.cert"]).success();
    assert!(sandbox.path("link").is_symlink());
    assert_eq!(sandbox.path("row.cert").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_new_certificate_is_as_readable_as_any_new_file() {
    let sandbox = about_to_replace();
    sandbox.limited("umask 022", "sanzi", &["prove", "row.rules", "-o", "new.cert"]).success();
    assert_eq!(sandbox.path("new.cert").metadata().unwrap().permissions().mode() & 0o777, 0o644);
}

#[test]
fn a_pipe_is_written_to_and_not_replaced() {
    let sandbox = about_to_replace();
    Run::of(Command::new("mkfifo").arg(sandbox.path("pipe"))).success();
    let pipe = sandbox.path("pipe");
    let reader = std::thread::spawn(|| std::fs::read(pipe).unwrap());
    sandbox.sanzi(&["prove", "row.rules", "-o", "pipe"]).success();
    assert!(!sandbox.path("pipe").is_file());
    sandbox.write("received.cert", reader.join().unwrap());
    sandbox.check(&["received.cert"]).success();
}
