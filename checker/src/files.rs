//! Reading files, and text that is safe to show.

use crate::DEFAULT_MAX_POSITIONS;
use sanzi_rules::{Error, MAX_TEXT_BYTES, Mistake, decode_text, give_up, parse_manifest, refuse};
use sha2::{Digest, Sha256};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

pub type Entry = sanzi_rules::Entry<PathBuf>;

/// Reads at most `limit` bytes, so that an endless file ends.
fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    match std::fs::File::open(path).and_then(|file| file.take(limit.saturating_add(1)).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 <= limit => Ok(bytes),
        Ok(_) => give_up(Mistake::FileTooLarge { limit }),
        Err(error) if error.kind() == ErrorKind::OutOfMemory => give_up(Mistake::OutOfMemory),
        Err(error) => refuse(Mistake::Unreadable { cause: error.to_string() }),
    }
}

/// Allows two bytes for each position of the limit. A choice takes a few bits.
pub fn read_certificate(path: &Path, max_positions: u64) -> Result<Vec<u8>, Error> {
    read_bytes(path, max_positions.max(DEFAULT_MAX_POSITIONS).saturating_mul(2))
}

/// A rules file or a manifest, in any form in which people save them.
pub fn read_text(path: &Path) -> Result<String, Error> {
    decode_text(&read_bytes(path, MAX_TEXT_BYTES as u64)?)
}

/// Its paths start from its own folder.
pub fn read_manifest(path: &Path) -> Result<Vec<Result<Entry, Error>>, Error> {
    parse_manifest(&read_text(path)?, |listed| path.parent().unwrap_or(Path::new("")).join(listed))
}

/// Escapes whatever could move the cursor, start a line or turn the direction of writing.
pub fn printable(text: &str) -> String {
    let is_unsafe = |c: char| {
        c.is_control() || matches!(c as u32, 0x61c | 0x200b..=0x200f | 0x2028..=0x202e | 0x2060..=0x206f | 0xfeff)
    };
    text.chars().map(|c| if is_unsafe(c) { c.escape_unicode().to_string() } else { c.into() }).collect()
}

pub fn sha256_hex(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
