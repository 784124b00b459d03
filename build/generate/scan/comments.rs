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
/// That is a banner, which has a rule such as `*****`, or a comment that calls a name an extension.
pub fn section(comments: &[&str]) -> Option<Home> {
    let title = comments.iter().find_map(|comment| heading(comment))?;
    let is_rule = |comment: &&str| {
        ["*****", "=====", "/////"]
            .iter()
            .any(|r| comment.contains(r))
    };
    let is_banner = comments.iter().any(is_rule) && !title.starts_with("Copyright");

    let mut words = words(title);
    let name = match (words.next(), words.next()) {
        (Some("Extension" | "extension"), Some(name)) => name,
        (Some(name), Some("Extension" | "extension")) => name,
        (Some(name), _) if is_banner => name,
        _ => return None,
    };
    extension(name).or(is_banner.then_some(Home::Unfiled))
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
