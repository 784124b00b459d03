//! The docs' links, as GitHub follows them. `scripts/lint` checks those of rustdoc.

use crate::package::files_in;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use support::command::CHECKOUT;

/// The files that a page names in lines such as `[label]: file.md`.
fn targets(page: &Path) -> BTreeSet<PathBuf> {
    let text = fs::read_to_string(page).unwrap();
    let definitions = text.lines().filter(|line| line.starts_with('['));
    let files = definitions.filter_map(|line| Some(line.split_once("]: ")?.1));
    files.map(|file| page.with_file_name(file)).collect()
}

#[test]
fn the_readme_and_each_page_link_to_every_other_page() {
    let checkout = Path::new(CHECKOUT);
    let pages = BTreeSet::from_iter(files_in(&checkout.join("docs")));
    assert_eq!(targets(&checkout.join("README.md")), pages);
    for page in &pages {
        let mut others = pages.clone();
        others.remove(page);
        assert_eq!(targets(page), others, "in {}", page.display());
    }
}
