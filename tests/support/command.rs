//! Runs other programs.

use std::process::{Command, Stdio};

/// The project's root folder.
pub const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub struct Outcome {
    pub success: bool,
    pub stdout: String,
    pub stderr: String,
}

pub fn outcome(command: &mut Command) -> Outcome {
    let output = command.stdin(Stdio::null()).output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8_lossy(&text).into());
    Outcome {
        success: output.status.success(),
        stdout,
        stderr,
    }
}

/// Runs a command that must succeed.
#[track_caller]
pub fn succeed(command: &mut Command) -> Outcome {
    let outcome = outcome(command);
    let Outcome { stdout, stderr, .. } = &outcome;
    assert!(outcome.success, "{command:?} failed:\n{stdout}\n{stderr}");
    outcome
}
