//! Reads bindgen's output into declarations whose types are spelled the same on every target.

use super::clang::CONSTANT_PREFIX;
use super::declaration::{Declaration, Kind, Member, Signature};
use std::collections::{HashMap, HashSet};

/// Returns the declarations, and a reason for each one that is left out.
pub fn declarations(source: &str) -> (Vec<Declaration>, Vec<String>) {
    let tokens = tokenise(source);
    let mut parsed = Vec::new();
    let mut unsupported = Vec::new();
    let mut left_out = HashSet::new();
    let mut unions = HashMap::new();
    let mut others = Vec::new();
    for item in items(&tokens) {
        match Parser::new(item, &unions).anonymous_union() {
            Some((name, first_member)) => drop(unions.insert(name, first_member)),
            None if is_needless(item) => {}
            None => others.push(item),
        }
    }
    for item in others {
        if let Some(declaration) = Parser::new(item, &unions).declaration() {
            parsed.push(declaration);
            continue;
        }
        left_out.extend(declared_type(item));
        unsupported.push(format!("`{}` has no portable form", item.join(" ")));
    }
    let mut dependants: Vec<Declaration> = Vec::new();
    while !left_out.is_empty() {
        let mut names = left_out.clone();
        names.extend(dependants.iter().map(|dependant| dependant.name.as_str()));
        let Some(index) = parsed.iter().position(|d| d.mentions(&names)) else {
            break;
        };
        unsupported.push(format!(
            "{} needs a type that is left out",
            parsed[index].name
        ));
        dependants.push(parsed.remove(index));
    }
    (parsed, unsupported)
}

/// The vector types are handwritten, and the constants' enums only a means to their values.
fn is_needless(item: &[&str]) -> bool {
    declared_type(item).is_some_and(|name| {
        let element = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_vector =
            element != name && element.starts_with("cl_") && element.matches('_').count() == 1;
        is_vector || name.starts_with(CONSTANT_PREFIX)
    })
}

fn declared_type<'a>(item: &[&'a str]) -> Option<&'a str> {
    let keyword = item
        .iter()
        .position(|token| matches!(*token, "type" | "struct" | "union"))?;
    item.get(keyword + 1).copied()
}

/// Words, numbers and string literals whole; any other character alone.
fn tokenise(source: &str) -> Vec<&str> {
    let bytes = source.as_bytes();
    let mut tokens = Vec::new();
    // bindgen's banner comment comes first.
    let mut end = source.find("*/").map_or(0, |close| close + 2);
    while end < bytes.len() {
        let start = end;
        while let Some(b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'.') = bytes.get(end) {
            end += 1;
        }
        if bytes.get(end) == Some(&b'"') {
            end += 1;
            while bytes[end] != b'"' {
                end += if bytes[end] == b'\\' { 2 } else { 1 };
            }
            end += 1;
        } else if end == start {
            end += source[start..].chars().next().map_or(1, char::len_utf8);
        }
        if !bytes[start].is_ascii_whitespace() {
            tokens.push(&source[start..end]);
        }
    }
    tokens
}

fn items<'a>(tokens: &'a [&'a str]) -> impl Iterator<Item = &'a [&'a str]> {
    let mut depth = 0;
    tokens.split_inclusive(move |token| {
        match token.as_bytes() {
            b"(" | b"[" | b"{" => depth += 1,
            b")" | b"]" | b"}" => depth -= 1,
            _ => {}
        }
        depth == 0 && matches!(token.as_bytes(), b";" | b"}")
    })
}

/// The tokens of one item that are still to be read. Each method gives `None` for syntax that
/// OpenCL does not use: other unions, bit fields, packing, variadic functions, variables.
struct Parser<'a, 'u> {
    rest: &'a [&'a str],
    /// The first member of each anonymous union, by bindgen's name for the union.
    unions: &'u HashMap<&'a str, Member>,
}

