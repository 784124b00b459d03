//! Reads one header's extensions, version guards and macros.

use super::super::model::{Home, Origin, pointed_function};
use super::comments;
use super::lines::{self, Line, words};

/// Macros that configure the headers and mean nothing to a program.
const SWITCH_PREFIXES: [&str; 11] = [
    "_",
    "CL_ALIGNED",
    "CL_API_",
    "CL_CALLBACK",
    "CL_ENABLE_BETA_EXTENSIONS",
    "CL_EXT_PREFIX_",
    "CL_EXT_SUFFIX_",
    "CL_HAS_",
    "CL_PROGRAM_STRING_DEBUG_INFO",
    "CL_TARGET_OPENCL_VERSION",
    "CL_USE_DEPRECATED_",
];

#[derive(Clone, Debug)]
pub struct Macro {
    pub name: String,
    pub definition: String,
    pub has_parameters: bool,
    /// The comments above its run of macros, the nearest last. One usually names their type.
    pub headings: Vec<String>,
    pub origin: Origin,
}

#[derive(Debug, Default)]
pub struct Scanned {
    /// The lines at which the version or extension changes, each with the new origin.
    pub origins: Vec<(usize, Origin)>,
    pub macros: Vec<Macro>,
    /// The operands of `#include`, with their `<>` or quotes.
    pub includes: Vec<String>,
    pub inline_functions: Vec<String>,
    /// `clFoo` for each mention of `clFoo_fn`.
    pub with_pointer_type: Vec<String>,
}

/// What the previous line was.
#[derive(Clone, Copy, Default, PartialEq)]
enum Previous {
    #[default]
    Blank,
    /// An extension's own `#define`.
    Marker,
    /// The start of an inline function, up to its name.
    InlineKeyword,
    Other,
}

#[derive(Default)]
struct Scanner {
    scanned: Scanned,
    home: Home,
    conditions: Vec<String>,
    headings: Vec<String>,
    blank_ends_headings: bool,
    previous: Previous,
}

pub fn scan(file_name: &str, text: &str) -> Scanned {
    let mut scanner = Scanner::default();
    scanner.enter(first_home(file_name), 0);
    for line in lines::split(text) {
        scanner.previous = scanner.line(&line);
    }
    scanner.scanned
}

/// Where a file's declarations belong until it names an extension.
fn first_home(file_name: &str) -> Home {
    let extension = match file_name {
        "cl.h"
        | "cl_platform.h"
        | "cl_version.h"
        | "cl_half.h"
        | "cl_function_types.h"
        | "cl_icd.h" => return Home::Core,
        // Older releases name these late in the file, or not at all.
        "cl_gl.h" => "cl_khr_gl_sharing",
        "cl_layer.h" => "cl_loader_layers",
        _ => return Home::Unfiled,
    };
    Home::Extension(extension.to_owned())
}

impl Scanner {
    fn line(&mut self, line: &Line) -> Previous {
        if line.is_comment() {
            self.comment(line);
            Previous::Other
        } else if line.code.is_empty() {
            if self.blank_ends_headings {
                self.headings.clear();
            }
            Previous::Blank
        } else if let Some(directive) = line.code.strip_prefix('#') {
            self.directive(directive.trim_ascii_start(), line.number)
        } else {
            self.blank_ends_headings = true;
            self.note_pointer_types(&line.code);
            self.note_inline_function(&line.code)
        }
    }

    fn comment(&mut self, line: &Line) {
        match comments::section(&line.comments) {
            Some(Home::Unfiled) if self.home == Home::Core => {}
            Some(home) => self.enter(home, line.number),
            None => {}
        }
        // A comment inside a run of macros may describe only the next macro, so earlier comments are kept.
        if self.previous == Previous::Blank {
            self.headings.clear();
        }
        let headings = line.comments.iter().filter_map(|c| comments::heading(c));
        self.headings.extend(headings.map(str::to_owned));
        self.blank_ends_headings = false;
    }

    fn directive(&mut self, directive: &str, line: usize) -> Previous {
        let keyword = words(directive).next().unwrap_or_default();
        let operand = directive.trim_start_matches(keyword).trim_ascii();
        match keyword {
            "define" => return self.define(operand, line),
            "include" | "include_next" => self.scanned.includes.push(operand.to_owned()),
            "if" | "ifdef" | "ifndef" => {
                self.conditions.push(operand.to_owned());
                self.note_origin(line);
                return self.previous;
            }
            "else" | "elif" | "endif" => {
                self.conditions.pop();
                if keyword != "endif" {
                    self.conditions.push(operand.to_owned());
                }
                self.note_origin(line);
            }
            _ => {}
        }
        Previous::Other
    }

