//! The documentation of generated items. None of its text comes from the headers.

use super::super::model::{Declaration, Home, Kind, Origin, Type};
use super::flags::TAKE_MEM_FLAGS;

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
    let Declaration { name, origin, .. } = declaration;
    let mut sentences = Vec::new();
    let mut home = belongs_to(origin).map(|home| home + ".");
    if UNGUARDED_IN_3_0.contains(&name.as_str()) {
        home = Some("OpenCL 3.0.".to_owned());
    }
    match &declaration.kind {
        Kind::Constant(constant) => sentences.push(match (constant.label, &constant.ty) {
            (Some(label), _) => format!("{label}."),
            (None, Type::Text) => "Text.".to_owned(),
            (None, ty) => format!("`{ty}`."),
        }),
        Kind::Alias(Type::FunctionPointer(_)) if name.ends_with("_fn") => {
            sentences.push(format!("A pointer to `{}`.", name.trim_end_matches("_fn")));
        }
        Kind::Alias(Type::Named(target)) if name.ends_with("_t") && target.ends_with("_fn") => {
            home = Some(format!("The same as [`{target}`]."));
        }
        Kind::Alias(Type::Named(target)) if name.strip_prefix('_') == Some(target) => {
            home = Some(format!("The C tag of [`{target}`]."));
        }
        _ if origin.home == Home::Foreign => {
            home = Some("Stands in for the type of this name in another API.".to_owned());
        }
        Kind::Alias(_) if TAKE_MEM_FLAGS.contains(&name.as_str()) => {
            sentences
                .push("A bitfield that also takes the constants of [`cl_mem_flags`].".to_owned());
        }
        Kind::Alias(ty) if ty.name() == Some("cl_bitfield") => {
            sentences.push("A bitfield.".to_owned())
        }
        Kind::Alias(Type::Pointer { to, .. }) if to.name() == Some(&format!("_{name}")) => {
            sentences.push("A handle.".to_owned());
        }
        _ => {}
    }
    sentences.extend(home);
    if origin.added {
        sentences.push(ADDED.to_owned());
    }
    sentences.join(" ")
}

/// `origin` is that of the table's first function.
pub fn describe_table(origin: &Origin) -> String {
    let text = format!(
        "The functions of {}.",
        belongs_to(origin).unwrap_or_default()
    );
    if origin.added {
        format!("{text} {ADDED}")
    } else {
        text
    }
}

/// The version or extension that a name belongs to.
fn belongs_to(origin: &Origin) -> Option<String> {
    Some(match (&origin.home, &origin.version) {
        (Home::Extension(name), _) if origin.beta => format!("`{name}` (feature `beta`)"),
        (Home::Extension(name), _) => format!("`{name}`"),
        (Home::Core, Some(version)) => format!("OpenCL {version}"),
        (Home::Core, None) if !origin.added => "OpenCL 1.0".to_owned(),
        (Home::NoExtension, _) if !origin.added => "In no extension".to_owned(),
        _ => return None,
    })
}
