//! The documentation of generated items. None of its text comes from the headers.

use super::super::model::{Constant, Declaration, Home, Kind, Origin, Type};
use super::flags::{TAKE_MEM_FLAGS, is_bitfield};

const ADDED: &str = "From this machine's headers, and outside the compatibility promise.";

/// Names of OpenCL 3.0 that the headers declare outside its version guard.
const UNGUARDED_IN_3_0: &[&str] = &[
    "cl_version",
    "CL_VERSION_MAJOR_BITS",
    "CL_VERSION_MINOR_BITS",
    "CL_VERSION_PATCH_BITS",
    "CL_VERSION_MAJOR_MASK",
    "CL_VERSION_MINOR_MASK",
    "CL_VERSION_PATCH_MASK",
];

/// One line of documentation.
pub fn describe(declaration: &Declaration) -> String {
    let mut sentences = Vec::new();
    if let Some(sentence) = stands_for(declaration) {
        sentences.push(sentence);
    } else {
        sentences.extend(what_it_is(declaration));
        sentences.extend(where_it_belongs(declaration));
    }
    if declaration.origin.added {
        sentences.push(ADDED.to_owned());
    }
    sentences.join(" ")
}

/// A type that only stands for another one needs no more than this sentence.
fn stands_for(declaration: &Declaration) -> Option<String> {
    let name = &declaration.name;
    match &declaration.kind {
        Kind::Constant(_) => None,
        Kind::Alias(_) if is_fn_type(declaration) => None,
        Kind::Alias(Type::Named(aliased)) if name.ends_with("_t") && aliased.ends_with("_fn") => {
            Some(format!("The same as [`{aliased}`]."))
        }
        Kind::Alias(Type::Named(aliased)) if name.strip_prefix('_') == Some(aliased) => {
            Some(format!("The C tag of [`{aliased}`]."))
        }
        _ if declaration.is_foreign() => {
            Some("Stands in for the type of this name in another API.".to_owned())
        }
        _ => None,
    }
}

fn what_it_is(declaration: &Declaration) -> Option<String> {
    let name = &declaration.name;
    let sentence = match &declaration.kind {
        Kind::Constant(constant) => group_of(constant),
        Kind::Alias(_) if is_fn_type(declaration) => {
            format!("A pointer to `{}`.", name.trim_end_matches("_fn"))
        }
        Kind::Alias(_) if TAKE_MEM_FLAGS.contains(&name.as_str()) => {
            "A bitfield that also takes the constants of [`cl_mem_flags`].".to_owned()
        }
        Kind::Alias(_) if is_bitfield(declaration) => "A bitfield.".to_owned(),
        Kind::Alias(Type::Pointer { to, .. }) if to.name() == Some(&format!("_{name}")) => {
            "A handle.".to_owned()
        }
        _ => return None,
    };
    Some(sentence)
}

fn is_fn_type(declaration: &Declaration) -> bool {
    matches!(declaration.kind, Kind::Alias(Type::FunctionPointer(_)))
        && declaration.name.ends_with("_fn")
}

fn group_of(constant: &Constant) -> String {
    match (constant.label, &constant.ty) {
        (Some(label), _) => format!("{label}."),
        (None, Type::Text) => "Text.".to_owned(),
        (None, ty) => format!("`{ty}`."),
    }
}

fn where_it_belongs(declaration: &Declaration) -> Option<String> {
    if UNGUARDED_IN_3_0.contains(&declaration.name.as_str()) {
        return Some("OpenCL 3.0.".to_owned());
    }
    let home = home_name(&declaration.origin)?;
    Some(format!("{home}."))
}

/// `origin` is that of the table's first function.
pub fn describe_table(origin: &Origin) -> String {
    let extension = home_name(origin).unwrap_or_default();
    let text = format!("The functions of {extension}.");
    if origin.added {
        format!("{text} {ADDED}")
    } else {
        text
    }
}

/// The version or extension that a name belongs to.
fn home_name(origin: &Origin) -> Option<String> {
    Some(match (&origin.home, &origin.version) {
        (Home::Extension(name), _) if origin.beta => format!("`{name}` (feature `beta`)"),
        (Home::Extension(name), _) => format!("`{name}`"),
        (Home::Core, Some(version)) => format!("OpenCL {version}"),
        (Home::Core, None) if !origin.added => "OpenCL 1.0".to_owned(),
        (Home::NoExtension, _) if !origin.added => "In no extension".to_owned(),
        _ => return None,
    })
}
