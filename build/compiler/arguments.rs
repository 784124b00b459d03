//! Reads the C compiler's command line. This is all that is known of MSVC, and of a compiler that is not installed.

use super::super::cargo;
use super::Compiler;

const MACRO_OPTIONS: [&str; 2] = ["D", "U"];
const FOLDER_OPTIONS: [&str; 4] = ["I", "isystem", "imsvc", "external:I"];
const LAYOUT_FLAGS: [&str; 3] = ["-fshort-", "-fno-short-", "-fpack-struct"];

pub fn read(tool: &cc::Tool) -> Compiler {
    let command = tool.to_command();
    let mut arguments = command
        .get_args()
        .map(|argument| unquoted(&argument.to_string_lossy()).to_owned());

    let mut compiler = Compiler::default();
    while let Some(argument) = arguments.next() {
        if LAYOUT_FLAGS.iter().any(|start| argument.starts_with(start)) {
            compiler.layout_flags.push(argument);
            continue;
        }
        let Some((option, attached)) = split_option(&argument, tool) else {
            continue;
        };
        let value = if attached.is_empty() {
            arguments.next()
        } else {
            Some(unquoted(attached).to_owned())
        };
        let Some(value) = value else { break };
        if MACRO_OPTIONS.contains(&option) {
            compiler.flags.push(format!("-{option}{value}"));
        } else {
            compiler.folders.push(cargo::absolute(value));
        }
    }
    compiler
}

/// Splits `-DNAME` into `D` and `NAME`. `None` unless the option names a macro or a folder.
fn split_option<'a>(argument: &'a str, tool: &cc::Tool) -> Option<(&'static str, &'a str)> {
    // Only MSVC starts an option with `/`. For other compilers, `/Users/name` is a path.
    let text = if tool.is_like_msvc() {
        argument.strip_prefix(['-', '/'])?
    } else {
        argument.strip_prefix('-')?
    };
    for option in MACRO_OPTIONS.into_iter().chain(FOLDER_OPTIONS) {
        if let Some(attached) = text.strip_prefix(option) {
            return Some((option, attached));
        }
    }
    None
}

/// `CFLAGS` is often written for a shell, as in `-D'ID=1'`. `cc` leaves the quotes in.
fn unquoted(text: &str) -> &str {
    for quote in ['"', '\''] {
        if let Some(rest) = text.strip_prefix(quote)
            && let Some(inside) = rest.strip_suffix(quote)
        {
            return inside;
        }
    }
    text
}
