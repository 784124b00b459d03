//! What a comment says about the declarations below it.

use super::super::model::Home;
use super::lines::words;

/// Banners that misname their extension, each with the name that drivers advertise.
const MISNAMED: [(&str, &str); 1] = [("cl_kernel_attribute_nv", "cl_nv_kernel_attribute")];

/// The first line of a comment's text.
pub fn heading(comment: &str) -> Option<&str> {
    let decoration = |c: char| matches!(c, '/' | '*' | '!' | '=' | '-' | ' ' | '\t');
    let mut lines = comment.lines().map(|line| line.trim_matches(decoration));
    lines
        .find(|line| !line.trim_ascii().is_empty())
        .map(str::trim_ascii)
}

/// The section that a block of comments starts, if it starts one.
///
/// That is a banner, which has a rule such as `*****`, a comment that calls a name an extension, or just the
/// name of one that is `defined`. If two of a vendor's extensions could be meant, the section is neither's.
pub fn section(comments: &[&str], current: &str, defined: &[String]) -> Option<Home> {
    let title = comments.iter().find_map(|comment| heading(comment))?;
    let text = comments.join("\n");
    let has_rule = ["*****", "=====", "/////"].iter().any(|r| text.contains(r));
    let is_banner = has_rule && !title.starts_with("Copyright");

    let is_defined = |word: &str| defined.iter().any(|name| name == word);
    let is_rival = |word: &str| is_defined(word) && are_siblings(word, current);
    let name = match Vec::from_iter(words(title))[..] {
        ["Extension" | "extension", name, ..] | [name, "Extension" | "extension", ..] => name,
        [name, ..] if is_banner => name,
        [name] if is_defined(name) => name,
        [name, ..] | [.., name] if is_rival(name) => return Some(Home::NoExtension),
        _ => return None,
    };
    match extension(name) {
        Some(_) if words(&text).any(|word| are_siblings(word, name)) => Some(Home::NoExtension),
        found => found.or(is_banner.then_some(Home::NoExtension)),
    }
}

/// Whether two different names both start with one `cl_vendor`.
fn are_siblings(a: &str, b: &str) -> bool {
    a != b && a.split('_').take(2).eq(b.split('_').take(2))
}

/// The extension of this name, if the name has the form `cl_vendor_subject`.
pub fn extension(name: &str) -> Option<Home> {
    let corrected = MISNAMED.iter().find(|row| row.0 == name);
    let name = corrected.map_or(name, |row| row.1);
    let (vendor, subject) = name.strip_prefix("cl_")?.split_once('_')?;
    let is_well_formed = vendor.starts_with(|c: char| c.is_ascii_alphabetic())
        && subject.starts_with(|c: char| c.is_ascii_alphanumeric());
    is_well_formed.then(|| Home::Extension(name.to_owned()))
}
