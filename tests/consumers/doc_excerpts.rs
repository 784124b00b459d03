//! Each block of code in the docs is a doctest, or an excerpt of something that the checks run.

use crate::package::files_in;
use crate::program::PLACEHOLDER;
use std::fs;
use std::path::{Path, PathBuf};
use support::command::CHECKOUT;

struct Block {
    page: PathBuf,
    language: String,
    lines: Vec<String>,
}

impl Block {
    /// rustdoc tests Rust. A `text` block is output.
    fn needs_a_source(&self) -> bool {
        let mut words = self.language.split(',');
        let is_exempt = matches!(words.next(), Some("rust" | "compile_fail" | "text"));
        !is_exempt || words.any(|word| word == "ignore")
    }

    /// Code must be quoted in one piece, and commands one by one.
    fn pieces(&self) -> Vec<String> {
        let without_comment = |line: &String| line.split("  # ").next().unwrap().trim().to_owned();
        match self.language.as_str() {
            "sh" => self.lines.iter().map(without_comment).collect(),
            "toml" => vec![depending_on_the_checkout(&self.lines.join("\n"))],
            _ => vec![self.lines.join("\n")],
        }
    }
}

/// A manifest in the docs may name the published crate, while a test must use this checkout.
fn depending_on_the_checkout(manifest: &str) -> String {
    let checkout = format!("opencl-ffi = {{ path = {PLACEHOLDER:?}");
    manifest.replace("opencl-ffi = { version = \"0.1\"", &checkout)
}

fn files_under(paths: &[&str]) -> Vec<PathBuf> {
    let files = |path| files_in(&Path::new(CHECKOUT).join(path));
    paths.iter().flat_map(files).collect()
}

fn unindented(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    text.lines().map(|line| line.trim().to_owned()).collect()
}

fn blocks_in(page: &Path) -> Vec<Block> {
    let lines = unindented(page);
    let mut lines = lines
        .iter()
        .map(|line| line.strip_prefix("//! ").unwrap_or(line));
    let mut blocks = Vec::new();
    while let Some(language) = lines.find_map(|line| line.strip_prefix("```")) {
        let code = lines.by_ref().take_while(|line| *line != "```");
        blocks.push(Block {
            page: page.to_owned(),
            language: language.into(),
            lines: code.map(String::from).collect(),
        });
    }
    blocks
}

#[test]
fn every_recipe_that_is_no_doctest_is_quoted_from_a_check() {
    let sources = files_under(&["tests", "scripts", ".ci"]);
    let sources: Vec<_> = sources
        .iter()
        .map(|file| unindented(file).join("\n"))
        .collect();

    let pages = files_under(&["README.md", "CONTRIBUTING.md", "docs", "examples"]);
    let blocks = pages.iter().flat_map(|page| blocks_in(page));
    let blocks: Vec<_> = blocks.filter(Block::needs_a_source).collect();
    assert!(blocks.len() > 15);
    for block in blocks {
        for piece in block.pieces() {
            assert!(
                sources.iter().any(|source| source.contains(&piece)),
                "{} has a recipe that no test or script has:\n{piece}",
                block.page.display()
            );
        }
    }
}
