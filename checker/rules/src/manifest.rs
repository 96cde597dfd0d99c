//! A manifest lists certificates, one a line: `CERTIFICATE RULES CLAIM [exact] [within N] [after MOVES]`.

use crate::error::{Error, refuse};
use crate::mistake::Mistake;
use crate::words::checked_move_words;
use alloc::{string::String, vec::Vec};
use sanzi_kernel::Claim;

#[derive(Debug, Clone)]
pub struct Entry<Path> {
    pub certificate: Path,
    pub rules: Path,
    pub claim: Claim,
    pub exact: bool,
    /// The most plies that the win may take.
    pub within: Option<u64>,
    pub opening: Vec<String>,
}

/// The entries, of which there is at least one. A faulty line is an error in its place and hides no other.
pub fn parse_manifest<P>(text: &str, locate: impl Fn(&str) -> P) -> Result<Vec<Result<Entry<P>, Error>>, Error> {
    let mut entries = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let entry = split_words(line).and_then(|words| read_entry(&words, &locate));
        entries.extend(entry.map_err(|error| error.on_line(number)).transpose());
    }
    if entries.is_empty() { refuse(Mistake::EmptyManifest) } else { Ok(entries) }
}

/// Double quotes keep spaces and `#` in a word.
fn split_words(line: &str) -> Result<Vec<String>, Error> {
    let (mut words, mut word, mut quoted) = (Vec::new(), String::new(), false);
    for c in line.chars() {
        match c {
            '"' => quoted = !quoted,
            '#' if !quoted => break,
            _ if c.is_whitespace() && !quoted => words.push(core::mem::take(&mut word)),
            _ => word.push(c),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    if quoted { refuse(Mistake::OpenQuote) } else { Ok(words) }
}

fn read_entry<P>(words: &[String], locate: impl Fn(&str) -> P) -> Result<Option<Entry<P>>, Error> {
    let [certificate, rules, claim, rest @ ..] = words else {
        return if words.is_empty() { Ok(None) } else { refuse(Mistake::MalformedEntry) };
    };
    let claim = claim.parse()?;
    let rest = rest.join(" ").replace(',', " ").to_ascii_lowercase();
    let mut rest = rest.split_whitespace().peekable();
    let (mut exact, mut within) = (false, None);
    while let Some(word) = rest.next_if(|&word| word == "exact" && !exact || word == "within" && within.is_none()) {
        if claim == Claim::Draw {
            return refuse(Mistake::OnlyForWins { word: word.into() });
        } else if word == "exact" {
            exact = true;
        } else {
            let plies = rest.next().and_then(|plies| plies.parse().ok());
            within = Some(plies.map_or_else(|| refuse(Mistake::WithinNeedsPlies), Ok)?);
        }
    }
    if let Some(plies) = rest.next_if(|word| word.parse::<u64>().is_ok()) {
        return refuse(Mistake::PliesForMove { plies: plies.into() });
    }
    rest.next_if_eq(&"after");
    let opening = checked_move_words(&rest.collect::<Vec<_>>().join(" "))?;
    let locate = |path: &str| locate(&path.replace('\\', "/"));
    Ok(Some(Entry { certificate: locate(certificate), rules: locate(rules), claim, exact, within, opening }))
}
