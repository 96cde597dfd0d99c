//! The published certificates, and the pages of the manual about them.

mod files;
mod folk;
mod frozen;
mod links;
mod markdown;
#[cfg(unix)]
mod others_ci;
mod pages;

use sanzi_check::internal::{Certificate, Entry, decode, read_manifest};
use sanzi_tests::root;

const MANIFESTS: [&str; 2] = ["MANIFEST", "large/MANIFEST"];

/// A line of `certs/MANIFEST` or `certs/large/MANIFEST`, with its certificate.
struct Published {
    entry: Entry,
    file: String,
    game: String,
    bytes: Vec<u8>,
}

impl Published {
    /// What the file states. Verifying a large one takes long, so that is left to `.ci/run`.
    fn statement(&self) -> Certificate<'_> {
        decode(&self.bytes, u64::MAX).unwrap_or_else(|error| panic!("{}: {error}", self.file))
    }

    /// Whether it is proved in a blink.
    fn is_small(&self) -> bool {
        self.statement().rules.points.len() <= 12
    }

    /// Its line in a manifest that stands beside it, and beside a rules file with the game's name.
    fn manifest_line(&self) -> String {
        let Entry { claim, exact, opening, .. } = &self.entry;
        let exact = if *exact { "exact" } else { "" };
        format!("{} {} {} {exact} after {}\n", self.file, self.game, claim.name(), opening.join(" "))
    }
}

fn published() -> Vec<Published> {
    let folder = root().join("certs");
    let read = |entry: Entry| Published {
        file: entry.certificate.strip_prefix(&folder).unwrap().display().to_string().replace('\\', "/"),
        game: entry.rules.file_stem().unwrap().to_string_lossy().into(),
        bytes: std::fs::read(&entry.certificate).unwrap_or_else(|error| panic!("{:?}: {error}", entry.certificate)),
        entry,
    };
    let entries = MANIFESTS.into_iter().flat_map(|manifest| read_manifest(&folder.join(manifest)).unwrap());
    entries.map(Result::unwrap).map(read).collect()
}
