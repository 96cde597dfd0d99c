//! A folder of tables, which several games, runs and machines may share.
//!
//! A file appears whole or not at all, and is checked each time that it is opened, and is replaced only if it is unsound.

mod draft;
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
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// So much of the fingerprint is in a file's name, to keep games apart. The whole of it is in the file.
const DIGITS_IN_NAMES: usize = 12;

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
        TableFolder::of(path, &serde_json::json!([game.rules.points, of_play, symmetries]).to_string())
    }

    /// For tables that depend on no more than this text and their names.
    pub fn of(path: &Path, subject: &str) -> TableFolder {
        TableFolder { path: path.into(), fingerprint: sha256_hex(subject.as_bytes()) }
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
        let probe = probe.map_err(|error| {
            failure(&error).within(|cause| Refusal::CannotKeepTables { path: shown(&self.path), cause })
        })?;
        // By the clock of the file server, which may not be this machine's.
        if let Ok(now) = probe.metadata().and_then(|probe| probe.modified()) {
            draft::remove_abandoned(&self.path, now);
        }
        match system::free_bytes(&self.path) {
            Some(free) if free < bytes => {
                let (folder, need, free) = (shown(&self.path), show_bytes(bytes), show_bytes(free));
                Err(Error::Limit(Limit::DiskTooSmall { need, folder, free }.into()))
            }
            _ => Ok(()),
        }
    }

    /// Writes the parts as one table, unless it is there already, and returns it as `read` would.
    ///
    /// A good file is never replaced, since another run may have it mapped: NFS would end that run, and Windows refuse.
    pub fn write(&self, name: &str, parts: &[&[u8]]) -> Result<TableFile> {
        let (path, label) = (self.path_of(name), self.label(name));
        let write = || {
            if let Some(table) = TableFile::open_if_equal(&path, &label, parts)? {
                return Ok(table);
            }
            fs::create_dir_all(&self.path)?;
            let (file, draft) =
                draft::write(&self.path, &self.file_name(name), |file| file::write(file, &label, parts))?;
            if let Err(taken) = draft.persist_noclobber(&path) {
                // Another run may have finished it meanwhile.
                if let Some(table) = TableFile::open_if_equal(&path, &label, parts)? {
                    return Ok(table);
                }
                taken.path.persist(&path)?;
            }
            TableFile::map(&file)
        };
        write().map_err(|error| failure(&error).within(|cause| Refusal::CannotWriteTable { path: shown(&path), cause }))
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
