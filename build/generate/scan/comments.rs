//! What a comment says about the declarations below it.

use super::super::model::Home;
use super::lines::words;

/// Banners that misname their extension, each with the name that drivers advertise.
const MISNAMED: [(&str, &str); 1] = [("cl_kernel_attribute_nv", "cl_nv_kernel_attribute")];

/// The first line of a comment's text.
pub fn heading(comment: &str) -> Option<&str> {
    let decoration = |c: char| matches!(c, '/' | '*' | '!' | '=' | '-' | ' ' | '\t');
    comment
        .lines()
        .map(|line| line.trim_matches(decoration))
        .find(|line| !line.trim_ascii().is_empty())
        .map(str::trim_ascii)
}

/// The section that a block of comments starts, if it starts one.
///
/// Three kinds of comment do: a banner, which has a rule such as `*****`; one that calls a name an extension; and one
/// that is just the name of an extension that is `defined`. If two of a vendor's extensions could be meant, the
/// section is neither's. `current` is the extension whose section the comments are in.
pub fn section(comments: &[&str], current: &str, defined: &[String]) -> Option<Home> {
    let title = comments.iter().find_map(|comment| heading(comment))?;
    let text = comments.join("\n");
    let has_rule = ["*****", "=====", "/////"]
        .iter()
        .any(|rule| text.contains(rule));
    let is_banner = has_rule && !title.starts_with("Copyright");
    let is_defined = |word: &str| defined.iter().any(|name| name == word);

    let title_words: Vec<_> = words(title).collect();
    let name = match title_words[..] {
        ["Extension" | "extension", name, ..] | [name, "Extension" | "extension", ..] => name,
        [name, ..] if is_banner => name,
        [name] if is_defined(name) => name,
        // A title that only mentions another of the vendor's extensions may or may not start that one's section.
        [name, ..] | [.., name] if is_defined(name) && are_siblings(name, current) => {
            return Some(Home::NoExtension);
        }
        _ => return None,
    };
    let Some(home) = extension(name) else {
        // A banner ends the current section, even if it names no extension.
        return is_banner.then_some(Home::NoExtension);
    };
    if words(&text).any(|word| are_siblings(word, name)) {
        return Some(Home::NoExtension);
    }
    Some(home)
}

/// Whether two different names both start with one `cl_vendor`.
fn are_siblings(a: &str, b: &str) -> bool {
    a != b && a.split('_').take(2).eq(b.split('_').take(2))
}

/// The extension of this name, if the name has the form `cl_vendor_subject`.
pub fn extension(name: &str) -> Option<Home> {
    let name = match MISNAMED.iter().find(|(wrong, _)| *wrong == name) {
        Some((_, advertised)) => advertised,
        None => name,
    };
    let (vendor, subject) = name.strip_prefix("cl_")?.split_once('_')?;
    let is_well_formed = vendor.starts_with(|c: char| c.is_ascii_alphabetic())
        && subject.starts_with(|c: char| c.is_ascii_alphanumeric());
    is_well_formed.then(|| Home::Extension(name.to_owned()))
}
