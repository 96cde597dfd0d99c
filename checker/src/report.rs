//! What the checker prints: only what the kernel has verified, never a name or comment from a certificate.

use sanzi_check::internal::{printable, sha256_hex};
use sanzi_check::{Error, Theorem};
use std::io::{ErrorKind, Write, stderr, stdout};
use std::path::Path;

/// Prints a result. Returns 0, or 2 if it was lost; a reader that has closed the pipe wanted no more.
pub fn print(text: &str) -> u8 {
    match writeln!(stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            complain(&format!("sanzi-check: cannot write the result: {error}"));
            2
        }
        _ => 0,
    }
}

pub fn complain(line: &str) {
    // If standard error is gone too, the exit status still tells.
    let _ = writeln!(stderr(), "{}", printable(line));
}

/// Reports why a file was not verified, and returns the exit status for it.
pub fn failure(file: &Path, error: &Error, as_json: bool) -> u8 {
    // The error comes from code that is not trusted, and must never pass for a success.
    let (file, status) = (file.display().to_string(), u8::clamp(error.exit_status(), 1, 3));
    if as_json {
        let (file, reason) = (quoted(&file), quoted(&error.to_string()));
        print(&format!(r#"{{"file": {file}, "verified": false, "reason": {reason}, "status": {status}}}"#));
    } else {
        complain(&format!("{file}: {}: {error}", if status == 1 { "REJECTED" } else { "NOT CHECKED" }));
    }
    status
}

pub fn headline(file: &Path, theorem: &Theorem) -> String {
    format!("{}: verified: {}", printable(&file.display().to_string()), theorem.statement().in_words())
}

/// The theorem with its rules: the canonical text, and comments that name the points and explain it.
pub fn in_full(file: &Path, theorem: &Theorem, sha256: &str) -> String {
    let (rules, text) = (&theorem.statement().game, theorem.rules_text());
    let board = rules.rows(&rules.start.owners);
    let mut lines = vec![headline(file, theorem), "\nThe rules, under which endless play is a draw:\n".into()];
    lines.extend((1..=board.len()).rev().zip(&board).map(|(number, row)| format!("  board {row}  # {number}")));
    let letters: String = ('a'..='z').zip(board[0].split(' ')).map(|(letter, _)| format!(" {letter}")).collect();
    lines.push(format!("  #    {letters}"));
    for rule in text.lines().skip(board.len()) {
        let mut meanings = include_str!("meanings.txt").lines().filter_map(|line| line.split_once(": "));
        let meaning = meanings.find(|(word, _)| rule.split(' ').any(|one| one == *word));
        lines.push(meaning.map_or(format!("  {rule}"), |(_, meaning)| format!("  {rule:17} # {meaning}")));
    }
    lines.push(format!("\nChoices:            {}", theorem.choices()));
    lines.push(format!("Rules fingerprint:  {}", sha256_hex(text.as_bytes())));
    lines.push(format!("SHA-256 of file:    {sha256}"));
    lines.join("\n")
}

pub fn json(file: &Path, theorem: &Theorem, sha256: &str) -> String {
    let opening: Vec<String> = theorem.opening().iter().map(|word| quoted(word)).collect();
    let fields = [
        ("file", quoted(&file.display().to_string())),
        ("verified", "true".into()),
        ("result", quoted(theorem.claim().name())),
        ("plies", theorem.plies().map_or("null".into(), |plies| plies.to_string())),
        ("exact", theorem.is_exact().to_string()),
        ("after", format!("[{}]", opening.join(", "))),
        ("choices", theorem.choices().to_string()),
        ("format", theorem.format().to_string()),
        ("positions", theorem.positions().to_string()),
        ("rules", quoted(&theorem.rules_text())),
        ("rules_sha256", quoted(&sha256_hex(theorem.rules_text().as_bytes()))),
        ("sha256", quoted(sha256)),
    ];
    format!("{{{}}}", fields.map(|(key, value)| format!("\"{key}\": {value}")).join(", "))
}

/// A JSON string in printable ASCII, so that it is safe on a terminal too.
fn quoted(text: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(b'\n') => "\\n".into(),
        Ok(byte @ b' '..=b'~') if byte != b'"' && byte != b'\\' => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("\"{}\"", text.encode_utf16().map(escape).collect::<String>())
}
