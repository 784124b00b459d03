//! The text of a diagnosis. Another thread writes it, since a broken driver or loader may never return.

use std::fmt::Display;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How long the text may stay unchanged.
const STEP_TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Report {
    progress: Mutex<Progress>,
    changed: Condvar,
}

#[derive(Default)]
struct Progress {
    text: String,
    is_complete: bool,
}

impl Report {
    /// `write` must name each step before it takes it, so that the text ends with the one that hangs.
    #[inline]
    pub fn written_by(write: fn(&Self)) -> String {
        let report = Arc::new(Self::default());
        let shared = Arc::clone(&report);
        let writer = thread::Builder::new().spawn(move || {
            write(&shared);
            shared.progress().is_complete = true;
            shared.changed.notify_one();
        });
        let writer = match writer {
            Ok(writer) => writer,
            Err(error) => {
                return format!("OpenCL was not examined: cannot start a thread: {error}");
            }
        };
        let mut progress = report.progress();
        while !progress.is_complete {
            let woken = report.changed.wait_timeout(progress, STEP_TIMEOUT);
            let (relocked, wait) = woken.unwrap_or_else(PoisonError::into_inner);
            if wait.timed_out() {
                return format!("{} no answer after {STEP_TIMEOUT:?}", relocked.text);
            }
            progress = relocked;
        }
        _ = writer.join();
        progress.text.clone()
    }

    /// Starts a line.
    #[inline]
    pub fn line(&self, depth: usize, text: impl Display) {
        self.append(&format!("\n{}", "  ".repeat(depth)), &text.to_string());
    }

    /// Continues the line.
    #[inline]
    pub fn add(&self, text: impl Display) {
        self.append(" ", &text.to_string());
    }

    /// Escapes invisible characters. They are often the fault, and must not steer a terminal.
    #[inline]
    fn append(&self, separator: &str, text: &str) {
        const BYTE_ORDER_MARK: char = '\u{feff}';
        let all = &mut self.progress().text;
        if !all.is_empty() {
            *all += separator;
        }
        for character in text.chars() {
            match character.is_control() || character == BYTE_ORDER_MARK {
                true => all.extend(character.escape_default()),
                false => all.push(character),
            }
        }
        self.changed.notify_one();
    }

    #[inline]
    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// As in `1 device` or `0 devices`.
#[inline]
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