impl<'a, 'u> Parser<'a, 'u> {
    fn new(rest: &'a [&'a str], unions: &'u HashMap<&'a str, Member>) -> Self {
        Self { rest, unions }
    }

    fn next(&mut self) -> Option<&'a str> {
        self.rest.split_off_first().copied()
    }

    fn eat(&mut self, expected: &[&'a str]) -> bool {
        self.rest
            .strip_prefix(expected)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn expect(&mut self, expected: &[&'a str]) -> Option<()> {
        self.eat(expected).then_some(())
    }

    /// Skips the attributes that change no layout, and returns the alignment if one is given.
    fn attributes(&mut self) -> Option<String> {
        let mut align = None;
        self.eat(&["#", "[", "repr", "(", "C", ")", "]"]);
        if self.eat(&["#", "[", "repr", "(", "align", "("]) {
            align = self.next().map(str::to_owned);
            self.eat(&[")", ")", "]"]);
        }
        if self.eat(&["#", "[", "derive"]) {
            while self.next().is_some_and(|token| token != "]") {}
        }
        align
    }

    /// The first member can stand for a union whose members all have its type.
    fn anonymous_union(&mut self) -> Option<(&'a str, Member)> {
        let align = self.attributes();
        self.expect(&["pub", "union"])?;
        let name = self
            .next()
            .filter(|name| name.contains("bindgen") && align.is_none())?;
        let members = self.members("{", "}")?;
        let first = members.first()?;
        let alike = members
            .iter()
            .all(|member| member.rust_type == first.rust_type);
        alike.then(|| (name, first.clone()))
    }

    fn declaration(&mut self) -> Option<Declaration> {
        let align = self.attributes();
        if self.eat(&["unsafe", "extern"]) {
            self.next()?;
            self.expect(&["{"])?;
        }
        self.expect(&["pub"])?;
        let (keyword, name) = (self.next()?, self.next()?);
        let kind = match keyword {
            "const" => {
                self.expect(&[":"])?;
                let rust_type = self.rust_type()?;
                self.expect(&["="])?;
                let value = self.rest.split_last()?.1.concat();
                Kind::Constant { rust_type, value }
            }
            "type" => {
                self.expect(&["="])?;
                self.skip_path();
                if self.eat(&["Option"]) {
                    Kind::FunctionPointer(self.function_pointer()?)
                } else {
                    Kind::Alias(self.rust_type()?)
                }
            }
            "struct" if self.eat(&["{", "_unused"]) => Kind::Opaque,
            "struct" => Kind::Struct {
                fields: self.members("{", "}")?,
                align,
            },
            "fn" => Kind::Function(self.signature()?),
            _ => return None,
        };
        let name = name
            .strip_prefix(CONSTANT_PREFIX)
            .unwrap_or(name)
            .to_owned();
        (!name.contains("bindgen")).then_some(Declaration { name, kind })
    }

    fn members(&mut self, open: &'a str, close: &'a str) -> Option<Vec<Member>> {
        let mut members = Vec::new();
        self.expect(&[open])?;
        while !self.eat(&[close]) {
            self.eat(&["pub"]);
            let name = self.next()?.to_owned();
            self.expect(&[":"])?;
            members.push(if name.contains("bindgen") {
                self.unions.get(self.next()?)?.clone()
            } else {
                Member {
                    name,
                    rust_type: self.rust_type()?,
                }
            });
            self.eat(&[","]);
        }
        Some(members)
    }

    fn signature(&mut self) -> Option<Signature> {
        let parameters = self.members("(", ")")?;
        let result = if self.eat(&["-", ">"]) {
            Some(self.rust_type()?)
        } else {
            None
        };
        Some(Signature { parameters, result })
    }

    /// Leaves the last name of `::core::ffi::c_int`.
    fn skip_path(&mut self) {
        while self.eat(&[":", ":"]) {
            if let [_, ":", ":", ..] = self.rest {
                self.next();
            }
        }
    }

    /// What follows `Option`.
    fn function_pointer(&mut self) -> Option<Signature> {
        self.expect(&["<", "unsafe", "extern"])?;
        self.next()?;
        self.expect(&["fn"])?;
        let signature = self.signature()?;
        self.expect(&[">"])?;
        Some(signature)
    }

    fn rust_type(&mut self) -> Option<String> {
        self.skip_path();
        Some(match self.next()? {
            "*" => format!("*{} {}", self.next()?, self.rust_type()?),
            "&" => format!("&{}", self.rust_type()?),
            "[" => {
                let element = self.rust_type()?;
                self.expect(&[";"])?;
                let length = self.next()?.trim_end_matches("usize");
                self.expect(&["]"])?;
                format!("[{element}; {length}]")
            }
            "Option" => self.function_pointer()?.pointer(),
            "usize" => "size_t".to_owned(),
            "isize" => "intptr_t".to_owned(),
            name if self.rest.first() == Some(&"<") || name.contains("bindgen") => return None,
            name => name.trim_start_matches(CONSTANT_PREFIX).to_owned(),
        })
    }
}
