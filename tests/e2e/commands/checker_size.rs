//! The checker is as large as docs/trust.md says. This is not among the soundness tests, where it would catch
//! mutants by their length.

use sanzi_tests::root;
use std::fs::{read_dir, read_to_string};
use std::path::Path;

/// Without blank lines and comments.
fn lines_in(path: &Path) -> usize {
    if path.is_dir() {
        return read_dir(path).unwrap().map(|entry| lines_in(&entry.unwrap().path())).sum();
    }
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with("//");
    let is_source = path.extension().is_some_and(|ending| ending == "rs");
    if is_source { read_to_string(path).unwrap().lines().map(str::trim).filter(is_code).count() } else { 0 }
}

#[test]
fn the_page_on_trust_gives_the_lines_of_the_trusted_parts() {
    let page = read_to_string(root().join("docs/trust.md")).unwrap();
    let [kernel, program] = ["checker/kernel/src", "checker/src"].map(|folder| lines_in(&root().join(folder)));
    for row in [format!("| `checker/kernel/` | {kernel} |"), format!("| `checker/src/` | {program} |")] {
        assert!(page.contains(&row), "{row}");
    }
    assert!(kernel + program <= 1400, "{kernel} + {program}");
}
