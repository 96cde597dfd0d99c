//! The hidden file that holds a table until it is whole.

use super::system;
use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};
use tempfile::TempPath;

const ENDING: &str = ".part";
/// No lock reaches every machine that may share a folder, so only age shows that a draft's writer has gone.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// The filled file, and its name, which is removed on being dropped.
pub fn write(
    folder: &Path,
    table_file: &str,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<(File, TempPath)> {
    let (mut builder, prefix) = (tempfile::Builder::new(), format!(".{table_file}."));
    builder.prefix(&prefix).suffix(ENDING);
    if let Some(mut file) = system::create_unnamed(folder) {
        fill(&mut file)?;
        let named = builder.make_in(folder, |new| system::give_name(&file, new))?;
        return Ok((file, named.into_temp_path()));
    }
    // `create_new` gives the usual permissions, where a temporary file would be private.
    let mut draft = builder.make_in(folder, |new| File::create_new(new))?;
    fill(draft.as_file_mut())?;
    Ok(draft.into_parts())
}

/// Frees the space of what killed runs were writing. If that fails, only space is lost.
pub fn remove_abandoned(folder: &Path, now: SystemTime) {
    let is_draft = |name: &str| name.starts_with('.') && name.contains(".table.") && name.ends_with(ENDING);
    let age = |entry: &DirEntry| now.duration_since(entry.metadata().ok()?.modified().ok()?).ok();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft) && age(&entry) > Some(ABANDONED_AFTER) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
