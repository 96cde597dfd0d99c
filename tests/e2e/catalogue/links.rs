//! Every link between the pages leads to a file, and to a heading in it.

use sanzi_tests::root;
use std::fs::{read_dir, read_to_string};
use std::path::Path;

/// The anchors that GitHub gives to the headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&letter| letter.is_alphanumeric() || letter == '-').collect()
    };
    read_to_string(page).unwrap().lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn no_link_is_broken() {
    let files = ["", "docs", "python"].into_iter().flat_map(|folder| read_dir(root().join(folder)).unwrap());
    let pages = files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|end| end == "md"));
    let (mut followed, mut broken) = (0, Vec::new());
    for page in pages {
        let text = read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !(target.exists() && (anchor.is_empty() || anchors(&target).iter().any(|one| one == anchor))) {
                broken.push(format!("{}: {link}", page.display()));
            }
            followed += 1;
        }
    }
    assert!(followed > 100 && broken.is_empty(), "of {followed} links, these are broken: {broken:#?}");
}
