//! A folder of tables, which several games, runs and machines may share.
//!
//! A file appears whole or not at all, and is checked each time that it is opened.

mod file;
mod system;
#[cfg(test)]
mod tests;

pub use file::TableFile;

use super::show_bytes;
use crate::error::{Error, Result};
use crate::messages::{Limit, Refusal};
use crate::progress::Progress;
use crate::rules::Game;
use file::Fault;
use sanzi_check::internal::{printable, sha256_hex};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// So much of the fingerprint is in a file's name, to keep games apart. The whole of it is in the file.
const DIGITS_IN_NAMES: usize = 12;
const UNFINISHED: &str = ".part";

pub struct TableFolder {
    path: PathBuf,
    fingerprint: String,
}

impl TableFolder {
    /// Touches no file. The fingerprint covers the rules and their symmetries, but not the start: rules that differ
    /// only in board, hands and turn share their tables. A table that depends on the start must say so in its name.
    pub fn new(path: &Path, game: &Game) -> TableFolder {
        let canonical = game.rules.canonical_text();
        let is_of_play = |line: &&str| !["board", "hand", "turn"].iter().any(|start| line.starts_with(start));
        let of_play: Vec<&str> = canonical.lines().filter(is_of_play).collect();
        let symmetries: Vec<_> = game.symmetries.members().iter().map(|member| &member.0).collect();
        let text = serde_json::json!([game.rules.points, of_play, symmetries]).to_string();
        TableFolder { path: path.into(), fingerprint: sha256_hex(text.as_bytes()) }
    }

    pub fn file_name(&self, name: &str) -> String {
        format!("{}-{name}.table", &self.fingerprint[..DIGITS_IN_NAMES])
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(self.file_name(name))
    }

    /// The table, if it is there and sound. `progress` hears of a file that is not.
    pub fn read(&self, name: &str, progress: &dyn Progress) -> Result<Option<TableFile>> {
        let path = self.path_of(name);
        match TableFile::open(&path, &self.label(name)) {
            Ok(file) => Ok(Some(file)),
            Err(Fault::Io(error)) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Err(Fault::Io(error)) => {
                Err(failure(&error).within(|cause| Refusal::CannotReadTable { path: shown(&path), cause }))
            }
            Err(Fault::Unsound(cause)) => {
                progress.warn(&format!("{} {cause}, so it is not used", shown(&path)));
                Ok(None)
            }
        }
    }

    /// Makes the folder if need be, and refuses before long work if these bytes cannot be written there.
    pub fn prepare(&self, bytes: f64) -> Result<()> {
        let probe = fs::create_dir_all(&self.path).and_then(|()| tempfile::tempfile_in(&self.path));
        probe.map_err(|error| {
            failure(&error).within(|cause| Refusal::CannotKeepTables { path: shown(&self.path), cause })
        })?;
        match system::free_bytes(&self.path) {
            Some(free) if free < bytes => {
                let (folder, need, free) = (shown(&self.path), show_bytes(bytes), show_bytes(free));
                Err(Error::Limit(Limit::DiskTooSmall { need, folder, free }.into()))
            }
            _ => Ok(()),
        }
    }

    /// Writes the parts as one table, in place of any earlier file, and returns it as `read` would.
    pub fn write(&self, name: &str, parts: &[&[u8]]) -> Result<TableFile> {
        let (path, prefix) = (self.path_of(name), format!(".{}.", self.file_name(name)));
        let write = || {
            fs::create_dir_all(&self.path)?;
            self.remove_unfinished(&prefix);
            let mut builder = tempfile::Builder::new();
            builder.prefix(&prefix).suffix(UNFINISHED);
            let (table, new) = if let Some(mut file) = system::create_unnamed(&self.path) {
                let table = TableFile::write(&mut file, &self.label(name), parts)?;
                (table, builder.make_in(&self.path, |new| system::give_name(&file, new))?.into_temp_path())
            } else {
                // `create_new` gives the usual permissions, where a temporary file would be private.
                let mut new = builder.make_in(&self.path, |new| File::create_new(new))?;
                (TableFile::write(new.as_file_mut(), &self.label(name), parts)?, new.into_temp_path())
            };
            match new.persist(&path) {
                // Another run has removed it, and is writing the same bytes.
                Err(failure) if failure.error.kind() == ErrorKind::NotFound && self.path.is_dir() => Ok(table),
                other => other.map(|()| table).map_err(|failure| failure.error),
            }
        };
        write().map_err(|error| failure(&error).within(|cause| Refusal::CannotWriteTable { path: shown(&path), cause }))
    }

    /// Frees the space of what a killed run was writing. If that fails, only space is lost.
    fn remove_unfinished(&self, prefix: &str) {
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            if entry.file_name().to_str().is_some_and(|name| name.starts_with(prefix) && name.ends_with(UNFINISHED)) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn label(&self, name: &str) -> String {
        sha256_hex(format!("{} {name}", self.fingerprint).as_bytes())
    }
}

fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// Why the system refused, as a limit or as faulty input.
fn failure(error: &io::Error) -> Error {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            Error::Limit(Limit::DiskFull.into())
        }
        ErrorKind::OutOfMemory => Error::Limit(Limit::NoAddressSpace.into()),
        ErrorKind::AlreadyExists => Error::Input(Refusal::NotAFolder.into()),
        kind => Error::Input(Refusal::SystemSays { words: kind.to_string() }.into()),
    }
}
