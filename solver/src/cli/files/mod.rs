//! Where an output goes, and what it may replace there.

mod kind;
mod names;
mod place;
mod replace;
pub mod signals;

pub use kind::Kind;
pub use names::default_stem;
pub use place::real_path;

use super::messages::Trouble;
use super::output::keep_stdout_free;
use super::streams::check_open;
use crate::error::{Error, Result};
use crate::rules::Contents;
use std::fs;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

const NO_CERTIFICATE: &str = "a proof replaces only a certificate or an empty file, and it is neither";

pub struct Destination {
    /// As the user gave it.
    pub path: PathBuf,
    kind: Kind,
    /// The other kinds that the command can write.
    alternatives: &'static [Kind],
    /// A manifest may come from anyone, so what it lists is never a descriptor, a device or a pipe.
    is_listed: bool,
    /// The descriptor that the path stands for, as `/dev/stdout` does.
    descriptor: Option<u32>,
}

impl Destination {
    /// `-` is standard output. An output that goes there has it alone, so from now on reports go to standard error.
    pub fn new(path: &Path, kind: Kind) -> Destination {
        let descriptor = if path == Path::new("-") { Some(1) } else { place::descriptor(path) };
        if descriptor == Some(1) {
            keep_stdout_free();
        }
        Destination { path: path.into(), kind, alternatives: &[], is_listed: false, descriptor }
    }

    /// A certificate that a manifest lists.
    pub fn listed(path: &Path) -> Destination {
        Destination { path: path.into(), kind: Kind::Certificate, alternatives: &[], is_listed: true, descriptor: None }
    }

    pub fn among(self, alternatives: &'static [Kind]) -> Destination {
        Destination { alternatives, ..self }
    }

    pub fn is_stdout(&self) -> bool {
        self.descriptor == Some(1)
    }

    /// The file that writing would replace.
    pub fn existing_file(&self) -> Option<&Path> {
        (self.descriptor.is_none() && self.path.is_file()).then_some(&self.path)
    }

    /// Refuses, before long work, a path that cannot be written, whose file is an input or must not be lost, or whose
    /// name promises other content.
    pub fn check<'a>(&self, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
        if self.is_stdout() && self.kind == Kind::Certificate && io::stdout().is_terminal() {
            return Err(self.refusal("a certificate is not text, and standard output is a terminal"));
        }
        if let Some(descriptor) = self.descriptor {
            return check_open(descriptor).map_err(|error| self.refusal(&error.to_string()));
        }
        let target = real_path(&self.path);
        let cause = match fs::metadata(&target) {
            _ if inputs.into_iter().any(|input| real_path(input) == target) => "it is the file that the command reads",
            Ok(existing) if existing.is_dir() => "it is a folder",
            Ok(existing) if existing.permissions().readonly() => "it is read-only",
            Ok(existing) if existing.is_file() => match (self.contents()?, self.kind) {
                (Contents::Empty, _) | (Contents::Certificate, Kind::Certificate) => return self.check_name(),
                (Contents::Rules, _) => "it is a rules file",
                (Contents::Certificate, _) => "it is a certificate",
                // Left to `write`, so that a false claim in a manifest is reported as such whatever its file holds.
                (Contents::Other, _) if self.is_listed => return Ok(()),
                (Contents::Other, Kind::Certificate) => NO_CERTIFICATE,
                (Contents::Other, _) => return self.check_name(),
            },
            Ok(_) if self.is_listed => NO_CERTIFICATE,
            Err(_) if !target.parent().is_some_and(Path::is_dir) => "its folder does not exist",
            Err(_) if target.is_symlink() => "its links go round in a circle",
            _ => return self.check_name(),
        };
        Err(self.refusal(cause))
    }

    fn check_name(&self) -> Result<()> {
        if self.kind.suits(&self.path) {
            return Ok(());
        }
        let others = self.alternatives.iter().filter(|&&other| other != self.kind);
        let others = others.map(|other| other.with_ending()).collect::<Vec<_>>().join(", ");
        let offer = if others.is_empty() { others } else { format!("; the command also writes {others}") };
        Err(self.refusal(&format!("its ending promises other content than {}{offer}", self.kind.with_ending())))
    }

    /// A failure or an interruption leaves any earlier file whole.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        // Again, since the file may have come to be while the work went on.
        self.check([])?;
        if self.is_listed && self.path.is_file() && self.contents()? == Contents::Other {
            return Err(self.refusal(NO_CERTIFICATE));
        }
        let written = match self.descriptor {
            Some(1) => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Some(2) => io::stderr().write_all(bytes),
            // Whoever opened the descriptor has already emptied its file, if they meant to.
            Some(_) => fs::File::options().append(true).open(&self.path).and_then(|mut file| file.write_all(bytes)),
            None => replace::replace(&real_path(&self.path), bytes),
        };
        match written {
            Err(error) if error.kind() == ErrorKind::BrokenPipe && self.kind != Kind::Certificate => Ok(()),
            _ => written.map_err(|error| self.refusal(&error.kind().to_string())),
        }
    }

    pub fn refusal(&self, cause: &str) -> Error {
        Trouble::CannotWrite { path: self.path.display().to_string(), cause: cause.into() }.into()
    }

    fn contents(&self) -> Result<Contents> {
        let unknown = |error: io::Error| format!("it cannot be read, to see what would be lost: {}", error.kind());
        Contents::of_file(&self.path).map_err(|error| self.refusal(&unknown(error)))
    }
}
