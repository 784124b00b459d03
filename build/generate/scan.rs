//! Reads what bindgen cannot see: the version, extension and group that a name is filed under.

use super::super::header_files::HEADER_FILES;
use super::identifiers;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::ErrorKind;

/// Macros that configure the headers and mean nothing to a program.
const SWITCH_PREFIXES: [&str; 8] = [
    "CL_API_",
    "CL_CALLBACK",
    "CL_EXT_PREFIX_",
    "CL_EXT_SUFFIX_",
    "CL_HAS_",
    "CL_PROGRAM_STRING_DEBUG_INFO",
    "CL_TARGET_OPENCL_VERSION",
    "CL_USE_DEPRECATED_",
];

#[derive(Clone, Default)]
pub struct Origin {
    pub extension: Option<String>,
    /// The OpenCL version that guards the name, as in `1.2`.
    pub version: Option<String>,
    pub beta: bool,
}

/// An object-like macro with a value.
pub struct Macro {
    pub name: String,
    /// The comment above its run of macros, which usually names their type.
    pub heading: String,
    pub definition: String,
}

#[derive(Default)]
pub struct Index {
    pub macros: Vec<Macro>,
    origins: HashMap<String, Origin>,
    macro_names: HashSet<String>,
}

impl Index {
    /// `None` for a name that is not the headers' own.
    pub fn origin(&self, name: &str) -> Option<&Origin> {
        self.origins.get(name)
    }

    pub fn is_macro(&self, name: &str) -> bool {
        self.macro_names.contains(name)
    }

    /// Whether a `cl_*` name is a type. The only others are the extensions' own macros.
    pub fn is_type(&self, name: &str) -> bool {
        self.origin(name)
            .is_some_and(|origin| origin.extension.as_deref() != Some(name))
    }

    fn scan(&mut self, text: &str) {
        let mut conditions: Vec<&str> = Vec::new();
        let mut extension = None;
        let (mut heading, mut in_run, mut after_blank) = ("", false, true);
        let mut in_comment = false;
        for line in text.lines().map(str::trim_ascii) {
            // Only extensions have macros under no heading.
            if line.is_empty() && in_run && extension.is_some() {
                (heading, in_run) = ("", false);
            }
            if after_blank && line.starts_with("/*") {
                heading = line.trim_matches(['/', '*', ' ']);
            }
            let code = without_comments(line, &mut in_comment);
            let directive = code
                .strip_prefix('#')
                .unwrap_or_default()
                .trim_ascii_start();
            if directive.starts_with("if") {
                conditions.push(directive);
                continue;
            }
            after_blank = line.is_empty();
            if directive.starts_with("endif") {
                conditions.pop();
            } else if let Some((name, definition)) = object_macro(directive) {
                if name.starts_with("cl_") {
                    (extension, heading) = (Some(name), "");
                } else if is_constant(name) && self.macro_names.insert(name.to_owned()) {
                    self.macros.push(Macro {
                        name: name.to_owned(),
                        heading: heading.to_owned(),
                        definition: definition.to_owned(),
                    });
                }
                in_run = true;
            }
            for name in identifiers(code).filter(|name| is_opencl_name(name)) {
                if !self.origins.contains_key(name) {
                    self.origins
                        .insert(name.to_owned(), origin(extension, &conditions));
                }
            }
        }
    }
}

pub fn headers(include: &str) -> Result<Index, String> {
    let mut index = Index::default();
    for (name, _) in HEADER_FILES {
        match fs::read(format!("{include}/CL/{name}")) {
            Ok(bytes) => index.scan(&String::from_utf8_lossy(&bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(format!("CL/{name}: {error}")),
        }
    }
    Ok(index)
}

/// The code before a line's first comment; the headers have none after one.
fn without_comments<'a>(line: &'a str, in_comment: &mut bool) -> &'a str {
    if *in_comment {
        *in_comment = !line.contains("*/");
        return "";
    }
    let Some((code, comment)) = line.split_once('/') else {
        return line;
    };
    *in_comment = comment.starts_with('*') && !comment.contains("*/");
    code
}

fn object_macro(directive: &str) -> Option<(&str, &str)> {
    let rest = directive.strip_prefix("define")?.trim_ascii_start();
    let (name, definition) = rest.split_once([' ', '\t'])?;
    let definition = definition.trim_ascii();
    (!name.contains('(') && !definition.is_empty()).then_some((name, definition))
}

fn is_constant(name: &str) -> bool {
    name.starts_with("CL_")
        && version_number(name).is_none()
        && !SWITCH_PREFIXES
            .iter()
            .any(|prefix| name.starts_with(prefix))
}

fn is_opencl_name(name: &str) -> bool {
    matches!(
        name.as_bytes(),
        [b'c', b'l', ..] | [b'C', b'L', ..] | [b'_', b'c', b'l', ..] | [b'p', b'f', b'n', ..]
    )
}

/// `1.2` for `CL_VERSION_1_2`.
fn version_number(name: &str) -> Option<String> {
    let number = name.strip_prefix("CL_VERSION_")?;
    number
        .starts_with(|c: char| c.is_ascii_digit())
        .then(|| number.replace('_', "."))
}

fn origin(extension: Option<&str>, conditions: &[&str]) -> Origin {
    let guards = || {
        conditions
            .iter()
            .flat_map(|condition| identifiers(condition))
    };
    Origin {
        extension: extension.map(str::to_owned),
        version: guards().filter_map(version_number).last(),
        beta: guards().any(|name| name == "CL_ENABLE_BETA_EXTENSIONS"),
    }
}
