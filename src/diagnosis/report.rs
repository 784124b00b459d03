//! The text of a diagnosis.

use std::fmt::Display;

#[derive(Default)]
pub struct Report {
    text: String,
}

impl Report {
    /// Starts a line, which is indented `depth` times.
    pub fn line(&mut self, depth: usize, text: impl Display) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(&"  ".repeat(depth));
        self.push_escaped(text);
    }

    /// Continues the line after a space.
    pub fn add(&mut self, text: impl Display) {
        self.text.push(' ');
        self.push_escaped(text);
    }

    pub fn into_text(self) -> String {
        self.text
    }

    /// Escapes invisible characters. They are often the fault, and must not steer a terminal.
    fn push_escaped(&mut self, text: impl Display) {
        const BYTE_ORDER_MARK: char = '\u{feff}';
        for character in text.to_string().chars() {
            if character.is_control() || character == BYTE_ORDER_MARK {
                self.text.extend(character.escape_default());
            } else {
                self.text.push(character);
            }
        }
    }
}

/// As in `1 device` or `0 devices`.
pub fn count(number: usize, noun: &str) -> String {
    if number == 1 {
        format!("1 {noun}")
    } else {
        format!("{number} {noun}s")
    }
}
