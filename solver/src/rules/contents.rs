//! Tells certificates and rules, even damaged or faulty ones, from other files, by how they begin.

use super::edit::split;
use sanzi_check::internal::{DIRECTIVES, read_text};
use std::io::{self, Read};
use std::path::Path;

/// A transfer as text leaves these first bytes of a certificate as they are.
const CERTIFICATE_START: &[u8] = b"SANZI\0";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    Empty,
    Certificate,
    Rules,
    Other,
}

impl Contents {
    /// The path must name a plain file, since reading uses up a pipe.
    pub fn of_file(path: &Path) -> io::Result<Contents> {
        let mut head = Vec::new();
        std::fs::File::open(path)?.take(CERTIFICATE_START.len() as u64).read_to_end(&mut head)?;
        let is_named_so = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("rules"));
        Ok(match head.as_slice() {
            [] => Contents::Empty,
            CERTIFICATE_START => Contents::Certificate,
            _ if is_named_so || read_text(path).is_ok_and(|text| begins_with_a_directive(&text)) => Contents::Rules,
            _ => Contents::Other,
        })
    }
}

fn begins_with_a_directive(text: &str) -> bool {
    let first = text.lines().map(|line| split(line).0).find(|word| !word.is_empty());
    first.is_some_and(|word| DIRECTIVES.iter().any(|(directive, _)| word == *directive))
}

pub fn is_certificate(path: &Path) -> bool {
    path.is_file() && Contents::of_file(path).is_ok_and(|contents| contents == Contents::Certificate)
}
