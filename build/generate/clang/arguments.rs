//! The arguments with which clang sees what the target's C compiler sees.

use super::super::error::Error;
use super::super::request::Request;
use super::library::Unit;
use std::env;
use std::path::{Path, PathBuf};

const WRAPPER: &str = include_str!("../../../wrapper.h");

/// Among the arguments where stand-ins take the place of the target's C library.
pub const WITHOUT_LIBC: &str = "-DWITHOUT_LIBC";

/// Without a sysroot, the C compiler's folders hold no C library, or another target's.
const LIBC_CHECK: &str = "
#include <stdint.h>
#include <stdlib.h>
#if INTPTR_MAX != __INTPTR_MAX__ || defined __GLIBC__ && (!__gnu_linux__ || __BYTE_ORDER != __BYTE_ORDER__)
#error
#endif
";

/// Unsets the variables through which settings meant for other crates would reach clang. The
/// folders of the C compiler's variables reach it as `system_folders`, after the chosen headers.
///
/// # Safety
/// No other thread may be running, since it could read the environment.
pub unsafe fn ignore_foreign_settings() {
    for (name, _) in env::vars_os() {
        let is_bindgens = name.as_encoded_bytes().starts_with(b"BINDGEN_EXTRA_CLANG");
        if is_bindgens || name == "CPATH" || name == "C_INCLUDE_PATH" {
            // SAFETY: the caller runs no other thread.
            unsafe { env::remove_var(name) };
        }
    }
}

pub fn for_target(request: &Request) -> Result<Vec<String>, Error> {
    // clang's own guess at the system's folders could hold other OpenCL headers.
    let fixed = ["-nostdlibinc", "-Wno-everything", "-ferror-limit=0"];
    let mut arguments = fixed.map(str::to_owned).to_vec();
    // bindgen passes over hidden functions, which are WebAssembly's default.
    arguments.push("-fvisibility=default".to_owned());
    // Debian's libclang finds its own headers only for Linux, so it is asked before it has a target.
    // Without them it has the C compiler's, whose intrinsics it cannot read.
    let own = Unit::parse("#include <stdarg.h>", &arguments)?.first_included_file();
    arguments.push(match own.as_deref().and_then(Path::parent) {
        Some(folder) => format!("-isystem{}", folder.display()),
        None => "-DWITHOUT_INTRINSICS".to_owned(),
    });
    arguments.push(format!("--target={}", clang_target(request.target)));
    let header = |line: &'static str| line.strip_prefix("#include <CL/")?.strip_suffix(".h>");
    for name in WRAPPER.lines().filter_map(header) {
        if !request.include.join(format!("CL/{name}.h")).is_file() {
            arguments.push(format!("-DWITHOUT_{}_H", name.to_ascii_uppercase()));
        }
    }
    arguments.extend_from_slice(request.flags);

    let with_folders = |mut folders: Vec<PathBuf>| {
        // The OpenCL headers come as late as they can, since their folder may hold the host's C library.
        let rival = folders.iter().position(|folder| folder.join("CL").is_dir());
        folders.insert(rival.unwrap_or(folders.len()), request.include.into());
        folders.extend(request.extra_folders().into_iter().map(Path::to_owned));
        let options = folders.iter().map(|f| format!("-idirafter{}", f.display()));
        Vec::from_iter(arguments.iter().cloned().chain(options))
    };
    // libclang's `stdint.h` and `limits.h` include the next file of their name, which must be the C library's.
    // So the compiler's own headers go last, and another clang's, which have the same guards, go altogether.
    let mut folders = request.system_folders.to_vec();
    let is_libc = |folder: &PathBuf| folder.join("stdio.h").exists();
    folders.sort_by_key(|folder| folder.join("limits.h").exists() && !is_libc(folder));
    folders.retain(|folder| own.is_none() || !folder.join("__stddef_max_align_t.h").exists());
    let usual = with_folders(folders.clone());
    if Unit::parse(LIBC_CHECK, &usual)?.errors().is_empty() {
        return Ok(usual);
    }
    eprintln!("using stand-ins, since the target's C library was not found");
    folders.retain(|folder| !is_libc(folder));
    let mut arguments = with_folders(folders);
    let libc = request.package.join("opencl-headers/stand-ins/libc");
    arguments.push(format!("-isystem{}", libc.display()));
    arguments.push(WITHOUT_LIBC.to_owned());
    // Of the C libraries for Linux, only glibc and Android's are sure to have this.
    if request.target.contains("-linux-gnu") || request.target.contains("-android") {
        arguments.push("-D__WORDSIZE=(__SIZEOF_LONG__ * 8)".to_owned());
    }
    Ok(arguments)
}

/// With these, clang needs no Direct3D or VA-API headers, and no intrinsics of its own version.
/// `option` says whether the stand-ins come before the machine's headers or after them.
pub fn stand_ins(request: &Request, option: &str) -> [String; 2] {
    let folder = request.package.join("opencl-headers/stand-ins");
    let search = format!("{option}{}", folder.display());
    [search, "-DWITHOUT_INTRINSICS".to_owned()]
}

/// clang knows most targets by Cargo's names.
fn clang_target(target: &str) -> String {
    match target.split_once('-') {
        Some((processor, rest)) if processor.starts_with("riscv") => {
            let bits = if processor.contains("32") { 32 } else { 64 };
            format!("riscv{bits}-{}", rest.replace("espidf", "elf"))
        }
        _ if target.ends_with("-sim") => target.replace("-sim", "-simulator"),
        _ => target.replace("espidf", "elf"),
    }
}
