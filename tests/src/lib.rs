//! Runs the two programs as a user would.

pub mod model;
mod saved;

pub use saved::{saved_forms, utf16};

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

/// The repository's root.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the tests are in the workspace")
}

/// The path of `sanzi` or `sanzi-check`. It is built first, so that no test meets a stale one.
pub fn program(name: &str) -> &'static Path {
    static BUILT: [OnceLock<PathBuf>; 2] = [OnceLock::new(), OnceLock::new()];
    BUILT[usize::from(name == "sanzi")].get_or_init(|| {
        let profile = if cfg!(debug_assertions) { "dev" } else { "release" };
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(root()).args(["build", "--workspace", "--bin", name, "--profile", profile]);
        let messages = Run::of(cargo.arg("--message-format=json")).success().json_lines();
        messages.iter().find_map(|message| message["executable"].as_str()).expect("the program was built").into()
    })
}

/// The path of a listed game's rules file. For a member of a family, that is the copy which the manifests name.
pub fn rules_path(game: &str) -> String {
    let is_member = game.starts_with("mnk-") || game.starts_with("connect-four-");
    let folder = if is_member { "certs/rules" } else { "solver/games" };
    root().join(format!("{folder}/{game}.rules")).display().to_string()
}

/// The true values of a built-in game, from `data/expected.json`.
pub fn expected(game: &str) -> Value {
    all_expected()[game].clone()
}

pub fn all_expected() -> serde_json::Map<String, Value> {
    serde_json::from_str(include_str!("../data/expected.json")).expect("the file is JSON")
}

/// An output whose reader has gone, as after `| head`.
pub fn closed_pipe() -> Stdio {
    std::io::pipe().expect("a pipe").1.into()
}

/// An output on which every write fails.
#[cfg(target_os = "linux")]
pub fn full_disk() -> Stdio {
    std::fs::File::options().write(true).open("/dev/full").expect("the device exists").into()
}

/// An empty folder to work in, removed afterwards.
pub struct Sandbox(tempfile::TempDir);

impl Default for Sandbox {
    fn default() -> Sandbox {
        Sandbox(tempfile::tempdir().expect("a temporary folder"))
    }
}

impl Sandbox {
    /// A folder with a copy of each file in another.
    pub fn with_files_of(folder: &Path) -> Sandbox {
        let sandbox = Sandbox::default();
        for entry in std::fs::read_dir(folder).expect("the folder exists").flatten() {
            std::fs::copy(entry.path(), sandbox.0.path().join(entry.file_name())).expect("the file is copied");
        }
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().expect("it is in the sandbox")).expect("its folder is made");
        std::fs::write(path, contents).expect("the file is written");
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).expect("the file exists")
    }

    /// The names of the files in it, sorted.
    pub fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).expect("the folder exists").flatten();
        let mut names: Vec<String> = entries.map(|entry| entry.file_name().to_string_lossy().into()).collect();
        names.sort();
        names
    }

    /// A program, set to run in this folder.
    pub fn command(&self, name: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program(name));
        command.current_dir(self.0.path()).args(args).stdin(Stdio::null());
        command
    }

    /// Runs a program after these shell commands, which set its limits.
    #[cfg(unix)]
    pub fn limited(&self, limits: &str, name: &str, args: &[&str]) -> Run {
        let mut shell = Command::new("sh");
        shell.current_dir(self.0.path()).args(["-c", &format!("{limits} && exec \"$@\""), "sh"]);
        Run::of(shell.arg(program(name)).args(args))
    }

    pub fn sanzi(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command("sanzi", args))
    }

    pub fn check(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command("sanzi-check", args))
    }
}

/// What a finished program left.
#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let output = command.output().expect("the program starts");
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    #[track_caller]
    pub fn success(self) -> Run {
        assert_eq!(self.status, Some(0), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts the exit status, and that standard error gives this reason.
    #[track_caller]
    pub fn failure(self, status: i32, reason: &str) -> Run {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        assert!(self.stderr.contains(reason), "expected `{reason}` in: {}", self.stderr);
        self
    }

    /// Asserts the exit status and both outputs, to the letter.
    #[track_caller]
    pub fn is(self, status: i32, stdout: &str, stderr: &str) {
        assert_eq!((self.status, self.stdout.as_str(), self.stderr.as_str()), (Some(status), stdout, stderr));
    }

    /// Asserts that standard output has this text.
    #[track_caller]
    pub fn prints(self, text: &str) -> Run {
        assert!(self.stdout.contains(text), "expected `{text}` in: {}{}", self.stdout, self.stderr);
        self
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect("each line is JSON")).collect()
    }

    /// The one JSON object on standard output.
    #[track_caller]
    pub fn json(&self) -> Value {
        let [object] = <[Value; 1]>::try_from(self.json_lines()).expect("exactly one line");
        object
    }
}
