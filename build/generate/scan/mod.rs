//! Reads what only a header's text says: each line's version and extension, and each macro's heading.

mod comments;
mod lines;

pub use comments::extension;
pub use lines::words;

use super::model::{Home, Origin};
use lines::Line;

/// Keeps the time linear where each macro of a long run has a comment of its own.
const MAX_HEADINGS: usize = 32;

/// What holds from one line on.
pub struct Place {
    line: usize,
    pub origin: Origin,
    /// The comments above a run of macros, the nearest last. One usually names their type.
    pub headings: Vec<String>,
}

/// The places of one file.
#[derive(Default)]
pub struct Places {
    /// In the order of their lines. The first is at line 0, so every line has a place.
    list: Vec<Place>,
}

impl Places {
    pub fn at(&self, line: usize) -> &Place {
        let first_after = self.list.partition_point(|place| place.line <= line);
        &self.list[first_after - 1]
    }
}

#[derive(Default)]
struct Scanner {
    places: Places,
    /// The file, and the section that the current line is in.
    section: Origin,
    /// The extensions that the file has defined so far.
    defined: Vec<String>,
    /// The condition of each `#if` that is open.
    conditions: Vec<String>,
    headings: Vec<String>,
    /// Whether a blank line here would end the run of macros that `headings` describe.
    blank_ends_headings: bool,
    /// Whether the last line was blank. An `#if` does not count as a line.
    follows_blank: bool,
    /// Whether nothing has been declared since an extension's own `#define`.
    follows_extension_define: bool,
}

pub fn scan(file: &str, text: &str) -> Places {
    let mut scanner = Scanner::default();
    scanner.section.file = file.to_owned();
    scanner.enter(first_home(file), 0);
    for line in lines::split(text) {
        scanner.line(&line);
    }
    scanner.places
}

/// Where a file's declarations belong until it names an extension.
fn first_home(name: &str) -> Home {
    let extension = match name.rsplit(['/', '\\']).next().unwrap_or(name) {
        "cl.h"
        | "cl_platform.h"
        | "cl_version.h"
        | "cl_half.h"
        | "cl_function_types.h"
        | "cl_icd.h" => return Home::Core,
        // Older releases name these late in the file, or not at all.
        "cl_gl.h" => "cl_khr_gl_sharing",
        "cl_layer.h" => "cl_loader_layers",
        _ => return Home::NoExtension,
    };
    Home::Extension(extension.to_owned())
}

impl Scanner {
    fn line(&mut self, line: &Line) {
        if line.is_comment() {
            self.comment(line);
        } else if line.code.is_empty() {
            if self.blank_ends_headings {
                self.headings.clear();
            }
        } else if let Some(directive) = line.code.strip_prefix('#') {
            self.directive(directive.trim_ascii_start(), line.number);
        } else {
            self.blank_ends_headings = true;
            self.follows_extension_define = false;
        }
        if !line.code.starts_with("#if") {
            self.follows_blank = line.code.is_empty() && line.comments.is_empty();
        }
    }

    fn comment(&mut self, line: &Line) {
        let current = self.section.extension().unwrap_or_default();
        match comments::section(&line.comments, current, &self.defined) {
            // The core has banners of its own, which do not end it.
            Some(Home::NoExtension) if self.section.home == Home::Core => {}
            Some(home) => self.enter(home, line.number),
            None => {}
        }
        // A comment inside a run of macros may describe only the next macro, so earlier comments are kept.
        if self.follows_blank {
            self.headings.clear();
        }
        let headings = line.comments.iter().filter_map(|c| comments::heading(c));
        self.headings.extend(headings.map(str::to_owned));
        // The first heading stays, since it usually names the type of the whole run.
        while self.headings.len() > MAX_HEADINGS {
            self.headings.remove(1);
        }
        self.blank_ends_headings = false;
    }

