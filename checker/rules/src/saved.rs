//! Text files as people save them.

use crate::error::{Error, give_up, refuse};
use crate::mistake::{Mistake, code_of};
use alloc::string::String;
use encoding_rs::UTF_8;

/// The first bytes of a certificate.
pub const MAGIC: [u8; 8] = *b"SANZI\0\r\n";
/// The most bytes in a rules file, a canonical rules text or a manifest.
pub const MAX_TEXT_BYTES: usize = 256 * 1024;
/// Every point or move that the canonical text lists takes at least three bytes. Counting them first keeps rules that
/// expand a thousandfold from filling the memory.
pub const MAX_ITEMS: usize = MAX_TEXT_BYTES / 3;

pub fn too_long<T>() -> Result<T, Error> {
    give_up(Mistake::SpelledOutTooLong { limit: MAX_TEXT_BYTES })
}

/// Reads UTF-8, or UTF-16 with a byte-order mark. The mark is dropped and every line ends in `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<String, Error> {
    match UTF_8.decode(bytes) {
        _ if bytes.starts_with(&MAGIC) => refuse(Mistake::CertificateForText),
        (text, _, false) => plain_lines(&text),
        (_, encoding, true) if encoding != UTF_8 => refuse(Mistake::DamagedUtf16),
        (text, _, true) => {
            let line = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or("").split('\n').count();
            Err(Error::Input(Mistake::NotUtf8.into()).on_line(line))
        }
    }
}

/// Makes `\n` the only line ending. Refuses whatever could make a terminal or an editor show other lines than are read.
pub fn plain_lines(text: &str) -> Result<String, Error> {
    let plain = stored_lines(text)?;
    // A terminal writes the rest of such a line over its beginning.
    let has_line_feeds = text.strip_suffix('\n').unwrap_or(text).contains('\n');
    if let Some(index) = text.split('\n').position(|line| has_line_feeds && line.trim_end_matches('\r').contains('\r'))
    {
        return Err(Error::Input(Mistake::LoneReturn.into()).on_line(index + 1));
    }
    refuse_any(&plain, |c| {
        let turns =
            matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        (c.is_control() && c != '\t' || turns).then(|| Mistake::ControlCharacter { code: code_of(c) })
    })?;
    Ok(plain)
}

/// As `plain_lines`, for the rules in a certificate. No checker shows their comments, so those may hold more.
pub fn stored_lines(text: &str) -> Result<String, Error> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    refuse_any(&text, |c| match c {
        '\0' => Some(Mistake::NulByte),
        '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(Mistake::OddLineBreak { code: code_of(c) }),
        _ => None,
    })?;
    Ok(text)
}

fn refuse_any(text: &str, fault: impl Fn(char) -> Option<Mistake>) -> Result<(), Error> {
    match (1..).zip(text.lines()).find_map(|(number, line)| Some((number, line.chars().find_map(&fault)?))) {
        Some((number, mistake)) => Err(Error::Input(mistake.into()).on_line(number)),
        None => Ok(()),
    }
}
