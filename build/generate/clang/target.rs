//! libclang's name for the target.

use super::super::error::Error;
use super::library::Unit;

/// The argument that selects `target`, which is named as Cargo does.
pub fn argument(target: &str) -> Result<String, Error> {
    let name = respelt(target);
    let Some(complaint) = complaint_about(&name) else {
        return Ok(format!("--target={name}"));
    };
    if let Some(shorter) = without_addition(&name, &complaint)
        && complaint_about(shorter).is_none()
    {
        return Ok(format!("--target={shorter}"));
    }
    Err(Error::Generator(format!(
        "libclang does not know the target {target}: {complaint}"
    )))
}

/// clang knows most targets by Cargo's names.
fn respelt(target: &str) -> String {
    match target.split_once('-') {
        // Rust's name lists the processor's extensions, as in `riscv64gc`.
        Some((processor, rest)) if processor.starts_with("riscv") => {
            let bits = if processor.contains("32") { 32 } else { 64 };
            format!("riscv{bits}-{}", rest.replace("espidf", "elf"))
        }
        _ if target.ends_with("-sim") => target.replace("-sim", "-simulator"),
        _ => target.replace("espidf", "elf"),
    }
}

fn complaint_about(name: &str) -> Option<String> {
    match Unit::parse("", &[format!("--target={name}")]) {
        Ok(unit) => unit.errors().first().map(|error| error.message.clone()),
        Err(error) => Some(error.to_string()),
    }
}

/// Rust adds to some of clang's names, as in `gnullvm`. Older versions of clang ignore the addition. Newer ones
/// complain: "version 'llvm' in target triple '..' is invalid".
fn without_addition<'a>(name: &'a str, complaint: &str) -> Option<&'a str> {
    let (addition, _) = complaint.strip_prefix("version '")?.split_once('\'')?;
    Some(name.strip_suffix(addition)?.trim_end_matches('-'))
}
