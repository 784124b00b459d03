//! Each `compile_fail` example of the docs fails for the reason that it gives. rustdoc would accept any
//! error, a typo's too.

use crate::package::{PACKAGE, files_in};
use crate::program::Program;
use std::fs;
use std::path::Path;
use support::command::outcome;

const FENCE: &str = "```compile_fail";
/// Starts the comment that quotes the compiler.
const QUOTE: &str = "// error: ";

struct Example {
    place: String,
    code: String,
    quote: String,
    source: String,
}

/// A line without the marks of a doc comment and of hidden code.
fn bare(line: &str) -> &str {
    let marks = ["///", "//!", "# "].into_iter();
    marks.fold(line.trim(), |line, mark| {
        line.strip_prefix(mark).unwrap_or(line).trim()
    })
}

fn examples_in(file: &Path) -> Vec<Example> {
    let text = fs::read_to_string(file).unwrap();
    let lines: Vec<_> = text.lines().map(bare).collect();
    let is_fence = |line: &str| line.starts_with("```") && line.contains("compile_fail");
    let example = |index: usize| {
        let place = format!("{}:{}", file.display(), index + 1);
        let code = lines[index]
            .strip_prefix(FENCE)
            .and_then(|rest| rest.strip_prefix(','));
        let body = lines[index + 1..]
            .split(|line| *line == "```")
            .next()
            .unwrap();
        let quote = body.iter().find_map(|line| line.strip_prefix(QUOTE));
        let (Some(code), Some(quote)) = (code, quote) else {
            panic!(
                "{place} must start as in {FENCE},E0308 and have a line that starts with {QUOTE}"
            );
        };
        Example {
            code: code.to_owned(),
            quote: quote.to_owned(),
            source: format!("fn main() {{\n{}\n}}", body.join("\n")),
            place,
        }
    };
    let fences = (0..lines.len()).filter(|&index| is_fence(lines[index]));
    fences.map(example).collect()
}

#[test]
fn each_has_the_one_error_that_it_quotes() {
    let files = ["src", "docs", "README.md"].map(|path| files_in(&PACKAGE.join(path)));
    let examples: Vec<_> = files
        .concat()
        .iter()
        .flat_map(|file| examples_in(file))
        .collect();
    assert!(examples.len() >= 6);

    let program = Program::new(&["dynamic"], "fn main() {}");
    for (number, example) in examples.iter().enumerate() {
        program.write(&format!("examples/rejected_{number}.rs"), &example.source);
    }
    let messages = program.messages(outcome, &["--examples", "--keep-going"]);
    for (number, example) in examples.iter().enumerate() {
        let errors: Vec<_> = messages
            .iter()
            .filter(|message| message["target"]["name"] == format!("rejected_{number}"))
            .map(|message| &message["message"])
            .filter(|message| message["level"] == "error")
            // Without the quoted source, which could hold the comment itself.
            .map(|error| error["rendered"].as_str().unwrap())
            .map(|error| error.replace(&format!("{QUOTE}{}", example.quote), ""))
            .collect();
        let is_expected = |error: &str| {
            error.starts_with(&format!("error[{}]", example.code)) && error.contains(&example.quote)
        };
        assert!(
            matches!(&errors[..], [error] if is_expected(error)),
            "{} should give only {} \"{}\", and gives:\n{}",
            example.place,
            example.code,
            example.quote,
            errors.concat()
        );
    }
}