    fn directive(&mut self, directive: &str, line: usize) {
        let keyword = words(directive).next().unwrap_or_default();
        let operand = directive.trim_start_matches(keyword).trim_ascii();
        match keyword {
            "define" => self.define(operand, line),
            "if" | "ifdef" | "ifndef" => {
                self.conditions.push(operand.to_owned());
                self.note_place(line);
            }
            "else" | "elif" => {
                self.conditions.pop();
                self.conditions.push(operand.to_owned());
                self.note_place(line);
            }
            "endif" => {
                self.conditions.pop();
                self.note_place(line);
            }
            _ => {}
        }
    }

    fn define(&mut self, operand: &str, line: usize) {
        let name = words(operand).next().unwrap_or_default();
        let definition = operand.trim_start_matches(name).trim_ascii();
        if matches!(definition, "" | "1")
            && let Some(home) = comments::extension(name)
        {
            self.define_extension(name, home, line);
            return;
        }
        self.follows_extension_define = false;
        // The core's runs of macros go on over the blank lines around its version guards.
        self.blank_ends_headings = self.section.home != Home::Core;
        self.note_place(line);
    }

    /// A line such as `#define cl_acme_gears 1` starts that extension's section.
    fn define_extension(&mut self, name: &str, home: Home, line: usize) {
        self.defined.push(name.to_owned());
        let is_shared = self.follows_extension_define && home != self.section.home;
        if is_shared {
            // Where several extensions share a section, nothing says which one a declaration belongs to.
            self.enter(Home::NoExtension, line);
        } else {
            self.enter(home, line);
        }
        self.follows_extension_define = true;
    }

    fn enter(&mut self, home: Home, line: usize) {
        self.section.home = home;
        self.follows_extension_define = false;
        self.headings.clear();
        self.note_place(line);
    }

    fn note_place(&mut self, line: usize) {
        let mut origin = self.section.clone();
        for condition in &self.conditions {
            for guard in words(condition) {
                if let Some(version) = version_number(guard) {
                    origin.version = Some(version);
                }
                origin.beta |= guard == "CL_ENABLE_BETA_EXTENSIONS";
            }
        }
        let headings = self.headings.clone();
        self.places.list.push(Place {
            line,
            origin,
            headings,
        });
    }
}

/// `1.2` for `CL_VERSION_1_2`.
pub fn version_number(name: &str) -> Option<String> {
    let number = name.strip_prefix("CL_VERSION_")?;
    number
        .starts_with(|c: char| c.is_ascii_digit())
        .then(|| number.replace('_', "."))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_macro(name: &str, text: &str) -> Place {
        scan(name, text).list.pop().unwrap()
    }

    #[test]
    fn every_release_style_starts_an_extension() {
        for start in [
            "#define cl_acme_gears 1",
            "/*********\n* cl_acme_gears\n*********/",
            "/*********/\n/* cl_acme_gears */",
            "// cl_acme_gears extension",
            "/* Extension: cl_acme_gears\n * Turns. */",
            "#define cl_acme_gears 1\n\n/*********/\n\n/* cl_device_info */",
        ] {
            let found = last_macro(
                "cl_ext.h",
                &format!("#define cl_khr_spir 1\nint b;\n{start}\n#define A 1"),
            );
            assert_eq!(found.origin.extension(), Some("cl_acme_gears"), "{start}");
        }
    }

    #[test]
    fn another_banner_ends_an_extension() {
        let text = "#define cl_khr_spir 1\n/*********\n* Our additions\n*********/\n#define A 1";
        assert_eq!(last_macro("cl_ext.h", text).origin.home, Home::NoExtension);
    }

    #[test]
    fn guards_hold_until_their_else() {
        let start = "#ifdef CL_VERSION_1_2\n#if defined(CL_ENABLE_BETA_EXTENSIONS)\n";
        let inside = last_macro("cl.h", &format!("{start}#define A 1")).origin;
        assert_eq!(inside.version.as_deref(), Some("1.2"));
        assert!(inside.beta);
        let after_else = last_macro("cl.h", &format!("{start}#else\n#define A 1")).origin;
        assert!(!after_else.beta);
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
}