    fn define(&mut self, operand: &str, line: usize) -> Previous {
        let name = words(operand).next().unwrap_or_default();
        let Some(rest) = operand.strip_prefix(name) else {
            return Previous::Other;
        };
        let definition = rest.trim_ascii();
        if let ("" | "1", Some(home)) = (definition, comments::extension(name)) {
            // Where several extensions share a section, its declarations belong to the first.
            if self.previous != Previous::Marker {
                self.enter(home, line);
            }
            return Previous::Marker;
        }
        // The core's runs of macros go on over the blank lines around its version guards.
        self.blank_ends_headings = self.home != Home::Core;
        let is_switch = SWITCH_PREFIXES.iter().any(|start| name.starts_with(start));
        if !definition.is_empty() && !is_switch && version_number(name).is_none() {
            self.scanned.macros.push(Macro {
                name: name.to_owned(),
                definition: definition.to_owned(),
                has_parameters: rest.starts_with('('),
                headings: self.headings.clone(),
                origin: self.scanned.origins[self.scanned.origins.len() - 1]
                    .1
                    .clone(),
            });
        }
        Previous::Other
    }

    fn note_pointer_types(&mut self, code: &str) {
        if code.contains("_fn") {
            let functions = words(code).filter_map(pointed_function);
            self.scanned
                .with_pointer_type
                .extend(functions.map(str::to_owned));
        }
    }

    /// bindgen passes over inline functions without a word, so they are noted here.
    fn note_inline_function(&mut self, code: &str) -> Previous {
        let starts_one = code.starts_with("static") || code.starts_with("inline");
        if !starts_one && self.previous != Previous::InlineKeyword {
            return Previous::Other;
        }
        let Some(end) = code.find(['(', '=', ';']) else {
            return Previous::InlineKeyword;
        };
        if code[end..].starts_with('(') {
            let name = words(&code[..end]).last().map(str::to_owned);
            self.scanned.inline_functions.extend(name);
        }
        Previous::Other
    }

    fn enter(&mut self, home: Home, line: usize) {
        self.home = home;
        self.headings.clear();
        self.note_origin(line);
    }

    fn note_origin(&mut self, line: usize) {
        let mut origin = Origin {
            home: self.home.clone(),
            ..Origin::default()
        };
        for condition in &self.conditions {
            for guard in words(condition) {
                origin.version = version_number(guard).or(origin.version);
                origin.beta |= guard == "CL_ENABLE_BETA_EXTENSIONS";
            }
        }
        self.scanned.origins.push((line, origin));
    }
}

/// `1.2` for `CL_VERSION_1_2`.
fn version_number(name: &str) -> Option<String> {
    let number = name.strip_prefix("CL_VERSION_")?;
    number
        .starts_with(|c: char| c.is_ascii_digit())
        .then(|| number.replace('_', "."))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_macro(file_name: &str, text: &str) -> Macro {
        scan(file_name, text).macros.pop().unwrap()
    }

    #[test]
    fn every_release_style_starts_an_extension() {
        for start in [
            "#define cl_acme_gears 1",
            "#define cl_acme_gears 1\n#define cl_acme_cogs 1",
            "/*********\n* cl_acme_gears\n*********/",
            "/*********/\n/* cl_acme_gears */",
            "// cl_acme_gears extension",
            "/* Extension: cl_acme_gears\n * Turns. */",
            "#define cl_acme_gears 1\n\n/*********/\n\n/* cl_device_info */",
        ] {
            let found = last_macro(
                "cl_ext.h",
                &format!("#define cl_khr_spir 1\n\n{start}\n#define A 1"),
            );
            assert_eq!(found.origin.extension(), Some("cl_acme_gears"), "{start}");
        }
    }

    #[test]
    fn another_banner_ends_an_extension() {
        let text = "#define cl_khr_spir 1\n/*********\n* Our additions\n*********/\n#define A 1";
        assert_eq!(last_macro("cl_ext.h", text).origin.home, Home::Unfiled);
    }

    #[test]
    fn guards_hold_until_their_else() {
        let start = "#ifdef CL_VERSION_1_2\n#if defined(CL_ENABLE_BETA_EXTENSIONS)\n";
        let inside = last_macro("cl.h", &format!("{start}#define A 1")).origin;
        assert_eq!(
            (inside.version.as_deref(), inside.beta),
            (Some("1.2"), true)
        );
        assert!(
            !last_macro("cl.h", &format!("{start}#else\n#define A 1"))
                .origin
                .beta
        );
    }

    #[test]
    fn only_the_cores_headings_outlast_a_blank_line() {
        let text = "// cl_mem_info\n#define A 1\n/* B is new. */\n#define B 2\n";
        assert_eq!(
            last_macro("v.h", text).headings,
            ["cl_mem_info", "B is new."]
        );
        let text = format!("{text}\n#define C 3");
        assert!(last_macro("v.h", &text).headings.is_empty());
        assert_eq!(last_macro("cl.h", &text).headings[0], "cl_mem_info");
    }

    #[test]
    fn inline_functions_are_told_from_constants() {
        let text = "static inline int\nf(void) {}\nstatic const int a = (1);\nint g(void);";
        assert_eq!(scan("v.h", text).inline_functions, ["f"]);
    }
}
