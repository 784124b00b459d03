//! The text of a diagnosis.

use std::fmt::Display;

#[derive(Default)]
pub struct Report(pub String);

impl Report {
    /// Starts a line.
    pub fn line(&mut self, depth: usize, text: impl Display) {
        self.append(&format!("\n{}", "  ".repeat(depth)), &text.to_string());
    }

    /// Continues the line.
    pub fn add(&mut self, text: impl Display) {
        self.append(" ", &text.to_string());
    }

    /// Escapes invisible characters. They are often the fault, and must not steer a terminal.
    fn append(&mut self, separator: &str, text: &str) {
        const BYTE_ORDER_MARK: char = '\u{feff}';
        if !self.0.is_empty() {
            self.0 += separator;
        }
        for character in text.chars() {
            match character.is_control() || character == BYTE_ORDER_MARK {
                true => self.0.extend(character.escape_default()),
                false => self.0.push(character),
            }
        }
    }
}

/// As in `1 device` or `0 devices`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
