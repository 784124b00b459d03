//! One generated declaration, and the files that hold them.

use std::fs;

pub const FILES: [&str; 5] = [
    "types.rs",
    "constants.rs",
    "functions.rs",
    "extensions.rs",
    "status_names.rs",
];
pub const BETA: &str = "#[cfg(feature = \"beta\")]";
const BANNER: &str = "\
// Generated from the Khronos OpenCL headers (see NOTICE) by build/generate. Do not edit.";

/// Rust source without a blank line, since blank lines separate items in a file.
#[derive(Clone)]
pub struct Item {
    pub file: &'static str,
    pub text: String,
    name: String,
}

impl Item {
    pub fn new(file: &'static str, text: String) -> Self {
        let mut item = Self {
            file,
            text,
            name: String::new(),
        };
        let is_keyword = |word: &&str| matches!(*word, "const" | "type" | "struct" | "fn");
        let words = item.code().flat_map(identifiers);
        let name = words.skip_while(|word| !is_keyword(word)).nth(1);
        item.name = name.unwrap_or_default().to_owned();
        item
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_beta(&self) -> bool {
        self.text.starts_with(BETA)
    }

    /// The lines that are neither documentation nor attributes.
    pub fn code(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.lines().map(str::trim_ascii);
        lines.filter(|line| !matches!(line.as_bytes(), [b'/' | b'#', ..]))
    }

    pub fn declaration(&self) -> &str {
        self.code().next().unwrap_or_default()
    }
}

pub fn identifiers(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c| !matches!(c, 'a'..='z' | 'A'..='Z' | '0'..='9' | '_'));
    words.filter(|word| !word.is_empty())
}

pub fn write(items: &[Item], folder: &str) -> Result<(), String> {
    for file in FILES {
        let mut blocks = vec![BANNER];
        blocks.extend(
            items
                .iter()
                .filter(|i| i.file == file)
                .map(|i| i.text.as_str()),
        );
        let path = format!("{folder}/{file}");
        fs::write(&path, blocks.join("\n\n") + "\n").map_err(|error| format!("{path}: {error}"))?;
    }
    Ok(())
}
