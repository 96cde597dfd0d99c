//! The frame that every format version has, and the kinds of field within it.

use crate::rejection::{Counted, Part, Rejection};
use alloc::string::String;
use alloc::vec::Vec;
use sanzi_rules::{Error, MAGIC, give_up, reject};
use sha2::{Digest, Sha256};

/// Checks the frame, and returns the version and the fields between it and the hash.
/// This names accidents; it stops no forger.
pub fn unseal(file: &[u8]) -> Result<(u64, Fields<'_>), Error> {
    framed(file).or_else(|error| if has_changed_header(file) { reject(Rejection::Damaged) } else { Err(error) })
}

fn framed(file: &[u8]) -> Result<(u64, Fields<'_>), Error> {
    if file.iter().zip(MAGIC).any(|(&byte, expected)| byte != expected) {
        return reject(not_a_certificate(file));
    } else if file.len() < 24 + 32 {
        return reject(Rejection::Stub { size: file.len() });
    }
    let (body, hash) = file.split_at(file.len() - 32);
    let mut fields = Fields(&body[MAGIC.len()..]);
    let (version, stated, size) = (fields.number(Part::Version)?, fields.number(Part::Size)?, file.len() as u64);
    if !(1..=3).contains(&version) {
        reject(Rejection::UnknownVersion { version })
    } else if size < stated {
        reject(Rejection::CutShort { size, stated })
    } else if size > stated {
        reject(Rejection::TrailingBytes { size, stated })
    } else if Sha256::digest(body)[..] != *hash {
        reject(Rejection::Damaged)
    } else {
        Ok((version, fields))
    }
}

/// Whether a faulty file has the hash of its fields under a right header. Then it is whole, whatever its header says.
fn has_changed_header(file: &[u8]) -> bool {
    let Some((fields, hash)) = file.get(24..).and_then(<[u8]>::split_last_chunk::<32>) else { return false };
    (1..=3).any(|version| Sha256::new_with_prefix(header(version, fields)).chain_update(fields).finalize()[..] == *hash)
}

fn header(version: u64, fields: &[u8]) -> Vec<u8> {
    let size = (24 + fields.len() + 32) as u64;
    [&MAGIC[..], &version.to_le_bytes(), &size.to_le_bytes()].concat()
}

/// Puts the frame around these fields.
pub fn seal(version: u64, fields: &[u8]) -> Vec<u8> {
    let mut file = [&header(version, fields), fields].concat();
    file.extend(Sha256::digest(&file));
    file
}

/// The field of a string: its length, and then its bytes.
pub fn string_field(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u64).to_le_bytes(), bytes].concat()
}

/// The bytes not yet read.
pub struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn take(&mut self, length: u64, what: Part) -> Result<&'a [u8], Error> {
        let taken = usize::try_from(length).ok().and_then(|length| self.0.split_off(..length));
        taken.ok_or_else(|| Error::Rejected(Rejection::EndsWithin { what }.into()))
    }

    pub fn number(&mut self, what: Part) -> Result<u64, Error> {
        Ok(self.take(8, what)?.iter().rev().fold(0, |number, &byte| number * 256 + u64::from(byte)))
    }

    pub fn count(&mut self, what: Counted, limit: u64) -> Result<u64, Error> {
        match self.number(Part::CountOf { what: what.clone() })? {
            count if count <= limit => Ok(count),
            count => give_up(Rejection::Announces { count, what, limit }),
        }
    }

    pub fn bytes(&mut self, what: Part) -> Result<&'a [u8], Error> {
        let length = self.number(what.clone())?;
        self.take(length, what)
    }

    pub fn text(&mut self, what: Part) -> Result<&'a str, Error> {
        str::from_utf8(self.bytes(what.clone())?).or_else(|_| reject(Rejection::NotUtf8 { what }))
    }
}

/// Why a file does not begin with the magic bytes.
fn not_a_certificate(file: &[u8]) -> Rejection {
    let head = String::from_utf8_lossy(&file[..file.len().min(256)]);
    let begins = |start: &str| head.trim_start_matches('\u{feff}').trim_start().starts_with(start);
    match () {
        () if begins("version https://git-lfs") => Rejection::LfsPointer,
        () if begins("<") => Rejection::HtmlPage,
        () if begins("SANZI") => Rejection::TransferredAsText,
        () => Rejection::NoCertificate,
    }
}
