//! What editors, keyboards and web pages do to a text.

use crate::error::{Error, Result};
use crate::messages::RecordFault;
use sanzi_check::internal::{MAX_TEXT_BYTES, Place, plain_lines};

/// The most characters that a message quotes.
const LONGEST_QUOTE: usize = 80;

/// With one kind of line ending and one kind of space. It refuses what a rules text may not hold.
pub fn plain(text: &str) -> Result<String> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::Limit(RecordFault::TooLong { limit: MAX_TEXT_BYTES }.into()));
    }
    let lines = plain_lines(&text.replace(['\u{feff}', '\u{200b}'], ""))?;
    Ok(lines.replace(|mark: char| mark.is_whitespace() && mark != '\n', " "))
}

/// In lower case, and with ASCII for the marks of a Chinese keyboard and of typesetting.
pub fn folded(text: &str) -> String {
    let fold = |mark: char| match mark {
        '！'..='～' => char::from((u32::from(mark) - u32::from('！')) as u8 + b'!'),
        '、' => ',',
        '。' | '·' | '・' | '…' => '.',
        '×' => 'x',
        '‐'..='―' | '−' => '-',
        '‘'..='”' => '"',
        _ => mark,
    };
    text.chars().map(|mark| fold(mark).to_ascii_lowercase()).collect()
}

/// Digits alone, without the sign that `parse` allows.
pub fn number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

pub fn abridged(text: &str) -> String {
    text.char_indices().nth(LONGEST_QUOTE).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// Names the line of a fault, if the text has several.
pub fn on_line(error: impl Into<Error>, number: usize, text: &str) -> Error {
    match text.trim_end().contains('\n') {
        true => error.into().within(|cause| Place::OnLine { number, cause }),
        false => error.into(),
    }
}
