//! Reads the C compiler's command line. This is all that is known of MSVC, and of a compiler that is not installed.

use super::super::cargo;
use super::Compiler;

const MACRO_OPTIONS: [&str; 2] = ["D", "U"];
const FOLDER_OPTIONS: [&str; 4] = ["I", "isystem", "imsvc", "external:I"];
const LAYOUT_FLAGS: [&str; 3] = ["-fshort-", "-fno-short-", "-fpack-struct"];

pub fn read(tool: &cc::Tool) -> Compiler {
    // For other compilers, `/Users/name` is a path.
    let option_marks: &[char] = if tool.is_like_msvc() {
        &['-', '/']
    } else {
        &['-']
    };
    let command = tool.to_command();
    let mut arguments = command
        .get_args()
        .map(|argument| unquoted(&argument.to_string_lossy()).to_owned());

    let mut compiler = Compiler::default();
    while let Some(argument) = arguments.next() {
        let option = argument.strip_prefix(option_marks).unwrap_or_default();
        let mut names = MACRO_OPTIONS.iter().chain(&FOLDER_OPTIONS);
        if let Some(name) = names.find(|name| option.starts_with(*name)) {
            let value = match &option[name.len()..] {
                "" => arguments.next(),
                attached => Some(unquoted(attached).to_owned()),
            };
            let Some(value) = value else { break };
            if MACRO_OPTIONS.contains(name) {
                compiler.flags.push(format!("-{name}{value}"));
            } else {
                compiler.folders.push(cargo::absolute(value));
            }
        } else if LAYOUT_FLAGS.iter().any(|start| argument.starts_with(start)) {
            compiler.layout_flags.push(argument);
        }
    }
    compiler
}

/// `CFLAGS` is often written for a shell, as in `-D'ID=1'`. `cc` leaves the quotes in.
fn unquoted(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).unwrap_or(text)
}
